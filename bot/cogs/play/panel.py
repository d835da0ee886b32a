"""The one command that a player needs."""

from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card
from bot.ui.waiting import open_now

handlers = Handlers("Campaign")


@handlers.command("play", Access.TABLE, reads=True)
@handlers.action("play.open", Access.TABLE, reads=True)
def play(ctx: Context) -> Card:
    """See what you can do now, and do it by tapping."""
    waiting, buttons = open_now(ctx.world)
    return Card("What now?", "\n".join(waiting.lines) or "Nothing is open.", buttons, private=True)
