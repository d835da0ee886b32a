import pytest

from mechanics.core.lore.lore import SHELVES
from mechanics.core.lore.perks import LOOT
from tests.helpers import agreed, refused, shows


@pytest.fixture
async def hoard(table, dice):
    with dice.rolling("d2=1,1 d12=7 d2=1,2 d12=3,5"):
        return await table.gm("/loot")


@pytest.mark.parametrize("sort", LOOT)
def test_every_total_is_on_each_table_once(sort):
    places = sorted((lore.table, lore.roll) for lore in SHELVES[sort].heads() if lore.roll)
    assert places == [(table, roll) for table in (1, 2) for roll in range(1, 61)]


async def test_one_find_is_rolled_for_each_character(hoard):
    shows(hoard, "common consumables", "Minor Health Potion", "Clear 1d4 HP", "1d12: 7", "2d12: 3 + 5 = 8")
    assert not hoard.private


async def test_the_gm_may_settle_the_table_and_the_dice(table, dice):
    with dice.rolling("d12=12,12,12,12,12"):
        shows(await table.gm("/loot kind: item rarity: legendary count: 1 table: 2 dice: 5"), "Augur")
    await refused(table, table.gm("/loot rarity: rare dice: 1"), "3d12 or 4d12")


async def test_a_tap_on_a_card_not_yet_redrawn_takes_nothing(table, hoard, monkeypatch):
    taken = next(part["custom_id"] for part in hoard.components if "Health" in part.get("label", ""))
    await table.mira.tap(hoard, "Take Minor Health")
    emit = table.env.backend.emit

    def late(event, payload, **options):
        if event == "INTERACTION_CREATE":
            payload["data"]["custom_id"] = taken
        emit(event, payload, **options)

    monkeypatch.setattr(table.env.backend, "emit", late)
    for person in (table.mira, table.tobin):
        await refused(table, person.tap(hoard, "Take"), "Mira has already taken")


async def test_open_loot_can_be_posted_again(table, hoard):
    again = await table.gm("/loot again: True")
    shows(await table.mira.tap(again, "Take Minor Health"), "taken by Mira")
    shows(await table.mira("/gear show"), "Minor Health Potion ×1")


async def test_one_take_undoes_and_leaves_anothers(table, hoard):
    await table.mira.tap(hoard, "Take Minor Health")
    await table.tobin.tap(hoard, "Take Minor Stamina")
    assert hoard.buttons == []
    await agreed(table.mira, await table.mira("/undo"))
    assert shows(hoard, "taken by Tobin").buttons == ["Take Minor Health Potion", "More (GM)", "Close (GM)"]
    assert "Health" not in (await table.mira("/gear show")).text


async def test_nobody_carries_a_sixth_consumable(table, hoard):
    await table.gm("/gear give item: Minor Health Potion count: 5 character: Mira")
    await refused(table, table.mira.tap(hoard, "Take Minor Health"), "no more than 5")


async def test_the_gm_gives_a_find_to_anyone_but_only_once(table, hoard):
    first, second = [await table.gm.tap(hoard, "Take Minor Health") for _ in range(2)]
    shows((await table.gm.pick(first, "Tobin")).posts[-1], "Tobin takes Minor Health Potion")
    shows(hoard, "taken by Tobin")
    await refused(table, table.gm.pick(second, "Mira"), "Tobin has already taken")


async def test_only_the_gm_closes_it(table, hoard):
    await refused(table, table.mira.tap(hoard, "Close"), "Only the GM")
    assert shows(await table.gm.tap(hoard, "Close"), "left behind").buttons == []
    await refused(table, table.gm("/loot again: True"), "No loot is waiting")
    await refused(table, table.gm("/loot again: True count: 2"), "no other option")


async def test_a_rest_leaves_it_behind(table, hoard):
    rest = await table.gm("/rest short")
    assert hoard.buttons
    await agreed(table.gm, await table.gm.tap(rest, "Finish"))
    assert shows(hoard, "left behind").buttons == []


async def test_the_menu_rolls_loot(table, hoard, dice):
    menu = await table.gm.tap(hoard, "More")
    assert menu.private
    with dice.rolling("d2=1,1 d12=1,1,1 d2=1,1 d12=1,1,2"):
        assert not shows(await table.gm.pick(menu, "Rare items"), "rare items", "3d12").private
