"""A character's Iconic Weapon, and the Upgrades in its slots (SRD p. 195)."""

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.sheet import keep_in_bounds
from mechanics.core.errors import RuleError
from mechanics.core.gear.features import feature_named, read_damage, set_damage
from mechanics.core.gear.items import Feature, Weapon
from mechanics.core.inventory.carrying import belongings, take_up_iconic, under_pressure
from mechanics.core.state.entities import Belonging, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Range, Trait
from mechanics.core.text import Name, Text, find, named, namesake
from mechanics.tech.remedies import Remedy
from mechanics.tech.stash import Parts

MOST_INSTALLED = 9  # with Bonded, all the features that a weapon holds
MOST_MADE = 500


class Upgrade(Model):
    """One crafted copy, which later changes to its blueprint do not reach."""

    feature: Feature
    paid: Parts
    installed: bool = False

    @property
    def name(self) -> str:
        return self.feature.name


class MadeItem(Model):
    """What one crafted item cost. The item itself is kept by count, in whoever's kit."""

    name: Name
    paid: Parts


class Workshop(Belonging, kind="workshop"):
    description: Text = ""
    upgrades: list[Upgrade] = Field([], max_length=100)
    items: list[MadeItem] = Field([], max_length=MOST_MADE)

    @property
    def installed(self) -> list[Upgrade]:
        return [upgrade for upgrade in self.upgrades if upgrade.installed]

    @property
    def spare(self) -> list[Upgrade]:
        return [upgrade for upgrade in self.upgrades if not upgrade.installed]


def slots(character: Character) -> int:
    return character.tier + 1


def iconic_of(character: Character) -> Weapon | None:
    weapon = character.kit.primary
    return weapon if weapon and weapon.iconic else None


def require_iconic(character: Character) -> Weapon:
    if weapon := iconic_of(character):
        return weapon
    raise RuleError(f"{character.name} has no Iconic Weapon.", Remedy.DESIGN_ICONIC)


def require_downtime(world: World, what: str) -> None:
    world.limit(
        not under_pressure(world, None), f"Nobody can {what} in danger. End the fight or begin a rest."
    )


def refit(world: World, character: Character) -> None:
    """Make the weapon's features those of its installed Upgrades."""
    if weapon := iconic_of(character):
        installed = world.of(Workshop, character).installed
        weapon.features = [feature_named("Bonded"), *(u.feature.model_copy(deep=True) for u in installed)]
        weapon.tier = character.tier
        keep_in_bounds(character)


def design(
    world: World,
    character: Character,
    name: str,
    trait: Trait,
    range: Range,
    damage: str,
    description: str | None,
) -> None:
    old = iconic_of(character)
    if old:
        require_downtime(world, "redesign a weapon")
    if other := namesake(name, (item for item in belongings(character.kit) if item is not old)):
        raise RuleError(f"{character.name} already has something called {other.name}. Pick another name.")
    weapon = Weapon(
        name=name, trait=trait, range=range, die=read_damage(damage).die, two_handed=True, iconic=True
    )
    if old:
        weapon.ammo_spent, weapon.damage_type, weapon.either_type = (
            old.ammo_spent,
            old.damage_type,
            old.either_type,
        )
    set_damage(weapon, damage)
    take_up_iconic(world, character, weapon)
    if description:
        world.of(Workshop, character).description = description
    refit(world, character)


def find_upgrade(character: Character, name: str, upgrades: list[Upgrade]) -> Upgrade:
    return find(name, upgrades, f"Upgrade of {character.name}'s")


def install(world: World, character: Character, name: str) -> Upgrade:
    """Of several copies, the newest goes in."""
    weapon, workshop = require_iconic(character), world.of(Workshop, character)
    require_downtime(world, "change Upgrades")
    upgrade = find_upgrade(character, name, workshop.upgrades[::-1])
    if named(name, workshop.installed):
        raise RuleError(f"{upgrade.name} is already installed in {weapon.name}.")
    used = len(workshop.installed)
    if used >= MOST_INSTALLED:
        raise RuleError(f"No weapon can hold more than {MOST_INSTALLED} Upgrades.")
    world.limit(
        used < slots(character),
        f"{weapon.name} has {slots(character)} slots at tier {character.tier}, and holds {used} Upgrades.",
        Remedy.SWAP if used == slots(character) else Remedy.UNINSTALL,
    )
    upgrade.installed = True
    refit(world, character)
    return upgrade


def _take_out(world: World, character: Character, name: str) -> Upgrade:
    workshop = world.of(Workshop, character)
    require_downtime(world, "change Upgrades")
    upgrade = find_upgrade(character, name, workshop.installed + workshop.spare)
    if not upgrade.installed:
        raise RuleError(f"{upgrade.name} is not installed.")
    upgrade.installed = False
    return upgrade


def uninstall(world: World, character: Character, name: str) -> Upgrade:
    upgrade = _take_out(world, character, name)
    refit(world, character)
    return upgrade


def swap(world: World, character: Character, out: str, into: str) -> tuple[Upgrade, Upgrade]:
    """One refit, so that marked Armor Slots are never trimmed halfway."""
    old, new = _take_out(world, character, out), install(world, character, into)
    if old is new:
        raise RuleError(f"Pick another Upgrade to put in place of {old.name}.")
    return old, new
