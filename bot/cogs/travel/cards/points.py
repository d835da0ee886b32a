"""A point crawl's map, its list of points and its table of dangers."""

from collections import Counter, defaultdict
from functools import partial

from bot.cogs.travel.cards.travel import danger
from bot.cogs.travel.pictures.pointmap import Link, Spot, draw_points
from bot.ui.card import Accent, Card, Picture, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.travel.encounters import encounter_chance
from mechanics.travel.pointcrawl import Trek, d20_target, party_point
from mechanics.travel.points import DANGERS, Point, known_paths

POINTS_DRAWN = 16
_POINTS_ON_A_PAGE = 6
_WAYS_LISTED = 5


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
    spots = [Spot(p.name, p.danger, p.haven, p.visited, p is here, p.secret, beyond[p.key]) for p in shown]
    where = f"The party is at {here.name}." if here else ""
    described = f"A map of {listed(point.name for point in shown)}."
    window = f"The {len(shown)} points nearest {centre.name}, of {len(points)}."
    return Card(
        "The GM's map" if to_gm else "The map",
        where,
        Picture(partial(draw_points, spots, sorted(links)), "points.png", clip(described, 1000)),
        small(window) if len(shown) < len(points) else "",
        accent=Accent.SECRET if to_gm else Accent.GOOD,
        private=to_gm,
    )


def point_entry(world: World, point: Point, to_gm: bool) -> str:
    ways = [
        clip((other if one is point else one).name, 30) + " (secret path)" * path.secret
        for one, other, path in known_paths(world, to_gm)
        if point is one or point is other
    ]
    if len(ways) > _WAYS_LISTED:
        ways[_WAYS_LISTED - 1 :] = [f"{len(ways) - _WAYS_LISTED + 1} more"]
    land = f"{'blighted ' * point.blighted}{point.habitat or 'land' * point.blighted}"
    return lines(
        dotted(
            bold(point.name),
            danger(world, point),
            "a haven" * point.haven,
            land if to_gm else "",
            "hidden" * point.secret,
            "the party is here" * (point is party_point(world)),
        ),
        small(f"Paths to {listed(ways)}" if ways else "No paths" if to_gm else "No known paths"),
        small(clip(" ".join(point.note.split()), 150)) if to_gm else "",
    )


def points_card(world: World, to_gm: bool, page: int) -> Card:
    points = world.known(Point, to_gm)
    shown, turns = page_of(points, page, _POINTS_ON_A_PAGE, "point.page")
    empty = "Make one with /point add." if to_gm else "The party knows of none yet."
    entries = lines(*(point_entry(world, point, to_gm) for point in shown))
    return Card(counted(len(points), "point"), entries or empty, turns, private=True)


def dice_in_use(world: World) -> str:
    if world.one(Trek).d20:
        return "Each move rolls one d20. The danger's target or less brings an encounter."
    return "Each move rolls the danger's d6s. Any 1 brings an encounter."


def dangers_card(world: World) -> Card:
    rows = (
        dotted(f"{bold(f'{n}d6')} {name}", f"{float(encounter_chance(n)):.2%}", f"d20 ≤ {d20_target(n)}")
        for n, name in enumerate(DANGERS, 1)
    )
    advice = "Above 4d6, most moves meet something, so use those sparingly."
    return Card("Dangers", lines(*rows), small(lines(dice_in_use(world), advice)), private=True)
