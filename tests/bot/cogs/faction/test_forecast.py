import re

import pytest

from tests.helpers import refused, state


@pytest.mark.parametrize("skipping", [False, True])
async def test_the_forecast_comes_true(sample, dice, skipping):
    gm = sample.gm
    proposal = await gm("/faction tick")
    if skipping:
        await gm.pick(proposal, "Skip this week", menu=1)
    before = state(sample)
    with dice.rolling():
        forecast = await gm("/faction forecast weeks: 15")
    assert forecast.private
    assert state(sample) == before
    foretold = re.findall(r"Week (\d+) · (.+): ([^(\n]+?)(?: \(secret\))?$", forecast.text, re.MULTILINE)
    factions, landed = {goal: faction for _, faction, goal in foretold}, []
    for week in range(2, 17):
        await gm.tap(proposal, "Advance")
        for body in state(sample).values():
            if '"left":0' in body and '"faction"' in body:
                goal = re.search('"name":"(.*?)"', body)[1]
                landed.append((str(week), factions[goal], goal))
                await gm(f"/faction objective remove faction: {factions[goal]} goal: {goal}")
        proposal = await gm("/faction tick")
    assert len(landed) == 7
    assert sorted(landed) == sorted(foretold)


async def test_the_forecast_is_the_gms_and_needs_a_faction(table):
    await refused(table, table.mira("/faction forecast"), "Only the GM")
    await refused(table, table.gm("/faction forecast"), "no factions yet")
