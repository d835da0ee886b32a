"""The slowest answers to /odds dish and /odds cook, with every cache emptied before each."""

import random
import time
from itertools import combinations_with_replacement

from bot.sampling import SeededDice
from mechanics.feast.flavors import Flavor, combined
from mechanics.feast.ingredients import Ingredient
from mechanics.odds import dish, exact
from mechanics.odds.menu import Larder, suggest


def from_cold(work, *arguments):
    for function in (*vars(exact).values(), *vars(dish).values()):
        if hasattr(function, "cache_clear"):
            function.cache_clear()
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def main():
    chance = random.Random(1)
    # Exact cost grows with how evenly nine dice are spread, so these include the worst case.
    nines = [p for p in combinations_with_replacement(exact.SIZES, 9) if len(set(p)) == 6]
    larger = [tuple(sorted(chance.choices(exact.SIZES, k=n))) for n in (10, 12, 15, 20, 30, 60, 100) * 2]
    larger += [(sides,) * n for sides in (4, 20) for n in (10, 20, 100)]
    for name, pools in (("exact", nines), ("sampled", larger)):
        times = [from_cold(dish.forecast, dish.Dish(pool, 4, True), SeededDice()) for pool in pools]
        print(f"/odds dish, {name}: slowest of {len(pools)} pools {max(times):.2f} s")

    def ingredient():
        flavors = combined({flavor: 1} for flavor in chance.choices(list(Flavor), k=chance.randint(1, 3)))
        return Ingredient(name="Stock", flavors=flavors)

    times = []
    for servings in (4, 6, 8, 12, 24, 60, 2500):
        for need in (3, 12, 24, 60):
            recipes = [[ingredient() for _ in range(3)] for _ in range(1000 if servings > 60 else 20)]
            larder = Larder([("Mira", ingredient()) for _ in range(servings)], recipes, 4)
            times.append(from_cold(suggest, larder, need, True, SeededDice()))
    print(
        f"/odds cook: slowest of {len(times)} pantries {max(times):.2f} s, median {sorted(times)[14]:.2f} s"
    )


if __name__ == "__main__":
    main()
