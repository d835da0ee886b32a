"""The shared pot: filling it, and who is at the table."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.feast.cards import meal as cards
from bot.cogs.feast.pantry import AnyIngredient, Flavors, carried_names
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, MaybeWho, Suggest, Who
from bot.ui.card import PLAY, Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Rest
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import Settings
from mechanics.core.text import listed
from mechanics.feast import pot
from mechanics.feast.cookbook import familiar_serving
from mechanics.feast.ingredients import Ingredient
from mechanics.feast.meal import Meal, Stage
from mechanics.feast.pantry import Pantry, servings_named
from mechanics.feast.servings import alike, labels, which

handlers = Handlers("Feasts")
handlers.group("pot", "The chef's and the GM's handles on the open meal")
handlers.shared_card(Meal, cards.meal_card)
for shown_too in (Rest, Settings):
    handlers.shown_on(shown_too, lambda world, _: pot.open_meal(world))


def require_chef(ctx: Context, meal: Meal) -> Meal:
    chef = ctx.world.get(Character, meal.chef)
    if not (ctx.may_act_for(chef) if chef else ctx.is_gm or ctx.user == meal.opener):
        raise RuleError(f"Only the chef{f' ({chef.name})' if chef else ''} or the GM can do that.")
    return meal


def shown(ctx: Context, meal: Meal, summary: str) -> Card:
    """The pot's card: in place after a tap on it, and posted afresh after a command."""
    return cards.meal_card(ctx.world, meal).in_place().journalled_as(summary)


def _contribute(ctx: Context, meal: Meal, character: Character, servings: list[Ingredient]) -> str:
    pot.contribute(ctx.world, meal, character, servings)
    return f"{character.name} adds {listed(bold(ingredient.name) for ingredient in servings)} to the pot."


