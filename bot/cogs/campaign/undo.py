"""Taking back, and putting back what was taken."""

from typing import Annotated

import discord

from bot.cogs.campaign.cards import undo as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between
from bot.pipeline.spent import offered_again
from bot.ui.card import Button, Card
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.state import history
from mechanics.core.state.history import MOST_UNASKED, UNDO_DEPTH, Footprint
from mechanics.core.text import counted, listed
from storage.journal import Entry

MOST_STEPS = 20

handlers = Handlers("Campaign")


def _take_back(ctx: Context, entries: list[Entry]) -> Card:
    """Newest first."""
    for entry in entries:
        history.take_back(ctx.world, ctx.journal.change(entry))
        ctx.journal.mark_undone(entry)
    ctx.reverses, ctx.noteworthy = [entry.step for entry in entries], True
    again = offered_again(ctx, entries[0], privately=not entries[0].public) if len(entries) == 1 else []
    return _reply(ctx, "Undone", entries, [*again, Button("Redo", "redo.tap", ctx.world.step)])


def _reply(ctx: Context, title: str, entries: list[Entry], buttons: list[Button]) -> Card:
    if len(entries) == 1 and entries[0].public:
        return cards.reversal(ctx.world, title, entries, buttons)
    if any(entry.public for entry in entries):
        ctx.announce(cards.in_brief(title, entries))
    return cards.private_reversal(ctx.world, title, entries, buttons, ctx.reader)


def _passed(ctx: Context, entry: Entry, actor: int | None) -> Entry | None:
    """A newer action that the caller may well mean, though it is not there to be undone."""
    newer = ctx.journal.recent(actor, since=entry.step)
    if actor and newer and newer[0].undone and not newer[0].reverses:  # someone else got there first
        undoer = next((e.actor for e in ctx.journal.redoable(ctx.world.step)), None)
        if undoer != ctx.user:
            return newer[0]
    return next(
        (e for e in newer if not (e.undone or e.reverses or (e.silent and e.actor != ctx.user))), None
    )


def _deleted(ctx: Context, footprint: Footprint) -> str:
    """What an undo would delete, if that is enough to ask about."""
    names = [character.name for character in ctx.world.all(Character) if character.key in footprint.created]
    if len(footprint.created) > MOST_UNASKED:
        return listed(
            [
                *names[:5],
                counted(len(footprint.created) - len(names[:5]), "other thing" if names else "thing"),
            ]
        )
    return listed(names)


def last_action(ctx: Context, actor: int | None) -> tuple[Entry, Footprint]:
    """What an undo would take back, if the caller may."""
    standing = ctx.journal.undoable(ctx.world.step)
    position = next((n for n, (entry, _) in enumerate(standing) if actor in (None, entry.actor)), None)
    if position is None:
        raise RuleError(f"There is nothing to undo in the campaign's last {UNDO_DEPTH} steps.")
    entry, footprint = standing[position]
    history.require_right(entry.by_gm, entry.drew_dice, ctx.is_gm)
    shared = history.parts_alone(ctx.world, ctx.journal.change(entry))
    for later, its_footprint in standing[:position]:
        if footprint.blocked_by(its_footprint, shared):
            raise RuleError(cards.in_the_way(later, ctx.reader))
    return entry, footprint


@handlers.command("undo", Access.TABLE)
def undo(
    ctx: Context, user: Annotated[discord.User | None, "GM only: take back this person's last action"] = None
) -> Card:
    """Take back your last action. For the GM, the last action by anyone."""
    if user and user.id != ctx.user:
        ctx.require_gm("undo someone else's action")
    actor = user.id if user else ctx.reader
    entry, footprint = last_action(ctx, actor)
    passed, deleted = _passed(ctx, entry, actor), _deleted(ctx, footprint)
    if passed or deleted:
        ctx.world.confirm(cards.question(entry, passed, deleted, ctx.reader), go="Undo that")
    return _take_back(ctx, [entry])


@handlers.command("redo", Access.TABLE)
def redo(ctx: Context) -> Card:
    """Put back what you last undid. For the GM, what anyone last undid."""
    undos = (entry for entry in ctx.journal.redoable(ctx.world.step) if _may_redo(ctx, entry))
    if (last := next(undos, None)) is None:
        raise RuleError("There is nothing to redo. It puts back what /undo or /rewind took.")
    return _put_back(ctx, last)


@handlers.action("redo.tap", Access.TABLE)
def tap_redo(ctx: Context, step: int) -> Card:
    if (undone := next((e for e in ctx.journal.redoable(ctx.world.step) if e.step == step), None)) is None:
        raise RuleError("That has been redone already, or is too long ago.")
    if not _may_redo(ctx, undone):
        raise RuleError("Only the GM, or whoever undid that, can redo it.")
    ctx.use_up("redo.tap")
    return _put_back(ctx, undone)


def _may_redo(ctx: Context, undone: Entry) -> bool:
    return ctx.is_gm or (undone.actor == ctx.user and not undone.by_gm)


def _put_back(ctx: Context, undone: Entry) -> Card:
    since = [
        footprint for entry, footprint in ctx.journal.undoable(ctx.world.step) if entry.step > undone.step
    ]
    history.put_back(ctx.world, ctx.journal.change(undone), since)
    ctx.journal.mark_undone(undone)
    ctx.restates, ctx.noteworthy = ctx.journal.at(list(map(int, undone.reverses.split())))[::-1], True
    return _reply(ctx, "Redone", ctx.restates, [])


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
    ctx.use_up("rewind.confirm")
    return _take_back(ctx, entries).in_place()
