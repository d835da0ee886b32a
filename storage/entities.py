"""One campaign's entity rows, as the source of a `World`."""

from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import Connection, Executable, bindparam, delete, insert, select, update

from mechanics.core.state.entities import Key
from mechanics.core.state.world import Edit, Row
from storage.schema import entities

_BATCH = 5000  # under every database's limit on bound values

_ROWS = select(entities.c.key, entities.c.revision, entities.c.format, entities.c.body).where(
    entities.c.campaign == bindparam("of")
)
_BY_KIND = _ROWS.where(entities.c.kind.in_(bindparam("kinds", expanding=True)))
_BY_KEY = _BY_KIND.where(entities.c.key.in_(bindparam("keys", expanding=True)))
_ONE_ROW = (
    (entities.c.campaign == bindparam("of"))
    & (entities.c.kind == bindparam("of_kind"))
    & (entities.c.key == bindparam("of_key"))
)
_INSERT, _UPDATE, _DELETE = (
    insert(entities),
    update(entities).where(_ONE_ROW),
    delete(entities).where(_ONE_ROW),
)


class EntityStore:
    def __init__(self, connection: Connection, campaign: int) -> None:
        self._connection = connection
        self._campaign = campaign

    def by_key(self, keys: Collection[str]) -> Iterator[Row]:
        keys = list(keys)
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            yield from self._rows(_BY_KEY, kinds=list({Key(key).kind for key in batch}), keys=batch)

    def by_kind(self, kinds: Collection[str]) -> list[Row]:
        return self._rows(_BY_KIND, kinds=list(kinds))

    def everything(self) -> list[Row]:
        return self._rows(_ROWS)

    def mentioning(self, key: str) -> list[Row]:
        return self._rows(_ROWS.where(entities.c.body.contains(f'"{key}"', autoescape=True)))

    def save(self, edits: list[Edit]) -> None:
        added, changed, removed = [], [], []
        for key, before, after in edits:
            where = {"of": self._campaign, "of_kind": key.kind, "of_key": str(key)}
            if after is None:
                removed.append(where)
                continue
            values = {"revision": after.revision, "format": after.format, "body": after.body}
            if before:
                changed.append(where | values)
            else:
                added.append({"campaign": self._campaign, "kind": key.kind, "key": str(key)} | values)
        for statement, rows in ((_INSERT, added), (_UPDATE, changed), (_DELETE, removed)):
            if rows:
                self._connection.execute(statement, rows)

    def _rows(self, query: Executable, **values: Any) -> list[Row]:
        return [Row(*row) for row in self._connection.execute(query, {"of": self._campaign, **values})]
