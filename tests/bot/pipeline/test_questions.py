"""Asking before a second tap acts, which is also how any other question is asked."""

import pytest

from tests.helpers import agreed, asked, refused, shows, state


@pytest.fixture
async def stall(table):
    await table.gm("/campaign set setting: tech value: on")
    card = await table.gm("/merchant create name: Tin Stall empty: True")
    await table.gm("/merchant stock merchant: Tin Stall piece: Gear count: 5")
    await table.mira.pick(card, "Gear")
    return card


async def test_a_second_buy_waits_for_a_yes_that_outlives_a_restart(table, stall):
    question = await asked(table, table.mira.pick(stall, "Gear"), "a moment ago")
    await table.restart()
    assert not shows(await agreed(table.mira, question), "Mira gains").private
    shows(stall, "Gear ×3")
    assert question.buttons == []


async def test_never_mind_changes_nothing(table, stall):
    question, before = await table.mira.pick(stall, "Gear"), state(table)
    await table.mira.tap(question, "Never mind")
    assert (question.text, question.buttons, state(table)) == ("Nothing was changed.", [], before)


async def test_only_the_newest_question_can_be_answered(table, stall):
    first, _ = [await table.mira.pick(stall, "Gear") for _ in range(2)]
    await refused(table, table.mira.tap(first, "Do it again"), "newer question")


async def test_someone_elses_tap_or_a_later_one_is_no_second_tap(table, stall):
    shows(await table.tobin.pick(stall, "Gear"), "Tobin gains")
    await table.env.advance_time(31)
    shows(await table.mira.pick(stall, "Gear"), "Mira gains")


async def test_two_taps_on_a_foe_attack_once_and_draw_no_more_dice(table, dice):
    card = (await table.gm("/adversary add name: Wolf hp: 9 count: 2")).posts[1]
    await table.mira.pick(card, "Wolf 1")
    with dice.rolling():
        await asked(table, table.mira.pick(card, "Wolf 1"))
    shows(await table.mira.pick(card, "Wolf 2"), "Wolf 2")


async def test_two_taps_on_an_adversarys_attack_attack_once(table, dice):
    card = await table.gm("/adversary add name: Wolf")
    await table.gm.pick(card, "Tobin")
    with dice.rolling():
        await asked(table, table.gm.pick(card, "Tobin"))


async def test_success_and_failure_leave_the_card_once_used(table, dice):
    await table.gm("/countdown create name: Bridge start: 6 kind: progress")
    with dice.rolling("d12=9,4"):
        roll = await table.mira("/roll")
    await table.gm.tap(roll, "Success")
    assert shows(roll, "Total 13").buttons == []
