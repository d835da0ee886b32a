"""A window of the hex map, drawn in layers: land, edges, rivers and roads, symbols, then names."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from bot.cogs.travel.pictures import symbols
from bot.cogs.travel.pictures.legend import legend
from bot.cogs.travel.pictures.symbols import GOLD, NIGHT, RED, Pen, corners, look_of
from bot.ui.canvas import FAINT, INK, PAPER, WHITE, Canvas, Point, between
from bot.ui.direction import in_a_list
from bot.ui.lettering import is_plain, text_width
from bot.ui.wrapping import fitted, listed_lines, wrapped
from mechanics.travel.atlas import Habitat, KnownHex
from mechanics.travel.grid import Coord
from mechanics.travel.window import Window

RADIUS = 80
_HEIGHT = RADIUS * math.sqrt(3)
_MARGIN, _NARROWEST = 14, 680
_ENTRY_WIDTH, _ENTRY_HEIGHT, _LINE_HEIGHT = 217, 56, 34
_NAME_SIZES, _NAME_WIDTH, _MOST_LISTED = (23, 21), 138, 12
_MOST_LINES = 10  # of one hex's names
_MARK_SPOTS = (-50, -3), (50, -3), (39, -33), (-39, -33), (-38, 34)


def draw_map(window: Window) -> bytes:
    sheet = _Sheet(window)
    sheet.land()
    sheet.edges()
    sheet.ways()
    sheet.trail()
    sheet.contents()
    sheet.names()
    sheet.foot()
    return sheet.canvas.png(palette=True)


def links(window: Window, coord: Coord, has: Callable[[KnownHex], bool]) -> list[int]:
    """The sides by which a river or road leaves a hex."""
    near = [other in window.hexes and has(window.hexes[other]) for other in coord.neighbours]
    # Three hexes that all touch would make a loop, so their north-south link is left out.
    return [n for n in range(6) if near[n] and (n % 3 or not (near[n - 1] or near[n + 1]))]


def _places(window: Window, coord: Coord) -> list[tuple[str, bool]]:
    """Names, each with whether it is hidden."""
    hidden = window.secrets[coord].places if window.secrets else []
    return [(name, False) for name in window.hexes[coord].places] + [(name, True) for name in hidden]


def _label(name: str) -> tuple[list[str], int]:
    """Its lines, at the largest text size that keeps it whole."""
    _, size = fitted(name, _NAME_SIZES, _NAME_WIDTH, 2, bold=True)
    return wrapped(name, size, _NAME_WIDTH, 2, bold=True), size


def _cut(rows: list[str]) -> bool:
    return any("…" in row for row in rows)


def listed_places(window: Window, width: float) -> list[str]:
    """Lines that spell out the names which their hex has no room for."""
    entries = []
    for coord in window.in_view:
        places = _places(window, coord)
        if len(places) > 1 or any(_cut(_label(name)[0]) for name, _ in places):
            first, *rest = [name + " (hidden)" * hidden for name, hidden in places]
            entries.append([f"{coord}: {in_a_list(first)}", *rest])
    if len(entries) > _MOST_LISTED:
        entries[_MOST_LISTED:] = [["A smaller size has room for the other names."]]
    return [row for entry in entries for row in _clipped(listed_lines(entry, 26, width))]


def _clipped(rows: list[str]) -> list[str]:
    return rows if len(rows) <= _MOST_LINES else [*rows[: _MOST_LINES - 1], "…"]


def _curve(*controls: Point) -> list[Point]:
    """A Bézier curve."""
    curve = []
    for n in range(15):
        points = list(controls)
        while len(points) > 1:
            points = [between(start, end, n / 14) for start, end in pairwise(points)]
        curve += points
    return curve


class _Sheet:
    def __init__(self, window: Window) -> None:
        self.window, self.hexes = window, window.in_view
        across = RADIUS * (1.5 * len(window.columns) + 0.5)
        self.width = max(_NARROWEST, across + 2 * _MARGIN)
        self.left = (self.width - across) / 2 + RADIUS
        self.bottom = _HEIGHT * (len(window.rows) + 0.5) + 2 * _MARGIN
        self.legend, self.per_row = legend(window), int((self.width - _MARGIN) // _ENTRY_WIDTH)
        self.listed = listed_places(window, self.width - 4 * _MARGIN)
        self.list_top = self.bottom + _MARGIN + math.ceil(len(self.legend) / self.per_row) * _ENTRY_HEIGHT
        self.canvas = Canvas(self.width, self.list_top + len(self.listed) * _LINE_HEIGHT + _MARGIN)

    def at(self, coord: Coord, right: float = 0, down: float = 0) -> Point:
        row = coord.row - self.window.rows[0] + (0.5 if coord.column % 2 else 1)
        x = self.left + 1.5 * RADIUS * (coord.column - self.window.columns[0])
        return x + right, _MARGIN + _HEIGHT * row + down

    def side(self, coord: Coord, n: int, radius: float = RADIUS) -> tuple[Point, Point]:
        points = corners(self.at(coord), radius)
        return points[n], points[(n + 1) % 6]

    def land(self) -> None:
        for coord in (Coord(column, row) for column in self.window.columns for row in self.window.rows):
            if coord not in self.hexes:
                self.canvas.polygon(corners(self.at(coord), RADIUS), None, "#ded3bc", 2)
        for coord, hex in self.hexes.items():
            self.canvas.polygon(corners(self.at(coord), RADIUS), look_of(hex).color)
            symbols.blight(Pen(self.canvas, self.at(coord)), hex.blight, RADIUS)

    def edges(self) -> None:
        secrets, borders = self.window.secrets, []
        for coord, hex in self.hexes.items():
            for n, near in enumerate(coord.neighbours):
                other, side = self.window.hexes.get(near), self.side(coord, n)
                if other and hex.ocean and not other.ocean:
                    for radius, color in (RADIUS - 17, "#6ea6cf"), (RADIUS - 8, "#f7ebc3"):
                        self.canvas.polygon([*side, *reversed(self.side(coord, n, radius))], color)
                self.canvas.line(side, "#5f584d", 1.5)
                no_coast = other is not None and other.ocean == hex.ocean
                if secrets and no_coast and secrets[coord].region != secrets[near].region:
                    borders.append(side)
        for side in borders:
            self.canvas.line(side, INK, 6)
            for end in side:
                self.canvas.circle(end, 3, INK)
        if (party := self.window.party) and party in self.hexes:
            self.canvas.polygon(corners(self.at(party), RADIUS - 1), None, WHITE, 12)
            self.canvas.polygon(corners(self.at(party), RADIUS - 1), None, RED, 7)

    def ways(self) -> None:
        rivers, roads = [], []
        for coord, hex in self.hexes.items():
            if hex.river:
                sides = links(self.window, coord, lambda other: other.river)
                rivers += self._runs(coord, sides + self._mouth(coord, sides), 0.2, 20)
            if hex.road:
                roads += self._runs(coord, links(self.window, coord, lambda other: other.road), 0.5, 0)
        symbols.river(self.canvas, rivers)
        symbols.road(self.canvas, roads)

    def _mouth(self, coord: Coord, sides: list[int]) -> list[int]:
        """A river that ends beside open water runs into it."""
        near = enumerate(map(self.window.hexes.get, coord.neighbours))
        water = [n for n, h in near if h and not h.river and (h.ocean or h.habitat is Habitat.AQUATIC)]
        return water[:1] if len(sides) < 2 else []

    def _runs(self, coord: Coord, sides: list[int], share: float, sag: float) -> list[list[Point]]:
        """`share` is how far along a side it crosses, which keeps a river clear of a road beside it."""
        middle = self.at(coord, 0, sag)
        ends = [between(*self.side(coord, n), share if n < 3 else 1 - share) for n in sides]
        if not ends:
            return [
                _curve(self.at(coord, -52, 22 + sag / 2), self.at(coord, 0, 40 + sag), self.at(coord, 52, 22))
            ]
        # Each side is crossed squarely, so that the next hex carries on without a kink.
        turns = (math.pi / 3 * n for n in sides)
        pulls = [
            (x - 36 * math.sin(turn), y + 36 * math.cos(turn))
            for (x, y), turn in zip(ends, turns, strict=True)
        ]
        if len(ends) == 2:
            return [_curve(ends[0], *pulls, ends[1])]
        return [_curve(end, pull, middle) for end, pull in zip(ends, pulls, strict=True)]

    def trail(self) -> None:
        steps = {step for pair in pairwise(self.window.trail) for step in (pair, pair[::-1])}
        for start, end in sorted(steps):
            if start in self.hexes and start.distance(end) == 1:
                # Off center, to pass beside the coordinates and the terrain rating.
                for share in 1 / 14, 3 / 14, 5 / 14, 7 / 14:
                    at = between(self.at(start, -36), self.at(end, -36), share)
                    symbols.footstep(Pen(self.canvas, at))

    def contents(self) -> None:
        numbered = self._numbered()
        for coord, hex in self.hexes.items():
            look, secret = look_of(hex), self.window.secrets.get(coord)
            named = bool(_places(self.window, coord))
            look.symbol(Pen(self.canvas, self.at(coord, 0, -19 if named else 2), 0.7 if named else 1.1))
            unseen, top = secret is not None and not secret.seen, self.at(coord, 0, -53)
            if unseen:
                self.canvas.box(top, (60, 25), NIGHT, WHITE, 1.5)
            elif hex.blight or hex.river or hex.road:
                self.canvas.box(top, (52, 19), look.color, None)
            self.canvas.text(top, str(coord), 22, WHITE if unseen else look.ink)
            symbols.terrain(Pen(self.canvas, self.at(coord, 0, 57)), hex.terrain)
            marks: list[tuple[bool, Callable[[Pen], None]]] = [
                (coord == self.window.party, symbols.party),
                (hex.sanctuary, symbols.sanctuary),
                (coord in numbered, partial(symbols.region, number=numbered.get(coord, 0))),
                (bool(secret and secret.encounters), symbols.encounter),
                (bool(secret and secret.note), symbols.note),
            ]
            for spot, mark in zip(_MARK_SPOTS, (mark for shown, mark in marks if shown), strict=False):
                mark(Pen(self.canvas, self.at(coord, spot[0], spot[1] - 11 * named)))

    def _numbered(self) -> dict[Coord, int]:
        """Each region's number goes on its most central hex in view."""
        regions: dict[int, list[Coord]] = {}
        for coord, secret in self.window.secrets.items():
            if coord in self.hexes and secret.region is not None:
                regions.setdefault(secret.region, []).append(coord)
        return {
            min((sum(map(coord.distance, coords)), coord) for coord in coords)[1]: number
            for number, coords in regions.items()
        }

    def names(self) -> None:
        for coord in self.hexes:
            for name, hidden in _places(self.window, coord)[:1]:
                rows, text_size = _label(name)
                width = max(text_width(row, text_size, bold=True) for row in rows) + 12
                step = 23 if is_plain(name) else 27
                size = max(width, 20), step * len(rows) + 4
                down = min(24, 49 - size[1] / 2)  # clear of the terrain rating
                self.canvas.box(
                    self.at(coord, 0, down), size, NIGHT if hidden else PAPER, GOLD if hidden else INK, 1
                )
                for n, row in enumerate(rows):
                    at = self.at(coord, 0, down + step * (n - (len(rows) - 1) / 2))
                    self.canvas.text(at, row, text_size, GOLD if hidden else INK, bold=True)

    def foot(self) -> None:
        self.canvas.line([(_MARGIN, self.bottom), (self.width - _MARGIN, self.bottom)], FAINT)
        for n, (name, draw) in enumerate(self.legend):
            row, column = divmod(n, self.per_row)
            x, y = _MARGIN + 30 + column * _ENTRY_WIDTH, self.bottom + 8 + (row + 0.5) * _ENTRY_HEIGHT
            draw(Pen(self.canvas, (x, y)))
            self.canvas.text((x + 35, y), name, 25, anchor="lm")
        for n, line in enumerate(self.listed):
            self.canvas.text((2 * _MARGIN, self.list_top + (n + 0.5) * _LINE_HEIGHT), line, 26, anchor="lm")
