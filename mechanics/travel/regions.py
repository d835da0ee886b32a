"""Regions for hexes that were made by hand or imported, so that they too have rumors."""

from collections.abc import Iterator, Mapping
from itertools import count

from mechanics.core.dice.source import choose
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.travel.atlas import Hex, Region, all_hexes, region_of
from mechanics.travel.editing import REGION_REACH, require_mapped
from mechanics.travel.grid import Coord
from mechanics.travel.rumors import rumor_table


def _free_numbers(world: World) -> Iterator[int]:
    taken = {int(region.key.id) for region in world.all(Region)}
    return (number for number in count(1) if number not in taken)


def _found(world: World, number: int, hexes: list[Hex], rumor: str) -> Region:
    for hex in hexes:
        hex.region = number
    return world.put(Region(rumor=rumor), str(number))


def region_for(world: World, coord: Coord, draw: bool = True) -> Region:
    """A hex in no region becomes one by itself, so that what is written for it touches no neighbour."""
    hex = require_mapped(world, coord)
    if region := region_of(world, hex):
        return region
    rumor = choose(world.screened_dice, rumor_table(world)) if draw else ""
    return _found(world, next(_free_numbers(world)), [hex], rumor)


def _stretch(start: Coord, loose: Mapping[Coord, Hex]) -> list[Coord]:
    """The nearest joined hexes of one kind, as many as a rolled region can have."""
    kind, stretch = (loose[start].habitat, loose[start].ocean), [start]
    for coord in stretch:
        for near in coord.neighbours:
            alike = near in loose and (loose[near].habitat, loose[near].ocean) == kind
            if alike and near not in stretch and len(stretch) <= REGION_REACH:
                stretch.append(near)
    return stretch


def draw_rumors(world: World) -> int:
    """Gather every hex that is in no region into regions with a rumor each, and return how many."""
    loose = {coord: hex for coord, hex in sorted(all_hexes(world).items()) if hex.region is None}
    if not loose:
        raise RuleError("Every hex is in a region already.")
    numbers, rumors, made = _free_numbers(world), rumor_table(world), 0
    for start in list(loose):
        if start in loose:
            hexes = [loose.pop(coord) for coord in _stretch(start, loose)]
            _found(world, next(numbers), hexes, choose(world.screened_dice, rumors))
            made += 1
    return made
