from typing import Annotated

from bot.cards import cookbook as cards
from bot.cards.card import Card, Form, note
from bot.cards.markup import bold
from bot.cards.meal import meal_card
from bot.cogs.feast import require_chef
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog
from bot.pipeline.options import Between, Long, MaybeWho, Page
from mechanics.core.character import Character
from mechanics.feast import cookbook, pot
from mechanics.feast.cookbook import Recipe

cog = Cog("Feasts")
cog.group("cookbook", "The party's recipes")

Which = Annotated[Recipe, "The recipe"]


@cog.command("cookbook list", Access.TABLE, reads=True)
@cog.action("cookbook.page", Access.TABLE, reads=True)
def list_(ctx: Context, page: Page = 1) -> Card:
    """List the party's recipes."""
    return cards.contents(ctx.world.all(Recipe), page).in_place()


@cog.command("cookbook show", Access.TABLE, "recipe: Ferry chowder", reads=True)
def show(ctx: Context, recipe: Which) -> Card:
    """Show a recipe."""
    return cards.recipe_card(recipe)


@cog.action("recipe.open", Access.TABLE, reads=True)
def open_recipe(ctx: Context, values: list[str]) -> Card:
    card = cards.recipe_card(ctx.world.need(Recipe, values[0]))
    card.private = True
    return card


@cog.command("cookbook cook", Access.PLAYER, "recipe: Ferry chowder")
def cook(ctx: Context, character: MaybeWho, recipe: Which) -> Card:
    """Cook a recipe again: open the pot and put in whatever you carry for it."""
    return _cook(ctx, recipe, character)


@cog.action("recipe.cook", Access.PLAYER)
def tap_cook(ctx: Context, recipe: Recipe) -> Card:
    return _cook(ctx, recipe, ctx.own_character)


def _cook(ctx: Context, recipe: Recipe, character: Character | None) -> Card:
    meal = pot.open_pot(ctx.world, ctx.user, character, fresh=True)
    if meal.name and meal.recipe != recipe.key:
        require_chef(ctx, meal)  # following a recipe renames the dish
    pot.follow_recipe(ctx.world, meal, character, recipe)
    return meal_card(ctx.world, meal).journalled_as(f"{bold(recipe.name)} is on the fire again.")


@cog.command("cookbook edit", Access.PLAYER, "recipe: Ferry chowder method: Simmer until the ferry comes.")
def edit(
    ctx: Context,
    recipe: Which,
    rename: Annotated[str | None, "A new name"] = None,
    description: Annotated[str | None, "What it is like", Long()] = None,
    method: Annotated[str | None, "How it is prepared", Long()] = None,
) -> Card:
    """Name a recipe, describe it, or write its method."""
    cookbook.write_up(
        ctx.world, recipe, rename or recipe.name, description or recipe.description, method or recipe.method
    )
    return cards.recipe_card(recipe)


@cog.action("recipe.write", Access.PLAYER, reads=True)
def write(ctx: Context, recipe: Recipe) -> Form:
    return cards.recipe_form(recipe)


@cog.action("recipe.written", Access.PLAYER)
def written(ctx: Context, recipe: Recipe, answers: dict[str, str]) -> Card:
    name = answers["name"] or recipe.name
    cookbook.write_up(ctx.world, recipe, name, answers.get("description", ""), answers.get("method", ""))
    return cards.recipe_card(recipe)


@cog.command("cookbook add", Access.GM, "name: Hedge soup ingredients: Rileroot; Nettles: sour 2")
def add(
    ctx: Context,
    name: Annotated[str, "What the dish is called"],
    ingredients: Annotated[
        str, "Separated by semicolons; give new ones flavors, like “Nettles: sour 2”", Long()
    ],
    rating: Annotated[int | None, "Its Meal Rating, if it has been cooked", Between(0, 999)] = None,
) -> Card:
    """Write in a recipe that the party learned or cooked elsewhere."""
    return cards.recipe_card(cookbook.add_recipe(ctx.world, name, ingredients, rating))


@cog.command("cookbook remove", Access.GM, "recipe: Ferry chowder")
def remove(ctx: Context, recipe: Which) -> Card:
    """Tear a recipe out of the cookbook."""
    ctx.world.remove(recipe)
    return note(f"{bold(recipe.name)} is no longer in the cookbook.")
