from bot.cogs.evening import guide
from bot.cogs.evening.cards import table
from bot.pipeline.cog import SystemCog
from mechanics.core.state.world import World
from mechanics.play.evening import progress
from mechanics.play.evening.standing import follow_evening


class Evening(SystemCog):
    """A guided first evening for a new GM."""

    handlers = (guide.handlers,)
    words = (table.words,)
    preloads = (progress.Evening,)

    def after_action(self, world: World) -> None:
        follow_evening(world)
