"""How large a workbook would be once read, measured from its XML.

The workbook library makes room for every cell up to the farthest one, and for every repeat of a text. A file
of a few hundred bytes can ask for more memory than there is, which would end the process.
"""

import re
from collections.abc import Iterable
from xml.parsers import expat

from mechanics.core.errors import RuleError
from mechanics.library.limits import DEEPEST, MOST_CELLS, MOST_UNPACKED, Allowance, Budget, TooLargeError

DAMAGED = "That workbook is damaged. Save it again, or save it as CSV."
_MOST_TAGS = 2_000_000
_ODS_CELLS = ("table-cell", "covered-table-cell")
_ODS_VALUES = {"value", "string-value", "date-value", "time-value", "boolean-value", "value-type", "formula"}
_PLACE = re.compile("([A-Za-z]{1,3})([0-9]{1,7})")


def _count(typed: str) -> int:
    if not re.fullmatch("[0-9]{1,12}", typed):
        raise RuleError(DAMAGED)
    return int(typed)


class _Measure:
    """XLSX and ODS share no names for rows and cells, so one pass serves both."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._blanks = Allowance(MOST_CELLS, f"{MOST_CELLS:,} blank cells")
        self._open: list[str] = []
        self._row = self._column = self._height = self._width = 0
        self._rows = self._columns = 1  # how many the open row and cell stand for
        self._length = 0  # of the open cell's text
        self._type = self._value = self._place = ""
        self._filled = self._formula = False
        self.shared: list[int] = []  # the length of each shared string
        self.uses: list[int] = []

    def read(self, xml: bytes) -> None:
        self._row = self._column = self._height = self._width = 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._refuse
        try:
            parser.Parse(xml, True)
        except (expat.ExpatError, ValueError, LookupError):
            self._refuse()

    def _refuse(self, *_: object) -> None:
        raise RuleError(DAMAGED)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if len(self._open) > DEEPEST or (tag in ("si", "row") and tag in self._open):
            self._refuse()
        self._open.append(tag)
        given = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if len(given) < len(attributes) and tag in (*_ODS_CELLS, "table-row", "row", "c", "s"):
            # Two spellings of one attribute could be measured one way and read another.
            counted = [name for name in attributes if re.search("repeated$|(^|:)[rct]$", name)]
            if len({name.rpartition(":")[2] for name in counted}) < len(counted):
                self._refuse()
        if tag == "c":
            self._start_cell(given)
        elif tag in ("v", "is"):
            self._filled = True
        elif tag == "f":
            self._formula = True
        elif tag == "row":
            self._row, self._column = _count(given["r"]) if "r" in given else self._row + 1, 0
        elif tag == "si":
            self._length = 0
        elif tag in ("sst", "mergeCells"):  # room is made for as many as these claim
            if _count(given.get("uniqueCount" if tag == "sst" else "count", "0")) > MOST_CELLS:
                self._budget.cells.spend(MOST_CELLS + 1)
        else:
            self._start_ods(tag, given)

    def _start_cell(self, given: dict[str, str]) -> None:
        self._type, self._value, self._place = given.get("t", ""), "", given.get("r", "")
        self._filled = self._formula = False
        self._column += 1
        if self._place:
            if not (match := _PLACE.fullmatch(self._place)):
                raise RuleError(DAMAGED)
            self._row, self._column = max(self._row, int(match[2])), 0
            for letter in match[1].upper():
                self._column = self._column * 26 + ord(letter) - ord("A") + 1

    def _start_ods(self, tag: str, given: dict[str, str]) -> None:
        if tag in _ODS_CELLS:
            if self._column and not self._filled:  # blanks take room once any cell follows them
                self._blanks.spend(self._columns)
            self._columns = _count(given.get("number-columns-repeated", "1"))
            self._column += self._columns
            self._length = sum(len(given[name]) for name in given.keys() & _ODS_VALUES)
            self._filled = not _ODS_VALUES.isdisjoint(given)
            if self._filled:
                self._reach()
        elif tag == "table-row":
            self._rows, self._column = _count(given.get("number-rows-repeated", "1")), 0
            self._row += self._rows
        elif tag == "table":
            if self._open.count(tag) > 1:
                self._refuse()
            self._row = self._height = self._width = 0
        elif tag == "s":  # a run of spaces
            self._length += _count(given.get("c", "1"))
            if self._length > MOST_UNPACKED:
                self._budget.text.spend(self._length)
        else:
            self._length += 1  # a paragraph or a tab
        if tag in (*_ODS_CELLS, "table-row") and self._open.count(tag) > 1:
            self._refuse()

    def _text(self, text: str) -> None:
        self._length += len(text)
        if self._open[-1] == "v":
            self._value += text[:20]

    def _end(self, _: str) -> None:
        tag = self._open.pop()
        if tag == "c":
            if self._formula and not self._value and self._type not in ("str", "inlineStr"):
                raise RuleError(
                    f"Cell {self._place or '?'} holds a formula with no saved result, and I run none. "
                    "Open the workbook in a spreadsheet and save it again."
                )
            if self._filled:
                self._reach()
        elif tag == "v" and self._type == "s" and self._value:
            self.uses.append(_count(self._value.strip()))
        elif tag == "si":
            self.shared.append(self._length)
        elif tag in _ODS_CELLS and self._filled:
            self._budget.text.spend(self._length * self._rows * self._columns)

    def _reach(self) -> None:
        before = self._height * self._width
        self._height, self._width = max(self._height, self._row, 1), max(self._width, self._column, 1)
        if (more := self._height * self._width - before) > self._budget.cells.left:
            raise TooLargeError(
                f"That workbook is over the limit of {MOST_CELLS:,} cells: a sheet reaches "
                f"row {self._height} and column {self._width}. Delete what lies far from your table."
            )
        self._budget.cells.spend(more)


def measure(parts: Iterable[bytes], budget: Budget) -> None:
    """Charge the budget for a workbook's cells and text."""
    tags, measured = Allowance(_MOST_TAGS, f"{_MOST_TAGS:,} XML tags in a workbook"), _Measure(budget)
    parts, lengths = list(parts), dict[int, int]()
    tags.spend(sum(part.count(b"<") for part in parts))
    for part in parts:
        measured.read(part)
        for number, length in enumerate(measured.shared):
            lengths[number] = max(length, lengths.get(number, 0))
        measured.shared.clear()
    budget.text.spend(sum(lengths.get(number, 0) for number in measured.uses))
