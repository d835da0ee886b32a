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
        self._open: set[Connection] = set()
        self._free: asyncio.LifoQueue[Connection | None] = asyncio.LifoQueue()
        for _ in range(size):
            self._free.put_nowait(None)

    async def take(self) -> Connection:
        connection = await self._free.get()
        if connection is None or connection not in self._open:
            try:
                connection = await self._connect()
            except BaseException:
                self._free.put_nowait(None)
                raise
            self._open.add(connection)
        return connection

    def give_back(self, connection: Connection) -> None:
        try:
            if connection in self._open:
                connection.end_snapshot()
        finally:
            self._free.put_nowait(connection)

    async def discard(self, connection: Connection) -> None:
        """Whoever next takes its place opens another."""
        self._open.discard(connection)
        await connection.close()

    async def close(self) -> None:
        while self._open:
            await self.discard(next(iter(self._open)))
