"""The life of `hearthward run`: start, stay connected, and stop cleanly or say why not."""

import asyncio
import logging
import signal
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiohttp
import discord

from bot import health
from bot.client import Hearthward, create_bot
from bot.config import Config, ConfigError, load_config
from storage.errors import StorageError, StorageOutageError

log = logging.getLogger(__name__)

# Exit statuses: a restart may cure the first, and only a person the second.
PASSING, LASTING = 1, 2

_BAD_TOKEN = "Discord refused the token; reset it on the application's Bot page."
_CLOSE_CODES = {
    4004: _BAD_TOKEN,
    4010: "Discord refused the shards; check shard_count and shard_ids.",
    4011: "Discord needs more shards for this many servers; raise shard_count.",
}


class OutageError(Exception):
    """Discord is out of reach for now."""


class _Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        """Leave out the exception's message, which can quote a token or a GM's secret."""
        return "".join(traceback.format_tb(ei[2])) + type(ei[1]).__name__


async def run(settings: Path | None, hold: bool) -> int:
    """Serve until told to stop, and return the exit status."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    try:
        await _serve(load_config(settings), stop)
    except (ConfigError, StorageError, OutageError) as error:
        print(error, file=sys.stderr)
        # After a reboot the database may simply be slower to start than the bot.
        if isinstance(error, OutageError | StorageOutageError):
            return PASSING
        if hold:
            await stop.wait()
        return LASTING
    except Exception:
        log.exception("Stopped by a fault")
        return PASSING
    health.forget(health.STARTS)
    return 0


async def _serve(config: Config, stop: asyncio.Event) -> None:
    token = config.discord_token.get_secret_value().strip() if config.discord_token else ""
    if not token:
        raise ConfigError(
            "No bot token: set DISCORD_TOKEN, or discord_token in config.toml (see docs/setup.md)."
        )
    if not (token.isascii() and token.isprintable()):
        raise ConfigError("The bot token has stray characters in it; copy it again from the Bot page.")
    # Only our own loggers follow the setting: the libraries' debug output quotes messages and rows.
    logging.getLogger("bot").setLevel(config.log_level.upper())
    async with create_bot(config) as bot:
        connection = asyncio.create_task(_connect(bot, token, config.shard_count))
        tasks = [connection, asyncio.create_task(stop.wait()), asyncio.create_task(_beat(bot))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if connection.done():
                connection.result()
                raise OutageError("Discord closed the connection.")
            log.info("Stopping")
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            health.forget(health.HEARTBEAT)
            await bot.stop_listening()


async def _connect(bot: Hearthward, token: str, shard_count: int) -> None:
    now = time.time()
    if pause := health.pause_before(now, health.recent_starts(now), shard_count):
        log.warning("Waiting %.0f s before logging in, as the last starts all ended in failure", pause)
        await asyncio.sleep(pause)
    health.record_start(time.time())
    try:
        await bot.start(token)
    except discord.LoginFailure:
        raise ConfigError(_BAD_TOKEN) from None
    except discord.ConnectionClosed as closed:
        other = f"Discord refused the connection (code {closed.code}); upgrade Hearthward."
        raise ConfigError(_CLOSE_CODES.get(closed.code, other)) from None
    except discord.HTTPException as error:
        if error.status == 429 or error.status >= 500:
            raise OutageError(f"Discord is not answering (HTTP {error.status}); try again later.") from None
        raise ConfigError(
            f"Discord refused to start the bot (HTTP {error.status}, code {error.code}); "
            "check api_url, or upgrade Hearthward."
        ) from None
    except (aiohttp.ClientError, OSError):
        raise OutageError("Can't reach Discord; check this machine's internet connection.") from None


async def _beat(bot: Hearthward) -> None:
    while True:
        if bot.is_listening():
            health.beat()
            await asyncio.sleep(10)
        else:
            health.forget(health.HEARTBEAT)
            await asyncio.sleep(0.25)
