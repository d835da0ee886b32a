"""What one piece of work sees of the database."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Executable, func, select
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.util import await_

from storage.errors import UnconfirmedCommitError

SLICE_SECONDS = 0.001  # how long heavy work keeps the event loop to itself
_TURNS_GIVEN = 8  # of the loop, after each slice; about what another command needs between two waits

Values = Mapping[str, Any]


class Session(ABC):
    """It is used from plain functions, which SQLAlchemy's greenlets let wait.

    A write may be held until the commit, so never count on reading it back.
    """

    def __init__(self) -> None:
        self._slice_ends = time.perf_counter() + 5 * SLICE_SECONDS  # an ordinary command never pauses

    @abstractmethod
    def read(self, query: Executable, **values: Any) -> Sequence[Any]: ...

    def read_together(self, *queries: tuple[Executable, Values]) -> list[Sequence[Any]]:
        return [self.read(query, **values) for query, values in queries]

    @abstractmethod
    def write(self, statement: Executable, *rows: Values) -> None:
        """Run a statement once for each of `rows`, which all have the same keys."""

    @abstractmethod
    def new_campaign_id(self) -> int: ...

    def pause(self) -> None:
        """Called often by work that grows with a campaign, so that other servers are answered meanwhile."""
        if time.perf_counter() > self._slice_ends:
            await_(self._give_way())
            self._slice_ends = time.perf_counter() + SLICE_SECONDS

    async def _give_way(self) -> None:
        for _ in range(_TURNS_GIVEN):
            await asyncio.sleep(0)


class Transaction(Session):
    """A session inside a transaction that someone else commits."""

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection = connection

    def read(self, query: Executable, **values: Any) -> Sequence[Any]:
        return self._connection.execute(query, values).all()

    def write(self, statement: Executable, *rows: Values) -> None:
        for start in range(0, len(rows), 200):
            self._connection.execute(statement, rows[start : start + 200])
            self.pause()

    def new_campaign_id(self) -> int:
        """Only PostgreSQL makes campaigns in a transaction."""
        return int(self.read(select(func.nextval(func.pg_get_serial_sequence("campaigns", "id"))))[0][0])


class Rehearsal(Session):
    """It reads as another session does, and throws its writes away."""

    def __init__(self, real: Session) -> None:
        super().__init__()
        self._real = real

    def read(self, query: Executable, **values: Any) -> Sequence[Any]:
        return self._real.read(query, **values)

    def write(self, statement: Executable, *rows: Values) -> None:
        pass

    def new_campaign_id(self) -> int:
        return 0

    def pause(self) -> None:
        self._real.pause()


async def commit(connection: AsyncConnection) -> None:
    try:
        await connection.commit()
    except Exception as error:
        if connection.invalidated or isinstance(error, OSError):
            raise UnconfirmedCommitError("The database stopped answering while it was saving.") from error
        raise
