"""Domain cards, with scripted dice.

Mira has +2 in every trait, 4 Hope, Evasion 10 and a d8 blade. Everyone's thresholds are 7 and 14. The Wolf's
Difficulty is 12 and the Bear's 16, and each attacks at +1 for 1d8+2. The GM has 2 Fear.
"""

import pytest

from mechanics.core.characters.perks import grant
from mechanics.core.characters.resources import fear
from mechanics.core.fights.damage import Hit, use_armor
from mechanics.core.fights.harm import deliver, plain_harm
from mechanics.core.fights.pending import Offer
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.gear.catalogue import look_up
from mechanics.core.gear.items import Weapon
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.stats import DamageType, Range, Stat, Trait
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.action import roll_action
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.rest import begin_rest, finish_rest
from mechanics.play.weapon_damage import Strike
from tests.mechanics.helpers import held, reported

HOPE, FEAR, MISS, CRIT = "d12=9,4", "d12=4,9", "d12=2,1", "d12=5,5"  # the first two total 15


class Play:
    """Each move returns the play, so that they chain. `who` and `at` are names."""

    def __init__(self, world, dice, card, *cast):
        self.world, self.dice, self.card, self.totals = world, dice, card, []
        self.cast = {creature.name.lower(): creature for creature in cast}
        self.mira = mira = self.cast["mira"]
        mira.traits, mira.spellcast, mira.hope = dict.fromkeys(Trait, 2), Trait.KNOWLEDGE, 4
        for character in (mira, self.cast["tobin"]):
            character.kit.primary = Weapon(name="Blade", trait=Trait.STRENGTH, range=Range.MELEE, die=8)
        self.cast["wolf"].stress.slots = self.cast["bear"].stress.slots = 6
        self.add(card)

    def _all(self, names):
        return [self.cast[name] for name in names.split()]

    def _do(self, script, move, *args):
        with self.dice.rolling(script):
            self.last = move(self.world, *args)
            resolve(self.world)
        return self

    def add(self, name, sort=Sort.CARD):
        return self._do("", grant, self.mira, Perk(sort=sort, name=name))

    def set(self, who="mira", hp=0, stress=0, **fields):
        creature = self.cast[who]
        creature.hp.marked, creature.stress.marked = hp, stress
        for field, value in fields.items():
            setattr(creature, field, value)
        return self

    def use(self, at="", script="", name="", **picks):
        moves = using.moves_of(self.world, self.mira)
        clause = next(clause for clause in moves if clause.held.name == (name or self.card))
        return self._do(script, using.use, clause, using.Picks(self._all(at), **picks))

    def take(self, script="", at="", option="", name="", **picks):
        [offer] = [offer for offer in self.world.all(Offer) if name in (offer.name or offer.kept.name)]
        return self._do(script, using.take, offer, using.Picks(self._all(at), **picks), option)

    def strike(self, script, at="wolf", who="mira"):
        return self._do(script, attack, self.cast[who], Strike(), Attempt(), self._all(at))

    def roll(self, script, who="mira", **attempt):
        self._do(script, roll_action, self.cast[who], Attempt(difficulty=12, **attempt))
        self.totals.append(self.last.total)
        return self

    def bite(self, script, at="mira"):
        return self._do(script, using.adversary_attack, self.cast["wolf"], self._all(at), Attempt())

    def hurt(self, amount, who="mira", script="", type=DamageType.PHYSICAL):
        return self._do(script, deliver, plain_harm(self.cast[who], amount, [type]))

    def armor(self, who="mira", script=""):
        return self._do(script, use_armor, self.cast[who], self.cast[who].open_hits[-1])

    def read(self, what):
        """Mira's, unless a name comes first."""
        who, _, what = what.rpartition("_")
        world, creature = self.world, self.cast[who or "mira"]
        hits = [hit for hit in reported(world, Hit) if hit.creature is creature]
        return {
            "took": lambda: [hit.moment.damage for hit in hits],
            "type": lambda: hits[-1].type,
            "hp": lambda: creature.hp.marked,
            "stress": lambda: creature.stress.marked,
            "armor": lambda: creature.armor_marked,
            "hope": lambda: creature.hope,
            "held": lambda: held(creature),
            "tokens": lambda: sum(creature.usage.piles.values()),
            "defense": lambda: difficulty_of(world, creature),
            "limits": lambda: [creature.stat(s) for s in (Stat.MAJOR, Stat.SEVERE, Stat.ARMOR_SCORE)],
            "loadout": lambda: len(creature.loadout),
            "offers": lambda: len(world.all(Offer)),
            "fear": lambda: fear(world),
            "totals": lambda: self.totals,
        }[what]()


