import random
from itertools import combinations

import pytest

from bot.sampling import SeededDice
from mechanics.feast.flavors import Flavor, combined, flavor_pool
from mechanics.feast.ingredients import Ingredient
from mechanics.odds.dish import Dish, forecast
from mechanics.odds.menu import LIKELY, Larder, suggest


def pantry(seed, count, most_dice):
    chance = random.Random(seed)
    profiles = [
        combined({f: 1} for f in chance.choices(list(Flavor), k=chance.randint(1, most_dice)))
        for _ in range(count)
    ]
    return [("Mira", Ingredient(name=f"I{n}", flavors=profile)) for n, profile in enumerate(profiles)]


def every_dish(held, samples=1500):
    for size in range(1, len(held) + 1):
        for chosen in combinations(held, size):
            pool = tuple(flavor_pool(combined(ingredient.flavors for _, ingredient in chosen)))
            yield size, forecast(Dish(pool), SeededDice(), samples)


@pytest.mark.parametrize("seed", range(6))
def test_a_small_pantry_agrees_with_trying_every_dish(seed):
    held = pantry(seed, 4, 2)
    found, truth = suggest(Larder(held, [], 1), 2, False, None), list(every_dish(held))
    assert found.best.odds.mean == pytest.approx(max(odds.mean for _, odds in truth))
    enough = [size for size, odds in truth if odds.at_least(2) >= LIKELY]
    assert (found.fewest and len(found.fewest.ingredients)) == min(enough, default=None)


@pytest.mark.parametrize("seed", [2, 3])
def test_a_larger_pantry_comes_close_to_trying_every_dish(seed):
    held = pantry(seed, 6, 3)
    found, truth = suggest(Larder(held, [], 1), 6, False, SeededDice()), list(every_dish(held))
    assert len(found.best.dish.pool) > 9
    assert found.best.odds.mean > max(odds.mean for _, odds in truth) - 2 * found.best.odds.margin
    assert len(found.fewest.ingredients) == min(size for size, odds in truth if odds.at_least(6) >= LIKELY)
