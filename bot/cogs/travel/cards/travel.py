"""The travel card, with a button for each way on."""

from bot.ui.card import PLAY, Accent, Button, Card, Choice, Menu, Style
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.notes import with_hex_notes, with_notes
from mechanics.core.characters.downtime import open_rest
from mechanics.core.state.calendar import Calendar, DaysPassed
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.play.rest import rests_allowed
from mechanics.travel.atlas import Ground, KnownHex, Land, as_known
from mechanics.travel.calling import sources_open
from mechanics.travel.encounters import EncountersCalled, encounter_chance
from mechanics.travel.expedition import Expedition, exhaustion_dice, going
from mechanics.travel.hexcrawl import (
    Current,
    at_sea,
    terrain_rating,
)
from mechanics.travel.hexploration import has_camped
from mechanics.travel.journey import Journey, Vessel, require_hex, travel_rules
from mechanics.travel.moving import Embarked, obstacle_now, surroundings
from mechanics.travel.pointcrawl import (
    POINTS_IN_A_DAY,
    Trek,
    d20_target,
    moves_today,
    require_point,
    ways_from,
)
from mechanics.travel.points import DANGERS, Point

ADD_FOES = Button("Add foes (GM)", "encounter.foes")
KEY = Button("Key (GM)", "travel.key")
ROUTES = Button("Routes", "route.ask")
_WAYS_SHOWN, _WAYS_LISTED = 15, 25
_VESSELS = {
    Vessel.BOAT: Choice("Take a boat", Vessel.BOAT, "For rivers and lakes"),
    Vessel.SHIP: Choice("Take a ship", Vessel.SHIP, "For the ocean too"),
    Vessel.NONE: Choice("Go on foot", Vessel.NONE),
}
_COMPASS = ("NW", "N", "NE", "SW", "S", "SE")  # as they lie in two rows of buttons


def danger(world: World, point: Point) -> str:
    target = d20_target(point.danger)
    odds = (
        f"d20 ≤ {target}, {target / 20:.0%}"
        if world.one(Trek).d20
        else f"{point.danger}d6, {float(encounter_chance(point.danger)):.2%}"
    )
    return f"{DANGERS[point.danger - 1]} ({odds})"


def _rests(world: World) -> list[Button]:
    return [
        Button("Long rest" if long else "Short rest", "rest.begin", long) for long in rests_allowed(world)
    ]


def _no_rest(world: World, needs: str) -> str:
    stuck = not rests_allowed(world) and not open_rest(world)
    return small(f"The next rest must be a long one, which needs {needs}.") if stuck else ""


def press_on(world: World) -> list[Button]:
    steps = world.one(Expedition).route_steps
    label = f"Press on ({counted(steps, 'hex', 'hexes')})"
    return [Button(label, "travel.press_on", world.one(Journey), style=Style.PRIMARY)] if steps else []


def _camp_line(world: World) -> str:
    camp = world.one(Expedition).camp
    if not has_camped(world):
        return ""
    return f"Tonight's camp allows {camp}" if camp else "Tonight's camp is over"


def supplies_line(supplies: list[int]) -> str:
    spares = ", ".join(f"d{sides}" for sides in supplies[1:])
    return (
        f"Supplies d{supplies[0]}" + (f" (spare: {spares})" if spares else "") if supplies else "No supplies"
    )


def exhaustion_line(level: int) -> str:
    return "Exhaustion " + (" + ".join(f"d{sides}" for sides in exhaustion_dice(level)) or "none")


def land_name(land: Land) -> str:
    name = "ocean" if land.ocean else land.habitat
    return f"{'blighted ' * bool(land.blight)}{name}".capitalize()


def _features(hex: KnownHex) -> str:
    marks = (("road", hex.road), ("river", hex.river), ("sanctuary", hex.sanctuary))
    return ", ".join([*(mark for mark, there in marks if there), *(clip(place, 40) for place in hex.places)])


def _barred(world: World, land: Land) -> str:
    reason = obstacle_now(world, land)
    return reason.removeprefix("is ") + " (see Boats)" * bool(reason.remedies) if reason else ""


def _cost(world: World, land: Land) -> str:
    if travel_rules(world) is TravelRules.HEXPLORATION:
        return counted(going(world, land).cost, "action")
    return "1–4 days" if at_sea(land) else counted(terrain_rating(land, None), "day")


def way_buttons(world: World) -> list[Button]:
    journey, rules = world.one(Journey), travel_rules(world)
    buttons = []
    for way, (coord, hex) in sorted(
        surroundings(world).items(), key=lambda item: _COMPASS.index(item[0].short)
    ):
        if obstacle_now(world, hex):
            continue
        if rules is TravelRules.HEXPLORATION and going(world, hex).cost > world.one(Expedition).actions:
            continue
        buttons.append(Button(way.title(), "travel.go", journey, str(coord), style=Style.PRIMARY))
        if (
            rules is TravelRules.HEXCRAWL
            and hex.river
            and not at_sea(hex)
            and journey.vessel is not Vessel.NONE
        ):
            buttons += [Button(f"{way.short} {c}river", "travel.go", journey, str(coord), c) for c in Current]
    return buttons


