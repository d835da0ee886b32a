"""Work that is too slow to do inside a transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import aiohttp
import discord

from bot.pipeline.context import Context
from bot.ui.card import Card
from mechanics.core.errors import RuleError

T = TypeVar("T")

Progress = Callable[[Card], Awaitable[None]]

FETCH_SECONDS = 40.0


@dataclass(frozen=True)
class Later(Generic[T]):
    """Heavy work, returned by a handler that only reads.

    `work` runs on a worker thread with no lock held, so it must not touch the world. `finish` gets its
    result in a new transaction. If that `writes`, it runs only while what the handler read is unchanged.
    """

    work: Callable[..., T]  # given the bytes of `upload`, if there is one
    finish: Callable[[Context, T], Card]
    writes: bool = False
    upload: discord.Attachment | None = None

    async def run(self, turn: asyncio.Lock, show: Progress) -> T:
        """The file is fetched before the `turn` is taken, so that nobody else waits on Discord."""
        try:
            async with asyncio.timeout(FETCH_SECONDS):
                data = [await self.upload.read()] if self.upload else []
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            raise RuleError("I could not fetch that file from Discord. Attach it again.") from None
        async with turn:
            return await asyncio.to_thread(self.work, *data)


@dataclass(frozen=True)
class Watched(Later[T]):
    """Work in another process. It is awaited, and given a way to show the caller its progress in private."""

    work: Callable[[Progress], Any]

    async def run(self, turn: asyncio.Lock, show: Progress) -> T:
        done: T = await self.work(show)
        return done


def from_upload(
    file: discord.Attachment, most: int, read: Callable[[bytes], T], finish: Callable[[Context, T], Card]
) -> Later[T]:
    """Read a file of at most `most` bytes off the lock, then apply it."""
    if file.size > most:
        raise RuleError(f"That file is over the limit of {most >> 20} MB.")
    return Later(read, finish, writes=True, upload=file)
