"""The controls on a note's card.

Each takes the note's key as text: the pipeline loads a hidden entity only for the GM, and a player may
change their own secret note.
"""

from bot.cogs.notes import cards
from bot.cogs.notes.notes import typed_subject
from bot.cogs.notes.replies import answer, journalled
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, Form
from mechanics.core.state.notes import Note, NoteKind
from mechanics.core.text import tidy_name
from mechanics.play import notes as rules

handlers = Handlers("Notes and memory")


def _own(ctx: Context, key: str) -> Note:
    return rules.own_note(ctx.world, key, ctx.reader)


@handlers.action("note.form", Access.PLAYER, reads=True)
def form(ctx: Context, key: str) -> Form:
    return cards.edit_form(_own(ctx, key))


@handlers.action("note.edit", Access.PLAYER)
def edit(ctx: Context, key: str, wording: str, answers: dict[str, str]) -> Card:
    note = _own(ctx, key)
    if wording != cards.wording(note):
        told = f"While you were writing, that note was changed to:\n{note.text}"
        ctx.world.confirm(told, go="Replace it with mine")
    rules.reword(ctx.world, note, tidy_name(answers.get("name", "")), answers["text"])
    return answer(ctx, note, "edited")


@handlers.action("note.tie_form", Access.PLAYER, reads=True)
def tie_form(ctx: Context, key: str) -> Form:
    return cards.tie_form(ctx.world, _own(ctx, key), ctx.is_gm)


@handlers.action("note.tie", Access.PLAYER)
def tie(ctx: Context, key: str, answers: dict[str, str]) -> Card:
    note, subject = _own(ctx, key), typed_subject(ctx, tidy_name(answers.get("about", "")))
    if subject or ctx.is_gm or not note.veiled:  # a player's form was blank for a tie that they can't see
        rules.tie(note, subject)
    return answer(ctx, note, "edited")


@handlers.action("note.kind", Access.PLAYER)
def set_kind(ctx: Context, key: str, values: list[str]) -> Card:
    rules.set_kind(note := _own(ctx, key), NoteKind(values[0]))
    return answer(ctx, note, "edited")


@handlers.action("note.done", Access.PLAYER)
def set_done(ctx: Context, key: str, done: bool) -> Card:
    rules.set_done(note := _own(ctx, key), done)
    return answer(ctx, note, "done" if done else "open again")


@handlers.action("note.secret", Access.PLAYER)
def set_secret(ctx: Context, key: str, secret: bool) -> Card:
    note = _own(ctx, key)
    was_hidden, note.secret = note.hidden, secret
    if was_hidden and not note.hidden:
        ctx.announce(journalled(cards.public_card(ctx.world, note), note, "revealed"))
        card = cards.private_card(ctx.world, note, ctx.reader)
        return card.journalled_as(f"It is “{cards.title(note)}”.").in_place()
    return answer(ctx, note, "made secret" if secret else "no longer secret")


@handlers.action("note.remove", Access.PLAYER)
def remove(ctx: Context, key: str) -> Card:
    note = _own(ctx, key)
    if note.author not in (None, ctx.user):
        ctx.world.confirm(f"A player wrote “{cards.title(note)}”.", go="Remove it")
    ctx.world.remove(note)
    private = note.hidden or ctx.caller.on_private_card
    card = Card("", "The note is removed. /undo brings it back.", private=private)
    return journalled(card, note, "removed").in_place()
