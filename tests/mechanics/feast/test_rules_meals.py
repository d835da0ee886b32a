import pytest

from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.downtime import Move
from mechanics.core.stats import Trait
from mechanics.feast import pot
from mechanics.feast.cookbook import Recipe, add_recipe, write_up
from mechanics.feast.cooking import discard, overrule_rating, roll_pot
from mechanics.feast.eating import eat
from mechanics.feast.ingredients import serving
from mechanics.feast.meal import Portion, Stage
from mechanics.feast.pantry import stock
from mechanics.feast.restaurant import order
from mechanics.play.rest import begin_rest, finish_rest
from mechanics.transformation.state import Transformation, transform
from tests.mechanics.helpers import carrying, hurt, meters, refusal, switch

STEAK = ("Direbear meat",), "d12=11,11,1"


def fill(world, character, *names):
    meal = pot.open_pot(world, 1, character)
    servings = [serving(world, name) for name in names]
    for ingredient in servings:
        stock(world, character, ingredient)
    pot.contribute(world, meal, character, servings)
    return meal


def cook(world, chef, names, script):
    meal = fill(world, chef, *names)
    with world.dice.rolling(script):
        roll_pot(world, meal)
    return meal


def moves_used(rest, character):
    return [pick.move for pick in rest.picks.get(character.key, {}).values()]


@pytest.mark.parametrize(("hp", "stress", "hope"), [(6, 3, 2), (5, 2, 4), (0, 1, 0)])
def test_each_diner_splits_the_whole_rating(world, mira, tobin, hp, stress, hope):
    meal = cook(world, mira, *STEAK)
    for diner in (mira, tobin):
        hurt(diner, 6, 6)
        eat(world, meal, diner, Portion(hp=hp, stress=stress, hope=hope))
        assert meters(diner) == (6 - hp, 6 - stress, 2 + hope)


@pytest.mark.parametrize("split", [{"hp": 12}, {"hp": 4, "stress": 4, "hope": 4}])
def test_a_split_may_not_pass_the_rating(world, mira, split):
    meal = cook(world, mira, *STEAK)
    with refusal("Rating"):
        eat(world, meal, mira, Portion(**split))


@pytest.mark.parametrize(
    ("rating", "after"), [(2, (1, 3, 2)), (4, (0, 2, 2)), (7, (0, 0, 3)), (12, (0, 0, 6))]
)
def test_the_usual_split_is_wounds_then_stress_then_hope(world, mira, rating, after):
    hurt(mira, 3, 3)
    portion = eat(world, cook(world, mira, ["Direbear meat"], f"d12={rating},{rating},1"), mira)
    assert meters(mira) == after
    assert portion.hp + portion.stress + portion.hope == min(rating, 10)


def test_the_reanimated_waste_no_points_on_wounds(world, mira):
    transform(world, mira, Transformation.REANIMATED)
    hurt(mira, 3, 3)
    eat(world, cook(world, mira, ["Direbear meat"], "d12=2,2,1"), mira)
    assert meters(mira) == (3, 1, 2)


def test_a_meal_is_eaten_cooked_once_and_in_person(world, mira, tobin):
    with refusal("cooked"):
        eat(world, pot.open_pot(world, 1, mira), mira)
    meal = cook(world, mira, *STEAK)
    eat(world, meal, mira)
    with refusal("already"):
        eat(world, meal, mira)
    tobin.status = Status.AWAY
    with refusal("away"):
        eat(world, meal, tobin)


@pytest.mark.parametrize(("face", "after"), [(7, (0, 0, 6)), (8, (0, 3, 6))])
def test_spicy_clears_no_stress_from_a_set_of_eight(world, mira, face, after):
    hurt(mira, stress=3)
    eat(world, cook(world, mira, ["Ghost Scorpion Venom"], f"d10={face} d12={face}"), mira)
    assert meters(mira) == after


def test_spicy_refuses_a_split_with_stress(world, mira):
    meal = cook(world, mira, ["Ghost Scorpion Venom"], "d10=8 d12=8")
    with refusal("Spicy"):
        eat(world, meal, mira, Portion(stress=1))


def test_built_for_speed_lasts_until_the_next_rest(world, mira):
    eat(world, cook(world, mira, ["Diregazelle Skull Marrow"], "d4=2 d6=2 d10=9"), mira)
    assert mira.stat(Trait.AGILITY) == 3
    world.step += 1
    finish_rest(world, begin_rest(world, False, 1, 2))
    assert mira.stat(Trait.AGILITY) == 2


