"""A character's sheet."""

from collections.abc import Iterator
from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.abilities.changes import Raise
from mechanics.core.abilities.held import Held
from mechanics.core.abilities.terms import filled, flat
from mechanics.core.creatures.creature import Creature
from mechanics.core.gear.items import Kit, Weapon, feature_bonuses
from mechanics.core.stats import Bonus, Modifier, Modifiers, Stat, Trait, tier_of
from mechanics.core.text import Name

MOST_SLOTS = 12
COINS_IN_A_HANDFUL = 10


class Status(StrEnum):
    PRESENT = "present"
    AWAY = "away"
    RETIRED = "retired"
    DEAD = "dead"
    LOST = "lost to the Shadow"
    RECOVERING = "in the infirmary"

    @property
    def beyond_recall(self) -> bool:
        """Whether only the GM can end it."""
        return self in (Status.DEAD, Status.LOST, Status.RECOVERING)


class Character(Creature, kind="character"):
    most: ClassVar[int] = 100
    referable: ClassVar[bool] = True
    is_pc: ClassVar[bool] = True
    takes_part: ClassVar[bool] = True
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
    linked: bool = True  # their Tech Link is connected, which matters only in a tech campaign
    kit: Kit = Kit()
    open_hits: list[str] = []  # recent hits that an Armor Slot may still soften
    overkill: int = Field(0, ge=0)  # HP that those hits would have marked past the last slot
    dying: bool = False  # owes a death move
    stricken: bool = False  # owes it for something other than wounds, so healing does not cancel it
    unconscious: bool = False
    mends_by_resting: bool = True
    blazing: bool = False  # their next action is a critical, and their last

    @property
    def tier(self) -> int:
        return tier_of(self.level)

    @property
    def made_death_move(self) -> bool:
        """Whether they have chosen one that is still running its course."""
        return self.unconscious or self.blazing

    @property
    def most_hope(self) -> int:
        return max(0, self.hope_slots - self.scars)

    @property
    def in_scene(self) -> bool:
        return self.status is Status.PRESENT

    def abilities(self) -> list[Held]:
        return [held for item in self.kit.equipped for held in item.abilities()] + super().abilities()

    def abilities_out_of_hand(self, weapon: str) -> list[Held]:
        return [held for w in self.kit.thrown + self.kit.stowed if w.name == weapon for held in w.abilities()]

    def variable(self, name: str) -> int:
        if name.startswith("armor_"):
            return max(0, self.stat(Stat.ARMOR_SCORE) - self.armor_marked * (name == "armor_free"))
        return super().variable(name)

    def _from_abilities(self, stat: Stat) -> Iterator[Bonus]:
        """Those that no test limits. The rest are worked out with each roll or hit."""
        names = (stat, *["thresholds"] * (stat in (Stat.MAJOR, Stat.SEVERE)))
        for held in self.abilities():
            changes = (change for rule in held.ability.rules if rule.is_constant for change in rule.do)
            for change in changes:
                if isinstance(change, Raise) and change.bonus in names:
                    text = change.amount.replace("{amount}", held.amount)
                    text = text.replace("{tokens}", str(getattr(held.giver, "tokens", 0)))
                    yield Bonus(held.name, flat(filled(text, self.variable)))

    def bonuses(self, stat: Trait | Stat) -> list[Bonus]:
        # A weapon's attack and damage bonuses are its own, so the attack adds them.
        own = stat in (Stat.ATTACK, Stat.DAMAGE)
        items = [item for item in self.kit.equipped if not (own and isinstance(item, Weapon))]
        found = [bonus for item in items for bonus in feature_bonuses(item, stat)] + super().bonuses(stat)
        if stat in (Stat.EVASION, Stat.MAJOR, Stat.SEVERE, Stat.PROFICIENCY):
            found += self._from_abilities(Stat(stat))
        return found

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
        armor = self.kit.armor
        return {
            Stat.EVASION: self.base_evasion,
            Stat.PROFICIENCY: self.tier,  # both rise at levels 2, 5 and 8
            Stat.ARMOR_SCORE: armor.score if armor else 0,
            Stat.MAJOR: self.level + (armor.major if armor else 0),
            Stat.SEVERE: self.level + (armor.severe if armor else self.level),
        }.get(stat, 0)
