from bot.cogs.rests import cards, rest
from bot.pipeline.cog import SystemCog
from mechanics.core.characters.downtime import Rest


class Rests(SystemCog):
    """Short and long rests."""

    handlers = (rest.handlers,)
    words = (cards.words,)
    preloads = (Rest,)
