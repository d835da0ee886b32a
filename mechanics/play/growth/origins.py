"""Class, subclass and heritage as perks."""

import re
from collections.abc import Iterable, Sequence

from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import growth_of, settled_level
from mechanics.core.characters.perks import grant, revoke
from mechanics.core.characters.sheet import set_class, take_class
from mechanics.core.errors import RuleError
from mechanics.core.lore.library import browse, find_perk, perk_named
from mechanics.core.lore.lore import Lore, Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.text import fold, listed
from mechanics.play.growth.loadout import refit

ORIGINS = (Sort.CLASS, Sort.SUBCLASS, Sort.ANCESTRY, Sort.COMMUNITY)
STAGES = ("Foundation", "Specialization", "Mastery")


def subclasses_of(world: World, class_name: str) -> list[Lore]:
    return [lore for lore in browse(world, Sort.SUBCLASS) if fold(lore.of) == fold(class_name)]


def _limited_to(perk: Perk, features: Iterable[str]) -> Perk:
    perk.only = list(features) or ["none"]  # an empty list would mean all of them
    return perk


def ancestry_perks(world: World, names: Sequence[str]) -> list[Perk]:
    """Of two, the first gives its first feature and the second its second."""
    perks = [find_perk(world, Sort.ANCESTRY, name) for name in names]
    if len(perks) < 2:
        return perks
    if len(perks) > 2 or perks[0].name == perks[1].name:
        raise RuleError("A mixed ancestry takes its features from two different ancestries.")
    return [_limited_to(perk, list(perk.abilities())[n : n + 1]) for n, perk in enumerate(perks)]


def second_class(world: World, name: str) -> Perk:
    return without_hope_feature(find_perk(world, Sort.CLASS, name))


def without_hope_feature(perk: Perk) -> Perk:
    return _limited_to(perk, (feature for feature in perk.abilities() if feature != perk.lore.hope_feature))


def take_numbers(character: Character, perks: Sequence[Perk]) -> None:
    """HP, Evasion and the Spellcast trait, if these hold their first class or subclass."""
    for sort in (Sort.CLASS, Sort.SUBCLASS):
        lore = next((perk.lore for perk in perks if perk.sort is sort), None)
        if lore is None or character.perks_of(sort):
            continue
        if sort is Sort.CLASS:
            take_class(character, lore)
        else:
            character.spellcast = lore.spellcast or character.spellcast


def take_up(world: World, character: Character, perks: Sequence[Perk]) -> None:
    take_numbers(character, perks)
    for perk in perks:
        grant(world, character, perk)


def take_named(
    world: World, character: Character, subclass: str | None, ancestry: str | None, community: str | None
) -> None:
    """For a new character. A subclass implies its class, and “Goblin/Orc” is a mixed ancestry."""
    branch = find_perk(world, Sort.SUBCLASS, subclass) if subclass else None
    calling = perk_named(world, Sort.CLASS, character.class_name or (branch.lore.of if branch else ""))
    if branch and branch.lore.of and character.class_name:
        own = listed((lore.name for lore in subclasses_of(world, character.class_name)), "or")
        if fold(branch.lore.of) != fold(character.class_name):
            raise RuleError(
                f"{branch.name} is a subclass of {branch.lore.of}, not of {character.class_name}. "
                + (f"Try {own}." if own else "Leave out the class.")
            )
    perks = [perk for perk in (calling, branch) if perk]
    if ancestry:
        whole = perk_named(world, Sort.ANCESTRY, ancestry)
        parts = [part.strip() for part in re.split("[/+,-]", ancestry) if part.strip()]
        perks += [whole] if whole else ancestry_perks(world, parts or [ancestry])
    if community:
        perks.append(find_perk(world, Sort.COMMUNITY, community))
    growth_of(world, character).settled = 1
    take_up(world, character, perks)


def change_class(world: World, character: Character, name: str) -> None:
    """The abilities of the old one go with it."""
    if character.perks_of(Sort.CLASS) and fold(name) != fold(character.class_name):
        lost = [perk for perk in character.perks if perk.sort in (Sort.CLASS, Sort.SUBCLASS)]
        world.confirm(
            f"{character.name} would lose the abilities of {listed(perk.name for perk in lost)}.",
            "Change class",
        )
        growth = growth_of(world, character)
        growth.settled, growth.second_domain = settled_level(world, character), ""
        for perk in lost:
            revoke(world, character, perk)
        refit(world, character)
    set_class(character, name)
