from bot.cogs.lore import homebrew, lookup, loot
from bot.pipeline.cog import SystemCog
from bot.ui.lore import lore_card
from mechanics.core.state.world import World
from mechanics.play.loot import leave_after_rest

__all__ = ["Lorebook", "lore_card"]


class Lorebook(SystemCog):
    """Looking things up, loot, and a table's own cards."""

    handlers = (lookup.handlers, loot.handlers, homebrew.handlers)

    def after_action(self, world: World) -> None:
        leave_after_rest(world)
