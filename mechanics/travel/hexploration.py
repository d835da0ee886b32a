"""Hexploration: travel rolls buy Travel Actions, and camp rolls earn rests."""

from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import (
    LOWER,
    Meter,
    fear,
    gain_fear,
    gain_hope,
    keeps_sheets,
    reading,
    spend_fear,
)
from mechanics.core.errors import RuleError
from mechanics.core.rolls.duality import Duality, Outcome
from mechanics.core.state.calendar import Calendar, pass_days
from mechanics.core.state.world import Fact, World
from mechanics.core.text import counted
from mechanics.travel.atlas import Hex, hex_at
from mechanics.travel.encounters import EncounterFound, encounter_type
from mechanics.travel.expedition import (
    LONGEST_ROUTE,
    MOST_EXHAUSTION,
    Camp,
    Expedition,
    Misfortune,
    exhaust,
    exhaustion_dice,
    going,
    step_down_supplies,
)
from mechanics.travel.grid import Coord, line, read_coord
from mechanics.travel.journey import Journey, require_hex
from mechanics.travel.moving import enter, obstacle_now, require_no_rest
from mechanics.travel.noticing import uncover
from mechanics.travel.remedies import Remedy

SUPPLIES = "Supplies"
MISFORTUNE_FEAR = 2
TRAVEL_ACTIONS = dict(zip(Outcome, (5, 4, 3, 2, 0), strict=True))
_CAMPS = dict(zip(Outcome, Camp, strict=True))


@dataclass(frozen=True)
class Progress(Fact):
    gained: int  # 0 when the party is lost


@dataclass(frozen=True)
class RouteFollowed(Fact):
    at: Coord
    left: int
    length: int
    blocked: str = ""
    steps: int = 0  # still in hand, after a pause


@dataclass(frozen=True)
class Camped(Fact):
    camp: Camp
    fear_die: int | None


@dataclass(frozen=True)
class MisfortuneOffered(Fact):
    pass


def travel_dice(world: World) -> list[tuple[str, int, int]]:
    expedition = world.one(Expedition)
    tiring = [("Exhaustion", sides, -1) for sides in exhaustion_dice(expedition.exhaustion)]
    return [(SUPPLIES, int(sides), 1) for sides in expedition.supplies[:1]] + tiring


def after_travel_roll(world: World, roll: Duality, outcome: Outcome) -> None:
    expedition, gained = world.one(Expedition), TRAVEL_ACTIONS[outcome]
    expedition.camp = None
    pass_days(world, 1)
    if any(die.source == SUPPLIES and die.face == 1 for die in roll.extra):
        step_down_supplies(world)
    if not roll.succeeded:
        exhaust(world, 1)
    if expedition.route:
        _follow_route(world, expedition, gained)
    else:
        expedition.actions += gained
        world.report(Progress(gained))
    _offer_misfortunes(world, outcome)


def _follow_route(world: World, expedition: Expedition, steps: int) -> None:
    trail, blocked = world.one(Journey).trail, ""
    if not steps and len(trail) > 1 and hex_at(world, read_coord(trail[-2])):
        expedition.route.insert(0, trail.pop())
        expedition.route_length = max(expedition.route_length, len(expedition.route))
    if not steps:
        world.report(Progress(0))
    left, expedition.route_steps = steps and steps + expedition.route_steps, 0
    for name in expedition.route[:left]:
        hex = hex_at(world, read_coord(name))
        if (reason := obstacle_now(world, hex)) or hex is None:
            expedition.route, blocked = [], f"{name} {reason}"
            break
        waylaid = any(not encounter.hidden for encounter in hex.encounters)
        enter(world, read_coord(expedition.route.pop(0)), hex)
        left -= 1
        if waylaid:
            break
        if hex.note or hex.hides_something:  # the GM has a word to say, which costs the party nothing
            expedition.route_steps = min(left, len(expedition.route))
            break
    world.report(
        RouteFollowed(
            require_hex(world)[0],
            len(expedition.route),
            expedition.route_length,
            blocked,
            expedition.route_steps,
        )
    )


def press_on(world: World) -> None:
    """Take the hexes that were left when a route paused."""
    expedition = world.one(Expedition)
    require_no_rest(world)
    if not expedition.route_steps:
        raise RuleError("The last roll has been used up.", Remedy.ROLL_TO_TRAVEL)
    steps, expedition.route_steps = expedition.route_steps, 0
    _follow_route(world, expedition, steps)


def plan_route(world: World, waypoints: list[Coord]) -> None:
    """Draw a route through hexes, known or not. What blocks it is found only on arrival."""
    route = [require_hex(world)[0]]
    for waypoint in waypoints:
        route += line(route[-1], waypoint)
    if not 1 < len(route) <= LONGEST_ROUTE:
        raise RuleError(f"A route leads away from the party's hex, for fewer than {LONGEST_ROUTE} hexes.")
    expedition = world.one(Expedition)
    expedition.route, expedition.route_length = [str(coord) for coord in route[1:]], len(route) - 1


