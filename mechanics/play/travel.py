"""Travel under whichever rules the campaign uses: setting out, moving, group rolls and rests on the road."""

from dataclasses import dataclass
from enum import StrEnum

from mechanics.core.characters.downtime import Rest
from mechanics.core.characters.resources import spend_fear
from mechanics.core.errors import RuleError
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.state.calendar import pass_days
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import Fact, World
from mechanics.core.text import find, fold, named
from mechanics.play import bonfires
from mechanics.travel import editing, hexcrawl, hexploration, pointcrawl
from mechanics.travel.atlas import Region, all_hexes, hex_at, region_of
from mechanics.travel.encounters import EncounterFound, EncountersCalled, encounter_type
from mechanics.travel.expedition import Camp, Expedition, exhaust, going
from mechanics.travel.grid import Coord, as_coord
from mechanics.travel.hexcrawl import Current
from mechanics.travel.journey import Journey, party_hex, require_hex, require_rules, travel_rules
from mechanics.travel.moving import (
    activate_encounter,
    destination,
    enter,
    obstacle_now,
    require_no_rest,
    use_region_encounter,
)
from mechanics.travel.pointcrawl import Trek, party_point, require_point
from mechanics.travel.points import Point
from mechanics.travel.remedies import Remedy

LONG_REST_DAYS = 3
MOVES_TO_EASE_EXHAUSTION = 2


class Purpose(StrEnum):
    """The group rolls that travel calls for."""

    TRAVEL = "travel"
    CAMP = "camp"
    SEARCH = "search"


class EncounterSource(StrEnum):
    FEAR = "spend a fear"
    FRESH = "fresh roll"
    ELSEWHERE = "another region"


@dataclass(frozen=True)
class SuppliesSpent(Fact):
    pass


def under_way(world: World) -> bool:
    return bool(party_point(world) if travel_rules(world) is TravelRules.POINTCRAWL else party_hex(world))


def set_out(world: World, at: str) -> None:
    """Put the party somewhere, at no cost in days."""
    if travel_rules(world) is TravelRules.POINTCRAWL:
        pointcrawl.arrive(world, find(at, world.all(Point), "point"))
    else:
        _start_in_hex(world, at)
    bonfires.after_moving(world)


def is_hidden_place(world: World, name: str) -> bool:
    """Whether the party's hex has a place of this name that players don't know of."""
    here = party_hex(world)
    return bool(here and (place := named(name, here.places)) and place.hidden)


def _start_in_hex(world: World, at: str) -> None:
    coord = as_coord(at) or next(
        (c for c, hex in all_hexes(world).items() if any(fold(p.name) == fold(at) for p in hex.places)), None
    )
    hex = hex_at(world, coord) if coord else None
    if coord is None or hex is None:
        raise RuleError(f"The map has no hex or place “{at}”.", Remedy.MAKE_HEX)
    end_journey(world)
    enter(world, coord, hex)


