"""When Python's full garbage collections run. Each stops every table, for longer the larger the heap is."""

import asyncio
import gc
from collections.abc import Callable

LOOK_SECONDS = 1.0
DUE, OVERDUE = 20, 400  # collections of the middle generation since the last full one
_NEVER = 2**31 - 1


async def collect_between_heavy_work(is_heavy: Callable[[], bool]) -> None:
    """Left alone, they come just when an import has filled the heap, which it then empties by itself."""
    usual = gc.get_threshold()
    gc.set_threshold(*usual[:2], _NEVER)
    try:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            if gc.get_count()[2] >= (OVERDUE if is_heavy() else DUE):
                gc.collect()
    finally:
        gc.set_threshold(*usual)
