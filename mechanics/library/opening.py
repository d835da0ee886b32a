"""From bytes to tables: which format a file is in, and what is inside it."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.library.entries import from_list, in_note, is_entry, lists_in
from mechanics.library.limits import TooLargeError
from mechanics.library.notes import Block, blocks_of
from mechanics.library.remedies import Remedy
from mechanics.library.sheets import decoded
from mechanics.library.tables import Source, Table, from_csv, from_sheet
from mechanics.library.telling import UnknownKindError, is_plain
from mechanics.library.trees import read_json, read_yaml
from mechanics.library.workbooks import is_workbook, read_workbook
from mechanics.library.zips import Zip, is_zip

_JSON = re.compile(r'\s*(\{|\[\s*([\[\]{"]|$))')
_TABLE = re.compile(r'\s*(\[\s*)?\{\s*"|(\w+( \w+)?[,;\t]){2}\w')  # JSON or CSV, under a note's name
_YAML, _NOTES = (".yaml", ".yml"), (".md", ".markdown")
_READ = (".csv", ".tsv", ".txt", ".json", ".xlsx", ".xlsm", ".xls", ".ods", *_YAML, *_NOTES)
_LITTER = re.compile(r"(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$|~\$|\.~lock)")
_SETTINGS = re.compile(r"(^|/)\.(obsidian|trash|git|github)/")


class Skipped(NamedTuple):
    place: str
    why: RuleError


Found = Iterator[Table | Skipped]


def _tried(source: Source, read: Callable[[Source], Iterable[Table | Skipped]]) -> Found:
    """A part that can't be read is skipped whole, and the others go on."""
    try:
        yield from list(read(source))
    except TooLargeError:
        raise
    except RuleError as error:
        yield Skipped(source.place, error)


def placed(found: Iterable[Table | str], source: Source) -> Found:
    return (Skipped(source.place, RuleError(part)) if isinstance(part, str) else part for part in found)


def _list(entries: list[object], source: Source) -> Found:
    return placed(from_list(entries, source), source)


def _tree(tree: object, source: Source) -> Found:
    for within, entries in lists_in(tree, source):
        within.budget.parts.spend(within is not source)
        yield from _tried(within, partial(_list, entries))


def _block(block: Block, title: str, source: Source) -> Found:
    tree = in_note(read_yaml(block.text, source.budget, block.line), title, source)
    for part in _tree(tree, source) if tree else ():
        # Most notes have front matter of their own, such as tags.
        mere = isinstance(part, Skipped) and isinstance(part.why, UnknownKindError)
        if not (mere and block.language is None and not is_entry(tree, source)):
            yield part


def _note(text: str, title: str, source: Source) -> Found:
    source.budget.cells.spend(max(map(text.count, "\r\n")))
    for block in blocks_of(text):
        place = "" if block.language is None else f"block at line {block.line - 1}"
        source.budget.parts.spend(bool(place))
        yield from _tried(source.within(place, block.language or ""), partial(_block, block, title))


def _text(text: str, path: PurePosixPath, source: Source) -> Found:
    suffix = path.suffix.lower()
    if suffix in _YAML and not text.startswith("```"):
        return _tree(read_yaml(text, source.budget), source)
    like_note = suffix in _NOTES or text.startswith(("---", "```"))
    if like_note and not is_plain(source.kinds):
        if found := list(_note(text, path.stem, source)):
            return iter(found)
        if suffix in _NOTES and not _TABLE.match(text):
            raise RuleError("It has no stat block in front matter or a fenced block.", Remedy.PASTE)
    if _JSON.match(text):
        return _tree(read_json(text, source.budget), source)
    return iter([from_csv(text, source)])


def _sheet(rows: list[list[str]], source: Source) -> Found:
    if not any(map(any, rows)):
        raise RuleError("It is empty.")
    yield from_sheet(rows, source)


def _workbook(archive: Zip, source: Source) -> Found:
    for name, rows, hidden in read_workbook(archive):
        sheet = source.within(f"sheet {name}", name)
        if hidden:
            yield Skipped(sheet.place, RuleError("It is hidden."))
        else:
            yield from _tried(sheet, partial(_sheet, rows))


def _zipped(archive: Zip, source: Source) -> Found:
    files = [(file.filename.replace("\\", "/"), file) for file in archive.files]
    for name, file in sorted(files, key=lambda pair: pair[0]):
        path = PurePosixPath(name)
        inner = Source(source.kinds, source.budget, hints=source.hints).within(name, *path.parts[::-1][:5])
        if _LITTER.search(name):
            continue
        if _SETTINGS.search(name):
            yield Skipped(inner.place, RuleError("It is in a program's own folder."))
        elif path.suffix.lower() not in _READ:
            why = (
                "A zip inside a zip is not opened." if path.suffix == ".zip" else "I don't read that format."
            )
            yield Skipped(inner.place, RuleError(why))
        else:
            yield from _tried(inner, partial(_file, partial(archive.read, file), path, False))


def _file(fetch: Callable[[], bytes], path: PurePosixPath, outermost: bool, source: Source) -> Found:
    if not is_zip(data := fetch()):
        return _text(decoded(data), path, source)
    if is_workbook(archive := Zip(data, source.budget)):
        return _workbook(archive, source)
    if not outermost:
        raise RuleError("A zip inside a zip is not opened.")
    if any(file.filename == "[Content_Types].xml" for file in archive.files):
        raise RuleError("That is an Office file, but not an XLSX workbook.", Remedy.PASTE)
    return _zipped(archive, source)


def opened(data: bytes, name: str, source: Source) -> Found:
    return _tried(source.within(name, name), partial(_file, lambda: data, PurePosixPath(name), True))
