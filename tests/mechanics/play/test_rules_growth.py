"""Random legal characters to level 10, against a paper sheet that shares no code with the rules."""

import random
from collections import Counter

import pytest

from mechanics.colossus.power import count_defeat
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import level_party, owed
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.state.settings import Settings
from mechanics.core.stats import Stat, Trait
from mechanics.play.abilities.resolving import resolve
from mechanics.play.growth import drafts
from mechanics.play.growth.ascent import ascent_of
from mechanics.play.growth.building import POTIONS, build_of, make
from mechanics.play.growth.learning import learn
from mechanics.play.growth.levelling import level_up, take_back
from mechanics.play.growth.loadout import fit_loadout
from mechanics.transformation.state import Transformation, transform

TIERS = [0, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4]
BOXES = {"+1 to two traits": 3, "+1 HP slot": 2, "+1 Stress slot": 2, "+1 to two Experiences": 1}
BOXES |= {"An extra domain card": 1, "+1 Evasion": 1, "A larger class die": 1}
UPGRADE, PROFICIENCY, MULTICLASS = "The next subclass card", "+1 Proficiency", "A second class"


def at_random(world, draft, chance):
    """Returns what was taken, by each step's title."""
    while step := drafts.progress(world, draft).step:
        if step.decline and chance.random() < 0.3:
            drafts.choose(draft, step, [], enough=True)
        else:
            drafts.choose(draft, step, chance.sample(step.left, chance.randint(1, step.wanted)))
    return {step.title: step.taken for step in drafts.progress(world, draft).done}


