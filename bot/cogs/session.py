"""Game sessions."""

from bot.cards.card import Card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog
from mechanics.play.session import end_session

cog = Cog("Campaign")
cog.group("session", "Game sessions")


@cog.command("session end", Access.GM)
def end(ctx: Context) -> Card:
    """End the game session, and refresh what is once per game session."""
    return Card(f"Game session {end_session(ctx.world)} ends", "Everyone can start a Tag Team roll again.")
