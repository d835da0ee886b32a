"""Taking one person's change out of a value that others have changed since."""

from typing import Any

_ABSENT = object()


class ClashError(Exception):
    """Someone else has changed the very same thing."""


def without(now: Any, before: Any, after: Any) -> Any:
    """`now`, less the change from `before` to `after`. All three are JSON values."""
    if before == after:
        return now
    if now == after:
        return before
    if all(isinstance(value, dict) for value in (now, before, after)):
        merged = {
            key: without(*(value.get(key, _ABSENT) for value in (now, before, after)))
            for key in now | before | after
        }
        return {key: value for key, value in merged.items() if value is not _ABSENT}
    if all(isinstance(value, list) for value in (now, before, after)):
        if len(now) == len(before) == len(after):
            return list(map(without, now, before, after))
        added, removed = _less(after, before), _less(before, after)
        kept, back_already = _less(now, added), any(now.count(item) > after.count(item) for item in removed)
        if len(kept) == len(now) - len(added) and not back_already:
            return kept + removed
    raise ClashError


def _less(items: list[Any], others: list[Any]) -> list[Any]:
    left = list(items)
    for other in others:
        if other in left:
            left.remove(other)
    return left
