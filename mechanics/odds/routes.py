"""The best ways across a map, and routes between points. Hexes are in `hex_routes`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from math import log, prod
from typing import NamedTuple, TypeVar

from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import find
from mechanics.travel.encounters import encounter_chance
from mechanics.travel.grid import Coord
from mechanics.travel.pointcrawl import POINTS_IN_A_DAY, Trek, d20_target, moves_today, party_point
from mechanics.travel.points import Point, known_paths
from mechanics.travel.remedies import Remedy

N = TypeVar("N", Coord, str)

NO_START = "The party is not on the map. Say where to start with “from”."
NO_DISTANCE = "That is where the route starts. Pick somewhere else to go."


class Toll(NamedTuple):
    """What a step costs, in whole numbers so that equal ways tie exactly."""

    time: int
    risk: int


@dataclass(frozen=True)
class Route:
    stops: list[str]  # from the start
    days: float
    encounter: float  # the chance of at least one
    estimated: bool = False  # the days are an average
    actions: int | None = None  # Travel Actions, under hexploration
    stress: tuple[tuple[str, float], ...] = ()  # expected, by character
    nights: int | None = None  # how far the Day moves, on a point crawl


class Routes(NamedTuple):
    fastest: Route
    safest: Route


def risk(quiet: float) -> int:
    """A chance of no encounter, as a number that adds up along a way."""
    return round(-log(quiet) * 10**12)


def _search(start: N, end: N, steps: Callable[[N], Iterable[tuple[N, Toll]]], safe: bool) -> list[N] | None:
    came_from: dict[N, N] = {}
    frontier = [(0, 0, 0, start, start)]
    while frontier:
        first, second, length, here, before = heappop(frontier)
        if here in came_from:
            continue
        came_from[here] = before
        if here == end:
            way = [end]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            return way[::-1]
        for there, toll in steps(here):
            if there not in came_from:
                most, next_most = (toll.risk, toll.time) if safe else toll
                heappush(frontier, (first + most, second + next_most, length + 1, there, here))
    return None


def best_routes(
    start: N, end: N, steps: Callable[[N], Iterable[tuple[N, Toll]]], measure: Callable[[list[N]], Route]
) -> Routes | None:
    """The least time and the least risk, each breaking the other's ties."""
    if start == end:
        raise RuleError(NO_DISTANCE)
    fastest = _search(start, end, steps, safe=False)
    safest = fastest and _search(start, end, steps, safe=True)
    return Routes(measure(fastest), measure(safest)) if fastest and safest else None


@dataclass(frozen=True)
class PointTrip:
    start: str
    end: str
    danger: dict[str, int]
    paths: list[tuple[str, str]]
    d20: bool = False
    moves_made: int = 0  # today


def point_trip(world: World, start: str | None, end: str, to_gm: bool) -> PointTrip:
    points, here = world.known(Point, to_gm), party_point(world)
    origin = find(start, points, Point.noun) if start else here
    if origin is None:
        raise RuleError(NO_START)
    return PointTrip(
        origin.name,
        find(end, points, Point.noun).name,
        {point.name: point.danger for point in points},
        [(one.name, other.name) for one, other, _ in known_paths(world, to_gm)],
        world.one(Trek).d20,
        moves_today(world) if origin is here else 0,
    )


def point_routes(trip: PointTrip) -> Routes:
    quiet = {
        name: 1 - (d20_target(danger) / 20 if trip.d20 else float(encounter_chance(danger)))
        for name, danger in trip.danger.items()
    }
    ways: dict[str, list[tuple[str, Toll]]] = {name: [] for name in trip.danger}
    for ends in trip.paths:
        for here, there in (ends, ends[::-1]):
            peril = risk(quiet[there]) if trip.d20 else trip.danger[there] * risk(5 / 6)
            ways[here].append((there, Toll(1, peril)))

    def measure(way: list[str]) -> Route:
        nights = (trip.moves_made + len(way) - 2) // POINTS_IN_A_DAY
        days = nights + (trip.moves_made < POINTS_IN_A_DAY)  # today counts, unless it is spent
        return Route(way, days, 1 - prod(quiet[name] for name in way[1:]), nights=nights)

    if routes := best_routes(trip.start, trip.end, ways.__getitem__, measure):
        return routes
    raise RuleError(f"No known path leads from {trip.start} to {trip.end}.", Remedy.SEE_PATHS)
