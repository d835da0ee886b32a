"""SQLite's write path: each command runs on a snapshot, and one writer commits whatever has queued."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from sqlalchemy import ClauseElement, Executable, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.util import await_

from storage.errors import ConflictError
from storage.session import Session, Values

Writes = list[tuple[str, list[tuple[Any, ...]]]]

_DIALECT = sqlite.dialect(paramstyle="qmark")
_COMPILED: WeakKeyDictionary[Any, dict[tuple[Any, ...], "_Statement"]] = WeakKeyDictionary()
_LAST_ID = text("SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'")


class Thread(Protocol):
    def call(self, function: Callable[..., Any], *arguments: Any) -> Awaitable[Any]:
        """Run a function on a connection's own thread, given the connection."""


class _Statement(NamedTuple):
    sql: str
    names: Sequence[str]
    fixed: Values  # written into the statement itself

    def bind(self, values: Values) -> tuple[Any, ...]:
        """By position, which SQLite takes faster than names while the writer is held."""
        return tuple(map({**self.fixed, **values}.__getitem__, self.names))


def _compiled(statement: Executable, values: Values) -> _Statement:
    """Worked out once for each shape of `values`."""
    shape = tuple((name, len(value)) if isinstance(value, list) else name for name, value in values.items())
    known = _COMPILED.setdefault(statement, {})
    if shape not in known:
        assert isinstance(statement, ClauseElement)
        compiled = statement.compile(dialect=_DIALECT, column_keys=list(values))
        assert isinstance(compiled, SQLCompiler)
        state = compiled.construct_expanded_state(values)
        given = _spread(values)
        fixed = {name: value for name, value in state.parameters.items() if name not in given}
        if len(known) > 100:  # lists of every length would pile up
            known.clear()
        known[shape] = _Statement(state.statement, state.positiontup or (), fixed)
    return known[shape]


def _spread(values: Values) -> dict[str, Any]:
    """A list becomes a value per item, named as SQLAlchemy names them."""
    spread: dict[str, Any] = {}
    for name, value in values.items():
        if isinstance(value, list):
            spread.update((f"{name}_{n}", item) for n, item in enumerate(value, 1))
        else:
            spread[name] = value
    return spread


def _fetch(database: sqlite3.Connection, queries: list[tuple[str, tuple[Any, ...]]]) -> list[list[Any]]:
    if not database.in_transaction:
        database.execute("BEGIN")
    return [database.execute(sql, values).fetchall() for sql, values in queries]


class Snapshot(Session):
    """Each read is one trip to the connection's thread. Writes wait for the `Writer`."""

    def __init__(self, thread: Thread, writer: "Writer") -> None:
        super().__init__()
        self._thread, self._writer = thread, writer
        self.writes: Writes = []

    def read(self, query: Executable, **values: Any) -> Sequence[Any]:
        return self.read_together((query, values))[0]

    def read_together(self, *queries: tuple[Executable, Values]) -> list[Sequence[Any]]:
        bound = []
        for query, values in queries:
            compiled = _compiled(query, values)
            bound.append((compiled.sql, compiled.bind(_spread(values))))
        results: list[Sequence[Any]] = await_(self._thread.call(_fetch, bound))
        return results

    def write(self, statement: Executable, *rows: Values) -> None:
        if rows:
            compiled, bound = _compiled(statement, rows[0]), []
            for row in rows:
                self.pause()
                bound.append(compiled.bind(row))
            self.writes.append((compiled.sql, bound))

    def new_campaign_id(self) -> int:
        stored = max((id for (id,) in self.read(_LAST_ID)), default=0)
        self._writer.last_campaign = max(self._writer.last_campaign, stored) + 1
        return self._writer.last_campaign


class Writer:
    """One sync to disk serves every command that queued during the last."""

    def __init__(self, connect: Callable[[], AbstractAsyncContextManager[Thread]]) -> None:
        self._connect = connect
        self._queue: list[tuple[Writes, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None
        self.last_campaign = 0  # the newest id handed out, which may not be committed yet

    async def commit(self, writes: Writes) -> None:
        done = asyncio.get_running_loop().create_future()
        self._queue.append((writes, done))
        self._task = self._task or asyncio.create_task(self._drain())
        await done

    async def _drain(self) -> None:
        try:
            while batch := self._queue:
                self._queue = []
                try:
                    async with self._connect() as thread:
                        faults = await thread.call(_commit, [writes for writes, _ in batch])
                except Exception as error:
                    faults = [error] * len(batch)
                for (_, done), fault in zip(batch, faults, strict=True):
                    if not done.cancelled():
                        done.set_exception(fault) if fault else done.set_result(None)
        finally:
            self._task = None


def _commit(database: sqlite3.Connection, batch: list[Writes]) -> list[Exception | None]:
    """Each command's fault, or None once it is on disk."""
    database.execute("BEGIN IMMEDIATE")
    try:
        faults = [_attempt(database, writes, alone=len(batch) == 1) for writes in batch]
        database.commit()
    except sqlite3.Error as error:
        with suppress(sqlite3.Error):
            database.rollback()
        # A full disk ends the whole transaction, though the smaller commands may still fit.
        return [error] if len(batch) == 1 else [_commit_alone(database, writes) for writes in batch]
    return faults


def _commit_alone(database: sqlite3.Connection, writes: Writes) -> Exception | None:
    """It never raises, since the commands before it are on disk and must be told so."""
    try:
        return _commit(database, [writes])[0]
    except sqlite3.Error as error:
        return error


def _attempt(database: sqlite3.Connection, writes: Writes, alone: bool) -> Exception | None:
    """A command that is `alone` needs no savepoint, which would copy every page that it changes."""
    fault = None
    if not alone:
        database.execute("SAVEPOINT command")
    try:
        for sql, rows in writes:
            database.executemany(sql, rows)
    except Exception as error:
        if not database.in_transaction:
            raise
        database.execute("ROLLBACK" if alone else "ROLLBACK TO command")
        fault = ConflictError() if isinstance(error, sqlite3.IntegrityError) else error
    if not alone:
        database.execute("RELEASE command")
    return fault
