"""Gaining and losing perks, and the slots that come with them."""

from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import MOST_SLOTS, Character
from mechanics.core.creatures.clauses import clauses_in
from mechanics.core.creatures.sources import Agenda, Trigger, scene_changed
from mechanics.core.lore.perks import LOOT, Perk
from mechanics.core.state.world import World
from mechanics.core.text import Labelled, find, named

FULL_LOADOUT = 5


def grant(world: World, character: Character, perk: Perk) -> None:
    """The one route to a new perk."""
    before = {held.name for held in character.abilities()}
    character.perks.append(perk)
    awaken(world, character, before)


def awaken(world: World, character: Character, known: set[str]) -> None:
    """Set off what happens on gaining an ability, for each but those `known` by name."""
    for clause in clauses_in(character, [held for held in character.abilities() if held.name not in known]):
        if When.GAINED in clause.rule.when:
            world.scratch(Agenda).queue.append(Trigger(clause, When.GAINED, character, (), Moment()))
    scene_changed(world)
    fit_slots(character)


def revoke(world: World, character: Character, perk: Perk) -> None:
    """Its tokens go with it."""
    piles = {clause.pile for clause in clauses_in(character, character.abilities())}
    character.perks = [other for other in character.perks if other is not perk]
    for pile in piles - {clause.pile for clause in clauses_in(character, character.abilities())}:
        character.usage.piles.pop(pile, None)
    scene_changed(world)
    fit_slots(character)


def fit_slots(character: Character) -> None:
    """Give each track the slots that abilities and advancements now add, beside any that were typed in."""
    for what, track in (("hp slots", character.hp), ("stress slots", character.stress), ("hope slots", None)):
        had, slots = character.granted.get(what, 0), track.slots if track else character.hope_slots
        new = max(1, min(MOST_SLOTS, slots - had + sum(bonus.amount for bonus in character.added(what))))
        if new == slots:
            continue
        character.granted[what] = had + new - slots
        if track:
            track.resize(new)
        else:
            character.hope_slots = new
            character.hope = min(character.hope, character.most_hope)


def tidy_perks(character: Character) -> None:
    """After any change to a sheet, by whichever route."""
    character.perks = [p for p in character.perks if p.sort not in LOOT or p.name in character.kit.items]
    fit_slots(character)


def set_counter(character: Character, name: str, amount: int | None) -> str:
    """Set a pile of tokens, or with None remove it. Returns its name as the sheet has it."""
    piles = character.usage.piles
    known = {*piles, *(clause.pile for clause in clauses_in(character, character.abilities()) if clause.pile)}
    if amount is None:
        del piles[name := find(name, map(Labelled, piles, piles), "counter").name]
    else:
        name = found.name if (found := named(name, map(Labelled, known, known))) else name
        piles[name] = amount
    return name
