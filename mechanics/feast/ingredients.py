"""Ingredients, the ones the game names, and the ones a GM defines."""

from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.text import Name, Text, named
from mechanics.feast.flavors import MOST_FLAVORS, MOST_STRENGTH, Flavor, read_flavors


class Special(StrEnum):
    BUILT_FOR_SPEED = "built for speed"
    LAST_DROP = "last drop"
    SPICY = "spicy"
    RISKY = "risky"


class Ingredient(Model):
    id: str = Field("", pattern=r"^[0-9.]{0,20}$")  # tells one serving from another of the same name
    name: Name
    flavors: dict[Flavor, Annotated[int, Field(ge=1, le=MOST_STRENGTH)]] = Field(
        min_length=1, max_length=MOST_FLAVORS
    )
    feature: Special | None = None
    written: Text = ""  # a feature for the table to apply
    detail: Name = ""


class CustomIngredient(Entity, kind="ingredient"):
    most: ClassVar[int] = 1000

    ingredient: Ingredient


class _Tables(Model):
    animal: list[str] = Field(min_length=20, max_length=20)
    plant: list[str] = Field(min_length=20, max_length=20)
    details: list[str] = Field(min_length=20, max_length=20)
    ingredients: list[Ingredient]


TABLES = load_table("feast", _Tables)


def known_ingredients(world: World) -> list[Ingredient]:
    """The table's own come first, so that they replace the game's of the same name."""
    return [custom.ingredient for custom in world.all(CustomIngredient)] + TABLES.ingredients


def define_ingredient(world: World, ingredient: Ingredient) -> None:
    if custom := world.namesake(CustomIngredient, ingredient.name):
        custom.name, custom.ingredient = ingredient.name, ingredient
    else:
        world.add(CustomIngredient(name=ingredient.name, ingredient=ingredient))


def serving(world: World, name: str, flavors: str | None = None) -> Ingredient:
    """A new serving. A known name brings its feature, and its flavors unless others are given."""
    known = named(name, known_ingredients(world))
    if known:
        ingredient = known.model_copy(update={"id": world.new_id()}, deep=True)
        ingredient.flavors = read_flavors(flavors) if flavors else ingredient.flavors
        return ingredient
    if not flavors:
        raise RuleError(f"I don't know “{name}”, so give its flavors too, like “Bitter (1), Savory (2)”.")
    return Ingredient(id=world.new_id(), name=name, flavors=read_flavors(flavors))
