"""One row of a table's file, whatever format it came in, and what a kind of content must offer."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, NoReturn, TypeVar

from pydantic import ValidationError

from mechanics.core.errors import RuleError
from mechanics.core.text import fold, listed, whole_number
from mechanics.core.world import World, refusal_for

T = TypeVar("T")

_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0")


class RowError(RuleError):
    """A refusal that already names its row."""


def column_key(header: str) -> str:
    """`Base Score`, `base_score` and `BASE-SCORE` are one column."""
    return re.sub(r"[\W_]", "", fold(header))


@dataclass(frozen=True)
class Record:
    place: str  # such as "Row 4"
    cells: dict[str, str]  # tidied text, by `column_key`

    def text(self, *columns: str) -> str:
        """The first of these columns that is filled in."""
        return next((cell for column in columns if (cell := self.cells.get(column_key(column)))), "")

    def required(self, *columns: str) -> str:
        return self.text(*columns) or self.refuse(columns[0], "It is empty.")

    def read(self, reader: Callable[[str], T], *columns: str) -> T:
        """A required cell, through a reader whose refusal gains the row and the column."""
        with self.blaming(columns[0]):
            return reader(self.required(*columns))

    def number(self, *columns: str, default: int | None = None) -> int:
        if default is not None and not self.text(*columns):
            return default
        return self.read(lambda cell: whole_number(re.sub(r"[.,]0{1,2}$", "", cell), "It"), *columns)

    def flag(self, *columns: str, default: bool = False) -> bool:
        cell = fold(self.text(*columns))
        if cell and cell not in _YES + _NO:
            self.refuse(columns[0], "It should be yes or no.")
        return cell in _YES if cell else default

    def choice(self, choices: Sequence[T], *columns: str) -> T:
        cell = self.required(*columns)
        found = next((choice for choice in choices if column_key(str(choice)) == column_key(cell)), None)
        if found is None:
            self.refuse(columns[0], f"“{cell[:40]}” should be {listed(map(str, choices), 'or')}.")
        return found

    def refuse(self, column: str, cause: str) -> NoReturn:
        raise RowError(f"{self.place}{f', column {column}' if column else ''}: {cause} Nothing was imported.")

    @contextmanager
    def blaming(self, column: str = "") -> Iterator[None]:
        try:
            yield
        except RowError:
            raise
        except RuleError as error:
            self.refuse(column, str(error))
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
