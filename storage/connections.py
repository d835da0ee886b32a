"""The SQLite connections that commands use, each with a thread of its own."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any

import aiosqlite


class Connection(aiosqlite.Connection):
    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, 64)
        self._thread.daemon = True  # or a bot that was never closed would keep its process alive

    def call(self, function: Callable[..., Any], *arguments: Any) -> Awaitable[Any]:
        """Run a function on the thread, given the connection. aiosqlite's own cursor takes four trips."""
        return self._execute(function, self._conn, *arguments)  # type: ignore[no-untyped-call]

    def end_snapshot(self) -> None:
        """With nothing written this takes microseconds, far less than a trip."""
        self._conn.rollback()


class Pool:
    """Connections, opened as they are needed. SQLAlchemy's pool costs a command too much."""

    def __init__(self, size: int, connect: Callable[[], Awaitable[Connection]]) -> None:
        self._connect = connect
        self._room = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._lent: set[Connection] = set()

    @property
    def lent(self) -> int:
        return len(self._lent)

    async def take(self) -> Connection:
        await self._room.acquire()
        try:
            connection = self._idle.pop() if self._idle else await self._connect()
        except BaseException:
            self._room.release()
            raise
        self._lent.add(connection)
        return connection

    def disown(self, connection: Connection) -> None:
        """It is closed when it is given back."""
        self._lent.discard(connection)

    async def give_back(self, connection: Connection) -> None:
        self._room.release()
        if connection in self._lent:
            self._lent.remove(connection)
            connection.end_snapshot()
            self._idle.append(connection)
        else:
            await connection.close()

    async def close(self) -> None:
        """Work that is under way keeps its connection until it ends."""
        self._lent.clear()
        while self._idle:
            await self._idle.pop().close()
