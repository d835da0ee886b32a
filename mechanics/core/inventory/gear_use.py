"""Reloading, using and altering the gear that a character already has."""

from typing import cast

from mechanics.core.abilities.changes import Ammo
from mechanics.core.abilities.effects import Say
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import spend_stress
from mechanics.core.creatures.clauses import clauses_in
from mechanics.core.errors import RuleError
from mechanics.core.fights.paying import (
    pay_for,
)
from mechanics.core.fights.scope import Scope
from mechanics.core.gear.catalogue import Counted, Gear
from mechanics.core.gear.features import set_damage
from mechanics.core.gear.items import Feature, Weapon
from mechanics.core.inventory.carrying import allow_magic, belongings, find_own
from mechanics.core.remedies import Remedy
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import find, namesake


def reload(world: World, character: Character, name: str | None = None) -> Weapon:
    kit = character.kit
    guns = [weapon for weapon in kit.wielded if weapon.feature(Ammo)]
    if not guns:
        raise RuleError(f"{character.name} holds no weapon that uses Ammo.")
    guns.sort(key=lambda gun: -gun.ammo_spent)
    weapon = find(name, guns, "held weapon with Ammo") if name else guns[0]
    if not weapon.ammo_spent:
        raise RuleError(f"{weapon.name} is already fully loaded.")
    spend_stress(world, character)
    weapon.ammo_spent = 0
    return weapon


def startle(world: World, character: Character, item: Gear) -> Feature:
    clause = next((c for c in clauses_in(character, item.abilities()) if When.USED in c.rule.when), None)
    if not clause:
        raise RuleError(f"{item.name} has no feature that is used by itself.", Remedy.STRIKE)
    if item not in character.kit.equipped:
        raise RuleError(f"{item.name} works only while it is equipped.", Remedy.EQUIP_FIRST)
    if clause.rule.count or not all(isinstance(effect, Say) for effect in clause.rule.do):
        raise RuleError(f"{clause.held.name} is in {character.name}'s Use menu.")
    pay_for(Scope(world, clause))
    return cast(Feature, clause.held.giver)


def edit(
    world: World, character: Character, name: str, rename: str | None, trait: Trait | None, damage: str | None
) -> Gear:
    item = find_own(character, name)
    if isinstance(item, Counted):
        raise RuleError("Only weapons and armor can be edited.")
    if isinstance(item, Weapon):
        if trait:
            item.trait, item.spellcast = trait, False
        if damage:
            set_damage(item, damage)
            if item in character.kit.wielded and not item.iconic:
                allow_magic(world, character, item)
    elif trait or damage:
        raise RuleError("Armor has no trait or damage. It can only be renamed.")
    if rename and namesake(rename, (other for other in belongings(character.kit) if other is not item)):
        raise RuleError(f"{character.name} already has something called {rename}. Pick another name.")
    item.name = rename or item.name
    return item
