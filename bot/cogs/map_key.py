"""Making and editing the GM's key to the hex map."""

from typing import Annotated

from bot.cards import map_key as cards
from bot.cards.card import Card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog
from bot.pipeline.options import Between, Long, OneOf
from mechanics.travel import editing
from mechanics.travel.atlas import IMPASSABLE_BLIGHT, Ground, Habitat
from mechanics.travel.grid import read_coord

cog = Cog("Maps")
cog.group("map", "The hex map and the GM's key to it")

Where = Annotated[str, "Column then row, like 0304"]


@cog.command("map set", Access.GM, "hex: 0304 habitat: forest terrain: 2")
def set_hex(
    ctx: Context,
    hex: Where,
    habitat: Annotated[Habitat | None, "What kind of land it is"] = None,
    terrain: Annotated[int | None, "Days it takes to enter", Between(1, 4)] = None,
    sanctuary: Annotated[bool | None, "Whether it is safe enough for a long rest"] = None,
    ocean: Annotated[bool | None, "Whether it is open sea"] = None,
    river: Annotated[bool | None, "Whether a boat can cross it"] = None,
    note: Annotated[str | None, "Your secret note, or - to clear it", Long()] = None,
    road: Annotated[bool | None, "Whether a road runs through it"] = None,
    ground: Annotated[Ground | None, "For hexploration, if not the habitat's usual ground"] = None,
    blight: Annotated[
        int | None, "0 for none, 1 for blighted, 2 for all but impassable", Between(0, IMPASSABLE_BLIGHT)
    ] = None,
    danger: Annotated[
        str | None, "Its encounter die: d4 is dangerous, d8 is safer", OneOf(("d4", "d6", "d8"))
    ] = None,
) -> Card:
    """Change a hex, or add it to the map."""
    coord = read_coord(hex)
    changed = editing.set_hex(
        ctx.world,
        coord,
        habitat=habitat,
        terrain=terrain,
        sanctuary=sanctuary,
        ocean=ocean,
        river=river,
        note="" if note == "-" else note,
        road=road,
        ground=ground,
        blight=blight,
        encounter_die=int(danger[1:]) if danger else None,
    )
    return cards.hex_entry(ctx.world, coord, changed)
