"""SQLite's write path: each command runs on a snapshot, and one writer commits whatever has queued."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import ClauseElement, Executable, Insert, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.util import await_

from storage.connections import Connection, Pool
from storage.errors import ConflictError
from storage.session import SLICE_SECONDS, Session, Values

Writes = list[tuple[str, list[list[Any]]]]

_DIALECT = sqlite.dialect(paramstyle="qmark")
_COMPILED: WeakKeyDictionary[Any, dict[tuple[Any, ...], "_Statement"]] = WeakKeyDictionary()
_ROWS_TOGETHER = (512, 64, 8, 1)  # few sizes, since each is prepared and kept
_LISTS = (list, tuple)
_LAST_ID = text("SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'")


class _Statement(NamedTuple):
    sql: str
    names: Sequence[str]  # in the order of their places; a list has a place for each item
    fixed: Values  # written into the statement itself
    has_lists: bool

    def bind(self, values: Values) -> list[Any]:
        """By position, which SQLite takes faster than names while the writer is held."""
        bound = list(map({**self.fixed, **values}.__getitem__, self.names))
        if not self.has_lists:
            return bound
        spread: list[Any] = []
        for value in bound:
            spread += value if type(value) in _LISTS else [value]
        return spread


def _compiled(statement: Executable, values: Values) -> _Statement:
    """Worked out once for each shape of `values`."""
    shape = (*values, *[len(value) if type(value) in _LISTS else None for value in values.values()])
    known = _COMPILED.setdefault(statement, {})
    if (found := known.get(shape)) is None:
        assert isinstance(statement, ClauseElement)
        compiled = statement.compile(dialect=_DIALECT, column_keys=list(values))
        assert isinstance(compiled, SQLCompiler)
        every = compiled.construct_params(values)
        assert every is not None
        if len(known) > 100:  # lists of every length would pile up
            known.clear()
        found = known[shape] = _Statement(
            compiled.construct_expanded_state(values).statement,
            compiled.positiontup or (),
            {name: value for name, value in every.items() if name not in values},
            any(type(value) in _LISTS for value in every.values()),
        )
    return found


def _together(insert: str, rows: list[list[Any]]) -> Writes:
    """Many rows to a statement. After each statement, a busy bot keeps the writer waiting for the GIL."""
    start, _, places = insert.partition(" VALUES ")
    writes = []
    for size in _ROWS_TOGETHER:
        cut = len(rows) - len(rows) % size
        if groups := [list(chain.from_iterable(rows[n : n + size])) for n in range(0, cut, size)]:
            writes.append((f"{start} VALUES {', '.join([places] * size)}", groups))
        rows = rows[cut:]
    return writes


def _fetch(database: sqlite3.Connection, queries: list[tuple[str, list[Any]]]) -> list[list[Any]]:
    if not database.in_transaction:
        database.execute("BEGIN")
    return [database.execute(sql, values).fetchall() for sql, values in queries]


class Snapshot(Session):
    """Each read is one trip to the connection's thread. Writes wait for the `Writer`."""

    def __init__(self, thread: Connection, readers: Pool, writer: "Writer") -> None:
        super().__init__()
        self._thread, self._readers, self._writer = thread, readers, writer
        self.writes: Writes = []
        self.rows_written = 0

    def read(self, query: Executable, **values: Any) -> Sequence[Any]:
        return self.read_together((query, values))[0]

    def read_together(self, *queries: tuple[Executable, Values]) -> list[Sequence[Any]]:
        bound = []
        for query, values in queries:
            compiled = _compiled(query, values)
            bound.append((compiled.sql, compiled.bind(values)))
        results: list[Sequence[Any]] = await_(self._thread.call(_fetch, bound))
        return results

    def write(self, statement: Executable, *rows: Values) -> None:
        if rows:
            compiled, bound = _compiled(statement, rows[0]), []
            for row in rows:
                self.pause()
                bound.append(compiled.bind(row))
            together = len(rows) > 1 and isinstance(statement, Insert)
            self.writes += _together(compiled.sql, bound) if together else [(compiled.sql, bound)]
            self.rows_written += len(bound[0]) if compiled.has_lists else len(rows)

    async def _give_way(self) -> None:
        """Other commands' threads need the GIL for each row, and get it at once only from an idle loop."""
        await super()._give_way()
        if self._readers.lent > 1 or self._writer.busy:
            # Not on a timer, which the demo's simulated clock holds back while other commands wait.
            await self._thread.call(lambda _: time.sleep(SLICE_SECONDS))

    def new_campaign_id(self) -> int:
        stored = max((id for (id,) in self.read(_LAST_ID)), default=0)
        self._writer.last_campaign = max(self._writer.last_campaign, stored) + 1
        return self._writer.last_campaign


class Writer:
    """One sync to disk serves every command that queued during the last."""

    def __init__(self, connect: Callable[[], Awaitable[Connection]]) -> None:
        self._connect = connect
        self._thread: Connection | None = None
        self._queue: list[tuple[Writes, asyncio.Future[None]]] = []
        self.busy = False
        self._draining: asyncio.Task[None] | None = None
        self.lock = asyncio.Lock()  # held by whoever writes, so that nobody waits inside SQLite
        self.last_campaign = 0  # the newest id handed out, which may not be committed yet

    async def commit(self, writes: Writes) -> None:
        """A command that finds the writer free commits by itself, and leaves any queue to a task."""
        if self.busy:
            done = asyncio.get_running_loop().create_future()
            self._queue.append((writes, done))
            await done
            return
        self.busy = True
        try:
            (fault,) = await self._call(_commit, [writes])
        finally:
            self.busy = bool(self._queue)
            self._draining = asyncio.create_task(self._drain()) if self._queue else None
        if fault:
            raise fault

    async def _drain(self) -> None:
        try:
            while batch := self._queue:
                self._queue = []
                try:
                    faults = await self._call(_commit, [writes for writes, _ in batch])
                except Exception as error:
                    faults = [error] * len(batch)
                for (_, done), fault in zip(batch, faults, strict=True):
                    if not done.cancelled():
                        done.set_exception(fault) if fault else done.set_result(None)
        finally:
            self.busy = False

    async def tune(self, *pragmas: str) -> list[Any]:
        """Each pragma's answer."""
        answers: list[Any] = await self._call(
            lambda database: [database.execute(f"PRAGMA {pragma}").fetchone() for pragma in pragmas]
        )
        return answers

    async def close(self) -> None:
        thread, self._thread = self._thread, None
        if thread:
            await thread.close()

    async def _call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        async with self.lock:
            self._thread = self._thread or await self._connect()
            return await self._thread.call(function, *arguments)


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
