"""Reading back."""

from bot.cogs.campaign.cards import journal as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Page
from bot.ui.card import Card

handlers = Handlers("Campaign")


def reader(ctx: Context) -> int | None:
    return None if ctx.is_gm else ctx.user


@handlers.command("journal", Access.PLAYER, reads=True)
@handlers.action("journal.page", Access.PLAYER, reads=True)
def journal(ctx: Context, page: Page = 1) -> Card:
    """Page back through what has happened."""
    entries = ctx.journal.page(reader(ctx), (page - 1) * cards.PAGE, cards.PAGE + 1)
    return cards.journal(entries, page, reader(ctx)).in_place()
