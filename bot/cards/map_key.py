"""The GM's key to the hex map, in words."""

from bot.cards.card import Accent, Card
from bot.cards.markup import bold, dotted, lines
from mechanics.core.world import World
from mechanics.travel.atlas import Hex, Land
from mechanics.travel.grid import Coord

_BLIGHT = ("", "blighted ", "twice-blighted ")


def _land(land: Land) -> str:
    features = [name for name in ("road", "river", "ocean", "sanctuary") if getattr(land, name)]
    return dotted(
        bold((_BLIGHT[land.blight] + land.habitat).capitalize()), f"terrain {land.terrain}", *features
    )


def hex_entry(world: World, coord: Coord, hex: Hex) -> Card:
    return Card(f"Hex {coord}", lines(_land(hex), hex.note), accent=Accent.SECRET, private=True)
