"""Setting out and moving, under any of the three travel rules."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.travel.cards import travel as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Suggest
from bot.ui.card import Card, note
from mechanics.core.state.calendar import Calendar, pass_days
from mechanics.core.state.settings import TravelRules
from mechanics.play import travel as rules
from mechanics.travel.calling import EncounterSource, call_encounter, costs_fear
from mechanics.travel.encounters import EncountersCalled
from mechanics.travel.hexcrawl import Current
from mechanics.travel.journey import Journey, Vessel, travel_rules
from mechanics.travel.moving import embark, surroundings
from mechanics.travel.pointcrawl import require_point, ways_from
from mechanics.travel.points import Point

handlers = Handlers("Travel")
handlers.group("travel", "Move the party across the map")


def _ways(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    world = ctx.world
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return [point.name for point in ways_from(world, require_point(world))]
    around = surroundings(world)
    return [*around, *(place for _, hex in around.values() for place in hex.places)]


def _points(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return (
        [point.name for point in ctx.world.all(Point)]
        if travel_rules(ctx.world) is TravelRules.POINTCRAWL
        else []
    )


@handlers.command("travel start", Access.GM, "at: 0202")
def start(ctx: Context, at: Annotated[str, "A hex like 0304, a place, or a point", Suggest(_points)]) -> Card:
    """Put the party on the map and begin a journey."""
    rules.set_out(ctx.world, at)
    if rules.is_hidden_place(ctx.world, at):  # Discord shows a public command's options
        ctx.announce(cards.travel_card(ctx.world))
        return note(f"The journey begins. {at} is still hidden; /map reveal shows it.", private=True)
    return cards.travel_card(ctx.world)


@handlers.command("travel go", Access.PLAYER, "to: south", overrulable=True)
def go(
    ctx: Context,
    to: Annotated[str, "A direction, a hex, or a place's name", Suggest(_ways)],
    river: Annotated[Current | None, "Go by boat, upriver or downriver"] = None,
) -> Card:
    """Move the party one hex or one point."""
    rules.go(ctx.world, to, river)
    ctx.world.overruled = False  # the card offers only what players may do
    return cards.travel_card(ctx.world)


@handlers.action("travel.go", Access.PLAYER, once=True)
def tap_direction(ctx: Context, journey: Journey, to: str, river: Current | None = None) -> Card:
    return go(ctx, to, river)


@handlers.action("travel.walk", Access.PLAYER, once=True)
def tap_point(ctx: Context, journey: Journey, point: Point) -> Card:
    return go(ctx, point.name)


@handlers.action("travel.pick", Access.PLAYER, once=True)
def pick_way(ctx: Context, journey: Journey, values: list[str]) -> Card:
    if travel_rules(ctx.world) is TravelRules.POINTCRAWL:
        return go(ctx, values[0])
    to, _, river = values[0].partition(" ")
    return ctx.as_command("travel go", to=to, river=river)


@handlers.action("travel.press_on", Access.PLAYER, once=True)
def press_on(ctx: Context, journey: Journey) -> Card:
    rules.press_on(ctx.world)
    return note()


@handlers.command("travel show", Access.TABLE, reads=True)
@handlers.action("travel.show", Access.TABLE, reads=True)
def show(ctx: Context) -> Card:
    """Post the travel card: where the party is, and the ways on."""
    return cards.travel_card(ctx.world)


@handlers.command("travel stop", Access.GM)
def stop(ctx: Context) -> Card:
    """End the journey. Rests go back to the usual rules, and the map is kept."""
    if not rules.under_way(ctx.world):
        raise Journey.missing()
    rules.end_journey(ctx.world)
    return note(f"The journey ends on Day {ctx.world.one(Calendar).day}.")


@handlers.command("travel vessel", Access.PLAYER, "vessel: boat")
def vessel_(
    ctx: Context, vessel: Annotated[Vessel, "A boat for rivers and lakes, or a ship for the ocean too"]
) -> Card:
    """Say what passage the party has over water."""
    embark(ctx.world, vessel)
    return cards.travel_card(ctx.world) if rules.under_way(ctx.world) else note()


@handlers.action("travel.vessel", Access.PLAYER)
def pick_vessel(ctx: Context, values: list[str]) -> Card:
    return ctx.as_command("travel vessel", vessel=values[0])


@handlers.command("travel wait", Access.GM, "days: 2")
def wait(ctx: Context, days: Annotated[int, "How many days pass", Between(1, 3650)] = 1) -> Card:
    """Let days pass without moving or resting."""
    pass_days(ctx.world, days)
    return note()


@handlers.command("travel day", Access.GM, "day: 12")
def set_day(ctx: Context, day: Annotated[int, "The current day", Between(1, 99_999)]) -> Card:
    """Correct the day's number."""
    ctx.world.one(Calendar).day = day
    return note(f"It is now Day {day}.")


@handlers.command("travel encounter", Access.GM, "source: fresh roll", overrulable=True)
def encounter(
    ctx: Context,
    source: Annotated[
        EncounterSource, "This hex's for a Fear, a fresh roll, or another region's"
    ] = EncounterSource.FEAR,
    region: Annotated[int | None, "The region to borrow from, if not the farthest", Between(1, 9801)] = None,
) -> Card:
    """Bring on an encounter. Only you are told what it is."""
    source = EncounterSource.ELSEWHERE if region else source
    call_encounter(ctx.world, source, region)
    if costs_fear(ctx.world, source):
        return note("The GM spends Fear, and something finds the party.", [cards.ADD_FOES])
    return note(private=True)


@handlers.action("travel.encounters", Access.GM, reads=True)
def offer_encounters(ctx: Context) -> Card:
    return cards.encounter_menu(ctx.world)


@handlers.action("travel.encounter", Access.GM, once=True)
def tap_encounter(ctx: Context, called: EncountersCalled, source: EncounterSource) -> Card:
    return encounter(ctx, source)
