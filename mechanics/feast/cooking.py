"""The chef's rolls, from the first to the Meal Rating."""

from collections import Counter
from collections.abc import Callable

from mechanics.core.characters.party import present
from mechanics.core.characters.resources import ALL, clear_hp, clear_stress, face_death, gain_hope
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.feast.cookbook import Recipe, record, tokens_for
from mechanics.feast.flavors import flavor_pool
from mechanics.feast.ingredients import Special
from mechanics.feast.meal import CookingRoll, Meal, Stage
from mechanics.feast.pot import require_stage

RISKY_HOPE = 3
LONE_DIE = "One die has nothing to match. Add another ingredient."


def roll_pot(world: World, meal: Meal) -> None:
    require_stage(meal, Stage.FILLING, Stage.COOKING)
    if meal.owes_discard:
        raise RuleError("Nothing matched, so the chef must discard a die before rolling again.")
    if meal.stage is Stage.FILLING:
        if not meal.contributions:
            raise RuleError("The pot is empty. Add ingredients first.")
        if not meal.cookable:
            raise RuleError(LONE_DIE)
        meal.stage, meal.pool = Stage.COOKING, flavor_pool(meal.profile)
        meal.tokens = tokens_for(world, meal.profile)
    if len(meal.pool) > 1:
        dice = [(sides, world.dice.roll(sides)) for sides in meal.pool]
        showing = Counter(face for _, face in dice)
        meal.rolls.append(CookingRoll(dice=dice, sets=sorted(f for f, count in showing.items() if count > 1)))
        meal.pool = [sides for sides, face in dice if showing[face] == 1]
    _serve_if_done(world, meal)


def discard(world: World, meal: Meal, sides: int | None) -> None:
    """Pay for a roll with no match: with the die of that size, or with a token if None."""
    require_stage(meal, Stage.COOKING)
    if not meal.owes_discard:
        raise RuleError("No discard is owed. Roll again.")
    if sides is None:
        if not meal.tokens:
            raise RuleError("There is no token left to spend. Discard a die.")
        meal.tokens -= 1
        meal.rolls[-1].token = True
    else:
        if sides not in meal.pool:
            raise RuleError(f"There is no d{sides} in the pool.")
        meal.pool.remove(sides)
        meal.rolls[-1].discarded = sides
    _serve_if_done(world, meal)


def cook_it_all(world: World, meal: Meal, choose: Callable[[], int | None]) -> None:
    """Cook to the end. `choose` says how each discard is paid."""
    require_stage(meal, Stage.FILLING, Stage.COOKING)
    while meal.stage is not Stage.SERVED:
        if meal.owes_discard:
            discard(world, meal, choose())
        else:
            roll_pot(world, meal)


def overrule_rating(world: World, meal: Meal, rating: int) -> None:
    require_stage(meal, Stage.SERVED)
    meal.rating = rating
    if (recipe := world.get(Recipe, meal.recipe)) and recipe.ratings:
        recipe.ratings[-1] = rating


def _serve_if_done(world: World, meal: Meal) -> None:
    if len(meal.pool) > 1:
        return
    rating = sum(meal.sets)
    if meal.pool and meal.has(Special.LAST_DROP):
        meal.last_drop = (meal.pool[0], world.dice.roll(meal.pool[0]))
        rating += meal.last_drop[1]
    if meal.has(Special.RISKY):
        rating = 0 if meal.sets else rating
        for character in present(world, [meal.chef, *meal.diners]):
            if meal.sets:
                face_death(world, character)
            else:
                clear_hp(world, character, ALL)
                clear_stress(world, character, ALL)
                gain_hope(world, character, RISKY_HOPE)
    meal.stage, meal.rating = Stage.SERVED, rating
    record(world, meal, rating)
