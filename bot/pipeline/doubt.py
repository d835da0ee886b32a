"""Requests that Discord may or may not have carried out."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp


class UncertainError(Exception):
    """Discord may or may not have shown a message, so sending it again could show it twice."""


def leaves_doubt(status: int) -> bool:
    """With 500 and 503 Discord says that it failed. Other faults come from a proxy that heard no answer."""
    return status >= 500 and status not in (500, 503)


class NoBlindRetries:
    """A webhook's session. A follow-up has no nonce, so discord.py's own retries could post it twice."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @asynccontextmanager
    async def request(self, *arguments: Any, **options: Any) -> AsyncIterator[aiohttp.ClientResponse]:
        try:
            async with self._session.request(*arguments, **options) as response:
                if leaves_doubt(response.status):
                    raise UncertainError
                yield response
        except OSError as error:
            raise UncertainError from error
