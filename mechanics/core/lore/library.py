"""The lore that a campaign knows: its own, and the built-in."""

from typing import ClassVar

from mechanics.core.lore.lore import SHELVES, Lore, Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import find, fold, named


class CustomLore(Entity, kind="custom_lore"):
    noun: ClassVar[str] = "card of the table's own"
    most: ClassVar[int] = 2000
    unique_names: ClassVar[bool] = False  # two sorts may share a name

    sort: Sort
    lore: Lore


def own_lore(world: World, sort: Sort) -> list[Lore]:
    return [entry.lore for entry in world.all(CustomLore) if entry.sort is sort]


def browse(world: World, sort: Sort) -> list[Lore]:
    """For menus: the built-in entries come without their abilities. A table's own hides its namesake."""
    return list({fold(lore.name): lore for lore in (*SHELVES[sort].heads, *own_lore(world, sort))}.values())


def perk_named(world: World, sort: Sort, name: str) -> Perk | None:
    if own := named(name, own_lore(world, sort)):
        return Perk(sort=sort, name=own.name, own=own)
    lore = SHELVES[sort].get(name)
    return Perk(sort=sort, name=lore.name) if lore else None


def find_perk(world: World, sort: Sort, name: str) -> Perk:
    """A fresh one to give a character, or a refusal that offers the nearest names."""
    return perk_named(world, sort, name) or find_perk(world, sort, find(name, browse(world, sort), sort).name)
