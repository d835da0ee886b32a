from bot.cogs.rests import cards, rest
from bot.pipeline.cog import SystemCog


class Rests(SystemCog):
    """Short and long rests."""

    handlers = (rest.handlers,)
    words = (cards.words,)
