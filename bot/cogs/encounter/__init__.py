from bot.cogs.encounter import bestiary, encounter, odds
from bot.cogs.encounter.cards.encounter import words
from bot.pipeline.cog import SystemCog


class Encounters(SystemCog):
    """Fights that the GM prepares, the bestiary to draw them from, and their odds."""

    handlers = (encounter.handlers, bestiary.handlers, odds.handlers)
    words = (words,)
