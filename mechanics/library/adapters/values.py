"""Looking into a parsed file, where anything may be missing or of the wrong type."""

import html
import re
from collections.abc import Iterable

from mechanics.core.text import NAME_LENGTH

_NUMBER = re.compile(r"[+-]?[0-9]{1,4}")


def at(value: object, *paths: str) -> object:
    """What the first of these dotted paths leads to, or None."""
    for path in paths:
        found = value
        for key in path.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        if found is not None and found != "":
            return found
    return None


def text(value: object, *paths: str) -> str:
    found = at(value, *paths) if paths else value
    said = "" if found is None or isinstance(found, dict | list) else str(found).strip()
    return said[:-2] if said.endswith(".0") and _NUMBER.fullmatch(said[:-2]) else said


def unescaped(markup: str) -> str:
    """No character has so long a number, and `html` raises on thousands of digits."""
    return html.unescape(re.sub("&(?=#[0-9]{9})", "&amp;", markup))


def each(value: object, *paths: str) -> list[object]:
    """A list's members, or those of an object that is keyed by id."""
    found = at(value, *paths) if paths else value
    return list(found.values()) if isinstance(found, dict) else found if isinstance(found, list) else []


def is_set(value: object, path: str) -> bool:
    return text(value, path).lower() == "true"


def signed(number: str) -> str:
    """What is not a number stays as it is, for the reader of its column to refuse."""
    return f"{int(number):+}" if _NUMBER.fullmatch(number) else number


def with_bonus(dice: str, bonus: str) -> str:
    if bonus in ("", "0", "+0"):
        return dice
    return f"{dice}{bonus if bonus[0] in '+-−' else '+' + bonus}" if dice else bonus


def words(constant: str) -> str:
    """`veryClose` and `VERY_CLOSE` are Very Close."""
    return re.sub("(?<=[a-z])(?=[A-Z])|_", " ", constant).title()


def quoted(name: str) -> str:
    return f"“{name[:NAME_LENGTH]}”"


def numbered(column: str, features: Iterable[tuple[str, str]]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for number, (name, said) in enumerate(features, 1):
        cells |= {f"{column} {number} Name": name, f"{column} {number} Text": said}
    return cells


def filled(cells: dict[str, str]) -> dict[str, str]:
    return {column: cell for column, cell in cells.items() if cell}
