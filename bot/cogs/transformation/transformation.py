"""Gaining a transformation, and using it."""

from typing import Annotated

from bot.cogs.fights.cards.fight import adversary_attack_card, attack_card
from bot.cogs.transformation import cards
from bot.options.rolls import (
    AS_IT_IS,
    ActionRoll,
    Difficulty,
)
from bot.options.targets import Victims, targets_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Suggest, Who, Whose
from bot.ui.card import Accent, Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.characters.perks import FULL_LOADOUT
from mechanics.core.fights.adversary import Adversary, Combatant, combatants
from mechanics.core.stats import Trait
from mechanics.play import bites
from mechanics.play.attempt import Attempt
from mechanics.play.bites import Curse
from mechanics.transformation import powers
from mechanics.transformation.state import LYCANTHROPY, MOST_TOKENS, Transformation, correct, cure, transform

handlers = Handlers("Transformations")
handlers.group("transformation", "Reanimated, Vampire, Werewolf and Shadow-Touched characters")


@handlers.command("transformation gain", Access.PLAYER, "kind: werewolf")
def gain(
    ctx: Context,
    character: Who,
    kind: Annotated[Transformation, "One transformation, and Shadow-Touched beside it"],
) -> Card:
    """Give a character a transformation."""
    transform(ctx.world, character, kind)
    return note()


@handlers.command("transformation remove", Access.GM)
def remove(
    ctx: Context,
    character: Who,
    kind: Annotated[Transformation | None, "Which, if they are Shadow-Touched as well"] = None,
) -> Card:
    """End a character's transformation, lycanthropy or corruption."""
    cure(ctx.world, character, kind)
    return note()


@handlers.command("transformation show", Access.TABLE, reads=True)
def show(ctx: Context, character: Whose) -> Card:
    """Show a character's transformation and what it does."""
    return note(cards.about(ctx.world, character))


@handlers.command("transformation set", Access.GM, "lycanthropy: 4")
def set_(
    ctx: Context,
    character: Who,
    tokens: Annotated[int | None, "A Vampire's", Between(0, MOST_TOKENS)] = None,
    loadout: Annotated[int | None, "A Reanimated's", Between(1, FULL_LOADOUT)] = None,
    lycanthropy: Annotated[
        int | None, "What is left of the countdown; 0 cures it", Between(0, LYCANTHROPY)
    ] = None,
) -> Card:
    """Set tokens, loadout or the Lycanthropy Countdown."""
    correct(ctx.world, character, tokens=tokens, loadout=loadout, lycanthropy=lycanthropy)
    return note(cards.about(ctx.world, character))


@handlers.command("transformation remains", Access.PLAYER)
def remains(ctx: Context, character: Who) -> Card:
    """Reanimated: you have fresh remains at hand, so this rest can clear HP."""
    powers.use_remains(ctx.world, character)
    return note(f"{bold(character.name)} has fresh remains, until the end of the next rest.")


@handlers.command("transformation bite", Access.PLAYER, "target: Marsh wolf")
def bite(
    ctx: Context,
    character: Who,
    target: Victims = None,
    trait: Annotated[Trait | None, "Any trait; your best unless you say"] = None,
    difficulty: Difficulty = None,
    rolling: ActionRoll = AS_IT_IS,
) -> Card:
    """Vampire: attack with your fangs, in Melee range."""
    targets = targets_of(ctx, target)
    attempt = rolling.attempt(trait, difficulty)
    return attack_card(ctx.world, character, targets, *bites.bite(ctx.world, character, attempt, targets))


@handlers.command("transformation feed", Access.PLAYER, "hp: 2")
@handlers.action("vampire.feed", Access.PLAYER)
def feed(
    ctx: Context,
    character: Who,
    hp: Annotated[int | None, "HP that an untracked target marked", Between(1, 4)] = None,
) -> Card:
    """Vampire: after a bite, mark a Stress to gain a token for each HP it marked."""
    powers.feed(ctx.world, ctx.act_for(character), hp)
    ctx.use_up("vampire.feed")
    return note()


@handlers.command("transformation shift", Access.PLAYER, overrulable=True)
@handlers.action("wolf.shift", Access.PLAYER)
def shift(ctx: Context, character: Who) -> Card:
    """Werewolf: after marking HP, mark a Stress to take wolf form."""
    powers.shift(ctx.world, ctx.act_for(character))
    return note()


def _strike(ctx: Context, wolf: Character, targets: list[Combatant]) -> Card:
    powers.unleash(ctx.world, ctx.act_for(wolf), targets)
    return Card(f"{wolf.name}'s frenzy", accent=Accent.HARM)


@handlers.command("transformation frenzy", Access.PLAYER, "target: Marsh wolf")
def frenzy(ctx: Context, character: Who, target: Victims = None) -> Card:
    """Werewolf: deal a frenzy's damage to everyone within Very Close range."""
    powers.declare_frenzy(ctx.world, character)
    if target:
        return _strike(ctx, character, targets_of(ctx, target))
    return note() if ctx.world.facts else ask_who_was_near(ctx, character)


@handlers.action("frenzy.ask", Access.PLAYER, reads=True)
def ask_who_was_near(ctx: Context, wolf: Character) -> Card:
    powers.require_frenzy(ctx.world, ctx.act_for(wolf))
    return cards.who_is_near(ctx.world, wolf)


@handlers.action("frenzy.strike", Access.PLAYER)
def strike_those_near(ctx: Context, wolf: Character, values: list[str]) -> Card:
    return _strike(ctx, wolf, [creature for creature in combatants(ctx.world) if creature.key in values])


@handlers.command(
    "adversary bite",
    Access.GM,
    "adversary: Marsh wolf character: Tobin curse: wolf overrule: True",
    overrulable=True,
)
def pass_curse(
    ctx: Context,
    adversary: Annotated[Adversary, "The vampire or werewolf"],
    character: Annotated[Character, "Its target", Suggest(lambda ctx, _: [c.name for c in party(ctx.world)])],
    curse: Annotated[Curse, "Vampire's Curse or Wolf's Curse"],
    willing: Annotated[bool, "The player wants the transformation, so no roll is made"] = False,
    advantage: Annotated[bool, "Roll a second d20 and keep the higher"] = False,
    disadvantage: Annotated[bool, "Roll a second d20 and keep the lower"] = False,
) -> Card:
    """Use Vampire's Curse or Wolf's Curse. A hit spends 1 Fear on the bite."""
    ctx.touches_secret = False
    attempt = Attempt(advantage=advantage, disadvantage=disadvantage)
    roll = bites.pass_curse(ctx.world, adversary, character, curse, willing, attempt)
    if roll:
        return adversary_attack_card(adversary, roll, curse.feature)
    return Card(
        curse.feature, f"{character.name} takes {adversary.name}'s bite willingly.", accent=Accent.HARM
    )
