"""Flat-topped hexes in columns, named by column then row from 0101. Even columns sit half a hex lower."""

import re
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field

from mechanics.core.errors import RuleError

LARGEST = 99

HexName = Annotated[str, Field(pattern=r"^(0[1-9]|[1-9][0-9]){2}$")]


class Direction(StrEnum):
    NORTH = "north"
    NORTHEAST = "northeast"
    SOUTHEAST = "southeast"
    SOUTH = "south"
    SOUTHWEST = "southwest"
    NORTHWEST = "northwest"

    @property
    def short(self) -> str:
        return (self[0] + self[5:6]).upper()


# In axial coordinates, where a step is the same from every column.
_STEPS = dict(zip(Direction, ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)), strict=True))


class Coord(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @property
    def on_the_grid(self) -> bool:
        return 1 <= self.column <= LARGEST and 1 <= self.row <= LARGEST

    @property
    def axial(self) -> tuple[int, int]:
        return self.column, self.row - (self.column + 1) // 2

    def step(self, direction: Direction) -> "Coord":
        (q, r), (dq, dr) = self.axial, _STEPS[direction]
        return Coord(q + dq, r + dr + (q + dq + 1) // 2)

    @property
    def neighbours(self) -> list["Coord"]:
        """Clockwise from north. Some may be off the grid."""
        return [self.step(direction) for direction in Direction]

    def distance(self, other: "Coord") -> int:
        dq, dr = (ours - theirs for ours, theirs in zip(self.axial, other.axial, strict=True))
        return max(abs(dq), abs(dr), abs(dq + dr))


def as_coord(typed: str) -> Coord | None:
    found = re.fullmatch(r"([0-9]{2})([0-9]{2})|\(?([0-9]{1,2}) ?[ ,.;/x-] ?([0-9]{1,2})\)?", typed.strip())
    coord = Coord(*(int(part) for part in found.groups() if part)) if found else None
    return coord if coord and coord.on_the_grid else None


def read_coord(typed: str) -> Coord:
    if coord := as_coord(typed):
        return coord
    raise RuleError(f"“{typed[:30]}” is not a hex. Write its column then its row, like 0304 or 3,4.")


def read_coords(typed: str) -> list[Coord]:
    """Hexes in a list, such as `0304, 0508` or `3,4; 5,8`."""
    found = re.findall(r"\b[0-9]{4}\b|\b[0-9]{1,2} ?, ?[0-9]{1,2}\b|[^\s,;]+", typed)
    return [read_coord(part) for part in found]


def _as_block(typed: str) -> list[Coord] | None:
    """One hex, or every hex in the rectangle between two corners."""
    if coord := as_coord(typed):
        return [coord]
    for mark in re.finditer(r"[-–—−:…]|\.\.+|to", typed, re.IGNORECASE):
        if (first := as_coord(typed[: mark.start()])) and (last := as_coord(typed[mark.end() :])):
            columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(first, last, strict=True))
            return [Coord(column, row) for column in columns for row in rows]
    return None


def as_area(typed: str) -> list[Coord] | None:
    """Hexes and rectangles in a list, such as `0101-0405, 0507` or `1,1 to 4,5`."""
    parts = re.split(r";|(?<=[0-9]{4})(?: ?, ?| )(?=[0-9]{4})", typed)
    blocks = [_as_block(part) for part in parts if part.strip()]
    return sorted({coord for block in blocks for coord in block or ()}) if blocks and all(blocks) else None


def as_direction(typed: str) -> Direction | None:
    plain = re.sub("[ -]", "", typed).lower()
    return next((direction for direction in Direction if plain in (direction, direction.short.lower())), None)


def line(start: Coord, end: Coord) -> list[Coord]:
    """A shortest run of hexes after `start`, as straight as the grid allows."""

    def crow_flies(coord: Coord) -> float:
        dq, dr = (ours - theirs for ours, theirs in zip(coord.axial, end.axial, strict=True))
        return dq * dq + dq * dr + dr * dr

    path = [start]
    while path[-1] != end:
        path.append(min((near for near in path[-1].neighbours if near.on_the_grid), key=crow_flies))
    return path[1:]
