"""What is open, on the board, on /party and on “Where were we?”."""

import pytest

from tests.bot.cogs.campaign.test_board import edits
from tests.bot.cogs.memory.helpers import cook
from tests.helpers import agreed, notified, refused, shows
from tests.walks.scenes import PLANTED, SECRET, play

CAMP = "/campaign set setting: travel value: hexploration\n/camp make\ndice {}\ntap Roll"
# What opens it, its line, its button, and some words or a button on the card that this brings back.
OPENINGS = [
    ("/hp mark amount: 6", "Death move · waiting on Mira to make a death move", "Death move", "Avoid Death"),
    (
        "/hp mark amount: 6\ndice d12=4,2\ntap Risk It All",
        "Death move · waiting on Mira to split the Hope Die",
        "Death move",
        "Hope Die to split",
    ),
    ("/adversary add name: Bear count: 2", "Foes: Marsh wolf, Ashwalker and Bear ×2", "Fight", "Bear"),
    ("/fight show", "waiting on Mira and Tobin to act", "Fight", "Marsh wolf"),
    (
        "/call trait: agility difficulty: 12 who: Tobin label: Rockfall",
        "Called roll: Rockfall · waiting on Tobin to roll",
        "Called roll",
        "Tobin: to roll",
    ),
    ("/group action difficulty: 12", "waiting on Tobin to join the group action", "Group action", "Mira"),
    (
        "/hope gain amount: 3\n/tagteam start partner: Tobin difficulty: 12",
        "Tag Team · waiting on Tobin to join",
        "Tag Team",
        "Mira",
    ),
    ("/group help", "Help · waiting on Mira to roll", "Help", "Mira"),
    (CAMP.format("d12=12,11"), "Camp · anyone may begin a short rest", "Camp", "Short rest"),
    (CAMP.format("d12=2,1 d4=1"), "Camp · waiting on Mira and Tobin to recover a point", "Camp", "Stress"),
    ("/rest short", "Short rest · waiting on Mira and Tobin to pick downtime moves", "Short rest", "Finish"),
    ("/feast", "Pot · anyone may add ingredients", "Pot", "Add ingredients"),
    ("/feast ingredients: Direbear meat", "Pot · waiting on Tobin to join the meal", "Pot", "Direbear"),
    ("/harvest creature: Eel hp: 5", "Harvest: Eel · anyone may take it", "Harvest", "Eel"),
    ("/scrap gather shards: 2", "Scrap · waiting on Mira and Tobin to roll for Scrap", "Scrap", "Shard"),
    ("/loot", "Loot: ", "Loot", "Take"),
    ("/character level", "Level-up · waiting on Mira and Tobin to level up", "Level up", "evel 3"),
    ("/villain start name: The Regent", "Villain: The Regent · waiting on <@", "Villain", "Begin"),
]


@pytest.mark.parametrize(("script", "line", "button", "brought"), OPENINGS, ids=[o[1] for o in OPENINGS])
async def test_an_open_thing_is_listed_and_its_card_comes_back(sample, script, line, button, brought):
    await sample.gm("/character switch character: Mira")
    board = await sample.mira("/board show")
    assert line not in board.text
    await play(sample, script)
    for card in (board, await sample.mira("/party"), await sample.mira("/session resume")):
        shows(card, line)
    again = await sample.mira.tap(board, button)
    assert not sample.was_refused() and brought in " ".join([again.text, *again.buttons])
    shows(board, "The board")


async def test_a_table_comes_back_to_an_ogre_a_rest_and_a_meal(sample):
    board = await sample.mira("/board show")
    await sample.gm("/adversary add name: Cave Ogre")
    rest = await sample.mira("/rest short")
    await cook(sample)
    await sample.restart()
    shows(
        board, "Cave Ogre", "waiting on Mira and Tobin to pick", "Meal: Marsh pie · waiting on Tobin to eat"
    )

    fresh = await sample.mira.tap(board, "Short rest")
    assert rest.deleted
    for menu in (0, 1):
        await sample.mira.pick(fresh, "Repair armor", menu=menu)
    shows(board, "waiting on Tobin to pick")
    await sample.tobin.tap(await sample.tobin.tap(board, "Meal"), "Eat")
    assert "Marsh pie" not in board.text
    await sample.gm("/undo")
    shows(board, "Marsh pie")
    await agreed(sample.gm, await sample.gm("/rest finish"))
    assert "rest" not in board.text


async def test_a_players_choice_is_listed_and_offered_again(table, dice):
    await table.mira("/character create name: Oriel class: Seraph subclass: Divine Wielder strength: 2")
    await table.gm("/session end")
    board = await table.gm("/board show")
    with dice.rolling("d12=9,3"):
        await table.tobin("/roll difficulty: 13")
    shows(board, "Choice: Prayer Dice · waiting on Oriel to choose")
    await table.tobin.tap(await table.tobin.tap(board, "Choice"), "Let it stand")
    assert "Choice" not in board.text


async def test_several_of_a_sort_share_a_line_and_all_come_back(table):
    for creature in ("Eel", "Crab"):
        await table.gm(f"/harvest creature: {creature} hp: 3")
    party = shows(await table.mira("/party"), "Harvest ×2: Eel and Crab")
    eel, crab = (await table.mira.tap(party, "Harvest")).posts
    assert not eel.private and not crab.private and "Eel" in eel.text
    await table.mira.tap(crab, crab.buttons[0])
    shows(await table.mira("/party"), "Harvest: Eel ·")


async def test_an_old_button_says_that_the_thing_is_over(table):
    await table.gm("/rest short")
    party = await table.mira("/party")
    await table.gm("/rest cancel")
    await refused(table, table.mira.tap(party, "Short rest"), "no longer open")


async def test_a_won_fight_waits_on_the_gm_until_it_is_ended(table):
    await table.gm("/adversary add name: Ogre hp: 3")
    await table.gm("/fight show")
    board = await table.gm("/board show")
    await table.gm("/adversary hp adversary: Ogre amount: 3")
    shows(board, "Fight · waiting on the GM to end it")
    await table.gm("/fight end")
    assert "OPEN NOW" not in board.text and board.buttons == ["Where were we?", "What now?"]


async def test_the_board_is_never_touched_for_a_secret(sample):
    board = await sample.mira("/board show")
    before, drawn = edits(sample), board.text
    await play(sample, PLANTED)
    await play(
        sample, f"/adversary hp adversary: {SECRET} amount: 9\n/adversary edit adversary: Marsh wolf hp: 9"
    )
    assert (edits(sample), board.text) == (before, drawn)
    assert (await sample.mira("/board show")).text == drawn


async def test_the_last_to_owe_a_called_roll_is_reminded(table):
    await table.gm("/campaign set setting: reminders value: on")
    call = await table.gm("/call trait: agility difficulty: 12")
    assert notified(table) == []
    await table.mira.tap(call, "Roll")
    assert notified(table) == [table.tobin.member.id]
