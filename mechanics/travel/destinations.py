"""Where the party could make for, going only by what it knows."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.travel.atlas import KnownHex, all_hexes, as_known
from mechanics.travel.grid import Coord, Direction
from mechanics.travel.journey import require_hex
from mechanics.travel.moving import obstacle_now, surroundings
from mechanics.travel.places import chart_of
from mechanics.travel.pointcrawl import require_point
from mechanics.travel.points import Point, known_paths

HEADING_LENGTH = 3

T = TypeVar("T", bound=Hashable)


def _spread(start: T, beside: Callable[[T], Iterable[T]]) -> list[T]:
    """All that is joined to the start, nearest first."""
    found, seen = [start], {start}
    for here in found:
        fresh = [there for there in dict.fromkeys(beside(here)) if there not in seen]
        seen.update(fresh)
        found += fresh
    return found[1:]


def points_in_reach(world: World) -> list[Point]:
    ways: dict[Key, list[Key]] = {}
    for one, other, _ in known_paths(world):
        ways.setdefault(one.key, []).append(other.key)
        ways.setdefault(other.key, []).append(one.key)
    return [world.need(Point, key) for key in _spread(require_point(world).key, lambda at: ways.get(at, []))]


def hexes_in_reach(world: World) -> list[tuple[Coord, KnownHex]]:
    hexes = all_hexes(world)
    chart = chart_of(hexes, to_gm=False)

    def beside(here: Coord) -> list[Coord]:
        world.pause()
        return [there for there in here.neighbours if not obstacle_now(world, chart.get(there))]

    return [(coord, as_known(hexes[coord])) for coord in _spread(require_hex(world)[0], beside)]


def headings(world: World) -> dict[Direction, Coord]:
    """A few hexes straight on, each way that starts open. What lies beyond is found on arrival."""
    ends = {}
    for way, (coord, hex) in surroundings(world).items():
        if not obstacle_now(world, hex):
            for _ in range(HEADING_LENGTH - 1):
                coord = ahead if (ahead := coord.step(way)).on_the_grid else coord
            ends[way] = coord
    return ends
