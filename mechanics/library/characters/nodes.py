"""A place in a JSON file. A value of the wrong kind is refused by its path, and a missing one is blank."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, fold, listed, straighten, tidy_name, tidy_text

T = TypeVar("T")

MOST_ENTRIES = 300


def letters(name: str) -> str:
    """The form in which an id meets a name: a_soldiers_bond and A Soldier's Bond."""
    return "".join(filter(str.isalnum, fold(name))) or fold(name)


@dataclass(frozen=True)
class Node:
    value: Any
    path: str = ""

    def __bool__(self) -> bool:
        return bool(self.value)

    def __getitem__(self, path: str) -> "Node":
        key, _, rest = path.partition(".")
        node = Node(self._as(dict, "an object", {}).get(key), f"{self.path}.{key}".lstrip("."))
        return node[rest] if rest else node

    def refusal(self, wanted: str) -> RuleError:
        return RuleError(f"In that file, {tidy_name(self.path)[-150:] or 'the whole'} must be {wanted}.")

    def _as(self, kind: type[T], wanted: str, blank: T) -> T:
        if self.value is None:
            return blank
        if not isinstance(self.value, kind):
            raise self.refusal(wanted)
        return self.value

    def entries(self) -> dict[str, "Node"]:
        """Of a list or an object, since tools change one for the other between versions."""
        held = self.value if isinstance(self.value, dict) else self._as(list, "a list", [])
        if len(held) > MOST_ENTRIES:
            raise self.refusal(f"at most {MOST_ENTRIES} entries long")
        pairs = held.items() if isinstance(held, dict) else enumerate(held)
        return {str(key): Node(value, f"{self.path}.{key}") for key, value in pairs}

    def each(self) -> list["Node"]:
        return list(self.entries().values())

    def text(self) -> str:
        return tidy_text(self._as(str, "text", ""))

    def name(self) -> str:
        if len(name := tidy_name(self.text())) > NAME_LENGTH:
            raise self.refusal(f"at most {NAME_LENGTH} characters long")
        return name if fold(name) else ""

    def flag(self) -> bool:
        return self.value == "true" or (self.value != "false" and self._as(bool, "true or false", False))

    def number(self, blank: int = 0, least: int = -99, most: int = 99) -> int:
        value: Any = straighten(self.value).strip() if isinstance(self.value, str) else self.value
        if value is None or value == "":
            return blank
        if isinstance(value, str) and re.fullmatch("[+-]?[0-9]{1,9}", value):
            value = int(value)
        if type(value) not in (int, float) or not least <= value <= most or value != int(value):
            raise self.refusal(f"a whole number from {least} to {most}")
        return int(value)

    def one_of(self, choices: Mapping[str, T], blank: T | None = None) -> T:
        word = letters(self.name())
        found = next((value for key, value in choices.items() if letters(key) == word), None)
        if (found := found if word else blank) is None:
            raise self.refusal(listed(choices, "or"))
        return found
