"""Which cards, stances and companion training a character may learn."""

from collections.abc import Collection, Iterable, Mapping

from mechanics.core.abilities.terms import Per
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import growth_of
from mechanics.core.characters.perks import grant, revoke
from mechanics.core.errors import RuleError
from mechanics.core.lore.library import browse, find_perk
from mechanics.core.lore.lore import Lore, Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.stats import Until
from mechanics.core.text import Labelled, find, fold, listed, named
from mechanics.play.growth.loadout import fit_loadout, refit

LEARNED = (Sort.CARD, Sort.STANCE, Sort.TRAINING)

Reach = Mapping[str, int]  # the highest level of card, by domain


def class_of(world: World, character: Character) -> Lore | None:
    """Their first class, even if they have not taken up its abilities."""
    held = character.perks_of(Sort.CLASS)
    return held[0].lore if held else named(character.class_name, browse(world, Sort.CLASS))


def reach(first: Lore | None, second_domain: str, level: int) -> Reach:
    second = {second_domain: (level + 1) // 2} if second_domain else {}
    return second | dict.fromkeys(first.domains if first else (), level)


def reach_of(world: World, character: Character) -> Reach:
    return reach(class_of(world, character), growth_of(world, character).second_domain, character.level)


def _highest(within: Reach, domain: str) -> int:
    return next((level for name, level in within.items() if fold(name) == fold(domain)), 0)


def unknown(entries: Iterable[Lore], known: Collection[str]) -> list[Lore]:
    folded = set(map(fold, known))
    return [lore for lore in entries if fold(lore.name) not in folded]


def cards_within(world: World, within: Reach) -> list[Lore]:
    """Highest level first."""
    cards = (card for card in browse(world, Sort.CARD) if card.level <= _highest(within, card.domain))
    return sorted(cards, key=lambda card: (-card.level, card.domain))


def names_of(character: Character, sort: Sort) -> list[str]:
    return [perk.name for perk in character.perks_of(sort)]


def comes_after(lore: Lore, known: Collection[str]) -> str:
    """What must be learned first. Training that repeats is numbered: Aware, Aware II, Aware III."""
    stem, _, numeral = lore.name.rpartition(" ")
    before = {"II": stem, "III": f"{stem} II"}.get(numeral, "")
    return "" if before in known else before


def _objection(character: Character, within: Reach, sort: Sort, lore: Lore) -> str:
    """With no known class or subclass, only their level counts."""
    who, subclasses = character.name, character.perks_of(Sort.SUBCLASS)
    if sort is not Sort.CARD:
        if subclasses and all(subclass.lore.learns != sort.value for subclass in subclasses):
            return f"{who}'s subclass teaches no {sort}."
        if before := comes_after(lore, names_of(character, sort)):
            return f"{lore.name} comes after {before}."
        too_high = lore.tier > character.tier
        return f"{lore.name} is tier {lore.tier}, and {who} is tier {character.tier}." * too_high
    highest = _highest(within, lore.domain) if within and lore.domain else character.level
    if not highest:
        return f"{lore.name} is from {lore.domain}, and {who}'s domains are {listed(within)}."
    too_high = lore.level > highest
    return f"{lore.name} is level {lore.level}, and {who} can take up to level {highest}." * too_high


def learnable(world: World, character: Character, sort: Sort) -> list[Lore]:
    within, entries = reach_of(world, character), unknown(browse(world, sort), names_of(character, sort))
    return [lore for lore in entries if not _objection(character, within, sort, lore)]


def learn(world: World, character: Character, name: str) -> Perk:
    """A card goes to the loadout if there is room. Where sorts share a name, it is the one they may take."""
    entries = [Labelled(lore.name, sort) for sort in LEARNED for lore in browse(world, sort)]
    name, sort = find(name, entries, "card")
    sort = next((other for other in LEARNED if named(name, learnable(world, character, other))), sort)
    perk = find_perk(world, sort, name)
    if named(perk.name, character.perks_of(sort)):
        raise RuleError(f"{character.name} already has {perk.name}.")
    objection = _objection(character, reach_of(world, character), sort, perk.lore)
    world.limit(not objection, objection)
    grant(world, character, perk)
    fit_loadout(world, character)
    return perk


def learned(character: Character) -> list[Perk]:
    return [perk for perk in character.perks if perk.sort in LEARNED]


def unlearn(world: World, character: Character, name: str) -> Perk:
    perk = find(name, learned(character), f"card of {character.name}'s")
    give_up(world, character, perk)
    return perk


def give_up(world: World, character: Character, perk: Perk) -> None:
    """A lasting gift that they gave themself with it, such as a slot, goes too and can be taken afresh."""
    lasting = {
        held.name for held in character.conditions if held.until is Until.LIFTED
    } & perk.abilities().keys()
    character.conditions = [held for held in character.conditions if held.name not in lasting]
    spent = character.usage.spent.get(Per.EVER, {})
    for id in [id for id in spent if id.rpartition("#")[0] in lasting]:
        del spent[id]
    revoke(world, character, perk)
    refit(world, character)
