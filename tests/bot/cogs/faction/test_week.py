import re

import pytest

from tests.helpers import refused, seen_by, shows, state

FAIR = "faction: Guild goal: Fair"


@pytest.fixture
async def guild(table):
    await table.gm("/faction create name: Guild")
    await table.gm("/faction problem add faction: Guild text: Debts")
    await table.gm(f"/faction objective add {FAIR} length: 4")
    return table


async def trigger(table):
    await table.gm(f"/faction objective tick {FAIR} amount: 3")
    return await table.gm.tap(await table.gm("/faction tick"), "Advance week")


async def test_there_is_no_week_without_factions(table):
    await refused(table, table.gm("/faction tick"), "/faction create")
    await refused(table, table.mira("/faction tick"), "Only the GM")


async def test_advancing_twice_moves_the_week_once(guild):
    first, second = await guild.gm("/faction tick"), await guild.gm("/faction tick")
    assert shows(first, "Fair 4/4 → 3").private
    await guild.gm.tap(first, "Advance week")
    await refused(guild, guild.gm.tap(second, "Advance week"), "already been advanced")
    shows(await guild.mira("/faction show"), "Week 2", "Fair 3/4")


async def test_last_weeks_card_cannot_advance_this_week(guild):
    old, used = await guild.gm("/faction tick"), await guild.gm("/faction tick")
    news = (await guild.gm.tap(used, "Advance week")).posts[1]
    assert not shows(news, "Week 2", "Guild: Fair 3/4").private
    await guild.gm("/faction tick")
    await refused(guild, guild.gm.tap(old, "Advance week"), "already been advanced")


async def test_a_skip_survives_a_restart_and_the_week_can_be_undone(guild):
    await guild.gm.pick(await guild.gm("/faction tick"), "Skip this week")
    await guild.restart()
    card = shows(await guild.gm("/faction tick"), "Guild: skipped")
    before = state(guild)
    await guild.gm.tap(card, "Advance week")
    shows(await guild.mira("/faction show"), "Week 2", "Fair 4/4")
    await guild.gm("/undo")
    assert state(guild) == before


async def test_a_goal_set_after_the_proposal_does_not_miss_its_week(guild):
    card = await guild.gm("/faction tick")
    await guild.gm("/faction create name: Crown")
    await guild.gm("/faction objective add faction: Crown goal: War length: 10")
    await guild.gm.tap(card, "Advance week")
    shows(card, "has not moved", "War 10/10 → 9")
    await guild.gm.tap(card, "Advance week")
    shows(await guild.mira("/faction show"), "Week 2", "Fair 3/4", "War 9/10")


async def test_25_factions_with_the_longest_names_can_each_be_changed(table):
    def long(start):
        return start.ljust(100, "w")

    for n in range(25):
        await table.gm("/faction create", name=long(f"F{n:02}"))
        for goal, length in ((f"Major{n:02}", 10), (f"Minor{n:02}", 4)):
            await table.gm("/faction objective add", faction=long(f"F{n:02}"), goal=long(goal), length=length)
    card, expected = await table.gm("/faction tick"), {}
    while True:
        for menu, (name, proposed, n) in enumerate(re.findall(r"(F\d\dw+): (M....)(\d\d)", card.text)):
            other, left = ("Major", "9/10") if proposed == "Minor" else ("Minor", "3/4")
            await table.gm.pick(card, long(other + n), menu=menu)
            expected[name] = f"{name}: {long(other + n)} {left}"
        if not any(label.startswith("Next") for label in card.buttons):
            break
        await table.gm.tap(card, "Next")
    assert len(expected) == 25
    await table.gm.tap(card, "Advance week")
    seen = seen_by(table, table.mira)
    assert [line for line in expected.values() if line not in seen] == []


async def test_gaining_an_asset_and_taking_a_next_goal(guild):
    card = await trigger(guild)
    form = await guild.gm.tap(card, "Gain an asset")
    await refused(guild, guild.gm.fill(form, gained="  "), "Name the asset")
    form = await guild.gm.tap(card, "Gain an asset")
    await guild.gm.fill(form, gained="Goodwill", goal="Canal", length=["10"])
    assert "New asset: Goodwill" in seen_by(guild, guild.mira)
    card = shows(await guild.mira("/faction show faction: Guild"), "Assets: Goodwill", "Canal 10/10")
    assert "Fair" not in card.text


@pytest.mark.parametrize("held", ["ABC", "ABCD"])
async def test_a_full_card_trades_one_asset_for_another(guild, held):
    for text in held:
        await guild.gm("/faction asset add faction: Guild", text=text, overrule=True)
    form = await guild.gm.tap(await trigger(guild), "Gain an asset")
    await guild.gm.fill(form, gained="Z", lost_asset=["A"])
    shows(await guild.mira("/faction show faction: Guild"), "Assets: " + "; ".join(held[1:] + "Z"))


async def test_an_outcome_left_for_later_can_lose_a_problem_once(guild):
    first = await trigger(guild)
    proposal = await guild.gm("/faction tick")
    form = await guild.gm.tap(await guild.gm.tap(proposal, "Settle 1 outcome"), "Lose a problem")
    await guild.gm.fill(form, solved=["Debts"])
    assert "Debts" not in (await guild.mira("/faction show faction: Guild")).text
    await refused(guild, guild.gm.tap(first, "Other"), "already been settled")
    await refused(guild, guild.gm.tap(proposal, "Settle"), "has been settled")


async def test_a_secret_objective_is_settled_in_secret(table):
    await table.gm("/faction create name: Guild")
    await table.gm(f"/faction objective add {FAIR} length: 4 secret: True")
    card = await trigger(table)
    assert card.buttons == ["Gain an asset", "Other"]
    await table.gm.fill(await table.gm.tap(card, "Other"), other="Poison flows.", goal="Coup", length=["5"])
    shows(await table.gm("/faction show"), "Coup 5/5 · secret")
    await table.mira("/faction show")
    await table.mira("/journal")
    seen = seen_by(table, table.mira)
    assert "No news" in seen
    assert [word for word in ("Fair", "Poison", "Coup") if re.search(rf"\b{word}\b", seen)] == []


async def test_correcting_the_week_moves_no_countdown(guild):
    await guild.gm("/faction week week: 12")
    shows(await guild.mira("/faction show"), "Week 12", "Fair 4/4")
