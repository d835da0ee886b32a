"""The factions' coming weeks."""

from functools import partial
from typing import Annotated

from bot.cogs.faction.cards.forecast import forecast_card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Between
from bot.sampling import SeededDice
from mechanics.odds.weeks import KINDS_READ, Outlook, look_ahead

handlers = Handlers("Odds")


@handlers.command("faction forecast", Access.GM, "weeks: 8", reads=True)
def forecast(
    ctx: Context, weeks: Annotated[int, "How many weeks to look ahead", Between(1, 26)] = 8
) -> Later[Outlook]:
    """See which objectives land in the coming weeks if you follow the proposals."""
    ctx.touches_secret = True
    work = partial(look_ahead, ctx.stored(KINDS_READ), SeededDice(), ctx.world.step, weeks)
    return Later(work, lambda _, outlook: forecast_card(outlook))
