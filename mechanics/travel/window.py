"""A snapshot of part of the hex map, which can be drawn without the world."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from mechanics.core.state.world import World
from mechanics.travel.atlas import KnownHex, all_hexes, as_known, hex_at, known_hex, load_hexes
from mechanics.travel.grid import LARGEST, Coord, read_coord
from mechanics.travel.journey import Journey, party_coord

SMALLEST_WINDOW, USUAL_WINDOW, LARGEST_WINDOW = 3, 7, 15

_Sight = Callable[[World, Coord], KnownHex | None]


@dataclass(frozen=True)
class Secrets:
    """What the GM's key adds to a hex."""

    region: int | None
    places: list[str]
    note: bool
    encounters: int
    seen: bool


@dataclass(frozen=True)
class Window:
    columns: range
    rows: range
    hexes: dict[Coord, KnownHex]  # with those around it, so that roads and coasts run on past the edge
    trail: list[Coord]
    secrets: dict[Coord, Secrets] = field(default_factory=dict)  # empty on the players' map

    def __contains__(self, coord: Coord) -> bool:
        return coord.column in self.columns and coord.row in self.rows

    @property
    def in_view(self) -> dict[Coord, KnownHex]:
        return {coord: hex for coord, hex in self.hexes.items() if coord in self}

    @property
    def party(self) -> Coord | None:
        return self.trail[-1] if self.trail else None

    def pans(self, size: int) -> dict[str, Coord]:
        """For each side with more to see, the middle of the next window, which overlaps this one."""
        columns, rows, step = self.columns, self.rows, size - 1
        column, row = columns[len(columns) // 2], rows[len(rows) // 2]
        sides = {
            "west": (Coord(column - step, row), lambda c: c.column < columns[0]),
            "north": (Coord(column, row - step), lambda c: c.row < rows[0]),
            "south": (Coord(column, row + step), lambda c: c.row > rows[-1]),
            "east": (Coord(column + step, row), lambda c: c.column > columns[-1]),
        }
        return {
            side: min(beyond, key=aim.distance)
            for side, (aim, is_beyond) in sides.items()
            if (beyond := list(filter(is_beyond, self.hexes)))
        }


def players_window(world: World, around: Coord | None = None, size: int = USUAL_WINDOW) -> Window | None:
    """Even its bounds come from known hexes alone, or they would give away where the map ends."""
    return _window(world, known_hex, around, size)


def key_window(world: World, around: Coord | None = None, size: int = USUAL_WINDOW) -> Window | None:
    window = _window(world, _any_hex, around, size)
    if window is None:
        return None
    secrets = {
        coord: Secrets(
            hex.region,
            [place.name for place in hex.places if place.hidden],
            bool(hex.note),
            len(hex.encounters),
            known_hex(world, coord) is not None,
        )
        for coord in window.hexes
        if (hex := hex_at(world, coord))
    }
    return replace(window, secrets=secrets)


def _any_hex(world: World, coord: Coord) -> KnownHex | None:
    hex = hex_at(world, coord)
    return as_known(hex) if hex else None


def _window(world: World, sight: _Sight, around: Coord | None, size: int) -> Window | None:
    middle = around or party_coord(world) or _first(world, sight, size)
    if middle is None:
        return None
    nearby = _look(world, sight, middle, size)
    if not nearby:
        return None
    columns = _span(middle.column, size, [coord.column for coord in nearby])
    rows = _span(middle.row, size, [coord.row for coord in nearby])
    shown = [coord for coord in nearby if coord.column in columns and coord.row in rows]
    if not shown:
        return None
    across, down = zip(*shown, strict=True)
    trail = [read_coord(name) for name in world.one(Journey).trail]
    return Window(range(min(across), max(across) + 1), range(min(down), max(down) + 1), nearby, trail)


def _look(world: World, sight: _Sight, middle: Coord, reach: int) -> dict[Coord, KnownHex]:
    columns, rows = (range(max(1, n - reach), min(LARGEST, n + reach) + 1) for n in middle)
    area = [Coord(column, row) for column in columns for row in rows]
    load_hexes(world, [near for coord in area for near in coord.neighbours])
    return {coord: hex for coord in area if (hex := sight(world, coord))}


def _first(world: World, sight: _Sight, size: int) -> Coord | None:
    """Where to look before a journey. Only a map with an empty corner is read whole."""
    corner = _look(world, sight, Coord(1, 1), size)
    return min(corner or (coord for coord in all_hexes(world) if sight(world, coord)), default=None)


def _span(middle: int, size: int, filled: Collection[int]) -> range:
    """Slid away from empty space, so that a window at the map's edge is still full."""
    first = max(min(filled), min(middle - size // 2, max(filled) - size + 1))
    return range(first, first + size)
