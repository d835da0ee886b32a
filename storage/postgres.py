"""PostgreSQL: several processes, each writer holding a lock on its own Discord server."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from alembic.runtime.migration import MigrationContext
from sqlalchemy import URL, AdaptedConnection, BigInteger, cast, event, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from storage.errors import StorageError
from storage.session import Session, Transaction, commit

T = TypeVar("T")

WAIT_SECONDS = 10  # for a connection or a lock
SILENCE_SECONDS = 60  # for any answer, since a network that drops packets reports no error
_SCHEMA_LOCK = 0  # no Discord server has this id


def _hang_up(connection: AdaptedConnection, *_: object) -> None:
    # A polite close would wait for ever for a silent server to confirm that it cancelled the query.
    connection.driver_connection.terminate()


class Postgres:
    def __init__(self, url: URL, revision: str) -> None:
        self._revision = revision
        if "sslmode" in url.query:  # hosts hand out libpq's spelling
            url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": url.query["sslmode"]})
        if unknown := sorted(url.query.keys() - {"ssl", "host", "port", "passfile", "target_session_attrs"}):
            raise StorageError(f"A PostgreSQL URL can't have the option {unknown[0]} here; remove it.")
        try:
            self.engine = create_async_engine(
                url,
                hide_parameters=True,
                pool_pre_ping=True,
                connect_args={"timeout": WAIT_SECONDS, "command_timeout": SILENCE_SECONDS},
            )
        except ImportError:
            raise StorageError('PostgreSQL needs its extra: run pip install ".[postgres]".') from None
        event.listen(self.engine.sync_engine, "invalidate", _hang_up)

    async def close(self) -> None:
        await self.engine.dispose()

    async def scrub(self) -> None:
        """Nothing to do: the server's autovacuum reclaims deleted rows."""

    async def inspect(self) -> str | None:
        async with self.engine.connect() as connection:
            return await connection.run_sync(
                lambda sync: MigrationContext.configure(sync).get_current_revision()
            )

    async def before_migrating(self, revision: str) -> None:
        """Nothing to do: a migration is one transaction here, and backups are pg_dump's job."""

    async def run(self, work: Callable[[Session], T], guild: int | None) -> T:
        async with self.reading() if guild is None else self.writing(guild) as connection:
            result = await connection.run_sync(lambda sync: work(Transaction(sync)))
            if guild is not None:
                await commit(connection)
        return result

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        async with self.engine.connect() as connection:
            yield await connection.execution_options(isolation_level="REPEATABLE READ")

    @asynccontextmanager
    async def writing(self, guild: int | None) -> AsyncIterator[AsyncConnection]:
        """With no guild it waits for every other writer, and shuts them out, as a migration must."""
        async with self.engine.connect() as connection:
            if guild is None:
                await connection.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
            else:
                await connection.execute(
                    select(
                        func.set_config("lock_timeout", f"{WAIT_SECONDS}s", True),
                        func.pg_advisory_xact_lock_shared(_SCHEMA_LOCK),
                        func.pg_advisory_xact_lock(cast(guild or 1, BigInteger)),
                    )
                )
                # A statement of its own, so that it sees a migration that ended while it waited.
                if await connection.scalar(text("SELECT version_num FROM alembic_version")) != self._revision:
                    raise StorageError("The database has been upgraded, and this process has not been yet.")
            yield connection
