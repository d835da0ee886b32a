"""Reading back."""

from typing import Annotated

from bot.cogs.campaign.cards import journal as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, Page
from bot.ui.card import Card, Form
from bot.ui.markup import words_of
from mechanics.core.text import Search
from mechanics.play.notes import notes_matching

handlers = Handlers("Campaign")

Words = Annotated[str, "Words to find in the notes and the history", Long(cards.SEARCH_LENGTH)]


def _found(ctx: Context, typed: str, page: int) -> Card:
    """Notes and then entries make one list, of which a page and one more are fetched."""
    search, skip = Search(typed), (page - 1) * cards.PAGE
    every_note = notes_matching(ctx.world, ctx.reader, search)
    notes = every_note[skip : skip + cards.PAGE + 1]
    entries = ctx.journal.search(
        ctx.reader,
        lambda text: search.matches(words_of(text)),
        before=ctx.world.step,
        skip=max(0, skip - len(every_note)),
        count=cards.PAGE + 1 - len(notes),
    )
    return cards.found(ctx.world, typed, [*notes, *entries], page, ctx.reader)


@handlers.command("journal", Access.PLAYER, reads=True)
@handlers.action("journal.page", Access.PLAYER, reads=True)
def journal(ctx: Context, page: Page = 1, search: Words = "") -> Card:
    """Page back through what has happened, or search it and the notes."""
    if search:
        return _found(ctx, search, page).in_place()
    entries = ctx.journal.page(ctx.reader, (page - 1) * cards.PAGE, cards.PAGE + 1)
    return cards.journal(entries, page, ctx.reader).in_place()


@handlers.action("journal.ask", Access.PLAYER, reads=True)
def ask(ctx: Context) -> Form:
    return cards.search_form()


@handlers.action("journal.search", Access.PLAYER, reads=True)
def search_for(ctx: Context, answers: dict[str, str]) -> Card:
    return ctx.as_command("journal", search=answers["search"])
