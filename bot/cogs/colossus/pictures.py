"""A colossus's segments, how they join, and who is on each."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.canvas import FAINT, INK, WHITE, Canvas, Point
from bot.ui.graph import Cell, Edge, layout
from bot.ui.lettering import is_plain
from bot.ui.wrapping import wrapped

_CELL, _BOX = (200, 180), (160, 112)
_MARGIN, _LEGEND, _LEAST_WIDTH = 10, 44, 520
_GREEN, _RED, _BLUE = "#2e7d4f", "#b3261e", "#1f4f9e"
_FILLS = {"": WHITE, "Broken": "#fbdc9c", "Destroyed": "#cfc8bd"}


class Limb(NamedTuple):
    """Only what the viewer may know, so that the drawing can't give anything away."""

    label: str
    state: str
    numbers: str
    riders: tuple[str, ...]
    climbable: bool
    weak_point: bool


def _climb_mark(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.circle(at, 14, _GREEN)
    canvas.polygon([(x, y - 9), (x + 8, y + 6), (x - 8, y + 6)], WHITE)


def _weak_mark(canvas: Canvas, at: Point) -> None:
    canvas.circle(at, 14, WHITE, _RED, 4)
    canvas.circle(at, 5, _RED)


def _riders(names: Sequence[str], room: float) -> list[str]:
    rows = list(names) if len(names) <= 2 else [names[0], f"and {len(names) - 1} more"]
    return [wrapped(row, 19, room, 1, bold=True)[0] for row in rows]


def _draw_limb(canvas: Canvas, at: Point, limb: Limb) -> None:
    room = _BOX[0] - 12
    ink = FAINT if limb.state == "Destroyed" else INK
    rows = [(row, 23, INK, True) for row in wrapped(limb.label, 23, room, 2, bold=True)]
    rows += [(limb.state, 19, _RED, True)] * bool(limb.state)
    rows += [(row, 18, INK, False) for row in wrapped(limb.numbers, 18, room, 1) if row]
    rows += [(row, 19, _BLUE, True) for row in _riders(limb.riders, room)]
    step = 24 if all(is_plain(row[0]) for row in rows) else 26
    height = max(_BOX[1] - 30, step * len(rows) + 20)
    canvas.box(
        at, (_BOX[0], height), _FILLS[limb.state], _BLUE if limb.riders else ink, 4 if limb.riders else 2
    )
    for n, (text, size, color, bold) in enumerate(rows):
        canvas.text((at[0], at[1] + step * (n - (len(rows) - 1) / 2)), text, size, color, bold=bold)
    if limb.climbable:
        _climb_mark(canvas, (at[0] - _BOX[0] / 2, at[1] + height / 2))
    if limb.weak_point:
        _weak_mark(canvas, (at[0] + _BOX[0] / 2, at[1] - height / 2))


def upright(climbable: Sequence[bool], joints: Sequence[Edge]) -> list[Cell]:
    """A cell for each segment, with those that are climbed onto as near the ground as the layout allows."""
    cells = layout(len(climbable), joints)
    bottom = max(y for _, y in cells)
    twins = defaultdict(list)  # segments with the same neighbors can trade places without changing a line
    for n in sorted(range(len(cells)), key=lambda n: climbable[n]):
        twins[frozenset(a + b - n for a, b in joints if n in (a, b))].append(n)
    ways = []
    for way in (cells, [(x, bottom - y) for x, y in cells]):
        placed: dict[int, Cell] = {}
        for group in twins.values():
            placed.update(zip(group, sorted((way[n] for n in group), key=lambda c: c[::-1]), strict=True))
        ways.append([placed[n] for n in range(len(cells))])
    return max(ways, key=lambda way: sum(y for (_, y), low in zip(way, climbable, strict=True) if low))


def draw_colossus(limbs: Sequence[Limb], joints: Sequence[Edge], defeated: bool = False) -> bytes:
    cells = upright([limb.climbable for limb in limbs], joints)
    if defeated:  # it keeps its shape, but can no longer be climbed
        limbs = [limb._replace(climbable=False) for limb in limbs]
    rows = max(y for _, y in cells) + 1
    used = (max(x for x, _ in cells) + 1) * _CELL[0]
    width, height = max(_LEAST_WIDTH, used + 2 * _MARGIN), rows * _CELL[1] + _MARGIN + _LEGEND
    centres = [((width - used) / 2 + (x + 0.5) * _CELL[0], _MARGIN + (y + 0.5) * _CELL[1]) for x, y in cells]
    canvas = Canvas(width, height)
    for one, other in joints:
        canvas.line([centres[one], centres[other]], FAINT, 6)
    for centre, limb in zip(centres, limbs, strict=True):
        _draw_limb(canvas, centre, limb)
    keys = [(_climb_mark, "Climb on here")] * any(limb.climbable for limb in limbs)
    keys += [(_weak_mark, "Weak point")] * any(limb.weak_point for limb in limbs)
    for n, (mark, meaning) in enumerate(keys):
        mark(canvas, (30 + 200 * n, height - 26))
        canvas.text((52 + 200 * n, height - 26), meaning, 20, anchor="lm")
    return canvas.png(palette=True)
