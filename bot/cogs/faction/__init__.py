from bot.cogs.faction import faction, forecast, forms, objectives, remedies, web
from bot.pipeline.cog import SystemCog


class Factions(SystemCog):
    """Objectives, relationships and the weekly tick."""

    handlers = (faction.handlers, objectives.handlers, forms.handlers, web.handlers, forecast.handlers)
    words = (remedies.words,)
