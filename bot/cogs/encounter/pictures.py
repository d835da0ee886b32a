"""A bar for each chance of a fight, and for what each character can expect to mark."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.canvas import FAINT, INK, WHITE, Canvas
from bot.ui.lettering import text_width

_WIDTH, _LEFT, _RIGHT, _ROW, _SIZE = 780, 270, 660, 50, 26
_COLORS = ("#3f8f63", "#d08a2c", "#b8433f")


class Chance(NamedTuple):
    label: str
    share: float
    margin: float
    told: str


class Wounds(NamedTuple):
    name: str
    expected: float
    free: int


def fits(name: str) -> bool:
    return text_width(name, _SIZE) <= _LEFT - 30


def _bar(
    canvas: Canvas, y: float, start: float, end: float, fill: str | None, outline: str | None = None
) -> None:
    left, right = (_LEFT + (_RIGHT - _LEFT) * min(1, share) for share in (start, end))
    canvas.polygon([(left, y - 15), (right, y - 15), (right, y + 15), (left, y + 15)], fill, outline)


def draw_odds(chances: Sequence[Chance], wounds: Sequence[Wounds]) -> bytes:
    canvas = Canvas(_WIDTH, _ROW * (len(chances) + len(wounds) + 1) + 40)
    for n, (chance, color) in enumerate(zip(chances, _COLORS, strict=True)):
        y = 44 + n * _ROW
        canvas.text((_LEFT - 14, y), chance.label, _SIZE, bold=True, anchor="rm")
        _bar(canvas, y, 0, 1, WHITE, FAINT)
        if chance.share:
            _bar(canvas, y, 0, chance.share, color)
        ends = [
            _LEFT + (_RIGHT - _LEFT) * min(1, max(0, chance.share + by * chance.margin)) for by in (-1, 1)
        ]
        canvas.line([(ends[0], y), (ends[1], y)], INK, 3)
        for x in ends:
            canvas.line([(x, y - 8), (x, y + 8)], INK, 3)
        canvas.text((_RIGHT + 14, y), chance.told, _SIZE, bold=True, anchor="lm")
    top, most = 50 + len(chances) * _ROW, max(1, *(one.free for one in wounds))
    canvas.text((_LEFT, top), "HP marked, of those free", 24, FAINT, anchor="lm")
    for n, one in enumerate(wounds, 1):
        y = top + n * _ROW - 6
        canvas.text((_LEFT - 14, y), one.name, _SIZE, anchor="rm")
        _bar(canvas, y, 0, one.free / most, WHITE)
        if one.expected:
            _bar(canvas, y, 0, one.expected / most, _COLORS[2])
        for slot in range(one.free):
            _bar(canvas, y, slot / most, (slot + 1) / most, None, INK)
        canvas.text((_RIGHT + 14, y), f"{one.expected:.1f}/{one.free}", _SIZE, anchor="lm")
    return canvas.png()
