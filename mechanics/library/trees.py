"""JSON and YAML as plain lists and objects. Numbers stay text, so `+2` and `7/12` arrive as typed."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import yaml

from mechanics.core.errors import RuleError
from mechanics.library.limits import DEEPEST, Budget

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_TAGS = {None, "!", *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "seq", "map"))}
_TOO_DEEP = f"That file is nested more than {DEEPEST} levels deep. It should be a list of entries."


class Object(dict[str, Any]):
    """It remembers a key that was given twice, since either value might be the right one."""

    __slots__ = ("repeated",)

    def __init__(self, pairs: Iterable[tuple[str, Any]] = ()) -> None:
        self.repeated: str | None = None
        for key, value in pairs:
            if key in self:
                self.repeated = key
            self[key] = value


def read_json(text: str, budget: Budget) -> object:
    budget.cells.spend(sum(map(text.count, ",[{")))  # an upper bound, known before anything is built
    try:
        tree = json.loads(text, object_pairs_hook=Object, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise RuleError(
            f"That JSON breaks at line {error.lineno}, column {error.colno} ({error.msg})."
        ) from None
    except RecursionError:
        raise RuleError(_TOO_DEEP) from None
    level = [tree]
    for _ in range(DEEPEST + 1):
        held = (
            node.values() if isinstance(node, dict) else node
            for node in level
            if isinstance(node, dict | list)
        )
        level = [node for nodes in held for node in nodes]
    if level:
        raise RuleError(_TOO_DEEP)
    return tree


class _Anchored(NamedTuple):
    value: object
    values: int
    characters: int
    height: int


class _Builder:
    """Builds from the parser's events, so no tag makes an object, and an alias costs what it stands for."""

    def __init__(self, events: Iterator[Any], budget: Budget, first_line: int) -> None:
        self._events, self._budget, self._first_line = events, budget, first_line
        self._anchors: dict[str, _Anchored] = {}

    def documents(self) -> list[object]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        return [self._node(next(self._events), 0)[0] for _ in starts]

    def _refusal(self, event: Any, cause: str) -> RuleError:
        return RuleError(f"That YAML breaks at line {event.start_mark.line + self._first_line} ({cause}).")

    def _node(self, event: Any, depth: int) -> tuple[object, int]:
        """A value, and how many levels it has."""
        cells, text = self._budget.cells, self._budget.text
        if isinstance(event, yaml.AliasEvent):
            if not (known := self._anchors.get(event.anchor or "")):
                raise self._refusal(event, "put quotes around text that starts with *")
            if depth + known.height > DEEPEST:
                raise RuleError(_TOO_DEEP)
            cells.spend(known.values)
            text.spend(known.characters)
            return known.value, known.height
        if event.tag not in _TAGS:
            raise self._refusal(event, "tags aren't read, so put quotes around text that starts with !")
        if depth > DEEPEST:
            raise RuleError(_TOO_DEEP)
        before = cells.left, text.left
        cells.spend(1)
        value: object
        if isinstance(event, yaml.ScalarEvent):
            text.spend(len(event.value))
            value, height = _WORDS.get(event.value, event.value) if event.implicit[0] else event.value, 0
        else:
            held, height = [], 1
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                node, levels = self._node(inner, depth + 1)
                held.append(node)
                height = max(height, levels + 1)
            value = self._object(event, held) if isinstance(event, yaml.MappingStartEvent) else held
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                value, before[0] - cells.left, before[1] - text.left, height
            )
        return value, height

    def _object(self, event: Any, held: list[object]) -> Object:
        if any(isinstance(key, dict | list) for key in held[::2]):
            raise self._refusal(event, "put quotes around text that starts with { or [")
        found = Object(zip(map(str, held[::2]), held[1::2], strict=True))
        merged = found.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise self._refusal(event, "<< must name another entry")
            found.update({key: value for key, value in base.items() if key not in found})
        return found


def read_yaml(text: str, budget: Budget, first_line: int = 1) -> object:
    """Several documents are read as one list."""
    text = text.replace("\xa0", " ")  # as a web page indents, which YAML would take for part of a key
    try:
        documents = _Builder(iter(yaml.parse(text, _PARSER)), budget, first_line).documents()
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        hint = " Put quotes around text that holds a colon." if "mapping values" in str(error.problem) else ""
        raise RuleError(f"That YAML breaks at line {line} ({error.problem}).{hint}") from None
    except (yaml.YAMLError, ValueError):
        raise RuleError("That YAML holds a character that it can't, such as a control character.") from None
    documents = [document for document in documents if document is not None]
    if len(documents) == 1:
        return documents[0]
    return [entry for held in documents for entry in (held if isinstance(held, list) else [held])]
