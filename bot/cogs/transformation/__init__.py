from bot.cogs.transformation import cards, transformation
from bot.pipeline.cog import SystemCog
from mechanics.transformation.state import Nature


class Transformations(SystemCog):
    """Vampires, Werewolves and their kin."""

    handlers = (transformation.handlers,)
    words = (cards.words,)
    preloads = (Nature,)
