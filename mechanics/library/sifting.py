"""A table's good rows, parted from its bad ones in a few passes."""

from typing import Any

from mechanics.core.text import fold
from mechanics.library.records import Record, RowError
from mechanics.library.tables import Table

_MOST_PASSES = 50


def _units(table: Table) -> list[list[Record]]:
    """The rows that stand or fall together. Half a colossus would replace the whole one."""
    if not table.content.grouped_by:
        return [[record] for record in table.records]
    groups: dict[str, list[Record]] = {}
    name = ""
    for record in table.records:
        name = fold(record.text(*table.content.grouped_by)) or name
        groups.setdefault(name, []).append(record)
    return list(groups.values())


def _repeats(records: list[Record]) -> list[RowError]:
    places: dict[frozenset[tuple[str, str]], str] = {}
    return [
        record.fault("", f"It repeats {first.lower()} in every column. Remove one of them.")
        for record in records
        if (first := places.setdefault(frozenset(record.cells.items()), record.place)) != record.place
    ]


def sifted(table: Table) -> tuple[list[Any], list[RowError]]:
    """The items of the good rows, and what is wrong with the others."""
    units, parse = _units(table), table.content.parse
    faults = {fault.place: fault for fault in [*_repeats(table.records), *table.faults]}
    for turn in range(_MOST_PASSES):
        units = [unit for unit in units if not any(record.place in faults for record in unit)]
        try:
            items = parse([record for unit in units for record in unit]) if units else []
        except RowError as error:
            if error.place in faults or error.place not in {record.place for record in table.records}:
                raise
            faults |= {fault.place: fault for fault in (error, *error.others)}
            # Trying each alone finds all the faults that lie within a row. Those between rows take a pass.
            for unit in units if turn == 0 and not error.others else ():
                try:
                    parse(unit)
                except RowError as alone:
                    faults.setdefault(alone.place, alone)
        else:
            return items, [faults[record.place] for record in table.records if record.place in faults]
    raise next(iter(faults.values()))


def unused(table: Table) -> list[str]:
    """The columns that hold something, and that no rule asked for."""
    asked = {key for record in table.records for key in record.asked}
    headers = (
        header for record in table.records for key, header in record.headers.items() if key not in asked
    )
    return list(dict.fromkeys(headers))
