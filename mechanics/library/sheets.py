"""The cells of a workbook or a CSV file, as text."""

import csv
import io
from typing import NamedTuple

from python_calamine import CalamineWorkbook


class Sheet(NamedTuple):
    name: str  # empty for a CSV file
    rows: list[list[str]]  # from the first row, blank ones included


def read_sheets(data: bytes) -> list[Sheet]:
    if not data.startswith(b"PK\x03\x04"):
        return [Sheet("", list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))))]
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    cells = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names}
    return [Sheet(name, [[str(cell) for cell in row] for row in rows]) for name, rows in cells.items()]
