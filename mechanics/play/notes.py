"""Writing notes, finding them, and keeping them as secret as what they are about."""

import re

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.notes import NOTE_LENGTH, Note, NoteKind, in_order, notes_about, notes_on_hex
from mechanics.core.state.world import World
from mechanics.core.text import Search, fold, spelling
from mechanics.faction.factions import Faction
from mechanics.play.subjects import Subject, if_known, of_hex, subject_of
from mechanics.travel.atlas import MapSheet, sheet_id
from mechanics.travel.grid import read_coord
from mechanics.travel.points import Point

_CONCEALING = (Faction.kind, Point.kind, MapSheet.kind)
_TIE = re.compile(r'"(?:about|hex)":"([^"]+)"')


def write_note(world: World, note: Note, subject: Subject | None = None) -> Note:
    """It asks about a repeat, but only of a note that the author may read."""
    _require_words(note.text)
    tie(note, subject)
    if any(_says(other) == _says(note) and other.readable_by(note.author) for other in world.all(Note)):
        world.confirm("There is already a note that says just that.", go="Add it again")
    return world.add(note)


def _says(note: Note) -> tuple[object, ...]:
    return note.text, note.name, note.about, note.hex, note.place


def _require_words(text: str) -> None:
    if not fold(text):
        raise RuleError("A note needs some text.")


def reword(world: World, note: Note, name: str, text: str) -> None:
    _require_words(text)
    world.rename(note, name)
    note.text = text


def tie(note: Note, subject: Subject | None) -> None:
    """Untying a note from a secret leaves it secret, since its text may name that."""
    if subject and subject.hidden:
        note.veiled = True
    else:
        note.outlive()
    if subject:
        note.about, note.hex, note.place = subject.key, subject.hex, subject.place


def set_kind(note: Note, kind: NoteKind) -> None:
    note.sort = kind
    note.done &= kind is NoteKind.QUEST


def set_done(note: Note, done: bool) -> None:
    if note.sort is not NoteKind.QUEST:
        raise RuleError("That note is no longer a quest.")
    note.done = done


def in_parts(text: str) -> list[str]:
    """Text in lengths that a note can hold, broken at a line or a word where one is near."""
    parts = []
    while len(text) > NOTE_LENGTH:
        breaks = (text.rfind(gap, NOTE_LENGTH // 2, NOTE_LENGTH + 1) for gap in ("\n", " "))
        end = next((at for at in breaks if at > 0), NOTE_LENGTH)
        parts.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*parts, text]


def readable_note(world: World, key: str, reader: int | None) -> Note:
    if (note := world.get(Note, key)) is None or not note.readable_by(reader):
        raise Note.missing()
    return note


def own_note(world: World, key: str, reader: int | None) -> Note:
    if not (note := readable_note(world, key, reader)).belongs_to(reader):
        raise RuleError("Only the GM, or whoever wrote that note, can change it.")
    return note


def notes_for(
    world: World, reader: int | None, kind: NoteKind | None = None, subject: Subject | None = None
) -> list[Note]:
    """A hex's notes include those on its places."""
    if subject is None:
        notes = world.all(Note)
    else:
        tied = notes_about(world, subject.key) if subject.key else notes_on_hex(world, subject.hex)
        notes = [
            note
            for note in tied
            if (reader is None or not note.veiled)
            and (not subject.place or spelling(note.place) == spelling(subject.place))
        ]
    return in_order([note for note in notes if note.readable_by(reader) and kind in (None, note.sort)])


def notes_matching(world: World, reader: int | None, search: Search) -> list[Note]:
    found = []
    for note in notes_for(world, reader):
        subject = if_known(subject_of(world, note), reader is None)
        about = f"{subject.name} {subject.hex}" if subject else ""
        if search.matches(f"{note.name} {note.text} {about}"):
            found.append(note)
    return found


def follow_subjects(world: World) -> None:
    """After an action: veil or unveil the notes on whatever it hid, revealed or removed."""
    read = world.revisions_read()
    changed = {key for key, was in read.items() if Key(key).kind in _CONCEALING and _changed(world, key, was)}

    def affected(body: str) -> bool:
        world.pause()
        return (found := _TIE.search(body)) is not None and not changed.isdisjoint(_deciders(found[1]))

    notes = world.sifted(Note, affected) if changed else []
    edited = (world.get(Note, edit.key) for edit in world.edits(Note))
    for note in [*notes, *filter(None, edited)]:
        _follow(world, note)


def _follow(world: World, note: Note) -> None:
    if subject := subject_of(world, note):
        note.veiled = subject.hidden
    else:  # a place's notes stay on its hex
        land = of_hex(world, read_coord(note.hex)) if note.hex else None
        note.outlive()
        tie(note, land)


def _changed(world: World, key: str, revision: int) -> bool:
    entity = world.get(Entity, key)
    return world.revision(entity) == world.step if entity else revision > 0


def _deciders(tied_to: str) -> set[str]:
    """The keys of the rows that say whether something is known. A hex is seen from its neighbours."""
    if ":" in tied_to:
        return {tied_to}
    coord = read_coord(tied_to)
    return {f"{MapSheet.kind}:{sheet_id(near)}" for near in (coord, *coord.neighbours)}
