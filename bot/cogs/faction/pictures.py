"""Faction relationships. Line style and printed ranks carry the meaning; color only repeats it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.ui.canvas import FAINT, INK, WHITE, Canvas, Point, between, line_height
from bot.ui.lettering import text_width
from bot.ui.wrapping import all_lines, listed_lines, wrapped
from mechanics.faction.factions import RANKS

Tie = tuple[int, int, int]  # two positions in the list of names, and their rank

MOST_IN_A_RING = 8
MOST_IN_A_GRID = 10
MOST_LINES = 14
BADGE = 25  # radius
_WIDTH, _NAME = 900, 30
_ENTRY, _ROW, _INDENT = 32, 46, 300  # a list's text size, line height and left edge of names
_FRIEND, _FOE = "#1f6fb2", "#c2491d"
_TINTS = {-3: "#f0a988", -2: "#f5c4ac", -1: "#fadfd2", 0: "#e4dfd5", 1: "#d6e7f5", 2: "#b0d0ec", 3: "#88b9e2"}


@dataclass(frozen=True)
class Label:
    at: Point
    rows: list[str]

    @cached_property
    def size(self) -> Point:
        width = max(text_width(row, _NAME, True) for row in self.rows)
        return width + 28, math.ceil(line_height(self.rows, _NAME)) * len(self.rows) + 20

    def gap(self, point: Point) -> float:
        """How far a point is from the label's box."""
        (x, y), (width, height) = self.at, self.size
        return math.hypot(max(0, abs(point[0] - x) - width / 2), max(0, abs(point[1] - y) - height / 2))


@dataclass(frozen=True)
class Ring:
    labels: list[Label]
    badges: list[Point]  # one for each tie
    height: float


