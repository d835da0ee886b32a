"""Game sessions."""

from bot.cogs.travel.cards import doom
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card
from mechanics.play.session import end_session
from mechanics.travel.doom import DoomTrack

handlers = Handlers("Campaign")
handlers.group("session", "Game sessions")


@handlers.command("session end", Access.GM)
@handlers.action("session.end", Access.GM)
def end(ctx: Context) -> Card:
    """End the game session, refresh what is once per game session, and advance Doom Tracks."""
    ended = end_session(ctx.world)
    ctx.asides += [doom.offer(ctx.world, track) for track in ctx.world.all(DoomTrack) if track.due]
    return Card(f"Game session {ended} ends", "Everyone can start a Tag Team roll again.")
