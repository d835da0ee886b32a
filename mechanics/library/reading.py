"""An upload as content: what it holds of each kind, and whatever was left out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.text import counted, fold, listed
from mechanics.library.adapters import Entry
from mechanics.library.contents import CONTENTS
from mechanics.library.entries import from_entries
from mechanics.library.limits import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Budget
from mechanics.library.opening import Skipped, opened, placed
from mechanics.library.records import Content, Record, RowError
from mechanics.library.remedies import Remedy
from mechanics.library.sheets import require_small
from mechanics.library.sifting import sifted, unused
from mechanics.library.tables import Source, Table
from mechanics.library.telling import Kinds

__all__ = [
    "MOST_BYTES",
    "MOST_COLUMNS",
    "MOST_ROWS",
    "Haul",
    "Reading",
    "read_entries",
    "read_file",
    "read_upload",
]


class Reading(NamedTuple):
    content: Content[Any]
    items: list[Any]


@dataclass
class Haul:
    readings: list[Reading] = field(default_factory=list)  # one for each kind, in the order to store them
    faults: list[RowError] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    unused: dict[str, list[str]] = field(default_factory=dict)  # columns, by kind
    notes: list[str] = field(default_factory=list)

    @property
    def counts(self) -> str:
        return listed(counted(len(items), *content.nouns) for content, items in self.readings)

    def leave_out(self, fault: RowError) -> bool:
        """Drop the item whose row the campaign would not take. False if it is no one item's."""
        for reading in self.readings:
            kept = [item for item in reading.items if getattr(item, "record", None) is not fault.record]
            if len(kept) < len(reading.items):
                readings = (
                    other._replace(items=kept) if other is reading else other for other in self.readings
                )
                self.readings = [other for other in readings if other.items]
                self.faults.append(fault)
                return True
        return False

    def reasons(self, most: int) -> list[str]:
        """A line for each reason that something was skipped, the rarest first."""
        places: dict[str, list[str]] = {}
        for place, why in self.skipped:
            places.setdefault(_cause(why), []).append(place or "Part of it")
        groups = sorted(places.items(), key=lambda pair: len(pair[1]))
        lines = [f"{some(held, 3, '; ')}: {why}" for why, held in groups[:most]]
        rest = sum(len(held) for _, held in groups[most:])
        return lines + [f"And {rest} more."] * bool(rest)


def some(words: list[str], most: int, between: str = ", ") -> str:
    return between.join(words[:most]) + (f" and {len(words) - most} more" if len(words) > most else "")


def _cause(error: RuleError) -> str:
    return error.problem if isinstance(error, RowError) else str(error)


class _Gathered:
    """Items from several tables. A name that two of them give is taken from the first."""

    def __init__(self) -> None:
        self.haul = Haul()
        self.items: dict[str, list[Any]] = {}
        self._first: dict[tuple[str, str], tuple[Any, str]] = {}

    def add(self, table: Table) -> None:
        content, place = table.content, table.source.place
        if not table.records:
            raise RuleError(f"That file has no {content.nouns[1]} in it. Add a row for each.")
        items, faults = sifted(table)
        self.haul.faults += faults
        if items:
            self.haul.notes += table.notes
            columns = [*self.haul.unused.get(content.name, []), *unused(table)]
            self.haul.unused[content.name] = list(dict.fromkeys(columns))
        fresh, same = [], Counter[str]()
        for item in items:
            label = content.label(item)
            if not (earlier := self._first.get((content.name, fold(label)))):
                fresh.append(item)
            elif content.rows(earlier[0]) == content.rows(item):
                same[earlier[1]] += 1
            else:
                cause = f"{earlier[1]} gives it differently. Rename or remove one of them."
                self.haul.faults.append(Record(label, {}, place).fault("", cause))
        self._first |= {(content.name, fold(content.label(item))): (item, place) for item in fresh}
        self.items.setdefault(content.name, []).extend(fresh)
        if same:
            why = f"{counted(same.total(), *content.nouns)} came already from {some(list(same), 1)}."
            self.haul.skipped.append(Skipped(place, RuleError(why)))


def _hauled(found: Iterable[Table | Skipped], kinds: Kinds) -> Haul:
    haul = (gathered := _Gathered()).haul
    for part in list(found):  # every limit is checked before any slow work
        if isinstance(part, Skipped):
            haul.skipped.append(part)
            continue
        try:
            gathered.add(part)
        except RuleError as error:
            haul.skipped.append(Skipped(part.source.place, error))
    haul.readings = [
        Reading(content, items) for content in kinds if (items := gathered.items.get(content.name))
    ]
    if haul.readings or haul.faults:
        return haul
    if not haul.skipped:
        raise RuleError("That file is empty.", Remedy.SEE_TEMPLATE)
    if len(haul.skipped) > 1:
        raise RuleError("\n".join(["I found nothing to import.", *haul.reasons(8)]), Remedy.SEE_TEMPLATE)
    place, why = haul.skipped[0]
    named = not place or (isinstance(why, RowError) and why.problem.startswith(place))
    raise why if named else RuleError(f"{place}: {why}", *why.remedies)


def read_upload(data: bytes, name: str, kinds: Kinds) -> Haul:
    """Everything of these kinds in a file. Its name tells YAML and notes, and settles a tie between kinds."""
    require_small(data)
    return _hauled(opened(data, name, Source(kinds, Budget())), kinds)


def read_entries(entries: list[Entry]) -> Haul:
    """Entries that are already in our columns, such as pasted stat blocks."""
    source = Source(CONTENTS, Budget())
    return _hauled(placed(from_entries(entries, source), source), CONTENTS)


def read_file(data: bytes, kinds: Kinds, name: str = "") -> Reading:
    """A file that must hold one kind, and no bad row."""
    haul = read_upload(data, name, kinds)
    if haul.faults:
        raise haul.faults[0]
    if len(haul.readings) > 1:
        raise RuleError(f"That file holds {haul.counts}. Choose the kind.")
    return haul.readings[0]
