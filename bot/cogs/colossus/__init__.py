from bot.cogs.colossus import building, fight, remedies
from bot.cogs.colossus.cards import fight as fight_cards
from bot.pipeline.cog import SystemCog


class Colossi(SystemCog):
    """Building colossi, climbing them and bringing them down."""

    handlers = (building.handlers, fight.handlers)
    words = (fight_cards.words, remedies.words)
