"""The cells of a workbook or a CSV file, as text."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.library.limits import MOST_BYTES, Budget, TooLargeError
from mechanics.library.records import Record
from mechanics.library.remedies import Remedy
from mechanics.library.workbooks import is_workbook, read_workbook
from mechanics.library.zips import Zip, is_zip

DELIMITERS = "\t;,"  # with one column they tie, and a tab leaves its sentences whole
_FORMULA_GUARD = re.compile(r"^'(?='*[=+@-])")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")  # a StringIO would copy the whole text
_END = "\0"  # an extra last row, which an unclosed quote swallows


class Sheet(NamedTuple):
    name: str  # empty for a CSV file
    rows: list[list[str]]  # from the first row, blank ones included


def require_small(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise TooLargeError(f"That file is over the limit of {MOST_BYTES >> 20} MB.")


def decoded(data: bytes) -> str:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise RuleError("That is an old or password-locked workbook. Save it as XLSX, or save it as CSV.")
    if data.startswith(b"%PDF-"):
        raise RuleError("That is a PDF, which I can't read.", Remedy.PASTE)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = _END
    if _END in text:
        raise RuleError("That file is not UTF-8 text. Save it as “CSV UTF-8”, or with the encoding UTF-8.")
    if not text.strip():
        raise RuleError("That file is empty.", Remedy.SEE_TEMPLATE)
    return text


def count_cells(text: str, budget: Budget) -> None:
    """Charge for a CSV file before it is split. A separator inside a cell counts too."""
    budget.cells.spend(max(map(text.count, DELIMITERS)) + max(map(text.count, "\r\n")))


def csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    """Every row, without the apostrophe that an export puts before what looks like a formula."""
    lines = chain((line[0] for line in _LINE.finditer(text)), [_END])
    number = 0
    with suppress(csv.Error):  # a cell past the module's own limit
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            number += 1
            yield [_FORMULA_GUARD.sub("", cell.strip()) for cell in cells]
    Record(f"Row {number + 1}", {}).refuse("", 'A cell never ends. Look for a quote (") that is not closed.')


def _delimiter(text: str) -> str:
    """The one that splits the most of the first rows, and then into the most cells."""

    def splits(delimiter: str) -> tuple[int, int]:
        widths: list[int] = []
        with suppress(RuleError):
            widths.extend(len(row) for row in islice(csv_rows(text, delimiter), 50) if len(row) > 1)
        return len(widths), sum(widths)

    return max(DELIMITERS, key=splits)


def read_sheets(data: bytes) -> list[Sheet]:
    """A workbook's visible sheets, or a CSV file as one sheet."""
    require_small(data)
    if is_zip(data):
        if not is_workbook(archive := Zip(data, Budget())):
            raise RuleError("That is a zip, and not an XLSX or ODS workbook. Attach the spreadsheet itself.")
        return [Sheet(tab.name, tab.rows) for tab in read_workbook(archive) if not tab.hidden]
    text = decoded(data)
    count_cells(text, Budget())
    if stated := re.match(r"sep=([\t;,])\r?\n", text):  # Excel hides this line
        return [Sheet("", list(csv_rows(text[stated.end() :], stated[1])))]
    return [Sheet("", list(csv_rows(text, _delimiter(text))))]
