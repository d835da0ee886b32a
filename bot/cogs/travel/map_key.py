"""Making and editing the GM's key to the hex map."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from bot.cogs.travel.cards import map_key as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Between, Long, OneOf, Suggest
from bot.ui.card import Card
from bot.ui.card import note as brief
from bot.ui.markup import small
from mechanics.core.errors import RuleError
from mechanics.core.text import counted
from mechanics.play.bonfires import take_off_the_map
from mechanics.play.maps import leave_the_map
from mechanics.travel import editing, generation
from mechanics.travel.atlas import IMPASSABLE_BLIGHT, Ground, Habitat, MapSheet, as_known, hex_at, region_of
from mechanics.travel.generation import RolledRegion
from mechanics.travel.grid import LARGEST, as_coord, read_coord
from mechanics.travel.moving import notice
from mechanics.travel.places import locate, locate_area
from mechanics.travel.regions import region_for
from mechanics.travel.rumors import RUMOR_LENGTH, replace_rumor, rumor_table

handlers = Handlers("Maps")
handlers.group("map", "The hex map and the GM's key to it")
handlers.group("map region", "Stretches of land that share an encounter and a rumor")
handlers.group("map place", "Named places in a hex")
handlers.group("map encounter", "Encounters prepared for a hex")

_USUAL = "usual"
# A posted button holds a bit for each of these, so their order is fixed.
_SETTABLE = (
    "habitat",
    "terrain",
    "sanctuary",
    "ocean",
    "river",
    "note",
    "road",
    "blight",
    "encounter_die",
    "ground",
)

Where = Annotated[str, "Column then row, like 0304, or a place there"]
Numbered = Annotated[int, "Its number in /map hex", Between(1, editing.MOST_PER_HEX)]
InRegion = Annotated[str, "Any hex of the region, like 0304"]


def _places(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    coord = as_coord(filled.get("hex") or "")
    hex = hex_at(ctx.world, coord) if coord else None
    return [place.name for place in hex.places] if hex else []


def _entry(ctx: Context, typed: str) -> Card:
    coord = locate(ctx.world, typed, to_gm=True)
    return cards.hex_entry(ctx.world, coord, editing.require_mapped(ctx.world, coord))


def _generating(ctx: Context, width: int, height: int, confirmed: bool) -> Later[list[RolledRegion]]:
    def finish(ctx: Context, regions: list[RolledRegion]) -> Card:
        if not confirmed and ctx.world.all(MapSheet):
            raise RuleError("A map was begun while I was working, so nothing was done. Try again.")
        generation.replace_map(ctx.world, regions)
        leave_the_map(ctx.world)
        card = cards.generated(ctx.world, width, height, regions)
        return card.in_place() if confirmed else card

    work = partial(generation.roll_map, ctx.dice, width, height, rumor_table(ctx.world))
    return Later(work, finish, writes=True)


@handlers.command("map generate", Access.GM, "width: 8 height: 8", reads=True)
def generate(
    ctx: Context,
    width: Annotated[int, "Columns of hexes (12 if left out)", Between(1, LARGEST)] = 12,
    height: Annotated[int, "Rows of hexes (10 if left out)", Between(1, LARGEST)] = 10,
) -> Card | Later[list[RolledRegion]]:
    """Roll up a whole map, region by region."""
    if sheets := ctx.world.all(MapSheet):
        return cards.replace_question(sheets[0], width, height)
    return _generating(ctx, width, height, confirmed=False)


@handlers.action("map.replace", Access.GM, reads=True, once=True)
def replace(ctx: Context, sheet: MapSheet, width: int, height: int) -> Later[list[RolledRegion]]:
    return _generating(ctx, width, height, confirmed=True)


@handlers.action("map.keep", Access.GM, reads=True)
def keep(ctx: Context) -> Card:
    return brief("The map stays as it is.", private=True).in_place()


@handlers.command("map set", Access.GM, "hex: 0304 habitat: forest terrain: 2")
def set_hex(
    ctx: Context,
    hex: Annotated[str, "A hex like 0304, a place there, or a range like 0101-0405"],
    habitat: Annotated[Habitat | None, "What kind of land it is"] = None,
    terrain: Annotated[int | None, "Days it takes to enter", Between(1, 4)] = None,
    sanctuary: Annotated[bool | None, "Whether it is safe enough for a long rest"] = None,
    ocean: Annotated[bool | None, "Whether it is open sea"] = None,
    river: Annotated[bool | None, "Whether a boat can cross it"] = None,
    note: Annotated[str | None, "Your secret note, or - to clear it", Long()] = None,
    road: Annotated[bool | None, "Whether a road runs through it"] = None,
    ground: Annotated[
        str | None, "For hexploration; “usual” follows the habitat", OneOf((*Ground, _USUAL))
    ] = None,
    blight: Annotated[
        int | None, "0 for none, 1 for blighted, 2 for all but impassable", Between(0, IMPASSABLE_BLIGHT)
    ] = None,
    danger: Annotated[
        str | None, "Its encounter die: d4 is dangerous, d8 is safer", OneOf(("d4", "d6", "d8"))
    ] = None,
) -> Card:
    """Change a hex or a range of hexes, or add them to the map."""
    coord, *others = locate_area(ctx.world, hex)
    die = int(danger[1:]) if danger else None
    values = (
        habitat,
        terrain,
        sanctuary,
        ocean,
        river,
        "" if note == "-" else note,
        road,
        blight,
        die,
        ground,
    )
    given: dict[str, object] = {
        field: value for field, value in zip(_SETTABLE, values, strict=True) if value is not None
    }
    if ground:
        given["ground"] = None if ground == _USUAL else Ground(ground)
    if others:
        area = [coord, *others]
        return cards.area_set(ctx.world, area, given, editing.set_hexes(ctx.world, area, given))
    stray = editing.is_stray(ctx.world, coord)
    changed = editing.set_hex(ctx.world, coord, given)
    if not stray:
        return cards.hex_entry(ctx.world, coord, changed)
    fields = sum(1 << _SETTABLE.index(field) for field in given)
    return cards.stray_hex(ctx.world, coord, changed, editing.likely_meant(ctx.world, coord), fields)


@handlers.action("map.meant", Access.GM, once=True)
def correct_hex(ctx: Context, sheet: MapSheet, typed: str, meant: str, fields: int) -> Card:
    stray = editing.require_mapped(ctx.world, read_coord(typed))
    given = {field: getattr(stray, field) for n, field in enumerate(_SETTABLE) if fields >> n & 1}
    erase(ctx, typed)
    editing.set_hex(ctx.world, read_coord(meant), given)
    card = _entry(ctx, meant)
    card.add(small(f"{typed} is off the map again."))
    return card.in_place()


@handlers.command("map hex", Access.GM, "hex: 0203", reads=True)
def show_hex(ctx: Context, hex: Where) -> Card:
    """Read a hex's entry in your key."""
    return _entry(ctx, hex)


