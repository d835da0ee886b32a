"""What hexploration keeps track of: supplies, Exhaustion, Travel Actions, and the table of values."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.money import COINS, Unit, pay
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.world import Fact, World
from mechanics.travel.atlas import Ground, Land
from mechanics.travel.grid import HexName

SupplyDie = Literal[4, 6, 8, 10, 12]
LADDER: tuple[SupplyDie, ...] = (4, 6, 8, 10, 12)
MOST_EXHAUSTION = 2 * len(LADDER)
LONGEST_ROUTE = 200


class Going(Model):
    cost: int = Field(ge=1, le=20)
    difficulty: int = Field(ge=1, le=40)


_GOING = {
    Ground.ROAD: (1, 10),
    Ground.PLAINS: (1, 11),
    Ground.DESERT: (1, 12),
    Ground.HILLS: (2, 14),
    Ground.FOREST: (2, 15),
    Ground.SWAMP: (3, 18),
    Ground.MOUNTAIN: (3, 20),
    Ground.WATER: (1, 12),  # by boat; the rules give no figure
}
_PRICES = (2 * COINS[Unit.HANDFULS], COINS[Unit.BAGS], *(n * COINS[Unit.CHESTS] for n in (1, 10, 25)))


class TravelTable(Entity, kind="travel_table"):
    """The GM's changes to the usual values."""

    going: dict[Ground, Going] = {}
    prices: dict[int, Annotated[int, Field(ge=0, le=10**9)]] = {}
    most_supplies: int = Field(3, ge=1, le=20)

    def on(self, ground: Ground) -> Going:
        return self.going.get(ground) or Going(cost=_GOING[ground][0], difficulty=_GOING[ground][1])

    def price(self, sides: int) -> int:
        return self.prices.get(sides, dict(zip(map(int, LADDER), _PRICES, strict=True))[sides])


class Camp(StrEnum):
    """What a camp roll allows."""

    LONG = "a long rest"
    SHORT = "a short rest"
    UNCOMFORTABLE = "a short rest with one move each"
    ON_ALERT = "one Hope, HP, Stress or Armor Slot each"
    SLEEPLESS = "no rest"


class Misfortune(StrEnum):
    EXHAUSTED = "exhausted"
    HUNGRY = "hungry"
    ENCOUNTER = "encounter"


class Expedition(Entity, kind="expedition"):
    supplies: list[SupplyDie] = Field([], max_length=20)  # the first is in use
    exhaustion: int = Field(0, ge=0, le=MOST_EXHAUSTION)
    actions: int = Field(0, ge=0, le=999)
    route: list[HexName] = Field([], max_length=LONGEST_ROUTE + 1)  # still to be entered
    route_length: int = Field(0, ge=0)
    route_steps: int = Field(0, ge=0)  # hexes that a roll had still to give when the route paused
    camp: Camp | None = None  # until the party rests or moves on
    camped_on: int = 0  # the Day of the last camp roll
    recovered: list[Key] = []  # who has had their one point from a night on alert
    misfortunes: list[Misfortune] = []  # what the last roll lets the GM spend Fear on


@dataclass(frozen=True)
class Provisions(Fact):
    """Supplies or Exhaustion changed."""

    supplies: list[SupplyDie] | None = None
    exhaustion: int | None = None


def going(world: World, land: Land) -> Going:
    return world.one(TravelTable).on(land.underfoot)


def exhaustion_dice(level: int) -> list[int]:
    full, rest = divmod(level, len(LADDER))
    return [*LADDER[-1:] * full, *LADDER[:rest][-1:]]


def exhaust(world: World, by: int) -> None:
    expedition = world.one(Expedition)
    expedition.exhaustion = max(0, min(expedition.exhaustion + by, MOST_EXHAUSTION))
    world.report(Provisions(exhaustion=expedition.exhaustion))


def set_supplies(world: World, supplies: list[SupplyDie]) -> None:
    world.one(Expedition).supplies = supplies
    world.report(Provisions(supplies=supplies))


def step_down_supplies(world: World) -> None:
    supplies = world.one(Expedition).supplies
    if not supplies:
        raise RuleError("The party has no supplies to lose.")
    smaller = [die for die in LADDER if die < supplies[0]]
    set_supplies(world, smaller[-1:] + supplies[1:])


def add_supplies(world: World, sides: SupplyDie, buyer: Character | None) -> None:
    supplies, table = world.one(Expedition).supplies, world.one(TravelTable)
    world.limit(
        len(supplies) < table.most_supplies, f"The party can carry {table.most_supplies} supply dice."
    )
    if buyer:
        pay(world, buyer, table.price(sides))
    set_supplies(world, [*supplies, sides])
