"""Coming back after a break."""

from bot.cogs.memory.cards import resume as cards
from bot.cogs.travel.cards import doom
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Button, Card, note
from bot.ui.markup import small
from mechanics.core.errors import RuleError
from mechanics.core.rolls.teamwork import GameSession
from mechanics.core.text import counted
from mechanics.play.deeds import Account, Deed, accounts
from mechanics.play.due import due

handlers = Handlers("Notes and memory")


def _story(ctx: Context) -> dict[int, Account]:
    now = ctx.world.one(GameSession).number
    return accounts(ctx.world, ctx.stored([Deed.kind]), range(max(1, now - 1), now + 1))


def unread(ctx: Context) -> int:
    read = ctx.campaign.roster.inbox_read
    return sum(entry.step > read for entry in ctx.journal.inbox(0, cards.MOST_UNREAD))


@handlers.command("session resume", Access.TABLE, reads=True)
@handlers.action("session.resume", Access.TABLE, reads=True)
def resume(ctx: Context) -> Card:
    """Where were we? The place, wounds, what is open, and last time. The GM also gets what is due."""
    if not ctx.is_gm:
        return cards.table_card(ctx.world, _story(ctx))
    return cards.gm_card(ctx.world, _story(ctx), unread(ctx))


@handlers.action("session.share", Access.GM, reads=True)
def share(ctx: Context) -> Card:
    card = cards.table_card(ctx.world, _story(ctx))
    return ctx.show_table(card, "The table has been shown its own.")


@handlers.action("due.doom", Access.GM, reads=True)
def due_doom(ctx: Context) -> Card:
    if not (offers := [doom.offer(ctx.world, track) for track in due(ctx.world).doom]):
        raise RuleError("No Doom Track is due. /doom mark marks a box at any time.")
    ctx.asides += offers[1:]
    return offers[0]


@handlers.action("due.rolls", Access.GM, reads=True)
def due_rolls(ctx: Context) -> Card:
    if not (rolls := due(ctx.world).unjudged):
        raise RuleError("Every roll has been judged.")
    *earlier, roll = rolls
    return note(
        f"The latest roll that had no Difficulty was with {'Hope' if roll.with_hope else 'Fear'}.",
        small(f"{counted(len(earlier), 'earlier one')} after this.") if earlier else None,
        [Button("Success", "roll.judge", roll, True), Button("Failure", "roll.judge", roll, False)],
        private=True,
    )
