"""Domain cards in the loadout and the vault."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import open_rest
from mechanics.core.characters.perks import fit_slots
from mechanics.core.characters.resources import spend_stress
from mechanics.core.creatures.sources import scene_changed
from mechanics.core.errors import RuleError
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Stat
from mechanics.core.text import find
from mechanics.transformation.state import nature_of


@dataclass(frozen=True)
class Overflowed(Fact):
    character: Character
    cards: Sequence[str]


def loadout_size(world: World, character: Character) -> int:
    return max(1, nature_of(world, character).loadout + sum(b.amount for b in character.added("loadout")))


def loadout_room(world: World, character: Character) -> int:
    return loadout_size(world, character) - len(character.loadout)


def vault_of(character: Character) -> list[Perk]:
    return [card for card in character.perks_of(Sort.CARD) if card.vaulted]


def own_card(character: Character, name: str) -> Perk:
    return find(name, character.perks_of(Sort.CARD), f"card of {character.name}'s")


def refit(world: World, character: Character) -> None:
    """Bring their tracks into line with the abilities that they now have."""
    scene_changed(world)
    fit_slots(character)
    if character.armor_marked:
        character.armor_marked = min(character.armor_marked, character.stat(Stat.ARMOR_SCORE))


def fit_loadout(world: World, character: Character) -> None:
    """Vault the newest cards for which the loadout has no room."""
    excess: list[str] = []
    while len(character.loadout) > 1 and loadout_room(world, character) < 0:
        card = character.loadout[-1]
        card.vaulted = True
        excess.insert(0, card.name)
    if excess:
        refit(world, character)
        world.report(Overflowed(character, excess))


def vault(world: World, character: Character, card: Perk) -> None:
    if card.vaulted:
        raise RuleError(f"{card.name} is already in {character.name}'s vault.")
    card.vaulted = True
    refit(world, character)


def recall_cost(world: World, card: Perk) -> int:
    return 0 if open_rest(world) else card.lore.recall


def needs_swap(world: World, character: Character, card: Perk) -> bool:
    return card.vaulted and loadout_room(world, character) < 1


def recall(world: World, character: Character, card: Perk, swap: Perk | None = None) -> None:
    """`swap` goes to the vault in its place."""
    if not card.vaulted:
        raise RuleError(f"{card.name} is already in {character.name}'s loadout.")
    if swap and swap.vaulted:
        raise RuleError(f"{swap.name} is already in {character.name}'s vault.")
    if cost := recall_cost(world, card):
        spend_stress(world, character, cost)
    card.vaulted = False
    if swap:
        swap.vaulted = True
    if loadout_room(world, character) < 0:
        raise RuleError(f"{character.name}'s loadout is full. Vault a card first.")
    refit(world, character)
