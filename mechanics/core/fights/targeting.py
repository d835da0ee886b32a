"""What a target's state does to a roll against it."""

from collections.abc import Sequence

from mechanics.core.characters.conditions import end_conditions
from mechanics.core.creatures.creature import Effect
from mechanics.core.creatures.stats import Stat
from mechanics.core.fights.adversary import Adversary, Combatant, with_whole
from mechanics.core.rolls.duality import RollPlan
from mechanics.core.state.world import World


def difficulty_of(target: Combatant) -> int:
    return target.difficulty if isinstance(target, Adversary) else target.stat(Stat.EVASION)


def _shared(world: World, targets: Sequence[Combatant], *effects: Effect) -> list[str]:
    """Several targets share one roll, so a condition counts only if it is on them all."""
    causes = [
        [cause for body in with_whole(world, target) for effect in effects for cause in body.causes(effect)]
        for target in targets
    ]
    if not causes or not all(causes):
        return []
    return [
        f"{targets[0].name} is {causes[0][0]}" if len(targets) == 1 else f"every target is {causes[0][0]}"
    ]


def aim(world: World, plan: RollPlan, targets: Sequence[Combatant], attack: bool) -> None:
    """Add the targets' conditions, and unless one was given, the easiest one's Difficulty."""
    plan.advantages += _shared(world, targets, Effect.VULNERABLE)
    if attack:
        plan.disadvantages += _shared(world, targets, Effect.HIDDEN, Effect.ELUSIVE)
    if targets and plan.difficulty is None:
        plan.difficulty = min(map(difficulty_of, targets))
        plan.concealed = any(isinstance(target, Adversary) and not target.shown for target in targets)


def begin_attack(world: World, attacker: Combatant, targets: Sequence[Combatant]) -> None:
    """The attacker is no longer Hidden, and the fight is on."""
    for body in with_whole(world, attacker):
        end_conditions(world, body, lambda held: Effect.HIDDEN in held.effects)
    for creature in (attacker, *targets):
        if isinstance(creature, Adversary):
            creature.engaged = True
