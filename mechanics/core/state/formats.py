"""Stored bodies carry a format number, and are brought up to date whenever they are read."""

import json
from collections.abc import Callable
from typing import Any

from mechanics.core.errors import RuleError


def _to_format_2(kind: str, body: dict[str, Any]) -> None:
    """Its new fields have defaults. Shadow-Touched stands beside a transformation, and no longer is one.

    A declared attack no longer carries its weapon's features, which are read from the weapon.
    """
    shares = body.get("shares", {}).values() if kind == "tag_team" else [body] * (kind == "open_attack")
    for blow in filter(None, (share.get("blow") for share in shares)):
        blow["primary"] = blow.pop("resonant", False)
        blow.pop("after_a_hit", None)
    if kind == "nature" and body.get("transformation") == "shadow-touched":
        body |= {"transformation": None, "shadow_touched": True}


# A new format also needs a schema revision, even an empty one, so that older versions refuse the database.
# UPGRADES[n] edits a body of format n + 1, given its kind, into the next format.
UPGRADES: list[Callable[[str, dict[str, Any]], None]] = [_to_format_2]


def current_format() -> int:
    return len(UPGRADES) + 1


def upgraded(kind: str, body: str, stored_format: int) -> str:
    if stored_format == current_format():
        return body
    if stored_format > current_format():
        raise RuleError(
            "This campaign was saved by a newer Hearthward. Whoever runs this bot must upgrade it."
        )
    fields = json.loads(body)
    for upgrade in UPGRADES[stored_format - 1 :]:
        upgrade(kind, fields)
    return json.dumps(fields)
