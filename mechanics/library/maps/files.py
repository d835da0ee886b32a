"""Telling which layout a map's file has, and writing one in any of them."""

import re
from collections.abc import Mapping

from mechanics.core.errors import RuleError
from mechanics.core.text import tidy_text
from mechanics.library.limits import MOST_BYTES
from mechanics.library.maps.draft import Draft, Layout
from mechanics.library.maps.grid import grid_rows, read_grid
from mechanics.library.maps.rows import header_row, hex_rows, read_rows
from mechanics.library.maps.text_mapper import is_text_mapper, read_text_mapper, write_text_mapper
from mechanics.library.sheets import Sheet, decoded, read_sheets, require_small
from mechanics.library.writing import Format, write_rows
from mechanics.library.zips import is_zip
from mechanics.travel.atlas import Hex, Region
from mechanics.travel.grid import Coord

_SHAPES = (
    "A map is Text Mapper's text, a spreadsheet with the columns Hex and Habitat, "
    "or a grid with a word such as forest in each cell."
)


def _tidied(sheet: Sheet) -> Sheet:
    return Sheet(sheet.name, [[cell and tidy_text(cell) for cell in row] for row in sheet.rows])


def _as_grid(sheet: Sheet) -> Draft:
    """A table of something else has a few words that pass for land, and a grid has little else."""
    firsts = [row[0] for row in sheet.rows if row and row[0]]
    if 2 * sum(bool(re.fullmatch("[0-9]{4}|[1-9]0[1-9]", cell)) for cell in firsts) > len(firsts):
        raise RuleError("Its first column holds hexes. Add a header row, such as Hex, Habitat, Places, Note.")
    draft = read_grid(sheet)
    landed = sum("habitat" in hex.model_fields_set for hex in draft.hexes.values())
    if landed < max(1, len(draft.faults)):
        raise RuleError(" ".join(["I can't find a map in that file.", *draft.faults[:1], _SHAPES]))
    return draft


def _from_sheets(sheets: list[Sheet]) -> Draft:
    """The sheet with the most hexes, since a title such as “My marsh” passes for a map of one."""
    sheets = [sheet for sheet in sheets if any(map(any, sheet.rows))]
    refusals, found = [], []
    for sheet in sheets:
        try:
            draft = _as_grid(sheet) if (top := header_row(sheet)) is None else read_rows(sheet, top)
        except RuleError as refusal:
            refusals.append(refusal)
        else:
            found.append((draft, sheet))
    if not found:
        raise refusals[0] if refusals else RuleError(f"That file is empty. {_SHAPES}")
    draft, read = max(found, key=lambda pair: len(pair[0].hexes))
    draft.pass_over("Sheets", *(other.name for other in sheets if other is not read))
    return draft


def _draft(data: bytes) -> Draft:
    require_small(data)
    if not data.strip():
        raise RuleError(f"That file is empty. {_SHAPES}")
    text = "" if is_zip(data) else re.sub("\r\n?", "\n", decoded(data))
    if re.match(r"\s*<(\?xml|svg|!doctype)", text, re.IGNORECASE):
        raise RuleError("That is a drawing or a web page. Attach the text that Text Mapper drew it from.")
    if not is_text_mapper(text):
        return _from_sheets([*map(_tidied, read_sheets(data))])
    # A spreadsheet's tab, or a line break in a note, can make a row look like one of Text Mapper's lines.
    try:
        sheets = [*map(_tidied, read_sheets(data))]
    except RuleError:
        return read_text_mapper(text)
    return read_text_mapper(text) if header_row(sheets[0]) is None else _from_sheets(sheets)


def read_map(data: bytes) -> Draft:
    draft = _draft(data)
    if not draft.hexes:
        raise RuleError(" ".join(["That file has no hex that I can read.", *(draft.faults[:3] or [_SHAPES])]))
    return draft


def write_map(hexes: Mapping[Coord, Hex], regions: Mapping[int, Region], layout: Layout) -> bytes:
    hexes = dict(sorted(hexes.items()))
    if layout is Layout.TEXT_MAPPER:
        data = write_text_mapper(hexes)
    else:
        data = write_rows(grid_rows(hexes) if layout is Layout.GRID else hex_rows(hexes, regions), Format.CSV)
    if len(data) > MOST_BYTES:
        raise RuleError(f"That would be over {MOST_BYTES >> 20} MB, and could not be imported again.")
    return data
