"""A campaign's rows with no database behind them."""

from collections.abc import Collection, Iterable

from mechanics.core.state.world import Row


class HeldRows:
    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.rows = {row.key: row for row in rows}

    def by_key(self, keys: Collection[str]) -> list[Row]:
        return [self.rows[key] for key in keys if key in self.rows]

    def by_kind(self, kinds: Collection[str]) -> list[Row]:
        return [row for key, row in self.rows.items() if key.partition(":")[0] in kinds]

    def mentioning(self, keys: Collection[str]) -> list[Row]:
        return [row for row in self.rows.values() if any(f'"{key}"' in row.body for key in keys)]
