"""Files of a table's own content, made from each kind's template."""

from mechanics.library.contents import CONTENTS
from mechanics.library.writing import Format, write_rows

# As many of each kind as one file may bring. A faction has 20 objectives, and a colossus seven rows.
MOST = {
    "weapons": 500,
    "armor": 500,
    "adversaries": 2000,
    "environments": 200,
    "cards": 500,
    "ingredients": 1000,
    "factions": 50,
    "upgrades": 200,
    "colossi": 28,
    "doom tracks": 300,
    "rumors": 100,
    "villain prompts": 200,
}
_TEMPLATES = {content.name: content.template for content in CONTENTS}


def _rows(kind, n):
    first = _TEMPLATES[kind][0]
    if kind == "factions":
        goals = " | ".join(f"Goal {goal} ({10 if goal % 2 else 5})" for goal in range(20))
        return [{"Faction": f"House {n}", "Objectives": goals}]
    if kind == "colossi":
        return [row | {"Colossus": f"Giant {n}"} for row in _TEMPLATES[kind]]
    if kind == "doom tracks":
        return [{"Track": f"Doom {n // 60}", "Box": str(n % 60 + 1), "Text": f"Omen {n}"}]
    return [first | {next(iter(first)): f"{next(iter(first.values()))} {n}"}]


def file_of(kind, count):
    return write_rows([row for n in range(count) for row in _rows(kind, n)], Format.CSV)
