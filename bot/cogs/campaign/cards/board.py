"""The board."""

from bot.cogs.characters.cards.character import nature_line, party_lines
from bot.cogs.rolls.cards.countdowns import reading
from bot.ui.card import PLAY, Accent, Card
from bot.ui.markup import bold, pips, small
from bot.ui.room import Section, fitted
from bot.ui.waiting import RESUME, open_now
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import MOST_FEAR, fear
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.board import Board
from mechanics.core.state.world import World
from mechanics.hunt.hunt import Hunt

BOARD_LOST = (
    "I can't update the board: it was deleted, or I may not view its channel. /board show posts it again."
)
_SHOWN, _ROOM = 12, 3850


def board_card(world: World, board: Board) -> Card:
    present, running = party(world), [countdown for countdown in world.known(Countdown) if countdown.left]
    hunt, (waiting, buttons) = world.latest(Hunt), open_now(world)
    sections = [
        Section("", [f"{bold(hunt.name)}: {hunt.beat.title()}"] if hunt and not hunt.ended else []),
        Section(
            "", [party_lines(world, [c]) for c in present[:_SHOWN]] or [party_lines(world, [])], weight=4
        ),
        Section("", [f"{c.name}: {nature}" for c in present[:_SHOWN] if (nature := nature_line(world, c))]),
        Section("", [f"Fear {fear(world)}/{MOST_FEAR} {pips(fear(world), MOST_FEAR)}"]),
        Section("", [f"{reading(c)} {pips(c.left, c.start)}".strip() for c in running[:_SHOWN]], weight=2),
        waiting,
    ]
    return Card(
        "The board",
        *fitted(sections, _ROOM),
        small("/party and /countdown show have the rest.")
        if max(len(present), len(running)) > _SHOWN
        else None,
        [*buttons, RESUME, PLAY],
        accent=Accent.HOPE,
        follows=board,
    )