def case(card, moves, **expected):
    return pytest.param(card, moves, expected, id=card)


def unarmored(p):
    p.mira.kit.armor = None
    return p


def enchanted(p):
    p.cast["tobin"].kit.primary.damage_type = DamageType.MAGIC
    return p


# fmt: off
CASES = [
    # Arcana
    case("Rune Ward", lambda p: p.hurt(10).take("d8=8").hurt(3), took=[2, 3], hope=3, offers=0),
    case("Unleash Chaos", lambda p: p.use("wolf", f"{HOPE} d10=3,4", count=2).use(name="Replenish Chaos"),
         wolf_took=[7], tokens=2, stress=1),
    case("Cinder Grasp", lambda p: p.use("wolf", f"{HOPE} d20=1").bite("d20=2 d6=1,2"), wolf_took=[4, 3]),
    case("Flight", lambda p: p.use("", HOPE).roll(HOPE), tokens=1, held=["Flying"]),
    case("Flight", lambda p: p.use("", HOPE).roll(HOPE).roll(HOPE), held=[]),
    case("Chain Lightning", lambda p: p.use("wolf", f"{HOPE} d20=14 d8=1,1").take("d20=15", "bear"),
         wolf_took=[6], bear_took=[], stress=2),
    case("Telekinesis", lambda p: p.add("Second Wind").use("wolf", HOPE), offers=0),
    case("Telekinesis", lambda p: p.use("wolf", HOPE).use("bear", "d12=9,8,3", "Telekinesis (throw)"),
         bear_took=[7], wolf_took=[], held=[]),
    case("Arcane Reflection", lambda p: p.set("wolf", attack=p.cast["wolf"].attack.model_copy(
         update={"damage_type": DamageType.MAGIC})).bite("d20=15 d8=6").take("d6=2,6", count=2),
         hp=0, wolf_took=[8], hope=2),
    case("Confusing Aura", lambda p: p.use("", HOPE).take(count=1).bite("d20=15 d6=1,5"),
         took=[], tokens=1, held=[]),
    case("Confusing Aura", lambda p: p.use("", HOPE).take(count=1).bite("d20=15 d6=1,4 d8=1"),
         took=[3], tokens=0),
    case("Falling Sky", lambda p: p.use("wolf bear", f"{HOPE} d20=1,2", count=2),
         wolf_took=[7], bear_took=[]),
    # Blade
    case("Get Back Up", lambda p: p.hurt(14).take(), hp=2, stress=1),
    case("Not Good Enough", lambda p: p.strike(f"{HOPE} d8=2,1"), wolf_took=[1]),
    case("Whirlwind", lambda p: p.add("Warrior", Sort.CLASS).strike("d12=9,8 d8=7").take(at="bear"),
         wolf_took=[8], bear_took=[4], hope=4, offers=0),
    case("Whirlwind", lambda p: p.strike(f"{HOPE} d8=7").take(at="bear"), bear_took=[]),
    case("Reckless", lambda p: p.use().strike(f"{MISS} d6=1").strike(MISS), stress=1, held=[]),
    case("Versatile Fighter", lambda p: p.strike(HOPE).take(), wolf_took=[8], stress=1),
    case("Deadly Focus", lambda p: p.use("wolf").strike(f"{HOPE} d8=1,1").strike("d12=9,8 d8=1", "bear"),
         held=[]),
    case("Deadly Focus", lambda p: p.set("wolf", hp=5).use("wolf").strike(f"{HOPE} d8=1,1"), held=[]),
    case("Vitality", lambda p: p.use().take(option="An HP slot and +2 thresholds"),
         limits=[9, 16, 3], loadout=0),
    case("Rage Up", lambda p: p.use(count=2).strike(f"{HOPE} d8=1"), wolf_took=[9], held=[], stress=2),
    case("Battle-Hardened", lambda p: p.set(hp=5).hurt(14).take(), hp=5, hope=3),
    case("Glancing Blow", lambda p: p.set(level=5).strike(MISS).take("d8=1,2"), wolf_took=[3], held=[]),
    case("Reaper’s Strike", lambda p: p.use("wolf bear", HOPE).take(at="wolf").strike("d12=9,8 d8=3", "bear"),
         wolf_hp=5, bear_took=[3], held=[]),
    case("Battle Monster", lambda p: p.set(hp=3).strike(HOPE).take(), wolf_hp=3, stress=4),
    case("Onslaught", lambda p: p.strike(f"{HOPE} d8=1").bite("d20=15 d8=1", "tobin").take("d20=14"),
         wolf_hp=3),
    # Bone
    case("I See It Coming", lambda p: p.bite("d20=11").take("d4=3"), took=[], stress=1),
    case("Untouchable", lambda p: p.set(traits={Trait.AGILITY: 3}), defense=12),
    case("Ferocity", lambda p: p.strike(f"{HOPE} d8=7").take().bite("d20=10"), took=[], defense=10, hope=3),
    case("Strategic Approach", lambda p: p.use().take(option="A d8 more damage").strike(f"{HOPE} d8=1,2"),
         wolf_took=[3], tokens=1, held=[]),
    case("Brace", lambda p: p.hurt(14).armor().take(), hp=1, armor=2, stress=1, offers=0),
    case("Brace", lambda p: p.hurt(3).armor(), offers=0),
    case("Boost", lambda p: p.use("wolf", f"{HOPE} d6=1 d8=1 d10=4"), wolf_took=[5], held=[]),
    case("Signature Move", lambda p: p.set(stress=2).use().roll("d20=15 d12=1"), stress=1, held=[]),
    case("Breaking Blow", lambda p: p.strike(f"{HOPE} d8=1").take()
         .strike(f"{HOPE} d8=1 d12=1,2", who="tobin"), wolf_took=[1, 4], wolf_held=[]),
    case("On the Brink", lambda p: p.set(hp=4).hurt(6), hp=4),
    # Codex
    case("Book of Ava", lambda p: p.use("tobin", name="Tava's Armor").use("mira", name="Tava's Armor"),
         limits=[7, 14, 4], tobin_limits=[7, 14, 3]),
    case("Book of Illiat", lambda p: p.use("wolf", HOPE, "Slumber")
         .use("wolf", "d6=1,2", "Arcane Barrage", count=2), wolf_took=[3], wolf_held=[], hope=3),
    case("Book of Tyfar", lambda p: p.use("wolf bear", f"{HOPE} d6=1,2", "Wild Flame"),
         wolf_took=[3], wolf_stress=1, bear_stress=0),
    case("Book of Sitil", lambda p: p.use("mira", name="Parallela").strike("d12=9,8 d8=3", "wolf bear"),
         wolf_took=[3], bear_took=[3], held=[]),
    case("Book of Norai", lambda p: p.use("wolf", f"{HOPE} d20=12,5", "Fireball")
         .take("d20=13", "bear", name="foes"), wolf_took=[10], bear_took=[5]),
    case("Book of Norai", lambda p: p.use("bear", f"{CRIT} d20=12,4", "Fireball")
         .take("d20=13", "wolf", name="foes"), bear_took=[29], wolf_took=[15]),
    case("Book of Grynn", lambda p: p.bite("d20=15 d8=8", "tobin").take(), tobin_hp=0, hope=3),
    case("Banish", lambda p: p.use("wolf", f"{HOPE} d20=3,15,14").roll(f"{FEAR} d20=13"),
         wolf_held=["Banished"]),
    case("Banish", lambda p: p.use("wolf", f"{HOPE} d20=3,15,14").roll(f"{FEAR} d20=14"), wolf_held=[]),
    case("Sigil of Retribution", lambda p: p.add("Versatile Fighter").use("wolf").bite("d20=15 d8=1", "tobin")
         .strike(HOPE).take("d8=3"), wolf_took=[11], tokens=0, fear=3),
    case("Disintegration Wave", lambda p: p.use("", "d12=9,8").take(at="wolf bear"), stress=2, bear_hp=6),
    # Dread
    case("Blighting Strike", lambda p: p.use("wolf", f"{FEAR} d10=3").bite("d20=15 d8=6"),
         wolf_took=[4], took=[4], wolf_held=[]),
    case("Umbral Veil", lambda p: p.use().bite("d20=10").take(count=2), took=[], tokens=0),
    case("Hideous Retribution", lambda p: p.bite("d20=15 d8=1", "tobin").take(HOPE).take("d6=4"),
         wolf_took=[4], tobin_took=[3], stress=1, hope=4),
    case("Siphon Essence", lambda p: p.set(hp=3).use("wolf", MISS).use("wolf", f"{FEAR} d12=1,2"),
         wolf_took=[7], hp=1),
    case("Terrify", lambda p: p.use("wolf", f"{FEAR} d4=3"), wolf_stress=3, wolf_held=["Vulnerable"]),
    case("Chains of Affliction", lambda p: p.use("wolf").bite("d20=15 d8=6"), hp=1, stress=2),
    case("Summon Horror", lambda p: p.use("wolf", "d8=3,3 d20=11"), wolf_hp=2, wolf_stress=2),
    case("Darkfire", lambda p: p.use("wolf bear", "d20=14 d8=1,1 d20=15"),
         wolf_took=[8], bear_took=[4], hope=2),
    case("Avatar of Terror", lambda p: p.use().strike(f"{HOPE} d8=1 d6=1,1"), wolf_took=[3], hope=4),
    case("Avatar of Terror", lambda p: p.set(hope=0).use().strike(f"{HOPE} d8=1"), held=[], hope=1),
    case("Invoke Torment", lambda p: p.set("wolf", stress=6).strike(f"{HOPE} d6=1 d8=3"), wolf_took=[6]),
    # Grace
    case("Inspirational Words", lambda p: p.use("tobin").take(option="Gain a Hope"), tobin_hope=3, tokens=1),
    case("Troublemaker", lambda p: p.set(level=2).use("wolf", MISS).use("wolf", f"{HOPE} d4=1,3"),
         wolf_stress=3),
    case("Invisibility", lambda p: p.use("tobin", HOPE).take().roll(HOPE, "tobin").bite("d20=15,2", "tobin")
         .roll(HOPE, "tobin"), tobin_took=[], tobin_held=[], stress=1),
    case("Words of Discord", lambda p: p.use("wolf", HOPE).use("wolf", HOPE), wolf_stress=1),
    case("Words of Discord", lambda p: p.use("", HOPE), hope=5),
    case("Never Upstaged", lambda p: p.add("Rogue", Sort.CLASS).bite("d20=15 d8=6").take().strike(HOPE)
         .take("d8=1 d6=1"), wolf_took=[12], tokens=0),
    case("Share the Burden", lambda p: p.set("tobin", stress=2).use("tobin", count=3),
         tobin_stress=0, stress=2, hope=6),
    case("Encore", lambda p: enchanted(p).strike(f"{HOPE} d8=5", who="tobin").take(FEAR),
         wolf_took=[5, 5], wolf_type="magic", tobin_took=[], loadout=0),
    # Midnight
    case("Rain of Blades", lambda p: p.add("Chokehold").use("wolf", name="Chokehold")
         .use("wolf", f"{HOPE} d6=1 d8=1,1 d6=1,1"), wolf_took=[6]),
    case("Rain of Blades", lambda p: p.use("", HOPE).take("d8=3", option="It succeeds"), hope=4),
    case("Uncanny Disguise", lambda p: p.use().roll(HOPE), held=["Uncanny Disguise"]),
    case("Stealth Expertise", lambda p: p.use().roll(FEAR, "tobin").take(), tobin_hope=3, fear=2, stress=1),
    case("Glyph of Nightfall", lambda p: p.use("wolf", HOPE).take(), wolf_defense=10),
    case("Night Terror", lambda p: p.use("wolf bear", "d20=15,16 d6=4"), wolf_took=[4], bear_took=[], fear=1),
    case("Eclipse", lambda p: p.use("", "d12=9,8").strike(f"{HOPE} d8=1", who="tobin").hurt(14).armor()
         .hurt(20).roll(HOPE), wolf_stress=1, tobin_held=[]),
    # Sage
    case("Nature’s Tongue", lambda p: p.use(name="Nature’s Tongue (spell)").roll(HOPE, spell=True)
         .roll(HOPE, spell=True), totals=[15, 13]),
    case("Vicious Entangle", lambda p: p.use("wolf", f"{HOPE} d8=1").take(at="bear"),
         bear_held=["Restrained"]),
    case("Conjure Swarm", lambda p: p.use(name="Tekaira Armored Beetles").hurt(7).take().hurt(7).hurt(7),
         hp=4, hope=3),
    case("Corrosive Projectile", lambda p: p.use("wolf", f"{HOPE} d6=1").take(count=2),
         wolf_defense=11, stress=2),
    case("Corrosive Projectile", lambda p: p.use("wolf", f"{HOPE} d6=1").take(count=1),
         wolf_defense=11, stress=2),
    case("Thorn Skin", lambda p: p.use().bite("d20=15 d8=6").take("d6=1,2", count=2).take(),
         took=[5], wolf_took=[3]),
    case("Wild Surge", lambda p: p.use().roll(HOPE).roll(HOPE), totals=[14, 15]),
    case("Forest Sprites", lambda p: p.use("", HOPE).take(count=2).hurt(14, "tobin").armor("tobin").take(),
         tobin_hp=1, tobin_armor=2, tokens=1, offers=0),
    case("Force of Nature", lambda p: p.use().strike(f"{FEAR} d8=1"), wolf_took=[11], hope=3),
    case("Force of Nature", lambda p: p.set(hope=0).use().strike(f"{HOPE} d8=1"), wolf_took=[1], held=[]),
    # Splendor
    case("Bolt Beacon", lambda p: p.use("wolf", CRIT).take("d8=1"), wolf_took=[11], wolf_held=["Vulnerable"]),
    case("Reassurance", lambda p: p.roll(MISS, "tobin").take(FEAR), fear=3, tobin_hope=2),
    case("Healing Hands", lambda p: p.set("tobin", hp=3).use("tobin", MISS).take(option="Clear an HP"),
         tobin_hp=2, stress=1),
    case("Life Ward", lambda p: p.set("tobin", hp=5, armor_marked=3).use("tobin").hurt(14, "tobin"),
         tobin_hp=5, tobin_held=[]),
    case("Smite", lambda p: p.use().strike(f"{HOPE} d8=3").strike(f"{HOPE} d8=3"), wolf_took=[6, 3]),
    case("Zone of Protection", lambda p: p.use("tobin", "d12=9,8").hurt(5, "tobin").hurt(5, "tobin").hurt(5),
         tobin_took=[4, 3], took=[5]),
    case("Shield Aura", lambda p: p.use("mira").hurt(14).armor(), hp=1, held=["Shield Aura"], offers=0),
    case("Shield Aura", lambda p: p.use("mira").hurt(7).armor(), hp=0, held=[]),
    case("Overwhelming Aura", lambda p: p.set(traits={Trait.KNOWLEDGE: 2, Trait.PRESENCE: -1}).use("", HOPE)
         .take().bite("d20=2").roll(HOPE, trait=Trait.PRESENCE), wolf_stress=1, totals=[15]),
    # Valor
    case("Bare Bones", lambda p: unarmored(p).set(level=2), limits=[13, 26, 5]),
    case("Forceful Push", lambda p: p.use("wolf", f"{HOPE} d8=1 d6=2").use("wolf", f"{FEAR} d8=1"),
         wolf_took=[3, 1], held=[]),
    case("I Am Your Shield", lambda p: p.hurt(14, "tobin").take().take(count=2),
         tobin_hp=0, hp=1, armor=2, stress=1, held=[]),
    case("Body Basher", lambda p: p.strike(f"{HOPE} d8=1"), wolf_took=[3]),
    case("Goad Them On", lambda p: p.use("wolf", HOPE).bite("d20=15,2"),
         took=[], wolf_held=[], wolf_stress=1),
    case("Inevitable", lambda p: p.roll(MISS).roll(f"{MISS} d6=1").roll(f"{HOPE} d6=1").roll(HOPE), held=[]),
    case("Lead by Example", lambda p: p.strike(f"{HOPE} d8=1").take().strike(MISS, who="tobin")
         .take(option="Gain a Hope"), tobin_hope=4, wolf_held=[]),
    case("Unbreakable", lambda p: p.set(hp=5).hurt(14).take("d6=4"), hp=2, loadout=0),
]
# fmt: on


