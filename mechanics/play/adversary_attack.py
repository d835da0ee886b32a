"""An adversary's attack, and the reaction rolls that everyone makes against a blast or a spell."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mechanics.colossus.colossus import part_of
from mechanics.colossus.fight import require_reach, require_working
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.resources import mark_stress, spend_fear
from mechanics.core.dice.expression import Rolled, parse
from mechanics.core.dice.source import roll_several
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_active, require_targets
from mechanics.core.fights.adversary import (
    Adversary,
    Combatant,
    bears_feature,
    bonuses_of,
    change_stress,
    experiences_of,
    segments_of,
)
from mechanics.core.fights.damage import DamagePlan, deal, roll_damage
from mechanics.core.fights.targeting import aim, begin_attack, difficulty_of, edges_of
from mechanics.core.gear.catalogue import DYNAMITE
from mechanics.core.inventory.carrying import change_count
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, RollPlan, roll_duality
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, Stat, Trait
from mechanics.core.text import find_several
from mechanics.core.written_damage import read_written
from mechanics.play.action import Attempt, bare_plan, plan_roll
from mechanics.travel.journey import party_hex, travel_rules
from mechanics.travel.pointcrawl import party_point

DYNAMITE_DIFFICULTY = 14
DYNAMITE_DAMAGE = DamagePlan(dice="1d20+5")


class Swing(NamedTuple):
    """An adversary's roll as it counts against one target."""

    target: Combatant
    face: int
    total: int
    difficulty: int
    critical: bool

    @property
    def hits(self) -> bool:
        return self.critical or self.total >= self.difficulty


@dataclass(frozen=True)
class AdversaryRoll:
    faces: tuple[int, ...]
    modifier: Rolled
    plan: RollPlan
    swings: list[Swing]

    @property
    def critical(self) -> bool:
        return any(swing.critical for swing in self.swings)

    @property
    def hit(self) -> list[Combatant]:
        return [swing.target for swing in self.swings if swing.hits]

    def is_critical_on(self, target: Combatant) -> bool:
        return any(swing.critical for swing in self.swings if swing.target is target)


@dataclass(frozen=True)
class Reacted(About):
    roll: Duality | int  # an adversary's is a d20
    succeeded: bool
    critical: bool


@dataclass(frozen=True)
class WidenedCritical(About):
    """A critical that only a feature made one."""

    feature: str
    lowest: int


def in_blight(world: World) -> bool:
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return bool((point := party_point(world)) and point.blighted)
    return bool((hex := party_hex(world)) and hex.blight)


def critical_from(world: World, adversary: Adversary) -> tuple[int, str]:
    """The lowest face that is a critical, and the feature that makes it so."""
    ranges = [(20, "")]
    if bears_feature(world, adversary, "Blighted") and in_blight(world):
        ranges.append((18, "Blighted"))
    if bears_feature(world, adversary, "Shadow-Touched"):
        ranges.append((19, "Shadow-Touched"))
    return min(ranges)


def require_able_to_attack(
    world: World, adversary: Adversary, targets: Sequence[Combatant], wounding: bool = True
) -> None:
    require_working(world, adversary)
    if adversary.secret and part_of(world, adversary):
        raise RuleError("A colossus takes the field as a whole.", Remedy.REVEAL_COLOSSUS)
    require_targets(world, targets, adversary, wounding)


def require_standard_attack(world: World, adversary: Adversary, targets: Sequence[Combatant]) -> None:
    require_able_to_attack(world, adversary, targets)
    if segments := segments_of(world, adversary):
        raise RuleError(
            f"{adversary.name} attacks with a segment, such as {segments[0].name}. "
            "For a feature of the whole, give its “damage”."
        )
    require_reach(world, adversary, targets)


