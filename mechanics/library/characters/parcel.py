"""A character who is ready to join a campaign, from whichever file."""

from dataclasses import dataclass, field

from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import Growth
from mechanics.core.state.entities import Belonging, Key
from mechanics.transformation.state import Transformation

# Stands for the character's own key, until they have one.
SELF = Key("character:0")


@dataclass
class Parcel:
    character: Character
    growth: Growth
    transformation: Transformation | None = None
    belongings: list[Belonging] = field(default_factory=list)
    played: bool = False  # it has been played here, so its abilities have given their tokens and gifts
    has_inventory: bool = True  # or else its items and coins are only what a new character starts with
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.character.name
