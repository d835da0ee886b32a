"""A spreadsheet with a row for each hex, which can hold everything in the GM's key."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, TEXT_LENGTH, fold, listed, spelling, straighten
from mechanics.library.cells import entries, joined, short, yes_no
from mechanics.library.limits import MOST_COLUMNS
from mechanics.library.maps.draft import Draft, Layout, require_room
from mechanics.library.maps.words import read_land, site_places, with_places
from mechanics.library.records import column_key
from mechanics.library.sheets import Sheet
from mechanics.travel.atlas import Encounter, Ground, Hex, Place, Region
from mechanics.travel.editing import MOST_PER_HEX
from mechanics.travel.grid import Coord
from mechanics.travel.rumors import RUMOR_LENGTH

_HEADER_WITHIN = 20
_ENCOUNTER_LENGTH = 300

# Each column, and what else it goes by.
_ALIASES = {
    "Hex": "hexid hexno hexnumber coord coords coordinate coordinates",
    "Column": "col x",
    "Row": "y",
    "Habitat": "biome terraintype land",
    "Terrain": "terrainrating rating days",
    "Ocean": "sea",
    "Road": "roads trail",
    "River": "rivers",
    "Sanctuary": "",
    "Blight": "blighted",
    "Ground": "",
    "Danger": "encounterdie",
    "Places": "place name label location landmark landmarks settlement site feature features poi",
    "Secret Places": "secretplace hiddenplace hiddenplaces",
    "Encounters": "encounter",
    "Secret Encounters": "secretencounter hiddenencounter hiddenencounters",
    "Note": "notes gmnote gmnotes description details secret secrets",
    "Revealed": "known",
    "Entered": "visited explored",
    "Region": "",
    "Region Name": "",
    "Region Encounter": "",
    "Encounter Used": "",
    "Rumor": "rumour rumors rumours",
    "Rumor Truth": "rumourtruth truth",
    "Rumor Told": "rumourtold told",
}
_COLUMNS = {key: name for name, others in _ALIASES.items() for key in (column_key(name), *others.split())}
_LISTS = ("Places", "Secret Places", "Encounters", "Secret Encounters", "Note")  # several columns add up
_YES, _NO = ("yes", "y", "true", "1", "1.0", "x", "✓", "✔"), ("no", "n", "false", "0", "0.0", "-", "none")


class _CellError(RuleError):
    def __init__(self, column: str, cause: object) -> None:
        super().__init__(str(cause))
        self.column = column


def _flag(cell: str) -> bool:
    if fold(cell) not in _YES + _NO:
        raise RuleError(f"“{cell[:40]}” should be yes or no.")
    return fold(cell) in _YES


def _whole(cell: str) -> int | None:
    with suppress(ValueError):
        if (number := float(straighten(cell).replace(",", "."))).is_integer() and abs(number) < 10_000:
            return int(number)
    return None


def _among(values: tuple[int, ...], cell: str) -> int:
    if (number := _whole(cell)) is None or number not in values:
        raise RuleError(f"“{cell[:40]}” should be {listed(map(str, values), 'or')}.")
    return number


def _blight(cell: str) -> int:
    return int(_flag(cell)) if fold(cell) in _YES + _NO else _among((0, 1, 2), cell)


def _ground(cell: str) -> Ground | None:
    if fold(cell) not in (*Ground, "usual"):
        raise RuleError(f"“{cell[:40]}” should be {listed(Ground, 'or')}.")
    return None if fold(cell) == "usual" else Ground(fold(cell))


def _text(most: int, cell: str) -> str:
    if len(cell) > most:
        raise RuleError(f"It can be at most {most} characters long.")
    return cell


_Readers = dict[str, tuple[str, Callable[[str], Any]]]
_HEX_FIELDS: _Readers = {
    "Terrain": ("terrain", partial(_among, (1, 2, 3, 4))),
    **{
        name: (name.lower(), _flag) for name in ("Ocean", "Road", "River", "Sanctuary", "Revealed", "Entered")
    },
    "Blight": ("blight", _blight),
    "Ground": ("ground", _ground),
    "Danger": ("encounter_die", lambda cell: _among((4, 6, 8), fold(cell).removeprefix("d"))),
    "Note": ("note", partial(_text, TEXT_LENGTH)),
}
_REGION_FIELDS: _Readers = {
    "Region Name": ("name", short),
    "Region Encounter": ("encounter", partial(_text, TEXT_LENGTH)),
    "Encounter Used": ("encounter_used", _flag),
    "Rumor": ("rumor", partial(_text, RUMOR_LENGTH)),
    "Rumor Truth": ("rumor_truth", partial(_text, NAME_LENGTH)),
    "Rumor Told": ("rumor_told", _flag),
}
_HELD = (
    {name: field for name, (field, _) in _HEX_FIELDS.items()}
    | {name: name.split()[-1].lower() for name in ("Habitat", *_LISTS)}
    | dict.fromkeys(("Region", *_REGION_FIELDS), "region")
)


def _names(header: list[str]) -> list[str | None]:
    return [_COLUMNS.get(column_key(cell[:NAME_LENGTH])) for cell in header[:MOST_COLUMNS]]


def header_row(sheet: Sheet) -> int | None:
    """The row that names the columns, if one of them says which hex a row is for."""
    filled = [index for index, row in enumerate(sheet.rows) if any(row)]
    for index in filled[:_HEADER_WITHIN]:
        names = set(_names(sheet.rows[index])) - {None}
        if len(names) > 1 and ("Hex" in names or {"Column", "Row"} <= names):
            return index
    return None


class _Reader:
    def __init__(self, sheet: Sheet, top: int) -> None:
        self.draft = draft = Draft(Layout.ROWS, sheet.name)
        self.header = sheet.rows[top][:MOST_COLUMNS]
        self.body = {number: row for number, row in enumerate(sheet.rows[top + 1 :], top + 2) if any(row)}
        require_room(len(self.body))
        if any(sheet.rows[top][MOST_COLUMNS:]):
            raise RuleError(f"That file has more than {MOST_COLUMNS} columns.")
        self.columns: dict[str, list[int]] = {}
        names = _names(self.header)
        for index, name in enumerate(names):
            if name == "Terrain" and "Habitat" not in names and self._is_words(index):
                name = "Habitat"
            if name and (name in _LISTS or name not in self.columns):
                self.columns.setdefault(name, []).append(index)
            elif any(self._down(index)):
                draft.pass_over("Columns", self.header[index] or f"number {index + 1}")
        draft.pass_over("Titles", *(cell for row in sheet.rows[:top] for cell in row if cell))
        draft.holds = {_HELD[name] for name in self.columns if name in _HELD}
        draft.tells_secrets = "Secret Places" in self.columns
        # A spreadsheet that made 1.02 of 01.02 has also made 1.1 of 01.10.
        self.decimal = any(
            re.fullmatch(r"[1-9][.,]0[1-9]", cell)
            for i in self.columns.get("Hex", ())
            for cell in self._down(i)
        )
        self.rows: dict[Coord, int] = {}
        self.regions: dict[int | str | Coord, tuple[dict[str, Any], list[Coord]]] = {}

    def _down(self, index: int) -> list[str]:
        return [row[index] for row in self.body.values() if index < len(row)]

    def _is_words(self, index: int) -> bool:
        cells = [cell for cell in self._down(index) if cell]
        return 2 * sum(_whole(cell) is None for cell in cells) > len(cells)

    def _read(self, cells: Mapping[str, str], column: str, reader: Callable[[str], Any]) -> Any:
        try:
            return reader(cells.get(column, ""))
        except RuleError as error:
            raise _CellError(self.header[self.columns[column][0]], error) from None

    def _fields(self, cells: Mapping[str, str], readers: _Readers) -> dict[str, Any]:
        return {field: self._read(cells, c, read) for c, (field, read) in readers.items() if cells.get(c)}

    def _hex_number(self, cell: str) -> Coord:
        plain = fold(cell) if re.search("[^0-9 ]", cell) else cell
        if self.decimal and re.fullmatch(r"[0-9]{1,2}[.,][1-9]", plain):
            plain += "0"
        # A spreadsheet drops the zero from 0304.
        if found := re.fullmatch(r"#?([0-9]{1,2})([0-9]{2})(?:[.,]0+)?", plain) or re.fullmatch(
            r"\(?(-?[0-9]{1,3})[ ,.;/x:-](-?[0-9]{1,3})\)?", plain
        ):
            return Coord(int(found[1]), int(found[2]))
        if found := re.fullmatch("([a-z])-?([0-9]{1,2})", plain):
            return Coord(ord(found[1]) - ord("a") + 1, int(found[2]))
        raise RuleError(f"“{cell[:30]}” is not a hex. Write its column then its row, like 0304.")

    def _coord(self, cells: Mapping[str, str]) -> Coord:
        def number(cell: str) -> int:
            if (whole := _whole(cell)) is None:
                raise RuleError(f"“{cell[:30]}” is not a whole number.")
            return whole

        if "Hex" in self.columns:
            return Coord(*self._read(cells, "Hex", self._hex_number))
        return Coord(*(self._read(cells, axis, number) for axis in ("Column", "Row")))

    def _hex(self, cells: Mapping[str, str]) -> Hex:
        def listing(kind: str, most: int) -> list[tuple[str, bool]]:
            def each(cell: str) -> list[str]:
                return [short(entry, most) for entry in entries(cell) if cell != "-"]

            return [(t, c != kind) for c in (kind, f"Secret {kind}") for t in self._read(cells, c, each)]

        fields = self._fields(cells, _HEX_FIELDS)
        places = [Place(name=name, hidden=hidden) for name, hidden in listing("Places", NAME_LENGTH)]
        met = [Encounter(text=t, hidden=hidden) for t, hidden in listing("Encounters", _ENCOUNTER_LENGTH)]
        if len(met) > MOST_PER_HEX:
            raise RuleError(f"A hex has room for {MOST_PER_HEX} encounters.")
        land, sites = self._read(cells, "Habitat", partial(read_land, self.draft))
        hex = with_places(Hex(**land | fields, encounters=met), places or site_places(sites))
        self.draft.holds |= {field for field, value in land.items() if value}
        if "Habitat" in self.columns and "habitat" not in land:
            self.draft.taken["no terrain", hex.habitat] += 1
        return hex

    def _join_region(self, cells: Mapping[str, str], coord: Coord) -> None:
        """Any of a region's rows can fill in its columns. Those that repeat one must agree."""
        fields, name = self._fields(cells, _REGION_FIELDS), cells.get("Region", "")
        number = _whole(name)
        if name and not (number and 1 <= number <= Region.most):
            number, fields["name"] = None, fields.get("name") or self._read(cells, "Region", short)
        if not name and not any(fields.values()):
            return
        stated, coords = self.regions.setdefault(number or spelling(name) or coord, ({}, []))
        for column, (field, _) in _REGION_FIELDS.items():
            if field in fields and field in stated and fold(str(fields[field])) != fold(str(stated[field])):
                raise _CellError(column, "An earlier row of that region says otherwise.")
        stated.update(fields | stated)
        coords.append(coord)

    def row(self, number: int, row: list[str]) -> None:
        cells = {
            name: "\n".join(row[i] for i in indexes if i < len(row) and row[i])
            for name, indexes in self.columns.items()
        }
        if any(row[len(self.header) :]):
            raise RuleError("It has more cells than the header. Quote any cell that holds a comma.")
        if not any(cells.values()) or row == self.header:
            return
        if (coord := self._coord(cells)) in self.rows:
            raise RuleError(f"Row {self.rows[coord]} is for the same hex.")
        hex = self._hex(cells)
        self._join_region(cells, coord)
        self.draft.hexes[coord], self.rows[coord] = hex, number

    def finish(self) -> Draft:
        free = (number for number in count(1) if number not in self.regions)
        for key, (fields, coords) in self.regions.items():
            number = key if isinstance(key, int) else next(free)
            self.draft.regions[number] = Region(**fields)
            for coord in coords:
                self.draft.hexes[coord].region = number
        self.draft.unnumbered = self.draft.regions.keys() - self.regions.keys()
        self.draft.fit()
        return self.draft