def roll_to_hit(
    world: World, adversary: Adversary, targets: Sequence[Combatant], attempt: Attempt
) -> AdversaryRoll:
    """A second d20 counts only for the targets that give advantage or disadvantage."""
    adversary.secret = False
    plan = bare_plan(attempt)
    plan.bonuses += bonuses_of(world, adversary, Stat.ATTACK)
    if attempt.experiences:
        known = experiences_of(world, adversary)
        named = find_several(attempt.experiences, known, f"Experience of {adversary.name}'s")
        used = {experience.name: experience.bonus for experience in named}
        spend_fear(world, len(used))
        plan.bonuses += [Bonus(*experience) for experience in used.items()]
    aims = aim(world, plan, targets, attack=True)
    plan.advantages, plan.disadvantages = edges_of(aims)
    begin_attack(world, adversary, targets)
    faces = roll_several(world.dice, 2 if any(own.edge for _, own in aims) else 1, 20)
    modifier = parse(adversary.attack.modifier).roll(world.dice)
    lowest, feature = critical_from(world, adversary)
    added, swings = modifier.total + sum(bonus.amount for bonus in plan.bonuses), []
    for target, own in aims:
        face = {1: max(faces), 0: faces[0], -1: min(faces)}[own.edge]
        swings.append(Swing(target, face, face + added, difficulty_of(world, target), face >= lowest))
    if any(lowest <= swing.face < 20 for swing in swings):
        world.report(WidenedCritical(adversary, feature, lowest))
    return AdversaryRoll(faces, modifier, plan, swings)


def adversary_attack(
    world: World,
    adversary: Adversary,
    targets: Sequence[Combatant],
    attempt: Attempt,
    damage: str | None = None,
) -> AdversaryRoll:
    """Its standard attack, or with `damage` one from a feature."""
    if damage:
        require_able_to_attack(world, adversary, targets)
    else:
        require_standard_attack(world, adversary, targets)
    plan = _damage_of(adversary, damage)
    plan.bonuses = bonuses_of(world, adversary, Stat.DAMAGE)
    roll = roll_to_hit(world, adversary, targets, attempt)
    if roll.hit:
        rolled = roll_damage(world, plan, roll.critical)
        for target in roll.hit:
            deal(world, rolled, target, roll.is_critical_on(target))
    return roll


def _damage_of(adversary: Adversary, typed: str | None) -> DamagePlan:
    attack = adversary.attack
    if not typed:
        return DamagePlan.of(attack.damage, adversary.damage_types, attack.direct)
    written = read_written(typed)
    return DamagePlan.of(written.dice, written.dealt_as() or [attack.damage_type], written.direct)


def react(
    world: World, creature: Combatant, trait: Trait, difficulty: int, concealed: bool = False
) -> Reacted:
    if isinstance(creature, Character):
        plan = plan_roll(world, creature, Attempt(trait=trait, difficulty=difficulty, reaction=True))
        plan.concealed = concealed
        roll = roll_duality(world.dice, plan)
        reacted = Reacted(creature, roll, bool(roll.succeeded), roll.critical)
    else:
        face = world.dice.roll(20)
        reacted = Reacted(creature, face, face == 20 or face >= difficulty, critical=False)
    world.report(reacted)
    return reacted


def suffer_stress(world: World, creature: Combatant, amount: int) -> None:
    if isinstance(creature, Character):
        mark_stress(world, creature, amount)
    else:
        change_stress(world, creature, amount)


def throw_dynamite(
    world: World, thrower: Character | None, targets: Sequence[Combatant], trait: Trait, objects: bool
) -> int | None:
    """Everyone reacts, then those who failed share one damage roll. Returns the damage to objects."""
    require_targets(world, targets)
    if thrower:
        require_active(world, thrower)
        change_count(world, thrower, DYNAMITE.name, -1)
        begin_attack(world, thrower, targets)
    reactions = [(target, react(world, target, trait, DYNAMITE_DIFFICULTY)) for target in targets]
    caught = [target for target, reaction in reactions if not reaction.succeeded]
    damage = roll_damage(world, DYNAMITE_DAMAGE) if caught or objects else None
    for target, reaction in reactions:
        if damage and not reaction.succeeded:
            deal(world, damage, target)
        elif not reaction.critical:
            suffer_stress(world, target, 1)
    return 2 * damage.total if damage and objects else None
