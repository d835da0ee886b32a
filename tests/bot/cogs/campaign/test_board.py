import pytest

from tests.helpers import shows


def edits(table):
    return sum(
        request.method == "PATCH" and "/channels/" in request.path for request in table.env.http_requests
    )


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


async def test_the_welcome_card_posts_the_board_and_switches_reminders(table):
    welcome = await table.gm("/campaign welcome")
    board = await table.mira.tap(welcome, "Post the board")
    await table.gm("/transformation set character: Tobin lycanthropy: 4")
    shows(board, "Tobin: Lycanthropy 4/6")
    for value in ("on", "off"):
        await table.gm.tap(welcome, f"Turn reminders {value}")
        shows(await table.gm("/campaign show"), f"reminders: {value}")


async def test_the_board_shows_the_hunts_beat_and_is_not_touched_for_its_secrets(table):
    board = await table.gm("/board show")
    await table.gm("/hunt start name: The Weir")
    shows(board, "The Weir: Arrival")
    before = len(table.env.http_requests)
    await table.gm("/hunt clue text: Flour in the tracks")
    assert [request.method for request in table.env.http_requests[before:]] == ["POST"]
    await table.gm("/hunt beat")
    shows(board, "The Weir: Investigation")


async def test_undoing_a_stop_brings_the_same_board_up_to_date(table):
    board = await table.gm("/board show")
    await table.gm("/board stop")
    await table.tobin("/hp mark amount: 2")
    await table.gm("/undo", user=table.gm.member)
    shows(board, "HP 2/7")
    await table.gm("/fear set amount: 9")
    shows(board, "Fear 9/12")
