"""Weapons, armor and their features. Features are data, so a table's own work like the built-in ones."""

from typing import Annotated, Any

from pydantic import Field, model_validator

from mechanics.core.abilities.ability import StockId, stock
from mechanics.core.abilities.changes import Change
from mechanics.core.abilities.effects import Rule, Say
from mechanics.core.abilities.held import Held
from mechanics.core.state.entities import Model
from mechanics.core.stats import Bonus, DamageType, Modifier, Modifiers, Range, Stat, Tier, Trait
from mechanics.core.text import Name, Text

_MOVING_WORDS = ("pull", "push", "drag", "knock")


class Stance(Model):
    """One way of attacking with a weapon."""

    trait: Trait
    range: Range
    die: int = Field(ge=2, le=100)
    bonus: Modifier = 0
    deals: DamageType | None = None  # a second stance's type of damage, if it names one


class Feature(Model):
    """One with no modifiers, power or alternate is only text, which the table applies."""

    name: Name
    text: Text = ""
    modifiers: Modifiers = {}  # on a weapon, attack and damage rolls mean its own
    power: StockId | None = None  # what it does beyond changing numbers
    amount: Modifier = 0
    alternate: Stance | None = None  # Versatile
    moves_target: bool = False

    @model_validator(mode="before")
    @classmethod
    def _read_its_text(cls, fields: Any) -> Any:
        """Once, when it is first written down or read from format 1."""
        if not isinstance(fields, dict) or "moves_target" in fields:
            return fields
        return fields | {"moves_target": any(w in str(fields.get("text")).lower() for w in _MOVING_WORDS)}

    @property
    def rules(self) -> list[Rule]:
        return stock()[self.power].rules if self.power else []

    def makes(self, change: type[Change]) -> bool:
        return any(isinstance(effect, change) for rule in self.rules for effect in rule.do)

    @property
    def only_text(self) -> bool:
        return not (self.modifiers or self.power or self.alternate)


class Item(Model):
    name: Name
    tier: Tier = 1
    features: list[Feature] = Field([], max_length=10)

    def feature(self, change: type[Change]) -> Feature | None:
        return next((feature for feature in self.features if feature.makes(change)), None)

    def abilities(self) -> list[Held]:
        """Two features that do the same count once. One that is only text is shown after a hit."""
        found: dict[str, Held] = {}
        for feature in self.features:
            if feature.power or feature.only_text:
                ability = stock()[feature.power or "on hit"]
                held = Held(feature.name, ability, feature, self, str(feature.amount or ""))
                told = any(isinstance(effect, Say) for effect in ability.do)
                found.setdefault(feature.name if told else str(feature.power), held)
        return list(found.values())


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
    spellcast: bool = False  # `trait` becomes the Spellcast trait of whoever takes it up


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
        return list(filter(None, (self.primary, self.secondary)))

    @property
    def equipped(self) -> list[Item]:
        return list(filter(None, (self.primary, self.secondary, self.armor)))

    def feature(self, change: type[Change]) -> Feature | None:
        return next((found for item in self.equipped if (found := item.feature(change))), None)
