from bot.pipeline.cog import SystemCog


class Evening(SystemCog):
    """A guided first evening for a new GM."""
