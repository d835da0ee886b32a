import pytest

from tests.helpers import refused, shows, state


async def test_hope_runs_from_nothing_to_six(table):
    await refused(table, table.mira("/hope spend amount: 3"), "has 2")
    shows(await table.mira("/hope gain amount: 9"), "Hope 6/6")
    shows(await table.mira("/hope spend amount: 2"), "Hope 4/6")
    shows(await table.gm("/hope set character: Mira amount: 0"), "Hope 0/6")
    await refused(table, table.mira("/hope set amount: 7"), "up to 6")
    await refused(table, table.tobin("/hope gain character: Mira"), "player or the GM")


@pytest.mark.parametrize("meter", ["Stress", "HP", "Armor"])
async def test_tracks_count_marks(table, meter):
    await table.mira("/character set armor_score: 6")
    for move, amount, marked in (("mark", 3, 3), ("clear", 1, 2), ("set", 5, 5), ("clear", 9, 0)):
        shows(await table.mira(f"/{meter.lower()} {move}", amount=amount), f"{meter} {marked}/6")


async def test_stress_that_does_not_fit_costs_one_hp(table):
    shows(await table.mira("/stress mark amount: 9"), "Stress 6/6", "HP 1/6")


async def test_armor_needs_a_free_slot(table):
    await refused(table, table.mira("/armor mark"), "Armor 0/0")


async def test_the_last_hp_calls_for_a_death_move_until_one_clears(table):
    shows(await table.mira("/hp mark amount: 6"), "death move")
    await table.mira("/hp clear")
    assert "death move" not in (await table.mira("/party")).text


async def test_fear_starts_at_one_per_character_and_stops_at_twelve(table):
    await refused(table, table.gm("/fear spend amount: 3"), "has 2")
    shows(await table.gm("/fear gain amount: 20"), "Fear 12/12")
    shows(await table.gm("/fear spend amount: 5"), "Fear 7/12")
    shows(await table.gm("/fear set amount: 0"), "Fear 0/12")


async def test_gold_carries_in_tens(table):
    shows(await table.mira("/gold gain amount: 11 unit: bags"), "Gold 1 chest, 1 bag, 1 handful")
    shows(await table.mira("/gold spend amount: 12"), "Gold 9 bags, 9 handfuls")
    await refused(table, table.mira("/gold spend unit: chests"), "costs 1 chest")
    shows(await table.mira("/gold set amount: 5"), "Gold 5 handfuls")
    shows(await table.mira("/gold give to: Tobin amount: 2"), "Mira: Gold 3 handfuls", "Tobin: Gold 3 hand")
    await refused(table, table.mira("/gold give to: Tobin amount: 4"), "has 3 handfuls")
    await refused(table, table.mira("/gold give to: Mira"), "another character")


async def test_with_sheets_off_the_bot_says_what_to_mark_and_keeps_only_fear(table):
    await table.gm("/campaign set setting: sheets value: off")
    before = state(table)
    shows(await table.mira("/hope spend amount: 5"), "spend 5 Hope")
    shows(await table.mira("/stress mark amount: 9"), "mark 9 Stress")
    shows(await table.mira("/armor mark"), "mark 1 Armor")
    shows(await table.mira("/hp set amount: 9"), "HP to 9")
    assert "death" not in shows(await table.mira("/hp mark amount: 9"), "mark 9 HP").text
    assert state(table) == before
    await table.gm("/fear gain")
    assert "Hope" not in shows(await table.mira("/party"), "Fear 3/12").text
    assert "Hope" not in (await table.mira("/character show")).text