def likely_start(world: World) -> Coord:
    """A sanctuary, or else open land, as near the map's middle as there is."""
    hexes = all_hexes(world)
    if not hexes:
        raise RuleError("There are no hexes yet.", Remedy.MAKE_HEXES)
    middle = Coord(*((min(axis) + max(axis)) // 2 for axis in zip(*hexes, strict=True)))
    return min(
        hexes, key=lambda c: (not hexes[c].sanctuary, bool(obstacle_now(world, hexes[c])), middle.distance(c))
    )


def found_sanctuary(world: World, name: str) -> None:
    """Make the party's hex a named sanctuary."""
    coord, hex = require_hex(world)
    if not named(name, hex.places):
        editing.add_place(hex, name, hidden=False)
    editing.set_hex(world, coord, sanctuary=True)


def end_journey(world: World) -> None:
    journey = world.one(Journey)
    journey.trail, journey.point = [], None
    hexcrawl.renew_endurance(world)
    hexploration.halt(world)
    world.one(Expedition).camp = None


def go(world: World, to: str, river: Current | None) -> None:
    rules = travel_rules(world)
    if river:
        require_rules(world, TravelRules.HEXCRAWL)
    if rules is TravelRules.POINTCRAWL:
        pointcrawl.walk(world, to)
    elif rules is TravelRules.HEXPLORATION:
        hexploration.march(world, *destination(world, to))
    else:
        hexcrawl.crawl(world, *destination(world, to), river)
    bonfires.after_moving(world)
    if rules is TravelRules.HEXCRAWL:  # last, since a bonfire may have died on the way
        hexcrawl.roll_endurance(world, require_hex(world)[1])


def call_encounter(world: World, source: EncounterSource, number: int | None) -> None:
    if not under_way(world):
        raise Journey.missing()
    world.one(EncountersCalled).count += 1
    if source is EncounterSource.FRESH:
        world.report(EncounterFound("the party's path", encounter_type(world.dice)))
        return
    require_rules(world, TravelRules.HEXCRAWL)
    coord, hex = require_hex(world)
    if source is EncounterSource.FEAR:
        spend_fear(world, 1)
        activate_encounter(world, coord, hex)
        return
    spare = [r for r in world.all(Region) if not r.encounter_used and r is not region_of(world, hex)]
    if number is None:  # the region that the party is least likely to reach
        far = {there.region: coord.distance(c) for c, there in all_hexes(world).items()}
        spare.sort(key=lambda region: far.get(int(region.key.id), 0), reverse=True)
    region = next((r for r in spare if number in (None, int(r.key.id))), None)
    if region is None:
        raise RuleError("No such region has an encounter to spare. Use a fresh roll.")
    use_region_encounter(world, region, f"{coord}, from region {region.key.id}")


def difficulty_for(world: World, purpose: Purpose) -> int:
    """Check that the party can make this roll now, and give its usual Difficulty."""
    require_no_rest(world)
    if purpose is Purpose.SEARCH:
        require_rules(world, TravelRules.POINTCRAWL)
        require_point(world)
        return pointcrawl.SEARCH_DIFFICULTY
    require_rules(world, TravelRules.HEXPLORATION)
    return going(world, require_hex(world)[1]).difficulty


def prepare_roll(world: World, purpose: Purpose, plan: RollPlan) -> None:
    usual = difficulty_for(world, purpose)
    if purpose is not Purpose.SEARCH:  # the party may have moved since the roll was called
        plan.difficulty = usual
    if purpose is Purpose.TRAVEL:
        plan.dice += hexploration.travel_dice(world)


def conclude_roll(world: World, purpose: Purpose, roll: Duality) -> None:
    assert roll.outcome
    if purpose is Purpose.TRAVEL:
        hexploration.after_travel_roll(world, roll, roll.outcome)
        bonfires.after_moving(world)
    elif purpose is Purpose.CAMP:
        hexploration.after_camp_roll(world, roll.outcome)
    else:
        pointcrawl.after_search(world, roll.outcome)


def _in_safety(world: World) -> bool:
    if travel_rules(world) is TravelRules.POINTCRAWL:
        point = require_point(world)
        return point.haven or world.one(Trek).campsite == point.key
    return require_hex(world)[1].sanctuary


def rests_in_reach(world: World) -> list[bool]:
    """The rests that the party's whereabouts allow without a camp roll, by whether each is long."""
    rules = travel_rules(world)
    if _in_safety(world) or (rules is TravelRules.POINTCRAWL and world.one(Trek).supplies):
        return [False, True]
    return [] if rules is TravelRules.HEXPLORATION else [False]


def camp_is_short(world: World) -> bool:
    """Whether tonight's camp roll allows a short rest and nothing better."""
    wild = travel_rules(world) is TravelRules.HEXPLORATION and under_way(world) and not _in_safety(world)
    return wild and world.one(Expedition).camp in (Camp.SHORT, Camp.UNCOMFORTABLE)


def allow_rest(world: World, long: bool, moves: int) -> int:
    """Check that the road allows this rest, and return how many moves it gives."""
    if not under_way(world) or _in_safety(world):
        return moves
    rules = travel_rules(world)
    if rules is TravelRules.HEXCRAWL:
        world.limit(not long, "A long rest needs a sanctuary. Out here the party can only take a short rest.")
    elif rules is TravelRules.POINTCRAWL:
        world.limit(
            not long or world.one(Trek).supplies,
            "A long rest here needs Camping Supplies.",
            Remedy.SEARCH_FOR_SUPPLIES,
        )
    else:
        camp = world.one(Expedition).camp
        earned = camp is Camp.LONG or (not long and camp_is_short(world))
        world.limit(camp is not None, "In the wild, a camp takes the place of a rest.", Remedy.MAKE_CAMP)
        world.limit(earned, f"This camp allows {camp}.")
        if camp is Camp.UNCOMFORTABLE and not world.overruled:
            return 1
    return moves


def after_rest(world: World, rest: Rest, long: bool, easing: int) -> None:
    """A rest's cost in days and supplies. `easing` counts the moves spent on Exhaustion."""
    hexcrawl.renew_endurance(world)
    if easing >= MOVES_TO_EASE_EXHAUSTION:
        exhaust(world, -(easing // MOVES_TO_EASE_EXHAUSTION))
    days, camped = rest.days if long else None, False
    if under_way(world):
        rules, safe = travel_rules(world), _in_safety(world)
        if rules is TravelRules.POINTCRAWL and long:
            trek = world.one(Trek)
            if not safe and trek.supplies:
                trek.supplies = False
                world.report(SuppliesSpent())
            trek.campsite = None
        if rules is TravelRules.HEXPLORATION:
            expedition = world.one(Expedition)
            expedition.camp, expedition.actions = None, 0
        # A camp is the night of a day that its travel roll has already counted.
        camped = not safe and rules is TravelRules.HEXPLORATION
        if days is None and not camped:
            days = LONG_REST_DAYS if long else 1
    if days:
        pass_days(world, days)
        bonfires.burn_down(world)
    elif not camped:
        bonfires.burn_for(world, 1)
