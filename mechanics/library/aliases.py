"""The other names that tools give to our columns."""

# By the name of a `Content`, or "" for every kind. Both sides are `column_key`s.
ALIASES: dict[str, dict[str, str]] = {"": {"hitpoints": "hp"}}


def canonical(kind: str, key: str) -> str:
    return ALIASES.get(kind, {}).get(key) or ALIASES[""].get(key, key)
