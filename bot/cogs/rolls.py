"""/roll and /dice."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cards import rolls as cards
from bot.cards.card import Card
from bot.cogs.character import experience_names
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog
from bot.pipeline.options import Between, Long, MaybeWho, OneOf, Suggest
from mechanics.core.adversary import Adversary, Combatant, combatants, find_targets
from mechanics.core.character import Character
from mechanics.core.duality import roll_duality
from mechanics.core.errors import RuleError
from mechanics.core.expression import MOST_CHARACTERS, parse
from mechanics.core.stats import Trait
from mechanics.play.action import Attempt, bare_plan, roll_action

cog = Cog("Rolls")

TraitName = Annotated[str | None, "The trait to add", OneOf((*Trait, "spellcast"))]
Difficulty = Annotated[int | None, "The total needed to succeed", Between(0, 99)]
Modifier = Annotated[int, "Anything else to add or subtract", Between(-99, 99)]
Advantage = Annotated[bool, "Add a d6"]
Disadvantage = Annotated[bool, "Subtract a d6"]
Experiences = Annotated[
    str | None,
    "Experiences to use for 1 Hope each, separated by commas",
    Suggest(experience_names, several=True),
    Long(),
]
Token = Annotated[bool, "Vampire: spend a token to make the Fear Die a d20"]
Secret = Annotated[bool, "Only you, and the GM's journal, see the result"]


def combatant_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    standing = [c for c in combatants(ctx.world, ctx.is_gm) if not (isinstance(c, Adversary) and c.defeated)]
    return [creature.name for creature in standing]


Targets = Annotated[
    str | None,
    "Adversaries or characters, separated by commas",
    Suggest(combatant_names, several=True),
    Long(),
]


def targets_of(ctx: Context, typed: str | None) -> list[Combatant]:
    targets = find_targets(ctx.world, typed, ctx.is_gm) if typed else []
    if len({target.hidden for target in targets}) > 1:
        raise RuleError(
            "Some of those are secret, so the table could not be told. Use /adversary reveal first."
        )
    ctx.touches_secret |= any(target.hidden for target in targets)
    return targets


def _recent(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    """What is being typed comes first, so that Enter never picks an old roll by mistake."""
    earlier = ctx.journal.recalled(ctx.user, "dice", since=ctx.here.last_step - 2000) if ctx.located else []
    return [filled.get("expression") or "", *earlier]


def trait_of(character: Character, name: str | None) -> Trait | None:
    if name != "spellcast":
        return Trait(name) if name else None
    if character.spellcast is None:
        raise RuleError(f"{character.name} has no Spellcast trait. /character set gives them one.")
    return character.spellcast


@cog.command("roll", Access.ANYONE, "trait: agility difficulty: 12", overrulable=True)
def roll(
    ctx: Context,
    character: MaybeWho,
    trait: TraitName = None,
    difficulty: Difficulty = None,
    modifier: Modifier = 0,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
    experience: Experiences = None,
    reaction: Annotated[bool, "A reaction roll, which gives no Hope or Fear"] = False,
    secret: Secret = False,
    practice: Annotated[bool, "Roll without changing anything"] = False,
    label: Annotated[str, "What the roll is for"] = "",
    target: Targets = None,
    quiet: Annotated[bool, "A roll to move silently, which Quiet armor helps"] = False,
    token: Token = False,
    attack: Annotated[bool | None, "Whether it is an attack; a Spellcast roll at an adversary is"] = None,
) -> Card:
    """Roll the Duality Dice."""
    added = trait_of(character, trait) if character else None
    attempt = Attempt(
        added, difficulty, modifier, advantage, disadvantage, experience, reaction, practice, quiet, token
    )
    if character:
        targets = targets_of(ctx, target)
        if attack is None:
            attack = trait == "spellcast" and not reaction and any(isinstance(t, Adversary) for t in targets)
        rolled = roll_action(ctx.world, character, attempt, targets, attack)
        card = cards.duality(rolled, character.name, label, practice)
    elif experience or target:
        raise RuleError(
            "An Experience or a target needs a character. Without one, use modifier and difficulty."
        )
    else:
        who = f"No character, so {trait.title()} adds nothing" if trait else ""
        card = cards.duality(roll_duality(ctx.dice, bare_plan(attempt)), who, label)
    card.private = secret
    return card


@cog.command("dice", Access.ANYONE, "expression: 2d8+3 falling rocks")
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
