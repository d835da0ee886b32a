"""A character's attack: declaring it, with every feature's cost, and landing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from mechanics.core.abilities.changes import Ammo, Reach, Rope
from mechanics.core.abilities.held import Moment
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import ROPED, add_condition, end_conditions
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_active, require_targets, targetable
from mechanics.core.fights.adversary import Combatant, combatants
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import Harm, WaitingHit, inflict
from mechanics.core.fights.scope import standing
from mechanics.core.fights.targeting import Aim, begin_attack, conclude_attack, roll_at
from mechanics.core.gear.items import Weapon, feature_bonuses
from mechanics.core.inventory.carrying import change_count, let_go
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.state.entities import Belonging, Key, Model
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Stat, Trait
from mechanics.play.abilities.resolving import resolve
from mechanics.play.action import aim_attack, plan_roll, settle_roll
from mechanics.play.attempt import Attempt
from mechanics.play.weapon_damage import (
    Strike,
    choose_weapon,
    require_feature,
    require_option,
    stance_of,
    strike_moment,
    weapon_damage,
)


class Blow(Model):
    """A declared attack: everything needed to land it once a roll is known."""

    weapon: str
    damage: DamagePlan
    targets: list[Key] = []
    own_difficulties: bool = True  # False when one Difficulty was given for all
    rope: bool = False
    may_rope: bool = False  # its wielder chooses after a hit
    primary: bool = False
    melee: bool = False

    def moment(self, results: list[str]) -> Moment:
        return Moment(attack=True, weapon=self.weapon, primary=self.primary, melee=self.melee, result=results)


class OpenAttack(Belonging, kind="open_attack"):
    """An attack whose damage waits: for the GM to call it a hit, or for the choice to rope instead."""

    gone: ClassVar[str] = "That attack is over."
    gone_remedy: ClassVar[Remedy] = Remedy.ROLL_DAMAGE_AFRESH

    blow: Blow
    hit: list[Key] = []
    critical: bool = False
    results: list[str] = []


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
    moment = strike_moment(character, weapon, strike).but(trait=trait)
    _check_targets(world, character, strike, targets, moment)
    plan = plan_roll(world, character, replace(attempt, trait=trait))
    plan.bonuses += feature_bonuses(weapon, Stat.ATTACK) + character.bonuses(Stat.ATTACK)
    if strike.sightline:
        require_option(weapon, "Sightline")
    aims = aim_attack(world, character, plan, targets, moment)
    if strike.rope:
        require_feature(weapon, lambda feature: feature.makes(Rope), "Roped")
        if strike.thrown or strike.extra:
            raise RuleError("Roping takes the place of damage, and the weapon stays in hand.")
    blow = Blow(
        weapon=weapon.name,
        damage=weapon_damage(world, character, weapon, strike),
        targets=[target.key for target in targets],
        own_difficulties=attempt.difficulty is None,
        rope=bool(strike.rope),
        may_rope=strike.rope is None and not strike.thrown and weapon.feature(Rope) is not None,
        primary=moment.primary,
        melee=moment.melee,
    )
    _use_up(world, character, weapon, strike)
    begin_attack(world, character, targets, moment)
    return plan, aims, blow


def _check_targets(
    world: World, character: Character, strike: Strike, targets: Sequence[Combatant], moment: Moment
) -> None:
    require_targets(world, targets, character)
    for waiting in world.all(WaitingHit):
        for target in (target for target in targets if target.key in waiting.harm.targets):
            loss = f"The last hit on {target.name} waits for an answer. A new attack lands it as it is."
            world.confirm(loss, go="Attack anyway")
    if len(targets) < 2 or strike.sweep:
        return
    reaches = {
        scope.plain(change.reach): scope for scope, change in standing(world, character, Reach, moment)
    }
    if len(targets) > (most := max(reaches, default=1)):
        raise RuleError(f"{moment.weapon} can target {'two' if most > 1 else 'one'} at a time.", Remedy.SWEEP)
    reaches[most].pay()


def _use_up(world: World, character: Character, weapon: Weapon, strike: Strike) -> None:
    kit = character.kit
    if (ammo := weapon.feature(Ammo)) and not strike.thrown:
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
    world: World, character: Character, blow: Blow, targets: Sequence[Combatant], results: list[str]
) -> None:
    """Apply an attack that hit."""
    moment, keys, critical = blow.moment(results), [target.key for target in targets], "critical" in results
    if blow.rope:
        for target in targets:
            add_condition(
                world, target, ROPED.model_copy(update={"source": character.name, "holder": character.key})
            )
    else:
        harm = Harm(
            plan=blow.damage, targets=keys, critical_on=keys * critical, dealer=character.key, moment=moment
        )
        inflict(world, harm, critical)
    conclude_attack(world, character, targets, moment, hit=True)
    resolve(world)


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
        waiting = OpenAttack(
            owner=character.key, blow=blow, hit=keys, critical=roll.critical, results=roll.results
        )
        world.put(waiting, world.new_id())
    elif roll.succeeded:
        land(world, character, blow, hit, roll.results)
    if missed := [target for target in targets if target.key not in {other.key for other in hit}]:
        conclude_attack(world, character, missed, blow.moment(roll.results), hit=False)
    settle_roll(world, [character], roll, attack=True)
    return roll, blow, waiting


def still_hit(world: World, waiting: OpenAttack) -> list[Combatant]:
    """Those it hit who have not left the fight since."""
    return targetable(world, (c for c in combatants(world, to_gm=True) if c.key in waiting.hit))


def land_open_attack(world: World, waiting: OpenAttack, rope: bool = False) -> None:
    character, targets = world.need(Character, waiting.owner), still_hit(world, waiting)
    if rope:
        require_active(world, character)
        if not character.kit.feature(Rope):
            raise RuleError(f"{waiting.blow.weapon} is not in {character.name}'s hands.", Remedy.EQUIP_FIRST)
        if not targets:
            raise RuleError("Nobody that it hit is still in the fight.")
    results = [*waiting.results, "success", *["critical"] * waiting.critical]
    land(world, character, waiting.blow.model_copy(update={"rope": rope}), targets, results)
    world.remove(waiting)


def drop_ropes(world: World, holder: Character) -> None:
    for creature in combatants(world, to_gm=True):
        end_conditions(world, creature, lambda held: held.holder == holder.key)
