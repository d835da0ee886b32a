"""What characters and adversaries share: HP, Stress, Experiences and conditions."""

from enum import StrEnum
from typing import Self

from pydantic import Field, model_validator

from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.stats import Bonus, DamageType, Modifier, Modifiers, Stat, Trait, Until
from mechanics.core.text import Name, fold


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


class Effect(StrEnum):
    """What a condition does beyond changing numbers."""

    HIDDEN = "hidden"  # attacks against them have disadvantage, until they attack
    RESTRAINED = "restrained"
    VULNERABLE = "vulnerable"  # rolls against them have advantage
    ELUSIVE = "elusive"  # attacks against them have disadvantage
    HOPELESS = "hopeless"  # they can't gain Hope


class Condition(Model):
    """A condition or temporary effect. The same one from two sources is held twice and counts once."""

    name: Name
    until: Until = Until.TEMPORARY
    cure: Name = ""
    escape_with: Trait | None = None  # the one trait that a roll to end it may use
    source: Name = ""
    holder: Key | None = None  # a character who may roll to keep it in place
    effects: list[Effect] = []
    modifiers: Modifiers = {}
    since: int = 0  # the step it began at, so that a rest spares what was gained during it


class Creature(Entity):
    hp: Track = Track(slots=6)
    stress: Track = Track(slots=6)
    experiences: list[Experience] = Field([], max_length=20)
    conditions: list[Condition] = Field([], max_length=25)
    resists: list[DamageType] = []
    immune_to: list[DamageType] = []

    def bonuses(self, stat: Trait | Stat) -> list[Bonus]:
        """What is added to a number just now, by source."""
        # Of two with one name the later counts, unless the other is one that nobody can simply replace.
        held = sorted(self.conditions, key=lambda condition: condition.until is Until.LIFTED)
        sources = {fold(c.name): c for c in held if c.modifiers.get(stat)}
        return [Bonus(condition.name, condition.modifiers[stat]) for condition in sources.values()]

    def causes(self, effect: Effect) -> list[str]:
        """The names of the conditions that have this effect on them."""
        names = [condition.name for condition in self.conditions if effect in condition.effects]
        if effect is Effect.VULNERABLE and self.stress.slots and not self.stress.free:
            names.append("Vulnerable")
        return list(dict.fromkeys(names))
