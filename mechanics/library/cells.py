"""Several things in one spreadsheet cell, and several rows that make one thing."""

import re
from collections.abc import Iterable

from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, fold, tidy_name
from mechanics.library.records import Record


def escaped(text: str, marks: str = "|") -> str:
    return re.sub(rf"[\\{marks}]", r"\\\g<0>", text)


def unescaped(text: str) -> str:
    return re.sub(r"\\([\\|:])", r"\1", text).strip()


def split(cell: str, marks: str) -> list[str]:
    """The parts between these marks, still escaped. A backslash before a mark makes it plain text."""
    return [part for part in re.findall(rf"(?:\\.|[^{marks}])+", cell) if part.strip()]


def entries(cell: str) -> list[str]:
    """A list with bars or line breaks between its entries."""
    return [unescaped(part) for part in split(cell, "|\n")]


def joined(texts: Iterable[str]) -> str:
    return " | ".join(map(escaped, texts))


def yes_no(value: bool | None) -> str:
    return "" if value is None else "yes" if value else "no"


def short(typed: str, most: int = NAME_LENGTH) -> str:
    """One line of bounded length."""
    text = tidy_name(typed)
    if not fold(text):
        raise RuleError("It is empty.")
    if len(text) > most:
        raise RuleError(f"“{text[:30]}…” is longer than {most} characters.")
    return text


def maybe_flag(record: Record, column: str) -> bool | None:
    return record.flag(column) if record.text(column) else None


def by_name(records: list[Record], *columns: str) -> dict[str, Record]:
    """By the name in these columns, which no two rows may share."""
    seen: dict[str, Record] = {}
    for record in records:
        name = record.read(short, *columns)
        if (first := seen.setdefault(fold(name), record)) is not record:
            record.refuse(columns[0], f"{first.place} has the same name.")
    return {record.read(short, *columns): record for record in records}


def grouped(records: list[Record], *columns: str) -> list[tuple[str, list[Record]]]:
    """Rows by the name in these columns. A blank carries on from the row above, as merged cells do."""
    groups: dict[str, tuple[str, list[Record]]] = {}
    name = ""
    for record in records:
        if record.text(*columns) or not name:
            name = record.read(short, *columns)
        groups.setdefault(fold(name), (name, []))[1].append(record)
    return list(groups.values())


def stating(records: list[Record], column: str) -> Record:
    """The row that fills in a column for its whole group. Any that repeat it must agree."""
    first, *rest = [record for record in records if record.text(column)] or records[:1]
    for record in rest:
        if fold(record.text(column)) != fold(first.text(column)):
            record.refuse(column, f"{first.place} says otherwise.")
    return first
