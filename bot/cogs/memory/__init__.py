from bot.pipeline.cog import SystemCog


class Memory(SystemCog):
    """Where the table left off, and the story so far."""
