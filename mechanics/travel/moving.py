"""Stepping from hex to hex, under either of the rules that use hexes."""

from dataclasses import dataclass
from enum import StrEnum

from mechanics.core.characters.downtime import open_rest
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import Alert, Fact, World
from mechanics.core.text import fold, listed
from mechanics.travel.atlas import (
    IMPASSABLE_BLIGHT,
    Encounter,
    Ground,
    Hex,
    KnownHex,
    Land,
    Region,
    as_known,
    hex_at,
    load_hexes,
    region_of,
)
from mechanics.travel.encounters import EncounterFound
from mechanics.travel.grid import Coord, Direction, as_coord, as_direction
from mechanics.travel.journey import TRAIL_LENGTH, Journey, Vessel, party_coord, require_hex, travel_rules
from mechanics.travel.remedies import Remedy


@dataclass(frozen=True)
class Met(Fact):
    """An encounter that the GM placed on a hex, now in plain sight."""

    coord: Coord
    text: str


@dataclass(frozen=True)
class KeyEntry(Alert):
    """What the GM's key holds for the hex just entered."""

    coord: Coord
    hex: Hex


@dataclass(frozen=True)
class Arrived(Fact):
    """Reported wherever the party goes, so that the way to the GM's notes says nothing of there being any."""


@dataclass(frozen=True)
class Embarked(Fact):
    vessel: Vessel


@dataclass(frozen=True)
class Retraced(Fact):
    """The journey changed without a step, as by an undo, so that no travel card's ways work any more."""


class Obstacle(StrEnum):
    OFF_THE_MAP = "is off the map"
    BLIGHT = "is blighted beyond crossing"
    OCEAN = "is ocean, which needs a ship"
    DEEP_WATER = "is deep water, which needs a boat"

    @property
    def remedies(self) -> list[Remedy]:
        return [Remedy.FIND_PASSAGE] if self in (Obstacle.OCEAN, Obstacle.DEEP_WATER) else []


def obstacle(land: Land | None, vessel: Vessel) -> Obstacle | None:
    """Why a hex can't be entered, if it can't."""
    if land is None:
        return Obstacle.OFF_THE_MAP
    if land.blight >= IMPASSABLE_BLIGHT:
        return Obstacle.BLIGHT
    if land.ocean and not land.road and vessel is not Vessel.SHIP:
        return Obstacle.OCEAN
    if land.underfoot is Ground.WATER and vessel is Vessel.NONE:
        return Obstacle.DEEP_WATER
    return None


def obstacle_now(world: World, land: Land | None) -> Obstacle | None:
    return obstacle(land, world.one(Journey).vessel)


def surroundings(world: World) -> dict[Direction, tuple[Coord, KnownHex]]:
    here, _ = require_hex(world)
    load_hexes(world, here.neighbours)
    beside = {direction: (coord := here.step(direction), hex_at(world, coord)) for direction in Direction}
    return {direction: (coord, as_known(hex)) for direction, (coord, hex) in beside.items() if hex}


def open_moves(world: World) -> str:
    ways = [
        f"{way} ({coord})"
        for way, (coord, hex) in surroundings(world).items()
        if not obstacle_now(world, hex)
    ]
    return (
        f"The party can go {listed(ways, 'or')}." if ways else "No way is open until the GM adds to the map."
    )


def destination(world: World, to: str) -> tuple[Coord, Hex]:
    """The neighbouring hex meant by a direction, a hex's number or a place's name."""
    here, _ = require_hex(world)
    require_no_rest(world)
    named = (c for c, hex in surroundings(world).values() if fold(to) in map(fold, hex.places))
    coord = here.step(direction) if (direction := as_direction(to)) else as_coord(to) or next(named, None)
    if coord is None:
        raise RuleError(f"“{to}” is not a direction, a hex or a neighbouring place. {open_moves(world)}")
    if here.distance(coord) != 1:
        raise RuleError(f"{coord} is not next to {here}. {open_moves(world)}")
    hex = hex_at(world, coord)
    if hex is None:
        raise RuleError(f"That way is off the map. {open_moves(world)}")
    if reason := obstacle_now(world, hex):
        world.limit(False, f"{coord} {reason}. {open_moves(world)}", *reason.remedies)
    return coord, hex


def require_no_rest(world: World) -> None:
    if open_rest(world):
        raise RuleError("The party is resting.", Remedy.END_REST)


def enter(world: World, coord: Coord, hex: Hex) -> None:
    journey = world.one(Journey)
    journey.trail = [*journey.trail, str(coord)][-TRAIL_LENGTH:]
    hex.entered = True
    world.report(Arrived())
    if travel_rules(world) is TravelRules.HEXPLORATION:
        meet(world, coord, hex, hidden=False)
    if hex.note or hex.encounters or hex.hides_something:
        world.report(KeyEntry(coord, hex))


def meet(world: World, coord: Coord, hex: Hex, hidden: bool) -> bool:
    """Bring a hex's obvious or hidden encounters into the open, and say whether there were any."""
    met = [encounter for encounter in hex.encounters if encounter.hidden == hidden]
    for encounter in met:
        hex.encounters.remove(encounter)
        world.report(Met(coord, encounter.text))
    return bool(met)


def notice(world: World, coord: Coord, hex: Hex, encounter: Encounter) -> bool:
    """Make a hidden encounter obvious, and say whether the party meets it at once."""
    encounter.hidden = False
    here = travel_rules(world) is TravelRules.HEXPLORATION and party_coord(world) == coord
    return here and meet(world, coord, hex, hidden=False)


def activate_encounter(world: World, coord: Coord, hex: Hex) -> bool:
    """Tell the GM what is met here: one placed on the hex, or else its region's, once. False if neither."""
    region = region_of(world, hex)
    if placed := next((encounter for encounter in hex.encounters if not encounter.hidden), None):
        hex.encounters.remove(placed)
        world.report(EncounterFound(str(coord), placed.text))
    elif region and region.has_encounter:
        use_region_encounter(world, region, str(coord))
    else:
        return False
    return True


def use_region_encounter(world: World, region: Region, where: str) -> None:
    region.encounter_used = True
    world.report(EncounterFound(where, region.encounter))


def embark(world: World, vessel: Vessel) -> None:
    world.one(Journey).vessel = vessel
    world.report(Embarked(vessel))


def tell_of_retracing(world: World) -> None:
    if world.edits(Journey) and not any(isinstance(fact, Arrived | Embarked) for fact in world.facts):
        world.report(Retraced())
