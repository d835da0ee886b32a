from bot.cogs.gear import cards, gear, homebrew
from bot.pipeline.cog import SystemCog


class Gear(SystemCog):
    """Weapons, armor and what is carried."""

    handlers = (gear.handlers, homebrew.handlers)
    words = (cards.words,)