def read_rows(sheet: Sheet, top: int) -> Draft:
    reader = _Reader(sheet, top)
    for number, row in reader.body.items():
        try:
            reader.row(number, row)
        except RuleError as error:
            column = f", column {error.column[:40]}" if isinstance(error, _CellError) else ""
            reader.draft.fault(f"Row {number}{column}", str(error))
    return reader.finish()


def _row(coord: Coord, hex: Hex) -> dict[str, str]:
    return {
        "Hex": str(coord),
        "Habitat": hex.habitat,
        "Terrain": str(hex.terrain),
        "Ocean": "yes" * hex.ocean,
        "Road": "yes" * hex.road,
        "River": "yes" * hex.river,
        "Sanctuary": "yes" * (hex.sanctuary and not hex.firelit),
        "Blight": str(hex.blight or ""),
        "Ground": hex.ground or "",
        "Danger": f"d{hex.encounter_die}",
        "Places": joined(place.name for place in hex.places if not place.hidden),
        "Secret Places": joined(place.name for place in hex.places if place.hidden),
        "Encounters": joined(" ".join(e.text.split()) for e in hex.encounters if not e.hidden),
        "Secret Encounters": joined(" ".join(e.text.split()) for e in hex.encounters if e.hidden),
        "Note": hex.note,
        "Revealed": "yes" * hex.revealed,
        "Entered": "yes" * hex.entered,
        "Region": str(hex.region or ""),
    }


def hex_rows(hexes: Mapping[Coord, Hex], regions: Mapping[int, Region]) -> list[dict[str, str]]:
    """A region's own columns are on its first row alone, so that there is one place to edit them."""
    rows, unwritten = [], dict(regions)
    for coord, hex in hexes.items():
        region = unwritten.pop(hex.region or 0, None)
        values = {c: getattr(region, field) if region else "" for c, (field, _) in _REGION_FIELDS.items()}
        rows.append(_row(coord, hex) | {c: v if isinstance(v, str) else yes_no(v) for c, v in values.items()})
    return rows
