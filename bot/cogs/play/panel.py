"""The one command that a player needs."""

from functools import partial

from bot.cogs.campaign.undo import last_action
from bot.cogs.memory.reopening import card_of
from bot.cogs.memory.resume import unread
from bot.cogs.play.cards import panel as cards
from bot.cogs.play.cards.viewer import Viewer
from bot.cogs.play.trial import works
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError

handlers = Handlers("Campaign")


def _can_undo(ctx: Context) -> bool:
    try:
        last_action(ctx, ctx.reader)
    except RuleError:
        return False
    return True


def _viewer(ctx: Context) -> Viewer:
    return Viewer(
        world=ctx.world,
        user=ctx.user,
        is_gm=ctx.is_gm,
        in_prep=ctx.here.prep,
        character=ctx.own_character,
        unread=unread(ctx) if ctx.is_gm else 0,
        can_undo=_can_undo(ctx),
        works=partial(works, ctx),
        card_of=partial(card_of, ctx),
    )


@handlers.command("play", Access.ANYONE, reads=True, in_dms=False)
@handlers.action("play.open", Access.ANYONE, reads=True)
def play(ctx: Context) -> Card:
    """See what you can do now, and do it by tapping."""
    if ctx.located is None:
        card = cards.no_campaign()
    elif ctx.here.prep and not ctx.is_gm:
        card = cards.out_of_bounds()
    else:
        card = cards.panel(_viewer(ctx))
    return card.in_place()


@handlers.action("play.as", Access.PLAYER)
def play_as(ctx: Context, character: Character) -> Card:
    switched = ctx.as_command("character switch", character=character)
    return play(ctx).journalled_as(switched.text)
