"""SQLite: one file, one writer, every commit synced to disk."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine
from sqlalchemy.util import greenlet_spawn

from storage.connections import Connection, Pool
from storage.errors import StorageError, StorageOutageError
from storage.session import Session
from storage.snapshots import Snapshot, Writer, Writes

T = TypeVar("T")

READERS = 8  # each is a thread, and costs over half a megabyte
BUSY_SECONDS = 5.0  # to wait for another program's lock
SYNCHRONOUS = "FULL"  # a reply follows its commit, so a commit must outlast a power cut
_FOR_READERS = ("cache_size = -128",)  # KiB; every commit empties their caches anyway
_FOR_WRITER = ("cache_size = -1000", "wal_autocheckpoint = 1000", "secure_delete = FAST")
# Every server waits for the writer, so a large commit gets room and leaves its checkpoint for afterwards.
_FOR_LARGE = ("cache_size = -16000", "wal_autocheckpoint = 0")
_LARGE = 1000  # rows in one command's writes
_LET_PASS_SECONDS = 0.03  # for the commands that a large one has held up already, before its commit


class SQLite:
    def __init__(self, url: URL, read_only: bool = False) -> None:
        self._read_only = read_only
        self._claims = ExitStack()
        self.path = Path(url.database or "")
        self.engine = create_async_engine(url, async_creator=self._connect, hide_parameters=True)
        self.readers = Pool(READERS, partial(self._connect, *_FOR_READERS))
        self.writer = Writer(partial(self._connect, *_FOR_WRITER))

    async def _connect(self, *more: str) -> Connection:
        def connect() -> sqlite3.Connection:
            if self._read_only:
                return _read_only(self.path)
            # Left to itself the driver begins at the first write, after the reads that the write depends on.
            database = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            for pragma in ("journal_mode = WAL", f"synchronous = {SYNCHRONOUS}", "foreign_keys = ON", *more):
                database.execute(f"PRAGMA {pragma}")
            return database

        connection = Connection(connect)
        await connection
        return connection

    async def close(self) -> None:
        await self.disconnect()
        self._claims.close()

    async def disconnect(self) -> None:
        await self.engine.dispose()
        await self.readers.close()
        await self.writer.close()

    async def run(self, work: Callable[[Session], T], guild: int | None) -> T:
        """Other servers' work runs meanwhile, so the caller must keep this server's from doing so."""
        reader = await self.readers.take()
        snapshot = Snapshot(reader, self.readers, self.writer)
        try:
            result = await greenlet_spawn(work, snapshot)
        except asyncio.CancelledError:  # a read may still be running on its thread
            self.readers.disown(reader)
            raise
        finally:
            await self.readers.give_back(reader)
        if snapshot.rows_written > _LARGE:
            await self._commit_large(snapshot.writes)
        elif snapshot.writes:
            await self.writer.commit(snapshot.writes)
        return result

    async def _commit_large(self, writes: Writes) -> None:
        """Its checkpoint runs beside the writer, so that other servers wait for the commit alone."""
        await asyncio.to_thread(time.sleep, _LET_PASS_SECONDS)
        await self.writer.tune(*_FOR_LARGE)
        try:
            await self.writer.commit(writes)
            with suppress(sqlite3.Error, SQLAlchemyError):  # the commit stands whether or not this works
                async with self.engine.connect() as connection:
                    await connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
        finally:
            await self.writer.tune(*_FOR_WRITER)

    async def inspect(self) -> str | None:
        """Check the file without writing to it, and return its schema's revision."""
        if not self._read_only:
            self._claims.enter_context(claimed(self.path))
        return await asyncio.to_thread(revision_of, self.path) if self.path.exists() else None

    async def before_migrating(self, revision: str) -> None:
        await asyncio.to_thread(
            copy_file, self.path, self.path.with_name(f"{self.path.name}.before-upgrade-{revision}")
        )

    async def scrub(self) -> None:
        """Rewrite the file, since deleted rows linger in its free pages and its log."""
        async with self.engine.connect() as connection:
            await connection.exec_driver_sql("VACUUM")
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        async with self.engine.connect() as connection:
            await connection.exec_driver_sql("BEGIN")
            yield connection

    @asynccontextmanager
    async def writing(self, guild: int | None) -> AsyncIterator[AsyncConnection]:
        async with self.writer.lock, self.engine.connect() as connection:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection


def _read_only(path: Path) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(
        address, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )


@contextmanager
def claimed(path: Path, alone: bool = False) -> Iterator[None]:
    """Mark a database as in use. Bots share it; whoever replaces or moves it must be `alone`.

    The mark is SQLite's own lock on an empty side file: it works on every system, ends with its
    process however that dies, and needs nothing of a database that may be damaged.
    """
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(f"{path.resolve()}-lock", timeout=0, isolation_level=None)
            stack.callback(lock.close)
            lock.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
            lock.execute("SELECT * FROM sqlite_master").fetchall()
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise StorageError(
                    f"Can't write beside {path}; check database_url and the folder's permissions."
                ) from None
            if alone:
                raise StorageError(f"The bot is running on {path}; stop it first.") from None
            raise StorageError(f"{path} is being restored or copied; wait for that to end.") from None
        yield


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
        locked = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        fault = StorageOutageError if locked else StorageError
        raise fault(f"Can't open {path} ({error}); check database_url.") from None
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
    unfinished = target.with_name(target.name + ".partial")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(0o600)  # it holds every GM's secrets
        with closing(_read_only(source)) as database, closing(sqlite3.connect(unfinished)) as copy:
            database.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file
        unfinished.replace(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            unfinished.unlink()
        reason = getattr(error, "strerror", error)
        raise StorageError(f"Can't write {target} ({reason}); check the folder and its free space.") from None


def replace_file(path: Path, backup: Path, aside: Path) -> bool:
    """Put a copy of `backup` at `path`. True if there was a database there, which is now at `aside`."""
    with claimed(path, alone=True):
        incoming = Path(f"{path.resolve()}.incoming")
        copy_file(backup, incoming)
        existed = path.exists()
        try:
            # The log goes with its database: it holds the last commits, and would corrupt any other.
            for suffix in ("", "-wal", "-shm", "-journal"):
                with suppress(FileNotFoundError):
                    Path(f"{path.resolve()}{suffix}").rename(f"{aside}{suffix}")
            incoming.replace(path.resolve())
        except OSError as error:
            raise StorageError(f"Can't replace {path} ({error.strerror}); check its permissions.") from None
        return existed
