"""An Enviromancer's spells."""

from typing import Annotated

from bot.cogs.travel.cards.habitat import spell_card
from bot.options.targets import Victims, targets_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between
from bot.ui.card import Card, note
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.targeting import difficulty_of
from mechanics.play.habitat import Spell, cast

handlers = Handlers("Travel")


@handlers.command(
    "adversary spell", Access.GM, "adversary: Marsh wolf target: Tobin spell: poison", overrulable=True
)
def its_spell(
    ctx: Context,
    adversary: Annotated[Adversary, "The Enviromancer"],
    target: Victims = None,
    spell: Annotated[Spell | None, "Another spell than that of the party's habitat"] = None,
    difficulty: Annotated[
        int | None, "For reaction rolls, if not the adversary's own", Between(1, 99)
    ] = None,
) -> Card:
    """Mark an Enviromancer's Stress to cast the habitat's spell. A secret adversary is revealed by it."""
    ctx.touches_secret = False
    typed_a_secret = difficulty and not adversary.shown
    difficulty = difficulty or difficulty_of(ctx.world, adversary)
    spell, roll = cast(ctx.world, adversary, spell, targets_of(ctx, target), difficulty)
    card = spell_card(ctx.world, adversary, spell, roll, difficulty)
    if typed_a_secret and not ctx.touches_secret:  # Discord shows a public command's options
        ctx.announce(card)
        return note("The spell is cast.", private=True)
    return card