@pytest.mark.parametrize(("card", "moves", "expected"), CASES)
def test_a_card_does_what_it_says(world, dice, mira, tobin, wolf, bear, card, moves, expected):
    play = moves(Play(world, dice, card, mira, tobin, wolf, bear))
    assert {what: play.read(what) for what in expected} == expected


def test_a_mass_disguise_outlasts_a_rest_and_drops_with_its_countdown(world, dice, mira, tobin, wolf, bear):
    play = Play(world, dice, "Mass Disguise", mira, tobin, wolf, bear).use("mira tobin")
    finish_rest(world, begin_rest(world, False, 1, 2))
    for _ in range(8):
        assert held(tobin) == ["Mass Disguise"]
        play.use(name="Mass Disguise (slips)")
    assert held(mira) == held(tobin) == []


@pytest.mark.parametrize("damage", [1, 12, 28])
def test_impenetrable_armor_saves_the_last_hp_from_any_hit(world, mira, damage):
    mira.kit.armor, mira.hp.marked = look_up(world, "Dragonscale Armor"), 5
    deliver(world, plain_harm(mira, damage, [DamageType.PHYSICAL]))
    resolve(world)
    using.take(world, world.latest(Offer))
    assert (mira.hp.marked, mira.stress.marked, mira.dying) == (5, 1, False)
