from bot.cogs.fairy_tale import curses, forms, remedies, villain
from bot.pipeline.cog import SystemCog


class FairyTales(SystemCog):
    """Curses, changing forms, and building a villain."""

    handlers = (curses.handlers, forms.handlers, villain.handlers)
    words = (remedies.words,)
