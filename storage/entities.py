"""One campaign's entity rows, as the source of a `World`."""

import re
from collections import defaultdict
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
_FEW = 20  # edits, up to which a statement for each holds the writer too briefly to matter
_NAME_ROOM = 1300  # a body opens with its name, each character of which may be escaped

_ROWS = select(entities.c.key, entities.c.revision, entities.c.format, entities.c.body).where(
    entities.c.campaign == bindparam("of")
)
_BY_KIND = _ROWS.where(entities.c.kind.in_(bindparam("kinds", expanding=True)))
_BY_KEY = _BY_KIND.where(entities.c.key.in_(bindparam("keys", expanding=True)))
_OF_A_KIND = (entities.c.campaign == bindparam("of")) & (entities.c.kind == bindparam("of_kind"))
_INSERT = insert(entities)
_UPDATE = update(entities).where(_OF_A_KIND, entities.c.key == bindparam("of_key"))
_DELETE = delete(entities).where(_OF_A_KIND, entities.c.key.in_(bindparam("keys", expanding=True)))

_MENTIONING = _ROWS.where(entities.c.body.contains(bindparam("text"), escape="/"))
_MATCHING = (
    select(entities.c.key)
    .where(_OF_A_KIND)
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
        """Many rows are deleted and inserted, which unlike updates can be done together."""
        added, changed, removed = [], [], defaultdict(list)
        for key, before, after in edits:
            self._session.pause()
            if after is None:
                removed[key.kind].append(str(key))
                continue
            name = folded_name(after.body)
            values = {"revision": after.revision, "format": after.format, "body": after.body}
            # Leaving the name alone spares its index a page to sync.
            if before and len(edits) <= _FEW and folded_name(before.body) == name:
                changed.append({"of": self._campaign, "of_kind": key.kind, "of_key": str(key)} | values)
                continue
            if before:
                removed[key.kind].append(str(key))
            added.append(
                {"campaign": self._campaign, "kind": key.kind, "key": str(key), "folded": name} | values
            )
        for kind, keys in removed.items():
            for start in range(0, len(keys), _BATCH):
                self._session.write(
                    _DELETE, {"of": self._campaign, "of_kind": kind, "keys": keys[start : start + _BATCH]}
                )
        self._session.write(_INSERT, *added)
        self._session.write(_UPDATE, *changed)

    def _rows(self, query: Executable, **values: Any) -> list[Row]:
        return list(map(Row._make, self._session.read(query, of=self._campaign, **values)))
