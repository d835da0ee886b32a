"""The exact chances of a Duality roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

from mechanics.core.rolls.duality import Duality, Outcome, RollPlan


def _extras(plan: RollPlan) -> Counter[int]:
    """In how many ways the dice beside Hope and Fear make each sum."""
    rollers = (plan.edge > 0) + len(plan.helpers)
    # Only the highest of the advantage and Help dice counts.
    ways = Counter({n: n**rollers - (n - 1) ** rollers for n in range(1, 7)} if rollers else {0: 1})
    for _, sides, sign in [("Disadvantage", 6, -1)] * (plan.edge < 0) + plan.dice:
        before, ways = ways, Counter()
        for (total, count), face in product(before.items(), range(1, sides + 1)):
            ways[total + sign * face] += count
    return ways


def outcome_chances(plan: RollPlan, difficulty: int) -> dict[Outcome, Fraction]:
    extras, ways = _extras(plan), Counter[Outcome | None]()
    pairs = (
        [(12, 12)] if plan.certain else product(range(1, plan.hope_sides + 1), range(1, plan.fear_sides + 1))
    )
    for hope, fear in pairs:
        roll = Duality(hope=hope, fear=fear, bonuses=plan.bonuses)
        bare = roll.total
        enough = sum(count for extra, count in extras.items() if bare + extra >= difficulty)
        for against, count in ((bare, enough), (bare + 1, extras.total() - enough)):
            roll.difficulty = against  # met, then missed, so that the roll itself names the outcome
            ways[roll.outcome] += count
    return {outcome: Fraction(ways[outcome], ways.total()) for outcome in Outcome}


def success(chances: dict[Outcome, Fraction]) -> Fraction:
    return 1 - chances[Outcome.FAILURE_HOPE] - chances[Outcome.FAILURE_FEAR]
