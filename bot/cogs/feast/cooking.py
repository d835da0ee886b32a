"""Cooking the dish and eating it, or eating out."""

from functools import partial
from typing import Annotated

from bot.cogs.feast.cards import meal as cards
from bot.cogs.feast.pot import require_chef, shown
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Between, OneOf, Who
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold, lines
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move
from mechanics.feast import cooking, eating, restaurant
from mechanics.feast.meal import Meal, Portion, Stage
from mechanics.feast.pot import require_meal, require_stage
from mechanics.odds.dish import best_play, dish_of

handlers = Handlers("Feasts")
handlers.group("restaurant", "Buy downtime moves with gold")

_DISHES = {"clear stress": Move.CLEAR_STRESS, "clear hp": Move.TEND, "gain hope": Move.PREPARE}

Points = Annotated[int | None, "Points of the Meal Rating to use on this", Between(0, 999)]


def _progress(ctx: Context, meal: Meal) -> Card:
    if meal.stage is Stage.SERVED:
        return shown(ctx, meal, "")
    return shown(ctx, meal, cards.roll_line(len(meal.rolls), meal.rolls[-1]))


@handlers.action("pot.roll", Access.PLAYER, once=True)
def roll(ctx: Context, meal: Meal) -> Card:
    cooking.roll_pot(ctx.world, require_chef(ctx, meal))
    return _progress(ctx, meal)


@handlers.action("pot.discard", Access.PLAYER, once=True)
def discard(ctx: Context, meal: Meal, sides: int) -> Card:
    cooking.discard(ctx.world, require_chef(ctx, meal), sides or None)
    return _progress(ctx, meal)


@handlers.action("pot.cook", Access.PLAYER, once=True, reads=True)
def cook_it_all(ctx: Context, meal: Meal) -> Later[list[int | None]]:
    """Best play takes thought, so the dice are rolled off the lock and then replayed through the rules."""
    require_stage(require_chef(ctx, meal), Stage.FILLING, Stage.COOKING)
    rehearsal = ctx.dice.aside()

    def serve(ctx: Context, choices: list[int | None]) -> Card:
        ctx.dice.replay(rehearsal)
        cooked = ctx.world.need(Meal, meal.key)
        cooking.cook_it_all(ctx.world, cooked, lambda: choices.pop(0))
        return _progress(ctx, cooked)

    return Later(partial(best_play, dish_of(ctx.world, meal), rehearsal), serve, writes=True)


@handlers.command("pot rolls", Access.TABLE, reads=True)
def rolls(ctx: Context) -> Card:
    """Show every roll made for the open meal."""
    told = (cards.roll_line(number, roll) for number, roll in enumerate(require_meal(ctx.world).rolls, 1))
    return note(lines(*told) or "No dice have been rolled yet.", private=True)


@handlers.command("pot rating", Access.GM, "rating: 12")
def rating_(ctx: Context, rating: Annotated[int, "The new Meal Rating", Between(0, 999)]) -> Card:
    """Overrule the Meal Rating of a cooked dish."""
    meal = require_meal(ctx.world)
    cooking.overrule_rating(ctx.world, meal, rating)
    return shown(ctx, meal, f"The GM sets Meal Rating {rating}.")


def _eat(ctx: Context, meal: Meal, character: Character, portion: Portion | None) -> Card:
    eating.eat(ctx.world, meal, character, portion)
    return cards.eaten(ctx.world, meal)


@handlers.command("pot eat", Access.PLAYER, "hp: 1 hope: 1", overrulable=True)
def eat(ctx: Context, character: Who, hp: Points = None, stress: Points = None, hope: Points = None) -> Card:
    """Eat the meal. With no numbers it goes to wounds first, then Stress, then Hope."""
    chosen = (hp, stress, hope) != (None, None, None)
    portion = Portion(hp=hp or 0, stress=stress or 0, hope=hope or 0) if chosen else None
    return _eat(ctx, require_meal(ctx.world), character, portion)


@handlers.action("pot.eat", Access.PLAYER)
def tap_eat(ctx: Context, meal: Meal) -> Card:
    return _eat(ctx, meal, ctx.character, None)


@handlers.action("pot.split", Access.PLAYER, reads=True)
def choose_split(ctx: Context, meal: Meal) -> Form:
    eating.require_unfed(meal, ctx.character)
    return cards.split_form(meal, ctx.character, eating.sensible_portion(ctx.world, meal, ctx.character))


@handlers.action("pot.portion", Access.PLAYER)
def split_chosen(ctx: Context, meal: Meal, character: Character, answers: dict[str, str]) -> Card:
    eating.require_unfed(meal, ctx.act_for(character))
    return ctx.as_command("pot eat", character=character, **answers)


@handlers.command("restaurant order", Access.PLAYER, "move: clear stress", overrulable=True)
def order(
    ctx: Context,
    character: Who,
    move: Annotated[str, "What the dish does, for a handful of gold", OneOf(tuple(_DISHES))],
    second: Annotated[str | None, "A second dish, for a second handful", OneOf(tuple(_DISHES))] = None,
) -> Card:
    """Order up to two dishes per rest, each a downtime move."""
    restaurant.order(ctx.world, character, [_DISHES[dish] for dish in (move, second) if dish])
    return note(f"{bold(character.name)} eats out.")


@handlers.action("restaurant.order", Access.PLAYER)
def tap_order(ctx: Context, dish: str) -> Card:
    return ctx.as_command("restaurant order", move=dish)
