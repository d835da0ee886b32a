"""Dice expressions such as `4d6kh3 + 2 for strength`. All of one is read before any die is rolled."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from mechanics.core.dice.source import Dice
from mechanics.core.errors import RuleError
from mechanics.core.text import Name, straighten

MOST_CHARACTERS = 300
MOST_DICE = 1000
MOST_SIDES = 1000
MOST_DIGITS = 7
MOST_BRACKETS = 20
MOST_EXPLOSIONS = 50

_TOKEN = re.compile(
    r"""\s*(?:
        (?P<count>[0-9]*)\s*d(?P<sides>[0-9]+|%)(?P<explode>!)?
            (?:\s*(?P<keep>kh|kl|dh|dl|k)(?![a-z])(?P<kept>[0-9]*))?
      | (?P<number>[0-9]+)
      | (?P<symbol>[-+*/()])
    )""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_EXAMPLE = "Try something like 2d8+3 or 4d6kh3, with any label after a space."


class Pool(NamedTuple):
    size: int
    sides: int
    explodes: bool = False
    keep: str = ""
    kept: int = 1

    def __str__(self) -> str:
        return f"{self.size}d{self.sides}{'!' * self.explodes}{self.keep and self.keep + str(self.kept)}"


class RolledPool(NamedTuple):
    pool: Pool
    faces: list[int]
    dropped: frozenset[int]  # positions in `faces`

    @property
    def total(self) -> int:
        return sum(self.faces) - sum(map(self.faces.__getitem__, self.dropped))


@dataclass(frozen=True)
class Rolled:
    parts: list[RolledPool | int | str]
    total: int
    label: str = ""


@dataclass(frozen=True)
class Expression:
    tokens: tuple[Pool | int | str, ...]
    label: str

    def roll(self, dice: Dice) -> Rolled:
        parts = [roll_pool(dice, token) if isinstance(token, Pool) else token for token in self.tokens]
        values = [part.total if isinstance(part, RolledPool) else part for part in parts]
        try:
            return Rolled(parts, _sum(values[::-1]), self.label)
        except ZeroDivisionError:
            raise RuleError("That divides by zero.") from None

    @property
    def highest_faces(self) -> int:
        """What the dice alone come to at their best, which a critical hit adds."""
        return sum(
            (token.size - _dropped_count(token, token.size)) * token.sides
            for before, token in zip(["+", *self.tokens], self.tokens, strict=False)
            if isinstance(token, Pool) and before != "-"
        )


@lru_cache(maxsize=512)
def parse(typed: str) -> Expression:
    if len(typed) > MOST_CHARACTERS:
        raise RuleError(f"A dice expression can be at most {MOST_CHARACTERS} characters long.")
    text = straighten(typed)
    tokens: list[Pool | int | str] = []
    position = depth = 0
    wants_value = True
    while match := _TOKEN.match(text, position):
        token = _token(match)
        if token == "(" and not wants_value and text[position].isspace() and _is_aside(text[match.end() :]):
            break
        if isinstance(token, str):
            fits = token in "(+-" if wants_value else token != "("
            depth += (token == "(") - (token == ")")
        else:
            fits = wants_value
        if not fits or depth < 0:
            raise RuleError(f"I did not expect “{match[0].strip()}” there. {_EXAMPLE}")
        if depth > MOST_BRACKETS:
            raise RuleError(f"Brackets can be nested at most {MOST_BRACKETS} deep.")
        wants_value = isinstance(token, str) and token != ")"
        tokens.append(token)
        position = match.end()
    label = typed[position:]
    if wants_value or depth or (label and not label[0].isspace()):
        raise RuleError(f"I can't read “{typed}” as dice. {_EXAMPLE}")
    if sum(token.size for token in tokens if isinstance(token, Pool)) > MOST_DICE:
        raise RuleError(f"One roll can hold at most {MOST_DICE} dice.")
    return Expression(tuple(tokens), label.strip())


def roll_pool(dice: Dice, pool: Pool) -> RolledPool:
    roll, sides = dice.roll, pool.sides
    if pool.explodes:
        faces = []
        for _ in range(pool.size):
            for _ in range(MOST_EXPLOSIONS + 1):
                faces.append(roll(sides))
                if faces[-1] < sides:
                    break
    else:
        faces = [roll(sides) for _ in range(pool.size)]
    if not pool.keep:
        return RolledPool(pool, faces, frozenset())
    order = sorted(range(len(faces)), key=faces.__getitem__, reverse=pool.keep in ("kl", "dh"))
    return RolledPool(pool, faces, frozenset(order[: _dropped_count(pool, len(faces))]))


def _dropped_count(pool: Pool, rolled: int) -> int:
    if not pool.keep:
        return 0
    return rolled - pool.kept if pool.keep[0] == "k" else pool.kept


def _is_aside(text: str) -> bool:
    """Whether what follows a bracket is words, as in `2d6 (fire)`."""
    return not _TOKEN.match(text)


def _token(match: re.Match[str]) -> Pool | int | str:
    if match["symbol"]:
        return match["symbol"]
    if match["number"]:
        return _number(match["number"])
    pool = Pool(
        size=_number(match["count"] or "1"),
        sides=100 if match["sides"] == "%" else _number(match["sides"]),
        explodes=bool(match["explode"]),
        keep={"k": "kh"}.get(keep := (match["keep"] or "").lower(), keep),
        kept=_number(match["kept"] or "1"),
    )
    if not 1 <= pool.size <= MOST_DICE:
        raise RuleError(f"One roll can hold from 1 to {MOST_DICE} dice.")
    if not 1 <= pool.sides <= MOST_SIDES:
        raise RuleError(f"A die can have from 1 to {MOST_SIDES} sides.")
    if pool.explodes and pool.sides == 1:
        raise RuleError("A d1 would explode for ever. An exploding die needs at least 2 sides.")
    if pool.kept > pool.size:
        raise RuleError(f"You can't keep or drop {pool.kept} of {pool.size} dice.")
    return pool


def _number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        raise RuleError(f"A number can have at most {MOST_DIGITS} digits.")
    return int(digits)


# The three functions below consume a reversed list that `parse` has already found well formed.
def _sum(stack: list[int | str]) -> int:
    value = _product(stack)
    while stack and stack[-1] in ("+", "-"):
        value = _OPERATORS[str(stack.pop())](value, _product(stack))
    return value


def _product(stack: list[int | str]) -> int:
    value = _value(stack)
    while stack and stack[-1] in ("*", "/"):
        value = _OPERATORS[str(stack.pop())](value, _value(stack))
    return value


def _value(stack: list[int | str]) -> int:
    token = stack.pop()
    if isinstance(token, int):
        return token
    if token == "(":
        value = _sum(stack)
        stack.pop()
        return value
    return -_value(stack) if token == "-" else _value(stack)


def _readable(typed: str) -> str:
    try:
        if parse(typed).label:
            raise ValueError("It should be only dice and numbers, like 2d8+3")
    except RuleError as refusal:
        raise ValueError(str(refusal)) from None
    return typed


DiceText = Annotated[Name, AfterValidator(_readable)]
