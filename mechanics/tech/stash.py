"""Scrap, and what each character holds of it."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from mechanics.core.state.entities import Belonging, Entity, Model
from mechanics.core.text import Name

RELIC_VALUE = 20

Count = Annotated[int, Field(ge=1, le=99_999)]


class Piece(StrEnum):
    """By its usual name. A table's own names are only labels, so renaming one loses nothing."""

    GEAR = "gear"
    COIL = "coil"
    WIRE = "wire"
    TRIGGER = "trigger"
    LENS = "lens"
    CRYSTAL = "crystal"
    ALUMINUM = "aluminum"
    COPPER = "copper"
    COBALT = "cobalt"
    SILVER = "silver"
    PLATINUM = "platinum"
    GOLD = "gold"
    FUSE = "fuse"
    CIRCUIT = "circuit"
    DISC = "disc"
    RELAY = "relay"
    CAPACITOR = "capacitor"
    BATTERY = "battery"


class ScrapNames(Entity, kind="scrap_names"):
    names: dict[Piece, Name] = {}

    def of(self, piece: Piece) -> str:
        return self.names.get(piece, piece.title())


class Parts(Model):
    pieces: dict[Piece, Count] = {}
    relics: dict[Name, Count] = Field({}, max_length=100)
    # How many of `pieces` were rolled on each face above their lowest, and so are worth more.
    faces: dict[Piece, dict[Annotated[int, Field(ge=2, le=10)], Count]] = {}

    @model_validator(mode="after")
    def _faces_are_held(self) -> Self:
        if any(sum(faces.values()) > self.pieces.get(piece, 0) for piece, faces in self.faces.items()):
            raise ValueError("more pieces have a face than are held")
        return self


class Stash(Belonging, kind="stash"):
    parts: Parts = Parts()
