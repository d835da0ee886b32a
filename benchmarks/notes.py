"""Searching a long journal, and what a campaign full of notes costs other cards."""

import asyncio
import itertools
import tempfile
import time
from pathlib import Path

import pytest

from bot.demo.sample import set_up
from mechanics.core.state.notes import Note
from tests.helpers import ScriptedDice, add_history, query
from tests.shortcuts import quick_table

ENTRIES = 100_000


async def _best(table, line, expect, busy):
    """The best of five: seconds taken, and the longest wait of a task that always wants the event loop."""
    pipeline, took, waits = table.env.bot.pipeline, [], []
    command = pipeline.command

    async def compete():
        while busy:
            began = time.perf_counter()
            await asyncio.sleep(0)
            waits[-1] = max(waits[-1], time.perf_counter() - began)

    async def timed(*arguments):
        waits.append(0)
        began, rival = time.perf_counter(), asyncio.create_task(compete())
        await command(*arguments)
        took.append(time.perf_counter() - began)
        rival.cancel()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pipeline, "command", timed)
        for _ in range(5):
            assert expect in (await table.mira(line)).text
    return min(took) * 1000, min(waits) * 1000


async def _report(table, line, expect):
    quiet, _ = await _best(table, line, expect, busy=False)
    busy, wait = await _best(table, line, expect, busy=True)
    print(f"  {line}: {quiet:.0f} ms; beside a busy task {busy:.0f} ms, which waits at most {wait:.0f} ms")


async def main():
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with quick_table(Path(folder), ScriptedDice(), patch) as table:
            await set_up(table)
            for line in (
                "/roll trait: agility difficulty: 12",
                "/attack target: Marsh wolf",
                "/dice expression: 2d6",
            ):
                await table.mira(line)
            told = [text for (text,) in query(table, "SELECT public FROM journal ORDER BY step DESC LIMIT 3")]
            add_history(table, ["The Peña crossing", *itertools.islice(itertools.cycle(told), ENTRIES - 1)])
            print(f"With {ENTRIES:,} entries of {sum(map(len, told)) // len(told)} characters")
            await _report(table, "/journal search: pena crossing", "The Peña crossing")
            await _report(table, "/journal search: marsh wolf", "History")
            await _report(table, "/character show", "Mira")
            body = Note(text="The ferryman’s tale. " * 14, hex="0202").model_dump_json()
            for n in range(Note.most):
                query(table, "INSERT INTO entities VALUES (1, 'note', ?, 1, 2, ?, '')", f"note:0.{n}", body)
            print(f"And {Note.most:,} notes on one hex")
            await _report(table, "/character show", "Mira")
            await _report(table, "/note list", "1000 notes")
            await _report(table, "/journal search: marsh wolf", "History")
