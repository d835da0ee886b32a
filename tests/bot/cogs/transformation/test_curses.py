"""The Shadow's touch beside a transformation, and bites that armor turns."""

import pytest

from tests.helpers import refused, shows

BITE = "/adversary bite adversary: Beast character: Mira overrule: True curse: "


@pytest.fixture
async def beast(table):
    await table.gm("/adversary add name: Beast")
    await table.mira("/character set armor_score: 3 major: 5 severe: 15 scars: 2")
    return table


async def test_a_vampire_can_be_corrupted_and_cured_of_either(beast):
    await beast.mira("/transformation gain kind: vampire")
    shows(await beast.mira("/transformation gain kind: shadow-touched"), "Vampire", "Shadow-Touched")
    await refused(beast, beast.mira("/transformation gain kind: shadow-touched"), "already")
    shows(await beast.mira("/damage roll dice: 1"), "Damage 3")
    cured = await beast.gm("/transformation remove character: Mira kind: shadow-touched")
    assert "Shadow" not in shows(cured, "Vampire").text


async def test_the_shadow_touched_can_be_turned(beast):
    await beast.mira("/transformation gain kind: shadow-touched")
    shows(await beast.gm(f"{BITE}vampire willing: True"), "Vampire", "Shadow-Touched")
    shows(await beast.gm("/transformation remove character: Mira"), "Mira: Shadow-Touched")
    shows(await beast.gm("/transformation remove character: Mira"), "no transformation")
    await refused(beast, beast.gm("/transformation remove character: Mira"), "not transformed")


@pytest.mark.parametrize(("second", "stays"), [(6, False), (16, True)])
async def test_armor_against_every_major_bite_stops_the_lycanthropy(beast, dice, second, stays):
    with dice.rolling(f"d20=15,6 d20=15,{second}"):
        bites = [await beast.gm(f"{BITE}wolf") for _ in range(2)]
    await beast.mira.tap(bites[0], "Mark an Armor")
    shows(await beast.mira("/transformation show"), "Lycanthropy 6/6")
    await beast.mira.tap(bites[1], "Mark an Armor")
    assert ("Lycanthropy" in (await beast.mira("/transformation show")).text) == stays


async def test_armor_against_every_minor_wound_takes_back_the_shift(beast):
    await beast.mira("/transformation gain kind: werewolf")
    for hit in [await beast.mira("/damage take amount: 1") for _ in range(2)]:
        await beast.mira.tap(hit, "Mark an Armor")
    await refused(beast, beast.mira("/transformation shift"), "on marking HP")


async def test_a_frenzy_with_nobody_named_asks_who_was_near(beast):
    await beast.mira("/transformation gain kind: werewolf")
    await beast.mira("/stress set amount: 5")
    await beast.mira.tap(await beast.mira("/hp mark"), "Shift")
    await refused(beast, beast.mira("/transformation frenzy target: Mira"), "their own attack")
    shows(await beast.mira.pick(await beast.mira("/transformation frenzy"), "Beast"), "Beast takes")
