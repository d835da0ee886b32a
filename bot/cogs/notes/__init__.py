from bot.pipeline.cog import SystemCog


class Notes(SystemCog):
    """What the table writes down."""
