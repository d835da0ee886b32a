"""One row of a table's file, whatever format it came in, and what a kind of content must offer."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import Generic, NoReturn, TypeVar

from pydantic import ValidationError

from mechanics.core.errors import AnyRemedy, RuleError
from mechanics.core.state.bounds import refusal_for
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import fold, listed, whole_number
from mechanics.library.limits import LONGEST_CELL

T = TypeVar("T")
E = TypeVar("E", bound=Entity)

# What spreadsheets make of 5/11: 11-May, May-11, 5/11/2026, 2026-05-11, or the day's serial number.
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}([ T].*)?|\d{1,2}[-/. ]+[^\W\d]{3,9}\.?([-/ ]\d{2,4})?(?<!none)"
    r"|(?!none)[^\W\d]{3,4}[-/. ]+\d{1,2}(,? \d{4})?|[34]\d{4}",
    re.IGNORECASE,
)

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0")


class RowError(RuleError):
    """A refusal that already names its row."""

    def __init__(self, problem: str, record: "Record", *remedies: AnyRemedy) -> None:
        super().__init__(f"{problem} Nothing was imported.", *remedies)
        self.problem, self.record, self.place = problem, record, record.place
        self.others: list[RowError] = []  # found in the same pass


def plain_number(cell: str) -> str:
    """A spreadsheet's `1.0`, `1E+00` or full-width digit as `1`. `1.000` may be a thousand, so it stays."""
    cell = cell.translate(_FULL_WIDTH)
    if re.fullmatch(r"[+-]?[0-9]{1,6}([.,][0-9]{1,15})?[eE][+-]?0?[0-9]", cell):
        number = Decimal(cell.replace(",", "."))
        return str(int(number)) if number == int(number) else cell
    whole = re.fullmatch(r"([+−-]?[0-9]{1,6})[.,](0{1,2}|0{4,15})", cell)
    return whole[1] if whole else cell


@lru_cache(maxsize=4096)
def column_key(header: str) -> str:
    """`Base Score`, `base_score` and `BASE-SCORE` are one column."""
    return re.sub(r"[\W_]", "", fold(header))


@dataclass(frozen=True)
class Record:
    place: str  # such as "Row 4"
    cells: dict[str, str]  # tidied text, by `column_key`
    source: str = field(default="", compare=False)  # its file and sheet
    headers: dict[str, str] = field(default_factory=dict, compare=False)  # as the file wrote them, by key
    asked: set[str] = field(default_factory=set, compare=False)  # the keys whose cells have been read

    def text(self, *columns: str) -> str:
        """The first of these columns that is filled in."""
        for column in columns:
            if cell := self.cells.get(key := column_key(column)):
                self.asked.add(key)
                if len(cell) > LONGEST_CELL:
                    self.refuse(column, f"It is over {LONGEST_CELL} characters long.")
                return cell
        return ""

    def required(self, *columns: str) -> str:
        return self.text(*columns) or self.refuse(columns[0], "It is empty.")

    def read(self, reader: Callable[[str], T], *columns: str) -> T:
        """A required cell, through a reader whose refusal gains the row and the column."""
        cell = self.required(*columns)
        with self.blaming(columns[0]):
            try:
                return reader(cell)
            except RuleError as error:
                if plain_number(cell) != cell:
                    with suppress(RuleError):
                        return reader(plain_number(cell))
                if not _DATE.fullmatch(cell):
                    raise
                raise RuleError(
                    f"{error} If a spreadsheet turned “{cell[:40]}” into a date, "
                    "format the column as text and type it again."
                ) from None

    def number(self, *columns: str, default: int | None = None) -> int:
        if default is not None and not self.text(*columns):
            return default
        return self.read(lambda cell: whole_number(cell, "It"), *columns)

    def between(self, low: int, high: int, *columns: str, default: int | None = None) -> int:
        if not low <= (number := self.number(*columns, default=default)) <= high:
            self.refuse(columns[0], f"It must be from {low} to {high}, not {number}.")
        return number

    def limited(self, longest: int, *columns: str) -> str:
        if len(cell := self.text(*columns)) > longest:
            self.refuse(columns[0], f"It can be at most {longest} characters long.")
        return cell

    def features(self) -> Iterator[tuple[str, str, str]]:
        """The column, name and text of each pair such as `Feat Name` and `Feat Text`, or `Feat 2 Name`."""
        found = (re.fullmatch("feat(?:ure)?([0-9]{0,3})(?:name|text)", key) for key in self.cells)
        for n in sorted({match[1] for match in found if match}, key=lambda n: (len(n), n)):
            column = f"Feat {n}".strip()
            name = self.text(f"{column} Name", f"Feature {n} Name", f"Feature {n}", column)
            text = self.text(f"{column} Text", f"Feature {n} Text")
            if name or text:  # the published spears have a feature with no name
                yield column, name or "Feature", text

    def flag(self, *columns: str, default: bool = False) -> bool:
        cell = fold(plain_number(self.text(*columns)))
        if cell and cell not in _YES + _NO:
            self.refuse(columns[0], "It should be yes or no.")
        return cell in _YES if cell else default

    def choice(self, choices: Sequence[T], *columns: str) -> T:
        cell = self.required(*columns)
        found = next((choice for choice in choices if column_key(str(choice)) == column_key(cell)), None)
        if found is None:
            self.refuse(columns[0], f"“{cell[:40]}” should be {listed(map(str, choices), 'or')}.")
        return found

    def fault(self, column: str, cause: str, *remedies: AnyRemedy) -> RowError:
        theirs = self.headers.get(column_key(column), column) if column else ""
        if column_key(theirs) != column_key(column):  # an alias, and the file has only that
            column = theirs
        where = ", ".join(filter(None, [self.source, self.place, column and f"column {column}"]))
        return RowError(f"{where}: {cause}", self, *remedies)

    def refuse(self, column: str, cause: str, *remedies: AnyRemedy) -> NoReturn:
        raise self.fault(column, cause, *remedies)

    @contextmanager
    def blaming(self, column: str = "") -> Iterator[None]:
        try:
            yield
        except RowError:
            raise
        except RuleError as error:
            self.refuse(column, str(error), *error.remedies)
        except ValidationError as error:
            self.refuse(column, str(refusal_for(error)))


