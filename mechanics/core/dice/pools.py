"""A handful of like dice, and the steps that reroll, add to, drop or count them."""

from enum import IntEnum
from typing import NamedTuple

from mechanics.core.dice.source import Dice
from mechanics.core.errors import RuleError

MOST_EXPLOSIONS = 50  # of one die, by `!`
_SPARE_DICE, _SPARE_DICE_EACH = 500, 10  # that the steps of one pool may draw
_NONE: frozenset[int] = frozenset()


class Op(IntEnum):
    """In the order that Dice Maiden applies them."""

    REROLL = 1
    REROLL_ONCE = 2
    EXPLODE = 3
    EXPLODE_ONCE = 4
    ADD_ONE = 5
    AT_LEAST = 6
    AT_MOST = 7
    DROP = 8
    KEEP = 9
    SUCCEED = 10
    FAIL = 11


DRAWS = (Op.REROLL, Op.REROLL_ONCE, Op.EXPLODE, Op.EXPLODE_ONCE, Op.ADD_ONE)


class Pick(NamedTuple):
    """The highest (h) or lowest (l) few dice, or those under (<), over (>) or at (=) a face."""

    how: str
    number: int

    @property
    def by_rank(self) -> bool:
        return self.how in "hl"

    def takes(self, face: int) -> bool:
        if self.how == "<":
            return face < self.number
        return face > self.number if self.how == ">" else face == self.number


class Step(NamedTuple):
    op: Op
    picks: tuple[Pick, ...]
    text: str  # which reads back as this step


class Pool(NamedTuple):
    size: int
    sides: int
    explodes: bool = False
    steps: tuple[Step, ...] = ()
    fudge: bool = False  # three sides: minus, blank and plus

    def __str__(self) -> str:
        size, sides, explodes, steps, fudge = self
        text = f"{size}dF" if fudge else f"{size}d{sides}!" if explodes else f"{size}d{sides}"
        for step in steps:
            text += step.text
        return text

    @property
    def highest(self) -> int:
        """The most that these dice come to, without any extra die."""
        if self.fudge:
            return self.size
        steps = [step for step in self.steps if step.op not in DRAWS]
        edges = {pick.number - below for step in steps for pick in step.picks for below in (0, 1)}
        totals = []
        for face in {self.sides} | {face for face in edges if 1 <= face < self.sides}:
            rolled = RolledPool(self, [face] * self.size)
            live = list(range(self.size))
            for step in steps:
                live = _judge(rolled, live, step)
            totals.append(_close(rolled, live).total)
        return max(totals)


class RolledPool:
    """Every die drawn, with a rerolled one among the dropped. Positions are in `faces`."""

    dropped = _NONE
    forced: dict[int, int] | None = None  # what a die showed before a minimum or maximum
    successes: frozenset[int] | None = None  # if the pool counts dice in place of adding them
    failures = _NONE

    def __init__(self, pool: Pool, faces: list[int]) -> None:
        self.pool, self.faces, self.total = pool, faces, sum(faces)


def roll_pool(dice: Dice, pool: Pool) -> RolledPool:
    roll = dice.roll
    size, sides, explodes, steps, fudge = pool
    faces = []
    if fudge:
        faces = [roll(sides) - 2 for _ in range(size)]
    elif explodes:
        for _ in range(size):
            for _ in range(MOST_EXPLOSIONS + 1):
                faces.append(roll(sides))
                if faces[-1] < sides:
                    break
    else:
        for _ in range(size):
            faces.append(roll(sides))
    rolled = RolledPool(pool, faces)
    if not steps:
        return rolled
    live = list(range(len(faces)))
    for step in steps:
        live = _draw(dice, rolled, live, step) if step.op in DRAWS else _judge(rolled, live, step)
    return _close(rolled, live)


def _picked(faces: list[int], among: list[int], picks: tuple[Pick, ...]) -> set[int]:
    found: set[int] = set()
    for pick in picks:
        how, number = pick
        if how in "hl":
            ranked = sorted(among, key=faces.__getitem__)
            found.update(ranked[:number] if how == "l" else ranked[::-1][:number])
        else:
            found.update(position for position in among if pick.takes(faces[position]))
    return found


def _draw(dice: Dice, rolled: RolledPool, live: list[int], step: Step) -> list[int]:
    """Apply a step that rolls more dice, and return those still in play."""
    faces, pool = rolled.faces, rolled.pool
    fresh, replaced = live, set()
    while picked := _picked(faces, fresh, step.picks):
        count = 1 if step.op is Op.ADD_ONE else len(picked)
        if len(faces) + count > _SPARE_DICE + _SPARE_DICE_EACH * pool.size:
            raise RuleError(f"{pool} went on rolling for too long. Reroll or explode on fewer faces.")
        fresh = list(range(len(faces), len(faces) + count))
        faces.extend(dice.roll(pool.sides) for _ in fresh)
        live = live + fresh
        if step.op in (Op.REROLL, Op.REROLL_ONCE):
            replaced |= picked
        if step.op not in (Op.REROLL, Op.EXPLODE):
            break
    return [position for position in live if position not in replaced]


def _judge(rolled: RolledPool, live: list[int], step: Step) -> list[int]:
    """Apply a step that rolls nothing, and return the dice still in play."""
    op, picks, _ = step
    picked = _picked(rolled.faces, live, picks)
    if op is Op.KEEP:
        return sorted(picked)
    if op is Op.DROP:
        return [position for position in live if position not in picked]
    if op is Op.SUCCEED:
        rolled.successes = frozenset(picked)
    elif op is Op.FAIL:
        rolled.failures = frozenset(picked)
    else:
        rolled.forced = {position: rolled.faces[position] for position in picked} | (rolled.forced or {})
        for position in picked:
            rolled.faces[position] = picks[0].number
    return live


def _close(rolled: RolledPool, live: list[int]) -> RolledPool:
    rolled.dropped = frozenset(range(len(rolled.faces))).difference(live)
    if rolled.successes is None:
        rolled.total = sum(map(rolled.faces.__getitem__, live))
    else:
        rolled.total = len(rolled.successes) - len(rolled.failures)
    return rolled
