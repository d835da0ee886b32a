"""Countdowns, and what ticks them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.creatures.sources import happen
from mechanics.core.dice.expression import DiceText, Rolled, parse
from mechanics.core.errors import RuleError
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, Outcome
from mechanics.core.state.entities import Concealable, Entity, Key
from mechanics.core.state.world import Fact, World
from mechanics.core.text import Name

LONGEST = 999
MOST_UNJUDGED = 20


class CountdownKind(StrEnum):
    STANDARD = "standard"
    PROGRESS = "progress"
    CONSEQUENCE = "consequence"
    LONG_TERM = "long-term"
    MANUAL = "manual"  # only the GM or a feature ticks it


class Loop(StrEnum):
    SAME = "same"
    INCREASING = "increasing"
    DECREASING = "decreasing"


# Ticks by outcome, from a critical down to a failure with Fear.
_DYNAMIC = {
    CountdownKind.PROGRESS: dict(zip(Outcome, (3, 2, 1, 0, 0), strict=True)),
    CountdownKind.CONSEQUENCE: dict(zip(Outcome, (0, 0, 1, 2, 3), strict=True)),
}


class Countdown(Concealable, kind="countdown"):
    most: ClassVar[int] = 100
    gone: ClassVar[str] = "That countdown has been removed."
    referable: ClassVar[bool] = True

    type: CountdownKind = CountdownKind.STANDARD
    start: int = Field(ge=1, le=LONGEST)
    left: int = Field(ge=0, le=LONGEST)
    dice: DiceText | None = None  # what its start is rolled with
    loop: Loop | None = None
    owner: Key | None = None  # whose feature started it
    called: Name = ""  # by that feature
    target: Key | None = None


class LongTermTick(Entity, kind="long_term_tick"):
    owed: bool = False


class Unjudged(Entity, kind="unjudged_roll"):
    """An action roll with no Difficulty, and what hangs on the GM calling it a success or a failure."""

    gone: ClassVar[str] = "That roll has been judged already, or is too old."

    with_hope: bool
    countdowns: list[Key] = []
    escaper: Key | None = None
    condition: Condition | None = None  # the one that a success ends


@dataclass(frozen=True)
class Ticked(Fact):
    countdown: Countdown
    triggered: bool
    rolled: Rolled | None = None  # a loop's new start

    @property
    def for_gm(self) -> bool:
        return self.countdown.secret


@dataclass(frozen=True)
class Undecided(Fact):
    roll: Unjudged


@dataclass(frozen=True)
class LongTermTickOffered(Fact):
    secret: bool  # every countdown that it could tick is

    @property
    def for_gm(self) -> bool:
        return self.secret


def start_from(rolled: Rolled) -> int:
    return max(1, min(rolled.total, LONGEST))


def reset(countdown: Countdown, start: int | None, left: int | None) -> None:
    """Correct its numbers. A new start alone sets it going from the top."""
    if start:
        countdown.start = countdown.left = start
        countdown.dice = None
    if left is not None:
        if left > countdown.start:
            raise RuleError(f"{countdown.name} starts at {countdown.start}. Raise “start” as well.")
        countdown.left = left


def long_term(world: World) -> list[Countdown]:
    """Those that a long rest may tick."""
    return [c for c in world.all(Countdown) if c.type is CountdownKind.LONG_TERM and c.left]


def tick(world: World, countdown: Countdown, by: int, quietly: bool = False) -> None:
    """Tick down, or back up when `by` is negative. `quietly` reports only a trigger."""
    if not countdown.left and by > 0:
        raise RuleError(f"{countdown.name} has already triggered.", Remedy.RESTART_COUNTDOWN)
    countdown.left = max(0, min(countdown.left - by, countdown.start))
    triggered, rolled = not countdown.left, None
    if triggered and countdown.loop:
        step = {Loop.SAME: 0, Loop.INCREASING: 1, Loop.DECREASING: -1}[countdown.loop]
        dice = world.screened_dice if countdown.secret else world.dice
        rolled = parse(countdown.dice).roll(dice) if countdown.dice and not step else None
        start = start_from(rolled) if rolled else countdown.start + step
        if start:  # a decreasing loop ends when it would start at 0
            countdown.start = countdown.left = min(start, LONGEST)
    if triggered or not quietly:
        world.report(Ticked(countdown, triggered, rolled))
    if triggered and (owner := world.get(Creature, countdown.owner)):
        target = world.get(Creature, countdown.target)
        happen(world, When.COUNTDOWN, owner, [target] if target else [], Moment(countdown=countdown.called))


def tick_for_roll(world: World, roll: Duality) -> None:
    begun = [
        c for c in world.all(Countdown) if not (c.called and c.key.age[0] == world.step)
    ]  # not by this roll
    running = [countdown for countdown in begun if countdown.left]
    for countdown in running:
        by = int(countdown.type is CountdownKind.STANDARD)
        if countdown.type in _DYNAMIC and roll.outcome:
            by = _DYNAMIC[countdown.type][roll.outcome]
        if by:
            tick(world, countdown, by, quietly=countdown.secret)
    if roll.outcome is None and any(c.type in _DYNAMIC and not c.secret for c in running):
        await_verdict(world, roll)


def await_verdict(world: World, roll: Duality) -> Unjudged:
    """Hold this action's roll for the GM to judge. Asking twice gives the same one."""
    if asked := next((fact for fact in world.facts if isinstance(fact, Undecided)), None):
        return asked.roll
    for old in world.all(Unjudged)[: 1 - MOST_UNJUDGED]:
        world.remove(old)
    waiting = [c.key for c in world.all(Countdown) if c.type in _DYNAMIC and c.left]
    unjudged = world.add(Unjudged(with_hope=roll.with_hope, countdowns=waiting))
    world.report(Undecided(unjudged))
    return unjudged


def tick_for_verdict(world: World, roll: Unjudged, outcome: Outcome) -> None:
    for countdown in world.all(Countdown):
        waited = countdown.key in roll.countdowns and countdown.left and countdown.type in _DYNAMIC
        if waited and (by := _DYNAMIC[countdown.type][outcome]):
            tick(world, countdown, by, quietly=countdown.secret)


def offer_long_term_tick(world: World) -> None:
    """With only secret countdowns running, the table sees what it would with none."""
    world.one(LongTermTick).owed = True  # either way, since a player's undo tells what changed
    if running := long_term(world):
        world.report(LongTermTickOffered(secret=all(countdown.secret for countdown in running)))


def require_long_term_tick(world: World) -> None:
    if not world.one(LongTermTick).owed:
        raise RuleError("That tick has been used.", Remedy.TICK_BY_HAND)


def take_long_term_tick(world: World, countdown: Countdown) -> None:
    require_long_term_tick(world)
    if countdown.type is not CountdownKind.LONG_TERM:
        raise RuleError(f"{countdown.name} is no longer long-term. Pick another.")
    world.one(LongTermTick).owed = False
    tick(world, countdown, 1)
