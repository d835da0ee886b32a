"""The entries of a JSON or YAML file, as records of one kind or several."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from mechanics.core.errors import AnyRemedy, RuleError
from mechanics.core.text import NAME_LENGTH, tidy_name
from mechanics.library.adapters import Entry, adapt
from mechanics.library.limits import MOST_COLUMNS, MOST_NESTING, MOST_ROWS
from mechanics.library.records import Content, Record, column_key
from mechanics.library.remedies import Remedy
from mechanics.library.tables import Source, Table, fill, keys_of
from mechanics.library.telling import fit, is_plain, kind_of, marks, named_by
from mechanics.library.trees import Object

_TOO_DEEP = f"It is nested more than {MOST_NESTING} levels deep, in a shape that I don't know."
_NOT_KEPT = "The library keeps nothing of that type."
_SURE = MOST_COLUMNS  # no set of columns fits better


@dataclass(frozen=True)
class _Row:
    place: str
    cells: list[tuple[str, str]]
    kind: str = ""  # if an adapter told it
    fault: tuple[str, str] | None = None  # a column and a cause
    notes: tuple[str, ...] = ()  # an adapter's, on what it left out
    remedies: tuple[AnyRemedy, ...] = ()  # for its fault
    known: bool = False  # whether an adapter knew its shape, even if only to refuse it

    @cached_property
    def keys(self) -> frozenset[str]:
        return keys_of(column for column, _ in self.cells)


def _flat(column: str, value: object, depth: int) -> Iterator[tuple[str, str | None]]:
    """Nested values under the columns that a CSV would have: `feats` gives `feat 1 name` and so on."""
    if isinstance(value, dict | list) and depth > MOST_NESTING:
        yield column, None
    elif isinstance(value, dict):
        for key, held in value.items():
            yield from _flat(f"{column} {key[:NAME_LENGTH]}".strip(), held, depth + 1)
        if repeated := getattr(value, "repeated", None):
            yield f"{column} {repeated[:NAME_LENGTH]}".strip(), ""
    elif not isinstance(value, list):
        yield column, "" if value is None else str(value)
    elif all(isinstance(held, str) for held in value):
        yield column, (" | " if column_key(column).startswith("feat") else ", ").join(value)
    else:
        for number, held in enumerate(value, 1):
            yield from _flat(f"{re.sub('[sS]$', '', column)} {number}", held, depth + 1)


def _by_keys(place: str, entry: object) -> _Row:
    cells = list(islice(_flat("" if isinstance(entry, dict) else "Text", entry, 2), MOST_COLUMNS + 1))
    fault = ("", _TOO_DEEP) if any(cell is None for _, cell in cells) else None
    return _Row(place, [(column, cell or "") for column, cell in cells], fault=fault)


def _adapted(place: str, entries: Sequence[Entry]) -> list[_Row]:
    """Where one entry gives several, each has a place of its own."""
    several = sum(bool(entry.kind) for entry in entries) > 1
    return [
        _Row(
            f"{place}, part {n}" if several else place, list(cells.items()) if kind else [], kind, notes=notes
        )
        for n, (kind, cells, notes) in enumerate(entries or [Entry("", {}, (_NOT_KEPT,))], 1)
    ]


def _rows(place: str, entry: object) -> list[_Row]:
    try:
        adapted = adapt(entry) if isinstance(entry, dict) else None
    except RuleError as error:
        return [replace(_by_keys(place, entry), fault=("", str(error)), remedies=error.remedies, known=True)]
    if adapted is None:
        return [_by_keys(place, entry)]
    repeated = _repeated(entry)[:NAME_LENGTH]
    fault = (repeated, "It is given twice. Remove one of them.") if repeated else None
    return [replace(row, fault=fault, known=True) for row in _adapted(place, adapted)]


def _likeness(tree: object, source: Source) -> int:
    """How surely this is one entry: 0 if it is not, and most of all if an adapter knows it."""
    return max(_SURE if row.known else fit(row.keys, source.kinds) for row in _rows("", tree))


def is_entry(tree: object, source: Source) -> bool:
    return _likeness(tree, source) > 0


def _is_one(tree: dict[str, Any], source: Source) -> bool:
    """A pack of lists can have a name and a description, as an item has. A Foundry actor has `items`."""
    if (own := _likeness(tree, source)) == _SURE:
        return True
    lists = (held for key, held in tree.items() if isinstance(held, list) and named_by([key], source.kinds))
    return own > max((_likeness(held[0], source) for held in lists if held), default=0)


def lists_in(tree: object, source: Source, depth: int = 0) -> Iterator[tuple[Source, list[Any]]]:
    """Each list of entries: the file itself, or those under its keys, as in {"armor": […]}."""
    if not isinstance(tree, dict):
        yield source, tree if isinstance(tree, list) else [tree]
        return
    if tree.get("hearthward") == "campaign":
        raise RuleError("That is a whole campaign.", Remedy.IMPORT_AS_CAMPAIGN)
    nested = {key: held for key, held in tree.items() if held and isinstance(held, dict | list)}
    if len(nested) > MOST_ROWS:
        raise RuleError(f"That file has more than {MOST_ROWS} entries. Split it into smaller files.")
    if len(tree) == 1 and isinstance(only := next(iter(tree.values())), list) and not _repeated(tree):
        yield source.within("", *tree), only
    elif not nested or depth > 2 or (len(nested) < len(tree) and _is_one(tree, source)):
        yield source, [tree]
    elif _repeated(tree):
        raise RuleError(f"“{tidy_name(_repeated(tree)[:40])}” is given twice. Join the two, or remove one.")
    elif all(isinstance(held, dict) and is_entry(_titled(held, key), source) for key, held in nested.items()):
        yield source, [_titled(held, key) for key, held in nested.items()]  # keyed by name or by id
    elif any(_holds_entries(key, held, source) for key, held in nested.items()):
        for key, held in nested.items():
            yield from lists_in(held, source.within(f"under {key[:40]}", key), depth + 1)
    else:
        yield source, [tree]


def _repeated(tree: object) -> str:
    return getattr(tree, "repeated", None) or ""


def _holds_entries(key: str, held: object, source: Source) -> bool:
    first = held[:3] if isinstance(held, list) else [held]
    inner = [key, *islice(held, MOST_COLUMNS)] if isinstance(held, dict) else [key]
    return bool(named_by(inner, source.kinds)) or any(is_entry(entry, source) for entry in first)


def _titled(entry: Any, title: str) -> Any:
    """An entry with no name goes by its key, or by its note's title."""
    if not isinstance(entry, dict) or not title or not keys_of(entry).isdisjoint(("name", "title")):
        return entry
    named = Object([("name", title), *entry.items()])
    named.repeated = _repeated(entry) or None
    return named


