from bot.cogs.school import cards, flight, remedies
from bot.pipeline.cog import SystemCog


class School(SystemCog):
    """Flight at the floating magic school."""

    handlers = (flight.handlers,)
    words = (cards.words, remedies.words)