class Entry(NamedTuple):
    """A faction in a list, with the names that it holds at each rank."""

    name: str
    ranks: dict[int, list[str]]

    @property
    def lines(self) -> int:
        """About how many it takes, without the cost of measuring."""
        return 2 + max(1, sum(1 + len("; ".join(names)) // 30 for names in self.ranks.values()))


def draw_web(names: list[str], ties: list[Tie]) -> bytes:
    """A ring while its lines can be told apart, and otherwise a grid of up to `MOST_IN_A_GRID`."""
    ring = plan_ring(names, ties)
    return _ring(ring, ties) if ring else _grid(names, ties)


def plan_ring(names: list[str], ties: list[Tie]) -> Ring | None:
    """Where everything goes, or None if a rank would be hidden or a line would pass behind a third name."""
    count = len(names)
    if count > MOST_IN_A_RING or len(ties) > MOST_LINES:
        return None
    start = math.pi if count < 3 else -math.pi / 2
    angles = [start + math.tau * n / count for n in range(count)]
    across, down = (315 if count > 1 else 0), (280 if count < 5 else 380 if count < 7 else 500)
    top = min(math.sin(angle) for angle in angles)
    labels = [
        Label(
            (_WIDTH / 2 + across * math.cos(angle), 85 + down * (math.sin(angle) - top)),
            wrapped(name, _NAME, 210, 3, bold=True),
        )
        for name, angle in zip(names, angles, strict=True)
    ]
    paths = [[between(labels[one].at, labels[other].at, n / 40) for n in range(41)] for one, other, _ in ties]
    badges: list[Point] = []
    for tie, path in zip(ties, paths, strict=True):
        if any(label.gap(at) < 6 for n, label in enumerate(labels) if n not in tie[:2] for at in path):
            return None
        free = [
            at
            for at in sorted(path, key=lambda at: math.dist(at, path[20]))
            if all(label.gap(at) > BADGE for label in labels)
            and all(math.dist(at, badge) > 2 * BADGE for badge in badges)
        ]
        if not free:
            return None
        # As near its line's middle as it can be while keeping off the other lines.
        crossing = [at for other in paths if other is not path for at in other]
        badges.append(max(free, key=lambda at: min([BADGE + 16, *(math.dist(at, p) for p in crossing)])))
    return Ring(labels, badges, max(label.at[1] for label in labels) + 85)


def _signed(rank: int) -> str:
    return f"{rank:+}".replace("-", "−") if rank else "0"


def _tie(canvas: Canvas, start: Point, end: Point, rank: int) -> None:
    color = _FRIEND if rank > 0 else _FOE if rank < 0 else FAINT
    canvas.line([start, end], color, 2 + 2.5 * abs(rank), dash=0 if rank > 0 else 13 if rank else 3)


def _badge(canvas: Canvas, at: Point, rank: int) -> None:
    canvas.circle(at, BADGE, _TINTS[rank], INK)
    canvas.text(at, _signed(rank), 28, bold=True)


def _legend(canvas: Canvas, top: float, with_lines: bool) -> None:
    canvas.line([(30, top - 38), (_WIDTH - 30, top - 38)], FAINT, 1)
    for rank, name in RANKS.items():
        column, row = (1, 0) if rank == 0 else (0 if rank < 0 else 2, 3 - abs(rank))
        x, y = (30, 325, 590)[column], top + 54 * row
        if with_lines:
            _tie(canvas, (x, y), (x + 124, y), rank)
        _badge(canvas, (x + 62, y), rank)
        canvas.text((x + (134 if with_lines else 96), y), name, 26, anchor="lm")


def _ring(ring: Ring, ties: list[Tie]) -> bytes:
    canvas = Canvas(_WIDTH, ring.height + 196)
    for one, other, rank in ties:
        _tie(canvas, ring.labels[one].at, ring.labels[other].at, rank)
    for at, (_, _, rank) in zip(ring.badges, ties, strict=True):
        _badge(canvas, at, rank)
    for label in ring.labels:
        canvas.box(label.at, label.size, WHITE)
        canvas.paragraph(label.at, label.rows, _NAME, bold=True)
    _legend(canvas, ring.height + 46, with_lines=True)
    return canvas.png()


def _grid(names: list[str], ties: list[Tie]) -> bytes:
    cell, left, top = 44, 440, 56
    size = cell * len(names)
    canvas = Canvas(max(_WIDTH, left + size + 20), top + size + 210)
    ranks = {pair: rank for one, other, rank in ties for pair in ((one, other), (other, one))}
    for row, name in enumerate(names):
        y = top + cell * (row + 0.5)
        canvas.text((left - 50, y), wrapped(name, 26, left - 60, 1)[0], 26, anchor="rm")
        canvas.text((left - 22, y), str(row + 1), 23, bold=True)
        canvas.text((left + cell * (row + 0.5), top - 22), str(row + 1), 23, bold=True)
        for column in range(len(names)):
            at, rank = (left + cell * (column + 0.5), y), ranks.get((row, column))
            fill = FAINT if row == column else WHITE if rank is None else _TINTS[rank]
            canvas.box(at, (cell - 3, cell - 3), fill, None)
            if rank is not None:
                canvas.text(at, _signed(rank), 23, bold=True)
    _legend(canvas, top + size + 60, with_lines=False)
    return canvas.png()


def draw_list(entries: list[Entry]) -> bytes:
    """Each faction with its ties under it. However many there are, the words keep their size."""
    rows: list[tuple[str, bool, int | None]] = []  # text, whether a heading, and a rank that starts here
    for entry in entries:
        rows += [(row, True, None) for row in all_lines(entry.name, _ENTRY, _WIDTH - 60, bold=True)]
        for rank, names in sorted(entry.ranks.items(), reverse=True):
            listed = listed_lines(names, _ENTRY, _WIDTH - _INDENT - 20)
            rows += [(row, False, None if n else rank) for n, row in enumerate(listed)]
        rows += [("No relationships", False, None)] * (not entry.ranks)
    steps = [_ROW + (16 if heading and not rows[n - 1][1] else 0) for n, (_, heading, _) in enumerate(rows)]
    canvas, y = Canvas(_WIDTH, sum(steps) + 16), -_ROW / 2
    for (text, heading, starts), step in zip(rows, steps, strict=True):
        y += step
        if heading:
            canvas.box((_WIDTH / 2, y), (_WIDTH - 28, _ROW), INK, None)
            canvas.text((30, y), text, _ENTRY, WHITE, bold=True, anchor="lm")
            continue
        if starts is not None:
            canvas.box((_INDENT / 2, y + 2), (_INDENT - 28, _ROW - 6), _TINTS[starts], None)
            canvas.text((30, y + 2), f"{_signed(starts)} {RANKS[starts]}", _ENTRY, anchor="lm")
        canvas.text((_INDENT, y + 2), text, _ENTRY, anchor="lm")
    return canvas.png()
