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
    lengths: dict[int, int] = {}  # fights, by the turns that the characters took

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            fights=self.fights + other.fights,
            won=self.won + other.won,
            lost=self.lost + other.lost,
            death_moves=self.death_moves + other.death_moves,
            marked=[a + b for a, b in zip_longest(self.marked, other.marked, fillvalue=0)],
            lengths=Counter(self.lengths) + Counter(other.lengths),
        )

    @property
    def undecided(self) -> int:
        return self.fights - self.won - self.lost

    @property
    def margin(self) -> float:
        """Half the width of Wilson's interval, for whichever of the three chances is least sure."""
        n = self.fights
        spreads = (count * (n - count) / n for count in (self.won, self.lost, self.death_moves))
        return _Z * math.sqrt(max(spreads) + _Z**2 / 4) / (n + _Z**2) if n else 1.0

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