def _in_the_pot(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return labels(pot.require_meal(ctx.world).ingredients)


@handlers.command("feast", Access.PLAYER, "ingredients: Direbear meat, Rileroot", overrulable=True)
def feast(
    ctx: Context,
    character: MaybeWho,
    ingredients: Annotated[
        str | None, "From your pantry, separated by commas", Suggest(carried_names, several=True), Long()
    ] = None,
    name: Annotated[str | None, "What the dish is called"] = None,
) -> Card:
    """Open the pot, add to it, or post its card again."""
    meal = pot.open_pot(ctx.world, ctx.user, character, fresh=bool(ingredients or name))
    summary = "The pot is on the fire."
    if ingredients:
        giver = character or ctx.character
        summary = _contribute(ctx, meal, giver, servings_named(ctx.world, giver, ingredients))
    if name:
        pot.require_stage(require_chef(ctx, meal), Stage.FILLING, Stage.COOKING)
        meal.name = name
    return shown(ctx, meal, summary)


@handlers.action("pot.open", Access.PLAYER)
def tap_open(ctx: Context) -> Card:
    meal = pot.open_pot(ctx.world, ctx.user, ctx.own_character)
    return cards.meal_card(ctx.world, meal).journalled_as("The pot is on the fire.")


@handlers.action("pot.toss", Access.PLAYER)
def toss_in(ctx: Context, character: Character, id: str) -> Card:
    servings = [held for held in ctx.world.of(Pantry, ctx.act_for(character)).ingredients if held.id == id]
    if not servings:
        raise RuleError(f"{character.name} no longer carries that.")
    meal = pot.open_pot(ctx.world, ctx.user, character, fresh=True)
    added = _contribute(ctx, meal, character, servings)
    ctx.use_up("pot.toss")
    return cards.meal_card(ctx.world, meal).journalled_as(added)


@handlers.action("pot.pantry", Access.PLAYER, reads=True)
def open_pantry(ctx: Context, meal: Meal) -> Card:
    pot.require_stage(meal, Stage.FILLING)
    ingredients = ctx.world.of(Pantry, ctx.character).ingredients
    if not ingredients:
        raise RuleError(f"{ctx.character.name} carries no ingredients. Tap Forage, or Join empty-handed.")
    return cards.pantry_menu(meal, ctx.character, ingredients)


@handlers.action("pot.add", Access.PLAYER)
def add_from_menu(ctx: Context, meal: Meal, character: Character, values: list[str]) -> Card:
    servings = [
        held for held in ctx.world.of(Pantry, ctx.act_for(character)).ingredients if held.id in values
    ]
    if len(servings) < len(values):
        raise RuleError(f"{character.name} no longer carries all of that. Tap Add ingredients again.")
    added = _contribute(ctx, meal, character, servings)
    return note(added, [PLAY], private=True).in_place().journalled_as(added, public=True)


@handlers.command("pot add", Access.GM, "name: Rileroot")
def add(ctx: Context, name: AnyIngredient, flavors: Flavors = None) -> Card:
    """Put an ingredient straight in the pot, from nobody's pantry."""
    meal, ingredient = pot.require_meal(ctx.world), familiar_serving(ctx.world, name, flavors)
    pot.put_in(meal, ingredient)
    return shown(ctx, meal, f"The GM adds {bold(ingredient.name)} to the pot.")


@handlers.command("pot remove", Access.PLAYER, "name: Cave boar milk")
def remove(ctx: Context, name: Annotated[str, "The ingredient", Suggest(_in_the_pot)]) -> Card:
    """Take an ingredient back out before cooking: your own, or as chef anyone's."""
    meal = pot.require_meal(ctx.world)
    wanted = which(name, meal.ingredients, "ingredient in the pot")
    same = [given for given in meal.contributions if alike(given.ingredient, wanted)]
    own = [
        given for given in same if (giver := ctx.world.get(Character, given.giver)) and ctx.may_act_for(giver)
    ]
    if not own:
        require_chef(ctx, meal)
    pot.take_back(ctx.world, meal, (own or same)[-1])
    return shown(ctx, meal, f"{bold(wanted.name)} comes out of the pot.")


@handlers.command("pot join", Access.PLAYER, overrulable=True)
def join(ctx: Context, character: Who) -> Card:
    """Join the meal empty-handed. During a rest it takes a downtime move."""
    return _join(ctx, pot.require_meal(ctx.world), character)


@handlers.action("pot.join", Access.PLAYER)
def tap_join(ctx: Context, meal: Meal) -> Card:
    return _join(ctx, meal, ctx.character)


def _join(ctx: Context, meal: Meal, character: Character) -> Card:
    if character.key in meal.diners:
        raise RuleError(f"{character.name} has already joined.")
    pot.join(ctx.world, meal, character)
    return shown(ctx, meal, f"{character.name} joins the meal.")


@handlers.command("pot leave", Access.PLAYER, "character: Tobin")
def leave(ctx: Context, character: Who) -> Card:
    """Leave the meal before its first roll, taking your ingredients back."""
    return _leave(ctx, pot.require_meal(ctx.world), character)


@handlers.action("pot.leave", Access.PLAYER)
def tap_leave(ctx: Context, meal: Meal) -> Card:
    return _leave(ctx, meal, ctx.character)


def _leave(ctx: Context, meal: Meal, character: Character) -> Card:
    pot.leave(ctx.world, meal, character)
    return shown(ctx, meal, f"{character.name} leaves the meal.")


@handlers.command("pot chef", Access.PLAYER, "character: Mira")
def chef(ctx: Context, character: Annotated[Character, "The new chef"]) -> Card:
    """Hand the pot to another chef."""
    meal = require_chef(ctx, pot.require_meal(ctx.world))
    pot.hand_over(meal, character)
    return shown(ctx, meal, f"{character.name} is now the chef.")


@handlers.command("pot close", Access.PLAYER, overrulable=True)
def close(ctx: Context) -> Card:
    """Put the pot away. Uncooked ingredients go back to their owners."""
    meal = pot.require_meal(ctx.world)
    if ctx.user != meal.opener:
        require_chef(ctx, meal)
    pot.close_pot(ctx.world, meal)
    return note("The meal is over.")
