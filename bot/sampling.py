"""Repeatable chance, for sampled odds and the printed demo. The table's own dice never come from here."""

import random


class SeededDice:
    def __init__(self, seed: int = 0) -> None:
        self._random = random.Random(seed).random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1
