"""Faction cards and the relationships between them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Concealable, Entity, Key
from mechanics.core.state.world import World
from mechanics.core.text import Name, Text, find, fold
from mechanics.faction.remedies import Remedy

MOST_OF_A_KIND = 3
RANKS = {
    -3: "Nemeses",
    -2: "Opposed",
    -1: "Unfriendly",
    0: "Neutral",
    1: "Friendly",
    2: "Allied",
    3: "Close Allies",
}


class Holding(StrEnum):
    ASSET = "asset"
    PROBLEM = "problem"


class Faction(Concealable, kind="faction"):
    most: ClassVar[int] = 50
    referable: ClassVar[bool] = True
    gone: ClassVar[str] = "That faction is no longer in the campaign."

    description: Text = ""
    assets: list[Name] = Field([], max_length=10)
    problems: list[Name] = Field([], max_length=10)

    def held(self, holding: Holding) -> list[str]:
        return self.assets if holding is Holding.ASSET else self.problems


class Relationship(Entity, kind="relationship"):
    most: ClassVar[int] = Faction.most**2

    one: Key
    other: Key
    rank: int = Field(ge=-3, le=3)


@dataclass(frozen=True)
class _Entry:
    name: str


def add_holding(world: World, faction: Faction, holding: Holding, text: str, swap: bool = False) -> None:
    """A swap follows a removal, so it is allowed even on a card that the GM has overfilled."""
    held = faction.held(holding)
    if fold(text) in map(fold, held):
        raise RuleError(f"{faction.name} already has that {holding}.")
    world.limit(
        swap or len(held) < MOST_OF_A_KIND,
        f"A faction has at most {MOST_OF_A_KIND} {holding}s.",
        Remedy.REMOVE_ASSET if holding is Holding.ASSET else Remedy.REMOVE_PROBLEM,
    )
    held.append(text)


def remove_holding(faction: Faction, holding: Holding, text: str) -> str:
    held = faction.held(holding)
    found = find(text, map(_Entry, held), f"{holding} of {faction.name}").name
    held.remove(found)
    return found


def relate(world: World, faction: Faction, other: Faction, rank: int) -> None:
    if faction is other:
        raise RuleError("A relationship needs two different factions.")
    first, second = sorted((faction.key, other.key))
    world.put(Relationship(one=first, other=second, rank=rank), f"{first.id}-{second.id}")


def relationships(world: World, to_gm: bool) -> list[tuple[Faction, Faction, int]]:
    known = {faction.key: faction for faction in world.known(Faction, to_gm)}
    pairs = [r for r in world.all(Relationship) if r.one in known and r.other in known]
    ends = [(sorted((r.one, r.other), key=lambda key: key.age), r.rank) for r in pairs]
    ends.sort(key=lambda pair: [key.age for key in pair[0]])
    return [(known[one], known[other], rank) for (one, other), rank in ends]
