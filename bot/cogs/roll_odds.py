"""The odds of a roll."""

from typing import Annotated

from bot.cards.card import Card
from bot.cards.roll_odds import roll_odds_card
from bot.cogs.rolls import Advantage, Difficulty, Disadvantage, Modifier, TraitName, trait_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog
from bot.pipeline.options import Between
from mechanics.core.errors import RuleError
from mechanics.play.action import Attempt, bare_plan, plan_roll

cog = Cog("Odds")


@cog.command("odds roll", Access.ANYONE, "modifier: 2 difficulty: 15", reads=True)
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
    attempt = Attempt(added, difficulty, modifier, advantage, disadvantage, practice=True)
    plan = plan_roll(ctx.world, character, attempt) if character else bare_plan(attempt)
    plan.helpers = ["an ally"] * helpers
    return roll_odds_card(plan)
