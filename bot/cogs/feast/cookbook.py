from functools import partial
from typing import Annotated

from bot.cogs.feast.cards import cookbook as cards
from bot.cogs.feast.cards.meal import meal_card
from bot.cogs.feast.pot import require_chef
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Between, Long, MaybeWho, Page
from bot.ui.card import Accent, Card, Download, Form, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.feast import cookbook, pot
from mechanics.feast.cookbook import Recipe

handlers = Handlers("Feasts")
handlers.group("cookbook", "The party's recipes")

Which = Annotated[Recipe, "The recipe"]


@handlers.command("cookbook list", Access.TABLE, reads=True)
@handlers.action("cookbook.page", Access.TABLE, reads=True)
def list_(ctx: Context, page: Page = 1) -> Card:
    """List the party's recipes."""
    return cards.contents(ctx.world.all(Recipe), page).in_place()


@handlers.command("cookbook show", Access.TABLE, "recipe: Ferry chowder", reads=True)
def show(ctx: Context, recipe: Which) -> Card:
    """Show a recipe."""
    return cards.recipe_card(recipe)


@handlers.action("recipe.open", Access.TABLE, reads=True)
def open_recipe(ctx: Context, values: list[str]) -> Card:
    card = cards.recipe_card(ctx.world.need(Recipe, values[0]))
    card.private = True
    return card


@handlers.command("cookbook cook", Access.PLAYER, "recipe: Ferry chowder")
def cook(ctx: Context, character: MaybeWho, recipe: Which) -> Card:
    """Cook a recipe again: open the pot and put in whatever you carry for it."""
    return _cook(ctx, recipe, character)


@handlers.action("recipe.cook", Access.PLAYER)
def tap_cook(ctx: Context, recipe: Recipe) -> Card:
    return _cook(ctx, recipe, ctx.own_character)


def _cook(ctx: Context, recipe: Recipe, character: Character | None) -> Card:
    meal = pot.open_pot(ctx.world, ctx.user, character, fresh=True)
    if meal.name and meal.recipe != recipe.key:
        require_chef(ctx, meal)  # following a recipe renames the dish
    pot.follow_recipe(ctx.world, meal, character, recipe)
    return meal_card(ctx.world, meal).journalled_as(f"{bold(recipe.name)} is on the fire again.")


@handlers.command(
    "cookbook edit", Access.PLAYER, "recipe: Ferry chowder method: Simmer until the ferry comes."
)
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


@handlers.action("recipe.write", Access.PLAYER, reads=True)
def write(ctx: Context, recipe: Recipe) -> Form:
    return cards.recipe_form(recipe)


@handlers.action("recipe.written", Access.PLAYER)
def written(ctx: Context, recipe: Recipe, answers: dict[str, str]) -> Card:
    recipe.description = recipe.method = ""  # a box that was emptied clears its text
    texts = {box: answers.get(box, "") for box in ("description", "method")}
    return ctx.as_command("cookbook edit", recipe=recipe, rename=answers["name"], **texts)


@handlers.command("cookbook add", Access.GM, "name: Hedge soup ingredients: Rileroot; Nettles: sour 2")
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


@handlers.command("cookbook remove", Access.GM, "recipe: Ferry chowder")
def remove(ctx: Context, recipe: Which) -> Card:
    """Tear a recipe out of the cookbook."""
    ctx.world.remove(recipe)
    return note(f"{bold(recipe.name)} is no longer in the cookbook.")


@handlers.command("cookbook export", Access.TABLE, reads=True, topic="Files")
def export(ctx: Context) -> Later[Download]:
    """Get the cookbook as a Markdown file."""
    recipes = ctx.world.all(Recipe)
    if not recipes:
        raise RuleError("The cookbook is empty. Every dish cooked with /feast is written in it.")
    write = partial(cards.cookbook_file, ctx.campaign.name, recipes)
    return Later(write, lambda _, file: Card("Cookbook", file, accent=Accent.HEARTH))
