import asyncio
import re
import sys

import pytest

from bot.cogs.encounter import workers
from mechanics.core.errors import RuleError
from mechanics.odds.fight.scene import Scene
from tests.helpers import query, refused, shows, state


@pytest.fixture
async def den(table):
    await table.gm("/encounter create name: Den")
    return await table.gm("/encounter add encounter: Den adversary: Dire Wolf count: 2")


async def test_the_odds_are_private_and_touch_neither_the_campaign_nor_its_dice(table, den, dice):
    before = state(table), query(table, "SELECT count(*) FROM journal")
    with dice.rolling():
        odds = await table.gm("/odds fight encounter: Den")
    assert [post.private for post in odds.posts] == [True]
    assert re.search(r"Victory \d+% ±\d+\nDeath move \d+% ±\d+\nEveryone falls \d+% ±\d+", odds.text)
    shows(odds, "2 × Dire Wolf", "HP marked: Mira", "Length: about", "take turns", "Left out")
    assert odds.files["odds.png"].startswith(b"\x89PNG")
    assert (state(table), query(table, "SELECT count(*) FROM journal")) == before


async def test_it_plays_on_until_the_margin_is_met_and_shows_its_progress(table, monkeypatch):
    monkeypatch.setattr(workers, "MARGIN", 0.03)
    monkeypatch.setattr(workers, "WORKERS", 2)
    monkeypatch.setattr(workers, "PROGRESS_SECONDS", 0)
    await table.gm("/adversary add name: Kraken damage: 99 modifier: 50 hp: 99")
    odds = shows(await table.gm("/odds fight"), "Victory 0%", "Death move 100%", "Everyone falls 100%")
    assert max(map(int, re.findall(r"±(\d+)", odds.text))) <= 3
    assert any("Playing it out" in str(request.json) for request in table.env.http_requests)


async def test_what_ifs_add_up_and_change_nothing(table, den):
    odds = await table.gm.tap(den, "Odds")
    more = shows(await table.gm.pick(odds, "Dire Wolf"), "What if: 1 more Dire Wolf", "3 × Dire Wolf")
    rested = shows(await table.gm.tap(more, "After a short rest"), "1 more Dire Wolf and after a short rest")
    shows(await table.gm.pick(rested, "Dire Wolf", menu=1), "What if: after a short rest", "2 × Dire Wolf")
    shows(await table.gm("/encounter show encounter: Den"), "2 × Dire Wolf")
    await table.gm("/encounter remove encounter: Den adversary: Dire Wolf")
    await refused(table, table.gm.pick(odds, "Dire Wolf"), "no longer")


async def test_the_fight_in_play_leaves_out_secret_foes_and_colossi(field):
    await refused(field, field.gm("/odds fight"), "colossus can't be played out")
    await field.gm("/adversary add name: Bear")
    await field.gm("/adversary add name: Elk secret: True")
    odds = await field.gm.tap(await field.gm("/fight show"), "Odds")
    shows(odds, "1 × Bear", "Not in the fight: Ashwalker and Elk")


async def test_what_can_not_be_played_is_refused(table, den):
    await refused(table, table.gm("/odds fight"), "No adversary is in play")
    await refused(table, table.mira("/odds fight"), "Only the GM")
    await table.gm("/campaign set setting: sheets value: off")
    await refused(table, table.gm("/odds fight encounter: Den"), "sheets is off")
    assert "Odds" not in (await table.gm("/encounter show encounter: Den")).buttons


async def test_a_worker_that_never_answers_is_ended_at_the_time_limit(monkeypatch):
    start, started = asyncio.create_subprocess_exec, []

    async def silent(*_, **pipes):
        started.append(await start(sys.executable, "-c", "import time; time.sleep(600)", **pipes))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", silent)
    monkeypatch.setattr(workers, "SECONDS", 0.2)
    scene = Scene(rows=[], step=1, arriving=[], rested=False, party=[])
    with pytest.raises(RuleError, match="Not one fight ended"):
        await workers.play_out(scene, 1, lambda _: asyncio.sleep(0))
    assert started[0].returncode is not None and not workers._busy


async def test_a_worker_that_fails_gives_a_reference_and_quotes_nothing(
    table, den, faults, monkeypatch, caplog
):
    monkeypatch.setattr(Scene, "model_dump_json", lambda _: '{"rows": "Xyzzy"}')
    await refused(table, table.gm("/odds fight encounter: Den"), "Reference")
    assert isinstance(faults.pop(), ChildProcessError)
    assert "ValidationError" in caplog.text and "Xyzzy" not in caplog.text


async def test_nobody_queues_for_a_worker(table, den, monkeypatch):
    monkeypatch.setattr(workers, "_busy", {table.guild.id})
    await refused(table, table.gm("/odds fight encounter: Den"), "still playing out")
    monkeypatch.setattr(workers, "_busy", {1, 2, 3})
    await refused(table, table.gm("/odds fight encounter: Den"), "as many fights as I can")


async def test_the_odds_lead_back_to_the_card_whose_place_they_took(table, den):
    back = await table.gm.tap(await table.gm.tap(den, "Odds"), "Back to the encounter")
    started = await table.gm.tap(shows(back, "Battle Points"), "Start Den")
    odds = await table.gm.tap(next(post for post in started.posts if post.private), "Odds")
    shows(await table.gm.tap(odds, "GM's move"), "Dire Wolf 1, 2")
