"""The board, reminders, recent dice and the count of faces."""

import pytest

from tests.helpers import shows


def edits(table):
    return sum(
        request.method == "PATCH" and "/channels/" in request.path for request in table.env.http_requests
    )


def notified(table):
    mentions = [
        (r.json or {}).get("allowed_mentions", {})
        for r in table.env.http_requests
        if isinstance(r.json, dict)
    ]
    return [int(user) for allowed in mentions for user in allowed.get("users", [])]


async def test_the_board_follows_the_party_fear_and_public_countdowns(table):
    board = await table.mira("/board show")
    await table.gm("/countdown create name: Flood start: 4")
    await table.restart()
    await table.tobin("/hp mark amount: 2")
    await table.gm("/fear set amount: 7")
    shows(board, "HP 2/7", "Fear 7/12", "Flood 4/4")
    await table.gm("/undo")
    shows(board, "Fear 2/12")
    before = edits(table)
    await table.gm("/countdown create name: Ambush start: 4 secret: True")
    await table.gm("/board stop")
    await table.gm("/fear set amount: 9")
    assert edits(table) == before and "Ambush" not in board.text


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (403, 50001)])
async def test_a_lost_board_is_reported_once_and_can_be_posted_again(table, status, code):
    await table.mira("/board show")
    table.env.inject_error("PATCH", "/channels/*", status=status, code=code)
    first, second = await table.mira("/stress mark"), await table.mira("/stress mark")
    assert shows(first.posts[1], "/board show").private and len(second.posts) == 1
    board = await table.mira("/board show")
    await table.mira("/stress mark")
    shows(board, "Stress 3/6")


@pytest.mark.parametrize("on", [False, True])
async def test_the_one_player_being_waited_on_is_mentioned_once(table, on):
    await table.gm(f"/campaign set setting: reminders value: {'on' if on else 'off'}")
    rest = await table.gm("/rest short")
    await table.mira.pick(rest, "Prepare")
    assert notified(table) == []
    for move in ("Prepare", "Repair armor"):
        await table.mira.pick(rest, move, menu=1)
    await table.gm("/hp mark character: Mira amount: 6")
    assert notified(table) == [table.tobin.member.id, table.mira.member.id] * on


async def test_dice_offers_only_your_own_recent_expressions(table):
    for typed in ("2d8+3 axe", "d20", "2d8+3 axe"):
        await table.mira("/dice", expression=typed)
    await table.gm("/dice expression: 9d9 plot secret: True")
    assert await table.mira.suggestions("dice", "expression") == ["2d8+3 axe", "d20"]
    assert await table.mira.suggestions("dice", "expression", "2d8") == ["2d8", "2d8+3 axe"]


async def test_faces_counts_open_rolls_only(table, dice):
    with dice.rolling("d12=3,3 d12=3,12 d12=1,1"):
        await table.mira("/roll")
        await table.tobin("/dice expression: 2d12")
        await table.gm("/dice expression: 2d12 secret: True")
    shows(await table.mira("/odds faces"), "4 rolls", "01  ×0", "03 ▇▇▇ ×3", "12 ▇ ×1", "Average 5.25")
    shows(await table.mira("/odds faces mine: True"), "2 rolls of yours")


async def test_the_welcome_card_posts_the_board_and_switches_reminders(table):
    welcome = await table.gm("/campaign welcome")
    board = await table.mira.tap(welcome, "Post the board")
    await table.gm("/transformation set character: Tobin lycanthropy: 4")
    shows(board, "Tobin: Lycanthropy 4/6")
    for value in ("on", "off"):
        await table.gm.tap(welcome, f"Turn reminders {value}")
        shows(await table.gm("/campaign show"), f"reminders: {value}")


async def test_a_secret_countdowns_reroll_is_not_counted(table, dice):
    with dice.rolling("d12=1 d12=9,4 d12=7"):
        await table.gm("/countdown create name: Patrol roll: d12 loop: same secret: True")
        await table.mira("/roll")
    shows(await table.mira("/odds faces"), "2 rolls")


async def test_the_board_shows_the_hunts_beat_and_is_not_touched_for_its_secrets(table):
    board = await table.gm("/board show")
    await table.gm("/hunt start name: The Weir")
    shows(board, "The Weir: Arrival")
    before = len(table.env.http_requests)
    await table.gm("/hunt clue text: Flour in the tracks")
    assert [request.method for request in table.env.http_requests[before:]] == ["POST"]
    await table.gm("/hunt beat")
    shows(board, "The Weir: Investigation")
