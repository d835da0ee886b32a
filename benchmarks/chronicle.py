"""A year's campaign, written up: the time, the size, and the longest that the event loop is held."""

import asyncio
import gc
import itertools
import json
import tempfile
import time
from pathlib import Path

from bot.demo.sample import set_up
from bot.demo.table import open_table
from bot.sampling import SeededDice
from mechanics.play.deeds import Deed, Feat
from tests.helpers import query

SESSIONS, ENTRIES, DEEDS = 50, 20_000, 2000
_EVENING = (
    "/roll trait: agility difficulty: 12",
    "/attack target: Marsh wolf",
    "/stress clear",
    "/dice expression: 2d6",
)


async def _a_year(table):
    """The entries are copies of real ones."""
    await set_up(table)
    for line in _EVENING * 5:
        await table.mira(line)
    await table.gm("/map reveal hex: 0404 radius: 4")
    texts = query(
        table, "SELECT public FROM journal WHERE public != '' AND action IN ('roll', 'attack', 'dice')"
    )
    query(
        table,
        "INSERT INTO journal (campaign, step, interaction, actor, at, by_gm, undone, action, public, "
        "private, gm_note, dice) SELECT 1, key + 200, key, 1, 1e9 + key * 1500, 0, 0, 'roll', value, "
        "'', '', '[]' FROM json_each(?)",
        json.dumps([text for (text,) in itertools.islice(itertools.cycle(texts), ENTRIES)]),
    )
    began = [0, *range(200 + ENTRIES // SESSIONS, ENTRIES, ENTRIES // SESSIONS)]
    rows = {"game_session:0": json.dumps({"began": began})} | {
        f"deed:{200 + n * ENTRIES // DEEDS}.1": Deed(name=f"Foe {n}th", feat=Feat.FOE).model_dump_json()
        for n in range(DEEDS)
    }
    query(
        table,
        "INSERT OR REPLACE INTO entities SELECT 1, substr(key, 1, instr(key, ':') - 1), key, 0, 2, value, '' "
        "FROM json_each(?)",
        json.dumps(rows),
    )


async def _timed(table, line):
    gaps, started = [0.0], time.perf_counter()
    reply = asyncio.ensure_future(table.gm(line))
    while not reply.done():
        before = time.perf_counter()
        await asyncio.sleep(0.001)
        gaps.append(time.perf_counter() - before)
    return time.perf_counter() - started, max(gaps), sum(map(len, reply.result().files.values()))


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with open_table(Path(folder), SeededDice()) as table:
            await _a_year(table)
            gc.collect()
            gc.freeze()  # as the running bot does
            print(f"{SESSIONS} game sessions, {ENTRIES:,} journal entries and {DEEDS:,} deeds, median of 3:")
            for line in (
                "/session chronicle",
                "/session chronicle edition: gm",
                "/session recap",
                "/session resume",
            ):
                runs = [await _timed(table, line) for _ in range(3)]
                taken, held, size = (sorted(values)[1] for values in zip(*runs, strict=True))
                print(f"  {line}: {taken:.2f} s, {size / 1e6:.2f} MB, longest stall {held * 1000:.0f} ms")
