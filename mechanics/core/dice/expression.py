"""Dice expressions such as `4d6kh3 + 2 for strength`. All of one is read before any die is rolled."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from mechanics.core.dice.labels import end_of_words
from mechanics.core.dice.notation import MOST_DICE, POOL, read_number, read_pool
from mechanics.core.dice.pools import Op, Pick, Pool, RolledPool, Step, roll_pool
from mechanics.core.dice.source import Dice
from mechanics.core.errors import RuleError
from mechanics.core.text import Name, straighten

__all__ = ["MOST_CHARACTERS", "DiceText", "Expression", "Pool", "Rolled", "RolledPool", "parse"]

MOST_CHARACTERS = 300
MOST_BRACKETS = 20
MOST_REPEATS = 20

Token = Pool | int | str

_TOKEN = re.compile(r"\s*(?:(?P<number>[0-9]+)|(?P<symbol>[-+*/()]))", re.ASCII)
_REPEATS = re.compile(r"\s*([0-9]+)\s+(?=[0-9]+d[0-9%f])", re.IGNORECASE | re.ASCII)
_EDGE = re.compile(r"\s+(adv|dis)(?!\S)", re.IGNORECASE)
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_EXAMPLE = "Try something like 2d8+3 or 4d6kh3, with any label after a space."


class Expression:
    """Shared by all who type the same text, so never changed.

    `words` are those typed among the dice, by the position of the token that they follow.
    """

    def __init__(self, tokens: tuple[Token, ...], words: dict[int, str], times: int = 1) -> None:
        self._tokens, self.words, self.times = tokens, words, times
        self.label = " ".join(words.values())
        self.pools = [(position, token) for position, token in enumerate(tokens) if isinstance(token, Pool)]
        self._only_adds = all(token == "+" for token in tokens if isinstance(token, str))
        self._flat = sum(token for token in tokens if isinstance(token, int))

    def need_one_total(self) -> None:
        if self.times > 1:
            raise RuleError(f"That is {self.times} separate rolls, and one total is needed here, like 2d8+3.")

    @property
    def tokens(self) -> tuple[Token, ...]:
        self.need_one_total()
        return self._tokens

    @property
    def highest_faces(self) -> int:
        """What the dice alone come to at their best, which a critical hit adds."""
        before = ("+", *self.tokens)
        return sum(pool.highest for position, pool in self.pools if before[position] != "-")

    def roll(self, dice: Dice) -> "Rolled":
        rolled = self._roll_once(dice)
        if self.times > 1:
            rolled.again = [self._roll_once(dice) for _ in range(self.times - 1)]
        return rolled

    def _roll_once(self, dice: Dice) -> "Rolled":
        parts: list[RolledPool | int | str] = list(self._tokens)  # type: ignore[arg-type]
        total = self._flat
        for position, pool in self.pools:
            parts[position] = rolled = roll_pool(dice, pool)
            total += rolled.total
        if not self._only_adds:
            try:
                total = _sum([part.total if isinstance(part, RolledPool) else part for part in parts[::-1]])
            except ZeroDivisionError:
                raise RuleError("That divides by zero.") from None
        return Rolled(self, parts, total)


class Rolled:
    """A repeated roll has no one `total`: each of its `rolls` has its own."""

    again: "list[Rolled] | None" = None

    def __init__(self, expression: Expression, parts: list[RolledPool | int | str], total: int) -> None:
        self.expression, self.parts, self._total = expression, parts, total

    @property
    def total(self) -> int:
        if self.again:
            self.expression.need_one_total()
        return self._total

    @property
    def label(self) -> str:
        return self.expression.label

    @property
    def rolls(self) -> "list[Rolled]":
        return [Rolled(self.expression, self.parts, self._total), *(self.again or ())]


@lru_cache(maxsize=512)
def parse(typed: str) -> Expression:
    if len(typed) > MOST_CHARACTERS:
        raise RuleError(f"A dice expression can be at most {MOST_CHARACTERS} characters long.")
    text = straighten(typed).rstrip()
    times, position = _repeats(text)
    tokens: list[Token] = []
    words: dict[int, str] = {}
    depth, wants_value = 0, True
    while position < len(text):
        token, end = _token(text, position)
        spaced = text[position].isspace()
        if not wants_value and (token is None or (token == "(" and spaced and _is_aside(text, end))):
            if edge := _EDGE.match(text, position):
                tokens[0], position = _with_edge(tokens[0], edge[1].lower()), edge.end()
                continue
            if not spaced and text[position] != "[":
                break
            end = end_of_words(text, position, in_brackets=depth > 0)
            words[len(tokens) - 1], position = typed[position:end].strip(), end
            continue
        if token is None:
            break
        if isinstance(token, str):
            fits = token in "(+-" if wants_value else token != "("
            depth += (token == "(") - (token == ")")
        else:
            fits = wants_value
        if not fits or depth < 0:
            raise RuleError(f"I did not expect “{text[position:end].strip()}” there. {_EXAMPLE}")
        if depth > MOST_BRACKETS:
            raise RuleError(f"Brackets can be nested at most {MOST_BRACKETS} deep.")
        wants_value = isinstance(token, str) and token != ")"
        tokens.append(token)
        position = end
    if wants_value or depth or position < len(text):
        raise RuleError(f"I can't read “{typed}” as dice. {_EXAMPLE}")
    if times * sum(token.size for token in tokens if isinstance(token, Pool)) > MOST_DICE:
        raise RuleError(f"One roll can hold at most {MOST_DICE} dice.")
    return Expression(tuple(tokens), words, times)


def _repeats(text: str) -> tuple[int, int]:
    """How many times to roll, as in `6 4d6`, and where the dice begin."""
    match = _REPEATS.match(text)
    if not match:
        return 1, 0
    times = read_number(match[1])
    if not 1 <= times <= MOST_REPEATS:
        raise RuleError(f"A roll can be repeated from 1 to {MOST_REPEATS} times.")
    return times, match.end()


def _token(text: str, position: int) -> tuple[Token | None, int]:
    if match := POOL.match(text, position):
        return read_pool(match)
    if match := _TOKEN.match(text, position):
        return match["symbol"] or read_number(match["number"]), match.end()
    return None, position


def _is_aside(text: str, position: int) -> bool:
    """Whether what follows a bracket is words, as in `2d6 (fire)`."""
    return not POOL.match(text, position) and not _TOKEN.match(text, position)


def _with_edge(first: Token, edge: str) -> Pool:
    """Avrae's `adv` and `dis`, which roll the leading d20 twice."""
    if first != Pool(1, 20):
        raise RuleError(f"“{edge}” needs a roll that starts with one d20. For other dice, try 2d12kh1.")
    how = "h" if edge == "adv" else "l"
    return Pool(2, 20, steps=(Step(Op.KEEP, (Pick(how, 1),), f"k{how}1"),))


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
        expression = parse(typed)
        expression.need_one_total()
        if expression.label:
            raise ValueError("It should be only dice and numbers, like 2d8+3")
    except RuleError as refusal:
        raise ValueError(str(refusal)) from None
    return typed


DiceText = Annotated[Name, AfterValidator(_readable)]
