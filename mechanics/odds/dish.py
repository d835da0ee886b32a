"""What a dish is likely to rate, and the best discards: exact for small pools, sampled for large ones."""

import statistics
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod, sqrt

from mechanics.core.dice.source import Dice
from mechanics.core.state.world import World
from mechanics.feast.cookbook import tokens_for
from mechanics.feast.flavors import flavor_pool
from mechanics.feast.ingredients import Special
from mechanics.feast.meal import Meal, Stage
from mechanics.odds import exact
from mechanics.odds.exact import MOST_EXACT_DICE, counts_of

SAMPLES = 3000
# A sample meets hundreds of different pools, so it solves only those that are quick to solve.
_SOLVED_WHILE_SAMPLING = 5


@dataclass(frozen=True)
class Dish:
    pool: tuple[int, ...]  # sides, smallest first
    tokens: int = 0
    last_drop: bool = False
    risky: bool = False
    owes_discard: bool = False
    so_far: int = 0


@dataclass(frozen=True)
class Forecast:
    chances: list[float]  # of each rating from 0 up
    margin: float | None = None  # on the mean, at 95%; None when exact
    goes_well: float | None = None  # for a Risky dish

    @property
    def mean(self) -> float:
        return sum(rating * chance for rating, chance in enumerate(self.chances))

    def at_least(self, rating: int) -> float:
        return sum(self.chances[rating:])


def dish_of(world: World, meal: Meal) -> Dish:
    filling = meal.stage is Stage.FILLING
    return Dish(
        pool=tuple(flavor_pool(meal.profile) if filling else meal.pool),
        tokens=tokens_for(world, meal.profile) if filling else meal.tokens,
        last_drop=meal.has(Special.LAST_DROP),
        risky=meal.has(Special.RISKY),
        owes_discard=meal.owes_discard,
        so_far=sum(meal.sets),
    )


def best_discard(dish: Dish, solve_up_to: int = MOST_EXACT_DICE) -> int | None:
    """The size of die to give up after a roll with no match, or None to spend a token."""
    if dish.risky:
        # Small dice collide most, and a token only adds another roll to survive.
        return dish.pool[0]
    if len(dish.pool) <= solve_up_to:
        return exact.best_discard(counts_of(dish.pool), dish.tokens, dish.last_drop)
    if dish.tokens:
        return None
    return max(dict.fromkeys(dish.pool), key=lambda sides: next_roll_score(_minus(dish.pool, sides)))


def _minus(pool: tuple[int, ...], sides: int) -> tuple[int, ...]:
    at = pool.index(sides)
    return pool[:at] + pool[at + 1 :]


def after_discard(dish: Dish, sides: int | None) -> Dish:
    if sides is None:
        return replace(dish, tokens=dish.tokens - 1, owes_discard=False)
    return replace(dish, pool=_minus(dish.pool, sides), owes_discard=False)


@lru_cache(maxsize=4096)
def next_roll_score(pool: tuple[int, ...]) -> float:
    """What one roll scores on average: each face times the chance that two or more dice show it."""
    score, counts = 0.0, Counter(pool)
    for face in range(1, max(pool, default=0) + 1):
        able = [(sides, count) for sides, count in counts.items() if sides >= face]
        none = prod((1 - 1 / sides) ** count for sides, count in able)
        score += face * (1 - none - none * sum(count / (sides - 1) for sides, count in able))
    return score


def play_out(dish: Dish, dice: Dice, choose: Callable[[Dish], int | None]) -> int:
    """Cook a dish to its rating without a world, drawing dice in the order that the real rules do."""
    pool, tokens, owes, rating, roll = dish.pool, dish.tokens, dish.owes_discard, dish.so_far, dice.roll
    while len(pool) > 1:
        if owes:
            sides = choose(Dish(pool, tokens, dish.last_drop, dish.risky))
            pool, tokens, owes = _minus(pool, sides) if sides else pool, tokens - (sides is None), False
            continue
        faces = [roll(sides) for sides in pool]
        sets = {face for face in set(faces) if faces.count(face) > 1}
        rating, owes = rating + sum(sets), not sets
        pool = tuple([sides for sides, face in zip(pool, faces, strict=True) if face not in sets])
    drop = roll(pool[0]) if pool and dish.last_drop else 0
    return 0 if dish.risky and rating else rating + drop


def sampled(dish: Dish, dice: Dice, samples: int = SAMPLES) -> Forecast:
    ratings = [
        play_out(dish, dice, lambda now: best_discard(now, _SOLVED_WHILE_SAMPLING)) for _ in range(samples)
    ]
    seen = Counter(ratings)
    chances = [seen[rating] / samples for rating in range(max(seen) + 1)]
    return Forecast(chances, margin=1.96 * statistics.pstdev(ratings) / sqrt(samples))


def _risky(dish: Dish) -> Forecast:
    """Every roll must show no match, as the pool loses its smallest die each time."""
    pools = [dish.pool[start:] for start in range(len(dish.pool))]
    well = (
        0.0
        if dish.so_far
        else prod(max(0, sides - n) / sides for pool in pools for n, sides in enumerate(pool))
    )
    sides = dish.pool[-1] if dish.last_drop and dish.pool else 0
    return Forecast([1 - well, *[well / sides] * sides] if sides else [1.0], goes_well=well)


def forecast(dish: Dish, dice: Dice, samples: int = SAMPLES) -> Forecast:
    """The final rating under best play. `dice` is only for sampling, and must not be the table's."""
    if dish.owes_discard:
        dish = after_discard(dish, best_discard(dish))
    if dish.risky:
        return _risky(dish)
    if len(dish.pool) > MOST_EXACT_DICE:
        return sampled(dish, dice, samples)
    return Forecast(
        [0.0] * dish.so_far + exact.distribution(counts_of(dish.pool), dish.tokens, dish.last_drop)
    )


def best_play(dish: Dish, dice: Dice) -> list[int | None]:
    """Cook with these dice, and return the choices made."""
    choices = []

    def choose(now: Dish) -> int | None:
        choices.append(best_discard(now))
        return choices[-1]

    play_out(dish, dice, choose)
    return choices
