"""Work is counted in lines run, which no busy machine can change."""

import sys

from mechanics.library.factions import FACTIONS, FactionPlan, Goal
from mechanics.odds.weeks import look_ahead
from tests.helpers import Memory


def lines_run(work):
    count, tracer = 0, sys.gettrace()

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(tracer)
    return count


def costs(dice, factions):
    goals = [Goal(f"Goal {n}", 4 if n % 2 else 10, False) for n in range(20)]
    plans = [FactionPlan(f"F{n}", "", None, {}, goals, []) for n in range(factions)]
    memory, found = Memory(dice), []
    for _ in ("new", "again"):
        with memory.action() as world:
            found.append(lines_run(lambda: FACTIONS.store(world, plans)))
    found.append(lines_run(lambda: FACTIONS.held(memory.world())))
    return [*found, lines_run(lambda: look_ahead(list(memory.rows.values()), dice, 9, 26))]


def test_importing_exporting_and_forecasting_cost_no_more_than_the_campaign_grows(dice):
    for small, large in zip(costs(dice, 12), costs(dice, 48), strict=True):
        assert large < 4.5 * small
