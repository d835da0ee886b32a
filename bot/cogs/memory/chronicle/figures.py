"""The chronicle's pictures. They are taken from the cards that the same reader could ask for."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.cogs.faction.web import web_card
from bot.cogs.travel.cards.maps import key_map, players_map
from bot.cogs.travel.cards.point_map import point_map_card
from bot.ui.card import Card, Picture
from bot.ui.markup import lines, small
from mechanics.core.state.world import World
from mechanics.faction.factions import Faction
from mechanics.travel.atlas import all_hexes
from mechanics.travel.grid import Coord
from mechanics.travel.journey import party_coord
from mechanics.travel.places import chart_of
from mechanics.travel.points import Point
from mechanics.travel.window import LARGEST_WINDOW, USUAL_WINDOW

MOST_PICTURES = 6  # of the hex map, and of the factions


@dataclass(frozen=True)
class Figure:
    png: bytes
    description: str
    caption: str  # with the key to any names that are drawn as numbers


def _figure(card: Card) -> Figure:
    picture = next(block for block in card.blocks if isinstance(block, Picture))
    return Figure(picture.draw(), picture.description, lines(*(b for b in card.blocks if isinstance(b, str))))


def _middles(known: Collection[Coord], size: int) -> list[Coord]:
    """Those of the squares, so many hexes across, that cover all that is known."""
    left, top = min(coord.column for coord in known), min(coord.row for coord in known)
    squares = {((coord.column - left) // size, (coord.row - top) // size) for coord in known}
    return [Coord(left + x * size + size // 2, top + y * size + size // 2) for x, y in sorted(squares)]


def hexes(world: World, to_gm: bool) -> list[Figure]:
    """As many sheets as it takes, each as small as it can be, since small ones read best on a phone."""
    if not (known := chart_of(all_hexes(world), to_gm)):
        return []
    sizes = range(USUAL_WINDOW + 2, LARGEST_WINDOW + 1)
    size = next((size for size in sizes if len(_middles(known, size)) <= MOST_PICTURES), LARGEST_WINDOW)
    middles = _middles(known, size)
    nearest = sorted(middles, key=(party_coord(world) or middles[0]).distance)[:MOST_PICTURES]
    found = [_figure((key_map if to_gm else players_map)(world, middle, size)) for middle in nearest]
    if len(nearest) < len(middles):
        further = small("The map runs on beyond these sheets. /map show reaches the rest.")
        found[-1] = replace(found[-1], caption=lines(found[-1].caption, further))
    return found


def points(world: World, to_gm: bool) -> list[Figure]:
    return [_figure(point_map_card(world, to_gm))] if world.known(Point, to_gm) else []


def web(world: World, to_gm: bool) -> list[Figure]:
    """Many factions take several pages. The last has no button to a next."""
    if len(world.known(Faction, to_gm)) < 2:
        return []
    found: list[Figure] = []
    for page in range(1, MOST_PICTURES + 1):
        card = web_card(world, to_gm, None, page)
        found.append(_figure(card))
        turns = (button for block in card.blocks if isinstance(block, list) for button in block)
        if not any(button.arguments[-1] == page + 1 for button in turns):
            break
    return found
