"""An ability that a table has written as YAML."""

import re
from typing import Any

import yaml
from pydantic import ValidationError

from mechanics.core.abilities.ability import Ability, stock
from mechanics.core.errors import RuleError
from mechanics.core.state.bounds import refusal_for
from mechanics.core.text import tidy_name

_DEEPEST = 24
_IN_BRACES = "Write it in braces, like {cost: {hope: 1}, do: [clear: stress]}."
_QUOTES = str.maketrans("“”", '""')  # as a phone types them


def _check_shape(text: str) -> None:
    if not text.startswith("{") and re.search(r"(?m):$|^- ", text) and "\n " not in text:
        raise RuleError(f"Indentation does not reach me. {_IN_BRACES}")
    depth = 0
    for event in yaml.parse(text, yaml.SafeLoader):
        if getattr(event, "anchor", None):
            raise RuleError("It has an anchor or an alias (& or *). Write each part out in full.")
        if getattr(event, "tag", None):
            raise RuleError("It has a tag (!). Leave that out.")
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST:
            raise RuleError("It is nested too deeply.")


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """A repeated field would silently replace the first."""
        keys = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise RuleError(f"It gives “{tidy_name(twice)[:40]}” twice.")
        return super().construct_mapping(node, deep)


def _tidied(value: Any) -> Any:
    """An escape in a quoted string can spell characters that no typed text may hold."""
    if isinstance(value, dict):
        return {_tidied(key): _tidied(held) for key, held in value.items()}
    if isinstance(value, list):
        return list(map(_tidied, value))
    return tidy_name(value) if isinstance(value, str) else value


def _fault(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "union_tag_not_found":
        effect = first["input"]
        return (
            f"I know no effect “{str(next(iter(effect), '') if isinstance(effect, dict) else effect)[:40]}”."
        )
    return str(refusal_for(error))


def _ability(text: str) -> Ability:
    try:
        _check_shape(text)
        ability = Ability.model_validate(_tidied(yaml.load(text, _Loader)))
    except ValidationError as error:
        raise RuleError(_fault(error)) from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        where = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise RuleError(f"It breaks{where}: {error.problem}. {_IN_BRACES}") from None
    except (yaml.YAMLError, ValueError):
        raise RuleError("It holds a character or a value that YAML does not allow.") from None
    if ability.like and ability.like not in stock():
        raise RuleError(f"There is no stock ability “{ability.like}” for it to be like.")
    return ability


def from_yaml(name: str, text: str) -> Ability:
    try:
        text = text.strip()
        return _ability(text if '"' in text else text.translate(_QUOTES))
    except RuleError as refusal:
        raise RuleError(f"I can't take the YAML of {name}. {refusal}") from None


def as_yaml(ability: Ability) -> str:
    data = ability.model_dump(mode="json")
    return yaml.safe_dump(
        data, default_flow_style=True, sort_keys=False, allow_unicode=True, width=9999
    ).strip()
