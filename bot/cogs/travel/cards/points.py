"""A point crawl's list of points and its table of dangers."""

from bot.cogs.travel.cards.travel import danger
from bot.ui.card import Card, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.notes import shown_about
from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, counted, listed
from mechanics.travel.encounters import encounter_chance
from mechanics.travel.pointcrawl import Trek, d20_target, party_point
from mechanics.travel.points import DANGERS, Point, known_paths

_POINTS_ON_A_PAGE = 6
_WAYS_LISTED = 5


def point_entry(world: World, point: Point, to_gm: bool, brief: bool = True) -> str:
    ways = [
        clip((other if one is point else one).name, 30 if brief else NAME_LENGTH)
        + " (secret path)" * path.secret
        for one, other, path in known_paths(world, to_gm)
        if point is one or point is other
    ]
    if brief and len(ways) > _WAYS_LISTED:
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
            counted(notes, "note") if (notes := len(shown_about(world, point, to_gm))) else "",
        ),
        small(f"Paths to {listed(ways)}" if ways else "No paths" if to_gm else "No known paths"),
        (small(clip(" ".join(point.note.split()), 150)) if brief else point.note) if to_gm else "",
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
