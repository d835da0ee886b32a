"""Telling ingredients apart, and dishes and helpings that come to nothing."""

import pytest

from tests.bot.cogs.feast.test_feast import hurt, pot_of, served
from tests.helpers import agreed, asked, refused, shows

SWEET, SOUR = "Boar feet: Sweet (2)", "Boar feet: Salty (1), Sour (2)"


@pytest.fixture
async def feet(table):
    for flavors in ("sweet 2", "salty, sour 2"):
        await table.mira("/pantry add name: Boar feet", flavors=flavors)
    return table


async def test_a_recipe_takes_the_serving_with_its_flavors(feet):
    await feet.gm("/cookbook add name: Trotters ingredients: Boar feet: salty, sour 2")
    pot = shows(await feet.mira("/cookbook cook recipe: Trotters"), "2d10 + 1d6", "1 token")
    assert "still needs" not in pot.text


async def test_a_namesake_of_other_flavors_stays_out_of_a_recipe(feet):
    await feet.gm("/cookbook add name: Trotters ingredients: Boar feet: weird 2")
    shows(await feet.mira("/cookbook cook recipe: Trotters"), "pot is empty", "needs: Boar feet: Weird (2)")


async def test_a_shared_name_is_never_guessed(feet):
    assert await feet.mira.suggestions("pantry drop", "name") == [SWEET, SOUR]
    for line in ("/pantry drop name: Boar feet", "/feast ingredients: Boar feet"):
        await refused(feet, feet.mira(line), SWEET, SOUR)
    shows(await feet.mira("/feast", ingredients=f"boar feet, {SOUR}"), "2d10 + 1d6 + 2d4")
    await refused(feet, feet.mira("/pot remove name: Boar feet"), "Which Boar feet")
    shows(await feet.mira("/pot remove", name=SOUR), "Flavor pool 2d4")


async def test_a_cookbooks_ingredient_needs_no_flavors(table):
    await table.gm("/cookbook add name: Soup ingredients: Nettles: sour 2")
    assert await table.mira.suggestions("pantry add", "name", "nett") == ["Nettles"]
    shows(await table.mira("/pantry add name: nettles"), "Nettles: Sour (2)")
    await refused(table, table.mira("/pantry add name: Netles"), "Did you mean Nettles", "give its flavors")


async def test_the_limit_follows_the_sheet_and_is_never_under_one(table):
    await table.gm(
        "/gear define armor name: Harness major: 5 severe: 9 score: 1 features: Big: +3 to Strength"
    )
    await table.gm("/character create name: Wren strength: -1")
    shows(await table.gm("/pantry add name: Rileroot character: Wren"), "Pantry 1/1")
    await table.gm("/gear give item: Harness character: Wren")
    shows(await table.gm("/pantry add name: Rileroot character: Wren"), "Pantry 2/2")


async def test_a_lone_die_is_not_cooked_or_suggested(table):
    await table.mira("/pantry add name: Rileroot")
    shows(await table.mira("/odds cook"), "nothing safe to cook")
    pot = shows(await table.mira("/feast ingredients: Rileroot"), "One die has nothing to match")
    assert not {"Roll", "Cook it all"} & set(pot.buttons)
    assert "Roll" in (await pot_of(table, "Rileroot")).buttons


async def test_a_split_of_nothing_is_asked_about_and_told_truly(table, dice):
    await hurt(table.mira)
    form = await table.mira.tap(await served(table, dice, 5), "Choose my split")
    question = await asked(table, table.mira.fill(form, hp="0", stress="0", hope="0"), "can't eat again")
    shows(await agreed(table.mira, question), "They take nothing from it")
    await table.tobin("/hope gain amount: 4")
    shows(await table.tobin("/pot eat"), "They needed none of it")


async def test_the_recipe_form_shares_the_commands_limits_and_can_clear_a_text(table):
    await table.gm("/cookbook add name: Soup ingredients: Rileroot")
    card = await table.mira("/cookbook edit recipe: Soup method: Boil it.")
    form = await table.mira.tap(card, "Write it up")
    await refused(table, table.mira.fill(form, name="\u200d", description="", method=""), "blank")
    form = await table.mira.tap(card, "Write it up")
    assert (
        "Boil"
        not in shows(await table.mira.fill(form, name="Broth", description="", method=""), "Broth").text
    )
