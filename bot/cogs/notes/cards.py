"""A note's card, its forms, and lists of notes."""

from collections.abc import Sequence
from zlib import crc32

from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, Choice, Form, Menu, Question, Style, page_of
from bot.ui.markup import clip, dotted, lines, mention, small
from bot.ui.notes import KIND_NAMES, gist, kind_of
from mechanics.core.state.notes import NOTE_LENGTH, Note, NoteKind
from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, counted
from mechanics.play.subjects import Subject, if_known, subject_of

_NOTES_ON_A_PAGE = 8


def title(note: Note) -> str:
    return note.name or clip(" ".join(note.text.split()), 60) or kind_of(note)


def wording(note: Note) -> str:
    """Tells a form whether the note has been reworded since it opened."""
    return f"{crc32(repr((note.name, note.text)).encode()):08x}"


def address(subject: Subject) -> str:
    """A subject as a button carries it."""
    return subject.key or (f"{subject.hex}/{mark(subject.place)}" if subject.place else subject.hex)


def _about(world: World, note: Note, to_gm: bool) -> str:
    subject = if_known(subject_of(world, note), to_gm)
    return subject.label if subject else ""


def _audience(note: Note, to_gm: bool) -> str:
    if note.secret:
        return "Secret: for its writer and the GM" if note.author else "Secret: for the GM"
    if not (note.veiled and to_gm):
        return ""
    if note.hex and not note.place:
        until = "that hex is on their map, which it is from a hex away"
    else:
        until = "they know of what it is about"
    return f"Hidden from the table until {until}. Then they can read it, unless you make it secret."


def _controls(note: Note) -> list[list[Button] | Menu]:
    finish = Button("Reopen" if note.done else "Done", "note.done", note, not note.done, style=Style.PRIMARY)
    buttons = [
        *[finish] * (note.sort is NoteKind.QUEST),
        Button("Edit", "note.form", note),
        Button("About…", "note.tie_form", note),
        Button("Reveal" if note.secret else "Make secret", "note.secret", note, not note.secret),
        Button("Remove", "note.remove", note, style=Style.DANGER),
    ]
    kinds = [Choice(name, kind, picked=kind is note.sort) for kind, name in KIND_NAMES.items()]
    return [buttons, Menu("Kind", kinds, "note.kind", note)]


def _card(world: World, note: Note, to_gm: bool, controls: bool) -> Card:
    about = _about(world, note, to_gm)
    details = dotted(
        kind_of(note) if note.name else "",
        about and f"About {about}",
        f"By {mention(note.author) if note.author else 'the GM'}",
    )
    return Card(
        note.name or kind_of(note),
        note.text,
        small(lines(details, _audience(note, to_gm))),
        *(_controls(note) if controls else []),
        accent=Accent.SECRET if note.secret or (note.veiled and to_gm) else Accent.PLAIN,
    )


def public_card(world: World, note: Note) -> Card:
    card = Card("", small("This note was put away.")) if note.hidden else _card(world, note, False, True)
    card.follows = note
    return card.as_spent(note.hidden)


def private_card(world: World, note: Note, reader: int | None) -> Card:
    card = _card(world, note, reader is None, note.belongs_to(reader))
    card.private = True
    return card


def edit_form(note: Note) -> Form:
    questions = [
        Question("name", "Name", note.name, required=False, length=NAME_LENGTH),
        Question("text", "Text", note.text, length=NOTE_LENGTH),
    ]
    return Form("Edit the note", questions, "note.edit", note, wording(note))


def tie_form(world: World, note: Note, to_gm: bool) -> Form:
    hint = "A faction, character, point, place or hex number. Leave it blank for none."
    question = Question("about", "About", _about(world, note, to_gm), required=False, hint=hint)
    return Form("What is it about?", [question], "note.tie", note)


def entry(world: World, note: Note, to_gm: bool) -> str:
    unseen = "secret" if note.secret else "hidden" * (note.veiled and to_gm)
    return lines(gist(note), small(dotted(kind_of(note), _about(world, note, to_gm), unseen)))


def opener(notes: Sequence[Note]) -> Menu:
    return Menu("Open a note", [Choice(title(note), note.key, kind_of(note)) for note in notes], "note.open")


def list_card(
    world: World, notes: list[Note], to_gm: bool, kind: NoteKind | None, subject: Subject | None, page: int
) -> Card:
    where = address(subject) if subject else ""
    shown, turns = page_of(notes, page, _NOTES_ON_A_PAGE, "note.page", kind or "", where)
    noun = "NPC" if kind is NoteKind.NPC else kind or "note"
    return Card(
        counted(len(notes), noun) + (f" about {subject.name}" if subject else ""),
        lines(*(entry(world, note, to_gm) for note in shown)) or "Write one with /note add.",
        opener(shown),
        turns,
        private=True,
    )
