"""Saving a message as a note, from its context menu."""

import re

from bot.cogs.notes.replies import written
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.quotes import Quote
from bot.ui.card import Card
from bot.ui.markup import lines, small
from mechanics.core.characters.party import characters_of
from mechanics.core.errors import RuleError
from mechanics.core.state.notes import Note
from mechanics.core.text import NAME_LENGTH, fold
from mechanics.play import notes as rules

handlers = Handlers("Notes and memory")

_HEADING_LENGTH = NAME_LENGTH - len(" (10/10)")


def _seen_by_the_table(ctx: Context, quote: Quote) -> bool:
    """A table's own channel is often closed to the rest of the server, but any other may shut players out."""
    roster, here = ctx.campaign.roster, {ctx.caller.channel, ctx.caller.parent} - {None}
    apart = quote.restricted and roster.home not in here
    return not (quote.private or ctx.here.prep or roster.gm_channel in here or apart)


def _who(ctx: Context, user: int) -> str:
    """By their part at the table, so that no name or id is stored."""
    if user in ctx.campaign.roster.gms:
        return "the GM"
    return next((f"{character.name}'s player" for character in characters_of(ctx.world, user)), "someone")


def _name_and_text(ctx: Context, quote: Quote) -> tuple[str, str]:
    text = re.sub(r"<@!?([0-9]{1,20})>", lambda found: _who(ctx, int(found[1])), quote.text)
    first, _, rest = text.partition("\n")
    named = quote.headed and fold(first) and fold(rest) and len(first) <= _HEADING_LENGTH
    return (first, rest.strip()) if named else ("", text)


@handlers.message_command("Save as note", Access.PLAYER)
def save(ctx: Context, quote: Quote) -> Card:
    """Keep a message's text as a note, which is secret unless the whole table could see the message."""
    name, text = _name_and_text(ctx, quote)
    if not fold(text):
        files = " Notes can't hold pictures or files." * quote.has_files
        raise RuleError(f"That message has no text to save.{files} Write a note with /note add.")
    parts, secret = [part for part in rules.in_parts(text) if fold(part)], not _seen_by_the_table(ctx, quote)
    notes = [
        Note(name=name if len(parts) == 1 else f"{name or 'Message'} ({n}/{len(parts)})", text=part)
        for n, part in enumerate(parts, 1)
    ]
    for note in reversed(notes):  # lists show the newest first
        note.secret, note.author = secret, ctx.reader
        rules.write_note(ctx.world, note)
    remarks = lines(
        "It is saved as a secret, since not everyone could see that message." * secret,
        f"It was too long for one note, so it fills {len(parts)}. /note list has them." * (len(parts) > 1),
        "Its pictures and files are not saved." * quote.has_files,
    )
    card = written(ctx, notes[0])
    card.add(small(remarks))
    return card
