"""The GM's changes to the hex map."""

from collections.abc import Mapping, Sequence

from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import counted, find, named
from mechanics.travel.atlas import (
    Encounter,
    Habitat,
    Hex,
    MapSheet,
    Place,
    Region,
    all_hexes,
    hex_at,
    load_hexes,
    put_hex,
    region_of,
    sheet_id,
)
from mechanics.travel.grid import Coord
from mechanics.travel.journey import party_coord
from mechanics.travel.places import chart_of
from mechanics.travel.remedies import Remedy

MOST_PER_HEX = 5
REGION_REACH = 11  # the furthest apart that two of a d12's hexes can be


def require_mapped(world: World, coord: Coord) -> Hex:
    if hex := hex_at(world, coord):
        return hex
    raise RuleError(f"{coord} is not on the map.", Remedy.ADD_HEX)


def hexes_within(world: World, centre: Coord, radius: int) -> dict[Coord, Hex]:
    span = range(-radius, radius + 1)
    square = (Coord(centre.column + across, centre.row + down) for across in span for down in span)
    coords = [coord for coord in square if centre.distance(coord) <= radius]
    load_hexes(world, coords)
    return {coord: hex for coord in coords if (hex := hex_at(world, coord))}


def region_hexes(world: World, region: Region, near: Coord) -> dict[Coord, Hex]:
    """A region's hexes, found from any one of them."""
    nearby = all_hexes(world) if region.wide else hexes_within(world, near, REGION_REACH)
    return {coord: hex for coord, hex in nearby.items() if hex.region == int(region.key.id)}


def set_hex(world: World, coord: Coord, changes: Mapping[str, object]) -> Hex:
    """Change some fields, making the hex if there is none."""
    old = hex_at(world, coord) or Hex()
    given = dict(changes)
    if "sanctuary" in given:  # the GM's word outlasts any bonfire here
        given["firelit"] = False
    if old.habitat is Habitat.AQUATIC and given.get("habitat", old.habitat) != old.habitat:
        given.setdefault("ocean", False)
    return put_hex(world, coord, old.model_copy(update=given))


def set_hexes(world: World, coords: Sequence[Coord], changes: Mapping[str, object]) -> int:
    """Make the same change to many hexes, and return how many of them are new."""
    load_hexes(world, coords)
    old = [hex for coord in coords if (hex := hex_at(world, coord))]
    if "note" in changes and (lost := sum(hex.note not in ("", changes["note"]) for hex in old)):
        world.confirm(f"That writes over your note on {counted(lost, 'hex', 'hexes')}.")
    for coord in coords:
        world.pause()
        set_hex(world, coord, changes)
    return len(coords) - len(old)


def hide_places(world: World) -> int:
    """Hide the places that players have yet to see, and return how many."""
    hexes = all_hexes(world)
    known = chart_of(hexes, to_gm=False)
    places = [p for coord, hex in hexes.items() if coord not in known for p in hex.places if not p.hidden]
    for place in places:
        place.hidden = True
    return len(places)


def is_stray(world: World, coord: Coord) -> bool:
    """Whether a hex made here would lie apart from a map that is already begun."""
    return not hexes_within(world, coord, 1) and bool(world.all(MapSheet))


def likely_meant(world: World, coord: Coord) -> Coord | None:
    """The mapped hex that a slip of the finger would turn into this: digits out of order, or one wrong."""
    typed = str(coord)

    def slip(other: Coord) -> tuple[bool, int]:
        return sorted(str(other)) != sorted(typed), sum(
            a != b for a, b in zip(str(other), typed, strict=True)
        )

    near = [other for other in all_hexes(world) if other != coord and slip(other) <= (True, 1)]
    return min(near, key=lambda other: (slip(other), coord.distance(other), other), default=None)


def erase_hex(world: World, coord: Coord) -> None:
    """A region goes with its last hex."""
    region = region_of(world, require_mapped(world, coord))
    if coord == party_coord(world):
        raise RuleError(f"The party is in {coord}.", Remedy.MOVE_PARTY)
    sheet = world.at(MapSheet, sheet_id(coord))
    del sheet.hexes[str(coord)]
    if not sheet.hexes:
        world.remove(sheet)
    if region and not region_hexes(world, region, coord):
        world.remove(region)


def add_place(hex: Hex, name: str, hidden: bool) -> None:
    if same := named(name, hex.places):
        raise RuleError(f"That hex already has {same.name}. Pick another name, or remove it first.")
    if len(hex.places) >= MOST_PER_HEX:
        raise RuleError(f"A hex has room for {MOST_PER_HEX} places. Remove one first.")
    hex.places.append(Place(name=name, hidden=hidden))


def remove_place(hex: Hex, name: str) -> None:
    hex.places.remove(find(name, hex.places, "place in that hex"))


def add_encounter(hex: Hex, text: str, hidden: bool) -> None:
    if len(hex.encounters) >= MOST_PER_HEX:
        raise RuleError(f"A hex has room for {MOST_PER_HEX} encounters. Remove one first.")
    hex.encounters.append(Encounter(text=text, hidden=hidden))


def encounter_in(hex: Hex, number: int) -> Encounter:
    if not 1 <= number <= len(hex.encounters):
        raise RuleError(f"That hex has {counted(len(hex.encounters), 'encounter')}.", Remedy.SEE_HEX)
    return hex.encounters[number - 1]


def remove_encounter(hex: Hex, number: int) -> None:
    encounter_in(hex, number)
    del hex.encounters[number - 1]


def reveal(world: World, coord: Coord, radius: int, place: str | None) -> int:
    """Put hexes on the players' map, and return how many. Only the named place stops being hidden."""
    centre = require_mapped(world, coord)
    if place:
        find(place, centre.places, "place in that hex").hidden = False
    shown = hexes_within(world, coord, radius)
    for hex in shown.values():
        hex.revealed = True
    return len(shown)
