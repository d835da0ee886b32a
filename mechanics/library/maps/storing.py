"""Putting a map from a file in place of the campaign's, and keeping what the table has done on it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from mechanics.core.state.world import World
from mechanics.core.text import counted, listed, named
from mechanics.grimdark.bonfires import Bonfire
from mechanics.library.maps.draft import Draft
from mechanics.play.bonfires import take_off_the_map
from mechanics.play.maps import leave_the_map
from mechanics.play.travel import end_journey
from mechanics.travel.atlas import Hex, MapReplaced, MapSheet, Place, Region, all_hexes, put_hex
from mechanics.travel.editing import REGION_REACH
from mechanics.travel.grid import Coord, read_coord
from mechanics.travel.journey import Journey, party_coord

_ALIKE = 0.75
_FAULTS_SHOWN = 8
_NOUNS = {
    "habitat": "land",
    "terrain": "terrain ratings",
    "places": "places",
    "encounters": "encounters",
    "note": "notes",
    "region": "regions",
}


@dataclass(frozen=True)
class Stored:
    revised: bool
    party: Coord | None  # where it still is
    journey_ended: bool


def _is_revision(old: Mapping[Coord, Hex], draft: Draft) -> bool:
    """What players knew of one map must not uncover another, so most of the land has to match."""
    alike = sum(coord in draft.hexes and draft.hexes[coord].habitat == h.habitat for coord, h in old.items())
    return bool(old) and (not draft.has_land or alike >= _ALIKE * len(old))


def _spared(old: Mapping[Coord, Hex], draft: Draft) -> dict[Coord, Hex]:
    """Hexes that a revision lacks but does not mean to erase. One may be on a line that can't be read."""
    return {c: hex for c, hex in old.items() if c not in draft.hexes and (draft.faults or not draft.has_land)}


def _faults(draft: Draft) -> list[str]:
    if not draft.faults:
        return []
    more = len(draft.faults) - _FAULTS_SHOWN
    rest = f"The rest is {counted(len(draft.hexes), 'hex', 'hexes')}."
    return [*draft.faults[:_FAULTS_SHOWN], *[f"And {more} more."] * (more > 0), f"{rest}\n"]


def _loss(old: Mapping[Coord, Hex], draft: Draft, party: Coord | None) -> str:
    yours = f"your map of {counted(len(old), 'hex', 'hexes')}"
    told, ends = f"This replaces {yours} with one of {len(draft.hexes)}", f" It ends the journey at {party}."
    if not _is_revision(old, draft):
        told += ". Every place, encounter, note and region goes, with what the players have seen."
        return told + ends * bool(party)
    if not draft.has_land:
        where = counted(len(draft.hexes), "hex", "hexes")
        return f"The file has no Habitat column, so its filled cells replace what {yours} has in {where}."
    kept = ["what the players have seen", *(noun for f, noun in _NOUNS.items() if f not in draft.holds)]
    taken = [noun for field, noun in _NOUNS.items() if field in draft.holds]
    told += (
        f", which looks like the same land. It keeps {listed(kept)}, and takes the file's {listed(taken)}."
    )
    if gone := old.keys() - draft.hexes.keys() - _spared(old, draft).keys():
        told += f" It erases {counted(len(gone), 'hex', 'hexes')} that the file lacks."
    return told + (ends if party in gone else f" The party stays at {party}." * bool(party))


def _revised(old: Hex, new: Hex, draft: Draft) -> Hex:
    filled = {field for field in draft.holds if field in new.model_fields_set and getattr(new, field) != []}
    said = draft.holds if draft.has_land else filled | ({"places"} if new.places else set())
    if draft.has_land and new.habitat != old.habitat:
        said = said | {"ocean"}
    lasting = {"sanctuary": old.sanctuary and not old.firelit, "firelit": False}  # a bonfire is lit again
    hex = old.model_copy(update=lasting | {field: getattr(new, field) for field in said})
    hex.entered, hex.revealed = old.entered or new.entered, old.revealed or new.revealed
    if "places" in said and not draft.tells_secrets:
        hidden = [place for place in old.places if place.hidden]
        hex.places = [Place(name=place.name, hidden=bool(named(place.name, hidden))) for place in new.places]
    return hex


def _revision(
    world: World, old: Mapping[Coord, Hex], draft: Draft
) -> tuple[dict[Coord, Hex], dict[int, Region]]:
    hexes, given = _spared(old, draft), {c for c, hex in draft.hexes.items() if hex.region}
    for coord, hex in draft.hexes.items():
        world.pause()
        hexes[coord] = _revised(old[coord], hex, draft) if coord in old else hex.model_copy()
    staying = {hex.region for coord, hex in hexes.items() if coord not in given}
    regions = {int(region.key.id): region for region in world.all(Region) if int(region.key.id) in staying}
    free = (number for number in count(1) if number not in staying and number not in draft.regions)
    moved = {number: next(free) for number in sorted(draft.unnumbered) if number in staying}
    for hex in map(hexes.__getitem__, given):
        hex.region = moved.get(hex.region or 0, hex.region)
    for number, region in draft.regions.items():
        # A region's words are on one row, which may be the one that could not be read.
        if region.model_fields_set or number in moved or number not in regions:
            regions[moved.get(number, number)] = region
    return hexes, regions


def _is_wide(coords: list[Coord]) -> bool:
    """Two hexes are as far apart as they are along the furthest of three axes."""
    axes = zip(*((q, r, q + r) for q, r in (coord.axial for coord in coords)), strict=True)
    return any(max(axis) - min(axis) > REGION_REACH for axis in axes)


def _put(world: World, hexes: Mapping[Coord, Hex], regions: Mapping[int, Region]) -> None:
    world.remove(*world.all(MapSheet), *world.all(Region))
    world.report(MapReplaced())
    members = defaultdict(list)
    for coord, hex in hexes.items():
        world.pause()
        put_hex(world, coord, hex.model_copy())
        members[hex.region].append(coord)
    for number, region in regions.items():
        world.put(region.model_copy(update={"wide": _is_wide(members[number])}), str(number))


def _follow(world: World) -> None:
    """The party and any bonfires stay wherever their hex does."""
    hexes = all_hexes(world)
    for bonfire in world.all(Bonfire):
        if bonfire.hex and (coord := read_coord(bonfire.hex)) not in hexes:
            take_off_the_map(world, coord)
        elif bonfire.hex and bonfire.lit:
            hexes[coord].shelter(True)
    if (party := party_coord(world)) in hexes:
        journey = world.one(Journey)
        journey.trail = [name for name in journey.trail if read_coord(name) in hexes]
    elif party:
        end_journey(world)


def store_map(world: World, draft: Draft) -> Stored:
    """Asks once, about all that can't be read and all that would be lost."""
    old, party = all_hexes(world), party_coord(world)
    if asked := _faults(draft) + ([_loss(old, draft, party)] if old else []):
        go = "Import the rest" if draft.faults else "Replace the map" if draft.has_land else "Go ahead"
        world.confirm("\n".join(asked).strip(), go)
    if revised := _is_revision(old, draft):
        _put(world, *_revision(world, old, draft))
        _follow(world)
    else:
        _put(world, draft.hexes, draft.regions)
        leave_the_map(world)
    return Stored(revised, party_coord(world), bool(party) and not party_coord(world))
