"""All that a character can be, know or carry that has abilities: one shape for every sort."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.shelf import Shelf
from mechanics.core.abilities.terms import Term
from mechanics.core.stats import Modifier, Tier, Trait
from mechanics.core.text import Name

LONGEST_TEXT = 4000

Prose = Annotated[str, Field(max_length=LONGEST_TEXT)]
Features = Annotated[dict[Name, Ability], Field(max_length=12)]


class Sort(StrEnum):
    CLASS = "class"
    SUBCLASS = "subclass"
    ANCESTRY = "ancestry"
    COMMUNITY = "community"
    CARD = "card"
    BEASTFORM = "beastform"
    STANCE = "stance"
    TRAINING = "training"  # a companion's
    TRANSFORMATION = "transformation"
    ITEM = "item"
    CONSUMABLE = "consumable"


class Suggestion(Term):
    """A ready-made character of a class, and the builder's first choice at each step."""

    name: Name
    subclass: Name
    ancestry: Name
    community: Name
    traits: list[Modifier] = Field(min_length=6, max_length=6)  # in the order of `Trait`
    gear: list[Name]
    experiences: list[Name] = Field(min_length=2, max_length=2)
    cards: list[Name] = Field(min_length=2, max_length=2)


class Lore(Term):
    name: Name
    about: Prose = ""
    text: Prose = ""  # a table's own wording, shown in place of ours
    wording: dict[Name, Prose] = Field({}, max_length=40)  # the same from a file, which gives it by feature
    # A class
    domains: list[Name] = Field([], max_length=4)
    hp: int = Field(6, ge=1, le=12)
    evasion: int = Field(10, ge=0, le=30)
    hope_feature: Name = ""  # which a second class does not bring
    subclasses: list[Name] = Field([], max_length=8)  # as a file names them, before they are imported
    suggested: Suggestion | None = None
    grows: Name = ""  # a pile that holds a die's size, which an advancement in each tier raises
    # A subclass
    of: Name = ""
    spellcast: Trait | None = None
    learns: Literal["stance", "training"] | None = None  # one more with each level
    extra_cards: int = Field(0, ge=0, le=2)  # with each of its three stages
    # A card
    domain: Name = ""
    level: int = Field(1, ge=1, le=10)
    recall: int = Field(0, ge=0, le=12)
    type: Literal["ability", "spell", "grimoire"] = "ability"
    # A beastform or a stance
    tier: Tier = 1
    # Loot: its number on one of the tables
    roll: int = Field(0, ge=0, le=60)
    table: int = Field(1, ge=1, le=2)

    does: Ability | None = None  # its one ability, which goes by its own name
    features: Features = {}
    specialization: Features = {}
    mastery: Features = {}

    def abilities(self, stage: int = 3) -> dict[str, Ability]:
        """A subclass has three stages."""
        found = ({self.name: self.does} if self.does else {}) | self.features
        return found | (self.specialization if stage > 1 else {}) | (self.mastery if stage > 2 else {})


SHELVES = {sort: Shelf(f"lore/{sort}", Lore) for sort in Sort}
