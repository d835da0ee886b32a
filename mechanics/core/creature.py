"""What characters and adversaries share: HP, Stress, Experiences and conditions."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from mechanics.core.entities import Entity, Model
from mechanics.core.stats import Modifier, Modifiers
from mechanics.core.text import Name


class Track(Model):
    """Slots that are marked and then cleared."""

    marked: int = Field(0, ge=0)
    slots: int = Field(ge=0, le=999)

    @model_validator(mode="after")
    def _within_slots(self) -> Self:
        if self.marked > self.slots:
            raise ValueError("More slots are marked than exist")
        return self

    @property
    def free(self) -> int:
        return self.slots - self.marked

    def resize(self, slots: int) -> None:
        self.slots, self.marked = slots, min(self.marked, slots)


class Experience(Model):
    name: Name
    bonus: Modifier = 2


class Until(StrEnum):
    """What ends a condition."""

    REST = "rest"


class Condition(Model):
    """A condition or temporary effect. The same one from two sources is held twice and counts once."""

    name: Name
    until: Until
    source: Name = ""
    modifiers: Modifiers = {}
    since: int = 0  # the step it began at, so that a rest spares what was gained during it


class Creature(Entity):
    hp: Track = Track(slots=6)
    stress: Track = Track(slots=6)
    experiences: list[Experience] = Field([], max_length=20)
    conditions: list[Condition] = Field([], max_length=25)
