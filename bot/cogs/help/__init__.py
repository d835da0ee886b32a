from bot.cogs.help import help
from bot.pipeline.cog import SystemCog


class Help(SystemCog):
    """Finding the command or the ruling that someone needs."""

    handlers = (help.handlers,)
