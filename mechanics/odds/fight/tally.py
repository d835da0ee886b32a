"""What many fights add up to, and how sure that is."""

import math
from collections import Counter
from itertools import zip_longest

from pydantic import BaseModel

_Z = 1.96  # nineteen times in twenty


class Tally(BaseModel):
    fights: int = 0
    won: int = 0
    lost: int = 0
    death_moves: int = 0
    marked: list[int] = []  # HP in all, by character
    free: list[int] = []  # as each fight began
    lengths: dict[int, int] = {}  # fights, by the turns that the characters took

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            fights=self.fights + other.fights,
            won=self.won + other.won,
            lost=self.lost + other.lost,
            death_moves=self.death_moves + other.death_moves,
            marked=[a + b for a, b in zip_longest(self.marked, other.marked, fillvalue=0)],
            free=[a + b for a, b in zip_longest(self.free, other.free, fillvalue=0)],
            lengths=Counter(self.lengths) + Counter(other.lengths),
        )

    @property
    def undecided(self) -> int:
        return self.fights - self.won - self.lost

    def margin_of(self, count: int) -> float:
        """How far Wilson's interval reaches from the share of fights that was counted, on its longer side."""
        n = self.fights
        middle = (count + _Z**2 / 2) / (n + _Z**2)
        return abs(middle - count / n) + _Z * math.sqrt(count * (n - count) / n + _Z**2 / 4) / (n + _Z**2)

    @property
    def margin(self) -> float:
        return max(map(self.margin_of, (self.won, self.lost, self.death_moves))) if self.fights else 1.0

    @property
    def mean_length(self) -> float:
        return sum(turns * fights for turns, fights in self.lengths.items()) / self.fights

    def length_at(self, share: float) -> int:
        """The turns within which this share of the fights ended."""
        ended = 0
        for turns in sorted(self.lengths):
            if (ended := ended + self.lengths[turns]) >= share * self.fights:
                break
        return turns
