"""The fastest and the safest way."""

from bot.cogs.travel.cards.travel import danger, land_name
from bot.ui.buttons import travel_on
from bot.ui.card import Accent, Card, Choice, Menu
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.odds.routes import Route, Routes
from mechanics.travel.destinations import headings, hexes_in_reach, points_in_reach
from mechanics.travel.journey import require_hex, travel_rules

_WAY_LENGTH = 700
_LISTED, _PLACES_FIRST = 25, 19
_ASSUMED = {
    TravelRules.HEXCRAWL: "Without rests or river travel.",
    TravelRules.POINTCRAWL: "Three moves a day, without rests or searches.",
    TravelRules.HEXPLORATION: "One travel roll a day, at +0 with today's Supplies and Exhaustion, and no "
    "camps. The encounter chance is that of a roll that lets the GM spend Fear on one.",
}


def _way(stops: list[str]) -> str:
    shown = stops[:-1]
    while len(" → ".join(shown)) > _WAY_LENGTH:
        shown = shown[: len(shown) * 9 // 10]
    skipped = len(stops) - 1 - len(shown)
    return " → ".join([*shown, *[f"{skipped} more"] * bool(skipped), stops[-1]])


def _route(label: str, route: Route) -> str:
    if not route.days:
        days = "arrives the same day"
    else:
        days = f"about {route.days:.1f} days" if route.estimated else counted(round(route.days), "day")
    effort = counted(len(route.stops) - 1, "move")
    if route.actions is not None:
        effort = dotted(counted(route.actions, "Travel Action"), f"{route.days:.1f} rolls expected")
    if route.nights is not None:
        when = ("the same day", "tomorrow", f"{route.nights} days from today")[min(route.nights, 2)]
        effort = dotted(effort, f"arrives {when}")
    stress = ", ".join(f"{clip(name, 30)} {amount:.1f}" for name, amount in route.stress)
    return lines(
        f"{bold(label)}: {dotted(days, effort)}",
        _way(route.stops),
        f"Chance of an encounter {bold(f'{route.encounter:.1%}')}",
        stress and clip(f"Stress to expect from Endurance: {stress}", _WAY_LENGTH),
    )


def routes_card(world: World, routes: Routes, rules: TravelRules, key: bool) -> Card:
    fastest, safest = routes
    ways = {"Fastest and safest": fastest} if fastest == safest else {"Fastest": fastest, "Safest": safest}
    source = "From the GM's key, secrets included." if key else "From what the party knows."
    return Card(
        f"From {fastest.stops[0]} to {fastest.stops[-1]}",
        *(_route(label, route) for label, route in ways.items()),
        small(f"{source} {_ASSUMED[rules]}"),
        travel_on(world),
        accent=Accent.SECRET if key else Accent.PLAIN,
        private=key,
    )


def _destinations(world: World) -> tuple[list[Choice], list[Choice]]:
    """Those with a name or a bed, nearest first, and then the edges of the known map."""
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return [Choice(p.name, p.name, danger(world, p)) for p in points_in_reach(world)], []
    here, _ = require_hex(world)
    marked, plain = [], []
    for coord, hex in hexes_in_reach(world):
        away = f"{counted(here.distance(coord), 'hex', 'hexes')} away"
        if hex.places or hex.sanctuary:
            name = ", ".join(hex.places) or "A sanctuary"
            marked.append(Choice(name, str(coord), dotted(str(coord), land_name(hex), away)))
        else:
            plain.append(Choice(f"{coord} {land_name(hex)}", str(coord), away))
    return marked, plain[::-1]


def planner_card(world: World, may_lead: bool) -> Card:
    """From what the party knows, whoever asks."""
    (marked, plain), drawn = _destinations(world), []
    if may_lead and travel_rules(world) is TravelRules.HEXPLORATION:
        here, _ = require_hex(world)
        drawn = marked[:_PLACES_FIRST]
        drawn += [
            Choice(f"{way.title()}, {counted(here.distance(end), 'hex', 'hexes')}", str(end), f"To {end}")
            for way, end in headings(world).items()
            if str(end) not in {choice.value for choice in drawn}
        ]
    known = marked + plain
    return Card(
        "Routes",
        "Where to?" if known or drawn else "The party knows no way on from here.",
        small("Travel rolls count down a route that you set.") if drawn else None,
        Menu("Set a route to…", drawn, "route.follow"),
        Menu("Fastest and safest way to…", known[:_LISTED], "route.weigh"),
        small("/odds route takes any other destination.") if len(known) > _LISTED else None,
        private=True,
    )
