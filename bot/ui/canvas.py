"""Pillow, drawn at twice the size and reduced so that edges are smooth."""

import io
import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

PAPER, INK, FAINT, WHITE = "#f6efe0", "#2a2520", "#857a6a", "#ffffff"
_SCALE = 2
_EMOJI = re.compile(r"[\u200d\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff]")
_NOTE = re.compile(r" \([a-z]{1,8}\)$")


@lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    """Roboto, which covers Latin, Greek and Cyrillic."""
    path = files("font_roboto").joinpath("files", f"Roboto-{'Bold' if bold else 'Regular'}.ttf")
    return ImageFont.truetype(str(path), size * _SCALE)


def text_width(text: str, size: int, bold: bool = False) -> float:
    return _font(size, bold).getlength(text) / _SCALE


def _drawable(text: str) -> str:
    """Text without emoji, which the font would draw as crossed boxes."""
    return unicodedata.normalize("NFC", _EMOJI.sub("", text).strip() or text)


def wrapped(text: str, size: int, width: float, most_lines: int, bold: bool = False) -> list[str]:
    """Text broken into lines that fit. What has to go becomes an ellipsis, but a closing “(note)” stays."""
    rows = [""]
    for word in _drawable(text).split():
        joined = f"{rows[-1]} {word}".strip()
        if rows[-1] and text_width(joined, size, bold) > width and len(rows) < most_lines:
            rows.append(word)
        else:
            rows[-1] = joined
    for n, row in enumerate(rows):
        note = "".join(_NOTE.findall(row))
        row = row.removesuffix(note)
        while text_width(rows[n], size, bold) > width and row:
            row = row[:-1].rstrip()
            rows[n] = f"{row}…{note}"
    return rows


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self._image = Image.new("RGB", (round(width) * _SCALE, round(height) * _SCALE), PAPER)
        self._draw = ImageDraw.Draw(self._image)

    def line(self, points: Sequence[Point], color: str = INK, width: float = 2, dash: float = 0) -> None:
        if not dash:
            self._draw.line(_scaled(points), color, round(width * _SCALE), joint="curve")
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
        self._draw.circle(_scaled([at])[0], radius * _SCALE, fill, outline, round(width * _SCALE))

    def box(self, centre: Point, size: Point, fill: str, outline: str | None = INK, width: float = 2) -> None:
        (x, y), (w, h) = centre, size
        corners = _scaled([(x - w / 2, y - h / 2), (x + w / 2, y + h / 2)])
        self._draw.rounded_rectangle(corners, 8 * _SCALE, fill, outline, round(width * _SCALE))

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
        stroke = 3 * _SCALE if halo else 0
        self._draw.text(
            _scaled([at])[0], text, color, _font(size, bold), anchor, stroke_width=stroke, stroke_fill=PAPER
        )

    def paragraph(
        self, centre: Point, rows: Sequence[str], size: int, *, bold: bool = False, halo: bool = False
    ) -> None:
        for n, row in enumerate(rows):
            self.text(
                (centre[0], centre[1] + (n - (len(rows) - 1) / 2) * size * 1.15),
                row,
                size,
                bold=bold,
                halo=halo,
            )

    def png(self, palette: bool = False) -> bytes:
        """With `palette`, a busy picture of flat colors is about a third of the size."""
        buffer, image = io.BytesIO(), self._image.reduce(_SCALE)
        if palette:
            image = image.quantize(256, Image.Quantize.FASTOCTREE)
        image.save(buffer, "PNG", compress_level=6 if palette else 3)
        return buffer.getvalue()
