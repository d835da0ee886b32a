"""The bytes of a CSV, JSON or plain text file as records, and the kind of content that they hold."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, listed, tidy_text
from mechanics.library.records import Content, Record, column_key
from mechanics.library.remedies import Remedy

MOST_BYTES = 2 << 20
MOST_ROWS = 2000
MOST_COLUMNS = 100
MOST_NESTING = 5
LONGEST_CELL = 10_000
_HEADER_WITHIN = 20  # filled rows

_JSON = re.compile(r'\s*(\{|\[\s*([\[\]{"]|$))')
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FORMULA_GUARD = re.compile(r"^'(?='*[=+@-])")
_END = "\0"  # an extra last row, which an unclosed quote swallows
_TOO_DEEP = f"That JSON is nested more than {MOST_NESTING} levels deep. It should be a list of entries."

Kinds = Sequence[Content[Any]]


class Reading(NamedTuple):
    content: Content[Any]
    items: list[Any]


class _Header(NamedTuple):
    row: int
    cells: list[str]
    delimiter: str

    @property
    def keys(self) -> list[str]:
        return [column_key(cell[:NAME_LENGTH]) for cell in self.cells[:MOST_COLUMNS]]


def read_file(data: bytes, kinds: Kinds) -> Reading:
    """Read a file as whichever of `kinds` its columns show it to be."""
    text = _decoded(data)
    content, found = (_from_json if _JSON.match(text) else _from_csv)(text, kinds)
    records = list(islice(found, MOST_ROWS + 1))
    if len(records) > MOST_ROWS:
        raise RuleError(f"That file has more than {MOST_ROWS} rows. Split it into smaller files.")
    if not records:
        raise RuleError(f"That file has no {content.nouns[1]} in it. Add a row for each.")
    places: dict[frozenset[tuple[str, str]], str] = {}
    for record in records:
        if (first := places.setdefault(frozenset(record.cells.items()), record.place)) != record.place:
            record.refuse("", f"It repeats {first.lower()} in every column. Remove one of them.")
    return Reading(content, content.parse(records))


def _decoded(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise RuleError(f"That file is over the limit of {MOST_BYTES >> 20} MB.")
    if data.startswith(_WORKBOOKS):
        raise RuleError("That is a workbook or a zip file. Open it and save it as CSV (“CSV UTF-8”).")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = _END
    if _END in text:
        raise RuleError("That file is not UTF-8 text. Save it as “CSV UTF-8”, or with the encoding UTF-8.")
    if not text.strip():
        raise RuleError("That file is empty.", Remedy.SEE_TEMPLATE)
    return text


def _fit(content: Content[Any], keys: Collection[str]) -> int:
    """How many columns mark a file as this kind, or 0 if it is not."""
    marks = (columns for columns in content.signature if all(column_key(c) in keys for c in columns))
    return max(map(len, marks), default=0)


def _kind_of(keys: Collection[str], kinds: Kinds) -> Content[Any]:
    best = max(_fit(content, keys) for content in kinds)
    if not best:
        raise _unknown([keys], kinds)
    found = [content for content in kinds if _fit(content, keys) == best]
    if len(found) > 1:
        raise RuleError(f"Those columns could be {listed((c.name for c in found), 'or')}. Choose the kind.")
    return found[0]


def _unknown(headers: Sequence[Collection[str]], kinds: Kinds) -> RuleError:
    """Name the columns that the nearest kind lacks."""
    tries = [
        (len(columns) - len(missing), content.nouns[1], missing)
        for content in kinds
        for columns in content.signature
        for keys in headers or [()]
        for missing in [[column for column in columns if column_key(column) not in keys]]
    ]
    shared, noun, missing = max(tries, key=lambda t: (t[0], -len(t[2])), default=(0, "", []))
    if missing and (shared > 1 or len(kinds) == 1):
        return RuleError(
            f"For {noun}, the file's columns must include {listed(missing)}.", Remedy.SEE_COLUMNS
        )
    return RuleError("I can't tell what that file holds from its columns.", Remedy.CHOOSE_KIND)


def _is_plain(kinds: Kinds) -> bool:
    return len(kinds) == 1 and kinds[0].plain_list


def _record(place: str, cells: Sequence[tuple[str, str]]) -> Record:
    record = Record(place, {})
    seen = set()
    if len(cells) > MOST_COLUMNS:
        record.refuse("", f"It has more than {MOST_COLUMNS} columns. Remove those you don't need.")
    for header, cell in cells:
        column = tidy_text(header[:NAME_LENGTH])
        if (key := column_key(column)) in seen:
            record.refuse(column, "Two columns have that name. Rename or remove one of them.")
        if len(cell) > LONGEST_CELL:
            record.refuse(column, f"It is over {LONGEST_CELL} characters long.")
        if key:
            seen.add(key)
            if cell := tidy_text(cell):
                record.cells[key] = cell
    return record


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The filled rows, numbered as a spreadsheet shows them."""
    lines = chain(io.StringIO(text, newline=""), [_END])
    number = 0
    with suppress(csv.Error):  # a cell past the module's own limit
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            number += 1
            if "".join(cells).strip():
                yield number, cells
    Record(f"Row {number + 1}", {}).refuse("", 'A cell never ends. Look for a quote (") that is not closed.')


