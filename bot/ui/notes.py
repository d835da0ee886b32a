"""Notes in brief, as the card of what they are about shows them."""

from collections.abc import Collection

from bot.ui.card import Accent, Button, Card
from bot.ui.markup import bold, clip, dotted, lines, small, to_markdown
from mechanics.core.state.entities import Entity
from mechanics.core.state.notes import Note, NoteKind, in_order, notes_about, notes_on_hex
from mechanics.core.state.world import World
from mechanics.core.text import counted

KIND_NAMES = {NoteKind.NOTE: "Note", NoteKind.NPC: "NPC", NoteKind.PLACE: "Place", NoteKind.QUEST: "Quest"}
_MOST_SHOWN = 4
_LINE = 140
_FULL = 3400  # of a message's 4,000, which leaves room for an action's facts


def kind_of(note: Note) -> str:
    return KIND_NAMES[note.sort] + " (done)" * note.done


def gist(note: Note, length: int = _LINE) -> str:
    words = clip(" ".join(note.text.split()), length)
    return f"{bold(clip(note.name, 60))}: {words}" if note.name else words


def _line(note: Note) -> str:
    kind = "" if note.sort is NoteKind.NOTE else kind_of(note)
    return "• " + dotted(kind, clip(note.place, 40), gist(note)) + " (secret)" * note.secret


def _size(text: str) -> int:
    return len(to_markdown(text).encode("utf-16-le")) // 2


def _show(card: Card, notes: list[Note], subject: str) -> Card:
    if not notes:
        return card
    card.summary = card.summary or card.text  # the journal could not take back a note that is later hidden
    room, rows = _FULL - _size(card.text), [_line(note) for note in in_order(notes)[:_MOST_SHOWN]]
    while rows and _size(lines(*rows)) > room:
        rows.pop()
    more = small(f"And {counted(len(notes) - len(rows), 'more note')}.") if len(notes) > len(rows) else ""
    card.add(lines(bold("Notes"), *rows, more) if rows else "", [Button("Notes", "note.about", subject)])
    return card


def shown_about(world: World, thing: Entity, to_gm: bool) -> list[Note]:
    """For a card that the thing is on anyway. `veiled` lags until an action's end, so it is not asked."""
    return [note for note in notes_about(world, thing.key) if to_gm or not note.secret]


def with_notes(card: Card, world: World, thing: Entity, to_gm: bool = False) -> Card:
    return _show(card, shown_about(world, thing, to_gm), thing.key)


def with_hex_notes(card: Card, world: World, hex: str, known_places: Collection[str] | None) -> Card:
    """`known_places` is None on the GM's card."""
    notes = notes_on_hex(world, hex)
    if known_places is not None:
        notes = [note for note in notes if not note.secret and note.place in ("", *known_places)]
    return _show(card, notes, hex)


def secret_notes(world: World, thing: Entity, reader: int | None) -> list[Card]:
    """To go beside a card that has no private form, if the reader has secret notes on its subject."""
    notes = [note for note in notes_about(world, thing.key) if note.secret and note.belongs_to(reader)]
    card = Card(f"{thing.name}, in secret", accent=Accent.SECRET, private=True)
    return [_show(card, notes, thing.key)] if notes else []
