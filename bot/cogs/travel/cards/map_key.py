"""The GM's key to the hex map, in words, and what the table is told of it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.ui.card import Accent, Block, Button, Card, Style, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.notes import with_hex_notes
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.encounter.encounter import Encounter
from mechanics.travel.atlas import Hex, KnownHex, Land, MapSheet, Region, known_hex, region_of, sheet_id
from mechanics.travel.editing import region_hexes
from mechanics.travel.generation import RolledRegion
from mechanics.travel.grid import Coord
from mechanics.travel.journey import party_hex, travel_rules
from mechanics.travel.rumors import RumorList
from mechanics.travel.window import USUAL_WINDOW

_BLIGHT = ("", "blighted ", "twice-blighted ")
_RUMORS_PER_PAGE = 10
_MOST_LISTED = 24
_FIGHTS_LISTED = 3

DRAW_RUMORS = Button("Draw rumors", "map.rumors_for_all")


def _secret(title: str, *blocks: Block | None) -> Card:
    return Card(title, *blocks, accent=Accent.SECRET, private=True)


def _habitat(land: Land) -> str:
    return (_BLIGHT[land.blight] + land.habitat).capitalize()


def _land(land: Land) -> str:
    features = [name for name in ("road", "river", "ocean", "sanctuary") if getattr(land, name)]
    return dotted(bold(_habitat(land)), f"terrain {land.terrain}", *features)


def _section(title: str, *rows: str) -> str:
    return lines(bold(title), *rows) if any(rows) else ""


def _region_lines(region: Region, length: int) -> str:
    used = "used" if region.encounter_used else "unused"
    encounter = region.encounter and f"Encounter ({used}): {clip(region.encounter, length)}"
    told = "told" if region.rumor_told else "untold"
    rumor = f"Rumor ({told}): {clip(region.rumor, length)}" if region.rumor else "No rumor"
    return lines(encounter, rumor, region.rumor_truth and f"Truth: {region.rumor_truth}")


def _region_title(region: Region) -> str:
    return dotted(f"Region {region.key.id}", region.name)


def _extent(coords: Sequence[Coord]) -> str:
    more = f" and {len(coords) - _MOST_LISTED} more" if len(coords) > _MOST_LISTED else ""
    return f"{counted(len(coords), 'hex', 'hexes')}: {', '.join(map(str, coords[:_MOST_LISTED]))}{more}"


def key_button(around: Coord) -> Button:
    return Button("See the key", "map.pan_key", str(around), USUAL_WINDOW)


def start_button(world: World) -> list[Button]:
    if travel_rules(world) is TravelRules.POINTCRAWL or party_hex(world):
        return []
    return [Button("Start the journey", "travel.start_form", style=Style.PRIMARY)]


def hex_entry(world: World, coord: Coord, hex: Hex) -> Card:
    region = region_of(world, hex)
    seen = "on the players' map" if known_hex(world, coord) else "unknown to the players"
    details = dotted(
        f"Ground: {hex.underfoot}", f"encounter die d{hex.encounter_die}", "entered" if hex.entered else seen
    )
    encounters = (
        f"{number}. {clip(encounter.text, 300)} ({'hidden' if encounter.hidden else 'obvious'})"
        for number, encounter in enumerate(hex.encounters, 1)
    )
    fights = [fight.name for fight in world.all(Encounter) if fight.hex == str(coord) and not fight.played]
    more = len(fights[_FIGHTS_LISTED:])
    card = _secret(
        f"Hex {coord}",
        lines(_land(hex), small(details)),
        _section("Places", *(place.name + " (hidden)" * place.hidden for place in hex.places)),
        _section("Encounters", *encounters),
        _section("Prepared fights", *fights[:_FIGHTS_LISTED], f"And {more} more" * bool(more)),
        _section("Note", hex.note),
        _section(_region_title(region), _region_lines(region, 100)) if region else None,
        start_button(world),
    )
    return with_hex_notes(card, world, str(coord), None)


def stray_hex(world: World, coord: Coord, hex: Hex, meant: Coord | None, fields: int) -> Card:
    card, sheet = hex_entry(world, coord, hex), world.at(MapSheet, sheet_id(coord))
    told = f"{bold(f'{coord} is a new hex')}, and touches no other."
    card.blocks.insert(0, f"{told} Did you mean {meant}?" if meant else told)
    if meant:
        move = Button(
            f"I meant {meant}", "map.meant", sheet, str(coord), str(meant), fields, style=Style.PRIMARY
        )
        card.add("", [move])
    return card


def region_entry(world: World, region: Region, near: Coord) -> Card:
    hexes = region_hexes(world, region, near)
    kinds = dict.fromkeys(dotted(bold(_habitat(hex)), f"terrain {hex.terrain}") for hex in hexes.values())
    land = lines(*list(kinds)[:_MOST_LISTED], small(_extent(sorted(hexes))))
    return _secret(_region_title(region), land, _region_lines(region, 1000))


def no_region(coord: Coord) -> Card:
    return _secret(
        f"{coord} is in no region",
        "Draw a rumor for this hex or for all that are in none, or write one with /map region edit.",
        [Button("Draw one here", "map.rumor", str(coord)), DRAW_RUMORS],
    )


def _change(field: str, value: object) -> str:
    if field == "encounter_die":
        return f"encounter die d{value}"
    if isinstance(value, bool):
        return field if value else f"no {field}"
    return f"no {field}" if value == "" else f"{field} {'usual' if value is None else value}"


def area_set(world: World, area: Sequence[Coord], changes: Mapping[str, object], new: int) -> Card:
    return _secret(
        f"Hexes {area[0]} to {area[-1]}",
        lines(
            f"{new} new, {len(area) - new} already on the map.",
            dotted(*(_change(field, value) for field, value in changes.items())),
            small(_extent(area)),
        ),
        [*start_button(world), key_button(area[len(area) // 2]), *[DRAW_RUMORS] * bool(new)],
    )


def replace_question(sheet: MapSheet, width: int, height: int) -> Card:
    return _secret(
        "Replace the map?",
        f"A new {width}×{height} map replaces every hex and region, with their places, encounters and notes. "
        "It also ends the journey.",
        [
            Button("Replace the map", "map.replace", sheet, width, height, style=Style.DANGER),
            Button("Keep it", "map.keep"),
        ],
    )


def generated(world: World, width: int, height: int, regions: Sequence[RolledRegion]) -> Card:
    habitats = Counter(
        "ocean" if region.land.ocean else region.land.habitat for region in regions for _ in region.coords
    )
    river = sum(len(region.river) for region in regions)
    blighted = sum(len(region.coords) for region in regions if region.land.blight)
    return _secret(
        f"A new map, {width}×{height}",
        lines(
            f"{counted(width * height, 'hex', 'hexes')} in {counted(len(regions), 'region')}"
            + (f", with blight on {counted(blighted, 'hex', 'hexes')}." if blighted else "."),
            dotted(*(f"{habitat.capitalize()} {count}" for habitat, count in habitats.most_common())),
            f"Rivers run through {counted(river, 'hex', 'hexes')}." if river else None,
        ),
        small("/map set adds sanctuaries and roads, and changes any hex."),
        [*start_button(world), key_button(regions[0].coords[0])],
    )


def revealed(coord: Coord, hex: KnownHex, count: int) -> Card:
    return Card(
        f"On the map: {coord}",
        lines(
            _land(hex),
            listed(hex.places),
            small(f"With {counted(count - 1, 'hex', 'hexes')} around it.") if count > 1 else None,
        ),
        [Button("Map", "map.show")],
    )


def rumor_told(region: Region, about: Coord | None) -> Card:
    return Card(f"A rumor about the land around {about}" if about else "A rumor", region.rumor)


def rumor_sources(own: RumorList) -> tuple[str, list[Button]]:
    if not own.texts:
        return small("Add your own with /map rumor add."), []
    yours = f"your {counted(len(own.texts), 'rumor')}"
    told = f"only on {yours}" if own.alone else f"on {yours} and the built-in hundred"
    switch = Button(
        "Add the built-in hundred" if own.alone else "Use only mine", "map.rumors_alone", not own.alone
    )
    return small(f"New regions draw {told}."), [switch]


def rumor_list(texts: Sequence[str], own: RumorList, page: int) -> Card:
    rows = [f"{n}. {text}" + " (yours)" * (n <= len(own.texts)) for n, text in enumerate(texts, 1)]
    shown, turns = page_of(rows, page, _RUMORS_PER_PAGE, "map.rumors")
    return _secret("Rumors" if own.texts else "Built-in rumors", lines(*shown), *rumor_sources(own), turns)
