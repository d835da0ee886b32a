"""A spreadsheet laid out like the map, with a cell for each hex."""

import re
from collections.abc import Mapping
from itertools import chain, pairwise

from mechanics.library.maps.draft import Draft, Layout, require_room
from mechanics.library.maps.words import label, land_name, land_words, read_hex
from mechanics.library.sheets import Sheet
from mechanics.travel.atlas import Hex
from mechanics.travel.grid import Coord

_HEADER_WITHIN = 20


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _number(cell: str) -> int | None:
    found = re.fullmatch(r"(-?[0-9]{1,3})([.,]0+)?", cell)
    return int(found[1]) if found else None


def _columns(row: list[str]) -> dict[int, int]:
    """The map's column above each of the sheet's, if this row counts upwards after its corner."""
    filled = [(index, cell) for index, cell in enumerate(row) if cell]
    if filled and filled[0][1].upper() != "A" and _number(filled[0][1]) is None:
        del filled[0]
    if filled and all(cell.upper() == _letters(n) for n, (_, cell) in enumerate(filled)):
        return {index: n for n, (index, _) in enumerate(filled, 1)}
    numbers = {index: number for index, cell in filled if (number := _number(cell)) is not None}
    counts = len(numbers) == len(filled) and all(b == a + 1 for a, b in pairwise(numbers.values()))
    return numbers if counts else {}


def _header(sheet: Sheet) -> tuple[int, dict[int, int]]:
    """Only a title, of one cell to a row, can come before it."""
    for index, row in enumerate(sheet.rows[:_HEADER_WITHIN]):
        if columns := _columns(row):
            return index, columns
        if sum(map(bool, row)) > 1:
            break
    return -1, {}


def read_grid(sheet: Sheet) -> Draft:
    """With no numbers along its top and side, cell A1 is hex 0101."""
    require_room(sum(map(bool, chain.from_iterable(sheet.rows))))
    draft = Draft(Layout.GRID, sheet.name)
    top, columns = _header(sheet)
    draft.pass_over("Titles", *(cell for row in sheet.rows[: max(top, 0)] for cell in row if cell))
    side = min(columns, default=0) - 1
    body = list(enumerate(sheet.rows))[top + 1 :]
    numbered = side >= 0 and any(cell for _, row in body for cell in row[side : side + 1])
    for index, row in body:
        down = _number("".join(row[side : side + 1])) if numbered else index - top
        for at, cell in enumerate(row):
            if cell in ("", "-") or (at == side and down is not None):
                continue
            place, across = f"Cell {_letters(at)}{index + 1}", columns.get(at) if columns else at + 1
            if down is None or across is None:
                draft.fault(place, f"Its {'row' if down is None else 'column'} has no number.")
            elif (coord := Coord(across, down)) in draft.hexes:
                draft.fault(place, f"An earlier row is numbered {down} too.")
            else:
                with draft.blaming(place):
                    draft.hexes[coord] = read_hex(draft, cell, styled=False)
    draft.fit()
    return draft


def _cell(hex: Hex | None) -> str:
    if hex is None:
        return ""
    ways = [way for way in ("road", "river") if getattr(hex, way)]
    return " ".join([land_name(hex), *land_words(hex), *ways, *map(label, hex.places)])


def grid_rows(hexes: Mapping[Coord, Hex]) -> list[dict[str, str]]:
    columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*hexes, strict=True))
    return [
        {"Row": f"{row:02}"} | {f"{column:02}": _cell(hexes.get(Coord(column, row))) for column in columns}
        for row in rows
    ]
