"""How a change to a note is answered and journalled."""

from bot.cogs.notes import cards
from bot.pipeline.context import Context
from bot.ui.card import Card
from mechanics.core.state.notes import Note, NoteKind


def journalled(card: Card, note: Note, what: str) -> Card:
    """The public journal never quotes a note, which may be made secret later."""
    noun = "quest" if note.sort is NoteKind.QUEST else "note"
    if note.hidden:
        return card.journalled_as(f"The {noun} “{cards.title(note)}” is {what}.")
    return card.journalled_as(f"A {noun} is {what}.", public=True)


def _card(ctx: Context, note: Note, private: bool) -> Card:
    return cards.private_card(ctx.world, note, ctx.reader) if private else cards.public_card(ctx.world, note)


def written(ctx: Context, note: Note) -> Card:
    """Discord shows everyone the options typed for a public reply, so a hidden note's is private."""
    return journalled(_card(ctx, note, note.hidden), note, "written down")


def answer(ctx: Context, note: Note, what: str) -> Card:
    """The note's card again, in place of the one that was tapped."""
    return journalled(_card(ctx, note, note.hidden or ctx.caller.on_private_card), note, what).in_place()
