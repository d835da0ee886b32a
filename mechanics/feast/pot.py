"""Opening the pot, filling it, and who shares the meal."""

from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, Pick, Rest, open_rest, refund_move, spend_move
from mechanics.core.characters.party import party, present, require_present
from mechanics.core.errors import RuleError
from mechanics.core.state.world import Fact, World
from mechanics.core.text import listed, take_out
from mechanics.feast.cookbook import Recipe
from mechanics.feast.flavors import flavor_pool
from mechanics.feast.ingredients import Ingredient, Special
from mechanics.feast.meal import MOST_DICE, Contribution, Meal, Stage
from mechanics.feast.pantry import Pantry
from mechanics.feast.remedies import Remedy
from mechanics.feast.servings import alike


@dataclass(frozen=True)
class TableCleared(Fact):
    stage: Stage


@dataclass(frozen=True)
class MealCarried(Fact):
    diners: list[str]  # those whom it costs a move


def open_meal(world: World) -> Meal | None:
    meal = world.latest(Meal)
    return meal if meal and meal.stage is not Stage.CLEARED else None


def require_meal(world: World) -> Meal:
    if meal := open_meal(world):
        return meal
    raise RuleError("There is no pot on the fire.", Remedy.START_MEAL)


def require_stage(meal: Meal, *stages: Stage) -> None:
    if meal.stage not in stages:
        raise {
            Stage.FILLING: RuleError("The dish is not cooked yet.", Remedy.COOK),
            Stage.COOKING: RuleError("The dish is being cooked. The chef must finish it first."),
            Stage.SERVED: RuleError("The dish is already cooked.", Remedy.EAT_OR_CLOSE),
            Stage.CLEARED: Meal.missing(),
        }[meal.stage]


def open_pot(world: World, opener: int, chef: Character | None, fresh: bool = False) -> Meal:
    """The open meal, or a new one.

    A served meal gives way once its diners have eaten, to a chef who ate it or who asks for a `fresh` one.
    """
    meal = open_meal(world)
    fresh = fresh or bool(meal and chef and chef.key in meal.eaten)
    if meal and not (fresh and meal.stage is Stage.SERVED and not hungry(world, meal)):
        return meal
    if chef:
        require_present(chef)
    for old in world.all(Meal):
        world.remove(old)
    return world.add(Meal(opener=opener, chef=chef.key if chef else None))


def takes_more(world: World) -> bool:
    """Whether an ingredient could go in now, to this pot or a fresh one."""
    meal = open_meal(world)
    return not meal or meal.stage is Stage.FILLING or (meal.stage is Stage.SERVED and not hungry(world, meal))


def hungry(world: World, meal: Meal) -> list[Character]:
    """Those who have yet to eat: the diners who are here, and whoever keeps a move for a feast."""
    if not meal.rating and not meal.has(Special.BUILT_FOR_SPEED):
        return []
    rest = None if meal.has(Special.RISKY) else open_rest(world)
    return [
        character
        for character in party(world)
        if character.key not in meal.eaten
        and (character.key in meal.diners or (rest and rest.has_picked(character, Move.FEAST, spent=False)))
    ]


def join(world: World, meal: Meal, character: Character) -> None:
    if character.key in meal.diners:
        return
    require_stage(meal, Stage.FILLING, Stage.COOKING, Stage.SERVED)
    require_present(character)
    if meal.stage is not Stage.FILLING and meal.has(Special.RISKY) and character.key != meal.chef:
        raise RuleError("Nobody can join a Risky dish after its first roll.")
    spend_move(world, character, Move.FEAST)
    meal.diners.append(character.key)


def leave(world: World, meal: Meal, character: Character) -> None:
    """Step away before the first roll, with one's own ingredients and the downtime move."""
    require_stage(meal, Stage.FILLING)
    if character.key not in meal.diners and character.key != meal.chef:
        raise RuleError(f"{character.name} has not joined this meal.")
    _hand_back(world, take_out(meal.contributions, lambda given: given.giver == character.key))
    if take_out(meal.diners, lambda diner: diner == character.key):
        refund_move(world, character, Move.FEAST)
    if meal.chef == character.key:
        meal.chef = next(iter(meal.diners), None)


