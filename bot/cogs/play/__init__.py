from bot.cogs.play import panel, picks
from bot.pipeline.cog import SystemCog


class Play(SystemCog):
    """One panel of what a person can do now."""

    handlers = (panel.handlers, picks.handlers)
