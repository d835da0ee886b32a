"""Gaining a transformation, and using it."""

from typing import Annotated

from bot.cards import transformation as cards
from bot.cards.card import Accent, Card, note
from bot.cards.fight import adversary_attack_card, attack_card
from bot.cards.markup import bold
from bot.cogs.rolls import (
    Advantage,
    Difficulty,
    Disadvantage,
    Experiences,
    Modifier,
    Targets,
    Token,
    targets_of,
)
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog
from bot.pipeline.options import Between, Who, Whose
from mechanics.core.adversary import Adversary, Combatant, combatants
from mechanics.core.character import Character
from mechanics.core.creature import DamageType
from mechanics.core.damage import take_damage
from mechanics.core.errors import RuleError
from mechanics.core.resources import keeps_sheets
from mechanics.core.stats import Trait
from mechanics.play import bites
from mechanics.play.action import Attempt
from mechanics.play.bites import Curse
from mechanics.transformation import powers
from mechanics.transformation.state import (
    FULL_LOADOUT,
    LYCANTHROPY,
    MOST_TOKENS,
    Transformation,
    nature_of,
    require,
    transform,
)

cog = Cog("Transformations")
cog.group("transformation", "Reanimated, Vampire, Werewolf and Shadow-Touched characters")


@cog.command("transformation gain", Access.PLAYER, "kind: werewolf")
def gain(ctx: Context, character: Who, kind: Annotated[Transformation, "A character can have one"]) -> Card:
    """Give a character a transformation."""
    transform(ctx.world, character, kind)
    return note()


@cog.command("transformation remove", Access.GM)
def remove(ctx: Context, character: Who) -> Card:
    """End a character's transformation or lycanthropy."""
    transform(ctx.world, character, None)
    return note()


@cog.command("transformation show", Access.TABLE, reads=True)
def show(ctx: Context, character: Whose) -> Card:
    """Show a character's transformation and what it does."""
    return note(cards.about(ctx.world, character))


@cog.command("transformation set", Access.GM, "lycanthropy: 4")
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
    world = ctx.world
    if tokens is not None:
        require(world, character, Transformation.VAMPIRE).tokens = tokens
    if loadout:
        require(world, character, Transformation.REANIMATED).loadout = loadout
    if lycanthropy is not None:
        if lycanthropy and nature_of(world, character).transformation:
            raise RuleError(f"{character.name} already has a transformation.")
        nature_of(world, character).lycanthropy = lycanthropy or None
    return note(cards.about(world, character))


@cog.command("transformation remains", Access.PLAYER)
def remains(ctx: Context, character: Who) -> Card:
    """Reanimated: you have fresh remains at hand, so this rest can clear HP."""
    require(ctx.world, character, Transformation.REANIMATED)
    character.mends_by_resting = True
    return note(f"{bold(character.name)} has fresh remains, until the end of the next rest.")


@cog.command("transformation bite", Access.PLAYER, "target: Marsh wolf")
def bite(
    ctx: Context,
    character: Who,
    target: Targets = None,
    trait: Annotated[Trait | None, "Any trait; your best unless you say"] = None,
    difficulty: Difficulty = None,
    modifier: Modifier = 0,
    advantage: Advantage = False,
    disadvantage: Disadvantage = False,
    experience: Experiences = None,
    token: Token = False,
) -> Card:
    """Vampire: attack with your fangs, in Melee range."""
    targets = targets_of(ctx, target)
    attempt = Attempt(trait, difficulty, modifier, advantage, disadvantage, experience, token=token)
    return attack_card(ctx.world, character, targets, *bites.bite(ctx.world, character, attempt, targets))


@cog.command("transformation feed", Access.PLAYER, "hp: 2")
@cog.action("vampire.feed", Access.PLAYER)
def feed(
    ctx: Context,
    character: Who,
    hp: Annotated[int | None, "HP that an untracked target marked", Between(1, 4)] = None,
) -> Card:
    """Vampire: after a bite, mark a Stress to gain a token for each HP it marked."""
    powers.feed(ctx.world, ctx.act_for(character), hp)
    return note()


@cog.command("transformation shift", Access.PLAYER, overrulable=True)
@cog.action("wolf.shift", Access.PLAYER)
def shift(ctx: Context, character: Who) -> Card:
    """Werewolf: after marking HP, mark a Stress to take wolf form."""
    powers.shift(ctx.world, ctx.act_for(character))
    return note()


def _strike(ctx: Context, wolf: Character, targets: list[Combatant]) -> Card:
    nature = nature_of(ctx.world, ctx.act_for(wolf))
    damage, nature.frenzy = nature.frenzy, 0
    if not damage:
        raise RuleError("A frenzy comes once, when a Werewolf marks their last Stress in wolf form.")
    for target in targets:
        take_damage(ctx.world, target, damage, DamageType.PHYSICAL)
    return Card(f"{wolf.name}'s frenzy", accent=Accent.HARM)


@cog.command("transformation frenzy", Access.PLAYER, "target: Marsh wolf")
def frenzy(ctx: Context, character: Who, target: Targets = None) -> Card:
    """Werewolf: deal a frenzy's damage to everyone within Very Close range."""
    if require(ctx.world, character, Transformation.WEREWOLF).shifted and not keeps_sheets(ctx.world):
        powers.frenzy(ctx.world, character)  # only the player knows that their last Stress is marked
    return _strike(ctx, character, targets_of(ctx, target))


@cog.action("frenzy.ask", Access.PLAYER, reads=True)
def ask_who_was_near(ctx: Context, wolf: Character) -> Card:
    return cards.who_is_near(ctx.world, ctx.act_for(wolf))


@cog.action("frenzy.strike", Access.PLAYER)
def strike_those_near(ctx: Context, wolf: Character, values: list[str]) -> Card:
    return _strike(ctx, wolf, [creature for creature in combatants(ctx.world) if creature.key in values])


@cog.command(
    "adversary bite",
    Access.GM,
    "adversary: Marsh wolf character: Tobin curse: wolf overrule: True",
    overrulable=True,
)
def pass_curse(
    ctx: Context,
    adversary: Annotated[Adversary, "The vampire or werewolf"],
    character: Annotated[Character, "Its target"],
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
