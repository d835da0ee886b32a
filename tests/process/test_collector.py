import asyncio
import gc
import weakref

import pytest

from bot import collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("heavy", "younger_collections", "collected"),
    [
        (False, 1, False),
        (False, collector.DUE, True),
        (True, collector.DUE, False),
        (True, collector.OVERDUE, True),
    ],
)
async def test_old_garbage_waits_for_heavy_work_but_not_for_ever(
    monkeypatch, heavy, younger_collections, collected
):
    monkeypatch.setattr(collector, "LOOK_SECONDS", 0)
    usual, knot = gc.get_threshold(), Knot()
    gc.collect()
    task = asyncio.create_task(collector.collect_between_heavy_work(lambda: heavy))
    await asyncio.sleep(0)
    alive = weakref.ref(knot)
    del knot
    for _ in range(younger_collections):
        gc.collect(1)
    for _ in range(3):
        await asyncio.sleep(0)
    assert (alive() is None) == collected
    task.cancel()
    await asyncio.wait([task])
    assert gc.get_threshold() == usual
