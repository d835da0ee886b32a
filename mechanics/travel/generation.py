"""Rolling up a map, one region at a time. The rolling needs no world, so it can run off the lock."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from mechanics.core.dice.source import Dice, choose
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.travel.atlas import (
    IMPASSABLE_BLIGHT,
    Habitat,
    Hex,
    Land,
    MapReplaced,
    MapSheet,
    Region,
    all_hexes,
    put_hex,
)
from mechanics.travel.editing import REGION_REACH, hexes_within
from mechanics.travel.encounters import encounter_type
from mechanics.travel.grid import Coord
from mechanics.travel.remedies import Remedy
from mechanics.travel.waters import rivers, seas

# By a d20, from 2. A 1 is blight.
_HABITATS = (
    Habitat.UNDERGROUND,
    *[Habitat.AQUATIC] * 2,
    *[Habitat.WETLAND] * 2,
    *[Habitat.GRASSLAND] * 2,
    *[Habitat.TROPICAL] * 2,
    *[Habitat.FOREST] * 2,
    *[Habitat.DRYLANDS] * 2,
    *[Habitat.ROLLING] * 2,
    *[Habitat.MOUNTAIN] * 2,
    Habitat.FROZEN,
    Habitat.BADLANDS,
)


@dataclass(frozen=True)
class RolledRegion:
    land: Land
    size: int  # as rolled; there are fewer hexes only where there was no room
    coords: list[Coord]
    encounter: str
    rumor: str
    river: frozenset[Coord] = frozenset()


class _Canvas:
    """The hexes filled so far, grouped into landmasses. All that lies past the edge counts as empty."""

    def __init__(self, inside: Callable[[Coord], bool], filled: Iterable[Coord] = ()) -> None:
        self._inside = inside
        self._joined_to: dict[Coord, Coord] = {}
        self._rings: dict[Coord, list[Coord]] = {}
        for coord in filled:
            self.fill(coord)

    def around(self, coord: Coord) -> list[Coord]:
        if coord not in self._rings:
            self._rings[coord] = coord.neighbours
        return self._rings[coord]

    def filled(self, coord: Coord) -> bool:
        return coord in self._joined_to

    def fill(self, coord: Coord) -> None:
        self._joined_to[coord] = coord
        for near in filter(self.filled, self.around(coord)):
            self._joined_to[self._landmass(coord)] = self._landmass(near)

    def has_room(self, coord: Coord) -> bool:
        """A hex closes a ring exactly when it touches one landmass on two separate sides."""
        if self.filled(coord) or not self._inside(coord):
            return False
        ring = self.around(coord)
        sides = [near for n, near in enumerate(ring) if self.filled(near) and not self.filled(ring[n - 1])]
        return len(sides) == len({self._landmass(side) for side in sides})

    def _landmass(self, coord: Coord) -> Coord:
        while (parent := self._joined_to[coord]) != coord:
            self._joined_to[coord] = self._joined_to[parent]
            coord = parent
        return coord


def roll_habitat(dice: Dice) -> tuple[Habitat, int]:
    """A habitat, and how blighted it is."""
    ones = 0
    while (face := dice.roll(20)) == 1:
        ones += 1
    return _HABITATS[face - 2], min(ones, IMPASSABLE_BLIGHT)


def _grow(dice: Dice, canvas: _Canvas, start: Coord, size: int) -> list[Coord]:
    coords = [start]
    canvas.fill(start)

    def pull(coord: Coord) -> int:
        # Hugging its own hexes keeps a region round, and hugging others leaves no slivers for the next.
        ring = canvas.around(coord)
        return 1 << (2 * sum(near in coords for near in ring) + sum(map(canvas.filled, ring)))

    while len(coords) < size:
        edge = dict.fromkeys(near for coord in coords for near in canvas.around(coord))
        options = list(filter(canvas.has_room, edge))
        if not options:
            break
        totals = list(accumulate(map(pull, options)))
        coords.append(options[bisect_left(totals, dice.roll(totals[-1]))])
        canvas.fill(coords[-1])
    return coords


def _roll_region(dice: Dice, canvas: _Canvas, start: Coord, rumors: Sequence[str]) -> RolledRegion:
    habitat, blight = roll_habitat(dice)
    size, encounter, terrain, rumor = dice.roll(12), encounter_type(dice), dice.roll(4), choose(dice, rumors)
    land = Land(habitat=habitat, blight=blight, terrain=terrain)
    return RolledRegion(land, size, _grow(dice, canvas, start, size), encounter, rumor)


def roll_region(dice: Dice, filled: Iterable[Coord], start: Coord, rumors: Sequence[str]) -> RolledRegion:
    """One more region, which may grow past the map's present edge."""
    canvas = _Canvas(lambda coord: coord.on_the_grid, filled)
    if canvas.filled(start):
        raise RuleError(f"{start} is already on the map.", Remedy.ERASE_FIRST)
    if not canvas.has_room(start):
        raise RuleError(f"A region at {start} would encircle empty hexes. Fill those first.")
    return _roll_region(dice, canvas, start, rumors)


def roll_map(dice: Dice, width: int, height: int, rumors: Sequence[str]) -> list[RolledRegion]:
    """Regions that fill the whole map, from the middle outwards."""
    middle = Coord((width + 1) // 2, (height + 1) // 2)
    every = (Coord(column, row) for column in range(1, width + 1) for row in range(1, height + 1))
    empty = dict.fromkeys(sorted(every, key=middle.distance))
    canvas = _Canvas(empty.__contains__)
    regions = []
    while empty:
        # Some hex always has room: one that would close a ring has a smaller pocket behind it.
        regions.append(_roll_region(dice, canvas, next(filter(canvas.has_room, empty)), rumors))
        for coord in regions[-1].coords:
            del empty[coord]
    return _watered(regions)


def _watered(regions: list[RolledRegion]) -> list[RolledRegion]:
    habitats = {coord: region.land.habitat for region in regions for coord in region.coords}
    sea, flowing = seas(habitats), rivers(habitats, (region.coords for region in regions))
    return [
        replace(
            region,
            land=region.land.model_copy(update={"ocean": region.coords[0] in sea}),
            river=frozenset(flowing.intersection(region.coords)),
        )
        for region in regions
    ]


def survey(world: World, start: Coord) -> list[Coord]:
    """The filled hexes. Reads the empty sheets in a region's reach too, so a change there is noticed."""
    filled = list(all_hexes(world))
    hexes_within(world, start, REGION_REACH)
    return filled


def _store(world: World, rolled: RolledRegion, number: int) -> Region:
    land = rolled.land.model_dump(exclude={"river"})
    for coord in rolled.coords:
        put_hex(world, coord, Hex(**land, river=coord in rolled.river, region=number))
    return world.put(Region(encounter=rolled.encounter, rumor=rolled.rumor), str(number))


def add_region(world: World, rolled: RolledRegion) -> Region:
    """Store a region under the lowest free number."""
    taken = {int(region.key.id) for region in world.all(Region)}
    return _store(world, rolled, min(set(range(1, len(taken) + 2)) - taken))


def replace_map(world: World, regions: Sequence[RolledRegion]) -> None:
    world.remove(*world.all(MapSheet), *world.all(Region))
    world.report(MapReplaced())
    for number, rolled in enumerate(regions, 1):
        _store(world, rolled, number)
