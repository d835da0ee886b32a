"""A character's sheet."""

from enum import StrEnum
from typing import ClassVar, NamedTuple

from pydantic import Field

from mechanics.core.creature import Creature
from mechanics.core.stats import Modifier, Modifiers, Stat, Trait, tier_of
from mechanics.core.text import Name, fold

MOST_SLOTS = 12
COINS_IN_A_HANDFUL = 10


class Status(StrEnum):
    PRESENT = "present"
    AWAY = "away"
    RETIRED = "retired"


class Bonus(NamedTuple):
    source: str
    amount: int


class Character(Creature, kind="character"):
    most: ClassVar[int] = 100
    referable: ClassVar[bool] = True
    gone: ClassVar[str] = "That character is no longer in the campaign."

    player: int | None = None  # a Discord user
    status: Status = Status.PRESENT
    class_name: Name = ""
    level: int = Field(1, ge=1, le=10)
    traits: dict[Trait, Modifier] = {}  # empty until any is entered
    spellcast: Trait | None = None
    adjustments: Modifiers = {}  # whatever the bot does not model, such as advancements and domain cards
    base_evasion: int = 10
    hope: int = Field(2, ge=0, le=MOST_SLOTS)
    hope_slots: int = Field(6, ge=1, le=MOST_SLOTS)
    scars: int = Field(0, ge=0, le=MOST_SLOTS)
    armor_marked: int = Field(0, ge=0, le=MOST_SLOTS)
    coins: int = Field(COINS_IN_A_HANDFUL, ge=0, le=10**9)
    dying: bool = False  # owes a death move

    @property
    def tier(self) -> int:
        return tier_of(self.level)

    @property
    def most_hope(self) -> int:
        return max(0, self.hope_slots - self.scars)

    def bonuses(self, stat: Trait | Stat) -> list[Bonus]:
        """What is added to a number just now, by source."""
        sources = {fold(c.name): (c.name, c.modifiers) for c in self.conditions}
        return [Bonus(name, modifiers[stat]) for name, modifiers in sources.values() if modifiers.get(stat)]

    def unbounded(self, stat: Trait | Stat) -> int:
        return self._base(stat) + self.adjustments.get(stat, 0) + sum(b.amount for b in self.bonuses(stat))

    def stat(self, stat: Trait | Stat) -> int:
        value = self.unbounded(stat)
        if stat is Stat.ARMOR_SCORE:
            return max(0, min(value, MOST_SLOTS))
        return max(0, value) if stat is Stat.PROFICIENCY else value

    def _base(self, stat: Trait | Stat) -> int:
        if isinstance(stat, Trait):
            return self.traits.get(stat, 0)
        return {
            Stat.EVASION: self.base_evasion,
            Stat.PROFICIENCY: self.tier,  # both rise at levels 2, 5 and 8
            Stat.MAJOR: self.level,
            Stat.SEVERE: 2 * self.level,
        }.get(stat, 0)
