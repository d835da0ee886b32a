"""The cells of an XLSX or ODS workbook, as text. A formula gives its saved result and is never run."""

import io
import re
import zipfile
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.library.extents import DAMAGED, measure
from mechanics.library.limits import MOST_SHEETS, Allowance, Budget
from mechanics.library.zips import Zip

_NEEDED = re.compile(
    r"mimetype|content\.xml|meta-inf/manifest\.xml|_rels/\.rels|\[content_types\]\.xml"
    r"|xl/(_rels/|(work|chart)sheets/)?[^/]+\.(xml|rels)"
)
# The library reads an error such as #REF! as a blank, which would pass for a value left out.
_ERRORS = [
    (re.compile(rb'(<(?:\w{1,9}:)?c [^<>]{0,99})t="e"'), rb'\1t="str"'),
    (re.compile(rb' office:string-value=""(?= calcext:value-type="error")'), b""),
]

# Formatting leaves thousands of blanks at the end of each ODS row, and the library would make room for them.
_BLANKS = re.compile(
    rb'(?:<table:table-cell(?: table:(?!formula)[\w-]+="[^"<>]*")*+/>)++(</table:table-row>)?'
)


class Tab(NamedTuple):
    name: str
    rows: list[list[str]]
    hidden: bool


def is_workbook(archive: Zip) -> bool:
    names = {file.filename.lower() for file in archive.files}
    return "xl/workbook.xml" in names or {"mimetype", "content.xml"} <= names


def _trimmed(blanks: re.Match[bytes]) -> bytes:
    return b"<table:table-cell/>" + blanks[1] if blanks[1] else blanks[0]


def _measured(archive: Zip) -> io.BytesIO:
    """A copy with only what has been measured, so that the library can reach nothing else."""
    files = {file.filename.replace("\\", "/"): file for file in archive.files}
    parts = {name: archive.read(file) for name, file in files.items() if _NEEDED.fullmatch(name.lower())}
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise RuleError("That workbook is locked with a password. Save a copy without one.")
    # A manifest is small, holds no cells, and in older files has a DOCTYPE.
    skipped = ("mimetype", "META-INF/manifest.xml") if "content.xml" in parts else ()
    if skipped:
        parts = {name: part for name, part in parts.items() if name in (*skipped, "content.xml")}
        parts["content.xml"] = _BLANKS.sub(_trimmed, parts["content.xml"])
    for error, plain in _ERRORS:
        parts = {name: error.sub(plain, part) for name, part in parts.items()}
    measure((part for name, part in parts.items() if name not in skipped), archive.budget)
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as out:
        for name, part in parts.items():
            out.writestr(name, part)
    copy.seek(0)
    return copy


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)  # a spreadsheet shows 15 digits


def read_workbook(archive: Zip) -> list[Tab]:
    # Imported here, since most processes never see a workbook and needn't hold the library.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    copy, tabs = _measured(archive), []
    again = Budget()  # several sheets can name one part, which was measured once
    try:
        book = CalamineWorkbook.from_filelike(copy)
        Allowance(MOST_SHEETS, f"{MOST_SHEETS} sheets").spend(len(book.sheets_metadata))
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                again.cells.spend(sum(map(len, cells)))
                rows = [[_text(cell) for cell in row] for row in cells]
                again.text.spend(sum(len(cell) for row in rows for cell in row))
                tabs.append(Tab(sheet.name, rows, sheet.visible != SheetVisibleEnum.Visible))
    except (RuleError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in the library is not an Exception
        raise RuleError(DAMAGED) from None
    return tabs