@pytest.mark.parametrize(("faces", "after", "dying"), [("3,4", (0, 0, 5), False), ("4,4", (2, 2, 2), True)])
def test_risky_falls_on_the_chef_and_those_who_joined(world, mira, tobin, faces, after, dying):
    bystander = world.add(Character(name="Wren"))
    for character in (mira, tobin, bystander):
        hurt(character, 2, 2)
    meal = pot.open_pot(world, 1, mira)
    pot.put_in(meal, serving(world, "Deathflower"))
    pot.join(world, meal, tobin)
    with world.dice.rolling(f"d8={faces}"):
        roll_pot(world, meal)
    if meal.owes_discard:
        discard(world, meal, 8)
    assert meal.rating == 0
    assert [(meters(c), c.dying) for c in (mira, tobin, bystander)] == [(after, dying)] * 2 + [
        ((2, 2, 2), False)
    ]


def test_nobody_joins_or_escapes_a_risky_dish_on_the_fire(world, mira, tobin):
    meal = cook(world, mira, ["Deathflower"], "d8=3,4")
    for attempt in (
        lambda: pot.join(world, meal, tobin),
        lambda: pot.hand_over(meal, tobin),
        lambda: pot.leave(world, meal, mira),
        lambda: pot.clear_table(world),
    ):
        with refusal():
            attempt()


def test_a_chef_who_hands_over_a_risky_dish_still_shares_its_fate(world, mira, tobin):
    meal = pot.open_pot(world, 1, mira)
    fill(world, tobin, "Deathflower", "Rileroot")
    with world.dice.rolling("d8=1,2,3 d8=4,4"):
        roll_pot(world, meal)
        pot.hand_over(meal, tobin)
        discard(world, meal, 8)
        roll_pot(world, meal)
    assert (meal.chef, mira.dying, tobin.dying) == (tobin.key, True, True)


def test_joining_takes_one_downtime_move_and_leaving_gives_all_back(world, mira, tobin):
    switch(world, feasts=True)
    rest = begin_rest(world, False, 1, 2)
    fill(world, mira, "Rileroot")
    fill(world, mira, "Ooze marrow")
    meal = fill(world, tobin, "Direbear meat")
    assert (moves_used(rest, mira), carrying(world, mira), meal.chef) == ([Move.FEAST], [], mira.key)
    pot.leave(world, meal, mira)
    assert (moves_used(rest, mira), carrying(world, mira)) == ([], ["Rileroot", "Ooze marrow"])
    assert (meal.chef, meal.diners, len(meal.ingredients)) == (tobin.key, [tobin.key], 1)
    with refusal():
        pot.leave(world, meal, mira)


def test_uncooked_ingredients_and_moves_go_back(world, mira):
    rest = begin_rest(world, False, 1, 2)
    meal = fill(world, mira, "Rileroot", "Ooze marrow")
    pot.take_back(world, meal, meal.contributions[1])
    assert carrying(world, mira) == ["Ooze marrow"]
    pot.clear_table(world)
    assert carrying(world, mira) == ["Ooze marrow", "Rileroot"]
    assert (moves_used(rest, mira), pot.open_meal(world)) == ([], None)


def test_a_new_pot_waits_until_every_diner_has_eaten(world, mira, tobin):
    pot.join(world, pot.open_pot(world, 1, mira), tobin)
    meal = cook(world, mira, *STEAK)
    eat(world, meal, mira)
    assert (pot.hungry(world, meal), pot.open_pot(world, 1, mira)) == ([tobin], meal)
    eat(world, meal, tobin)
    assert pot.open_pot(world, 1, None) is meal
    assert pot.open_pot(world, 1, tobin).stage is Stage.FILLING
    assert pot.require_meal(world).chef == tobin.key


