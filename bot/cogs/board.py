"""Things that a table likes to keep an eye on."""

import json
from collections import Counter
from typing import Annotated

from bot.cards import board as cards
from bot.cards.card import Card, note
from bot.cards.welcome import welcome
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog, Later
from bot.pipeline.options import OneOf
from mechanics.core.board import Board
from mechanics.core.character import Character
from mechanics.core.countdowns import Countdown
from mechanics.core.errors import RuleError
from mechanics.core.resources import Fear
from mechanics.core.settings import Settings
from mechanics.hunt.hunt import Hunt
from mechanics.transformation.state import Nature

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

cog = Cog("Campaign")
cog.group("board", "A message that keeps the party, Fear and countdowns current")
cog.shared_card(Board, cards.board_card)
for shown in (Character, Fear, Countdown, Settings, Nature, Hunt):
    cog.shown_on(shown, lambda world, _: world.latest(Board))


@cog.action("campaign.remind", Access.GM)
def remind(ctx: Context, on: bool) -> Card:
    ctx.world.one(Settings).reminders = on
    return welcome(ctx.world, ctx.campaign).in_place().journalled_as(f"Reminders: {'on' if on else 'off'}.")


@cog.command("board show", Access.PLAYER)
@cog.action("board.show", Access.PLAYER)
def show(ctx: Context) -> Card:
    """Post the board here, and keep it current. Pin it to keep it in reach."""
    board = ctx.world.latest(Board) or ctx.world.add(Board())
    return cards.board_card(ctx.world, board).journalled_as("The board is put up.")


@cog.command("board stop", Access.GM)
def stop(ctx: Context) -> Card:
    """Stop keeping the board current."""
    if (board := ctx.world.latest(Board)) is None:
        raise RuleError("There is no board. /board show posts one.")
    ctx.world.remove(board)
    return note("The board is no longer kept current.")


@Cog("Odds").command("odds faces", Access.TABLE, "die: d12", reads=True)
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

    return Later(
        count, lambda _, seen: cards.faces_card(sides, seen, "of yours" if mine else "at this table")
    )
