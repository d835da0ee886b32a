"""Rows going out as a file that can be imported again."""

import csv
import io
import json
import re
from enum import StrEnum

# Text that already has apostrophes before such a character gains one too, since the reader takes one off.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return "'" + cell if _FORMULA.match(cell) else cell


def write_rows(rows: list[dict[str, str]], format: Format) -> bytes:
    headers = list(dict.fromkeys(header for row in rows for header in row))
    if format is Format.JSON:
        whole = [{header: row.get(header, "") for header in headers} for row in rows]
        return json.dumps(whole, ensure_ascii=False, indent=2).encode() + b"\n"
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(headers)
    writer.writerows([_as_text(row.get(header, "")) for header in headers] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
