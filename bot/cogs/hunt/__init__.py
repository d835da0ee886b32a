from bot.cogs.hunt import hunt, remedies
from bot.pipeline.cog import SystemCog


class Hunts(SystemCog):
    """Monsters, beats and clues."""

    handlers = (hunt.handlers,)
    words = (remedies.words,)