def _from_csv(text: str, kinds: Kinds) -> tuple[Content[Any], Iterator[Record]]:
    tops = []
    for delimiter in "\t;,":  # with one column they tie, and a tab leaves its sentences whole
        with suppress(RuleError):
            for row, cells in islice(_rows(text, delimiter), _HEADER_WITHIN):
                tops.append(_Header(row, cells, delimiter))
    keys = [set(top.keys) for top in tops]
    fits = [max(_fit(content, columns) for content in kinds) for columns in keys]
    if any(fits):
        header = tops[fits.index(max(fits))]
        return _kind_of(header.keys, kinds), _under(header, text)
    if not _is_plain(kinds):
        if re.search(r'\{\s*"[\w ]{1,100}" ?:', text):
            raise RuleError("That looks like JSON with other text around it. Keep only the list, [ to ].")
        raise _unknown(keys, kinds)
    lines = ((number, line) for number, line in enumerate(text.splitlines(), 1) if tidy_text(line))
    return kinds[0], (_record(f"Line {number}", [("Text", line)]) for number, line in lines)


def _under(header: _Header, text: str) -> Iterator[Record]:
    names = [cell.strip() for cell in header.cells]
    while not names[-1]:
        names.pop()
    _record(f"Row {header.row}", [(name, "") for name in names])
    # The published adversary file leaves out unused feature cells, so only those may be missing.
    needed = max((n for n, key in enumerate(header.keys, 1) if key and not key.startswith("feat")), default=0)
    for number, cells in _rows(text, header.delimiter):
        if number <= header.row:
            continue
        plain = [_FORMULA_GUARD.sub("", cell.strip()) for cell in cells[: len(names)]]
        record = _record(f"Row {number}", list(zip(names, plain, strict=False)))
        if extra := next((n for n, cell in enumerate(cells, 1) if n > len(names) and cell.strip()), 0):
            record.refuse(
                str(extra),
                "It has no header. Give it one, or put quotes around the cell that holds a separator.",
            )
        if len(cells) < needed:
            record.refuse(
                names[len(cells)][:NAME_LENGTH],
                f"The row stops after {len(cells)} of {len(names)} cells. Fill it in or remove it.",
            )
        if record.cells:
            yield record


class _Object(tuple[tuple[str, Any], ...]):
    """A JSON object as its pairs, so that a repeated key is seen."""


def _from_json(text: str, kinds: Kinds) -> tuple[Content[Any], Iterator[Record]]:
    try:
        entries = json.loads(text, object_pairs_hook=_Object, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise RuleError(
            f"That JSON breaks at line {error.lineno}, column {error.colno} ({error.msg}). "
            "Nothing was imported."
        ) from None
    except RecursionError:
        raise RuleError(_TOO_DEEP) from None
    if isinstance(entries, _Object):
        if ("hearthward", "campaign") in entries:
            raise RuleError("That is a whole campaign.", Remedy.IMPORT_AS_CAMPAIGN)
        wrapped = len(entries) == 1 and isinstance(entries[0][1], list)  # {"weapons": [...]}
        entries = entries[0][1] if wrapped else [entries]
    if len(entries) > MOST_ROWS:
        raise RuleError(f"That file has more than {MOST_ROWS} entries. Split it into smaller files.")
    if not entries:
        raise RuleError("That list is empty.", Remedy.SEE_TEMPLATE)
    records, keys = [], set[str]()
    for number, entry in enumerate(entries, 1):
        cells = _flat("" if isinstance(entry, _Object) else "Text", entry, 2)
        pairs = list(islice(cells, MOST_COLUMNS + 1))
        records.append(_record(f"Entry {number}", pairs))
        keys.update(column_key(column[:NAME_LENGTH]) for column, _ in pairs)
    content = kinds[0] if _is_plain(kinds) and keys == {"text"} else _kind_of(keys, kinds)
    return content, (record for record in records if record.cells)


def _flat(column: str, value: object, depth: int) -> Iterator[tuple[str, str]]:
    """Nested values under the columns that a CSV would have: `feats` gives `feat 1 name` and so on."""
    if isinstance(value, _Object | list) and depth > MOST_NESTING:
        raise RuleError(_TOO_DEEP)
    if isinstance(value, _Object):
        for key, held in value:
            yield from _flat(f"{column} {key[:NAME_LENGTH]}".strip(), held, depth + 1)
    elif not isinstance(value, list):
        yield column, "" if value is None else str(value)
    elif all(isinstance(held, str) for held in value):
        yield column, (" | " if column_key(column).startswith("feat") else ", ").join(value)
    else:
        for number, held in enumerate(value, 1):
            yield from _flat(f"{re.sub('[sS]$', '', column)} {number}", held, depth + 1)
