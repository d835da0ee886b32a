"""Buttons that several systems' cards offer."""

from zlib import crc32

from bot.ui.card import Button
from mechanics.core.state.world import World
from mechanics.core.text import fold
from mechanics.play.travel import under_way

HELP = Button("Help", "help.open")
BUILD = Button("Build a character", "build.start")
FACTION_TICK = Button("Faction tick", "week.propose")


def travel_on(world: World) -> list[Button]:
    """For a card that ends a stop on the road, when the travel card has scrolled away."""
    return [Button("Travel on", "travel.show")] if under_way(world) else []


def mark(name: str) -> str:
    """Stands for a name on a button, which has too little room for a long one."""
    return f"{crc32(fold(name).encode()):08x}"
