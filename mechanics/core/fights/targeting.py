"""One roll at several targets, each of whose state counts for that target alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mechanics.core.characters.conditions import About, end_conditions
from mechanics.core.creatures.creature import Effect
from mechanics.core.fights.adversary import Adversary, Combatant, segments_of, with_whole
from mechanics.core.rolls.duality import Duality, ExtraDie, RollPlan, roll_duality
from mechanics.core.state.world import World
from mechanics.core.stats import Stat


class Aim(NamedTuple):
    """A roll as it stands against one target."""

    target: Combatant
    plan: RollPlan


@dataclass(frozen=True)
class Judged(About):
    hit: bool
    attack: bool
    own: Duality | None  # the roll as it counts for this target, where that differs between them


def difficulty_of(world: World, target: Combatant) -> int:
    """A colossus as a whole has the highest Difficulty of its segments."""
    if isinstance(target, Adversary):
        return max(part.difficulty for part in segments_of(world, target) or [target])
    return target.stat(Stat.EVASION)


def _because(world: World, target: Combatant, *effects: Effect) -> list[str]:
    causes = [cause for body in with_whole(world, target) for e in effects for cause in body.causes(e)]
    return [f"{target.name} is {cause}" for cause in causes[:1]]


def aim(world: World, plan: RollPlan, targets: Sequence[Combatant], attack: bool) -> list[Aim]:
    """Add each target's conditions, and unless one was given for all, its Difficulty."""
    aims = []
    for target in targets:
        own = replace(
            plan,
            advantages=plan.advantages + _because(world, target, Effect.VULNERABLE),
            disadvantages=plan.disadvantages
            + _because(world, target, Effect.HIDDEN, Effect.ELUSIVE) * attack,
        )
        if plan.difficulty is None:
            own.difficulty = difficulty_of(world, target)
            own.concealed = any(isinstance(other, Adversary) and not other.shown for other in targets)
        aims.append(Aim(target, own))
    return aims


def edges_of(aims: Sequence[Aim]) -> tuple[list[str], list[str]]:
    """Every source of advantage, and of disadvantage."""
    return (
        list(dict.fromkeys(source for _, plan in aims for source in plan.advantages)),
        list(dict.fromkeys(source for _, plan in aims for source in plan.disadvantages)),
    )


def _with_edge(bare: Duality, plan: RollPlan, face: int) -> Duality:
    """A roll that was made with neither advantage nor disadvantage, as it counts under this plan."""
    fields = ("advantages", "disadvantages", "difficulty", "concealed")
    roll = bare.model_copy(update={field: getattr(plan, field) for field in fields}, deep=True)
    if plan.edge < 0:
        roll.extra.append(ExtraDie(source="Disadvantage", sides=6, face=face, sign=-1))
    elif plan.edge > 0:
        helps = roll.extra[: len(plan.helpers)]
        best = all(face >= die.face for die in helps)
        for die in helps:
            die.counts &= not best
        roll.extra.insert(0, ExtraDie(source="Advantage", sides=6, face=face, counts=best))
    return roll


def roll_at(
    world: World, plan: RollPlan, aims: Sequence[Aim], attack: bool, name_all: bool = False
) -> tuple[Duality, list[Combatant]]:
    """The roll, which succeeds if any target is hit, and those who are."""
    if not aims:
        return roll_duality(world.dice, plan), []
    alike = len({own.edge for _, own in aims}) == 1
    if alike:
        roll = roll_duality(world.dice, min((own for _, own in aims), key=lambda own: own.difficulty or 0))
        roll.advantages, roll.disadvantages = edges_of(aims)
        rolls = [roll.model_copy(update={"difficulty": own.difficulty}) for _, own in aims]
    else:
        bare = roll_duality(world.dice, replace(plan, advantages=[], disadvantages=[]))
        face = world.dice.roll(6)
        rolls = [_with_edge(bare, own, face) for _, own in aims]
        roll = next((own for own in rolls if own.succeeded), rolls[0])
    judged = [(target, own) for (target, _), own in zip(aims, rolls, strict=True)]
    for target, own in judged if name_all or len(aims) > 1 else ():
        world.report(Judged(target, bool(own.succeeded), attack, None if alike else own))
    return roll, [target for target, own in judged if own.succeeded]


def begin_attack(world: World, attacker: Combatant, targets: Sequence[Combatant]) -> None:
    """The attacker is no longer Hidden, and the fight is on."""
    for body in with_whole(world, attacker):
        end_conditions(world, body, lambda held: Effect.HIDDEN in held.effects)
    for creature in (attacker, *targets):
        if isinstance(creature, Adversary):
            creature.engaged = True