class Paper:
    def __init__(self, taken):
        names = self.names(taken)
        self.level, self.calling = 1, SHELVES[Sort.CLASS].get(*names("Class"))
        self.classes, self.stages = [self.calling.name], {names("Subclass")[0]: 1}
        self.first, self.second = (
            (names("Ancestry") + names("Mixed with"))[0],
            (names("Ancestry") + names("Mixed with"))[-1],
        )
        self.traits = Counter(dict.fromkeys(names("Traits at +1"), 1))
        self.traits.update({names("Trait at +2")[0]: 2, names("Trait at −1")[0]: -1})
        self.armor = next((option.gear for option in taken.get("Armor", [])), None)
        self.gear = [option.gear for options in taken.values() for option in options if option.gear]
        self.cards, self.vault = set(names("Domain cards")), set()
        self.spellcast = SHELVES[Sort.SUBCLASS].get(*names("Subclass")).spellcast
        self.lessons = names("Stances")
        self.experiences = {"One": 2, "Two": 2}
        self.boxes, self.marked, self.domain = {2: Counter(), 3: Counter(), 4: Counter()}, set(), None

    @staticmethod
    def names(taken):
        return lambda *titles: [option.name for title in titles for option in taken.get(title, [])]

    def tick(self, advancement):
        """In the lowest tier with a free box."""

        def is_free(tier):
            boxes = self.boxes[tier]
            if advancement in BOXES:
                return boxes[advancement] < BOXES[advancement]
            rivals = [PROFICIENCY] if advancement == PROFICIENCY else [UPGRADE, MULTICLASS]
            return tier > 2 and not any(boxes[rival] for rival in rivals)

        self.boxes[next(filter(is_free, range(2, TIERS[self.level] + 1)))][advancement] += 1

    def count(self, advancement):
        return sum(boxes[advancement] for boxes in self.boxes.values())

    def rise(self, taken):
        names = self.names(taken)
        self.level += 1
        if self.level in (2, 5, 8):
            self.experiences[f"New {self.level}"], self.marked = 2, set()
        picked = names("First advancement", "Second advancement")
        assert sum(2 if name in (PROFICIENCY, MULTICLASS) else 1 for name in picked) == 2
        for advancement in picked:
            self.tick(advancement)
        assert self.count(MULTICLASS) <= 1
        assert len(names("Traits", "More traits")) == 2 * picked.count("+1 to two traits")
        for trait in names("Traits", "More traits"):
            assert trait not in self.marked
            self.marked.add(trait)
            self.traits[trait] += 1
        for name in names("Experiences", "More Experiences"):
            self.experiences[name if name in self.experiences else f"New {self.level}"] += 1
        for name in names("Subclass card", "Another subclass card"):
            self.stages[name] += 1
        studies = names("Subclass card", "Another subclass card", "Its subclass").count("School of Knowledge")
        self.classes += names("Second class")
        self.stages |= dict.fromkeys(names("Its subclass"), 1)
        self.domain = next(iter(names("Its domain")), self.domain)
        for name in names("Its subclass"):
            either = filter(None, (self.spellcast, SHELVES[Sort.SUBCLASS].get(name).spellcast))
            self.spellcast = max(either, key=self.totals().get, default=None)
        self.lessons += names("Stances", "Companion training")
        assert len(names("Domain cards")) == 1 + studies + picked.count("An extra domain card")
        for card in map(SHELVES[Sort.CARD].get, names("Domain cards", "Trade for")):
            own = card.domain in self.calling.domains
            assert card.name not in self.cards and (own or card.domain == self.domain)
            assert card.level <= (self.level if own else -(-self.level // 2))
            self.cards.add(card.name)
        for old, new in zip(names("Trade away"), names("Trade for"), strict=True):
            assert SHELVES[Sort.CARD].get(new).level <= SHELVES[Sort.CARD].get(old).level
            self.cards.remove(old)
        self.vault = (self.vault & self.cards) | set(names("To the vault"))
        assert len(self.cards - self.vault) <= 5

    def totals(self):
        level, tier, armor, loadout = self.level, TIERS[self.level], self.armor, self.cards - self.vault
        domains = Counter(SHELVES[Sort.CARD].get(name).domain for name in loadout)

        def worn(stat):
            return sum(feature.modifiers.get(stat, 0) for item in self.gear for feature in item.features)

        def touched(domain):
            return f"{domain}-Touched" in loadout and domains[domain] >= 4

        def stage(subclass, least=1):
            return self.stages.get(subclass, 0) >= least

        traits = {trait: self.traits[trait.title()] + worn(trait) for trait in Trait}
        traits[Trait.AGILITY] += touched("Bone")
        proficiency = tier + self.count(PROFICIENCY) + worn(Stat.PROFICIENCY)
        if armor:
            major, severe, score = armor.major, armor.severe, armor.score + ("Armorer" in loadout)
        elif "Bare Bones" in loadout:
            (major, severe), score = (
                [(9, 19), (11, 24), (13, 31), (15, 38)][tier - 1],
                3 + traits[Trait.STRENGTH],
            )
        else:
            major, severe, score = 0, level, 0
        both = level + sum(n for n in (1, 2, 3) if stage("Stalwart", n)) + (self.first == "Earthkin")
        both += proficiency * (self.first == "Galapa") + 2 * bool(armor and "Fortified Armor" in loadout)
        severe += (
            3 * stage("Juggernaut") + 4 * stage("Winged Sentinel", 3) + proficiency * ("Rise Up" in loadout)
        )
        severe += 4 * touched("Blade") + 3 * touched("Splendor")
        evasion = self.calling.evasion + self.count("+1 Evasion") + (self.second == "Simiah")
        evasion += stage("Nightwalker", 3) + proficiency * stage("School of War", 2)
        evasion += ("Brawler" in self.classes and self.gear in ([], [armor])) + worn(Stat.EVASION)
        evasion += -(-traits[Trait.AGILITY] // 2) * ("Untouchable" in loadout)
        score += worn(Stat.ARMOR_SCORE) + (self.first == "Earthkin") + touched("Valor")
        score = max(0, min(12, score))
        both += score * bool(armor and armor.name == "Coffinwood Armor")
        both += traits.get(self.spellcast, 0) * bool(armor and armor.name == "Mage Robes")
        hp = self.calling.hp + self.count("+1 HP slot") + (self.first == "Giant") + stage("School of War")
        stress = 6 + self.count("+1 Stress slot") + (self.first == "Human") + stage("Vengeance")
        return traits | {
            Stat.EVASION: evasion,
            Stat.PROFICIENCY: proficiency,
            Stat.MAJOR: major + both + worn(Stat.MAJOR),
            Stat.SEVERE: severe + both + worn(Stat.SEVERE),
            Stat.ARMOR_SCORE: score,
            "slots": (min(12, hp), min(12, stress), 6 + ("Light in the Dark" in self.lessons)),
            "experiences": dict(self.experiences),
            "die": 4 + 2 * self.count("A larger class die") if "Brawler" in self.classes else None,
            "cards": (loadout, set(self.cards)),
        }


def totals(character):
    numbers = (*Trait, Stat.EVASION, Stat.PROFICIENCY, Stat.MAJOR, Stat.SEVERE, Stat.ARMOR_SCORE)
    return {stat: character.stat(stat) for stat in numbers} | {
        "slots": (character.hp.slots, character.stress.slots, character.hope_slots),
        "die": character.usage.piles.get("Combo Die"),
        "experiences": {held.name: held.bonus for held in character.experiences},
        "cards": tuple(
            {card.name for card in cards} for cards in (character.loadout, character.perks_of(Sort.CARD))
        ),
    }


@pytest.mark.parametrize("seed", range(40))
def test_every_total_matches_a_paper_sheet_to_level_10_and_back(memory, seed):
    chance, owing = random.Random(seed), []
    with memory.action() as world:
        build = build_of(world, 1)
        paper = Paper(at_random(world, build, chance))
        ida = make(world, build, "Ida", ["One", "Two"], POTIONS[0])
        resolve(world)
        assert totals(ida) == paper.totals()
    for level in range(2, 11):
        with memory.action() as world:
            (ida,) = level_party(world)
            owing.append(totals(ida))
            ascent = ascent_of(world, ida)
            paper.rise(at_random(world, ascent, chance))
            level_up(world, ascent, f"New {level}")
            resolve(world)
            assert totals(ida) == paper.totals() and not owed(world, ida)
    for level in range(10, 1, -1):
        with memory.action() as world:
            (ida,) = world.all(Character)
            ida.level = level
            assert take_back(world, ida) == level and totals(ida) == owing.pop()


def test_a_colossus_leaves_a_typed_sheet_owing_one_level(world, mira):
    world.one(Settings).colossus, mira.level = True, 4
    count_defeat(world)
    assert (mira.level, owed(world, mira)) == (5, 1)


def test_a_loadout_that_shrinks_keeps_its_oldest(world, mira):
    for name in ("Untouchable", "Whirlwind", "Rune Ward"):
        learn(world, mira, name)
    transform(world, mira, Transformation.REANIMATED)
    fit_loadout(world, mira)
    assert [card.name for card in mira.loadout] == ["Untouchable"]
