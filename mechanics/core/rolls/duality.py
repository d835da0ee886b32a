"""The Duality Dice: what is rolled and what it comes to. `play.action` applies the consequences."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from mechanics.core.dice.source import Dice
from mechanics.core.state.entities import Model
from mechanics.core.stats import Bonus, Trait


class Outcome(StrEnum):
    CRITICAL = "Critical success"
    SUCCESS_HOPE = "Success with Hope"
    SUCCESS_FEAR = "Success with Fear"
    FAILURE_HOPE = "Failure with Hope"
    FAILURE_FEAR = "Failure with Fear"


class ExtraDie(Model):
    source: str
    sides: int
    face: int
    sign: int = 1
    counts: bool = True  # False for an advantage die that a higher one beat


@dataclass
class RollPlan:
    """Everything that goes into a roll, gathered before any die is thrown."""

    difficulty: int | None = None
    reaction: bool = False
    trait: Trait | None = None
    bonuses: list[Bonus] = field(default_factory=list)
    advantages: list[str] = field(default_factory=list)  # by source
    disadvantages: list[str] = field(default_factory=list)
    helpers: list[str] = field(default_factory=list)
    dice: list[tuple[str, int, int]] = field(default_factory=list)  # source, sides and sign
    hope_sides: int = 12
    fear_sides: int = 12
    concealed: bool = False  # the Difficulty is the GM's secret
    spell: bool = False
    experience: bool = False
    help_sides: dict[str, int] = field(default_factory=dict)  # by helper, where it is not a d6
    certain: bool = False  # an automatic critical

    def copy(self) -> "RollPlan":
        twin = object.__new__(RollPlan)
        twin.__dict__ = {
            name: held.copy() if type(held) in (list, dict) else held for name, held in vars(self).items()
        }
        return twin

    @property
    def net_advantages(self) -> int:
        return len(self.advantages) - len(self.disadvantages)

    @property
    def edge(self) -> int:
        """1 with advantage, -1 with disadvantage. Sources cancel one for one."""
        net = self.net_advantages
        return (net > 0) - (net < 0)


class Duality(Model):
    hope: int
    fear: int
    hope_sides: int = 12
    fear_sides: int = 12
    extra: list[ExtraDie] = []
    bonuses: list[Bonus] = []
    advantages: list[str] = []
    disadvantages: list[str] = []
    difficulty: int | None = None
    reaction: bool = False
    trait: Trait | None = None
    concealed: bool = False
    spell: bool = False
    experience: bool = False
    forced: bool = False  # an ability has made it a success
    lean: Literal["hope", "fear"] | None = None  # whatever the dice say

    @property
    def total(self) -> int:
        total = self.hope + self.fear
        for die in self.extra:
            total += die.sign * die.face * die.counts
        for bonus in self.bonuses:
            total += bonus.amount
        return total

    @property
    def critical(self) -> bool:
        return self.hope == self.fear

    @property
    def with_hope(self) -> bool:
        return self.lean == "hope" if self.lean and not self.critical else self.hope >= self.fear

    def meets(self, difficulty: int) -> bool:
        return self.critical or self.forced or self.total >= difficulty

    @property
    def succeeded(self) -> bool | None:
        """None when no Difficulty was given and the GM must say."""
        return (
            (self.critical or self.forced or None) if self.difficulty is None else self.meets(self.difficulty)
        )

    @property
    def results(self) -> list[str]:
        """The words that an ability may test it for."""
        verdict = {True: ["success"], False: ["failure"], None: []}[self.succeeded]
        return ["hope" if self.with_hope else "fear", *verdict, *["critical"] * self.critical]

    @property
    def outcome(self) -> Outcome | None:
        if self.critical:
            return Outcome.CRITICAL
        if self.succeeded is None:
            return None
        if self.succeeded:
            return Outcome.SUCCESS_HOPE if self.with_hope else Outcome.SUCCESS_FEAR
        return Outcome.FAILURE_HOPE if self.with_hope else Outcome.FAILURE_FEAR


def roll_duality(dice: Dice, plan: RollPlan) -> Duality:
    hope, fear = (12, 12) if plan.certain else (dice.roll(plan.hope_sides), dice.roll(plan.fear_sides))
    rollers = [("Advantage", 6)] * (plan.edge > 0)
    rollers += [(f"Help from {helper}", plan.help_sides.get(helper, 6)) for helper in plan.helpers]
    extra = [ExtraDie(source=source, sides=n, face=dice.roll(n), counts=False) for source, n in rollers]
    if extra:
        max(extra, key=lambda die: die.face).counts = True
    others = [("Disadvantage", 6, -1)] * (plan.edge < 0) + plan.dice
    extra += [ExtraDie(source=name, sides=n, face=dice.roll(n), sign=sign) for name, n, sign in others]
    return Duality(
        hope=hope,
        fear=fear,
        hope_sides=plan.hope_sides,
        fear_sides=plan.fear_sides,
        extra=extra,
        bonuses=plan.bonuses,
        advantages=plan.advantages,
        disadvantages=plan.disadvantages,
        difficulty=plan.difficulty,
        reaction=plan.reaction,
        trait=plan.trait,
        spell=plan.spell,
        experience=plan.experience,
        concealed=plan.concealed,
    )
