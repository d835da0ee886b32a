import pytest

from tests.helpers import refused, shows


async def test_a_cooked_dish_is_recorded_written_up_and_cooked_again(table, dice):
    await table.mira("/pantry add name: Cave boar milk")
    pot = await table.mira("/feast ingredients: Cave boar milk name: Posset")
    with dice.rolling("d6=4 d12=4"):
        await table.mira.tap(pot, "Roll")
    await table.mira.tap(pot, "Eat")
    form = await table.tobin.tap(pot, "Write it up")
    await table.restart()
    recipe = await table.tobin.fill(form, name="Boar’s posset", description="Thick.", method="Warm it.")
    shows(recipe, "Thick.", "Method: Warm it.", "Cave boar milk", "Meal Rating 4")
    shows(pot, "Boar’s posset")

    pot = shows(await table.tobin.tap(recipe, "Cook it again"), "still needs: Cave boar milk")
    await table.mira("/pantry add name: Cave boar milk")
    pot = shows(await table.mira("/cookbook cook recipe: boar's posset"), "1d12 + 1d6", "1 token")
    with dice.rolling("d6=1 d12=2 d6=6 d12=6"):
        await table.tobin.tap(pot, "Cook it all")
    shows(await table.mira("/cookbook show recipe: Boar's posset"), "Meal Rating 6", "2 tries")


async def test_only_the_chef_turns_a_named_dish_into_another(table):
    await table.gm("/cookbook add name: Broth ingredients: Rileroot")
    await table.mira("/feast name: Pie")
    await refused(table, table.tobin("/cookbook cook recipe: Broth"), "Only the chef")
    shows(await table.mira("/cookbook cook recipe: Broth"), "Broth")


async def test_recipes_are_added_edited_and_removed(table):
    added = await table.gm("/cookbook add name: Hedge soup ingredients: Rileroot; Nettles: sour 2 rating: 7")
    shows(added, "2d10 + 1d8", "Meal Rating 7")
    await table.gm("/cookbook add name: Broth ingredients: Rileroot")
    await table.mira("/cookbook edit recipe: Hedge soup description: Green.")
    shows(await table.mira("/cookbook edit recipe: Hedge soup method: Boil."), "Green.", "Boil.")
    await refused(table, table.mira("/cookbook edit recipe: Hedge soup rename: broth"), "already a recipe")
    await refused(table, table.mira("/cookbook remove recipe: Hedge soup"), "Only the GM")
    await table.gm("/cookbook remove recipe: Hedge soup")
    await refused(table, table.mira.tap(added, "Cook it again"), "no longer in the cookbook")


@pytest.mark.parametrize("typed", [";", ": sour 2"])
async def test_a_recipe_needs_named_ingredients(table, typed):
    await refused(table, table.gm("/cookbook add name: Air", ingredients=typed), "Name each ingredient")


async def test_all_of_80_recipes_are_reachable(table):
    names = [f"Dish {number:02} " + "very " * 17 + "long" for number in range(80)]
    for name in names:
        await table.gm("/cookbook add ingredients: Rileroot", name=name)
    card = await table.mira("/cookbook list")
    offered = []
    for _ in names:
        labels = [option["label"] for option in card.menus[0]["options"]]
        offered += labels
        shows(card, *labels)
        if not any(label.startswith("Next") for label in card.buttons):
            break
        await table.mira.tap(card, "Next")
    assert offered == names
    assert shows(await table.mira.pick(card, names[-1]), names[-1], "Rileroot").private
    assert await table.mira.suggestions("cookbook show", "recipe", "dish 79") == names[-1:]
