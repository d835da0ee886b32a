"""/roll and /dice."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.rolls.cards import rolls as cards
from bot.options.rolls import (
    AS_IT_IS,
    ActionRoll,
    Difficulty,
    TraitName,
    trait_of,
)
from bot.options.targets import Targets, targets_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, MaybeWho, Rare, Suggest
from bot.ui.card import Card
from mechanics.core.dice.expression import MOST_CHARACTERS, parse
from mechanics.core.errors import RuleError
from mechanics.core.rolls.duality import roll_duality
from mechanics.play.action import is_attack, roll_action
from mechanics.play.attempt import bare_plan

handlers = Handlers("Rolls")

Secret = Annotated[bool, "Only you, and the GM's journal, see the result"]


def _recent(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    """What is being typed comes first, so that Enter never picks an old roll by mistake."""
    earlier = ctx.journal.recalled(ctx.user, "dice", since=ctx.here.last_step - 2000) if ctx.located else []
    return [filled.get("expression") or "", *earlier]


@handlers.command("roll", Access.ANYONE, "trait: agility difficulty: 12", overrulable=True)
def roll(
    ctx: Context,
    character: MaybeWho,
    trait: TraitName = None,
    difficulty: Difficulty = None,
    rolling: ActionRoll = AS_IT_IS,
    reaction: Annotated[bool, "A reaction roll, which gives no Hope or Fear"] = False,
    secret: Secret = False,
    practice: Annotated[bool, "Roll without changing anything"] = False,
    label: Annotated[str, "What the roll is for"] = "",
    target: Targets = None,
    quiet: Annotated[bool, "A roll to move silently, which Quiet armor helps"] = False,
    attack: Annotated[
        bool | None, "Whether it is an attack; a Spellcast roll at an adversary is", Rare()
    ] = None,
) -> Card:
    """Roll the Duality Dice."""
    added = trait_of(character, trait) if character else None
    attempt = rolling.attempt(
        added,
        difficulty,
        reaction=reaction,
        practice=practice,
        quiet=quiet,
        spell=trait == "spellcast",
    )
    if character:
        targets = targets_of(ctx, target)
        if attack is None:
            attack = is_attack(attempt, trait == "spellcast", targets)
        rolled = roll_action(ctx.world, character, attempt, targets, attack, final=secret)
        card = cards.duality(rolled, character.name, label, practice)
    elif rolling.token:
        raise RuleError("A token needs a character who is a Vampire.")
    elif rolling.experience or target:
        raise RuleError(
            "An Experience or a target needs a character. Without one, use modifier and difficulty."
        )
    else:
        who = f"No character, so {trait.title()} adds nothing" if trait else ""
        card = cards.duality(roll_duality(ctx.dice, bare_plan(attempt)), who, label)
    card.private = secret
    return card


@handlers.command("dice", Access.ANYONE, "expression: 2d8+3 falling rocks")
def dice(
    ctx: Context,
    expression: Annotated[
        str, "Like 2d8+3, 4d6kh3, d6! or d%, then any label", Long(MOST_CHARACTERS), Suggest(_recent)
    ],
    secret: Secret = False,
) -> Card:
    """Roll any dice. It changes nothing."""
    character, ctx.recall = ctx.own_character, expression
    card = cards.plain_dice(parse(expression).roll(ctx.dice), character.name if character else "")
    card.private = secret
    return card
