"""A meal and a rest, begun and ended in any order."""

import pytest

from tests.bot.cogs.feast.test_feast import hurt, pot_of, served
from tests.helpers import agreed, asked, refused, shows


@pytest.fixture
async def feasts(table):
    await table.gm("/campaign set setting: feasts value: on")
    return table


async def test_outside_a_rest_the_pot_offers_to_start_one_and_carries_into_it(feasts):
    pot = shows(await pot_of(feasts, "Cave boar milk"), "is a downtime move")
    rest = shows(await feasts.tobin.tap(pot, "Start a short rest"), "Mira: Make a feast, 1 to pick")
    shows(pot, "Cave boar milk")
    assert "downtime" not in pot.text and "Start a long rest" not in pot.buttons
    await feasts.mira.tap(pot, "Leave")
    shows(rest, "Mira: 2 to pick")


async def test_the_pot_offers_only_a_rest_that_may_begin_and_only_with_feasts_on(table):
    pot = await pot_of(table, "Cave boar milk")
    assert "downtime" not in pot.text
    await table.mira("/pot close")
    for _ in range(3):
        await agreed(table.mira, await table.mira.tap(await table.mira("/rest short"), "Finish rest"))
    pot = await table.mira("/feast")
    await table.gm("/campaign set setting: feasts value: on")
    assert [label for label in pot.buttons if "rest" in label] == ["Start a long rest"]


async def test_a_half_cooked_dish_carries_into_a_rest(feasts, dice):
    pot = await pot_of(feasts, "Direbear meat")
    with dice.rolling("d12=1,2,3 d12=4,4"):
        await feasts.mira.tap(pot, "Roll")
        await feasts.tobin("/rest short")
        await feasts.mira.tap(pot, "Cook it all")
    shows(await feasts.mira.tap(pot, "Eat"), "Hope 6/6")


async def test_a_half_eaten_meal_carries_in_and_costs_a_move_of_those_yet_to_eat(feasts, dice):
    await served(feasts, dice, 3)
    pot = await feasts.tobin("/pot join")
    await feasts.mira.tap(pot, "Eat")
    rest = shows(await feasts.gm("/rest short"), "Mira: 2 to pick", "Tobin: Make a feast, 1 to pick")
    shows(await feasts.tobin.tap(pot, "Eat"), "Hope 5/6")
    await refused(feasts, feasts.tobin.pick(rest, "Repair armor"), "already used")


async def test_finishing_with_nothing_cooked_asks_and_hands_the_ingredients_back(feasts):
    rest = await feasts.mira("/rest short")
    await feasts.tobin.pick(rest, "Make a feast")
    await asked(feasts, feasts.mira("/rest finish"), "Tobin will miss the feast: nothing is cooked")
    await pot_of(feasts, "Cave boar milk")
    question = await asked(feasts, feasts.mira("/rest finish"), "Mira and Tobin will miss the feast")
    await agreed(feasts.mira, question)
    shows(await feasts.mira("/pantry show"), "Cave boar milk")


async def test_finishing_feeds_whoever_gave_the_meal_a_move(feasts, dice):
    await hurt(feasts.tobin)
    rest = await feasts.mira("/rest short")
    await feasts.tobin.pick(rest, "Make a feast")
    await served(feasts, dice, 4)
    for person in (feasts.mira, feasts.tobin):
        await person.pick(rest, "Repair armor", menu=1)
    shows(await feasts.mira("/rest finish"), "Mira eats", "Tobin eats", "HP 0/7", "Stress 2/6")


async def test_moves_spent_elsewhere_buy_no_meal_before_or_after_the_finish(feasts, dice):
    await hurt(feasts.tobin)
    rest = await feasts.mira("/rest short")
    for menu in (0, 1):
        await feasts.tobin.pick(rest, "Repair armor", menu=menu)
    pot = await served(feasts, dice, 4)
    await refused(feasts, feasts.tobin.tap(pot, "Eat"), "no downtime move left")
    await agreed(feasts.mira, await feasts.mira("/rest finish"))
    assert pot.buttons == []
    await refused(feasts, feasts.tobin("/pot eat"), "no pot")


async def test_a_second_pot_waits_for_someone_who_keeps_a_move_for_the_first(feasts, dice):
    await feasts.tobin.pick(await feasts.mira("/rest short"), "Make a feast")
    await feasts.mira.tap(await served(feasts, dice, 4), "Eat")
    shows(await feasts.mira("/feast"), "Meal Rating 4")
    await asked(feasts, feasts.mira("/pot close"), "Tobin will miss the meal")


async def test_a_cancelled_rest_leaves_the_meal_and_says_so(feasts, dice):
    await feasts.mira("/rest short")
    pot = await served(feasts, dice, 4)
    shows(await feasts.mira("/rest cancel"), "Meals and crafting stand")
    shows(await feasts.mira.tap(pot, "Eat"), "Hope 6/6")


async def test_a_meal_that_everyone_has_eaten_makes_way_for_the_rests_own(feasts, dice):
    pot = await served(feasts, dice, 4)
    for person in (feasts.mira, feasts.tobin):
        await person.tap(pot, "Eat")
    shows(await feasts.gm.tap(await feasts.gm("/rest short"), "Make a feast"), "The pot is empty")
