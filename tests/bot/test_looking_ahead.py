import re

import pytest

from tests.helpers import refused, shows, state


async def test_roll_odds_need_no_campaign(server, dice):
    with dice.rolling():
        reply = await server.mira("/odds roll modifier: 2 difficulty: 15")
    shows(reply, "Success 58.33%", "Critical success 8.33%", "Success with Fear 25.00%")
    shows(await server.mira("/odds roll modifier: 2"), "Difficulty 15: 58.33%")
    await refused(server, server.mira("/odds roll trait: agility"), "modifier")


async def test_roll_odds_read_a_trait_from_the_sheet(table):
    shows(await table.mira("/odds roll trait: agility difficulty: 15"), "Success 58.33%", "Agility +2")


async def test_a_players_route_ignores_every_secret(table, dice):
    for hex, terrain in (("0101", 1), ("0102", 4), ("0103", 1)):
        await table.gm(f"/map set hex: {hex} terrain: {terrain}")
    await table.gm("/campaign set setting: endurance value: on")
    await table.gm("/travel start at: 0101")
    await table.gm("/map reveal hex: 0103")

    async def answers():
        return [(await table.mira(f"/odds route to: {to}")).text for to in ("0103", "0202", "Vault")]

    before = await answers()
    # Five d6s, and two Endurance rolls from 6: 6/12 + (6/12 + 5/12) / 2.
    for words in ("5 days", "0101 → 0102 → 0103", "59.8%", "Mira 1.0"):
        assert words in before[0]
    await table.gm("/map set hex: 0202 terrain: 1")
    await table.gm("/map set hex: 0102 danger: d4")
    await table.gm("/map place add hex: 0103 name: Vault secret: True")
    saved = state(table)
    with dice.rolling():
        assert await answers() == before
        assert shows(await table.gm("/odds route to: Vault key: True"), "73.6%").private
    assert state(table) == saved
    await refused(table, table.mira("/odds route to: 0103 key: True"), "Only the GM")
    await refused(table, table.mira("/odds route to: 0101"), "where the route starts")
    await refused(table, table.mira("/odds route to: 0202"), "no hex or place")


async def test_a_secret_path_is_only_on_the_gms_route(sample):
    await sample.gm("/campaign set setting: travel value: pointcrawl")
    await refused(sample, sample.mira("/odds route to: Old Mill"), "not on the map")
    await sample.gm("/travel start at: Old Mill")
    shows(await sample.mira("/odds route to: Reed Landing"), "same day", "1 move", "16.7%")
    await refused(sample, sample.mira("/odds route to: Sunken Vault"), "no point called")
    assert "Sunken Vault" not in await sample.mira.suggestions("odds route", "to", key=True)
    assert shows(
        await sample.gm("/odds route to: Sunken Vault from: Reed Landing key: True"), "59.8%"
    ).private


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