def _spend_actions(world: World, cost: int, what: str) -> None:
    expedition = world.one(Expedition)
    world.limit(
        expedition.actions >= cost,
        f"{what} costs {counted(cost, 'Travel Action')}, and the party has {expedition.actions}.",
        Remedy.ROLL_TO_TRAVEL,
    )
    expedition.actions = max(0, expedition.actions - cost)


def march(world: World, coord: Coord, hex: Hex) -> None:
    _spend_actions(world, going(world, hex).cost, f"Entering {coord}")
    expedition = world.one(Expedition)
    expedition.route, expedition.route_steps, expedition.camp = [], 0, None
    enter(world, coord, hex)


def explore(world: World) -> None:
    """Spend a Travel Action to uncover whatever is hidden here."""
    require_hex(world)
    _spend_actions(world, 1, "Exploring")
    uncover(world, explored=True)


def halt(world: World) -> None:
    expedition = world.one(Expedition)
    expedition.actions, expedition.route, expedition.route_steps = 0, [], 0


def has_camped(world: World) -> bool:
    return world.one(Expedition).camped_on == world.one(Calendar).day


def require_new_night(world: World) -> None:
    camp = world.one(Expedition).camp
    told = (
        f"Tonight's camp is already rolled, and allows {camp}."
        if camp
        else "The party has had tonight's camp."
    )
    world.limit(not has_camped(world), told, Remedy.NEXT_NIGHT)


def after_camp_roll(world: World, outcome: Outcome) -> None:
    expedition = world.one(Expedition)
    expedition.actions, expedition.route_steps, expedition.recovered = 0, 0, []
    expedition.camped_on = world.one(Calendar).day
    expedition.camp = camp = _CAMPS[outcome]
    die = world.dice.roll(4) if camp in (Camp.ON_ALERT, Camp.SLEEPLESS) else None
    world.report(Camped(camp, die))
    if camp is Camp.SLEEPLESS:
        exhaust(world, 1)
    if die:
        gain_fear(world, die)
    _offer_misfortunes(world, outcome)


def recover_on_alert(world: World, character: Character, meter: Meter) -> None:
    expedition = world.one(Expedition)
    require_present(character)
    if expedition.camp is not Camp.ON_ALERT:
        raise RuleError("That is for a night on alert, after a camp roll that fails with Hope.")
    if character.key in expedition.recovered:
        raise RuleError(f"{character.name} has already recovered something tonight.")
    now, most = reading(character, meter)
    if keeps_sheets(world) and now == (most if meter is Meter.HOPE else 0):
        raise RuleError(f"That would change nothing: {character.name} has {meter} {now}/{most}.")
    expedition.recovered.append(character.key)
    (gain_hope if meter is Meter.HOPE else LOWER[meter])(world, character, 1)


def _offer_misfortunes(world: World, outcome: Outcome) -> None:
    allowed = outcome not in (Outcome.CRITICAL, Outcome.SUCCESS_HOPE)
    world.one(Expedition).misfortunes = list(Misfortune) * allowed
    if allowed:
        world.report(MisfortuneOffered())


def misfortunes_open(world: World) -> list[Misfortune]:
    """Those that the GM can pay for, and that would do something."""
    expedition = world.one(Expedition)
    idle = {
        Misfortune.EXHAUSTED: expedition.exhaustion == MOST_EXHAUSTION,
        Misfortune.HUNGRY: not expedition.supplies,
    }
    return [m for m in expedition.misfortunes if fear(world) >= MISFORTUNE_FEAR and not idle.get(m)]


def pay_for_misfortune(world: World, misfortune: Misfortune) -> None:
    expedition = world.one(Expedition)
    world.limit(
        misfortune in expedition.misfortunes,
        "Each Fear action is open once, after a travel or camp roll that fails or is with Fear.",
    )
    expedition.misfortunes = [other for other in expedition.misfortunes if other is not misfortune]
    spend_fear(world, MISFORTUNE_FEAR)


def bring_misfortune(world: World, misfortune: Misfortune) -> None:
    expedition = world.one(Expedition)
    pay_for_misfortune(world, misfortune)
    if misfortune is Misfortune.EXHAUSTED:
        if expedition.exhaustion == MOST_EXHAUSTION:
            raise RuleError("The party's Exhaustion can rise no further.")
        exhaust(world, 1)
    elif misfortune is Misfortune.HUNGRY:
        step_down_supplies(world)
    else:
        world.report(EncounterFound(str(require_hex(world)[0]), encounter_type(world.dice)))
