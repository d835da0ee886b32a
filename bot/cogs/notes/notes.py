"""Writing a note, and looking notes up."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.notes import cards
from bot.cogs.notes.replies import written
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, Suggest
from bot.ui.card import Card, Choice, Form, Question
from mechanics.core.errors import RuleError
from mechanics.core.state.notes import NOTE_LENGTH, Note, NoteKind
from mechanics.play import notes as rules
from mechanics.play import subjects
from mechanics.play.subjects import Subject
from mechanics.travel.grid import as_coord

handlers = Handlers("Notes and memory")
handlers.group("note", "NPCs, places, quests and anything else worth remembering")
handlers.shared_card(Note, cards.public_card)


def _subjects(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    known = subjects.known_subjects(ctx.world, ctx.is_gm, filled.get("about") or "")
    return [subject.label for subject in known]


About = Annotated[str | None, "A faction, character, point, place or hex number", Suggest(_subjects)]


def typed_subject(ctx: Context, typed: str | None) -> Subject | None:
    return subjects.find_subject(ctx.world, typed, ctx.is_gm) if typed else None


def _subject_at(ctx: Context, address: str) -> Subject:
    if coord := as_coord(address[:4]):
        there = [subjects.of_hex(ctx.world, coord), *subjects.places_on(ctx.world, coord)]
    else:
        there = [subjects.of_key(ctx.world, address)]
    for subject in there:
        if subject and subjects.if_known(subject, ctx.is_gm) and cards.address(subject) == address:
            return subject
    raise RuleError("That is no longer in the campaign. /note list has every note.")


def _listed(ctx: Context, kind: NoteKind | None, subject: Subject | None, page: int = 1) -> Card:
    notes = rules.notes_for(ctx.world, ctx.reader, kind, subject)
    return cards.list_card(ctx.world, notes, ctx.is_gm, kind, subject, page)


@handlers.command("note add", Access.PLAYER, "text: They doubled the toll at the ford. about: Salt Guild")
def add(
    ctx: Context,
    text: Annotated[str, "What to remember", Long(NOTE_LENGTH)],
    about: About = None,
    secret: Annotated[bool | None, "Only you and the GM can read it, as is usual in a prep channel"] = None,
    kind: Annotated[NoteKind, "What sort of note, if not a loose one"] = NoteKind.NOTE,
    name: Annotated[str, "A heading, such as the NPC's name"] = "",
) -> Card:
    """Write down an NPC, a place, a quest or anything else."""
    secret = ctx.here.prep if secret is None else secret
    note = Note(name=name, text=text, sort=kind, secret=secret, author=ctx.reader)
    rules.write_note(ctx.world, note, typed_subject(ctx, about))
    return written(ctx, note)


@handlers.action("note.new", Access.PLAYER, reads=True)
def ask(ctx: Context) -> Form:
    secrecy = Choice("Only me and the GM", "yes", picked=ctx.here.prep)
    questions = [
        Question("text", "What to remember", length=NOTE_LENGTH),
        Question("name", "A heading, such as the NPC's name", required=False),
        Question("secret", "Secrecy", required=False, choices=[secrecy]),
    ]
    return Form("Write a note", questions, "note.made")


@handlers.action("note.made", Access.PLAYER)
def made(ctx: Context, answers: dict[str, str]) -> Card:
    secret = bool(answers.get("secret")) or ""  # left out, the channel decides
    return ctx.as_command("note add", text=answers["text"], name=answers.get("name", ""), secret=secret)


@handlers.command("note list", Access.TABLE, reads=True)
def list_(
    ctx: Context, kind: Annotated[NoteKind | None, "Only this sort"] = None, about: About = None
) -> Card:
    """List the notes that you may read, and open one to change it."""
    return _listed(ctx, kind, typed_subject(ctx, about))


@handlers.action("note.about", Access.TABLE, reads=True)
def list_about(ctx: Context, about: str) -> Card:
    return _listed(ctx, None, _subject_at(ctx, about))


@handlers.action("note.page", Access.TABLE, reads=True)
def turn(ctx: Context, kind: str, about: str, page: int) -> Card:
    subject = _subject_at(ctx, about) if about else None
    return _listed(ctx, NoteKind(kind) if kind else None, subject, page).in_place()


@handlers.action("note.open", Access.TABLE, reads=True)
def open_(ctx: Context, values: list[str]) -> Card:
    return cards.private_card(ctx.world, rules.readable_note(ctx.world, values[0], ctx.reader), ctx.reader)
