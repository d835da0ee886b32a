from collections import Counter
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import icepool
import pytest

from mechanics.core.rolls.duality import Outcome, RollPlan, roll_duality
from mechanics.core.stats import Bonus
from mechanics.odds.roll import outcome_chances, success


@pytest.mark.parametrize(
    ("plan", "sides"),
    [
        (RollPlan(15, bonuses=[Bonus("Agility", 2)]), [12, 12]),
        (RollPlan(18, advantages=["a"], helpers=["b"]), [12, 12, 6, 6]),
        (RollPlan(12, disadvantages=["a"], helpers=["b"]), [12, 12, 6, 6]),
        (RollPlan(12, advantages=["a"], disadvantages=["b"], fear_sides=20), [12, 20]),
        (RollPlan(14, dice=[("a", 8, 1), ("b", 4, -1)]), [12, 12, 8, 4]),
        (RollPlan(99, certain=True), []),
    ],
)
def test_the_chances_are_those_of_every_possible_roll(plan, sides):
    seen = Counter()
    for faces in product(*(range(1, n + 1) for n in sides)):
        dice = SimpleNamespace(roll=lambda _, faces=iter(faces): next(faces))  # noqa: B008
        seen[roll_duality(dice, plan).outcome] += 1
    assert outcome_chances(plan, plan.difficulty) == {o: Fraction(seen[o], seen.total()) for o in Outcome}


@pytest.mark.parametrize(("helpers", "difficulty"), list(product((1, 3, 9), (5, 16, 27))))
def test_success_agrees_with_icepool(helpers, difficulty):
    extra = icepool.d6.highest(helpers) - icepool.d6
    die = icepool.map(lambda h, f, e: h == f or h + f + e >= difficulty, icepool.d12, icepool.d12, extra)
    plan = RollPlan(helpers=["a"] * helpers, disadvantages=["b"])
    assert success(outcome_chances(plan, difficulty)) == die.probability(True)
