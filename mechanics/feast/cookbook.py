"""The party's recipes."""

from typing import ClassVar

from pydantic import Field

from mechanics.core.characters.party import party_tier
from mechanics.core.errors import RuleError, suggesting
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, Text, named, numbered, spelling
from mechanics.feast.flavors import Profile, combined
from mechanics.feast.ingredients import Ingredient, known_ingredients, serving
from mechanics.feast.meal import MOST_DICE, Meal
from mechanics.feast.remedies import Remedy
from mechanics.feast.servings import which


class Recipe(Entity, kind="recipe"):
    most: ClassVar[int] = 1000
    referable: ClassVar[bool] = True
    gone: ClassVar[str] = "That recipe is no longer in the cookbook."

    description: Text = ""
    method: Text = ""
    ingredients: list[Ingredient] = Field(min_length=1, max_length=MOST_DICE)
    ratings: list[int] = []  # one for each time it was cooked

    @property
    def profile(self) -> Profile:
        return combined(ingredient.flavors for ingredient in self.ingredients)


def recipes_like(world: World, profile: Profile) -> list[Recipe]:
    return [recipe for recipe in world.all(Recipe) if recipe.profile == profile]


def tokens_for(world: World, profile: Profile) -> int:
    return party_tier(world) if recipes_like(world, profile) else 0


def familiar_ingredients(world: World) -> list[Ingredient]:
    """Those that need no flavors typed: the defined ones, and any others in the cookbook."""
    known = known_ingredients(world)
    defined = {spelling(ingredient.name) for ingredient in known}
    cooked = (ingredient for recipe in world.all(Recipe) for ingredient in recipe.ingredients)
    return known + [ingredient for ingredient in cooked if spelling(ingredient.name) not in defined]


def familiar_serving(world: World, name: str, flavors: str | None) -> Ingredient:
    """A new serving, which the cookbook describes if nothing else does."""
    if flavors or named(name, known_ingredients(world)):
        return serving(world, name, flavors)
    with suggesting(Remedy.GIVE_FLAVORS):
        found = which(name, familiar_ingredients(world), "known ingredient")
    return found.model_copy(update={"id": world.new_id()}, deep=True)


def add_recipe(world: World, name: str, typed: str, rating: int | None) -> Recipe:
    """`typed` is like `Rileroot; Nettles: sour 2`."""
    entries = [entry.partition(":") for entry in typed.split(";") if entry.strip()]
    if not entries or not all(called.strip() for called, _, _ in entries):
        raise RuleError("Name each ingredient, like “Rileroot; Nettles: sour 2”.")
    ingredients = [familiar_serving(world, called.strip(), flavors.strip()) for called, _, flavors in entries]
    return world.add(Recipe(name=name, ingredients=ingredients, ratings=[] if rating is None else [rating]))


def write_up(world: World, recipe: Recipe, name: str, description: str, method: str) -> None:
    world.rename(recipe, name)
    recipe.description, recipe.method = description, method
    for meal in world.all(Meal):
        if meal.recipe == recipe.key:
            meal.name = name


def record(world: World, meal: Meal, rating: int) -> None:
    """Write a cooked dish into the cookbook: as another go at a recipe with its profile, or as a new one."""
    alike = recipes_like(world, meal.profile)
    recipe = named(meal.name, alike) if meal.name else next(iter(alike), None)
    name = meal.name or f"{meal.ingredients[0].name[: NAME_LENGTH - 5]} stew"
    recipes = world.all(Recipe)
    if recipe is None and len(recipes) < Recipe.most:  # a full cookbook must not spoil the meal
        ingredients = [ingredient.model_copy(update={"id": ""}) for ingredient in meal.ingredients]
        recipe = world.add(Recipe(name=numbered(name, (r.name for r in recipes)), ingredients=ingredients))
    if recipe:
        recipe.ratings.append(rating)
    meal.name, meal.recipe = (recipe.name, recipe.key) if recipe else (name, None)
