"""Dice parsed, rolled and put into Markdown, against Avrae's d20 package."""

import timeit

import d20

from bot.cogs.rolls.cards.rolls import breakdown
from bot.ui.markup import to_markdown
from mechanics.core.dice.expression import parse
from mechanics.core.dice.source import SystemDice


def main():
    dice = SystemDice()

    def ours(typed):
        rolled = parse(typed).roll(dice)
        return to_markdown(f"{breakdown(rolled)} = {rolled.total}")

    def avraes(typed):
        return str(d20.roll(typed))

    def microseconds(work, typed):
        return timeit.timeit(lambda: work(typed), number=20) / 20 * 1e6

    for typed in ("2d12+3", "4d6kh3", "100d6"):
        # Short turns, taken alternately, so that a busy machine slows both alike.
        turns = [(microseconds(ours, typed), microseconds(avraes, typed)) for _ in range(200)]
        mine, theirs = map(min, zip(*turns, strict=True))
        print(f"{typed}: {mine:.1f} µs, d20 {theirs:.1f} µs: {theirs / mine:.1f}× as fast")
