"""Things that a table likes to keep an eye on."""

from bot.cogs.campaign.cards import board as cards
from bot.cogs.campaign.cards.welcome import welcome
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, note
from mechanics.core.characters.resources import Fear
from mechanics.core.errors import RuleError
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.board import Board
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import Settings
from mechanics.hunt.hunt import Hunt
from mechanics.play.waiting import KINDS_READ
from mechanics.transformation.state import Nature

handlers = Handlers("Campaign")
handlers.group("board", "A message that keeps the party, Fear, countdowns and what is open current")
# Nobody would notice it going stale.
handlers.shared_card(Board, cards.board_card, if_lost=cards.BOARD_LOST, paced=True)
_SHOWN: tuple[type[Entity], ...] = (Fear, Countdown, Nature, Hunt, *KINDS_READ)
for shown in _SHOWN:
    handlers.shown_on(shown, lambda world, _: world.latest(Board))


@handlers.action("campaign.remind", Access.GM)
def remind(ctx: Context, on: bool) -> Card:
    ctx.world.one(Settings).reminders = on
    return welcome(ctx.world, ctx.campaign).in_place().journalled_as(f"Reminders: {'on' if on else 'off'}.")


@handlers.command("board show", Access.PLAYER)
@handlers.action("board.show", Access.PLAYER)
def show(ctx: Context) -> Card:
    """Post the board here, and keep it current. Pin it to keep it in reach."""
    board = ctx.world.latest(Board) or ctx.world.add(Board())
    return cards.board_card(ctx.world, board).journalled_as("The board is put up.")


@handlers.command("board stop", Access.GM)
def stop(ctx: Context) -> Card:
    """Stop keeping the board current."""
    if (board := ctx.world.latest(Board)) is None:
        raise RuleError("There is no board. /board show posts one.")
    ctx.world.remove(board)
    return note("The board is no longer kept current.")
