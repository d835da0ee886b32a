"""Rows under a header, from a sheet or a CSV file, as records of one kind."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from typing import Any

from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, tidy_name, tidy_text
from mechanics.library.aliases import canonical
from mechanics.library.limits import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS, Budget
from mechanics.library.records import Content, Record, RowError, column_key
from mechanics.library.sheets import DELIMITERS, count_cells, csv_rows
from mechanics.library.telling import Kinds, fit, is_plain, kind_of, named_by, trusting, unknown

_HEADER_WITHIN = 20  # filled rows
Rows = Callable[[], Iterable[list[str]]]


@dataclass(frozen=True)
class Source:
    """A file, or a sheet, list or block in one, and what is sought there."""

    kinds: Kinds
    budget: Budget
    place: str = ""  # such as "gear.xlsx, sheet Weapons"
    hints: tuple[str, ...] = ()  # names that may tell the kind, the nearest first

    @cached_property
    def likely(self) -> Kinds:
        return trusting(self.hints, self.kinds)

    def within(self, place: str, *hints: str) -> "Source":
        whole = ", ".join(filter(None, [self.place, tidy_name(place[-NAME_LENGTH:])]))
        return Source(self.kinds, self.budget, whole, (*hints, *self.hints))


@dataclass
class Table:
    content: Content[Any]
    source: Source
    records: list[Record] = field(default_factory=list)
    faults: list[RowError] = field(default_factory=list)  # of rows that did not come through whole
    notes: list[str] = field(default_factory=list)  # on what an adapter could not carry over

    @contextmanager
    def adding(self, place: str, cells: Sequence[tuple[str, str]]) -> Iterator[Record]:
        """Add a row. One that is refused is still kept, since it may belong with its neighbours."""
        self.source.budget.rows.spend(1)
        if len(self.records) == MOST_ROWS:
            raise RuleError(f"That file has more than {MOST_ROWS} rows. Split it into smaller files.")
        record = Record(place, {}, self.source.place)
        fault = fill(record, cells, self.content.name)
        try:
            yield record
            if fault:
                record.refuse(*fault)
        except RowError as error:
            self.faults.append(error)
            self.records.append(record)
        else:
            self.records += [record] if record.cells else []

    def add(self, place: str, cells: Sequence[tuple[str, str]]) -> None:
        with self.adding(place, cells):
            pass


def keys_of(headers: Iterable[str]) -> frozenset[str]:
    return frozenset(column_key(header[:NAME_LENGTH]) for header in islice(headers, MOST_COLUMNS))


def fill(record: Record, cells: Sequence[tuple[str, str]], kind: str) -> tuple[str, str] | None:
    """Put each cell under our name for its column. Returns a column at fault, and the cause."""
    fault, seen, filled = None, set(), {}
    for header, cell in cells[:MOST_COLUMNS]:
        column = tidy_name(header[:NAME_LENGTH])
        if (key := column_key(column)) in seen:
            fault = fault or (column, "Two columns have that name. Rename or remove one of them.")
        elif len(cell) > LONGEST_CELL:  # refused only if it is asked for
            filled[key] = column, cell[: LONGEST_CELL + 1]
        elif cell := tidy_text(cell):
            filled[key] = column, cell
        seen.update([key] if key else [])
    if "" in filled and len(filled) == 1:  # a note in the margin
        filled.clear()
    for key, (column, cell) in filled.items():
        ours = canonical(kind, key)
        # Our own name for a column comes before another's, which is then reported as not used.
        ours = key if ours in filled or ours in record.cells else ours
        record.cells[ours], record.headers[ours] = cell, column or "one with no header"
    if len(cells) > MOST_COLUMNS:
        return "", f"It has more than {MOST_COLUMNS} columns. Remove those you don't need."
    return fault


def _filled(rows: Iterable[list[str]]) -> Iterator[tuple[int, list[str]]]:
    """Numbered as a spreadsheet shows them."""
    return ((number, cells) for number, cells in enumerate(rows, 1) if "".join(cells).strip())


def _under(row: int, header: list[str], rows: Rows, source: Source, ragged: bool) -> Table:
    table = Table(kind_of(keys_of(header), source.likely, source.hints), source)
    names = [cell.strip() for cell in header]
    while not names[-1]:
        names.pop()
    if fault := fill(top := Record(f"Row {row}", {}), [(name, "") for name in names], ""):
        top.refuse(*fault)
    keys = [column_key(name[:NAME_LENGTH]) for name in names]
    # The published adversary file leaves out unused feature cells, so only those may be missing.
    needed = max((n for n, key in enumerate(keys, 1) if key and not key.startswith("feat")), default=0)
    for number, cells in _filled(rows()):
        if number <= row:
            continue
        pairs = list(zip(names, cells, strict=False))
        extra = next((n for n, cell in enumerate(cells, 1) if n > len(names) and cell.strip()), 0)
        if extra and not ragged:  # in a workbook no cell can have slipped
            pairs, extra = [*pairs[: MOST_COLUMNS - 1], ("", cells[extra - 1])], 0
        with table.adding(f"Row {number}", pairs) as record:
            if extra:
                record.refuse(
                    str(extra),
                    "It has no header. Give it one, or put quotes around the cell that holds a separator.",
                )
            if len(cells) < needed:
                record.refuse(
                    names[len(cells)][:NAME_LENGTH],
                    f"The row stops after {len(cells)} of {len(names)} cells. Fill it in or remove it.",
                )
    return table


def _headed(readings: Sequence[Rows], source: Source, ragged: bool) -> Table | RuleError:
    """The table under the likeliest header, among the first rows of each way to split the file."""
    source.budget.tables.spend(1)
    tops = []
    for rows in readings:
        with suppress(RuleError):
            for number, cells in islice(_filled(rows()), _HEADER_WITHIN):
                tops.append((number, cells, rows))
    keys = [keys_of(cells) for _, cells, _ in tops]
    fits = [fit(columns, source.likely) for columns in keys]
    if not any(fits):
        return unknown(keys, source.kinds)
    return _under(*tops[fits.index(max(fits))], source, ragged)


def _listed(content: Content[Any], word: str, lines: Iterable[str], source: Source) -> Table:
    table = Table(content, source)
    for number, line in enumerate(lines, 1):
        if tidy_text(line):
            table.add(f"{word} {number}", [("Text", line)])
    return table


def from_sheet(rows: list[list[str]], source: Source) -> Table:
    found = _headed([lambda: rows], source, ragged=False)
    if isinstance(found, Table):
        return found
    kinds = named_by(source.hints[:1], source.kinds) or source.kinds
    if is_plain(kinds) and all(sum(map(bool, row)) <= 1 for row in rows):
        return _listed(kinds[0], "Row", map("".join, rows), source)
    raise found


def from_csv(text: str, source: Source) -> Table:
    count_cells(text, source.budget)
    found = _headed([partial(csv_rows, text, delimiter) for delimiter in DELIMITERS], source, ragged=True)
    if isinstance(found, Table):
        return found
    kinds = source.kinds
    if source.hints and source.hints[0].lower().endswith(".txt"):
        kinds = named_by(source.hints[:1], kinds) or kinds
    if is_plain(kinds):
        return _listed(kinds[0], "Line", text.splitlines(), source)
    if re.search(r'\{\s{0,100}"[\w ]{1,100}" ?:', text):
        raise RuleError("That looks like JSON with other text around it. Keep only the list, [ to ].")
    raise found
