from bot.cogs.notes import editing, notes, saving
from bot.pipeline.cog import SystemCog
from mechanics.core.state.world import World
from mechanics.play.notes import follow_subjects


class Notes(SystemCog):
    """What the table writes down."""

    handlers = (notes.handlers, editing.handlers, saving.handlers)

    def after_action(self, world: World) -> None:
        follow_subjects(world)
