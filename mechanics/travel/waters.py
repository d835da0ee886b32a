"""The seas and rivers of a rolled map. The rules have no table for them, so they follow from the land."""

from collections.abc import Collection, Iterable, Mapping

from mechanics.travel.atlas import Habitat
from mechanics.travel.grid import Coord

_HIGHLANDS = (Habitat.MOUNTAIN, Habitat.ROLLING, Habitat.FROZEN)
_SHORTEST_RIVER = 3

Habitats = Mapping[Coord, Habitat]


def _steps_from(starts: Iterable[Coord], over: Collection[Coord]) -> dict[Coord, int]:
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for coord in queue:
        for near in coord.neighbours:
            if near in over and near not in steps:
                steps[near] = steps[coord] + 1
                queue.append(near)
    return steps


def _edge(habitats: Habitats) -> list[Coord]:
    width, height = map(max, zip(*habitats, strict=True))
    return [coord for coord in habitats if coord.column in (1, width) or coord.row in (1, height)]


def _water(habitats: Habitats) -> set[Coord]:
    return {coord for coord, habitat in habitats.items() if habitat is Habitat.AQUATIC}


def seas(habitats: Habitats) -> set[Coord]:
    """Water that reaches the map's edge. The rest is lakes."""
    water = _water(habitats)
    return set(_steps_from(water.intersection(_edge(habitats)), water))


def rivers(habitats: Habitats, regions: Iterable[list[Coord]]) -> set[Coord]:
    """One from each highland to the nearest water or other river, or on a dry map to its edge."""
    water = _water(habitats)
    surface = {coord for coord, habitat in habitats.items() if habitat is not Habitat.UNDERGROUND}
    height = _steps_from(water or surface.intersection(_edge(habitats)), surface)
    flowing: set[Coord] = set()
    for region in regions:
        springs = [coord for coord in region if habitats[coord] in _HIGHLANDS and coord in height]
        course = [max(springs, key=height.__getitem__)] if springs else []
        while course and height[course[-1]] and flowing.isdisjoint(course[-1].neighbours):
            course.append(min(filter(height.__contains__, course[-1].neighbours), key=height.__getitem__))
        # Two rivers that met on the shore would be drawn as one, which never reaches the water.
        ashore = course and any(near in flowing and height[near] <= 1 for near in course[-1].neighbours)
        if len(overland := set(course) - water) >= _SHORTEST_RIVER and not ashore:
            flowing |= overland
    return flowing
