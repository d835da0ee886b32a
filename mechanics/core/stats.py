"""The game's basic terms: the numbers on a sheet, ranges, durations and types of damage."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field


class Trait(StrEnum):
    AGILITY = "agility"
    STRENGTH = "strength"
    FINESSE = "finesse"
    INSTINCT = "instinct"
    PRESENCE = "presence"
    KNOWLEDGE = "knowledge"


class Stat(StrEnum):
    EVASION = "evasion"
    ARMOR_SCORE = "armor score"
    MAJOR = "major threshold"
    SEVERE = "severe threshold"
    PROFICIENCY = "proficiency"
    ATTACK = "attack rolls"
    DAMAGE = "damage rolls"


class Range(StrEnum):
    MELEE = "melee"
    VERY_CLOSE = "very close"
    CLOSE = "close"
    FAR = "far"
    VERY_FAR = "very far"


class Until(StrEnum):
    """What ends a condition."""

    TEMPORARY = "temporary"  # an action roll, or for an adversary the GM's move
    CURE = "cure"  # whatever its `cure` says
    REST = "rest"
    SCENE = "scene"  # the end of the fight, or a rest
    HEALED = "healed"  # clearing a Hit Point
    HOPE_SPENT = "hope spent"
    DAMAGED = "damaged"
    SEVERE_DAMAGE = "severe damage"
    LIFTED = "lifted"  # only the rule that imposed it


class DamageType(StrEnum):
    PHYSICAL = "physical"
    MAGIC = "magic"


class Bonus(NamedTuple):
    source: str
    amount: int


Modifier = Annotated[int, Field(ge=-999, le=999)]
Modifiers = dict[Trait | Stat, Modifier]
Tier = Annotated[int, Field(ge=1, le=4)]


def tier_of(level: int) -> int:
    return 1 + (level >= 2) + (level >= 5) + (level >= 8)
