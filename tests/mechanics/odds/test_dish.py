import statistics
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.sampling import SeededDice
from mechanics.feast.cookbook import Recipe
from mechanics.feast.cooking import cook_it_all
from mechanics.feast.flavors import Flavor
from mechanics.feast.ingredients import Ingredient
from mechanics.feast.meal import Contribution, Meal
from mechanics.odds.dish import Dish, best_discard, forecast, next_roll_score, sampled

STEAK = (4, 8, 8, 8, 12, 12, 12, 12, 12)
small_pools = st.lists(st.sampled_from([4, 6, 8, 10, 12, 20]), min_size=1, max_size=3).map(sorted).map(tuple)


def _mean(chances):
    return sum(rating * chance for rating, chance in chances.items())


@cache
def brute_force(pool, tokens, last_drop):
    """Every roll written out, and every choice tried."""
    if len(pool) < 2:
        return (
            {face: Fraction(1, pool[0]) for face in range(1, pool[0] + 1)} if pool and last_drop else {0: 1}
        )
    options = [brute_force(pool[:n] + pool[n + 1 :], tokens, last_drop) for n in range(len(pool))]
    best = max(options + ([brute_force(pool, tokens - 1, last_drop)] if tokens else []), key=_mean)
    rolls, chances = list(product(*(range(1, sides + 1) for sides in pool))), Counter()
    splits = Counter(
        (
            sum({f for f in roll if roll.count(f) > 1}),
            tuple(s for s, f in zip(pool, roll, strict=True) if roll.count(f) == 1),
        )
        for roll in rolls
    )
    for (score, left), count in splits.items():
        for rating, chance in (brute_force(left, tokens, last_drop) if score else best).items():
            chances[score + rating] += chance * Fraction(count, len(rolls))
    return chances


@cache
def survival(pool, tokens):
    if len(pool) < 2:
        return 1
    rolls = list(product(*(range(1, sides + 1) for sides in pool)))
    options = [survival(pool[:n] + pool[n + 1 :], tokens) for n in range(len(pool))]
    options += [survival(pool, tokens - 1)] if tokens else []
    return max(options) * Fraction(sum(len(set(roll)) == len(roll) for roll in rolls), len(rolls))


@pytest.mark.parametrize(
    ("pool", "tokens", "mean"),
    [((6, 6), 0, 0.5833), ((4, 12, 12), 0, 1.3374), (STEAK, 0, 14.4831), (STEAK, 2, 15.9844)],
)
def test_known_values(pool, tokens, mean):
    assert round(forecast(Dish(pool, tokens), None).mean, 4) == mean


def test_the_largest_die_is_often_the_wrong_discard():
    dish = Dish((4, 6, 20, 20, 20))
    assert round(forecast(dish, None).mean, 2) == 5.02
    assert best_discard(Dish((4, 20, 20))) == 4


@given(
    small_pools | st.sampled_from([(4, 4, 6, 6, 8), (4, 6, 10, 20), (4,) * 6]),
    st.integers(0, 2),
    st.booleans(),
)
def test_the_exact_method_agrees_with_brute_force(pool, tokens, last_drop):
    odds, truth = forecast(Dish(pool, tokens, last_drop), None), brute_force(pool, tokens, last_drop)
    assert odds.mean == pytest.approx(float(_mean(truth)), abs=1e-8)
    assert sum(odds.chances) == pytest.approx(1)


@pytest.mark.parametrize("pool", [(4, 6, 10, 20), (4, 4, 6, 6, 8)])
def test_so_does_each_chance(pool):
    chances, truth = forecast(Dish(pool, 1), None).chances, brute_force(pool, 1, False)
    assert chances == pytest.approx([float(truth.get(rating, 0)) for rating in range(len(chances))], abs=1e-9)


@given(small_pools | st.just((4, 6, 8, 20)), st.integers(0, 1))
def test_a_risky_dish_agrees_with_brute_force(pool, tokens):
    assert forecast(Dish(pool, tokens, risky=True), None).goes_well == pytest.approx(
        float(survival(pool, tokens))
    )


@pytest.mark.parametrize("dish", [Dish(STEAK), Dish((4, 6, 8, 10, 20, 20, 20, 20, 20), 2, last_drop=True)])
def test_sampling_agrees_with_the_exact_method(dish):
    estimate = sampled(dish, SeededDice())
    # The stated margin is two standard errors, which a fair sample passes one time in twenty.
    assert abs(estimate.mean - forecast(dish, None).mean) < 1.5 * estimate.margin < 0.6


def test_one_rolls_score_agrees_with_icepool():
    scores = icepool.Pool([icepool.d(sides) for sides in STEAK]).keep_counts(">=", 2).unique().sum()
    assert next_roll_score(STEAK) == pytest.approx(float(scores.mean()))


def test_a_whole_dish_of_like_dice_agrees_with_icepool():
    def rating(count):
        if count < 2:
            return icepool.Die([0])

        def after(faces):
            left = sum(faces.count(face) == 1 for face in faces)
            return sum({f for f in faces if faces.count(f) > 1}) + smaller[min(left, count - 1)]

        smaller = [rating(fewer) for fewer in range(count)]
        return icepool.d8.pool(count).expand().map(after, star=False)

    truth, chances = rating(6), forecast(Dish((8,) * 6), None).chances
    assert chances == pytest.approx([float(truth.probability(n)) for n in range(len(chances))], abs=1e-9)


def test_100000_meals_cooked_by_the_real_rules_agree_with_the_prediction(world):
    flavors = {Flavor.SWEET: 1, Flavor.SALTY: 1, Flavor.WEIRD: 3}
    stock = [Contribution(ingredient=Ingredient(name="Stock", flavors=flavors))]
    recipe = world.add(Recipe(name="Soup", ingredients=[stock[0].ingredient]))  # which earns a token
    choose = cache(lambda pool, tokens: best_discard(Dish(pool, tokens)))
    for _ in range(100_000):
        meal = Meal.model_construct(opener=1, contributions=stock, rolls=[], diners=[], eaten={}, pool=[])
        cook_it_all(world, meal, lambda meal=meal: choose(tuple(meal.pool), meal.tokens))
    odds = forecast(Dish((4, 6, 20, 20, 20), tokens=1), None)
    # Four standard errors of 100,000 meals.
    assert statistics.fmean(recipe.ratings) == pytest.approx(
        odds.mean, abs=4 * statistics.pstdev(recipe.ratings) / 316
    )
    assert recipe.ratings.count(0) / 100_000 == pytest.approx(odds.chances[0], abs=0.006)
