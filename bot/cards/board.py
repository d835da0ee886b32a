"""The board, and the count of faces rolled."""

from collections import Counter

from bot.cards.card import Accent, Card
from bot.cards.character import party_lines
from bot.cards.countdowns import reading
from bot.cards.markup import bold, code, dotted, lines, pips, small
from bot.cards.transformation import nature_line
from mechanics.core.board import Board
from mechanics.core.countdowns import Countdown
from mechanics.core.party import party
from mechanics.core.resources import MOST_FEAR, fear
from mechanics.core.text import counted
from mechanics.core.world import World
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


def faces_card(sides: int, faces: Counter[int], whose: str) -> Card:
    rolls, most = faces.total(), max(faces.values(), default=0)
    if not rolls:
        return Card(f"d{sides}", f"No d{sides} has been rolled in the open yet.")
    longest = min(12, most)  # or a single roll would look like a landslide
    bars = [
        f"{code(f'{face:02}')} {'▇' * round(longest * faces[face] / most)} ×{faces[face]}"
        for face in range(1, sides + 1)
    ]
    mean = sum(face * count for face, count in faces.items()) / rolls
    return Card(
        f"d{sides}: {counted(rolls, 'roll')} {whose}",
        lines(*bars),
        small(
            dotted(
                f"Average {mean:.2f}",
                f"a fair die averages {(sides + 1) / 2}, with {rolls / sides:.1f} of each face",
            )
        ),
    )
