"""One campaign's entity rows, as the source of a `World`."""

import re
from collections.abc import Collection, Iterator
from os.path import commonprefix
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Executable, bindparam, delete, insert, select, update

from mechanics.core.state.entities import Key
from mechanics.core.state.world import Edit, Row
from mechanics.core.text import fold
from storage.schema import entities
from storage.session import Session

_BATCH = 200  # keys in one statement, which takes longer to compile the more it has
_NAME_ROOM = 1300  # a body opens with its name, each character of which may be escaped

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


_MENTIONING = _ROWS.where(entities.c.body.contains(bindparam("text"), escape="/"))
_MATCHING = (
    select(entities.c.key)
    .where(entities.c.campaign == bindparam("of"), entities.c.kind == bindparam("of_kind"))
    .where(entities.c.folded.like(bindparam("pattern"), escape="/"))
    .order_by(entities.c.folded, entities.c.key)
    .limit(bindparam("count"))
)


def folded_name(body: str) -> str:
    """A damaged row has none."""
    try:
        return fold(from_json(body[:_NAME_ROOM], allow_partial=True)["name"])
    except (ValueError, KeyError, TypeError):
        return ""


def _escaped(text: str) -> str:
    return re.sub("[/%_]", r"/\g<0>", text)


class EntityStore:
    def __init__(self, session: Session, campaign: int) -> None:
        self._session = session
        self._campaign = campaign

    def by_key(self, keys: Collection[str]) -> Iterator[Row]:
        keys = list(map(str, keys))
        for start in range(0, len(keys), _BATCH):
            batch = keys[start : start + _BATCH]
            yield from self._rows(_BY_KEY, kinds=list({Key(key).kind for key in batch}), keys=batch)

    def by_kind(self, kinds: Collection[str]) -> list[Row]:
        return self._rows(_BY_KIND, kinds=list(kinds))

    def everything(self) -> list[Row]:
        return self._rows(_ROWS)

    def mentioning(self, keys: Collection[str]) -> list[Row]:
        """One pass over the campaign, for what the keys begin with."""
        start = commonprefix([f'"{key}"' for key in keys])  # noqa: RUF071 (these are not paths)
        return self._rows(_MENTIONING, text=_escaped(start))

    def matching(self, kind: str, typed: str, count: int) -> list[str]:
        """Keys by name, from an index: first the names that start so, then others that hold it."""
        keys: list[str] = []
        for before in ("", "_%"):
            if len(keys) < count:
                pattern = f"{before}{_escaped(fold(typed))}%"
                found = self._session.read(
                    _MATCHING, of=self._campaign, of_kind=kind, pattern=pattern, count=count
                )
                keys += [key for (key,) in found if key not in keys]
        return keys[:count]

    def save(self, edits: list[Edit]) -> None:
        added, changed, renamed, removed = [], [], [], []
        for key, before, after in edits:
            self._session.pause()
            where = {"of": self._campaign, "of_kind": key.kind, "of_key": str(key)}
            if after is None:
                removed.append(where)
                continue
            values = {"revision": after.revision, "format": after.format, "body": after.body}
            name = {"folded": folded_name(after.body)}
            if not before:
                added.append({"campaign": self._campaign, "kind": key.kind, "key": str(key)} | values | name)
            elif folded_name(before.body) == name["folded"]:  # which spares the index a page to sync
                changed.append(where | values)
            else:
                renamed.append(where | values | name)
        for statement, rows in ((_INSERT, added), (_UPDATE, changed), (_UPDATE, renamed), (_DELETE, removed)):
            if rows:
                self._session.write(statement, *rows)

    def _rows(self, query: Executable, **values: Any) -> list[Row]:
        return list(map(Row._make, self._session.read(query, of=self._campaign, **values)))