@handlers.command("map erase", Access.GM, "hex: 0808")
def erase(ctx: Context, hex: Where) -> Card:
    """Take a hex off the map, with all that it holds."""
    coord = locate(ctx.world, hex, to_gm=True)
    editing.erase_hex(ctx.world, coord)
    take_off_the_map(ctx.world, coord)
    return brief(f"{coord} is off the map.", private=True)


@handlers.command("map reveal", Access.GM, "hex: 0505 radius: 1")
def reveal(
    ctx: Context,
    hex: Where,
    radius: Annotated[int, "Also the hexes within this many steps", Between(0, 20)] = 0,
    place: Annotated[str | None, "A hidden place there to reveal too", Suggest(_places)] = None,
) -> Card:
    """Put hexes on the players' map, and tell the table."""
    coord = locate(ctx.world, hex, to_gm=True)
    count = editing.reveal(ctx.world, coord, radius, place)
    ctx.announce(cards.revealed(coord, as_known(editing.require_mapped(ctx.world, coord)), count))
    return brief(f"Revealed {counted(count, 'hex', 'hexes')} at {coord}.", private=True)


@handlers.command("map region add", Access.GM, "at: 0904", reads=True)
def add_region(ctx: Context, at: Annotated[str, "An empty hex to grow it from"]) -> Later[RolledRegion]:
    """Roll up one more region."""
    start = read_coord(at)

    def finish(ctx: Context, rolled: RolledRegion) -> Card:
        return cards.region_entry(ctx.world, generation.add_region(ctx.world, rolled), start)

    filled = generation.survey(ctx.world, start)
    work = partial(generation.roll_region, ctx.dice, filled, start, rumor_table(ctx.world))
    return Later(work, finish, writes=True)


