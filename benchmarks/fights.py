"""How soon /odds fight is sure, for four ready-made characters against a standard budget."""

import statistics
import time

from bot.cogs.encounter import workers
from bot.sampling import SeededDice
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.encounter.browsing import Sieve
from mechanics.encounter.encounter import Encounter
from mechanics.encounter.suggesting import fill_budget
from mechanics.odds.fight.scene import WhatIf, stage
from mechanics.play.growth.building import build_of, make_ready
from tests.helpers import Memory

FIGHTS = 7


def _staged(seed):
    world, classes = Memory(SeededDice(seed)).world(), SHELVES[Sort.CLASS].names
    for player in range(4):
        make_ready(world, build_of(world, player), classes[(4 * seed + player) % len(classes)])
    fill_budget(world, encounter := Encounter(), Sieve())
    return stage(world, encounter, WhatIf())


async def _timed(scene):
    """The tally, and the seconds until victory and until all three chances are within the margin."""
    started, seen = time.perf_counter(), []

    async def watch(tally):
        seen.append((time.perf_counter() - started, tally))

    await watch(tally := await workers.play_out(scene, 0, watch))
    sure = (at for at, so_far in seen if so_far.fights and so_far.margin_of(so_far.won) <= workers.MARGIN)
    return tally, next(sure, seen[-1][0]), seen[-1][0], [t.margin for at, t in seen if at <= 5][-1]


async def main():
    workers.PROGRESS_SECONDS, rows = 0, []
    for seed in range(FIGHTS):
        tally, *figures = await _timed((staged := _staged(seed)).scene)
        rows.append(figures)
        print(
            f"  {sum(staged.foes.values())} foes: victory {tally.won / tally.fights:.0%}, "
            f"death move {tally.death_moves / tally.fights:.0%}, ±{100 * tally.margin:.1f} "
            f"from {tally.fights} fights in {figures[1]:.1f} s"
        )
    victory, all_three, at_five = map(statistics.median, zip(*rows, strict=True))
    print(
        f"/odds fight, medians: victory to ±3 in {victory:.1f} s, all three chances in {all_three:.1f} s; "
        f"±{100 * at_five:.1f} after 5 s"
    )
