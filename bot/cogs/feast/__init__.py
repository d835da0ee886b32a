from bot.cogs.feast import cookbook, cooking, harvest, odds, pantry, pot, remedies
from bot.cogs.feast.cards import meal as meal_cards
from bot.pipeline.cog import SystemCog


class Feasts(SystemCog):
    """Harvesting, cooking and eating."""

    handlers = (
        harvest.handlers,
        pot.handlers,
        cooking.handlers,
        pantry.handlers,
        cookbook.handlers,
        odds.handlers,
    )
    words = (meal_cards.words, remedies.words)
