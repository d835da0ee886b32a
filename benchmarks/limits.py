"""Every command's example in a campaign filled to its limits, against one a quarter as full."""

import gc
import itertools
import json
import tempfile
import time
from pathlib import Path

import pytest

from bot.cogs.help.topics import TOPICS
from bot.demo.sample import set_up
from mechanics.core.text import fold
from mechanics.kinds import KINDS
from tests.helpers import ScriptedDice, agreed, query
from tests.shortcuts import Snapshot, quick_table, watch_refusals
from tests.walks.scenes import SCENES, commands_in, play

COPIED = (
    *("character", "countdown", "adversary", "bestiary", "faction", "recipe", "ingredient"),
    *("point", "merchant", "bonfire", "blueprint", "custom_weapon"),
)
SQUARE = 7  # four times the data takes four times as long at most, or sixteen if the cost is a square


def _fill(table, share):
    """Copy each kind's first row up to that share of its limit, and join the copies up."""
    steps, rows, keys = itertools.count(1), [], {}

    def add(kind, body, id=None):
        key = f"{kind}:{id or f'0.{next(steps)}'}"
        rows.append((kind, key, json.dumps(body), fold(body.get("name", ""))))
        return key

    def room(kind):
        return int(KINDS[kind].most * share) - 15

    for kind in COPIED:
        for (body,) in query(table, "SELECT body FROM entities WHERE kind = ? ORDER BY key LIMIT 1", kind):
            copies = [json.loads(body) | {"name": f"Copy {n}"} for n in range(max(room(kind), 2))]
            for copy in copies:
                copy.update({"status": "present", "player": None} if kind == "character" else {})
                (copy.get("item") or copy.get("ingredient") or {}).update(name=copy["name"])
            keys[kind] = [add(kind, copy) for copy in copies]
    factions = keys["faction"]
    for n in range(20 * len(factions)):
        add(
            "objective",
            {
                "name": f"Goal {n}",
                "faction": factions[n // 20],
                "length": 5,
                "left": 5,
                "started": n % 20 < 2,
            },
        )
    for one, other in itertools.combinations(sorted(factions), 2):
        add("relationship", {"one": one, "other": other, "rank": 1}, f"{one[8:]}-{other[8:]}")
    for one, other in itertools.islice(itertools.combinations(keys["point"], 2), room("path")):
        add("path", {"one": one, "other": other})
    for start in range(0, len(rows), 500):
        batch = rows[start : start + 500]
        places = ", ".join(["(1, ?, ?, 1, 2, ?, ?)"] * len(batch))
        query(table, f"INSERT INTO entities VALUES {places}", *itertools.chain(*batch))


async def _seconds(table, scenes, command):
    """Processor time in the first scene where the example works."""
    for scene in scenes:
        scene.restore()
        gc.disable()  # a collection would charge one command for the garbage of all
        started = time.process_time()
        await agreed(table.gm, await table.gm(command.usage))
        taken = time.process_time() - started
        gc.enable()
        if not table.was_refused():
            return taken
    return None


async def _scenes(table, start, topic, share):
    found = []
    for script in ["/character switch character: Mira", *SCENES.get(topic, [])]:
        start.restore()
        await play(table, f"/character switch character: Mira\n{script.strip()}")
        _fill(table, share)
        found.append(Snapshot(table))
    return found


async def main():
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        async with quick_table(Path(folder), ScriptedDice(), patch) as table:
            watch_refusals(table, patch)
            await set_up(table)
            start, times, skipped = Snapshot(table), {}, []
            for topic in TOPICS:
                sizes = [await _scenes(table, start, topic, share) for share in (0.25, 1)]
                for command in commands_in(topic):
                    small, large = [await _seconds(table, scenes, command) for scenes in sizes]
                    if small and large:
                        times[command.name] = large, large / small
                    else:
                        skipped.append(command.name)
    print(f"{len(times)} commands at the limits. Refused there: {', '.join(skipped) or 'none'}")
    slowest = sorted(times, key=times.get, reverse=True)
    for name in slowest[:8] + [n for n in slowest[8:] if times[n][1] > SQUARE and times[n][0] > 0.1]:
        print(f"  /{name}: {times[name][0] * 1000:.0f} ms, {times[name][1]:.1f}× a quarter of the data")