@handlers.command("map region show", Access.GM, "hex: 0203", reads=True)
def show_region(ctx: Context, hex: InRegion) -> Card:
    """Read a region's hexes, encounter and rumor."""
    coord = locate(ctx.world, hex, to_gm=True)
    region = region_of(ctx.world, editing.require_mapped(ctx.world, coord))
    return cards.region_entry(ctx.world, region, coord) if region else cards.no_region(coord)


@handlers.command("map region edit", Access.GM, "hex: 0203 encounter: Drovers with a stolen herd")
def edit_region(
    ctx: Context,
    hex: InRegion,
    encounter: Annotated[str | None, "What the party may meet there", Long()] = None,
    used: Annotated[bool | None, "Whether that encounter has been met"] = None,
    rumor: Annotated[str | None, "What is said of it, or - for nothing", Long(RUMOR_LENGTH)] = None,
) -> Card:
    """Change a region's encounter or rumor."""
    coord = locate(ctx.world, hex, to_gm=True)
    if encounter is None and used is None and rumor is None:
        raise RuleError("Say what to change: “encounter”, “used” or “rumor”.")
    region = region_for(ctx.world, coord, draw=False)
    if encounter:
        region.encounter, region.encounter_used = encounter, False
    if used is not None:
        region.encounter_used = used
    if rumor:
        replace_rumor(region, "" if rumor == "-" else rumor)
    return cards.region_entry(ctx.world, region, coord)


@handlers.command("map place add", Access.GM, "hex: 0203 name: Leaning Tower")
def add_place(
    ctx: Context,
    hex: Where,
    name: Annotated[str, "What it is called"],
    secret: Annotated[bool, "Keep it off the players' map until you reveal it"] = False,
) -> Card:
    """Put a named place in a hex."""
    editing.add_place(editing.require_mapped(ctx.world, locate(ctx.world, hex, to_gm=True)), name, secret)
    return _entry(ctx, hex)


@handlers.action("map.hide_places", Access.GM)
def hide_places(ctx: Context) -> Card:
    hidden = counted(editing.hide_places(ctx.world), "place")
    ctx.use_up("map.hide_places")
    return brief(f"Hid {hidden} that the players had yet to see. /map reveal shows one.", private=True)


@handlers.command("map place remove", Access.GM, "hex: 0404 name: Sunken Vault")
def remove_place(ctx: Context, hex: Where, name: Annotated[str, "Which place", Suggest(_places)]) -> Card:
    """Take a place out of a hex."""
    editing.remove_place(editing.require_mapped(ctx.world, locate(ctx.world, hex, to_gm=True)), name)
    return _entry(ctx, hex)


@handlers.command("map encounter add", Access.GM, "hex: 0203 text: A wagon with a broken axle")
def add_encounter(
    ctx: Context,
    hex: Where,
    text: Annotated[str, "What is met. In hexploration, players read this when they meet it", Long(300)],
    secret: Annotated[bool, "It must be noticed or searched for"] = False,
) -> Card:
    """Prepare an obvious or a hidden encounter in a hex."""
    editing.add_encounter(editing.require_mapped(ctx.world, locate(ctx.world, hex, to_gm=True)), text, secret)
    return _entry(ctx, hex)


@handlers.command("map encounter reveal", Access.GM, "hex: 0404")
def reveal_encounter(ctx: Context, hex: Where, number: Numbered = 1) -> Card:
    """Make a hidden encounter obvious, after a hint or a roll to notice it."""
    coord = locate(ctx.world, hex, to_gm=True)
    land = editing.require_mapped(ctx.world, coord)
    if notice(ctx.world, coord, land, editing.encounter_in(land, number)):
        ctx.announce(brief("The party notices something."))
    return _entry(ctx, hex)


@handlers.command("map encounter remove", Access.GM, "hex: 0404 number: 1")
def remove_encounter(ctx: Context, hex: Where, number: Numbered) -> Card:
    """Take a prepared encounter out of a hex."""
    editing.remove_encounter(editing.require_mapped(ctx.world, locate(ctx.world, hex, to_gm=True)), number)
    return _entry(ctx, hex)
