"""One roll at several targets, each of whose state counts for that target alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.conditions import About
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import happen
from mechanics.core.fights.adversary import Adversary, Combatant, segments_of
from mechanics.core.fights.environment import Environment
from mechanics.core.fights.plans import apply_to_roll, defend, raised
from mechanics.core.rolls.duality import Duality, ExtraDie, RollPlan, roll_duality
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.core.stats import Stat

PLAIN_DIFFICULTY = 10  # where nothing in the scene has one


class Aim(NamedTuple):
    """A roll as it stands against one target."""

    target: Combatant
    plan: RollPlan


@dataclass(frozen=True)
class Judged(About):
    hit: bool
    attack: bool
    own: Duality | None  # the roll as it counts for this target, where that differs between them


def difficulty_of(world: World, target: Combatant, roller: Creature | None = None) -> int:
    """A colossus as a whole has the highest Difficulty of its segments."""
    if isinstance(target, Adversary):
        base, name = max(part.difficulty for part in segments_of(world, target) or [target]), "difficulty"
    else:
        base, name = target.stat(Stat.EVASION), Stat.EVASION
    return base + sum(bonus.amount for bonus in raised(world, target, name, other=roller))


def difficulty_against(world: World, creature: Creature) -> int:
    """What a roll against its features must reach. An environment may follow the hardest adversary."""
    if isinstance(creature, Adversary):
        return difficulty_of(world, creature)
    hardest = max((foe.difficulty for foe in world.all(Adversary) if foe.in_scene), default=PLAIN_DIFFICULTY)
    own = creature.difficulty if isinstance(creature, Environment) else None
    return (hardest if own is None else own) + sum(b.amount for b in raised(world, creature, "difficulty"))


def aim(
    world: World, roller: Creature, plan: RollPlan, targets: Sequence[Combatant], moment: Moment
) -> list[Aim]:
    """Add what depends on each target, and unless one was given for all, its Difficulty."""
    aims, rolls = [], ("all", "reactions" if plan.reaction else "actions", *["attacks"] * moment.attack)
    for target in targets:
        own = plan.copy()
        apply_to_roll(world, roller, own, rolls, moment, target)
        defend(world, target, own, moment, roller)
        if plan.difficulty is None:
            own.difficulty = difficulty_of(world, target, roller)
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
) -> tuple[Duality, dict[Key, int]]:
    """The roll, which succeeds if any target is hit, and the total that it needs for each."""
    if not aims:
        return roll_duality(world.dice, plan), {}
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
    return roll, {target.key: (own.difficulty or 0) + roll.total - own.total for target, own in judged}


def begin_attack(
    world: World, attacker: Creature, targets: Sequence[Combatant], moment: Moment | None = None
) -> None:
    for creature in (attacker, *targets):
        if isinstance(creature, Adversary):
            creature.engaged = True
    happen(world, When.ATTACKS, attacker, targets, moment)
    for target in targets:
        happen(world, When.ATTACKED, target, [attacker], moment)


def conclude_attack(
    world: World, attacker: Creature, targets: Sequence[Combatant], moment: Moment, hit: bool
) -> None:
    happen(world, When.HITS if hit else When.MISSES, attacker, targets, moment)
    for target in targets:
        happen(world, When.IS_HIT if hit else When.IS_MISSED, target, [attacker], moment)


def conclude_each(
    world: World, attacker: Creature, targets: Sequence[Combatant], moment: Moment, hit: Sequence[Combatant]
) -> None:
    missed = [target for target in targets if all(target is not other for other in hit)]
    for those, landed in ((hit, True), (missed, False)):
        if those:
            conclude_attack(world, attacker, those, moment, landed)
