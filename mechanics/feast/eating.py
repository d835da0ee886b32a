"""Eating a meal, or ordering one."""

from mechanics.core.characters.character import COINS_IN_A_HANDFUL, Character
from mechanics.core.characters.conditions import add_condition
from mechanics.core.characters.downtime import Move, Pick, mend, open_rest, recover, spend_move
from mechanics.core.characters.money import pay
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import clear_stress, gain_hope, keeps_sheets
from mechanics.core.creatures.creature import Condition, Until
from mechanics.core.creatures.stats import Trait
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.feast.ingredients import Special
from mechanics.feast.meal import Meal, Portion, Stage
from mechanics.feast.pantry import Pantry
from mechanics.feast.pot import join, require_stage

MOST_ORDERS = 2
_SPEED = Condition(name="Built for Speed", until=Until.REST, modifiers={Trait.AGILITY: 1})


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
    join(world, meal, character)
    portion = portion or sensible_portion(world, meal, character)
    total = portion.hp + portion.stress + portion.hope
    world.limit(
        total <= (meal.rating or 0), f"That adds up to {total}, and the Meal Rating is {meal.rating}."
    )
    world.limit(not (portion.stress and meal.too_spicy), "This dish is too Spicy to clear any Stress.")
    meal.eaten[character.key] = portion
    for effect, amount in ((mend, portion.hp), (clear_stress, portion.stress), (gain_hope, portion.hope)):
        if amount:
            effect(world, character, amount)
    if meal.has(Special.BUILT_FOR_SPEED):
        add_condition(world, character, _SPEED)
    return portion


def order(world: World, character: Character, moves: list[Move]) -> None:
    """Buy downtime moves at a restaurant, for a handful of gold each."""
    require_present(character)
    pantry = world.of(Pantry, character)
    pantry.orders += len(moves)
    world.limit(pantry.orders <= MOST_ORDERS, f"{character.name} can order {MOST_ORDERS} dishes per rest.")
    pay(world, character, COINS_IN_A_HANDFUL * len(moves))
    rest = open_rest(world)
    for _ in moves:
        spend_move(world, character, Move.RESTAURANT)
    for move in moves:
        recover(world, character, Pick(move=move), long=bool(rest and rest.long))
