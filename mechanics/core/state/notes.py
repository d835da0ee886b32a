"""What a table writes down to remember."""

from enum import StrEnum
from typing import ClassVar

from mechanics.core.state.entities import Concealable, Key
from mechanics.core.text import Text


class NoteKind(StrEnum):
    NOTE = "note"
    NPC = "npc"
    PLACE = "place"
    QUEST = "quest"


class Note(Concealable, kind="note"):
    most: ClassVar[int] = 1000
    unique_names: ClassVar[bool] = False
    gone: ClassVar[str] = "That note is no longer in the campaign."

    text: Text
    sort: NoteKind = NoteKind.NOTE
    about: Key | None = None  # a faction, a point or a character
    hex: str = ""
    done: bool = False  # of a quest
