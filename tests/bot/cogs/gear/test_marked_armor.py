"""Marked slots stay with their armor, wherever it goes."""

import pytest

from tests.helpers import refused, shows


@pytest.fixture
async def worn(table):
    await table.mira("/gear give item: Leather Apron")
    await table.mira("/armor mark amount: 3")
    return table


@pytest.mark.parametrize(
    "off", ["/gear equip item: Tree Bark Armor", "/gear drop item: Leather Apron", "/party"]
)
@pytest.mark.parametrize("on", ["equip", "give"])
async def test_taking_armor_off_repairs_nothing(worn, off, on):
    await worn.mira(off)
    shows(await worn.mira(f"/gear {on} item: Leather Apron"), "Armor 3/3")


async def test_a_repair_lasts_and_the_gm_can_give_a_new_one(worn):
    await worn.mira("/gear equip item: Tree Bark Armor")
    shows(await worn.gm("/gear give item: Leather Apron character: Mira overrule: True"), "Armor 0/3")
    await worn.mira("/armor mark")
    await worn.mira("/gear equip item: Tree Bark Armor")
    shows(await worn.mira("/gear equip item: Leather Apron"), "Armor 1/3")
    await worn.mira("/armor clear")
    await worn.mira("/gear equip item: Tree Bark Armor")
    shows(await worn.mira("/gear equip item: Leather Apron"), "Armor 0/3")


async def test_a_renamed_piece_can_be_put_on_again(worn):
    await worn.mira("/gear edit item: Leather Apron rename: Old Greasy")
    await worn.mira("/gear equip item: Tree Bark Armor")
    shows(await worn.mira("/gear equip item: Old Greasy"), "Armor 3/3")
    await worn.mira("/armor clear amount: 3")
    await worn.mira("/gear equip item: Tree Bark Armor")
    assert await worn.mira.suggestions("gear equip", "item", "greasy") == ["Old Greasy"]
    shows(await worn.mira("/gear equip item: Old Greasy"), "Armor 0/3")


async def test_a_shields_marks_outlast_a_change_of_armor_and_a_drop(worn):
    await worn.mira("/gear give item: Table Shield")
    await worn.mira("/armor mark amount: 2")
    shows(await worn.mira("/gear equip item: Tree Bark Armor"), "Armor 2/6")
    await worn.mira("/gear equip item: Leather Apron")
    await worn.mira("/gear drop item: Table Shield")
    shows(await worn.mira("/gear equip item: Table Shield"), "Armor 5/5")


async def test_two_armored_characters_trade_once_the_taker_agrees(worn):
    await worn.tobin("/gear give item: Tree Bark Armor")
    await worn.tobin("/armor mark")
    offer, stale = [await worn.mira("/gear hand item: Leather Apron to: Tobin") for _ in range(2)]
    await refused(worn, worn.mira.tap(offer, "Trade"), "Only Tobin's player")
    await worn.tobin.tap(offer, "Trade")
    shows(await worn.mira("/gear show"), "Tree Bark Armor", "Armor 1/4")
    shows(await worn.tobin("/gear show"), "Leather Apron", "Armor 3/3")
    assert offer.buttons == []
    await refused(worn, worn.gm.tap(stale, "Trade"), "has changed armor since")


async def test_a_count_is_refused_for_armor(worn):
    for line in ("drop item: Leather Apron", "hand item: Leather Apron to: Tobin"):
        await refused(worn, worn.mira(f"/gear {line} count: 2"), "one at a time")
