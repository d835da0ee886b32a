"""What to cook from the party's pantries.

A pantry of up to nine dice is searched whole and exactly. For a larger one, a beam search ranks dishes by
a quick estimate, and only its finalists are worked out properly.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from math import prod
from typing import NamedTuple

from mechanics.core.characters.party import party, party_tier
from mechanics.core.dice.source import Dice
from mechanics.core.state.world import World
from mechanics.feast.cookbook import Recipe
from mechanics.feast.flavors import flavor_pool
from mechanics.feast.ingredients import Ingredient, Special
from mechanics.feast.meal import MOST_DICE
from mechanics.feast.pantry import Pantry
from mechanics.odds import exact
from mechanics.odds.dish import Dish, Forecast, forecast
from mechanics.odds.exact import BANDS, MOST_EXACT_DICE, SIZES, Counts, counts_of

LIKELY = 2 / 3
_KINDS_TRIED, _FINALISTS, _SAMPLES = 16, 3, 800


class Serving(NamedTuple):
    """An ingredient as far as the odds care."""

    pool: tuple[int, ...]
    feature: Special | None = None

    @classmethod
    def of(cls, ingredient: Ingredient) -> "Serving":
        feature = ingredient.feature if ingredient.feature in (Special.LAST_DROP, Special.RISKY) else None
        return cls(tuple(flavor_pool(ingredient.flavors)), feature)


Pot = tuple[Serving, ...]


@dataclass(frozen=True)
class Larder:
    held: list[tuple[str, Ingredient]]  # with their owners' names
    recipes: list[list[Ingredient]]
    tier: int


@dataclass(frozen=True)
class Suggestion:
    ingredients: list[tuple[str, Ingredient]]
    dish: Dish
    odds: Forecast


@dataclass(frozen=True)
class Suggestions:
    best: Suggestion | None
    fewest: Suggestion | None  # None when nothing is likely to cover the need
    gamble: Suggestion | None


def larder_of(world: World) -> Larder:
    world.load_kinds([Pantry.kind])
    held = [(c.name, ingredient) for c in party(world) for ingredient in world.of(Pantry, c).ingredients]
    return Larder(held, [recipe.ingredients for recipe in world.all(Recipe)], party_tier(world))


def party_need(world: World) -> int:
    """Every diner gets the whole rating, so the worst off sets the need."""
    return max((character.hp.marked + character.stress.marked for character in party(world)), default=0)


def _estimate(counts: Counts, tokens: int, last_drop: bool) -> float:
    """The rating if each roll scored, and used up dice, exactly at its average."""
    if sum(counts) <= 3:
        return exact.expected(counts, tokens, last_drop)
    left, spare, rating = [float(count) for count in counts], float(tokens), 0.0
    while (total := sum(left)) > 1.2:
        alone, sets = [0.0] * len(SIZES), 0.0
        for band, faces in enumerate(BANDS):
            able = list(zip(SIZES[band:], left[band:], strict=True))
            none = prod((1 - 1 / sides) ** count for sides, count in able)
            matched = max(0.0, 1 - none - none * sum(count / (sides - 1) for sides, count in able))
            rating, sets = rating + sum(faces) * matched, sets + len(faces) * matched
            for size, (sides, count) in enumerate(able, band):
                alone[size] += count * min(1 / sides, none / (sides - 1)) * len(faces)
        unmatched = max(0.0, 1 - sets)
        paid = min(spare, unmatched)
        spare -= paid
        left = [count * (1 - (unmatched - paid) / total) for count in alone]
    return rating + last_drop * max(size for size, count in zip(SIZES, counts, strict=True) if count) / 4


def _pool(pot: Pot) -> tuple[int, ...]:
    return tuple(sorted(sides for serving in pot for sides in serving.pool))


def _cookable(pot: Pot) -> bool:
    return len(_pool(pot)) > 1 or any(serving.feature is Special.LAST_DROP for serving in pot)


def _sorted(servings: Iterable[Serving]) -> Pot:
    return tuple(sorted(servings, key=lambda serving: (serving.pool, serving.feature or "")))


def _search(stock: Counter[Serving], value: Callable[[Pot], float], width: int) -> list[Pot]:
    """The best few pots of each size."""
    kinds = sorted(stock, key=lambda s: (s.feature is None, -sum(s.pool)))[:_KINDS_TRIED]
    found: list[Pot] = []
    beam: list[Pot] = [()]
    while beam:
        grown = dict.fromkeys(
            _sorted((*pot, kind))
            for pot in beam
            for kind in kinds
            if pot.count(kind) < stock[kind] and len(_pool(pot)) + len(kind.pool) <= MOST_DICE
        )
        beam = sorted(grown, key=value, reverse=True)[: width if len(beam[0]) < 6 or width > 4 else 1]
        found += beam
    return found


def suggest(larder: Larder, need: int, risky: bool, dice: Dice) -> Suggestions:
    held = [(Serving.of(ingredient), (owner, ingredient)) for owner, ingredient in larder.held]
    stock = Counter(serving for serving, _ in held if serving.feature is not Special.RISKY)
    recipes = [_sorted(map(Serving.of, ingredients)) for ingredients in larder.recipes]
    known = set(map(_pool, recipes))
    small = len(_pool(tuple(stock.elements()))) <= MOST_EXACT_DICE

    def dish(pot: Pot) -> Dish:
        features, pool = {serving.feature for serving in pot}, _pool(pot)
        return Dish(
            pool, larder.tier * (pool in known), Special.LAST_DROP in features, Special.RISKY in features
        )

    @cache
    def value(pot: Pot) -> float:
        cooked = dish(pot)
        return (exact.expected if small else _estimate)(
            counts_of(cooked.pool), cooked.tokens, cooked.last_drop
        )

    @cache
    def worked_out(pot: Pot) -> Suggestion:
        wanted, chosen = Counter(pot), []
        for serving, whose in held:
            if wanted[serving]:
                wanted[serving] -= 1
                chosen.append(whose)
        return Suggestion(chosen, dish(pot), forecast(dish(pot), dice, _SAMPLES))

    pots = _search(stock, value, 2**MOST_EXACT_DICE if small else 4)
    pots += [recipe for recipe in recipes if Counter(recipe) <= stock]
    pots = sorted(filter(_cookable, dict.fromkeys(pots)), key=value, reverse=True)
    best = max(map(worked_out, pots[:_FINALISTS]), key=lambda found: found.odds.mean, default=None)

    fewest = None
    # A dish that averages under the need is not likely to meet it; the margin allows for the estimate.
    hopeful = [pot for pot in pots if value(pot) >= need * (2 / 3 if small else 0.85)] if need else []
    for size in sorted(set(map(len, hopeful))):
        alike = [pot for pot in hopeful if len(pot) == size][: None if small else 1]
        found = max(map(worked_out, alike), key=lambda one: one.odds.at_least(need))
        if found.odds.at_least(need) >= LIKELY:
            fewest = found
            break

    # Every further die is another chance of a set, so a Risky ingredient is best cooked alone.
    gambles = {s for s, _ in held if risky and s.feature is Special.RISKY and _cookable((s,))}
    gamble = max(
        (worked_out((s,)) for s in _sorted(gambles)), key=lambda g: g.odds.goes_well or 0, default=None
    )
    return Suggestions(best, fewest, gamble)
