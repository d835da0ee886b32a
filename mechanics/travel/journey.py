"""Where the party is. All three travel rules share it."""

from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.core.state.world import World
from mechanics.travel.atlas import Hex, hex_at
from mechanics.travel.grid import Coord, HexName, read_coord
from mechanics.travel.remedies import Remedy

TRAIL_LENGTH = 200


class Vessel(StrEnum):
    NONE = "none"
    BOAT = "boat"
    SHIP = "ship"


class Journey(Entity, kind="journey"):
    gone: ClassVar[str] = "No journey is under way."
    gone_remedy: ClassVar[Remedy] = Remedy.START_JOURNEY

    trail: list[HexName] = Field([], max_length=TRAIL_LENGTH)  # ends at the party's hex
    point: Key | None = None
    vessel: Vessel = Vessel.NONE


def travel_rules(world: World) -> TravelRules:
    return world.one(Settings).travel


def require_rules(world: World, rules: TravelRules, *instead: Remedy) -> None:
    """`instead` does the job under the rules in use."""
    if travel_rules(world) is not rules:
        raise RuleError(f"That is for the {rules} rules.", *instead, Remedy[f"SWITCH_TO_{rules.name}"])


def party_coord(world: World) -> Coord | None:
    trail = world.one(Journey).trail
    return read_coord(trail[-1]) if trail else None


def party_hex(world: World) -> Hex | None:
    """The hex that the party is in, while it travels by hexes."""
    coord = party_coord(world)
    return hex_at(world, coord) if coord and travel_rules(world) is not TravelRules.POINTCRAWL else None


def require_hex(world: World) -> tuple[Coord, Hex]:
    coord, hex = party_coord(world), party_hex(world)
    if coord is None or hex is None:
        raise Journey.missing()
    return coord, hex
