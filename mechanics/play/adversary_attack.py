"""The d20 rolls of adversaries and environments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mechanics.colossus.colossus import part_of
from mechanics.colossus.fight import require_reach, require_working
from mechanics.core.abilities.changes import Critical, Reach
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.conditions import About
from mechanics.core.characters.resources import spend_fear
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import happen, require_unbarred
from mechanics.core.dice.expression import Rolled, parse
from mechanics.core.dice.source import roll_several
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_targets
from mechanics.core.fights.adversary import (
    Adversary,
    Combatant,
    bonuses_of,
    bring_on,
    experiences_of,
    segments_of,
)
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import Harm
from mechanics.core.fights.plans import apply_to_roll
from mechanics.core.fights.scope import standing
from mechanics.core.fights.targeting import aim, begin_attack, conclude_each, difficulty_of, edges_of
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, Stat
from mechanics.core.text import find_several
from mechanics.play.attempt import Attempt, bare_plan
from mechanics.travel.journey import party_hex, travel_rules
from mechanics.travel.pointcrawl import party_point


class Swing(NamedTuple):
    """An adversary's roll as it counts against one target."""

    target: Combatant
    face: int
    total: int
    difficulty: int
    critical: bool
    faces: tuple[int, ...]  # the d20s that were thrown for it
    edge: int  # its advantages, less its disadvantages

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
    added: int = 0  # to that d20


@dataclass(frozen=True)
class WidenedCritical(About):
    """A critical that only a feature made one."""

    feature: str
    lowest: int


def in_blight(world: World) -> bool:
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return bool((point := party_point(world)) and point.blighted)
    return bool((hex := party_hex(world)) and hex.blight)


def critical_from(world: World, attacker: Creature) -> tuple[int, str]:
    """The lowest face that is a critical, and the feature that makes it so."""
    found = standing(world, attacker, Critical, Moment(blight=in_blight(world)))
    return min([(20, ""), *((change.critical_from, scope.name) for scope, change in found)])


def require_in_play(world: World, adversary: Adversary) -> None:
    require_working(world, adversary)
    if adversary.secret and part_of(world, adversary):
        raise RuleError("A colossus takes the field as a whole.", Remedy.REVEAL_COLOSSUS)


def require_able_to_attack(
    world: World, adversary: Adversary, targets: Sequence[Combatant], wounding: bool = True
) -> None:
    require_in_play(world, adversary)
    require_unbarred(world, adversary, "act")
    require_targets(world, targets, adversary, wounding)


def require_standard_attack(world: World, adversary: Adversary, targets: Sequence[Combatant]) -> None:
    require_able_to_attack(world, adversary, targets)
    if segments := segments_of(world, adversary):
        raise RuleError(
            f"{adversary.name} attacks with a segment, such as {segments[0].name}. "
            "For a feature of the whole, give its “damage”."
        )
    require_reach(world, adversary, targets)


def _plan(world: World, attacker: Creature, attempt: Attempt, moment: Moment) -> RollPlan:
    plan = bare_plan(attempt)
    if isinstance(attacker, Adversary):
        bring_on(world, attacker)
        plan.bonuses += bonuses_of(world, attacker, Stat.ATTACK)
        if attempt.experiences:
            known = experiences_of(world, attacker)
            named = find_several(attempt.experiences, known, f"Experience of {attacker.name}'s")
            used = {experience.name: experience.bonus for experience in named}
            spend_fear(world, len(used))
            plan.bonuses += [Bonus(*experience) for experience in used.items()]
    apply_to_roll(world, attacker, plan, ("all", "actions", "attacks"), moment)
    return plan


def face_that_counts(faces: Sequence[int], edge: int) -> int:
    return max(faces) if edge > 0 else min(faces) if edge < 0 else faces[0]


def swing_at(
    world: World,
    attacker: Creature,
    targets: Sequence[Combatant],
    attempt: Attempt,
    modifier: int | None = None,
    standard: bool = False,
) -> AdversaryRoll:
    """A second d20 counts only for the targets that give advantage or disadvantage."""
    moment = Moment(attack=True, standard=standard)
    plan = _plan(world, attacker, attempt, moment)
    aims = aim(world, attacker, plan, targets, moment)
    begin_attack(world, attacker, targets, moment)
    faces = roll_several(world.dice, 2 if any(own.edge for _, own in aims) else 1, 20)
    usual = attacker.attack.modifier if isinstance(attacker, Adversary) else "0"
    rolled = parse(usual if modifier is None else str(modifier)).roll(world.dice)
    (lowest, feature), thrown, swings = critical_from(world, attacker), dict[object, Bonus](), []
    for target, own in aims:
        for die in enumerate(own.dice):
            source, sides, sign = die[1]
            thrown[die] = thrown.get(die) or Bonus(f"{source} d{sides}", sign * world.dice.roll(sides))
            own.bonuses.append(thrown[die])
        edge = own.net_advantages
        face = face_that_counts(faces, edge)
        total = face + rolled.total + sum(bonus.amount for bonus in own.bonuses)
        needed = difficulty_of(world, target, attacker)
        swings.append(Swing(target, face, total, needed, face >= lowest, faces[: 2 if edge else 1], edge))
    plan.advantages, plan.disadvantages = edges_of(aims)
    plan.bonuses = list(dict.fromkeys(bonus for _, own in aims for bonus in own.bonuses))
    if any(lowest <= swing.face < 20 for swing in swings):
        world.report(WidenedCritical(attacker, feature, lowest))
    return AdversaryRoll(faces, rolled, plan, swings)


def roll_to_hit(
    world: World, attacker: Creature, targets: Sequence[Combatant], attempt: Attempt
) -> AdversaryRoll:
    """An attack whose outcome can't wait."""
    roll = swing_at(world, attacker, targets, attempt)
    conclude_each(
        world, attacker, targets, Moment(attack=True, result=["critical"] * roll.critical), roll.hit
    )
    return roll


def standard_damage(adversary: Adversary) -> DamagePlan:
    return DamagePlan.of(adversary.attack.damage, adversary.damage_types, adversary.attack.direct)


def standard_reach(world: World, adversary: Adversary) -> int:
    """How many targets its standard attack can take."""
    return max((scope.plain(change.reach) for scope, change in standing(world, adversary, Reach)), default=1)


def harm_from(
    world: World,
    adversary: Adversary,
    plan: DamagePlan,
    targets: Sequence[Combatant],
    roll: AdversaryRoll | None,
) -> Harm:
    plan.bonuses = bonuses_of(world, adversary, Stat.DAMAGE)
    return Harm(
        plan=plan,
        targets=[target.key for target in targets],
        critical_on=[target.key for target in targets if roll and roll.is_critical_on(target)],
        dealer=adversary.key,
        moment=Moment(attack=roll is not None),
    )


def foe_reacts(world: World, foe: Adversary, difficulty: int) -> Reacted:
    plan = RollPlan(reaction=True)
    apply_to_roll(world, foe, plan, ("all", "reactions"), Moment(reaction=True))
    faces = roll_several(world.dice, 1 + abs(plan.edge), 20)
    face = min(faces) if plan.edge < 0 else max(faces)
    added = sum(b.amount for b in plan.bonuses) + sum(sign * world.dice.roll(n) for _, n, sign in plan.dice)
    world.report(reacted := Reacted(foe, face, face == 20 or face + added >= difficulty, False, added))
    happen(world, When.REACTS, foe, moment=Moment(result=["success" if reacted.succeeded else "failure"]))
    return reacted
