"""A map as a file gave it, with an account of how it was read."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum

from pydantic import ValidationError

from mechanics.core.errors import RuleError
from mechanics.core.state.bounds import refusal_for
from mechanics.travel.atlas import Hex, Region
from mechanics.travel.grid import LARGEST, Coord

MOST_FAULTS = 1000


def require_room(hexes: int) -> None:
    """Checked before any is read. There is slack for headers and for lines that turn out not to be hexes."""
    if hexes > LARGEST**2 + MOST_FAULTS:
        raise RuleError(f"That file holds more than a map can, which is {LARGEST} by {LARGEST} hexes.")


class Layout(StrEnum):
    ROWS = "rows"
    GRID = "grid"
    TEXT_MAPPER = "text mapper"


@dataclass
class Draft:
    layout: Layout
    sheet: str = ""
    hexes: dict[Coord, Hex] = field(default_factory=dict)  # in the file's own numbers until `fit`
    regions: dict[int, Region] = field(default_factory=dict)
    unnumbered: set[int] = field(default_factory=set)  # regions whose number is not the file's own
    holds: set[str] = field(default_factory=set)  # the fields of a hex that the file speaks of
    tells_secrets: bool = False  # whether it says which places are hidden
    taken: Counter[tuple[str, str]] = field(default_factory=Counter)  # a foreign word, and ours for it
    unused: dict[str, dict[str, None]] = field(default_factory=dict)  # under a heading, in order
    faults: list[str] = field(default_factory=list)
    turned: bool = False  # its columns became rows
    moved: tuple[Coord, Coord] | None = None  # one hex's number in the file, and here

    @property
    def has_land(self) -> bool:
        """Without it, the file is a key to a map and not a map."""
        return "habitat" in self.holds

    def pass_over(self, heading: str, *things: str) -> None:
        for thing in things:
            self.unused.setdefault(heading, {})[thing[:40]] = None

    def fault(self, place: str, cause: str) -> None:
        self.faults.append(f"{place}: {cause}")
        if len(self.faults) > MOST_FAULTS:
            raise RuleError(f"More than {MOST_FAULTS} things in that file can't be read. {self.faults[0]}")

    @contextmanager
    def blaming(self, place: str) -> Iterator[None]:
        """A refusal inside is noted, and the reading goes on."""
        try:
            yield
        except RuleError as error:
            self.fault(place, str(error))
        except ValidationError as error:
            self.fault(place, str(refusal_for(error)))

    def fit(self, odd_columns_lower: bool = False) -> None:
        """Move the map onto our grid, whole, so that every hex keeps its neighbours."""
        if not self.hexes:
            return
        columns, rows = zip(*self.hexes, strict=True)
        across, down = _shift(columns, 2, odd_columns_lower), _shift(rows, 1, False)
        if not (across or down or self.turned):
            return
        first = min(self.hexes)
        self.hexes = {Coord(c.column + across, c.row + down): hex for c, hex in self.hexes.items()}
        self.moved = Coord(*first[::-1]) if self.turned else first, min(self.hexes)


def _shift(numbers: tuple[int, ...], stride: int, odd: bool) -> int:
    """Columns move in twos, since every other one sits half a hex lower."""
    low, high = min(numbers), max(numbers)
    to_the_edge = 1 - low + (1 - low - odd) % stride
    for shift in int(odd), to_the_edge:
        if low + shift >= 1 and high + shift <= LARGEST:
            return shift
    raise RuleError(
        f"That map's {'columns' if stride == 2 else 'rows'} run from {low} to {high}, "
        f"which does not fit in {LARGEST} by {LARGEST} hexes."
    )
