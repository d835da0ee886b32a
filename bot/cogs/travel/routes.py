"""Looking ahead: routes across the map, and the factions' coming weeks."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from bot.cogs.travel.cards.routes import planner_card, routes_card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Suggest
from bot.ui.card import Card
from mechanics.core.characters.party import characters_of
from mechanics.core.state.settings import TravelRules
from mechanics.odds.hex_routes import hex_routes, hex_trip
from mechanics.odds.routes import Routes, point_routes, point_trip
from mechanics.travel.atlas import MapSheet
from mechanics.travel.journey import travel_rules
from mechanics.travel.points import Point

handlers = Handlers("Odds")


def _points(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    if travel_rules(ctx.world) is not TravelRules.POINTCRAWL:
        return []
    return [point.name for point in ctx.world.known(Point, ctx.is_gm and bool(filled.get("key")))]


@handlers.command("odds route", Access.TABLE, "to: 0203", reads=True)
def route(
    ctx: Context,
    to: Annotated[str, "A hex like 0304, a place, or a point", Suggest(_points)],
    from_: Annotated[str | None, "Where to start, if not where the party is", Suggest(_points)] = None,
    key: Annotated[bool, "GM only: use the whole map and its secrets, privately"] = False,
) -> Later[Routes]:
    """Find the fastest and the safest way, with the days and the chance of an encounter."""
    if key:
        ctx.require_gm("see the key")
        ctx.touches_secret = True
    world, rules = ctx.world, travel_rules(ctx.world)
    if rules is TravelRules.POINTCRAWL:
        work = partial(point_routes, point_trip(world, from_, to, key))
    else:
        work = partial(hex_routes, hex_trip(world, ctx.stored([MapSheet.kind]), from_, to, key))
    return Later(work, lambda later, routes: routes_card(later.world, routes, rules, key))


@handlers.action("route.ask", Access.TABLE, reads=True)
def ask(ctx: Context) -> Card:
    return planner_card(ctx.world, may_lead=ctx.is_gm or bool(characters_of(ctx.world, ctx.user)))


@handlers.action("route.weigh", Access.TABLE, reads=True)
def weigh(ctx: Context, values: list[str]) -> Later[Routes]:
    return route(ctx, values[0])
