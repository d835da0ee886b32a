"""What each character carries."""

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Belonging
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import counted
from mechanics.feast.ingredients import Ingredient
from mechanics.feast.remedies import Remedy
from mechanics.feast.servings import which, which_several

NEW_CHARACTER_LIMIT = 2
MOST_CARRIED = 25  # even when overruled; one menu's worth


class Pantry(Belonging, kind="pantry"):
    # Ingredients handed back from a pot always fit, so this may pass MOST_CARRIED.
    ingredients: list[Ingredient] = Field([], max_length=200)
    foraged: bool = False
    orders: int = Field(0, ge=0)  # restaurant moves bought since the last rest ended


def carrying_limit(character: Character) -> int:
    """The highest trait as the sheet shows it."""
    return max(1 if character.traits else NEW_CHARACTER_LIMIT, *map(character.stat, Trait))


def require_room(world: World, character: Character) -> None:
    held, limit = len(world.of(Pantry, character).ingredients), carrying_limit(character)
    why = " (their highest trait)" * (limit == max(map(character.stat, Trait)))
    world.limit(
        held < limit,
        f"{character.name} can carry {counted(limit, 'ingredient')}{why} and has {held}.",
        Remedy.MAKE_ROOM,
    )
    if held >= MOST_CARRIED:
        raise RuleError(f"No pantry holds more than {MOST_CARRIED} ingredients.")


def is_just_full(world: World, character: Character) -> bool:
    """Whether they have no room, and would have if they dropped one ingredient."""
    return len(world.of(Pantry, character).ingredients) == min(carrying_limit(character), MOST_CARRIED)


def stock(world: World, character: Character, ingredient: Ingredient) -> None:
    require_room(world, character)
    world.of(Pantry, character).ingredients.append(ingredient)


def carried(world: World, character: Character, name: str) -> Ingredient:
    return which(name, world.of(Pantry, character).ingredients, f"ingredient in {character.name}'s pantry")


def take(world: World, character: Character, name: str) -> Ingredient:
    ingredient = carried(world, character, name)
    world.of(Pantry, character).ingredients.remove(ingredient)
    return ingredient


def servings_named(world: World, character: Character, typed: str) -> list[Ingredient]:
    held = world.of(Pantry, character).ingredients
    return which_several(typed, held, f"ingredient in {character.name}'s pantry")


def give(world: World, giver: Character, receiver: Character, name: str) -> Ingredient:
    if giver is receiver:
        raise RuleError("Name someone else to give it to.")
    ingredient = take(world, giver, name)
    stock(world, receiver, ingredient)
    return ingredient


def renew_pantries(world: World) -> None:
    for pantry in world.all(Pantry):
        pantry.foraged, pantry.orders = False, 0
