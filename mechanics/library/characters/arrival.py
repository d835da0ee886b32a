"""A character from a file joins the campaign, or updates the one of that name."""

from typing import NamedTuple

from pydantic import ValidationError

from mechanics.core.abilities.terms import Per
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import Growth, growth_of
from mechanics.core.characters.party import take_seat
from mechanics.core.characters.perks import awaken
from mechanics.core.characters.sheet import keep_in_bounds
from mechanics.core.creatures.clauses import clauses_in
from mechanics.core.errors import RuleError
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import held_by
from mechanics.core.state.bounds import refusal_for
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait
from mechanics.core.text import fold, listed
from mechanics.feast.pantry import Pantry
from mechanics.library.characters.assembly import assemble
from mechanics.library.characters.outline import Outline
from mechanics.library.characters.parcel import SELF, Parcel
from mechanics.library.characters.updating import stow_all, update
from mechanics.play.growth.advancements import Advancement, growing_die
from mechanics.play.growth.loadout import fit_loadout, refit
from mechanics.transformation.state import nature_of, transform


class Arrival(NamedTuple):
    character: Character
    before: Character | None  # None for a new one
    notes: list[str]


def bring_in(world: World, read: Outline | Parcel, name: str | None, player: int, is_gm: bool) -> Arrival:
    """`name` replaces the file's."""
    try:
        parcel = assemble(world, read) if isinstance(read, Outline) else read
        parcel.character.name = name or parcel.name
        Character.model_validate_json(parcel.character.model_dump_json())
        _rehearse(parcel.character)
    except ValidationError as error:
        raise refusal_for(error) from None
    if not fold(parcel.name):
        raise RuleError("That character has no name. Give them one with “rename”.")
    if not is_gm and '"summon":' in parcel.character.model_dump_json():
        raise RuleError("That character can summon adversaries, so only the GM can import them.")
    old = world.namesake(Character, parcel.name)
    if old and old.player != player and not is_gm:
        raise RuleError(f"{old.name} is someone else's character. Give yours another name with “rename”.")
    before = old.model_copy(deep=True) if old else None
    if world.one(Settings).tech and (arms := [w for w in parcel.character.kit.wielded if not w.iconic]):
        stow_all(parcel.character, arms, parcel.notes)
        parcel.notes.append(
            f"An Iconic Weapon replaces others here, so I stowed {listed(w.name for w in arms)}."
        )
    character = _renew(world, old, parcel) if old else _join(world, parcel, player)
    for condition in character.conditions:
        if condition.imposer == SELF:
            condition.imposer = character.key
    if (form := parcel.transformation) and form is not (held := nature_of(world, character).transformation):
        if held:
            parcel.notes.append(f"The file has them as {form.title()}, and they stay {held.title()}.")
        else:
            transform(world, character, form)
    refit(world, character)
    fit_loadout(world, character)
    keep_in_bounds(character)
    if not parcel.played:
        parcel.notes += [
            f"{name}'s lasting gift counts once you use the card here." for name in _ungiven(character)
        ]
    return Arrival(character, before, parcel.notes)


def _ungiven(character: Character) -> list[str]:
    """Cards with a once-only choice, which other tools keep in forms that we don't read."""
    spent = character.usage.spent.get(Per.EVER, {})
    return [
        card.name
        for card in character.perks_of(Sort.CARD)
        if any(
            clause.rule.uses and clause.rule.per is Per.EVER and clause.id not in spent
            for clause in clauses_in(character, held_by([card], character.tier))
        )
    ]


def _rehearse(character: Character) -> None:
    """An ability of their own could define a number by itself, which would break every later card."""
    copy = character.model_copy(deep=True)
    for perk in copy.perks:
        perk.vaulted = False
    try:
        for stat in (*Trait, *Stat):
            copy.stat(stat)
    except RecursionError:
        raise RuleError("One of that character's abilities works out a number from itself.") from None


def _join(world: World, parcel: Parcel, player: int) -> Character:
    character = world.add(parcel.character)
    character.player = player
    take_seat(world, player, character)
    for row in (parcel.growth, *parcel.belongings):
        row.owner = character.key
        for serving in row.ingredients if isinstance(row, Pantry) else ():
            serving.id = world.new_id()
        world.put(row, character.key.id)
    if not parcel.played:
        _grow_die(character, _die_steps(parcel.growth))
        awaken(world, character, set())
    return character


def _renew(world: World, character: Character, parcel: Parcel) -> Character:
    known = {name for perk in character.perks for name in perk.abilities()}
    known |= {held.name for held in character.abilities()}
    steps = _die_steps(growth_of(world, character)) if growing_die(character) else 0
    update(world, character, parcel)
    parcel.growth.owner = character.key
    world.put(parcel.growth, character.key.id)
    _grow_die(character, _die_steps(parcel.growth) - steps)
    awaken(world, character, known)
    return character


def _die_steps(growth: Growth) -> int:
    return sum(record.advancements.count(Advancement.DIE) for record in growth.levels)


def _grow_die(character: Character, steps: int) -> None:
    """Its first size is added when the class's ability is gained."""
    if steps and (die := growing_die(character)):
        character.usage.piles[die] = max(0, character.usage.piles.get(die, 0) + 2 * steps)
