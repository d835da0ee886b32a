"""Faction relationships. Line style and printed ranks carry the meaning; colour only repeats it."""

import math

from bot.pictures.canvas import FAINT, INK, WHITE, Canvas, Point, between, text_width, wrapped
from mechanics.faction.factions import RANKS

Tie = tuple[int, int, int]  # two positions in the list of names, and their rank

MOST_IN_A_RING = 8
MOST_LINES = 14
_WIDTH = 900
_FRIEND, _FOE = "#1f6fb2", "#c2491d"
_TINTS = {-3: "#f0a988", -2: "#f5c4ac", -1: "#fadfd2", 0: "#e4dfd5", 1: "#d6e7f5", 2: "#b0d0ec", 3: "#88b9e2"}


def draw_web(names: list[str], ties: list[Tie]) -> bytes:
    """A ring while its lines can be told apart, and a grid beyond that."""
    return (
        _ring(names, ties) if len(names) <= MOST_IN_A_RING and len(ties) <= MOST_LINES else _grid(names, ties)
    )


def _signed(rank: int) -> str:
    return f"{rank:+}".replace("-", "−") if rank else "0"


def _tie(canvas: Canvas, start: Point, end: Point, rank: int) -> None:
    colour = _FRIEND if rank > 0 else _FOE if rank < 0 else FAINT
    canvas.line([start, end], colour, 2 + 2.5 * abs(rank), dash=0 if rank > 0 else 13 if rank else 3)


def _badge(canvas: Canvas, at: Point, rank: int) -> None:
    canvas.circle(at, 23, _TINTS[rank], INK)
    canvas.text(at, _signed(rank), 25, bold=True)


def _legend(canvas: Canvas, top: float, with_lines: bool) -> None:
    for rank, name in RANKS.items():
        column, row = (1, 0) if rank == 0 else (0 if rank < 0 else 2, 3 - abs(rank))
        x, y = (30, 345, 590)[column], top + 54 * row
        if with_lines:
            _tie(canvas, (x, y), (x + 124, y), rank)
        _badge(canvas, (x + 62, y), rank)
        canvas.text((x + (134 if with_lines else 96), y), name, 26, anchor="lm")


def _ring(names: list[str], ties: list[Tie]) -> bytes:
    height = 300 if len(names) < 3 else 560 if len(names) == 3 else 800
    canvas = Canvas(_WIDTH, height + 180)
    start = math.pi if len(names) < 3 else -math.pi / 2
    angles = [start + math.tau * n / len(names) for n in range(len(names))]
    middle, reach = (375, 300) if len(names) == 3 else (height / 2, 320)
    spots = [
        (_WIDTH / 2 + 330 * math.cos(a) * (len(names) > 1), middle + reach * math.sin(a)) for a in angles
    ]
    for one, other, rank in ties:
        _tie(canvas, spots[one], spots[other], rank)
    taken: list[Point] = []
    for tie in ties:
        # Each badge sits as near its line's middle as it can without touching another badge or line.
        options = [between(spots[tie[0]], spots[tie[1]], s) for s in (0.5, 0.43, 0.57, 0.36, 0.64, 0.3, 0.7)]
        others = [
            between(spots[a], spots[b], n / 40) for a, b, _ in ties if (a, b) != tie[:2] for n in range(41)
        ]
        taken.append(max(options, key=lambda at: min([36, *(math.dist(at, p) for p in taken + others)])))
        _badge(canvas, taken[-1], tie[2])
    for name, spot in zip(names, spots, strict=True):
        rows = wrapped(name, 27, 190, 3, bold=True)
        canvas.box(spot, (max(text_width(row, 27, True) for row in rows) + 28, 31 * len(rows) + 22), WHITE)
        canvas.paragraph(spot, rows, 27, bold=True)
    _legend(canvas, height + 36, with_lines=True)
    return canvas.png()


def _grid(names: list[str], ties: list[Tie]) -> bytes:
    cell, left, top = 44, 340, 56
    size = cell * len(names)
    canvas = Canvas(max(_WIDTH, left + size + 20), top + size + 200)
    ranks = {pair: rank for one, other, rank in ties for pair in ((one, other), (other, one))}
    for row, name in enumerate(names):
        y = top + cell * (row + 0.5)
        canvas.text((left - 50, y), wrapped(name, 25, left - 60, 1)[0], 25, anchor="rm")
        canvas.text((left - 22, y), str(row + 1), 23, bold=True)
        canvas.text((left + cell * (row + 0.5), top - 22), str(row + 1), 23, bold=True)
        for column in range(len(names)):
            at, rank = (left + cell * (column + 0.5), y), ranks.get((row, column))
            fill = FAINT if row == column else WHITE if rank is None else _TINTS[rank]
            canvas.box(at, (cell - 3, cell - 3), fill, None)
            if rank is not None:
                canvas.text(at, _signed(rank), 23, bold=True)
    _legend(canvas, top + size + 50, with_lines=False)
    return canvas.png()
