"""What is declared before a roll."""

from dataclasses import dataclass

from mechanics.core.rolls.duality import RollPlan
from mechanics.core.stats import Bonus, Trait


@dataclass(frozen=True, kw_only=True)
class Attempt:
    trait: Trait | None = None
    difficulty: int | None = None
    concealed: bool = False  # that Difficulty is the GM's secret
    modifier: int = 0
    advantage: bool = False
    disadvantage: bool = False
    experiences: str | None = None  # comma-separated
    reaction: bool = False
    spell: bool = False  # a Spellcast roll
    practice: bool = False  # costs nothing and changes nothing
    quiet: bool = False  # to move silently
    token: bool = False  # a Vampire's


def bare_plan(attempt: Attempt) -> RollPlan:
    """The roll as declared, with nothing from a sheet."""
    return RollPlan(
        difficulty=attempt.difficulty,
        concealed=attempt.concealed,
        reaction=attempt.reaction,
        bonuses=[Bonus("Modifier", attempt.modifier)] if attempt.modifier else [],
        advantages=["declared"] * attempt.advantage,
        disadvantages=["declared"] * attempt.disadvantage,
    )
