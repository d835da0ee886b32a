"""The numbers on a sheet that gear and conditions can change."""

from enum import StrEnum
from typing import Annotated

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


Modifier = Annotated[int, Field(ge=-999, le=999)]
Modifiers = dict[Trait | Stat, Modifier]
Tier = Annotated[int, Field(ge=1, le=4)]


def tier_of(level: int) -> int:
    return 1 + (level >= 2) + (level >= 5) + (level >= 8)
