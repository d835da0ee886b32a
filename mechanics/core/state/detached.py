"""A world made of rows already read, for work that runs outside any transaction."""

from collections.abc import Collection, Iterable

from mechanics.core.state.entities import Key
from mechanics.core.state.world import Row


class Detached:
    """A `Source` that knows only the rows that it was given."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = {row.key: row for row in rows}

    def by_key(self, keys: Collection[str]) -> list[Row]:
        return [self._rows[key] for key in keys if key in self._rows]

    def by_kind(self, kinds: Collection[str]) -> list[Row]:
        return [row for key, row in self._rows.items() if Key(key).kind in kinds]

    def mentioning(self, keys: Collection[str]) -> list[Row]:
        return list(self._rows.values())
