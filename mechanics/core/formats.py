"""Stored bodies carry a format number, and are brought up to date whenever they are read."""

import json
from collections.abc import Callable
from typing import Any

# UPGRADES[n] edits a body of format n + 1, given its kind, into the next format.
UPGRADES: list[Callable[[str, dict[str, Any]], None]] = []


def current_format() -> int:
    return len(UPGRADES) + 1


def upgraded(kind: str, body: str, stored_format: int) -> str:
    if stored_format == current_format():
        return body
    fields = json.loads(body)
    for upgrade in UPGRADES[stored_format - 1 :]:
        upgrade(kind, fields)
    return json.dumps(fields)
