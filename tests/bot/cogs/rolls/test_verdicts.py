"""Rolls with no Difficulty, which the GM calls, and the buttons that end conditions."""

import pytest

from tests.helpers import refused, seen_by, shows


@pytest.mark.parametrize(
    ("faces", "call", "progress", "consequence"),
    [("9,3", "Success", 2, 0), ("3,9", "Success", 1, 1), ("9,3", "Failure", 0, 2), ("3,9", "Failure", 0, 3)],
)
async def test_the_gms_call_ticks_once_by_the_outcome(table, dice, faces, call, progress, consequence):
    await table.gm("/countdown create name: Chase start: 6 kind: progress")
    await table.gm("/countdown create name: Fire start: 6 kind: consequence")
    await table.gm("/countdown create name: Xyzzy start: 1 kind: consequence secret: True")
    with dice.rolling(f"d12={faces}"):
        roll = await table.mira("/roll")
    await table.gm("/countdown create name: Later start: 6 kind: progress")
    await refused(table, table.mira.tap(roll, call), "Only the GM")
    message = table.env.backend.get_message(table.channel.id, roll.message.id)
    drawn = message.components
    await table.gm.tap(roll, call)
    message.components = drawn  # as a second GM still sees it
    await refused(table, table.gm.tap(roll, call), "judged already")
    standing = await table.mira("/countdown show")
    shows(standing, f"Chase {6 - progress}/6", f"Fire {6 - consequence}/6", "Later 6/6")
    assert "Xyzzy" not in seen_by(table, table.mira)


async def test_only_the_last_twenty_rolls_wait_and_a_removed_countdown_is_skipped(table, dice):
    await table.gm("/countdown create name: Chase start: 6 kind: progress")
    with dice.rolling("d12=9,3 " * 21):
        rolls = [await table.mira("/roll") for _ in range(21)]
    await refused(table, table.gm.tap(rolls[0], "Success"), "too old")
    await table.gm("/countdown remove countdown: Chase")
    assert "Chase" not in shows(await table.gm.tap(rolls[1], "Success"), "Success with Hope").text


@pytest.mark.parametrize("call", ["Success", "Failure"])
async def test_an_escape_waits_for_the_gms_call(table, dice, call):
    held = await table.gm("/condition add condition: Restrained character: Mira")
    await refused(table, table.tobin.tap(held, "Roll to end it"), "Only Mira's player")
    with dice.rolling("d12=9,3"):
        roll = shows(await table.mira.pick(await table.mira.tap(held, "Roll"), "Agility"), "Total 14")
    await table.gm.tap(roll, call)
    assert ("Restrained" in (await table.mira("/condition show")).text) == (call == "Failure")


async def test_a_button_ends_a_condition_that_needs_no_roll(table):
    hidden = shows(await table.mira("/condition add condition: Hidden"), "until they are seen or attack")
    await refused(table, table.tobin.tap(hidden, "End it"), "Only Mira's player")
    shows(await table.mira.tap(hidden, "End it"), "Hidden has ended")
    await refused(table, table.mira.tap(hidden, "End it"), "has ended")
    await table.gm("/adversary add name: Ghoul")
    pinned = await table.mira("/condition add condition: Restrained target: Ghoul")
    await refused(table, table.mira.tap(pinned, "End it"), "Only the GM")
    shows(await table.gm.tap(pinned, "End it"), "Restrained has ended")


async def test_a_loop_shows_the_dice_for_its_new_start(table, dice):
    with dice.rolling("d6=1 d6=4"):
        await table.gm("/countdown create name: Tide roll: 1d6+1 loop: same")
        shows(await table.gm("/countdown tick countdown: Tide amount: 2"), "again at 5", "1d6 (4)")


async def test_a_curse_is_announced_once(table):
    added = await table.gm("/curse add name: Lead cure: Dance character: Mira stat: agility amount: -1")
    assert added.posts[1].text.count("−1 Agility") == 1
    assert (await table.gm("/curse lift curse: Lead")).text.count("Mira") == 1
