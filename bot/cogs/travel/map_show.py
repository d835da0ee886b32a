"""Showing the map: the players' to the table, and the key to the GM."""

from typing import Annotated

from bot.cogs.travel.cards import maps as cards
from bot.cogs.travel.cards.point_map import point_map_card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between
from bot.ui.card import Card
from mechanics.core.state.settings import TravelRules
from mechanics.core.text import find
from mechanics.travel.journey import travel_rules
from mechanics.travel.places import locate
from mechanics.travel.points import Point
from mechanics.travel.window import LARGEST_WINDOW, SMALLEST_WINDOW, USUAL_WINDOW

handlers = Handlers("Maps")


@handlers.command("map show", Access.TABLE, reads=True)
def show(
    ctx: Context,
    key: Annotated[bool, "GM only: show everything, privately"] = False,
    around: Annotated[str | None, "A hex like 0304, a place or a point, if not where the party is"] = None,
    size: Annotated[
        int, "Hexes across; up to 7 read well on a phone", Between(SMALLEST_WINDOW, LARGEST_WINDOW)
    ] = USUAL_WINDOW,
) -> Card:
    """Draw the map as the party knows it, or the GM's key."""
    if key:
        ctx.require_gm("see the key")
    if travel_rules(ctx.world) is TravelRules.POINTCRAWL:
        point = find(around, ctx.world.known(Point, key), Point.noun) if around else None
        return point_map_card(ctx.world, key, point)
    draw = cards.key_map if key else cards.players_map
    return draw(ctx.world, locate(ctx.world, around, key) if around else None, size)


@handlers.action("map.show", Access.TABLE, reads=True)
def tap_show(ctx: Context) -> Card:
    return show(ctx)


@handlers.action("map.pan", Access.TABLE, reads=True)
def pan(ctx: Context, around: str, size: int) -> Card:
    return show(ctx, False, around, size).in_place()


@handlers.action("map.pan_key", Access.GM, reads=True)
def pan_key(ctx: Context, around: str, size: int) -> Card:
    return show(ctx, True, around, size).in_place()
