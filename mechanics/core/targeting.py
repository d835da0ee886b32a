"""What a target's state does to a roll against it."""

from collections.abc import Sequence

from mechanics.core.adversary import Adversary, Combatant
from mechanics.core.creature import Effect
from mechanics.core.duality import RollPlan
from mechanics.core.stats import Stat


def difficulty_of(target: Combatant) -> int:
    return target.difficulty if isinstance(target, Adversary) else target.stat(Stat.EVASION)


def _shared(targets: Sequence[Combatant], *effects: Effect) -> list[str]:
    """Several targets share one roll, so a condition counts only if it is on them all."""
    causes = [[cause for effect in effects for cause in target.causes(effect)] for target in targets]
    if not causes or not all(causes):
        return []
    return [
        f"{targets[0].name} is {causes[0][0]}" if len(targets) == 1 else f"every target is {causes[0][0]}"
    ]


def aim(plan: RollPlan, targets: Sequence[Combatant], attack: bool) -> None:
    """Add the targets' conditions, and unless one was given, the easiest one's Difficulty."""
    plan.advantages += _shared(targets, Effect.VULNERABLE)
    if attack:
        plan.disadvantages += _shared(targets, Effect.HIDDEN, Effect.ELUSIVE)
    if targets and plan.difficulty is None:
        plan.difficulty = min(map(difficulty_of, targets))
        plan.concealed = any(isinstance(target, Adversary) and not target.shown for target in targets)
