"""Loot rolled on the tables, which lies in a hoard until the party takes it."""

from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field

from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party, require_present
from mechanics.core.creatures.sources import Agenda
from mechanics.core.dice.source import choose, roll_several
from mechanics.core.errors import RuleError
from mechanics.core.inventory.carrying import change_count
from mechanics.core.lore.library import own_lore
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.world import World
from mechanics.core.text import Name, fold

MOST_FINDS = 10
MOST_OF_A_CONSUMABLE = 5
TABLES = (1, 2)
_KEPT = 20  # finished hoards whose cards still read as they did


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"
    LEGENDARY = "legendary"


D12S = {Rarity.COMMON: (1, 2), Rarity.UNCOMMON: (2, 3), Rarity.RARE: (3, 4), Rarity.LEGENDARY: (4, 5)}


class Find(Model):
    name: Name
    table: int = Field(ge=1, le=2)
    faces: list[Annotated[int, Field(ge=1, le=12)]] = Field(min_length=1, max_length=5)


class Hoard(Entity, kind="hoard"):
    personal: ClassVar[tuple[str, ...]] = ("takers",)
    gone: ClassVar[str] = "That loot has been left behind."

    sort: Sort
    rarity: Rarity
    finds: list[Find] = Field(max_length=MOST_FINDS)
    takers: dict[int, Name] = {}  # by the find's place
    closed: bool = False

    @property
    def open(self) -> bool:
        return not self.closed and len(self.takers) < len(self.finds)


def _roll_find(world: World, sort: Sort, rarity: Rarity, table: int | None, d12s: int | None) -> Find:
    """Chance settles what the GM leaves open, so that every entry can come up."""
    table = table or choose(world.dice, TABLES)
    faces = roll_several(world.dice, d12s or choose(world.dice, D12S[rarity]), 12)
    place = (table, sum(faces))
    # The table's own take a number from the built-in entry, and share it among themselves.
    names = [lore.name for lore in own_lore(world, sort) if (lore.table, lore.roll) == place]
    names = names or [
        lore.name for lore in SHELVES[sort].heads(world.pause) if (lore.table, lore.roll) == place
    ]
    name = choose(world.dice, names) if len(names) > 1 else names[0]
    return Find(name=name, table=table, faces=list(faces))


def roll_loot(
    world: World,
    sort: Sort,
    rarity: Rarity,
    count: int | None = None,
    table: int | None = None,
    d12s: int | None = None,
) -> Hoard:
    """With no count, there is one find for each character who is present."""
    if d12s and d12s not in D12S[rarity]:
        raise RuleError("{} loot is rolled on {}d12 or {}d12.".format(rarity.title(), *D12S[rarity]))
    count = count or max(1, min(MOST_FINDS, len(party(world))))
    world.remove(*[hoard for hoard in world.all(Hoard) if not hoard.open][:-_KEPT])
    finds = [_roll_find(world, sort, rarity, table, d12s) for _ in range(count)]
    return world.add(Hoard(sort=sort, rarity=rarity, finds=finds))


def open_hoards(world: World) -> list[Hoard]:
    return [hoard for hoard in world.all(Hoard) if hoard.open]


def lying(hoard: Hoard, place: int) -> Find:
    """A find that is still there to take."""
    if place in hoard.takers:
        raise RuleError(f"{hoard.takers[place]} has already taken that {hoard.finds[place].name}.")
    if hoard.closed or not 0 <= place < len(hoard.finds):
        raise Hoard.missing()
    return hoard.finds[place]


def take(world: World, hoard: Hoard, place: int, character: Character) -> Find:
    find = lying(hoard, place)
    require_present(character)
    had = sum(count for name, count in character.kit.items.items() if fold(name) == fold(find.name))
    world.limit(
        hoard.sort is not Sort.CONSUMABLE or had < MOST_OF_A_CONSUMABLE,
        f"{character.name} has {had} of {find.name}, and can carry no more than {MOST_OF_A_CONSUMABLE}.",
    )
    hoard.takers[place] = character.name
    change_count(world, character, find.name, 1)
    return find


def close(hoard: Hoard) -> None:
    if not hoard.open:
        raise RuleError("That loot is closed already.")
    hoard.closed = True


def leave_after_rest(world: World) -> None:
    """What nobody has taken by the end of a rest is left behind."""
    if any(when is When.RESTS for when, _ in world.scratch(Agenda).seen):
        for hoard in open_hoards(world):
            close(hoard)
