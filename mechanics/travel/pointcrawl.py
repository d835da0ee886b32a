"""The point crawl: three points a day, danger dice, and Camping Supplies."""

from dataclasses import dataclass

from pydantic import Field

from mechanics.core.characters.downtime import open_rest
from mechanics.core.errors import RuleError
from mechanics.core.rolls.countdowns import offer_long_term_tick
from mechanics.core.rolls.duality import Outcome
from mechanics.core.state.calendar import Calendar, pass_days
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.world import Alert, Fact, World
from mechanics.core.text import fold, listed, named
from mechanics.travel.encounters import EncounterFound, encounter_chance, encounter_type, roll_for_encounter
from mechanics.travel.journey import Journey
from mechanics.travel.moving import Arrived, require_no_rest
from mechanics.travel.points import Path, Point, known_paths
from mechanics.travel.remedies import Remedy

POINTS_IN_A_DAY = 3
SEARCH_DIFFICULTY = 12


class Trek(Entity, kind="trek"):
    day: int = 0  # the day that `moves` counts for
    moves: int = Field(0, ge=0, le=POINTS_IN_A_DAY)
    supplies: bool = False
    campsite: Key | None = None  # a point with a comfortable spot, until the party leaves or rests
    d20: bool = False  # roll one d20 in place of the danger dice


@dataclass(frozen=True)
class Searched(Fact):
    found: bool
    spare: bool  # a set was already carried, so this one is left behind
    campsite: bool


@dataclass(frozen=True)
class Ambushed(Fact):
    """An encounter happens without a roll."""


@dataclass(frozen=True)
class PointNote(Alert):
    point: Point
    secret_ways: list[Point]


def d20_target(danger: int) -> int:
    return round(20 * encounter_chance(danger))


def party_point(world: World) -> Point | None:
    return world.get(Point, world.one(Journey).point)


def require_point(world: World) -> Point:
    if point := party_point(world):
        return point
    raise Journey.missing()


def moves_today(world: World) -> int:
    trek = world.one(Trek)
    return trek.moves if trek.day == world.one(Calendar).day else 0


def ways_from(world: World, point: Point) -> list[Point]:
    ends = [(one, other) for one, other, _ in known_paths(world) if point is one or point is other]
    return [other if point is one else one for one, other in ends]


def secret_ways(world: World, point: Point) -> list[Point]:
    ends = [(one, other) for one, other, path in known_paths(world, to_gm=True) if path.secret]
    return [other if point is one else one for one, other in ends if point is one or point is other]


def discover(world: World) -> None:
    """Make known every point that an open path leads to from one that the party has visited."""
    for one, other, path in known_paths(world, to_gm=True):
        if not path.secret and (one.visited or other.visited):
            one.secret = other.secret = False


def path_between(world: World, one: Point, other: Point) -> Path | None:
    return next((path for path in world.all(Path) if {path.one, path.other} == {one.key, other.key}), None)


def connect(world: World, one: Point, other: Point, secret: bool) -> None:
    if one is other:
        raise RuleError("A path joins two different points.")
    (path_between(world, one, other) or world.add(Path(one=one.key, other=other.key))).secret = secret
    discover(world)


def exposed_by(one: Point, other: Point) -> list[tuple[Point, Point]]:
    """Each hidden end of an open path, with the end from which the party would see it."""
    return [(far, near) for far, near in ((one, other), (other, one)) if far.secret]


def ask_before_exposing(world: World, one: Point, other: Point) -> None:
    for far, near in exposed_by(one, other):
        if near.visited:
            world.confirm(
                f"The party has been to {near.name}, so an open path shows them {far.name} at once. "
                "To keep it hidden, make the path “secret”.",
                go="Show it to the players",
            )


def arrive(world: World, point: Point) -> None:
    world.one(Journey).point, world.one(Trek).campsite = point.key, None
    point.visited, point.secret = True, False
    discover(world)
    world.report(Arrived())
    if (hidden := secret_ways(world, point)) or point.note:
        world.report(PointNote(point, hidden))


def way_to(world: World, to: str) -> Point:
    here = require_point(world)
    require_no_rest(world)
    ways = ways_from(world, here)
    point = named(to, ways)
    if point is None:
        reason = (
            "The party is already there" if fold(to) == fold(here.name) else f"No known path leads to “{to}”"
        )
        onward = f"From {here.name} it can go to {listed((way.name for way in ways), 'or')}."
        raise RuleError(f"{reason}. {onward if ways else f'No way on from {here.name} has been found.'}")
    return point


def walk(world: World, point: Point) -> None:
    trek = world.one(Trek)
    if moves_today(world) == POINTS_IN_A_DAY:
        pass_days(world, 1)
    trek.moves, trek.day = moves_today(world) + 1, world.one(Calendar).day
    _risk_encounter(world, point)
    arrive(world, point)


def _risk_encounter(world: World, point: Point) -> None:
    dice = (1, 20, d20_target(point.danger)) if world.one(Trek).d20 else (point.danger, 6, 1)
    if roll_for_encounter(world, *dice):
        world.report(EncounterFound(point.name, encounter_type(world.dice)))


def after_search(world: World, outcome: Outcome) -> None:
    here, trek = require_point(world), world.one(Trek)
    found = outcome not in (Outcome.FAILURE_HOPE, Outcome.FAILURE_FEAR)
    world.report(Searched(found, found and trek.supplies, outcome is Outcome.CRITICAL))
    trek.supplies |= found
    # After a full day's walk, the search takes the next day.
    pass_days(world, 2 if moves_today(world) == POINTS_IN_A_DAY else 1)
    if outcome is Outcome.CRITICAL:
        trek.campsite = here.key
    elif outcome is Outcome.SUCCESS_FEAR:
        _risk_encounter(world, here)
    elif outcome is Outcome.FAILURE_FEAR:
        world.report(Ambushed())
        world.report(EncounterFound(here.name, encounter_type(world.dice)))
    if found:
        offer_long_term_tick(world)


def find_supplies(world: World) -> None:
    trek = world.one(Trek)
    if trek.supplies:
        raise RuleError("The party already has a set of Camping Supplies, and can carry only one.")
    trek.supplies = True
    offer_long_term_tick(world)


def drop_supplies(world: World) -> None:
    trek, rest = world.one(Trek), open_rest(world)
    if not trek.supplies or (rest and rest.long):
        raise RuleError("The party has no Camping Supplies to spare.")
    trek.supplies = False


def require_path(world: World, one: Point, other: Point) -> Path:
    if path := path_between(world, one, other):
        return path
    raise RuleError(f"No path joins {one.name} and {other.name}.", Remedy.CONNECT_POINTS)


def reveal_path(world: World, one: Point, other: Point) -> None:
    """Make a path known, with both its ends."""
    path = require_path(world, one, other)
    if not (path.secret or one.secret or other.secret):
        raise RuleError("The party already knows that path.")
    path.secret = one.secret = other.secret = False


def set_known(world: World, point: Point, known: bool) -> None:
    if not known and point is party_point(world):
        raise RuleError(f"The party is at {point.name}, so it can't be hidden.")
    point.secret = not known
    point.visited &= known
    discover(world)
    if not known and not point.secret:
        raise RuleError(
            f"An open path leads to {point.name} from a point that the party has visited.",
            Remedy.HIDE_PATH_FIRST,
        )


def remove_point(world: World, point: Point) -> None:
    if point is party_point(world):
        raise RuleError(f"The party is at {point.name}.", Remedy.MOVE_OR_STOP)
    world.remove(point)
