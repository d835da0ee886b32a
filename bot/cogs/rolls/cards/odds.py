"""The odds of a Duality roll."""

from collections import Counter
from fractions import Fraction

from bot.ui.card import Accent, Card
from bot.ui.markup import bold, code, dotted, lines, signed, small
from mechanics.core.rolls.duality import Outcome, RollPlan
from mechanics.core.text import counted
from mechanics.odds.roll import outcome_chances, success

_USUAL_DIFFICULTIES = range(5, 31, 5)


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.2%}"


def roll_odds_card(plan: RollPlan) -> Card:
    about = dotted(
        *([f"{bonus.source} {signed(bonus.amount)}" for bonus in plan.bonuses] or ["No modifier"]),
        {1: "advantage", -1: "disadvantage"}.get(plan.edge),
        counted(len(plan.helpers), "helper") if plan.helpers else "",
        *(f"{source} {'+' if sign > 0 else '−'}d{sides}" for source, sides, sign in plan.dice),
    )
    if plan.difficulty is None:
        ladder = {difficulty: outcome_chances(plan, difficulty) for difficulty in _USUAL_DIFFICULTIES}
        rows = (f"Difficulty {n}: {bold(_percent(success(chances)))}" for n, chances in ladder.items())
        hint = small("Give a difficulty to see all five outcomes.")
        return Card("Chance of success", lines(about, *rows, hint), accent=Accent.HOPE)
    chances = outcome_chances(plan, plan.difficulty)
    return Card(
        f"Success {_percent(success(chances))}",
        lines(
            dotted(f"Difficulty {plan.difficulty}", about),
            *(f"{outcome} {bold(_percent(chances[outcome]))}" for outcome in Outcome),
        ),
        accent=Accent.HOPE,
    )


def faces_card(sides: int, faces: Counter[int], whose: str) -> Card:
    rolls, most = faces.total(), max(faces.values(), default=0)
    if not rolls:
        return Card(f"d{sides}", f"No d{sides} has been rolled in the open yet.")
    longest = min(12, most)  # or a single roll would look like a landslide
    bars = [
        f"{code(f'{face:02}')} {'▇' * round(longest * faces[face] / most)} ×{faces[face]}"
        for face in range(1, sides + 1)
    ]
    mean = sum(face * count for face, count in faces.items()) / rolls
    return Card(
        f"d{sides}: {counted(rolls, 'roll')} {whose}",
        lines(*bars),
        small(
            dotted(
                f"Average {mean:.2f}",
                f"a fair die averages {(sides + 1) / 2}, with {rolls / sides:.1f} of each face",
            )
        ),
    )
