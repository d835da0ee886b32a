"""The odds of a dish, and what to cook."""

from functools import partial
from typing import Annotated

from bot.cogs.feast.cards import odds as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Between
from bot.sampling import SeededDice
from mechanics.core.errors import RuleError
from mechanics.feast.flavors import flavor_pool, read_profile
from mechanics.feast.meal import MOST_DICE
from mechanics.odds.dish import Dish, Forecast, forecast
from mechanics.odds.menu import Suggestions, larder_of, party_need, suggest

handlers = Handlers("Odds")


@handlers.command("odds dish", Access.ANYONE, "flavors: savory 5, bitter 3, sweet 1", reads=True)
def dish_(
    ctx: Context,
    flavors: Annotated[str, "The whole pot's totals, like “savory 5, bitter 3, sweet 1”"],
    tokens: Annotated[int, "Tokens from the cookbook", Between(0, 4)] = 0,
    last_drop: Annotated[bool, "The dish has a Last Drop ingredient"] = False,
    risky: Annotated[bool, "The dish has a Risky ingredient"] = False,
) -> Later[Forecast]:
    """Show the Meal Rating to expect from a dish under best play."""
    dish = Dish(tuple(flavor_pool(read_profile(flavors))), tokens, last_drop, risky)
    if len(dish.pool) > MOST_DICE:
        raise RuleError(f"The pot holds at most {MOST_DICE} dice.")
    return Later(partial(forecast, dish, SeededDice()), lambda _, odds: cards.odds_card(dish, odds))


@handlers.command("odds cook", Access.TABLE, reads=True)
def cook(
    ctx: Context,
    need: Annotated[
        int | None, "The rating to aim for, if not the most that anyone has marked", Between(1, 60)
    ] = None,
    risky: Annotated[bool, "Consider Risky ingredients too"] = False,
) -> Later[Suggestions]:
    """Suggest the best dish from the party's pantries, and the smallest that should be enough."""
    aim = need or party_need(ctx.world)
    work = partial(suggest, larder_of(ctx.world), aim, risky, SeededDice())
    return Later(work, lambda _, found: cards.menu_card(found, aim))
