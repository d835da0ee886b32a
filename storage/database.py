"""Opening the database, and transactions that lose no update."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache
from typing import TypeVar
from weakref import WeakValueDictionary

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc, make_url
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.errors import NEWER, ConflictError, StorageError, StorageOutageError
from storage.postgres import Postgres
from storage.session import Session, commit
from storage.sqlite import SQLite

T = TypeVar("T")

_RETRIES = 20  # when another process shares an SQLite file, and writes first
_VIEWS_PER_SERVER = 2  # so that no server can take every connection
_FULL, _BUSY = "The database's disk is full.", "The database is locked by something else."
_UNREACHABLE = "The database can't be reached."
# By SQLite's primary result code, or by the start of PostgreSQL's SQLSTATE.
_FAULTS: dict[int | str, str] = {
    5: _BUSY,
    6: _BUSY,
    8: "The database is read-only.",
    10: "The database's disk is full or failing.",
    11: "The database is damaged.",
    13: _FULL,
    14: _UNREACHABLE,
    26: "The database is damaged.",
    "08": _UNREACHABLE,
    "28": "The database refused the user name or the password.",
    "25006": "The database is read-only.",
    "42501": "The database's user lacks a permission that it needs.",
    "3D": "There is no database of that name.",
    "53": "The database is out of disk space, memory or connections.",
    "55": _BUSY,
    "57": _UNREACHABLE,
}
_PASSING = (5, 6, 10, 13, 14, "08", "53", "55", "57")


def _alembic() -> Config:
    config = Config()
    config.set_main_option("script_location", "storage:migrations")
    return config


@cache
def revisions() -> list[str]:
    """The schema's revisions, newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_alembic()).walk_revisions()]


class Database:
    def __init__(self, url: str, read_only: bool = False) -> None:
        parsed = make_url(url)
        self.backend = (
            SQLite(parsed, read_only)
            if parsed.get_backend_name() == "sqlite"
            else Postgres(parsed, revisions()[0])
        )
        self._turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._views: WeakValueDictionary[int | None, asyncio.Semaphore] = WeakValueDictionary()

    async def open(self) -> None:
        """Create the tables or bring them up to date. A damaged or newer database is left untouched."""
        try:
            revision = await self.revision()
            if revision == revisions()[0]:
                return
            if revision is not None:
                await self.backend.before_migrating(revision)
            async with self.writing(None) as connection:
                await connection.run_sync(_migrate)
        except StorageError as error:
            await self.close()
            fix = "" if ";" in str(error) else " Check it, and database_url."
            raise type(error)(f"{error}{fix}") from None

    async def close(self) -> None:
        await self.backend.close()

    async def revision(self) -> str | None:
        """The schema's revision, or None before the first start. Raises for a damaged or newer database."""
        with _explained():
            revision = await self.backend.inspect()
        if revision not in (None, *revisions()):
            raise StorageError(NEWER)
        return revision

    async def scrub(self) -> None:
        with _explained():
            await self.backend.scrub()

    async def view(self, guild: int | None, work: Callable[[Session], T]) -> T:
        """Run work that only reads, on a consistent view that waits for no writer."""
        async with self._views.setdefault(guild, asyncio.Semaphore(_VIEWS_PER_SERVER)):
            with _explained():
                return await self.backend.run(work, None)

    async def change(self, guild: int, work: Callable[[Session], T]) -> T:
        """Run work under its own Discord server's lock alone, and return once its writes are on disk."""
        async with self._turns.setdefault(guild, asyncio.Lock()):
            with _explained():
                for _ in range(_RETRIES):
                    with suppress(ConflictError):
                        return await self.backend.run(work, guild)
                return await self.backend.run(work, guild)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        """A connection with a consistent view, for the host's own commands."""
        with _explained():
            async with self.backend.reading() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self, guild: int | None) -> AsyncIterator[AsyncConnection]:
        """For migrations and the host's commands: sole access to one server's rows, or with None to all."""
        async with self._turns.setdefault(guild, asyncio.Lock()):
            with _explained():
                async with self.backend.writing(guild) as connection:
                    yield connection
                    await commit(connection)


@contextmanager
def _explained() -> Iterator[None]:
    """Turn a fault of the database's into a StorageError. Faults of ours pass through."""
    try:
        yield
    except (OSError, exc.TimeoutError) as error:
        raise StorageOutageError(_UNREACHABLE) from error
    except Exception as error:
        cause = getattr(error, "orig", error)
        state = getattr(cause, "sqlstate", None) or ""
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF or (state if state in _FAULTS else state[:2])
        if code in _FAULTS or getattr(error, "connection_invalidated", False):
            passing = code in _PASSING or code not in _FAULTS
            raise (StorageOutageError if passing else StorageError)(
                _FAULTS.get(code, _UNREACHABLE)
            ) from error
        raise


def _migrate(connection: Connection) -> None:
    # Another process may have migrated while this one waited for the lock.
    if MigrationContext.configure(connection).get_current_revision() not in (None, *revisions()):
        raise StorageError(NEWER)
    config = _alembic()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
