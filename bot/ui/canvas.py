"""Pillow, drawn at twice the size and reduced so that edges are smooth."""

import io
import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.ui.lettering import SCALE, is_plain, plain_font, text_width, write

Point = tuple[float, float]

PAPER, INK, FAINT, WHITE = "#f6efe0", "#2a2520", "#857a6a", "#ffffff"


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def line_height(rows: Sequence[str], size: int) -> float:
    """Other scripts reach further above and below the line than Roboto does."""
    return size * (1.15 if all(map(is_plain, rows)) else 1.3)


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self._image = Image.new("RGB", (round(width) * SCALE, round(height) * SCALE), PAPER)
        self._draw = ImageDraw.Draw(self._image)

    def line(self, points: Sequence[Point], color: str = INK, width: float = 2, dash: float = 0) -> None:
        if not dash:
            self._draw.line(_scaled(points), color, round(width * SCALE), joint="curve")
            return
        for start, end in pairwise(points):
            pieces = max(1, round(math.dist(start, end) / dash / 2)) * 2 - 1
            for n in range(0, pieces, 2):
                self.line(
                    [between(start, end, n / pieces), between(start, end, (n + 1) / pieces)], color, width
                )

    def polygon(
        self, points: Sequence[Point], fill: str | None, outline: str | None = None, width: float = 1
    ) -> None:
        if fill:
            self._draw.polygon(_scaled(points), fill)
        if outline:
            self.line([*points, *points[:2]], outline, width)

    def circle(
        self, at: Point, radius: float, fill: str | None, outline: str | None = None, width: float = 2
    ) -> None:
        self._draw.circle(_scaled([at])[0], radius * SCALE, fill, outline, round(width * SCALE))

    def box(self, centre: Point, size: Point, fill: str, outline: str | None = INK, width: float = 2) -> None:
        (x, y), (w, h) = centre, size
        corners = _scaled([(x - w / 2, y - h / 2), (x + w / 2, y + h / 2)])
        self._draw.rounded_rectangle(corners, 8 * SCALE, fill, outline, round(width * SCALE))

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        color: str = INK,
        *,
        bold: bool = False,
        anchor: str = "mm",
        halo: bool = False,
    ) -> None:
        """`anchor` is "lm", "mm" or "rm". Only plain text takes a halo."""
        font = plain_font(size, bold)
        if is_plain(text):
            stroke = 3 * SCALE if halo else 0
            self._draw.text(
                _scaled([at])[0], text, color, font, anchor, stroke_width=stroke, stroke_fill=PAPER
            )
            return
        ascent, descent = font.getmetrics()
        left = at[0] - text_width(text, size, bold) * "lmr".index(anchor[0]) / 2
        write(self._image, (left, at[1] + (ascent - descent) / 2 / SCALE), text, size, color, bold)

    def paragraph(self, centre: Point, rows: Sequence[str], size: int, *, bold: bool = False) -> None:
        step = line_height(rows, size)
        for n, row in enumerate(rows):
            self.text((centre[0], centre[1] + (n - (len(rows) - 1) / 2) * step), row, size, bold=bold)

    def png(self, palette: bool = False) -> bytes:
        """With `palette`, a busy picture of flat colors is about a third of the size."""
        buffer, image = io.BytesIO(), self._image.reduce(SCALE)
        if palette:
            image = image.quantize(256, Image.Quantize.FASTOCTREE)
        image.save(buffer, "PNG", compress_level=6 if palette else 3)
        return buffer.getvalue()
