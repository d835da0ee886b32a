"""Playing a fight out in other processes, until the answer is close enough or time is up."""

import asyncio
import logging
import os
import sys
import time
from asyncio.subprocess import PIPE
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from mechanics.core.errors import RuleError
from mechanics.odds.fight.scene import Scene
from mechanics.odds.fight.tally import Tally

log = logging.getLogger(__name__)

MARGIN = 0.03
SECONDS = 20.0
WORKERS = min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
MOST_AT_ONCE = 3  # servers
PROGRESS_SECONDS = 2.0

_busy: set[int] = set()


class _Run:
    def __init__(self, scene: Scene) -> None:
        self.tally, self._scene = Tally(), scene.model_dump_json().encode()
        self.news, self._began = asyncio.Event(), time.monotonic()
        self._told = self._began

    async def until_sure(self) -> None:
        workers = [asyncio.create_task(self._work(seed)) for seed in range(WORKERS)]
        try:
            done, _ = await asyncio.wait(workers, timeout=SECONDS, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)
        for worker in done:
            worker.result()

    async def _work(self, seed: int) -> None:
        # From the folder that holds this package, since the host's may hold another module called bot.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot.fight_worker", str(seed), str(SECONDS)),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            cwd=Path(__file__).parents[3],
        )
        assert process.stdin and process.stdout and process.stderr
        try:
            process.stdin.write(self._scene)
            process.stdin.close()
            async for line in process.stdout:
                self.tally += Tally.model_validate_json(line)
                if self.tally.margin <= MARGIN or (now := time.monotonic()) > self._began + SECONDS:
                    return
                if now > self._told + PROGRESS_SECONDS:
                    self._told = now
                    self.news.set()
            if await process.wait():
                log.warning("A worker failed:\n%s", (await process.stderr.read()).decode(errors="replace"))
                raise ChildProcessError
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def play_out(scene: Scene, server: int, progress: Callable[[Tally], Awaitable[None]]) -> Tally:
    """Nobody queues, since a wait would be as long as the work."""
    if server in _busy:
        raise RuleError("I am still playing out this server's last fight. Try again when it is done.")
    if len(_busy) >= MOST_AT_ONCE:
        raise RuleError(f"I am playing out as many fights as I can. Try again in {SECONDS:.0f} seconds.")
    _busy.add(server)
    run = _Run(scene)
    playing = asyncio.create_task(run.until_sure())
    playing.add_done_callback(lambda _: run.news.set())
    try:
        while not playing.done():
            await progress(run.tally)
            await run.news.wait()
            run.news.clear()
        playing.result()
    finally:
        playing.cancel()
        _busy.discard(server)
    if not run.tally.fights:
        raise RuleError(
            f"Not one fight ended in {SECONDS:.0f} seconds. Try a smaller one, or try again later."
        )
    return run.tally
