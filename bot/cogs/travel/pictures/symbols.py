"""The hex map's colors and drawn symbols. Shape carries the meaning; color only repeats it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.ui.canvas import INK, PAPER, WHITE, Canvas, Point
from mechanics.travel.atlas import Habitat, Land

RED, GOLD, NIGHT, WATER, BLIGHT = "#b3202c", "#ffd34d", "#343a52", "#1f62ad", "#5a1f66"


@dataclass(frozen=True)
class Pen:
    """Draws around a point, at a scale. Points are given as x, y, x, y and so on."""

    canvas: Canvas
    at: Point
    scale: float = 1

    def points(self, *xy: float) -> list[Point]:
        pairs = zip(xy[::2], xy[1::2], strict=True)
        return [(self.at[0] + x * self.scale, self.at[1] + y * self.scale) for x, y in pairs]

    def line(self, *xy: float, color: str = INK, width: float = 3) -> None:
        self.canvas.line(self.points(*xy), color, width * self.scale)

    def shape(self, fill: str, *xy: float, outline: str | None = INK) -> None:
        self.canvas.polygon(self.points(*xy), fill, outline, 2.5 * self.scale)

    def dot(self, x: float, y: float, radius: float, fill: str, outline: str | None = None) -> None:
        self.canvas.circle(self.points(x, y)[0], radius * self.scale, fill, outline, 2.5 * self.scale)


def _dome(x: float, y: float, width: float, height: float) -> list[float]:
    turns = (math.pi * n / 14 for n in range(15))
    return [n for turn in turns for n in (x - width * math.cos(turn), y - height * math.sin(turn))]


def _wave(y: float, reach: int) -> list[float]:
    return [n for x in range(-reach, reach + 1) for n in (x, y + 3.5 * math.sin(x / 3.2))]


def _cave(pen: Pen) -> None:
    pen.shape("#cfc5d6", -30, 20, -25, -4, -12, -19, 6, -22, 22, -9, 30, 20)
    pen.shape(INK, *_dome(0, 20, 14, 27))


def _fish(pen: Pen) -> None:
    pen.shape(WHITE, 12, -5, 27, -17, 27, 7)
    pen.shape(WHITE, *_dome(-5, -5, 21, 12), *_dome(-5, -5, -21, -12))
    pen.dot(-16, -7, 2.5, INK)
    pen.line(*_wave(19, 25), color=WATER)


def _reeds(pen: Pen) -> None:
    for x, top in (-15, -14), (0, -25), (15, -11):
        pen.line(x * 0.6, 15, x, top)
        pen.line(x * 0.95, top + 16, x, top + 2, color="#45280f", width=8)
    pen.line(-28, 15, 28, 15)
    pen.line(-15, 23, 15, 23)


def _grass(pen: Pen) -> None:
    for x, y in (-17, 20), (17, 20), (0, -3):
        for lean, height in (-11, 12), (0, 19), (11, 12):
            pen.line(x + lean / 4, y, x + lean / 2, y - height * 0.6, x + lean, y - height, color="#34521a")


def _palm(pen: Pen) -> None:
    pen.line(-5, 25, 0, 8, 1, -11, width=6)
    for side in -1, 1:
        pen.shape("#d9f5a6", 1, -11, side * 14, -14, side * 25, -6, side * 28, 7, side * 15, -4)
        pen.shape("#d9f5a6", 1, -11, side * 6, -23, side * 17, -27, side * 27, -21, side * 14, -19)


def _pines(pen: Pen) -> None:
    for at in pen.points(-15, -4, 15, -4, 0, 4):
        tree = Pen(pen.canvas, at, pen.scale)
        tree.line(0, 12, 0, 21, width=5)
        tree.shape("#1d4a2a", 0, -23, 10, -5, 5, -5, 14, 13, -14, 13, -5, -5, -10, -5, outline="#d8ebc4")


def _cactus(pen: Pen) -> None:
    for color, width in (INK, 11), ("#7fa35a", 6):
        for limb in (0, -20, 0, 22), (-16, -10, -16, 4, 0, 7), (16, -15, 16, -2, 0, 1):
            pen.line(*limb, color=color, width=width)
            pen.dot(limb[0], limb[1], width / 2, color)
    pen.line(-24, 23, 24, 23)


def _hills(pen: Pen) -> None:
    pen.shape("#9a9a4a", *_dome(10, 8, 21, 26))
    pen.shape("#e9e3a8", *_dome(-9, 18, 22, 24))


def _peaks(pen: Pen) -> None:
    pen.shape("#8a827e", 0, 21, 16, -10, 32, 21)
    pen.shape("#5f5856", -31, 21, -6, -26, 19, 21)
    pen.shape(WHITE, -6, -26, 4, -7, -2, -10, -7, -4, -11, -10, -16, -7)


def _snowflake(pen: Pen) -> None:
    for n in range(6):
        arm = complex(math.sin(n * math.pi / 3), math.cos(n * math.pi / 3))
        for stroke in (0, 25), (21 + 8j, 13, 21 - 8j):
            turned = [arm * point for point in stroke]
            pen.line(*(part for point in turned for part in (point.real, point.imag)), color="#2f5f8a")


def _mesa(pen: Pen) -> None:
    pen.shape("#8f3f22", -31, 20, -22, 6, -19, -17, 4, -17, 7, 8, 14, 8, 16, -8, 24, -8, 26, 9, 31, 20)
    pen.line(-18, -7, 3, -7, color="#f6d3b0")
    pen.line(-19, 3, 4, 3, color="#f6d3b0")


def _waves(pen: Pen) -> None:
    for y, reach in (-13, 15), (1, 25), (15, 15):
        pen.line(*_wave(y, reach), color="#cfe5f7")


class Look(NamedTuple):
    name: str
    color: str
    symbol: Callable[[Pen], None]
    ink: str = INK


OCEAN = Look("Ocean", "#2f6494", _waves, WHITE)
# From light to dark, so that each is its own grey too.
LOOKS = {
    Habitat.FROZEN: Look("Frozen", "#f3f9fc", _snowflake),
    Habitat.DRYLANDS: Look("Drylands", "#fbeab4", _cactus),
    Habitat.GRASSLAND: Look("Grassland", "#d5e89a", _grass),
    Habitat.AQUATIC: Look("Aquatic", "#a9d8ee", _fish),
    Habitat.ROLLING: Look("Rolling", "#cdc276", _hills),
    Habitat.MOUNTAIN: Look("Mountain", "#b5aeaa", _peaks),
    Habitat.BADLANDS: Look("Badlands", "#dd9468", _mesa),
    Habitat.WETLAND: Look("Wetland", "#7fa89c", _reeds),
    Habitat.TROPICAL: Look("Tropical", "#46b47a", _palm),
    Habitat.FOREST: Look("Forest", "#5f9755", _pines, WHITE),
    Habitat.UNDERGROUND: Look("Underground", "#776788", _cave, WHITE),
}


def look_of(land: Land) -> Look:
    return OCEAN if land.ocean else LOOKS[land.habitat]


def party(pen: Pen) -> None:
    pen.dot(0, 0, 23, WHITE, INK)
    pen.dot(0, 0, 18, RED)
    pen.line(-6, 13, -6, -12, color=WHITE)
    pen.shape(WHITE, -6, -12, 13, -5, -6, 3, outline=None)


def footstep(pen: Pen) -> None:
    pen.dot(0, 0, 7.5, RED, WHITE)


def sanctuary(pen: Pen) -> None:
    pen.shape(GOLD, 0, -18, 18, -1, 13, -1, 13, 14, -13, 14, -13, -1, -18, -1)
    pen.shape(INK, *_dome(0, 14, 4, 12))


def note(pen: Pen) -> None:
    pen.shape(WHITE, -10, -13, 4, -13, 10, -7, 10, 13, -10, 13)
    for y in -4, 2, 8:
        pen.line(-6, y, 6, y, width=2)


def encounter(pen: Pen) -> None:
    pen.shape(NIGHT, 0, -17, 15, 0, 0, 17, -15, 0, outline=WHITE)
    pen.line(0, -9, 0, 3, color=WHITE, width=4)
    pen.dot(0, 8, 2.4, WHITE)


def region(pen: Pen, number: int) -> None:
    pen.canvas.box(pen.at, (18 + 12 * len(str(number)), 29), GOLD)
    pen.canvas.text(pen.at, str(number), 22, bold=True)


def terrain(pen: Pen, rating: int) -> None:
    pen.canvas.box(pen.at, (6 + 13 * rating, 17), PAPER, None)
    for n in range(rating):
        pen.dot(13 * (n - (rating - 1) / 2), 0, 4.8, INK)


def blight(pen: Pen, level: int, radius: float) -> None:
    """Hatching that fills a hex, and is crossed where the blight is doubled."""
    for turn in (-math.pi / 3, math.pi / 3)[:level]:
        along = complex(math.cos(turn), math.sin(turn))
        count = round(radius / 16)
        for n in range(1 - count, count):
            reach, offset = radius * (1 - abs(n / count) / 2), radius * math.sqrt(3) / 2 * n / count
            start, end = (along * complex(side * reach, offset) for side in (-1, 1))
            pen.line(start.real, start.imag, end.real, end.imag, color=BLIGHT, width=2)


def river(canvas: Canvas, runs: list[list[Point]]) -> None:
    for color, width in ("#e6f4fc", 15), (WATER, 10):
        for run in runs:
            canvas.line(run, color, width)


def road(canvas: Canvas, runs: list[list[Point]]) -> None:
    for color, width in ("#4a2f17", 12), ("#fff3d1", 6):
        for run in runs:
            canvas.line(run, color, width)


def corners(at: Point, radius: float) -> list[Point]:
    """Clockwise, so that side n, from corner n to the next, faces a hex's neighbour n."""
    turns = (math.pi / 3 * (n - 2) for n in range(6))
    return [(at[0] + radius * math.cos(turn), at[1] + radius * math.sin(turn)) for turn in turns]
