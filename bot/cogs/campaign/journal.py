"""Reading back and taking back."""

from typing import Annotated

import discord

from bot.cogs.campaign.cards import journal as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Page
from bot.ui.card import Card
from mechanics.core.errors import RuleError
from mechanics.core.state.history import to_undo
from storage.journal import Entry

MOST_STEPS = 20

handlers = Handlers("Campaign")


def _reader(ctx: Context) -> int | None:
    return None if ctx.is_gm else ctx.user


def _take_back(ctx: Context, entries: list[Entry]) -> Card:
    """Restore the rows from before each entry, newest first."""
    for entry in entries:
        for key, row in ctx.journal.take_back(entry).items():
            ctx.world.restore(key, row)
    ctx.undoable, ctx.noteworthy = False, True
    public = cards.undone_in_public(entries)
    if public and len(entries) == 1:
        return public
    if public:
        ctx.announce(public)
    return cards.undone(entries, _reader(ctx))


@handlers.command("journal", Access.PLAYER, reads=True)
@handlers.action("journal.page", Access.PLAYER, reads=True)
def journal(ctx: Context, page: Page = 1) -> Card:
    """Page back through what has happened."""
    entries = ctx.journal.page(_reader(ctx), (page - 1) * cards.PAGE, cards.PAGE + 1)
    return cards.journal(entries, page, _reader(ctx)).in_place()


@handlers.command("undo", Access.TABLE)
def undo(
    ctx: Context, user: Annotated[discord.User | None, "GM only: take back this person's last action"] = None
) -> Card:
    """Take back your last action. For the GM, the last action by anyone."""
    if user and user.id != ctx.user:
        ctx.require_gm("undo someone else's action")
    actor = user.id if user else _reader(ctx)
    entry, blocker = to_undo(ctx.journal.undoable(ctx.world.step), actor, ctx.is_gm)
    if blocker:
        what = cards.headline(cards.readable(blocker, _reader(ctx))) or "something done in private"
        raise RuleError(
            f"A later action changed the same things: “{what}”. Undo that first, or the GM can /rewind."
        )
    return _take_back(ctx, [entry])


@handlers.command("rewind", Access.GM, "steps: 3", reads=True)
def rewind(
    ctx: Context, steps: Annotated[int, "How many actions to take back", Between(1, MOST_STEPS)] = 3
) -> Card:
    """Go back several steps, after a preview."""
    entries = [entry for entry, _ in ctx.journal.undoable(ctx.world.step)[:steps]]
    if not entries:
        raise RuleError("There is nothing to rewind.")
    return cards.rewind_preview(entries)


@handlers.action("rewind.confirm", Access.GM)
def confirm_rewind(ctx: Context, newest: int, steps: int, oldest: int) -> Card:
    entries = [entry for entry, _ in ctx.journal.undoable(ctx.world.step)[:steps]]
    if len(entries) != steps or (entries[0].step, entries[-1].step) != (newest, oldest):
        raise RuleError("The campaign has moved on since this preview. Use /rewind again.")
    return _take_back(ctx, entries).in_place()
