"""Weapons, armor and their features. Features are data, so a table's own work like the built-in ones."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from mechanics.core.state.entities import Model
from mechanics.core.stats import Bonus, DamageType, Modifier, Modifiers, Range, Stat, Tier, Trait
from mechanics.core.text import Name, Text


class Power(StrEnum):
    """What a feature does beyond changing numbers. `amount` is the feature's own."""

    EXTRA_DIE = "extra die"  # one more damage die, and the lowest is dropped
    QUICK = "quick"  # a second target for a Stress
    SCATTERSHOT = "scattershot"  # any number of targets
    PAIRED = "paired"  # `amount` more primary damage in Melee; 1 + tier if it is 0
    AMMO = "ammo"  # `amount` attacks, then a Stress to reload
    SIGHTLINE = "sightline"  # advantage for 2 Hope
    QUICK_SHOT = "quick shot"  # `amount` more primary damage for 2 Hope
    ROPED = "roped"  # a hit may rope instead of wounding
    RESONANT = "resonant"  # another Hope on a primary weapon's critical
    BONDED = "bonded"  # level is added to damage
    SPLINTERING = "splintering"  # unmarked Armor Slots raise the thresholds
    WARDED = "warded"  # Armor Score comes off magic damage
    QUIET = "quiet"  # `amount` on rolls to move silently
    STARTLING = "startling"  # used for a Stress; the fiction does the rest
    ON_HIT = "on hit"  # left to the fiction; its text is shown after a hit
    ON_ATTACK = "on attack"  # left to the fiction; its text is shown after any attack


class Stance(Model):
    """One way of attacking with a weapon."""

    trait: Trait
    range: Range
    die: int = Field(ge=2, le=100)
    bonus: Modifier = 0


class Feature(Model):
    """One with no modifiers, power or alternate is only text, which the table applies."""

    name: Name
    text: Text = ""
    modifiers: Modifiers = {}  # on a weapon, attack and damage rolls mean its own
    power: Power | None = None
    amount: Modifier = 0
    alternate: Stance | None = None  # Versatile

    @property
    def only_text(self) -> bool:
        return not (self.modifiers or self.power or self.alternate)


class Item(Model):
    name: Name
    tier: Tier = 1
    features: list[Feature] = Field([], max_length=10)

    def feature(self, power: Power) -> Feature | None:
        return next((feature for feature in self.features if feature.power is power), None)


def feature_bonuses(item: Item, stat: Trait | Stat) -> list[Bonus]:
    return [Bonus(f.name, f.modifiers[stat]) for f in item.features if f.modifiers.get(stat)]


class Weapon(Item, Stance):
    secondary: bool = False
    two_handed: bool = False
    damage_type: DamageType = DamageType.PHYSICAL
    either_type: bool = False  # its wielder picks physical or magic
    ammo_spent: int = Field(0, ge=0, le=99)
    armor_marked: int = Field(0, ge=0, le=12)  # a shield's marked slots, while it is out of hand
    iconic: bool = False  # part of its wielder: never stowed, thrown, dropped or given


class Armor(Item):
    major: int = Field(ge=0, le=999)
    severe: int = Field(ge=0, le=999)
    score: int = Field(ge=0, le=12)
    marked: int = Field(0, ge=0, le=12)  # its marked slots, while nobody wears it


class Kit(Model):
    """What a character holds, wears and carries. Each piece is their own copy."""

    primary: Weapon | None = None
    secondary: Weapon | None = None
    armor: Armor | None = None
    stowed: list[Weapon] = Field([], max_length=10)
    thrown: list[Weapon] = Field([], max_length=10)  # lying somewhere until retrieved
    items: dict[Name, Annotated[int, Field(ge=1, le=999)]] = Field({}, max_length=50)  # ammunition and such

    @property
    def wielded(self) -> list[Weapon]:
        return [weapon for weapon in (self.primary, self.secondary) if weapon]

    @property
    def equipped(self) -> list[Item]:
        return [*self.wielded, *([self.armor] if self.armor else [])]

    def feature(self, power: Power) -> Feature | None:
        return next((found for item in self.equipped if (found := item.feature(power))), None)