def in_note(tree: object, title: str, source: Source) -> object:
    titled = _titled(tree, title)
    return titled if not is_entry(tree, source) and is_entry(titled, source) else tree


def _kinds(rows: list[_Row], source: Source) -> dict[frozenset[str], Content[Any]]:
    """The kind for each set of keys. One that lacks a column goes with the rest, to be named as bad."""
    shapes, kinds = Counter(row.keys for row in rows), source.likely
    if set(shapes) == {frozenset(["text"])} and is_plain(plain := named_by(source.hints[:1], kinds) or kinds):
        return dict.fromkeys(shapes, plain[0])
    own, votes = {}, Counter[str]()
    for keys, count in shapes.items():
        if fit(keys, kinds):
            with suppress(RuleError):
                own[keys] = kind_of(keys, kinds, source.hints)
                votes[own[keys].name] += count
    if not own:
        for row in rows:  # a fault may be why the kind can't be told
            if fault := row.fault or fill(Record("", {}), row.cells, ""):
                Record(row.place, {}).refuse(*fault, *row.remedies)
        return dict.fromkeys(shapes, kind_of(frozenset().union(*shapes), kinds, source.hints))
    usual = next(content for content in kinds if content.name == votes.most_common(1)[0][0])
    columns = keys_of(column for row in usual.template[:1] for column in row)
    apart = {keys: content for keys, content in own.items() if not marks(content, keys) <= columns}
    return {keys: apart.get(keys, usual) for keys in shapes}


def _tables(rows: list[_Row], source: Source) -> Iterator[Table | str]:
    by_name, tables = {content.name: content for content in source.kinds}, dict[str, Table]()
    loose = [row for row in rows if not row.kind and row.cells]
    told = next((by_name[row.kind] for row in rows if row.kind in by_name), None)
    try:
        kinds = _kinds(loose, source) if loose else {}
    except RuleError:
        if not told:
            raise
        kinds = {row.keys: told for row in loose}
    others = Counter(row.kind for row in rows if row.kind and row.kind not in by_name)
    for row in rows:
        if content := by_name.get(row.kind) if row.kind else kinds.get(row.keys):
            table = tables.setdefault(content.name, Table(content, source))
            with table.adding(row.place, row.cells) as record:
                if row.fault:
                    record.refuse(*row.fault, *row.remedies)
            table.notes += row.notes
    yield from tables.values()
    yield from dict.fromkeys(note for row in rows if not row.kind for note in row.notes)
    yield from (f"It holds {kind} ({count}), which is not the kind chosen." for kind, count in others.items())


def from_list(entries: list[Any], source: Source) -> Iterator[Table | str]:
    """A table for each kind, and a sentence for whatever is passed over."""
    if len(entries) > MOST_ROWS:
        raise RuleError(f"That file has more than {MOST_ROWS} entries. Split it into smaller files.")
    if not entries:
        raise RuleError("That list is empty.", Remedy.SEE_TEMPLATE)
    return _tables([row for n, entry in enumerate(entries, 1) for row in _rows(f"Entry {n}", entry)], source)


def from_entries(entries: Sequence[Entry], source: Source) -> Iterator[Table | str]:
    return _tables(
        [row for n, entry in enumerate(entries, 1) for row in _adapted(f"Entry {n}", [entry])], source
    )
