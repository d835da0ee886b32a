from bot.cogs.faction import faction, forecast, forms, objectives, remedies
from bot.pipeline.cog import SystemCog


class Factions(SystemCog):
    """Objectives, relationships and the weekly tick."""

    handlers = (faction.handlers, objectives.handlers, forms.handlers, forecast.handlers)
    words = (remedies.words,)
