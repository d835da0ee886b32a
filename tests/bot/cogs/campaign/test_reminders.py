import pytest

from tests.helpers import notified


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
