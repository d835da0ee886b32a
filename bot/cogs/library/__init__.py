from bot.cogs.library import characters, contents, importing, maps, pasting, remedies
from bot.pipeline.cog import SystemCog


class Library(SystemCog):
    """A table's own content, from files and into them."""

    handlers = (importing.handlers, contents.handlers, pasting.handlers, maps.handlers, characters.handlers)
    words = (remedies.words,)
