"""A character's attack with a weapon: declaring it, with every feature's cost, and landing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from mechanics.core.abilities.changes import Ammo, Reach, Returns, Rope
from mechanics.core.abilities.held import Moment
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import ROPED, add_condition
from mechanics.core.creatures.sources import require_unbarred
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_active, require_targets
from mechanics.core.fights.adversary import Combatant
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import Harm, inflict
from mechanics.core.fights.paying import (
    pay_for,
)
from mechanics.core.fights.pending import Kept
from mechanics.core.fights.scope import standing
from mechanics.core.fights.targeting import Aim, begin_attack, conclude_attack
from mechanics.core.gear.items import Weapon, feature_bonuses
from mechanics.core.inventory.carrying import change_count, let_go
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import RollPlan
from mechanics.core.state.entities import Belonging, Key, Model
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Stat, Trait
from mechanics.play.attempt import Attempt
from mechanics.play.planning import aim_attack, gather_roll
from mechanics.play.weapon_damage import (
    Strike,
    choose_weapon,
    require_feature,
    require_option,
    stance_of,
    strike_moment,
    weapon_damage,
)

_NUMBERS = {1: "one", 2: "two"}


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
    spell: bool = False
    then: Kept | None = None  # whatever else a spell does on a hit

    def moment(self, results: list[str]) -> Moment:
        return Moment(
            attack=True,
            weapon=self.weapon,
            primary=self.primary,
            melee=self.melee,
            spell=self.spell,
            result=results,
        )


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
    if not strike.natural:
        require_unbarred(world, character, "use weapons")
    weapon = strike.natural or choose_weapon(character, strike.weapon, attempt.trait)
    trait = attempt.trait or (Trait.FINESSE if strike.thrown else stance_of(weapon, strike).trait)
    moment = strike_moment(character, weapon, strike).but(trait=trait)
    _check_targets(world, character, strike, targets, moment)
    plan = gather_roll(world, character, replace(attempt, trait=trait))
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
    _use_up(world, character, weapon, strike, moment)
    begin_attack(world, character, targets, moment)
    return plan, aims, blow


def _check_targets(
    world: World, character: Character, strike: Strike, targets: Sequence[Combatant], moment: Moment
) -> None:
    require_targets(world, targets, character)
    if len(targets) < 2 or strike.sweep:
        return
    reaches = {
        scope.plain(change.reach): scope for scope, change in standing(world, character, Reach, moment)
    }
    if len(targets) > (most := max(reaches, default=1)):
        raise RuleError(f"{moment.weapon} can target {_NUMBERS.get(most, most)} at a time.", Remedy.SWEEP)
    pay_for(min((s for n, s in reaches.items() if n >= len(targets)), key=lambda s: not s.automatic))


def _use_up(world: World, character: Character, weapon: Weapon, strike: Strike, moment: Moment) -> None:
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
        if standing(world, character, Returns, moment):
            return
        let_go(character, weapon)
        kit.thrown.append(weapon)
        world.report(Thrown(weapon.name))


def land(
    world: World, character: Character, blow: Blow, targets: Sequence[Combatant], moment: Moment
) -> None:
    """Apply an attack that hit."""
    keys, critical = [target.key for target in targets], "critical" in moment.result
    if blow.rope:
        for target in targets:
            add_condition(
                world, target, ROPED.model_copy(update={"source": character.name, "holder": character.key})
            )
    else:
        harm = Harm(
            plan=blow.damage, targets=keys, critical_on=keys * critical, dealer=character.key, moment=moment
        )
        inflict(world, harm)
    conclude_attack(world, character, targets, moment, hit=True)
