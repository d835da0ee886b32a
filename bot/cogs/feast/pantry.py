"""What characters carry, and the table's own ingredients."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any

from bot.cogs.feast.cards import ingredients as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, Page, Suggest, Who, filled_character
from bot.ui.card import Card, note
from bot.ui.markup import bold, lines, small
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.errors import RuleError
from mechanics.feast import pantry as rules
from mechanics.feast.cookbook import familiar_ingredients, familiar_serving
from mechanics.feast.flavors import read_flavors
from mechanics.feast.harvest import inspiration
from mechanics.feast.ingredients import (
    CustomIngredient,
    Ingredient,
    Special,
    define_ingredient,
)
from mechanics.feast.pantry import Pantry
from mechanics.feast.servings import labels

handlers = Handlers("Feasts")
handlers.group("pantry", "The ingredients that characters carry")


def carried_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return labels(ctx.world.of(Pantry, filled_character(ctx, filled)).ingredients)


def _known(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return labels(familiar_ingredients(ctx.world))


Carried = Annotated[str, "The ingredient", Suggest(carried_names)]
AnyIngredient = Annotated[str, "The ingredient", Suggest(_known)]
Flavors = Annotated[str | None, "Like “Bitter (1), Savory (2)”; not needed for a known ingredient"]


class Origin(StrEnum):
    ANIMAL = "animal"
    PLANT = "plant"


@handlers.command("pantry add", Access.PLAYER, "name: Marsh salt flavors: salty 2", overrulable=True)
def add(ctx: Context, character: Who, name: AnyIngredient, flavors: Flavors = None) -> Card:
    """Put an ingredient in a pantry."""
    ingredient = familiar_serving(ctx.world, name, flavors)
    rules.stock(ctx.world, character, ingredient)
    return cards.stocked(ctx.world, character, "now has", ingredient)


@handlers.command("pantry show", Access.TABLE, reads=True)
def show(
    ctx: Context, character: Annotated[Character | None, "One character, if not the whole party"] = None
) -> Card:
    """Show what the party carries."""
    return cards.pantries(ctx.world, [character] if character else party(ctx.world), 1)


@handlers.action("pantry.page", Access.TABLE, reads=True)
def turn(ctx: Context, page: Page) -> Card:
    return cards.pantries(ctx.world, party(ctx.world), page).in_place()


@handlers.command("pantry give", Access.PLAYER, "name: Direbear meat to: Tobin", overrulable=True)
def give(ctx: Context, character: Who, name: Carried, to: Annotated[Character, "Who gets it"]) -> Card:
    """Hand an ingredient to another character."""
    ingredient = rules.give(ctx.world, character, to, name)
    return cards.stocked(ctx.world, to, f"gets from {character.name}", ingredient)


@handlers.command("pantry drop", Access.PLAYER, "name: Direbear meat")
def drop(ctx: Context, character: Who, name: Carried) -> Card:
    """Throw an ingredient away."""
    return cards.stocked(ctx.world, character, "drops", rules.take(ctx.world, character, name))


@handlers.command("pantry edit", Access.PLAYER, "name: Direbear meat rename: Smoked direbear")
def edit(
    ctx: Context,
    character: Who,
    name: Carried,
    rename: Annotated[str | None, "A new name"] = None,
    flavors: Annotated[str | None, "New flavors, like “Bitter (1), Savory (2)”"] = None,
) -> Card:
    """Rename or reflavor an ingredient in a pantry."""
    if not (rename or flavors):
        raise RuleError("Say what to change: rename or flavors.")
    ingredient = rules.carried(ctx.world, character, name)
    ingredient.name = rename or ingredient.name
    ingredient.flavors = read_flavors(flavors) if flavors else ingredient.flavors
    return cards.stocked(ctx.world, character, "now has", ingredient)


@handlers.command("pantry define", Access.GM, "name: Ember pepper flavors: sour 2 feature: spicy")
def define(
    ctx: Context,
    name: Annotated[str, "What it is called"],
    flavors: Annotated[str, "Like “Bitter (1), Savory (2)”"],
    feature: Annotated[Special | None, "A feature that the bot applies"] = None,
    text: Annotated[str, "A feature in your own words, shown when it is cooked and eaten", Long(300)] = "",
) -> Card:
    """Define an ingredient of your own, special or not, for the whole table to use by name."""
    ingredient = Ingredient(name=name, flavors=read_flavors(flavors), feature=feature, written=text)
    define_ingredient(ctx.world, ingredient)
    return note(lines(cards.entry(ingredient), small("Hand it out with /harvest or /pantry add.")))


@handlers.command("pantry forget", Access.GM, "name: Glowcap")
def forget(ctx: Context, name: Annotated[CustomIngredient, "An ingredient that you defined"]) -> Card:
    """Remove an ingredient that you defined. Servings already carried stay."""
    ctx.world.remove(name)
    return note(f"{bold(name.name)} is no longer defined.")


@handlers.command("pantry inspire", Access.ANYONE, "kind: plant")
def inspire(ctx: Context, kind: Annotated[Origin, "From an animal, or a plant or fungus"]) -> Card:
    """Roll on the quick ingredient generator."""
    part, detail = inspiration(ctx.dice, kind is Origin.ANIMAL)
    faces = " and ".join(str(face) for _, face in ctx.dice.drawn)
    return note(lines(f"{bold(part.capitalize())}: {detail}", small(f"Two d20s: {faces}")))
