"""What a table writes down to remember."""

from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from mechanics.core.state.entities import Concealable, Key
from mechanics.core.state.world import World
from mechanics.core.text import Name, tidy_text

NOTE_LENGTH = 2000  # an ordinary Discord message


class NoteKind(StrEnum):
    NOTE = "note"
    NPC = "npc"
    PLACE = "place"
    QUEST = "quest"


class Note(Concealable, kind="note"):
    most: ClassVar[int] = 1000
    unique_names: ClassVar[bool] = False
    distinct: ClassVar[bool] = True
    gone: ClassVar[str] = "That note is no longer in the campaign."

    text: Annotated[str, AfterValidator(tidy_text), Field(max_length=NOTE_LENGTH)]
    sort: NoteKind = NoteKind.NOTE
    about: Key | None = None  # a faction, a point or a character
    hex: str = Field("", pattern=r"^((0[1-9]|[1-9][0-9]){2})?$")
    place: Name = ""  # on that hex
    done: bool = False  # of a quest
    author: int | None = None  # a player's Discord id; the GM's notes have none
    veiled: bool = False  # players don't know of what it is about, which its text may well name

    @property
    def hidden(self) -> bool:
        return self.secret or self.veiled

    @property
    def is_open_quest(self) -> bool:
        return self.sort is NoteKind.QUEST and not self.done

    def belongs_to(self, reader: int | None) -> bool:
        """A reader is a player's id, or None for the GM, who may change any note."""
        return reader is None or reader == self.author

    def readable_by(self, reader: int | None) -> bool:
        return not self.hidden or self.belongs_to(reader)

    def outlive(self) -> None:
        """What it was about is gone. If players never knew of that, they don't learn of it now."""
        self.secret, self.veiled = self.hidden, False
        self.about, self.hex, self.place = None, "", ""


def notes_about(world: World, key: Key) -> list[Note]:
    return [note for note in world.sifted(Note, lambda body: f'"about":"{key}"' in body) if note.about == key]


def notes_on_hex(world: World, hex: str) -> list[Note]:
    return [note for note in world.sifted(Note, lambda body: f'"hex":"{hex}"' in body) if note.hex == hex]


def in_order(notes: list[Note]) -> list[Note]:
    """Open quests lead and finished ones trail. Otherwise the newest is first."""
    return sorted(notes, key=lambda note: (note.is_open_quest, not note.done, note.key.age), reverse=True)


def outlive_the_map(world: World) -> None:
    """A new map uses the same numbers for other hexes."""
    for note in world.sifted(Note, lambda body: '"hex":""' not in body):
        if note.hex:
            note.outlive()


def disown_notes(world: World, author: int) -> None:
    """They become the GM's."""
    for note in world.all(Note):
        if note.author == author:
            note.author = None
