"""A point crawl's map, as a picture."""

from collections import Counter, defaultdict
from functools import partial

from bot.cogs.travel.pictures.pointmap import Link, Spot, draw_points, fits
from bot.ui.card import Accent, Card, Picture
from bot.ui.key import Key
from bot.ui.markup import clip, small
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.travel.pointcrawl import party_point
from mechanics.travel.points import Point, known_paths

POINTS_DRAWN = 16


def _nearest(points: list[Point], ends: list[tuple[str, str]], start: Point) -> list[Point]:
    """The points fewest paths from the start, and then any that no path reaches, oldest first."""
    around = defaultdict(list)
    for one, other in ends:
        around[one].append(other)
        around[other].append(one)
    steps: dict[str, int] = {start.key: 0}
    queue: list[str] = [start.key]
    for key in queue:
        for onward in around[key]:
            if onward not in steps:
                steps[onward] = steps[key] + 1
                queue.append(onward)
    kept = {p.key for p in sorted(points, key=lambda p: steps.get(p.key, len(points)))[:POINTS_DRAWN]}
    return [point for point in points if point.key in kept]


def point_map_card(world: World, to_gm: bool, around: Point | None = None) -> Card:
    points, paths, here = world.known(Point, to_gm), known_paths(world, to_gm), party_point(world)
    if not points:
        raise RuleError(
            "The map has no points yet. Make one with /point add."
            if to_gm
            else "The party knows of no points yet. The GM begins a journey with /travel start."
        )
    centre = around or here or points[0]
    shown = _nearest(points, [(one.key, other.key) for one, other, _ in paths], centre)
    index = {point.key: n for n, point in enumerate(shown)}
    links: list[Link] = []
    beyond: Counter[str] = Counter()
    for one, other, path in paths:
        if one.key in index and other.key in index:
            low, high = sorted((index[one.key], index[other.key]))
            links.append(Link(low, high, path.secret))
        else:
            beyond.update((one.key, other.key))
    key = Key((point.name for point in shown), fits)
    spots = [
        Spot(key.label(p.name), p.danger, p.haven, p.visited, p is here, p.secret, beyond[p.key])
        for p in shown
    ]
    where = f"The party is at {here.name}." if here else ""
    described = f"A map of {listed(point.name for point in shown)}."
    window = f"The {len(shown)} points nearest {centre.name}, of {len(points)}."
    return Card(
        "The GM's map" if to_gm else "The map",
        where,
        Picture(partial(draw_points, spots, sorted(links)), "points.png", clip(described, 1000)),
        key.text,
        small(window) if len(shown) < len(points) else "",
        accent=Accent.SECRET if to_gm else Accent.GOOD,
        private=to_gm,
    )
