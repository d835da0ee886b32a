import pytest

from tests.helpers import agreed, refused, seen_by, shows


@pytest.mark.parametrize(
    ("faces", "progress", "consequence"),
    [("2,2", 7, 10), ("9,4", 8, 10), ("4,9", 9, 9), ("3,2", 10, 8), ("2,3", 10, 7)],
)
async def test_action_rolls_tick_by_kind(table, dice, faces, progress, consequence):
    for name, kind in (
        ("Tide", "standard"),
        ("Climb", "progress"),
        ("Alarm", "consequence"),
        ("War", "long-term"),
    ):
        await table.gm(f"/countdown create name: {name} start: 10 kind: {kind}")
    with dice.rolling(f"d12={faces}"):
        shows(await table.mira("/roll difficulty: 12"), "Tide 9/10")
    await table.mira("/roll reaction: True difficulty: 12")
    listing = await table.mira("/countdown show")
    shows(listing, "Tide 9/10", f"Climb {progress}/10", f"Alarm {consequence}/10", "War 10/10")


async def test_a_countdown_from_start_to_removal(table):
    shows(await table.gm("/countdown create name: Tide start: 4"), "Tide 4/4", "standard")
    await refused(table, table.mira("/countdown tick countdown: Tide"), "Only the GM")
    shows(await table.gm("/countdown tick countdown: Tide amount: 9"), "Tide 0/4 has triggered")
    await refused(table, table.gm("/countdown tick countdown: Tide"), "already triggered")
    shows(await table.gm("/countdown tick countdown: Tide amount: -1"), "Tide 1/4")
    await refused(table, table.gm("/countdown edit countdown: Tide left: 5"), "starts at 4")
    await refused(table, table.gm("/countdown edit countdown: Tide"), "changes nothing")
    shows(await table.gm("/countdown edit countdown: Tide rename: Flood start: 6 left: 2"), "Flood 2/6")
    await table.gm("/countdown remove countdown: Flood")
    shows(await table.mira("/countdown show"), "None to show")


@pytest.mark.parametrize(("loop", "again"), [("same", 3), ("increasing", 4), ("decreasing", 2)])
async def test_loops(table, loop, again):
    await table.gm(f"/countdown create name: Tide start: 3 loop: {loop}")
    shows(await table.gm("/countdown tick countdown: Tide amount: 3"), "triggered", f"again at {again}")


async def test_a_rolled_start(table, dice):
    for options in ("", " start: 2 roll: d6", " roll: d6 rocks"):
        await refused(table, table.gm(f"/countdown create name: Tide{options}"), "1d6+2")
    with dice.rolling("d6=3,6"):
        shows(await table.gm("/countdown create name: Tide roll: 1d6+2 loop: same"), "Tide 5/5")
        shows(await table.gm("/countdown tick countdown: Tide amount: 5"), "again at 8")


async def test_a_secret_stays_secret_until_revealed(table):
    await table.gm("/countdown create name: Ambush start: 2 secret: True")
    await table.gm("/countdown tick countdown: Ambush")
    shows((await table.gm("/countdown show")).posts[1], "Ambush 1/2")
    await table.gm("/countdown show countdown: Ambush")
    await table.mira("/roll")
    await table.mira("/countdown show")
    assert await table.mira.suggestions("countdown show", "countdown") == []
    assert "Ambush" not in seen_by(table, table.mira)
    await table.gm("/countdown reveal countdown: Ambush")
    assert "Ambush 0/2" in seen_by(table, table.mira)


async def test_a_long_rest_offers_one_tick_among_many(table):
    for number in range(1, 27):
        await table.gm(f"/countdown create name: War {number} start: 8 kind: long-term")
    shows(await table.mira.tap(await table.mira("/countdown show"), "Next"), "War 13 8/8")
    await table.gm("/rest long")
    rested = await agreed(table.gm, await table.gm("/rest finish"))
    await refused(table, table.mira.tap(rested, "Tick"), "Only the GM")
    menu = await table.gm.tap(rested, "Tick")
    assert menu.private
    await table.gm.pick(await table.gm.tap(menu, "Next"), "War 26")
    assert "War 26 7/8" in seen_by(table, table.mira)
    assert rested.buttons == ["What now?"]


async def long_rest(table, dice, person):
    await person("/rest long")
    with dice.rolling("d4=1"):
        return await agreed(person, await person("/rest finish"))


async def test_a_tick_with_only_secret_countdowns_looks_like_none_to_players(table, dice):
    await table.gm("/fear gain amount: 12")
    without = await long_rest(table, dice, table.mira)
    assert without.buttons == ["What now?"] and "countdown" not in without.text
    await table.gm("/countdown create name: War start: 8 kind: long-term secret: True")
    secret = await long_rest(table, dice, table.mira)
    assert (secret.text, secret.buttons, len(secret.posts)) == (
        without.text,
        without.buttons,
        len(without.posts),
    )
    shows(await table.gm("/gm inbox"), "tick one long-term countdown")
    shows((await long_rest(table, dice, table.gm)).posts[-1], "/countdown tick")
    assert "countdown" not in seen_by(table, table.mira)