def way_menu(world: World) -> Menu:
    """The ways on, for a card with no room for a line and a button each."""
    if travel_rules(world) is TravelRules.POINTCRAWL:
        ways = ways_from(world, require_point(world))[:_WAYS_LISTED]
        choices = [
            Choice(way.name, way.name, dotted(danger(world, way), "a haven" * way.haven)) for way in ways
        ]
        return Menu("Travel to…", choices, "travel.pick", world.one(Journey))
    beside, choices = {str(coord): hex for coord, hex in surroundings(world).values()}, []
    for button in way_buttons(world):
        _, _, to, *river = button.effect
        there = beside[to]
        cost = counted(terrain_rating(there, Current(river[0])), "day") if river else _cost(world, there)
        detail = dotted(to, land_name(there), cost, _features(there))
        choices.append(Choice(button.label, " ".join([to, *river]), detail))
    return Menu("Travel…", choices, "travel.pick", world.one(Journey))


def vessel_menu(world: World) -> Menu | None:
    """Only beside water, where it makes a difference."""
    rules = travel_rules(world)
    if rules is TravelRules.POINTCRAWL or open_rest(world):
        return None
    if not any(
        hex.ocean or hex.underfoot is Ground.WATER or (hex.river and rules is TravelRules.HEXCRAWL)
        for _, hex in surroundings(world).values()
    ):
        return None
    others = [choice for vessel, choice in _VESSELS.items() if vessel is not world.one(Journey).vessel]
    return Menu("Boats…", others, "travel.vessel")


def _today(world: World) -> str:
    vessel = world.one(Journey).vessel
    told = bool(world.reported(DaysPassed))  # which gives the Day itself
    afloat = vessel is not Vessel.NONE and not world.reported(Embarked)
    return dotted("" if told else f"Day {world.one(Calendar).day}", f"With a {vessel}" * afloat)


def travel_card(world: World) -> Card:
    """Not a shared card: each step posts its own, so that the channel keeps the journey's story."""
    rules = travel_rules(world)
    if rules is TravelRules.POINTCRAWL:
        return _point_card(world)
    coord, hex = require_hex(world)
    ways = [
        f"{bold(way.short)} {at} "
        + dotted(
            land_name(there),
            _barred(world, there) or _cost(world, there),
            _features(there),
        )
        for way, (at, there) in surroundings(world).items()
    ]
    tools = [Button("Map", "map.show"), ROUTES]
    if rules is TravelRules.HEXPLORATION:
        expedition = world.one(Expedition)
        state = lines(
            dotted(f"Travel Actions {expedition.actions}", f"Difficulty {going(world, hex).difficulty}"),
            dotted(supplies_line(list(expedition.supplies)), exhaustion_line(expedition.exhaustion)),
            f"Route {len(expedition.route)}/{expedition.route_length} to {expedition.route[-1]}"
            if expedition.route
            else "",
            _camp_line(world),
        )
        explore = [Button("Explore", "travel.explore", expedition)] if expedition.actions else []
        stop = _rests(world) or [Button("Make camp", "camp.make")] * (not has_camped(world))
        tools = [
            *press_on(world),
            Button("Travel roll", "travel.roll"),
            *explore,
            *stop,
            Button("Supplies", "supplies.show"),
            *tools,
        ]
    else:
        state = _no_rest(world, "a sanctuary")
        tools += [*_rests(world), Button("Encounter (GM)", "travel.encounters")]
    features = _features(as_known(hex))
    here = dotted(_today(world), features[:1].upper() + features[1:])
    card = _card(
        world, f"{coord} {land_name(hex)}", lines(here, state), lines(*ways), way_buttons(world), tools
    )
    return with_hex_notes(card, world, str(coord), as_known(hex).places)


def _point_card(world: World) -> Card:
    point, trek = require_point(world), world.one(Trek)
    every = ways_from(world, point)
    ways, more = every[:_WAYS_SHOWN], len(every[_WAYS_SHOWN:])
    state = lines(
        dotted(
            _today(world), f"Points today {moves_today(world)}/{POINTS_IN_A_DAY}", "a haven" * point.haven
        ),
        f"Camping Supplies {int(trek.supplies)}/1",
        _no_rest(world, "Camping Supplies or a haven"),
    )
    told = lines(
        *(dotted(bold(way.name), danger(world, way), "a haven" * way.haven) for way in ways),
        f"And {more} more, by /travel go." if more else "",
    )
    buttons = [
        Button(clip(way.name, 30), "travel.walk", world.one(Journey), way, style=Style.PRIMARY)
        for way in ways
    ]
    tools = [
        Button("Search for supplies", "supplies.search"),
        *_rests(world),
        Button("Map", "map.show"),
        *[ROUTES] * bool(ways),
    ]
    return with_notes(_card(world, point.name, state, told, buttons, tools), world, point)


def _card(
    world: World, title: str, state: str, ways: str, buttons: list[Button], tools: list[Button]
) -> Card:
    if rest := open_rest(world):  # which bars every way on
        buttons, tools = [], [Button("Back to the rest", "rest.show", rest), Button("Map", "map.show")]
    card = Card(
        title, state, small(ways), buttons, vessel_menu(world), [*tools, KEY, PLAY], accent=Accent.GOOD
    )
    card.facts_at = 1 if state else 0  # what the step brought reads before the ways on
    return card.journalled_as(f"The party is at {bold(title)}.")


def encounter_menu(world: World) -> Card:
    called = world.one(EncountersCalled)
    buttons = [
        Button(source.capitalize().replace("fear", "Fear"), "travel.encounter", called, source)
        for source in sources_open(world)
    ]
    told = (
        "A Fear brings on this hex's encounter, or a fresh one if that is used. "
        "When the dice have brought one and nothing is prepared, roll or borrow it for free."
    )
    return Card("Encounter", told, buttons, accent=Accent.SECRET, private=True)
