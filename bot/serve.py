"""The life of `hearthward run`: start, stay connected, and stop cleanly or say why not."""

import asyncio
import gc
import logging
import signal
import sys
import time
import traceback
from pathlib import Path
from typing import Any

from bot import health
from bot.client import Hearthward, create_bot
from bot.collector import collect_between_heavy_work
from bot.config import Config, ConfigError, load_config
from bot.login import OutageError, explained, token_of
from storage.errors import StorageError, StorageOutageError

log = logging.getLogger(__name__)

# Exit statuses: a restart may cure the first, and only a person the second.
PASSING, LASTING = 1, 2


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
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # on Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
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
    token = token_of(config)
    # Only our own loggers follow the setting: the libraries' debug output quotes messages and rows.
    logging.getLogger("bot").setLevel(config.log_level.upper())
    async with create_bot(config) as bot:
        # A full collection holds up every table, so spare it the libraries.
        gc.collect()
        gc.freeze()
        connection = asyncio.create_task(_connect(bot, token, config.shard_count))
        tasks = [connection, asyncio.create_task(stop.wait()), asyncio.create_task(_beat(bot))]
        tasks.append(asyncio.create_task(collect_between_heavy_work(bot.pipeline.has_slow_work)))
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
    with explained():
        await bot.start(token)


async def _beat(bot: Hearthward) -> None:
    while True:
        if bot.is_listening():
            health.beat()
            await asyncio.sleep(10)
        else:
            health.forget(health.HEARTBEAT)
            await asyncio.sleep(0.25)
