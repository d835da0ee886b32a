"""A character's attack: declaring it, with every feature's cost, and landing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import ROPED, About, add_condition
from mechanics.core.characters.resources import gain_hope, spend_hope, spend_stress
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.stats import Stat, Trait
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, Combatant, require_woundable
from mechanics.core.fights.damage import DamagePlan, inflict
from mechanics.core.fights.targeting import begin_attack, difficulty_of
from mechanics.core.gear.items import Feature, Power, Weapon, feature_bonuses
from mechanics.core.inventory.carrying import change_count, let_go
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, RollPlan, roll_duality
from mechanics.core.state.entities import Belonging, Key, Model
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.play.action import Attempt, aim_attack, plan_roll, settle_roll
from mechanics.play.weapon_damage import FEATURE_HOPE, Strike, choose_weapon, needed, stance_of, weapon_damage


class Blow(Model):
    """A declared attack: everything needed to land it once a roll is known."""

    weapon: str
    damage: DamagePlan
    targets: list[Key] = []
    own_difficulties: bool = True  # False when one Difficulty was given for all
    rope: bool = False
    resonant: bool = False
    after_a_hit: list[Feature] = []  # for the table to apply


class OpenAttack(Belonging, kind="open_attack"):
    """An attack with no Difficulty, whose damage waits for the GM to call it a hit."""

    gone: ClassVar[str] = "That attack's damage has been rolled."
    gone_remedy: ClassVar[Remedy] = Remedy.ROLL_DAMAGE_AFRESH

    blow: Blow


@dataclass(frozen=True)
class Missed(About):
    pass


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
) -> tuple[RollPlan, Blow]:
    """Check an attack and pay for it. No die is rolled yet."""
    weapon = strike.natural or choose_weapon(character, strike.weapon, attempt.trait)
    trait = attempt.trait or (Trait.FINESSE if strike.thrown else stance_of(weapon, strike).trait)
    _check_targets(world, character, weapon, strike, targets)
    plan = plan_roll(world, character, replace(attempt, trait=trait))
    plan.bonuses += feature_bonuses(weapon, Stat.ATTACK) + character.bonuses(Stat.ATTACK)
    if strike.sightline:
        plan.advantages.append(needed(weapon, Power.SIGHTLINE, "Sightline").name)
        spend_hope(world, character, FEATURE_HOPE)
    aim_attack(world, character, plan, targets)
    if strike.rope:
        needed(weapon, Power.ROPED, "Roped")
    blow = Blow(
        weapon=weapon.name,
        damage=weapon_damage(world, character, weapon, strike),
        targets=[target.key for target in targets],
        own_difficulties=attempt.difficulty is None,
        rope=strike.rope,
        resonant=weapon is character.kit.primary and character.kit.feature(Power.RESONANT) is not None,
        after_a_hit=[f for f in weapon.features if f.power is Power.ON_HIT or f.only_text],
    )
    _use_up(world, character, weapon, strike)
    for feature in weapon.features:
        if feature.power in (Power.ON_ATTACK, Power.SCATTERSHOT):
            world.report(Reminder(character, feature))
    begin_attack(world, character, targets)
    return plan, blow


def _check_targets(
    world: World, character: Character, weapon: Weapon, strike: Strike, targets: Sequence[Combatant]
) -> None:
    for target in targets:
        require_woundable(world, target)
        if target is character:
            raise RuleError("A character can't be the target of their own attack.")
        if isinstance(target, Adversary) and target.defeated:
            raise RuleError(f"{target.name} is already defeated.")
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


def hit_targets(world: World, blow: Blow, roll: Duality) -> list[Combatant]:
    """The targets that a roll hits. Where there are several, the others are reported as missed."""
    found = [world.get(Creature, key) for key in blow.targets]
    targets = [target for target in found if isinstance(target, Character | Adversary)]
    hit = [t for t in targets if (roll.meets(difficulty_of(t)) if blow.own_difficulties else roll.succeeded)]
    for target in targets:
        if hit and all(target is not other for other in hit):
            world.report(Missed(target))
    return hit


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
    plan, blow = declare_attack(world, character, strike, attempt, targets)
    roll, waiting = roll_duality(world.dice, plan), None
    if roll.succeeded:
        land(world, character, blow, hit_targets(world, blow, roll), roll.critical)
    elif roll.succeeded is None and not blow.rope:
        waiting = world.put(OpenAttack(owner=character.key, blow=blow), world.new_id())
    for earlier in world.all(OpenAttack):
        if earlier.owner == character.key and earlier is not waiting:
            world.remove(earlier)
    settle_roll(world, [character], roll)
    return roll, blow, waiting


def land_open_attack(world: World, waiting: OpenAttack) -> None:
    land(world, world.need(Character, waiting.owner), waiting.blow, [], critical=False)
    world.remove(waiting)
