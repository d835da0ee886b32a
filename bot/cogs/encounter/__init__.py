from bot.pipeline.cog import SystemCog


class Encounters(SystemCog):
    """Fights that the GM prepares, the bestiary to draw them from, and their odds."""
