"""The built-in adversaries and environments. Each stays packed until it is asked for."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.shelf import Shelf
from mechanics.core.abilities.terms import DamageText, Term, Words
from mechanics.core.dice.expression import DiceText
from mechanics.core.stats import Range, Tier
from mechanics.core.text import Name


class AdversaryType(StrEnum):
    STANDARD = "standard"
    BRUISER = "bruiser"
    HORDE = "horde"
    LEADER = "leader"
    MINION = "minion"
    RANGED = "ranged"
    SKULK = "skulk"
    SOCIAL = "social"
    SOLO = "solo"
    SUPPORT = "support"
    COLOSSUS = "colossus"


class EnvironmentType(StrEnum):
    EVENT = "event"
    EXPLORATION = "exploration"
    SOCIAL = "social"
    TRAVERSAL = "traversal"


class Entry(Term):
    name: Name
    tier: Tier
    about: Words
    motives: Words
    features: dict[Name, Ability] = Field(max_length=20)


class StandardAdversary(Entry):
    type: AdversaryType
    horde: int | None = None
    difficulty: int
    thresholds: Annotated[list[int], Field(max_length=2)]
    hp: int
    stress: int
    attack: tuple[Name, int | DiceText, Range, DamageText]  # its name, modifier, range and damage
    experiences: dict[Name, int] = {}
    edible: bool = True


class StandardEnvironment(Entry):
    type: EnvironmentType
    difficulty: int | None  # None follows the hardest adversary in play
    adversaries: list[Name] = []


ADVERSARIES = Shelf("adversaries", StandardAdversary)
ENVIRONMENTS = Shelf("environments", StandardEnvironment)
