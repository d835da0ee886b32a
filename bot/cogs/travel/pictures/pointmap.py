"""A point crawl's map. It draws all that it is given, so the caller leaves out what is hidden."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.ui.canvas import FAINT, INK, PAPER, WHITE, Canvas, Point, line_height
from bot.ui.graph import NODE_SIZE, layout
from bot.ui.wrapping import fitted

_CELL = (200, 196)
_BOX = (_CELL[0] * NODE_SIZE[0], _CELL[1] * NODE_SIZE[1])
_NAME_SIZES, _MOST_LINES = (25, 22, 19), 10
_LEAST_WIDTH, _LEGEND_ROW = 660, 44
_PARTY, _HAVEN, _ROAD = "#1f5fa8", "#2f7d4f", "#6b5a44"
_DANGERS = ("#dcebd0", "#f7e9a8", "#f8cf8a", "#f2a97e", "#e88a80")


class Spot(NamedTuple):
    name: str
    danger: int
    haven: bool
    visited: bool
    party: bool
    secret: bool
    beyond: int  # paths to points that are left off the picture


class Link(NamedTuple):
    one: int
    other: int
    secret: bool


class _Label(NamedTuple):
    rows: list[str]
    size: int

    @property
    def box(self) -> Point:
        return _BOX[0], max(_BOX[1], len(self.rows) * line_height(self.rows, self.size) + 26)


def _label(name: str, bold: bool) -> _Label:
    return _Label(*fitted(name, _NAME_SIZES, _BOX[0] - 14, 3, bold))


def fits(name: str) -> bool:
    """Whether a point's box can grow to hold all of it."""
    return len(_label(name, True).rows) <= _MOST_LINES


def draw_points(spots: Sequence[Spot], links: Sequence[Link]) -> bytes:
    cells = layout(len(spots), [(link.one, link.other) for link in links])
    labels = [_label(spot.name, spot.visited) for spot in spots]
    columns, rows = (max(cell[n] for cell in cells) + 1 for n in (0, 1))
    heights: list[float] = [_CELL[1]] * rows
    for (_, y), label in zip(
        cells, labels, strict=True
    ):  # a row grows with its tallest box, so paths stay clear
        heights[y] = max(heights[y], label.box[1] / NODE_SIZE[1])
    *tops, foot = accumulate(heights, initial=0.0)
    width = max(_LEAST_WIDTH, columns * _CELL[0])
    left = (width - columns * _CELL[0]) / 2
    centres = [(left + (x + 0.5) * _CELL[0], tops[y] + heights[y] / 2) for x, y in cells]
    secrets = any(spot.secret for spot in spots) or any(link.secret for link in links)
    canvas = Canvas(width, foot + 2 * _LEGEND_ROW + 24)
    for link in links:
        canvas.line([centres[link.one], centres[link.other]], _ROAD, 5, dash=9 * link.secret)
    for spot, label, centre in zip(spots, labels, centres, strict=True):
        _spot(canvas, spot, label, centre)
    _legend(canvas, width, foot, secrets, any(spot.beyond for spot in spots))
    return canvas.png()


def _spot(canvas: Canvas, spot: Spot, label: _Label, centre: Point) -> None:
    (x, y), (w, h) = centre, (label.box[0] / 2, label.box[1] / 2)
    if spot.secret:
        canvas.box(centre, label.box, PAPER, None)
        corners = [(x - w, y - h), (x + w, y - h), (x + w, y + h), (x - w, y + h)]
        canvas.line([*corners, corners[0]], INK, 3, dash=8)
    else:
        outline = (_PARTY, 6) if spot.party else (INK, 3) if spot.visited else (FAINT, 2)
        canvas.box(centre, label.box, WHITE if spot.visited else PAPER, *outline)
    canvas.paragraph(centre, label.rows, label.size, bold=spot.visited)
    _danger(canvas, (x + w - 28, y - h - 9), spot.danger)
    if spot.haven:
        _haven(canvas, (x - w + 18, y - h - 8))
    if spot.party:
        _party(canvas, (x - w + 22, y + h + 10))
    if spot.beyond:
        canvas.text((x + w - 8, y + h + 14), f"+{spot.beyond}", 24, bold=True, halo=True)


def _danger(canvas: Canvas, at: Point, dice: int) -> None:
    canvas.box(at, (62, 32), _DANGERS[min(dice, len(_DANGERS)) - 1])
    canvas.text(at, f"{dice}d6", 22, bold=True)


def _haven(canvas: Canvas, at: Point) -> None:
    house = ((0, -19), (19, 0), (13, 0), (13, 15), (-13, 15), (-13, 0), (-19, 0))
    canvas.polygon([(at[0] + x, at[1] + y) for x, y in house], _HAVEN, WHITE, 2)


def _party(canvas: Canvas, at: Point) -> None:
    canvas.circle(at, 20, _PARTY, WHITE)
    flag = ((-6, 12), (-6, -12), (12, -5), (-3, 2), (-3, 12))
    canvas.polygon([(at[0] + x, at[1] + y) for x, y in flag], WHITE)


def _legend(canvas: Canvas, width: float, top: float, secrets: bool, beyond: bool) -> None:
    canvas.line([(20, top), (width - 20, top)], FAINT, 1)
    xs, ys = [50 + n * (width - 50) / 3 for n in range(3)], [top + 34 + n * _LEGEND_ROW for n in range(2)]
    places = [(x, y) for y in ys for x in xs]
    _party(canvas, places[0])
    _haven(canvas, places[1])
    _danger(canvas, places[2], 2)
    canvas.box(places[3], (44, 28), WHITE, INK, 3)
    labels = ["The party", "Haven", "Danger", "Visited"]
    if secrets:
        x, y = places[len(labels)]
        canvas.line([(x - 22, y), (x + 22, y)], _ROAD, 5, dash=8)
        labels.append("Hidden")
    if beyond:
        canvas.text(places[len(labels)], "+1", 24, bold=True)
        labels.append("More paths")
    for (x, y), label in zip(places, labels, strict=False):
        canvas.text((x + 38, y), label, 24, anchor="lm")
