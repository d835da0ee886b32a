"""The odds of a roll."""

import json
from collections import Counter
from typing import Annotated

from bot.cogs.rolls.cards.odds import faces_card, roll_odds_card
from bot.options.rolls import Advantage, Difficulty, Disadvantage, Modifier, TraitName, trait_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Between, OneOf
from bot.ui.card import Card
from mechanics.core.errors import RuleError
from mechanics.play.action import plan_roll
from mechanics.play.attempt import Attempt, bare_plan

handlers = Handlers("Odds")
handlers.group("odds", "Work out the odds, and get advice")


@handlers.command("odds roll", Access.ANYONE, "modifier: 2 difficulty: 15", reads=True)
def roll(
    ctx: Context,
    modifier: Modifier = 0,
    difficulty: Difficulty = None,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
    helpers: Annotated[int, "How many allies Help", Between(0, 9)] = 0,
    trait: TraitName = None,
) -> Card:
    """Show the exact chance of each outcome of a roll."""
    character = ctx.own_character if trait else None
    if trait and character is None:
        raise RuleError("A trait comes from your character's sheet. Without one, give it as “modifier”.")
    added = trait_of(character, trait) if character else None
    attempt = Attempt(
        trait=added,
        difficulty=difficulty,
        modifier=modifier,
        advantage=advantage,
        disadvantage=disadvantage,
        practice=True,
    )
    plan = plan_roll(ctx.world, character, attempt) if character else bare_plan(attempt)
    plan.helpers = ["an ally"] * helpers
    return roll_odds_card(plan)


# Other commands also draw dice for the GM's secret tables, which a count would give away.
_IN_THE_OPEN = (
    "roll",
    "dice",
    "attack",
    "attack.foe",
    "attack.pick",
    "attack.chosen",
    "attack.damage",
    "damage roll",
    "adversary attack",
    "adversary.attack",
    "adversary bite",
    "transformation bite",
    "condition escape",
    "condition.escape",
    "flight roll",
    "death avoid",
    "death.avoid",
    "death risk",
    "death.risk",
    "pot.roll",
    "pot.cook",
)
_STEPS_COUNTED = 20_000


@handlers.command("odds faces", Access.TABLE, "die: d12", reads=True)
def faces(
    ctx: Context,
    die: Annotated[str, "The d12 unless you say", OneOf(("d4", "d6", "d8", "d10", "d12", "d20"))] = "d12",
    mine: Annotated[bool, "Only your own rolls"] = False,
) -> Later[Counter[int]]:
    """Count how often each face has come up in open rolls, attacks and cooking."""
    sides = int(die[1:])
    drawn = ctx.journal.public_dice(
        _IN_THE_OPEN, ctx.user if mine else None, ctx.here.last_step - _STEPS_COUNTED
    )

    def count() -> Counter[int]:
        return Counter(face for dice in drawn for size, face in json.loads(dice) if size == sides)

    return Later(count, lambda _, seen: faces_card(sides, seen, "of yours" if mine else "at this table"))
