from bot.cogs.library import contents, importing, remedies
from bot.pipeline.cog import SystemCog


class Library(SystemCog):
    """A table's own content, from files and into them."""

    handlers = (importing.handlers, contents.handlers)
    words = (remedies.words,)
