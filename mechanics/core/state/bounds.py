"""A value out of its bounds, in plain words. pydantic's own never reach a player."""

import re

from pydantic import ValidationError

from mechanics.core.errors import RuleError

_REASONS = {
    "greater_than_equal": "It must be at least {ge}",
    "less_than_equal": "It can be at most {le}",
    "string_too_long": "It can be at most {max_length} characters long",
    "string_too_short": "It can't be blank",
    "too_long": "There is room for at most {max_length}",
    "too_short": "It needs at least {min_length}",
    "missing": "It is missing",
    "extra_forbidden": "I know of no such thing",
    "enum": "It must be {expected}",
    "literal_error": "It must be {expected}",
    "value_error": "{error}",  # a sentence of our own
}
_KINDS = {"int": "a whole number", "bool": "true or false", "string": "text", "list": "a list"}


def refusal_for(error: ValidationError) -> RuleError:
    """It names the field and never quotes its content, which could be secret."""
    first = error.errors()[0]
    path = [part for part in first["loc"] if isinstance(part, str) and re.fullmatch("[A-Za-z_ ]+", part)]
    kind, _, fault = first["type"].partition("_")
    wrong_kind = f"It must be {_KINDS[kind]}" if kind in _KINDS and fault != "pattern_mismatch" else ""
    reason = _REASONS.get(first["type"], wrong_kind or "I can't read it").format(**first.get("ctx", {}))
    return RuleError(
        f"That does not fit ({' '.join(path).replace('_', ' ') or 'value'}). {reason.rstrip('.')}."
    )
