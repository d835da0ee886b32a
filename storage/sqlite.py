"""SQLite: one file, one writer at a time, every commit synced to disk."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any, Self

import aiosqlite
from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from storage.errors import StorageError

BUSY_SECONDS = 5.0  # to wait for another program's lock


class _Cursor:
    """Runs a statement and fetches its rows in one trip to the connection's thread.

    aiosqlite's own cursor takes four trips, and the trips are most of a command's time.
    """

    def __init__(self, connection: "_Connection") -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._connection.call(self._run, sqlite3.Connection.execute, sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Any]) -> None:
        await self._connection.call(self._run, sqlite3.Connection.executemany, sql, parameters)

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """`_run` has already closed the real cursor."""

    def _run(self, database: sqlite3.Connection, method: Any, sql: str, parameters: Any) -> None:
        with closing(method(database, sql, parameters)) as cursor:
            self._rows = cursor.fetchall()
            self.description, self.rowcount, self.lastrowid = (
                cursor.description,
                cursor.rowcount,
                cursor.lastrowid,
            )


class _Connection(aiosqlite.Connection):
    def cursor(self) -> Any:
        return _Cursor(self)

    async def call(self, function: Any, *arguments: Any) -> None:
        await self._execute(function, self._conn, *arguments)  # type: ignore[no-untyped-call]


class SQLite:
    def __init__(self, url: URL) -> None:
        self.path = Path(url.database or "")
        self.engine = create_async_engine(url, async_creator=self._connect, hide_parameters=True)
        self._write_lock = asyncio.Lock()

    async def _connect(self) -> _Connection:
        def connect() -> sqlite3.Connection:
            # Left to itself the driver begins at the first write, after the reads that the write depends on.
            database = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                database.execute(f"PRAGMA {pragma}")
            return database

        connection = _Connection(connect, 64)
        connection._thread.daemon = True  # or a bot that was never closed would keep its process alive
        await connection
        return connection

    async def inspect(self) -> str | None:
        """Check the file without writing to it, and return its schema's revision."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return await asyncio.to_thread(revision_of, self.path) if self.path.exists() else None

    async def before_migrating(self, revision: str) -> None:
        await asyncio.to_thread(
            copy_file, self.path, self.path.with_name(f"{self.path.name}.before-upgrade-{revision}")
        )

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        async with self.engine.connect() as connection:
            await connection.exec_driver_sql("BEGIN")
            yield connection

    @asynccontextmanager
    async def writing(self, guild: int | None) -> AsyncIterator[AsyncConnection]:
        async with self._write_lock, self.engine.connect() as connection:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS)


def revision_of(path: Path) -> str | None:
    """None for an empty database. Raises for one that is damaged, or is another program's."""
    try:
        with closing(_read_only(path)) as database:
            sound = database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            ours = "alembic_version" in tables
            found = (
                database.execute("SELECT version_num FROM alembic_version").fetchone()
                if sound and ours
                else None
            )
    except sqlite3.OperationalError as error:
        raise StorageError(f"Can't open {path} ({error}); check database_url.") from None
    except sqlite3.DatabaseError:
        sound = False
    if not sound:
        raise StorageError(
            f"{path} is damaged, and has been left as it is; use hearthward restore with a backup."
        )
    if tables and not ours:
        raise StorageError(f"{path} is another program's database; check database_url.")
    return str(found[0]) if found else None


def copy_file(source: Path, target: Path) -> None:
    """A consistent copy, safe while the bot is writing. It appears at `target` only once it is whole."""
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    try:
        with closing(_read_only(source)) as database, closing(sqlite3.connect(partial)) as copy:
            database.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        partial.unlink(missing_ok=True)
        raise StorageError(f"Can't write {target} ({error}); check the folder and its free space.") from None
