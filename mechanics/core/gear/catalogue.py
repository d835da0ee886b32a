"""The weapons, armor and consumables on offer: the built-in ones, and a campaign's own."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.gear.features import read_features
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.gear.standard import RANKS, is_standard, standard_gear
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Range, Trait
from mechanics.core.text import find, fold, listed, namesake, spelling

Gear = Weapon | Armor


class Counted(NamedTuple):
    """Something kept by number, such as special ammunition."""

    name: str
    text: str = ""


DYNAMITE = Counted(
    "Dynamite",
    "Thrown up to Close range, and used up. Everyone Very Close to the blast makes a reaction roll (14): "
    "a failure takes 1d20+5 physical damage, and a success marks a Stress. Objects take double.",
)
CONSUMABLES = [DYNAMITE]


class _WeaponRow(Model):
    name: str
    trait: Trait
    range: Range
    die: int
    bonuses: list[int]
    damage_type: DamageType = DamageType.PHYSICAL
    two_handed: bool = False
    secondary: bool = False
    feature: str = ""


class _ArmorRow(Model):
    name: str
    tiers: list[tuple[int, int, int]]
    feature: str = ""


class _Weapons(Model):
    weapons: list[_WeaponRow]


class _Armors(Model):
    armor: list[_ArmorRow]


@cache
def frame_gear() -> list[Gear]:
    """The campaign frames' equipment, not to be changed."""
    weapons = [
        Weapon(
            **row.model_dump(exclude={"bonuses", "feature"}),
            tier=tier,
            bonus=bonus,
            features=read_features(row.feature),
        )
        for row in load_table("weapons", _Weapons).weapons
        for tier, bonus in enumerate(row.bonuses, 1)
    ]
    armor = [
        Armor(
            name=row.name,
            tier=tier,
            major=major,
            severe=severe,
            score=score,
            features=read_features(row.feature, armor=True),
        )
        for row in load_table("armor", _Armors).armor
        for tier, (major, severe, score) in enumerate(row.tiers, 1)
    ]
    return [*weapons, *armor]


class CustomWeapon(Entity, kind="custom_weapon"):
    unique_names: ClassVar[bool] = False  # a name may have several tiers

    item: Weapon


class CustomArmor(Entity, kind="custom_armor"):
    unique_names: ClassVar[bool] = False

    item: Armor


def homebrew(world: World) -> list[CustomWeapon | CustomArmor]:
    world.load_kinds([CustomWeapon.kind, CustomArmor.kind])
    return [*world.all(CustomWeapon), *world.all(CustomArmor)]


def _beyond_standard(world: World) -> list[Gear]:
    """Homebrew hides a campaign frame's entry of its name and tier."""
    items = [*frame_gear(), *(entry.item for entry in homebrew(world))]
    return list({(spelling(item.name), item.tier): item for item in items}.values())


def catalogue(world: World) -> list[Gear]:
    """Everything on offer, not to be changed. Any other entry hides a standard one of its name."""
    others = _beyond_standard(world)
    taken = {spelling(item.name) for item in others}
    return others + [item for name, item in standard_gear().items() if name not in taken]


def on_offer(world: World) -> list[Gear | Counted]:
    return [*catalogue(world), *CONSUMABLES]


def versions(world: World, name: str) -> list[Gear]:
    """An item at each of its tiers, lowest first."""
    items = catalogue(world)
    wanted = spelling(find(name, items, "weapon or armor").name)
    return sorted((item for item in items if spelling(item.name) == wanted), key=lambda item: item.tier)


def look_up(world: World, name: str, tier: int | None = None, usual: int = 1) -> Gear:
    """A fresh copy. With no tier it is the best up to `usual`, or failing that the lowest."""
    found = versions(world, name)
    if tier and found[0].tier == 1 and is_standard(found[0]):  # a Mace at tier 2 is an Improved Mace
        ranked = standard_gear().get(spelling(RANKS[tier - 1] + found[0].name))
        found = versions(world, ranked.name) if ranked else found
    if tier and all(item.tier != tier for item in found):
        raise RuleError(
            f"{found[0].name} comes only at tier {listed((str(item.tier) for item in found), 'or')}."
        )
    best = next((item for item in reversed(found) if item.tier <= (tier or usual)), found[0])
    return best.model_copy(deep=True)


def define_weapon(world: World, weapon: Weapon) -> bool:
    """Add a weapon, or update the one of that name and tier. True if it is new."""
    return _define(world, CustomWeapon(name=weapon.name, item=weapon.model_copy(deep=True)))


def define_armor(world: World, armor: Armor) -> bool:
    """Add armor, or update the one of that name and tier. True if it is new."""
    if armor.severe < armor.major:
        raise RuleError("The Severe threshold can't be lower than the Major one.")
    return _define(world, CustomArmor(name=armor.name, item=armor.model_copy(deep=True)))


def require_own_names(world: World, items: Sequence[Gear]) -> None:
    """A name belongs to one kind of gear: weapons, armor or consumables. A standard item gives way."""
    others: list[Gear | Counted] = [*_beyond_standard(world), *CONSUMABLES]
    taken = {spelling(other.name): other for other in others}
    for item in items:
        if (other := taken.get(spelling(item.name))) and type(other) is not type(item):
            raise RuleError(f"{other.name} is already another kind of gear. Pick another name.")


def _define(world: World, new: CustomWeapon | CustomArmor) -> bool:
    if not fold(new.name):
        raise RuleError("A weapon or armor needs a name.")
    require_own_names(world, [new.item])
    old = namesake(new.name, (entry for entry in homebrew(world) if entry.item.tier == new.item.tier))
    if old:
        world.put(new, old.key.id)
    else:
        world.add(new)
    return old is None


def forget_gear(world: World, name: str, tier: int | None = None) -> list[Gear]:
    """Remove a campaign's own entry, at one tier or all. Characters keep their copies."""
    own = homebrew(world)
    name = find(name, own, "homebrew weapon or armor").name
    gone = [
        entry for entry in own if spelling(entry.name) == spelling(name) and tier in (None, entry.item.tier)
    ]
    if not gone:
        raise RuleError(f"This campaign has not defined {name} at tier {tier}.")
    world.remove(*gone)
    return [entry.item for entry in gone]