@dataclass(frozen=True)
class Content(Generic[T]):
    """A kind of content. `parse` and `rows` never see the world, so they can run on a worker thread."""

    name: str  # the value of the `kind` option, such as "weapons"
    nouns: tuple[str, str]  # one and several
    signature: tuple[tuple[str, ...], ...]  # sets of columns, any one of which marks a file as this kind
    parse: Callable[[list[Record]], list[T]]
    store: Callable[[World, list[T]], int]  # adds or updates, and returns how many were new
    held: Callable[[World], list[T]]
    label: Callable[[T], str]
    remove: Callable[[World, T], None]
    rows: Callable[[T], list[dict[str, str]]]  # by header; what `parse` reads back
    template: list[dict[str, str]]
    plain_list: bool = False  # may be a text file with an entry a line, which arrives in the column "Text"
    remark: Callable[[list[T]], str] | None = None  # what the GM should know after an import
    grouped_by: tuple[str, ...] = ()  # the columns that name an item, where several rows make one


def each_once(
    records: list[Record], read: Callable[[Record], T], identity: Callable[[T], Hashable]
) -> list[T]:
    """An item from each row. Two rows for one item are refused, since either might be the right one."""
    items, places, faults = [], dict[Hashable, str](), []
    for record in records:
        try:
            with record.blaming():
                items.append(item := read(record))
            if (first := places.setdefault(identity(item), record.place)) != record.place:
                record.refuse("Name", f"It repeats {first.lower()}. Rename or remove one of them.")
        except RowError as fault:
            faults.append(fault)
    if faults:
        faults[0].others = faults[1:]
        raise faults[0]
    return items


def store_all(world: World, cls: type[E], entities: list[E], identity: Callable[[E], Hashable]) -> int:
    """Add or update in one pass, where `world.add` would search the kind for each. Counts the new ones."""
    ids = {identity(entity): entity.key.id for entity in world.all(cls)}
    new = len({identity(entity) for entity in entities} - ids.keys())
    if len(ids) + new > cls.most:
        raise RuleError(
            f"A campaign has room for {cls.most} of a kind ({cls.noun}), and this would make "
            f"{len(ids) + new}. Nothing was imported."
        )
    for entity in entities:
        world.put(entity, ids.get(identity(entity)) or world.new_id())
    return new


def feature_cells(features: Sequence[tuple[str, str]]) -> dict[str, str]:
    """What `Record.features` reads back."""
    cells: dict[str, str] = {}
    for number, (name, text) in enumerate(features, 1):
        cells |= {f"Feat {number} Name": name, f"Feat {number} Text": text}
    return cells
