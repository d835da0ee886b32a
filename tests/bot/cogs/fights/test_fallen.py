"""What the dying and the unconscious can do, and what healing does for them."""

import pytest

from tests.helpers import agreed, refused, shows

TEND = "/rest move move: tend to wounds"


async def test_a_rest_is_no_way_out_of_a_death_move(table, dice):
    await table.mira("/hp set amount: 6")
    await table.gm("/rest short")
    await refused(table, table.mira(TEND), "must make a death move")
    await refused(table, table.tobin(f"{TEND} ally: Mira"), "must make a death move")
    await agreed(table.gm, await table.gm("/rest finish"))
    with dice.rolling("d12=9"):
        shows(await table.mira("/death avoid"), "unconscious")


async def test_the_unconscious_make_moves_once_tended_or_in_a_long_rest(table, dice):
    await table.mira("/hp set amount: 6")
    await table.mira("/death avoid")
    await table.gm("/rest long")
    shows(await table.mira(TEND), "Mira")
    await table.gm("/rest cancel")
    await table.gm("/rest short")
    await refused(table, table.mira(TEND), "unconscious")
    await table.tobin(f"{TEND} ally: Mira")
    await table.mira(TEND)
    with dice.rolling("d4=1,1,1"):
        shows(await agreed(table.gm, await table.gm("/rest finish")), "HP 2/6")


@pytest.fixture
async def poisoned(table, dice):
    """Mira owes a death move for a Risky dish, with 1 HP marked."""
    await table.mira("/hp mark")
    await table.mira("/pantry add name: Deathflower")
    pot = await table.mira("/feast ingredients: Deathflower")
    with dice.rolling("d8=3,3"):
        shows(await table.mira.tap(pot, "Cook it all"), "must make a death move")
    return table


@pytest.mark.parametrize("meanwhile", ["/hp clear", "/gear give item: Cleaver", "/character set level: 2"])
async def test_a_risky_dishs_death_move_stays_owed(poisoned, meanwhile):
    await poisoned.mira(meanwhile)
    shows(await poisoned.mira("/death avoid"), "Avoid Death")


async def test_healing_wakes_a_diner_with_no_wounds(poisoned, dice):
    await poisoned.mira("/hp clear")
    await poisoned.mira("/death avoid")
    await refused(poisoned, poisoned.mira("/roll"), "unconscious")
    await poisoned.mira("/hp clear")
    with dice.rolling("d12=9,3"):
        shows(await poisoned.mira("/roll"), "Total 12")


async def test_a_less_lethal_fall_names_its_stakes_and_lands_a_flier(table):
    await table.gm("/campaign set setting: less-lethal value: on")
    await table.mira("/flight artifact name: Kite")
    await table.mira("/flight roll")
    shows(await table.mira("/hp set amount: 6"), "then the infirmary", "fall with Fear")
    shows(await table.gm("/gm inbox"), "must make a death move")
    shows(await table.mira("/death blaze"), "go to the infirmary")
    await table.mira("/roll")
    await table.gm("/travel wait days: 21")
    assert "flying" not in shows(await table.mira("/flight show"), "Kite").text
