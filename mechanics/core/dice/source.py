"""The one source of chance."""

import secrets
from array import array
from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")
_WORD = 1 << 8 * array("I").itemsize


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """A face from 1 to `sides`."""


class SystemDice:
    """Draws on the operating system's randomness, so no roll can be foreseen."""

    def __init__(self) -> None:
        self._words: list[int] = []  # fetched in batches, since a system call costs more than a roll

    def roll(self, sides: int) -> int:
        fair = _WORD - _WORD % sides  # words from here up would favor the low faces
        while True:
            try:
                word = self._words.pop()
            except IndexError:
                self._words = array("I", secrets.token_bytes(2048)).tolist()
                continue
            if word < fair:
                return word % sides + 1


class WatchedDice:
    """Remembers each die drawn through it, as (sides, face)."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._ahead: list[int] = []
        self.drawn: list[tuple[int, int]] = []

    def aside(self) -> "WatchedDice":
        """The same source with a memory of its own, as for a rehearsal before the transaction."""
        return WatchedDice(self._dice)

    def replay(self, rehearsal: "WatchedDice") -> None:
        """Give a rehearsal's faces again, in order, before drawing any more."""
        self._ahead = [face for _, face in reversed(rehearsal.drawn)]

    def roll(self, sides: int) -> int:
        face = self._ahead.pop() if self._ahead else self._dice.roll(sides)
        self.drawn.append((sides, face))
        return face


def roll_several(dice: Dice, count: int, sides: int) -> tuple[int, ...]:
    return tuple(dice.roll(sides) for _ in range(count))


def choose(dice: Dice, table: Sequence[T]) -> T:
    """Roll on a table with one entry per face. A table of one entry needs no die."""
    return table[dice.roll(len(table)) - 1] if len(table) > 1 else table[0]