def hand_over(meal: Meal, chef: Character) -> None:
    require_stage(meal, Stage.FILLING, Stage.COOKING)
    require_present(chef)
    if meal.stage is Stage.COOKING and meal.has(Special.RISKY):
        # Otherwise a chef could pass the danger to a bystander, or slip out of it.
        if chef.key not in meal.diners:
            raise RuleError("A Risky dish on the fire can only be handed to someone who joined it.")
        if meal.chef and meal.chef not in meal.diners:
            meal.diners.append(meal.chef)
    meal.chef = chef.key


def contribute(world: World, meal: Meal, character: Character, servings: list[Ingredient]) -> None:
    require_stage(meal, Stage.FILLING)
    join(world, meal, character)
    for ingredient in servings:
        world.of(Pantry, character).ingredients.remove(ingredient)
        put_in(meal, ingredient, character)


def put_in(meal: Meal, ingredient: Ingredient, giver: Character | None = None) -> None:
    require_stage(meal, Stage.FILLING)
    meal.contributions.append(Contribution(ingredient=ingredient, giver=giver.key if giver else None))
    if len(flavor_pool(meal.profile)) > MOST_DICE:
        raise RuleError(f"The pot holds at most {MOST_DICE} dice.")


def take_back(world: World, meal: Meal, contribution: Contribution) -> None:
    require_stage(meal, Stage.FILLING)
    meal.contributions.remove(contribution)
    _hand_back(world, [contribution])


def follow_recipe(world: World, meal: Meal, character: Character | None, recipe: Recipe) -> None:
    """Put in whichever of a recipe's missing ingredients the character carries."""
    require_stage(meal, Stage.FILLING)
    meal.name, meal.recipe = recipe.name, recipe.key
    for ingredient in missing(meal, recipe.ingredients):
        held = world.of(Pantry, character).ingredients if character else []
        # Nothing Risky may slip in for its plain namesake.
        fits = [one for one in held if alike(one, ingredient) and one.feature in (ingredient.feature, None)]
        if character and fits:
            contribute(world, meal, character, [max(fits, key=lambda one: one.feature is not None)])


def missing(meal: Meal, wanted: list[Ingredient]) -> list[Ingredient]:
    """What a recipe still needs. Flavors are what count, so anything that has the same ones stands in."""
    lacking = list(wanted)
    for ingredient in meal.ingredients:
        if fits := [one for one in lacking if one.flavors == ingredient.flavors]:
            lacking.remove(max(fits, key=lambda one: alike(one, ingredient)))
    return lacking


def carry_meal(world: World, rest: Rest) -> None:
    """Bring the open meal into a new rest, where it takes a move from each diner who has yet to eat."""
    if not (meal := open_meal(world)):
        return
    served = meal.stage is Stage.SERVED
    diners = hungry(world, meal) if served else present(world, meal.diners)
    for diner in diners:  # nobody can leave a served meal, so there the move is only kept for it
        rest.picks[diner.key] = {1: Pick(move=Move.FEAST, spent=not served)}
    if diners or not served:
        world.report(MealCarried([diner.name for diner in diners]))
    elif not meal.rating or all(character.key in meal.eaten for character in party(world)):
        clear_table(world)  # nothing is left in it for anyone


def require_no_risk(world: World) -> None:
    meal = open_meal(world)
    world.limit(
        not (meal and meal.stage is Stage.COOKING and meal.has(Special.RISKY)),
        "A Risky dish is on the fire. The chef must finish cooking it first.",
    )


def close_pot(world: World, meal: Meal) -> None:
    require_no_risk(world)
    if meal.stage is Stage.COOKING:
        world.confirm("The half-cooked dish will be thrown away, with its ingredients.", go="Throw it away")
    elif meal.stage is Stage.SERVED and (unfed := hungry(world, meal)):
        world.confirm(f"{listed(diner.name for diner in unfed)} will miss the meal.", go="Clear it away")
    clear_table(world)


def clear_table(world: World) -> None:
    """End the open meal. Ingredients that were never cooked go back to those who gave them."""
    if not (meal := open_meal(world)):
        return
    require_no_risk(world)
    if meal.stage is not Stage.SERVED or hungry(world, meal):
        world.report(TableCleared(meal.stage))
    if meal.stage is Stage.FILLING:
        _hand_back(world, meal.contributions)
        meal.contributions = []
        for diner in meal.diners:
            refund_move(world, world.need(Character, diner), Move.FEAST)
    meal.stage = Stage.CLEARED


def _hand_back(world: World, contributions: list[Contribution]) -> None:
    for contribution in contributions:
        if giver := world.get(Character, contribution.giver):
            world.of(Pantry, giver).ingredients.append(contribution.ingredient)
