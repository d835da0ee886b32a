"""A character's attack: declaring it, with every feature's cost, and landing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import ROPED, add_condition, end_conditions
from mechanics.core.characters.resources import gain_hope, spend_hope, spend_stress
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_active, require_targets, targetable
from mechanics.core.fights.adversary import Combatant, combatants
from mechanics.core.fights.damage import DamagePlan, inflict
from mechanics.core.fights.targeting import Aim, begin_attack, roll_at
from mechanics.core.gear.items import Feature, Power, Weapon, feature_bonuses
from mechanics.core.inventory.carrying import change_count, let_go
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.state.entities import Belonging, Key, Model
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Stat, Trait
from mechanics.play.action import Attempt, aim_attack, plan_roll, settle_roll
from mechanics.play.weapon_damage import FEATURE_HOPE, Strike, choose_weapon, needed, stance_of, weapon_damage


class Blow(Model):
    """A declared attack: everything needed to land it once a roll is known."""

    weapon: str
    damage: DamagePlan
    targets: list[Key] = []
    own_difficulties: bool = True  # False when one Difficulty was given for all
    rope: bool = False
    may_rope: bool = False  # its wielder chooses after a hit
    resonant: bool = False
    after_a_hit: list[Feature] = []  # for the table to apply


class OpenAttack(Belonging, kind="open_attack"):
    """An attack whose damage waits: for the GM to call it a hit, or for the choice to rope instead."""

    gone: ClassVar[str] = "That attack is over."
    gone_remedy: ClassVar[Remedy] = Remedy.ROLL_DAMAGE_AFRESH

    blow: Blow
    hit: list[Key] = []
    critical: bool = False


@dataclass(frozen=True)
class Reminder(Fact):
    character: Character
    feature: Feature


@dataclass(frozen=True)
class AmmoLeft(Fact):
    left: int
    most: int


@dataclass(frozen=True)
class Thrown(Fact):
    weapon: str


def declare_attack(
    world: World, character: Character, strike: Strike, attempt: Attempt, targets: Sequence[Combatant]
) -> tuple[RollPlan, list[Aim], Blow]:
    """Check an attack and pay for it. No die is rolled yet."""
    require_active(world, character)
    weapon = strike.natural or choose_weapon(character, strike.weapon, attempt.trait)
    trait = attempt.trait or (Trait.FINESSE if strike.thrown else stance_of(weapon, strike).trait)
    _check_targets(world, character, weapon, strike, targets)
    plan = plan_roll(world, character, replace(attempt, trait=trait))
    plan.bonuses += feature_bonuses(weapon, Stat.ATTACK) + character.bonuses(Stat.ATTACK)
    if strike.sightline:
        plan.advantages.append(needed(weapon, Power.SIGHTLINE, "Sightline").name)
        spend_hope(world, character, FEATURE_HOPE)
    aims = aim_attack(world, character, plan, targets)
    if strike.rope:
        needed(weapon, Power.ROPED, "Roped")
        if strike.thrown or strike.extra:
            raise RuleError("Roping takes the place of damage, and the weapon stays in hand.")
    blow = Blow(
        weapon=weapon.name,
        damage=weapon_damage(world, character, weapon, strike),
        targets=[target.key for target in targets],
        own_difficulties=attempt.difficulty is None,
        rope=bool(strike.rope),
        may_rope=strike.rope is None and not strike.thrown and weapon.feature(Power.ROPED) is not None,
        resonant=weapon is character.kit.primary and character.kit.feature(Power.RESONANT) is not None,
        after_a_hit=[f for f in weapon.features if f.power is Power.ON_HIT or f.only_text],
    )
    _use_up(world, character, weapon, strike)
    for feature in weapon.features:
        if feature.power in (Power.ON_ATTACK, Power.SCATTERSHOT):
            world.report(Reminder(character, feature))
    begin_attack(world, character, targets)
    return plan, aims, blow


def _check_targets(
    world: World, character: Character, weapon: Weapon, strike: Strike, targets: Sequence[Combatant]
) -> None:
    require_targets(world, targets, character)
    if len(targets) < 2 or strike.sweep or weapon.feature(Power.SCATTERSHOT):
        return
    most = 2 if weapon.feature(Power.QUICK) else 1
    if len(targets) > most:
        raise RuleError(f"{weapon.name} can target {'two' if most > 1 else 'one'} at a time.", Remedy.SWEEP)
    spend_stress(world, character)


def _use_up(world: World, character: Character, weapon: Weapon, strike: Strike) -> None:
    kit = character.kit
    if (ammo := weapon.feature(Power.AMMO)) and not strike.thrown:
        world.limit(weapon.ammo_spent < ammo.amount, f"{weapon.name} is out of Ammo.", Remedy.RELOAD)
        weapon.ammo_spent = min(ammo.amount, weapon.ammo_spent + 1)
        world.report(AmmoLeft(ammo.amount - weapon.ammo_spent, ammo.amount))
    if strike.ammunition:
        change_count(world, character, strike.ammunition, -1)
    if strike.thrown:
        if weapon.iconic or all(weapon is not held for held in kit.wielded):
            raise RuleError(f"{weapon.name} can't be thrown.")
        let_go(character, weapon)
        kit.thrown.append(weapon)
        world.report(Thrown(weapon.name))


def land(
    world: World, character: Character, blow: Blow, targets: Sequence[Combatant], critical: bool
) -> None:
    """Apply an attack that hit."""
    if blow.rope:
        for target in targets:
            add_condition(
                world, target, ROPED.model_copy(update={"source": character.name, "holder": character.key})
            )
    else:
        inflict(world, blow.damage, targets, critical)
    follow_through(world, character, blow, critical)


def follow_through(world: World, character: Character, blow: Blow, critical: bool) -> None:
    for feature in blow.after_a_hit:
        world.report(Reminder(character, feature))
    if critical and blow.resonant and world.one(Settings).auto_resources:
        gain_hope(world, character, 1)


def attack(
    world: World, character: Character, strike: Strike, attempt: Attempt, targets: Sequence[Combatant]
) -> tuple[Duality, Blow, OpenAttack | None]:
    plan, aims, blow = declare_attack(world, character, strike, attempt, targets)
    for earlier in world.all(OpenAttack):
        if earlier.owner == character.key:
            if still_hit(world, earlier):
                loss = f"{character.name}'s last hit with {earlier.blow.weapon} has yet to rope or wound."
                world.confirm(f"{loss} A new attack gives it up.", go="Attack anyway")
            world.remove(earlier)
    (roll, hit), waiting = roll_at(world, plan, aims, attack=True), None
    # A Blaze of Glory leaves nobody to hold a rope.
    if (hit and blow.may_rope and not character.blazing) or (roll.succeeded is None and not blow.rope):
        keys = [target.key for target in hit]
        waiting = OpenAttack(owner=character.key, blow=blow, hit=keys, critical=roll.critical)
        world.put(waiting, world.new_id())
    elif roll.succeeded:
        land(world, character, blow, hit, roll.critical)
    settle_roll(world, [character], roll)
    return roll, blow, waiting


def still_hit(world: World, waiting: OpenAttack) -> list[Combatant]:
    """Those it hit who have not left the fight since."""
    return targetable(world, (c for c in combatants(world, to_gm=True) if c.key in waiting.hit))


def land_open_attack(world: World, waiting: OpenAttack, rope: bool = False) -> None:
    character, targets = world.need(Character, waiting.owner), still_hit(world, waiting)
    if rope:
        require_active(world, character)
        if not character.kit.feature(Power.ROPED):
            raise RuleError(f"{waiting.blow.weapon} is not in {character.name}'s hands.", Remedy.EQUIP_FIRST)
        if not targets:
            raise RuleError("Nobody that it hit is still in the fight.")
    land(world, character, waiting.blow.model_copy(update={"rope": rope}), targets, waiting.critical)
    world.remove(waiting)


def drop_ropes(world: World, holder: Character) -> None:
    for creature in combatants(world, to_gm=True):
        end_conditions(world, creature, lambda held: held.holder == holder.key)
