from bot.cogs.grimdark import bonfires, cards, remedies
from bot.pipeline.cog import SystemCog


class Grimdark(SystemCog):
    """Sacred Bonfires and Torches."""

    handlers = (bonfires.handlers,)
    words = (cards.words, remedies.words)
