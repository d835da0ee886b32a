from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.feast.cookbook import add_recipe, tokens_for
from mechanics.feast.cooking import cook_it_all, discard, roll_pot
from mechanics.feast.flavors import Flavor, flavor_pool
from mechanics.feast.ingredients import serving
from mechanics.feast.meal import Stage
from mechanics.feast.pot import open_pot, put_in
from mechanics.odds.dish import best_discard, dish_of
from tests.helpers import Memory, ScriptedDice


def pot_of(world, *names):
    meal = open_pot(world, 1, None)
    for name in names:
        put_in(meal, serving(world, name))
    return meal


def test_sets_of_3_4_and_4_rate_11(world, dice):
    meal = pot_of(world, "Cave boar milk", "Rileroot", "Rileroot")
    put_in(meal, serving(world, "Pickle", "sour, weird"))
    with dice.rolling("d6=3 d8=3,7 d10=4 d12=4 d20=19  d8=4 d20=4"):
        cook_it_all(world, meal, lambda: best_discard(dish_of(world, meal)))
    assert (meal.sets, meal.rating) == ([3, 4, 4], 11)


def test_three_alike_are_one_set_and_all_leave(world, dice):
    meal = pot_of(world, "Direbear meat", "Acid dragon saliva")
    with dice.rolling("d10=1,2 d12=7,7,7"):
        roll_pot(world, meal)
    assert (meal.sets, meal.pool, meal.owes_discard) == ([7], [10, 10], False)


def test_a_roll_with_no_match_must_be_paid_for_with_a_die_in_the_pool(world, dice):
    meal = pot_of(world, "Wyvern tongue")
    with dice.rolling("d10=1 d12=2 d20=3"):
        roll_pot(world, meal)
    with pytest.raises(RuleError, match="must discard"):
        roll_pot(world, meal)
    with pytest.raises(RuleError, match="no d4"):
        discard(world, meal, 4)
    with pytest.raises(RuleError, match="no token"):
        discard(world, meal, None)
    discard(world, meal, 12)
    assert meal.pool == [10, 20]
    with pytest.raises(RuleError, match="No discard"):
        discard(world, meal, 10)


@pytest.mark.parametrize(
    ("names", "script", "rating"),
    [
        (["Acid dragon saliva", "Rileroot"], "d8=1 d10=5,5", 5),
        (["Holy Cow's Milk"], "d20=13", 13),
        (["Holy Cow's Milk", "Acid dragon saliva"], "d10=5,5 d20=1 d20=17", 22),
        (["Holy Cow's Milk", "Rileroot"], "d8=6 d20=6", 6),
    ],
)
def test_only_last_drop_scores_a_lone_die(world, dice, names, script, rating):
    meal = pot_of(world, *names)
    with dice.rolling(script):
        cook_it_all(world, meal, lambda: best_discard(dish_of(world, meal)))
    assert meal.rating == rating


def test_a_last_drop_is_no_set_for_spicy(world, dice):
    meal = pot_of(world, "Holy Cow's Milk", "Ghost Scorpion Venom")
    with dice.rolling("d10=7 d12=7 d20=1 d20=18"):
        cook_it_all(world, meal, lambda: best_discard(dish_of(world, meal)))
    assert (meal.rating, meal.too_spicy) == (25, False)


@pytest.mark.parametrize(("level", "tokens"), [(1, 1), (2, 2), (5, 3), (8, 4)])
def test_a_known_profile_gives_the_highest_tier_in_tokens(world, level, tokens):
    world.add(Character(name="Mira"))
    world.add(Character(name="Tobin", level=level))
    add_recipe(world, "Broth", "Mushroom caps; Rileroot", None)
    assert tokens_for(world, {Flavor.SAVORY: 2, Flavor.BITTER: 2}) == tokens
    assert tokens_for(world, {Flavor.SAVORY: 2, Flavor.BITTER: 1}) == 0


@given(
    st.lists(
        st.sampled_from(["Wyvern tongue", "Ooze marrow", "Cave boar milk", "Rileroot"]),
        min_size=2,
        max_size=8,
    ),
    st.integers(0, 10**6),
)
def test_every_die_is_accounted_for_and_the_rating_is_the_matched_faces(names, seed):
    world = Memory(ScriptedDice(seed)).world()
    meal = pot_of(world, *names)
    cook_it_all(world, meal, lambda: best_discard(dish_of(world, meal)))
    left, rating = Counter(flavor_pool(meal.profile)), 0
    for roll in meal.rolls:
        assert Counter(sides for sides, _ in roll.dice) == left
        faces = [face for _, face in roll.dice]
        matched = {face for face in faces if faces.count(face) > 1}
        rating += sum(matched)
        left -= Counter([sides for sides, face in roll.dice if face in matched] or [roll.discarded])
    assert left.total() <= 1
    assert (meal.stage, meal.rating) == (Stage.SERVED, rating)
