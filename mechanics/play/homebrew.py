"""A change to a table's own lore reaches the characters who have it."""

from mechanics.core.characters.character import Character
from mechanics.core.characters.perks import awaken
from mechanics.core.characters.sheet import keep_in_bounds
from mechanics.core.lore.library import CustomLore
from mechanics.core.lore.lore import Lore
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.text import spelling

_WORDS = {"about", "wording", "subclasses"}


def _is_stale(perk: Perk, lore: Lore) -> bool:
    if perk.own:
        return perk.own != lore
    ours = perk.lore
    same = all(getattr(ours, field) == getattr(lore, field) for field in Lore.model_fields.keys() - _WORDS)
    return same and bool(lore.wording)


def update_copies(world: World, entry: CustomLore) -> list[Character]:
    """Those whose copy changed. Whoever has a built-in namesake keeps it, unless only its words differ."""
    changed = []
    for character in world.all(Character):
        known = {held.name for held in character.abilities()}
        copies = [
            p for p in character.perks if p.sort is entry.sort and spelling(p.name) == spelling(entry.name)
        ]
        if stale := [perk for perk in copies if _is_stale(perk, entry.lore)]:
            for perk in stale:
                perk.own = entry.lore
            awaken(world, character, known)
            keep_in_bounds(character)
            changed.append(character)
    return changed
