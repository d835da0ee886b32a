"""An adversary's attack, and the reaction rolls that everyone makes against a blast or a spell."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechanics.colossus.colossus import part_of
from mechanics.colossus.fight import require_reach, require_working
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.resources import mark_stress, spend_fear
from mechanics.core.creatures.creature import Bonus
from mechanics.core.creatures.stats import Stat, Trait
from mechanics.core.creatures.written_damage import read_written
from mechanics.core.dice.expression import Rolled, parse
from mechanics.core.dice.source import roll_several
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import (
    Adversary,
    Combatant,
    bonuses_of,
    change_stress,
    experiences_of,
    segments_of,
    with_whole,
)
from mechanics.core.fights.damage import DamagePlan, deal, roll_damage
from mechanics.core.fights.targeting import aim, begin_attack, difficulty_of
from mechanics.core.gear.catalogue import DYNAMITE
from mechanics.core.inventory.carrying import change_count
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, RollPlan, roll_duality
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.text import find_several
from mechanics.play.action import Attempt, bare_plan, plan_roll
from mechanics.travel.journey import party_hex, travel_rules
from mechanics.travel.pointcrawl import party_point

DYNAMITE_DIFFICULTY = 14
DYNAMITE_DAMAGE = DamagePlan(dice="1d20+5")


@dataclass(frozen=True)
class AdversaryRoll:
    faces: tuple[int, ...]
    face: int  # the one that counts
    modifier: Rolled
    plan: RollPlan
    critical: bool
    targets: Sequence[Combatant]

    @property
    def total(self) -> int:
        return self.face + self.modifier.total + sum(bonus.amount for bonus in self.plan.bonuses)

    def hits(self, target: Combatant) -> bool:
        return self.critical or self.total >= difficulty_of(target)

    @property
    def hit(self) -> list[Combatant]:
        return [target for target in self.targets if self.hits(target)]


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
    parts = with_whole(world, adversary)
    if any(part.has_feature("Blighted") for part in parts) and in_blight(world):
        ranges.append((18, "Blighted"))
    if any(part.has_feature("Shadow-Touched") for part in parts):
        ranges.append((19, "Shadow-Touched"))
    return min(ranges)


def require_able_to_attack(adversary: Adversary, targets: Sequence[Combatant]) -> None:
    if adversary.defeated:
        raise RuleError(f"{adversary.name} is defeated. Clear some of its HP if it rises again.")
    if any(target is adversary for target in targets):
        raise RuleError("An adversary can't be the target of its own attack.")


def roll_to_hit(
    world: World, adversary: Adversary, targets: Sequence[Combatant], attempt: Attempt
) -> AdversaryRoll:
    require_able_to_attack(adversary, targets)
    require_working(world, adversary)
    if adversary.secret and part_of(world, adversary):
        raise RuleError("A colossus takes the field as a whole.", Remedy.REVEAL_COLOSSUS)
    adversary.secret = False
    plan = bare_plan(attempt)
    plan.bonuses += bonuses_of(world, adversary, Stat.ATTACK)
    if attempt.experiences:
        known = experiences_of(world, adversary)
        named = find_several(attempt.experiences, known, f"Experience of {adversary.name}'s")
        used = {experience.name: experience.bonus for experience in named}
        spend_fear(world, len(used))
        plan.bonuses += [Bonus(*experience) for experience in used.items()]
    aim(world, plan, targets, attack=True)
    begin_attack(world, adversary, targets)
    faces = roll_several(world.dice, 2 if plan.edge else 1, 20)
    face = min(faces) if plan.edge < 0 else max(faces)
    modifier = parse(adversary.attack.modifier).roll(world.dice)
    lowest, feature = critical_from(world, adversary)
    if lowest <= face < 20:
        world.report(WidenedCritical(adversary, feature, lowest))
    return AdversaryRoll(faces, face, modifier, plan, face >= lowest, targets)


def adversary_attack(
    world: World,
    adversary: Adversary,
    targets: Sequence[Combatant],
    attempt: Attempt,
    damage: str | None = None,
) -> AdversaryRoll:
    """Its standard attack, or with `damage` one from a feature."""
    if not damage:
        if segments := segments_of(world, adversary):
            raise RuleError(
                f"{adversary.name} attacks with a segment, such as {segments[0].name}. "
                "For a feature of the whole, give its “damage”."
            )
        require_reach(world, adversary, targets)
    plan = _damage_of(adversary, damage)
    plan.bonuses = bonuses_of(world, adversary, Stat.DAMAGE)
    roll = roll_to_hit(world, adversary, targets, attempt)
    if roll.hit:
        rolled = roll_damage(world, plan, roll.critical)
        for target in roll.hit:
            deal(world, rolled, target)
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
    if thrower:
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
