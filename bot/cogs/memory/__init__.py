from bot.cogs.memory import recap, reopening, resume
from bot.cogs.memory.chronicle import command
from bot.pipeline.cog import SystemCog


class Memory(SystemCog):
    """Where the table left off, and the story so far."""

    handlers = (resume.handlers, reopening.handlers, recap.handlers, command.handlers)
