"""One pool as it is typed, in the notations of Avrae (`2d6ro<3`) and Dice Maiden (`4d6 d1`)."""

import re

from mechanics.core.dice.pools import Op, Pick, Pool, Step
from mechanics.core.errors import RuleError

MOST_DICE = 1000
MOST_SIDES = 1000
MOST_DIGITS = 7
MOST_STEPS = 8

_FLAGS = re.VERBOSE | re.IGNORECASE | re.ASCII
POOL = re.compile(r"\s*(?P<count>[0-9]*)\s*d(?P<sides>[0-9]+|%|f(?![a-z]))(?P<explode>!)?", _FLAGS)
# The two bots differ over `e6`, so it is Dice Maiden's after a space and Avrae's without one.
_STEP = re.compile(
    r"""\s*(?P<rank>kh|kl|dh|dl|k)(?![a-z<>])(?P<few>[0-9]*)
      | (?P<maiden>\s+e|\s*(?:ie|ir|[rdtf]))(?P<face>[0-9]+)
      | (?P<bare>\s+e|\s*ie)(?=$|[\s+*/)]|-[^a-z])
      | \s*(?P<limit>mi|ma)(?P<bound>[0-9]+)
      | \s*(?P<avrae>rr|ro|ra|[ekp])(?P<how>[hl<>]?)(?P<number>[0-9]+)""",
    _FLAGS,
)
_AVRAE = {
    "rr": Op.REROLL,
    "ro": Op.REROLL_ONCE,
    "ra": Op.ADD_ONE,
    "e": Op.EXPLODE,
    "k": Op.KEEP,
    "p": Op.DROP,
}
_MAIDEN = {
    "ir": (Op.REROLL, "<"),
    "r": (Op.REROLL_ONCE, "<"),
    "ie": (Op.EXPLODE, ">"),
    "e": (Op.EXPLODE_ONCE, ">"),
    "d": (Op.DROP, "l"),
    "t": (Op.SUCCEED, ">"),
    "f": (Op.FAIL, "<"),
}
_INCLUSIVE = {"<": 1, ">": -1, "l": 0}  # Dice Maiden's bounds take in the face that they name


def read_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise RuleError(f"A number can have at most {MOST_DIGITS} digits.")
    return int(digits)


def read_pool(match: re.Match[str]) -> tuple[Pool, int]:
    """The pool that a match of `POOL` begins, and where its text ends."""
    size, die = read_number(match["count"] or "1"), match["sides"].lower()
    sides = {"%": 100, "f": 3}.get(die) or read_number(die)
    if not 1 <= size <= MOST_DICE:
        raise RuleError(f"One roll can hold from 1 to {MOST_DICE} dice.")
    if not 1 <= sides <= MOST_SIDES:
        raise RuleError(f"A die can have from 1 to {MOST_SIDES} sides.")
    steps, end = [], match.end()
    while found := _STEP.match(match.string, end):
        steps.append(_step(found, sides))
        end = found.end()
    if len(steps) > MOST_STEPS:
        raise RuleError(f"Dice can be kept, dropped, rerolled or the like at most {MOST_STEPS} times over.")
    if any(step.text[0] == " " for step in steps):
        steps.sort(key=lambda step: step.op)  # Dice Maiden has one order, however they are typed
    pool = Pool(size, sides, bool(match["explode"]), _joined(steps), fudge=die == "f")
    _check(pool)
    return pool, end


def _step(found: re.Match[str], sides: int) -> Step:
    if found["rank"]:
        word, few = (found["rank"].lower() + "h")[:2], read_number(found["few"] or "1")
        return Step(Op.KEEP if word[0] == "k" else Op.DROP, (Pick(word[1], few),), f"{word}{few}")
    if found["limit"]:
        word, bound = found["limit"].lower(), read_number(found["bound"])
        op, how = (Op.AT_LEAST, "<") if word == "mi" else (Op.AT_MOST, ">")
        return Step(op, (Pick(how, bound),), f"{word}{bound}")
    if found["avrae"]:
        word, how, number = found["avrae"].lower(), found["how"].lower(), read_number(found["number"])
        return Step(_AVRAE[word], (Pick(how or "=", number),), f"{word}{how}{number}")
    word = (found["maiden"] or found["bare"]).strip().lower()
    face = read_number(found["face"]) if found["face"] else sides
    op, how = _MAIDEN[word]
    if op is not Op.DROP and not 1 <= face <= sides:
        raise RuleError(f"A d{sides} can't show {face}, so “{word}{face}” means nothing here.")
    return Step(op, (Pick(how, face + _INCLUSIVE[how]),), f" {word}{face}")


def _joined(steps: list[Step]) -> tuple[Step, ...]:
    """As in Avrae, `rr1rr2` is one step on either face, and `kh1kl1` keeps both ends."""
    joined: list[Step] = []
    for step in steps:
        if joined and joined[-1].op is step.op and step.op not in (Op.DROP, Op.AT_LEAST, Op.AT_MOST):
            last = joined.pop()
            step = Step(step.op, last.picks + step.picks, last.text + step.text)
        joined.append(step)
    return tuple(joined)


def _check(pool: Pool) -> None:
    if pool.explodes and pool.sides == 1:
        raise RuleError("A d1 would explode for ever. An exploding die needs at least 2 sides.")
    if pool.fudge and (pool.explodes or pool.steps):
        raise RuleError("Fudge dice are only added up, like 4dF+1.")
    ops = {step.op for step in pool.steps}
    if Op.FAIL in ops and Op.SUCCEED not in ops:
        raise RuleError("Failures count against successes, so give a target too, like 5d10 t8 f1.")
    grows = ops & {Op.EXPLODE, Op.EXPLODE_ONCE, Op.ADD_ONE}
    for op, picks, text in pool.steps:
        if op in (Op.REROLL, Op.EXPLODE) and (
            any(pick.by_rank for pick in picks)
            or all(any(pick.takes(face) for pick in picks) for face in range(1, pool.sides + 1))
        ):
            raise RuleError(f"“{text.strip()}” would roll for ever. Leave a face for the dice to stop on.")
        for pick in picks:
            if pick.by_rank and pick.number > pool.size and not grows:
                raise RuleError(f"You can't keep or drop {pick.number} of {pool.size} dice.")
        if text == f" d{pool.size}" and not grows:
            raise RuleError(f"“{text.strip()}” would drop every die. To add a die, put + before it.")
