"""The board, and the count of faces rolled."""

from bot.cogs.characters.cards.character import nature_line, party_lines
from bot.cogs.rolls.cards.countdowns import reading
from bot.ui.card import Accent, Card
from bot.ui.markup import bold, lines, pips, small
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import MOST_FEAR, fear
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.board import Board
from mechanics.core.state.world import World
from mechanics.hunt.hunt import Hunt

BOARD_LOST = (
    "I can't update the board: it was deleted, or I may not view its channel. /board show posts it again."
)
_SHOWN = 12


def board_card(world: World, board: Board) -> Card:
    present, running = party(world), [countdown for countdown in world.known(Countdown) if countdown.left]
    hunt = world.latest(Hunt)
    return Card(
        "The board",
        f"{bold(hunt.name)}: {hunt.beat.title()}" if hunt and not hunt.ended else None,
        party_lines(world, present[:_SHOWN]),
        lines(*(f"{c.name}: {nature}" for c in present[:_SHOWN] if (nature := nature_line(world, c)))),
        f"Fear {fear(world)}/{MOST_FEAR} {pips(fear(world), MOST_FEAR)}",
        lines(*(f"{reading(c)} {pips(c.left, c.start)}".strip() for c in running[:_SHOWN])),
        small("/party and /countdown show have the rest.")
        if max(len(present), len(running)) > _SHOWN
        else None,
        accent=Accent.HOPE,
        follows=board,
    )
