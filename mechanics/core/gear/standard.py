"""The standard weapons and armor, read when they are first wanted."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from mechanics.core.gear.features import read_features, trait_fields
from mechanics.core.gear.items import Armor, Feature, Weapon
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.stats import DamageType, Range
from mechanics.core.text import spelling

RANKS = ("", "Improved ", "Advanced ", "Legendary ")


class _WeaponRow(NamedTuple):
    name: str
    tier: int
    trait: str
    range: Range
    die: int
    bonuses: list[int]
    type: Literal["phy", "mag", "phy or mag", "mag or phy"]  # the first is what it deals unless told
    hands: Literal[1, 2]
    feature: str | list[str] = ""


class _ArmorRow(NamedTuple):
    name: str
    tier: int
    numbers: list[tuple[int, int, int]]
    feature: str = ""


class _Table(Model):
    primary: list[_WeaponRow]
    secondary: list[_WeaponRow]
    armor: list[_ArmorRow]


@cache
def _shared(typed: str, armor: bool = False) -> list[Feature]:
    """Many items have the same feature, and whoever takes one gets a copy."""
    return read_features(typed, armor)


def _weapons(row: _WeaponRow, secondary: bool) -> Iterator[Weapon]:
    for step, bonus in enumerate(row.bonuses):
        yield Weapon(
            name=RANKS[step] + row.name,
            tier=row.tier + step,
            **trait_fields(row.trait),
            range=row.range,
            die=row.die,
            bonus=bonus,
            damage_type=DamageType.MAGIC if row.type.startswith("mag") else DamageType.PHYSICAL,
            either_type=" or " in row.type,
            two_handed=row.hands == 2,
            secondary=secondary,
            features=_shared(row.feature if isinstance(row.feature, str) else row.feature[step]),
        )


def _armor(row: _ArmorRow) -> Iterator[Armor]:
    for step, (major, severe, score) in enumerate(row.numbers):
        name, features = RANKS[step] + row.name, _shared(row.feature, armor=True)
        yield Armor(
            name=name, tier=row.tier + step, major=major, severe=severe, score=score, features=features
        )


@cache
def standard_gear() -> dict[str, Weapon | Armor]:
    """By the spelling of their names, and not to be changed."""
    table = load_table("standard_gear", _Table)
    items: list[Weapon | Armor] = [
        *(weapon for row in table.primary for weapon in _weapons(row, secondary=False)),
        *(weapon for row in table.secondary for weapon in _weapons(row, secondary=True)),
        *(armor for row in table.armor for armor in _armor(row)),
    ]
    return {spelling(item.name): item for item in items}


def is_standard(item: object) -> bool:
    """Whether it is the catalogue's own entry, and neither a namesake nor a copy."""
    return isinstance(item, Weapon | Armor) and standard_gear().get(spelling(item.name)) is item
