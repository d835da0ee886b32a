from bot.cogs.tech import blueprints, iconic, merchants, remedies, scrap
from bot.cogs.tech.cards import scrap as scrap_cards
from bot.pipeline.cog import SystemCog
from mechanics.tech.piles import Pile


class Tech(SystemCog):
    """Scrap, merchants and Iconic Weapons."""

    handlers = (scrap.handlers, merchants.handlers, iconic.handlers, blueprints.handlers)
    words = (scrap_cards.words, remedies.words)
    preloads = (Pile,)
