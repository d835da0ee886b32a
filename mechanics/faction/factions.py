"""Faction cards and the relationships between them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Concealable, Entity, Key, Model
from mechanics.core.state.world import World
from mechanics.core.text import Name, Text, find, spelling
from mechanics.faction.remedies import Remedy

MOST_OF_A_KIND = 3
MOST_HELD = 10  # even when overruled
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


class Deed(Model):
    """A settled objective. While it is secret, its changes are not yet on the faction's lists."""

    goal: Name
    gained: Name = ""
    given_up: Name = ""
    solved: Name = ""
    secret: bool = False

    def gain(self, holding: Holding) -> str:
        return self.gained if holding is Holding.ASSET else ""

    def loss(self, holding: Holding) -> str:
        return self.given_up if holding is Holding.ASSET else self.solved

    def set_loss(self, holding: Holding, text: str) -> None:
        if holding is Holding.ASSET:
            self.given_up = text
        else:
            self.solved = text


class Faction(Concealable, kind="faction"):
    most: ClassVar[int] = 50
    referable: ClassVar[bool] = True
    gone: ClassVar[str] = "That faction is no longer in the campaign."

    description: Text = ""
    assets: list[Name] = Field([], max_length=MOST_HELD)
    problems: list[Name] = Field([], max_length=MOST_HELD)
    deeds: list[Deed] = []

    @property
    def secret_deeds(self) -> list[Deed]:
        """Those that leave the players' card out of date."""
        return [deed for deed in self.deeds if deed.secret and (deed.gained or deed.given_up or deed.solved)]

    def shown(self, holding: Holding) -> list[str]:
        """What players read on its card."""
        return self.assets if holding is Holding.ASSET else self.problems

    def held(self, holding: Holding) -> list[str]:
        """What it truly has."""
        deeds = self.secret_deeds
        lost = {deed.loss(holding) for deed in deeds}
        kept = [text for text in self.shown(holding) if text not in lost]
        return kept + [deed.gain(holding) for deed in deeds if deed.gain(holding)]


class Relationship(Entity, kind="relationship"):
    most: ClassVar[int] = Faction.most**2

    one: Key
    other: Key
    rank: int = Field(ge=-3, le=3)


@dataclass(frozen=True)
class _Entry:
    name: str


def require_room(world: World, faction: Faction, holding: Holding, text: str, swap: bool = False) -> None:
    """A swap follows a removal, so it is allowed even on a card that the GM has overfilled."""
    held = faction.held(holding)
    if spelling(text) in map(spelling, held):
        raise RuleError(f"{faction.name} already has that {holding}.")
    remedy = Remedy.REMOVE_ASSET if holding is Holding.ASSET else Remedy.REMOVE_PROBLEM
    if len(held) >= MOST_HELD:
        raise RuleError(f"A card has no room for more than {MOST_HELD} {holding}s.", remedy)
    world.limit(
        swap or len(held) < MOST_OF_A_KIND, f"A faction has at most {MOST_OF_A_KIND} {holding}s.", remedy
    )


def cancel_secret_loss(faction: Faction, holding: Holding, text: str) -> bool:
    """Whether this had been lost in secret, so that players never saw it go."""
    for deed in faction.secret_deeds:
        if deed.loss(holding) and spelling(deed.loss(holding)) == spelling(text):
            deed.set_loss(holding, "")
            return True
    return False


def add_holding(world: World, faction: Faction, holding: Holding, text: str) -> None:
    require_room(world, faction, holding, text)
    if not cancel_secret_loss(faction, holding, text):
        faction.shown(holding).append(text)


def find_holding(faction: Faction, holding: Holding, typed: str, among: list[str]) -> str:
    return find(typed, map(_Entry, among), f"{holding} of {faction.name}").name


def remove_holding(faction: Faction, holding: Holding, text: str) -> str:
    """Take it off the players' card and the GM's alike."""
    found = find_holding(faction, holding, text, faction.held(holding) + faction.shown(holding))
    cancel_secret_loss(faction, holding, found)
    for deed in faction.secret_deeds:
        if deed.gain(holding) == found:
            deed.gained = ""
    if found in faction.shown(holding):
        faction.shown(holding).remove(found)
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
