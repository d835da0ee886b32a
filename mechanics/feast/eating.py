"""Eating a meal."""

from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import add_condition
from mechanics.core.characters.downtime import Move, Rest, mend, open_rest, spend_move
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import clear_stress, gain_hope, keeps_sheets, require_death_move_made
from mechanics.core.creatures.creature import Condition
from mechanics.core.errors import RuleError
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Trait, Until
from mechanics.feast.ingredients import Special
from mechanics.feast.meal import Meal, Portion, Stage
from mechanics.feast.pot import clear_table, hungry, join, open_meal, require_stage

_SPEED = Condition(name="Built for Speed", until=Until.REST, modifiers={Trait.AGILITY: 1})


@dataclass(frozen=True)
class Ate(Fact):
    character: Character
    meal: Meal
    chosen: bool  # they gave the split themselves


def sensible_portion(world: World, meal: Meal, character: Character) -> Portion:
    """Wounds first, then Stress, then Hope. Empty when the sheet is kept elsewhere."""
    if not keeps_sheets(world):
        return Portion()
    rating = meal.rating or 0
    hp = min(rating, character.hp.marked) if character.mends_by_resting else 0
    stress = 0 if meal.too_spicy else min(rating - hp, character.stress.marked)
    return Portion(hp=hp, stress=stress, hope=min(rating - hp - stress, character.most_hope - character.hope))


def require_unfed(meal: Meal, character: Character) -> None:
    require_stage(meal, Stage.SERVED)
    require_present(character)
    if character.key in meal.eaten:
        raise RuleError(f"{character.name} has already eaten this meal.")


def eat(world: World, meal: Meal, character: Character, portion: Portion | None = None) -> Portion:
    require_unfed(meal, character)
    require_death_move_made(world, character)
    rest = open_rest(world)
    if rest and character.key in meal.diners and not rest.has_picked(character, Move.FEAST, spent=True):
        spend_move(world, character, Move.FEAST)  # they joined before the rest
    join(world, meal, character)
    sensible = sensible_portion(world, meal, character)
    if portion == Portion() != sensible:
        world.confirm(f"{character.name} would take none of it, and can't eat again.", go="Take none")
    _take_helping(world, meal, character, portion or sensible, chosen=portion is not None)
    return portion or sensible


def _take_helping(world: World, meal: Meal, character: Character, portion: Portion, chosen: bool) -> None:
    total = portion.hp + portion.stress + portion.hope
    world.limit(
        total <= (meal.rating or 0), f"That adds up to {total}, and the Meal Rating is {meal.rating}."
    )
    world.limit(not (portion.stress and meal.too_spicy), "This dish is too Spicy to clear any Stress.")
    meal.eaten[character.key] = portion
    world.report(Ate(character, meal, chosen))
    for effect, amount in ((mend, portion.hp), (clear_stress, portion.stress), (gain_hope, portion.hope)):
        if amount:
            effect(world, character, amount)
    if meal.has(Special.BUILT_FOR_SPEED):
        add_condition(world, character, _SPEED)


def served_by_the_rest(world: World, rest: Rest) -> list[Character]:
    """Those who gave a move to the cooked meal and have not eaten. Their move is made when the rest ends."""
    meal = open_meal(world)
    return [
        diner
        for diner in (hungry(world, meal) if meal and meal.stage is Stage.SERVED else [])
        if any(pick.move is Move.FEAST for pick in rest.picks.get(diner.key, {}).values())
        and not (diner.dying and keeps_sheets(world))
    ]


def finish_meal(world: World, rest: Rest) -> None:
    """A meal ends with its rest, so that nobody who spent their moves elsewhere eats it afterwards."""
    if meal := open_meal(world):
        for diner in served_by_the_rest(world, rest):
            _take_helping(world, meal, diner, sensible_portion(world, meal, diner), chosen=False)
        clear_table(world)