def test_the_same_flavors_again_give_tokens_that_save_dice(world, dice, mira):
    mira.level = 2
    first = cook(world, mira, ["Ooze marrow"], "d4=1 d8=5,5")
    eat(world, first, mira)
    meal = cook(world, mira, ["Ooze marrow"], "d4=1 d8=2,3")
    discard(world, meal, None)
    assert (first.tokens, meal.tokens, meal.pool) == (0, 1, [4, 8, 8])
    with dice.rolling("d4=3 d8=3,8"):
        roll_pot(world, meal)
    (recipe,) = world.all(Recipe)
    assert (recipe.ratings, meal.recipe) == ([5, 3], recipe.key)
    overrule_rating(world, meal, 9)
    write_up(world, recipe, "Jelly", "Wobbly", "Chill it")
    assert (recipe.ratings, meal.rating, meal.name, recipe.method) == ([5, 9], 9, "Jelly", "Chill it")


def test_following_a_recipe_adds_only_what_is_missing_and_carried(world, mira, tobin):
    recipe = add_recipe(world, "Broth", "Rileroot; Rileroot; Nettles: sour 2", 7)
    meal = fill(world, mira, "Rileroot")
    for _ in range(2):
        stock(world, tobin, serving(world, "Rileroot"))
    pot.follow_recipe(world, meal, tobin, recipe)
    assert [lacking.name for lacking in pot.missing(meal, recipe.ingredients)] == ["Nettles"]
    assert (carrying(world, tobin), meal.name, recipe.ratings) == (["Rileroot"], "Broth", [7])


@pytest.mark.parametrize(
    ("long", "moves", "script", "after"),
    [
        (False, [Move.TEND, Move.CLEAR_STRESS], "d4=1,2", (3, 2, 2)),
        (False, [Move.PREPARE], "", (5, 5, 3)),
        (True, [Move.TEND, Move.PREPARE], "", (0, 5, 3)),
    ],
)
def test_a_restaurant_sells_moves_for_a_handful_each(world, dice, mira, long, moves, script, after):
    hurt(mira, 5, 5)
    mira.coins, rest = 30, begin_rest(world, long, 1, 2)
    with dice.rolling(script):
        order(world, mira, moves)
    assert (meters(mira), mira.coins) == (after, 30 - 10 * len(moves))
    assert moves_used(rest, mira) == [Move.RESTAURANT] * len(moves)


def test_two_orders_per_rest(world, mira):
    mira.coins = 50
    for _ in range(2):
        order(world, mira, [Move.PREPARE])
    with refusal("per rest"):
        order(world, mira, [Move.PREPARE])
    finish_rest(world, begin_rest(world, False, 1, 2))
    order(world, mira, [Move.PREPARE, Move.PREPARE])
    assert (mira.coins, mira.hope) == (10, 6)


def test_an_ordinary_pot_may_be_handed_to_anyone_at_any_time(world, mira, tobin):
    meal = fill(world, mira, "Wyvern tongue")
    pot.hand_over(meal, tobin)
    with world.dice.rolling("d10=1 d12=2 d20=3"):
        roll_pot(world, meal)
    pot.hand_over(meal, tobin)
    assert (meal.chef, meal.diners) == (tobin.key, [mira.key])


def test_a_lone_chef_or_any_diner_may_leave(world, mira, tobin):
    meal = pot.open_pot(world, 1, mira)
    pot.join(world, meal, tobin)
    pot.leave(world, meal, tobin)
    assert (meal.chef, meal.diners) == (mira.key, [])
    pot.leave(world, meal, mira)
    assert meal.chef is None


@pytest.mark.parametrize(
    ("name", "worth_eating"), [("Acid dragon saliva", False), ("Diregazelle Skull Marrow", True)]
)
def test_a_dish_rated_zero_is_waited_on_only_for_its_feature(world, mira, name, worth_eating):
    meal = cook(world, mira, [name], "d4=1 d6=1 d10=2" if worth_eating else "d10=1,1")
    overrule_rating(world, meal, 0)
    assert pot.hungry(world, meal) == [mira] * worth_eating


def test_a_dish_rated_zero_restores_nothing(world, mira):
    hurt(mira, 3, 3)
    meal = cook(world, mira, ["Acid dragon saliva"], "d10=1,2")
    discard(world, meal, 10)
    with refusal("Rating"):
        eat(world, meal, mira, Portion(hp=1))
    eat(world, meal, mira)
    assert meters(mira) == (3, 3, 2)


def test_an_ordinary_dish_may_be_joined_while_it_cooks(world, mira, tobin):
    meal = cook(world, mira, ["Wyvern tongue"], "d10=1 d12=2 d20=3")
    pot.join(world, meal, tobin)
    assert meal.diners == [mira.key, tobin.key]
