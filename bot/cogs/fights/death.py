"""/death, and the same three moves as buttons."""

from collections.abc import Callable
from typing import Annotated

from bot.cogs.fights.cards import death as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Who
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.text import whole_number
from mechanics.play import death
from mechanics.play.death import Reprieve
from mechanics.school.infirmary import USUAL_WEEKS

handlers = Handlers("Fights")
handlers.group("death", "Make a death move after marking your last HP")


@handlers.command("death blaze", Access.PLAYER, overrulable=True)
def blaze(ctx: Context, character: Who) -> Card:
    """Blaze of Glory: your next action roll is a critical success, and then you die."""
    death.blaze_of_glory(ctx.world, character)
    return cards.blaze(ctx.world, character)


@handlers.command("death avoid", Access.PLAYER, overrulable=True)
def avoid(ctx: Context, character: Who) -> Card:
    """Avoid Death: fall unconscious, and roll to see whether it leaves a scar."""
    return cards.avoided(ctx.world, character, death.avoid_death(ctx.world, character))


@handlers.command("death risk", Access.PLAYER, overrulable=True)
def risk(ctx: Context, character: Who) -> Card:
    """Risk It All: roll the Duality Dice, and rise with Hope or die with Fear."""
    if not character.dying and (reprieve := death.reprieve_of(ctx.world, character)):
        return note(f"{bold(character.name)} has a Hope Die to split.", cards.split_menu(character, reprieve))
    return cards.risked(ctx.world, character, death.risk_it_all(ctx.world, character))


def _declare_button(name: str, move: Callable[[Context, Character], Card]) -> None:
    # Not `once`, which would spoil the buttons as soon as anything else on the sheet changed.
    @handlers.action(name, Access.PLAYER)
    def tapped(ctx: Context, character: Character) -> Card:
        if not ctx.act_for(character).dying:
            raise RuleError(f"{character.name} no longer owes a death move.")
        return move(ctx, character)


_declare_button("death.blaze", blaze)
_declare_button("death.avoid", avoid)
_declare_button("death.risk", risk)


@handlers.action("death.split", Access.PLAYER)
def split(ctx: Context, reprieve: Reprieve, values: list[str]) -> Card:
    ctx.act_for(ctx.world.need(Character, reprieve.owner))
    death.take_reprieve(ctx.world, reprieve, whole_number(values[0], "The HP to clear"))
    ctx.use_up("death.split")
    return Card("Risk It All")


@handlers.command("death persist", Access.PLAYER, "pay: True")
@handlers.action("death.persist", Access.PLAYER)
def persist(
    ctx: Context, character: Who, pay: Annotated[bool, "True gives up an HP slot; False accepts death"]
) -> Card:
    """Reanimated: turn a failed Risk It All into a success, for an HP slot."""
    return cards.persisted(ctx.world, character, death.persist(ctx.world, ctx.act_for(character), pay))


@handlers.command("death infirmary", Access.GM, "character: Tobin weeks: 2")
def infirmary(
    ctx: Context,
    character: Annotated[Character, "Who must recover"],
    weeks: Annotated[int, "From now", Between(1, 52)] = USUAL_WEEKS,
) -> Card:
    """Send a character to the infirmary, or change how long they stay."""
    death.send_to_infirmary(ctx.world, character, weeks)
    return note()
