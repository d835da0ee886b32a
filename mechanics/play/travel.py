"""Travel under whichever rules the campaign uses: setting out, moving, group rolls and rests on the road."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Rest
from mechanics.core.errors import RuleError
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.rolls.teamwork import GroupRoll, TeamStage
from mechanics.core.state.calendar import pass_days
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import Fact, World
from mechanics.core.text import counted, find, named
from mechanics.play import bonfires
from mechanics.travel import hexcrawl, hexploration, noticing, pointcrawl
from mechanics.travel.atlas import all_hexes, hex_at
from mechanics.travel.expedition import Camp, Expedition, exhaust, going
from mechanics.travel.grid import Coord
from mechanics.travel.hexcrawl import Current
from mechanics.travel.journey import Journey, party_hex, require_hex, require_rules, travel_rules
from mechanics.travel.moving import (
    destination,
    enter,
    obstacle_now,
    require_no_rest,
)
from mechanics.travel.places import locate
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
    NOTICE = "notice"


@dataclass(frozen=True)
class SuppliesSpent(Fact):
    pass


def under_way(world: World) -> bool:
    return bool(party_point(world) if travel_rules(world) is TravelRules.POINTCRAWL else party_hex(world))


def open_rolls(world: World, purposes: Iterable[Purpose] = Purpose) -> list[GroupRoll]:
    return [group for group in world.all(GroupRoll) if group.open and group.purpose in list(purposes)]


def set_aside(world: World, group: GroupRoll, doing: str, ask: bool = True) -> None:
    """Close one of the party's rolls before it is made."""
    if ask:
        leader = world.need(Character, group.owner).name
        lost = f", with {counted(len(group.reactions), 'reaction roll')} made" if group.reactions else ""
        world.confirm(
            f"{leader}'s {group.purpose} roll is still open{lost}. {doing} closes it.", go="Close that roll"
        )
    group.stage = TeamStage.CLOSED


def _leave(world: World) -> None:
    for group in open_rolls(world, [Purpose.NOTICE]):
        set_aside(world, group, "Moving on")


def _arrive(world: World) -> None:
    bonfires.after_moving(world)
    if travel_rules(world) is TravelRules.HEXPLORATION:
        for group in open_rolls(world):  # each is rolled against the hex that the party is in
            group.difficulty = going(world, require_hex(world)[1]).difficulty


def set_out(world: World, at: str) -> None:
    """Put the party somewhere, at no cost in days."""
    if travel_rules(world) is TravelRules.POINTCRAWL:
        point = find(at, world.all(Point), "point")
        _leave(world)
        pointcrawl.arrive(world, point)
    else:
        _start_in_hex(world, at)
    bonfires.after_moving(world)


def is_hidden_place(world: World, name: str) -> bool:
    """Whether the party's hex has a place of this name that players don't know of."""
    here = party_hex(world)
    return bool(here and (place := named(name, here.places)) and place.hidden)


def _start_in_hex(world: World, at: str) -> None:
    coord = locate(world, at, to_gm=True)
    if (hex := hex_at(world, coord)) is None:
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


def end_journey(world: World) -> None:
    for group in open_rolls(world):
        set_aside(world, group, "Taking the party from here")
    journey = world.one(Journey)
    journey.trail, journey.point = [], None
    hexcrawl.renew_endurance(world)
    hexploration.halt(world)
    expedition = world.one(Expedition)
    expedition.camp, expedition.camped_on = None, 0


def go(world: World, to: str, river: Current | None) -> None:
    rules = travel_rules(world)
    if river:
        require_rules(world, TravelRules.HEXCRAWL)
    if rules is TravelRules.POINTCRAWL:
        point = pointcrawl.way_to(world, to)
        _leave(world)
        pointcrawl.walk(world, point)
    else:
        coord, hex = destination(world, to)
        _leave(world)
        if rules is TravelRules.HEXPLORATION:
            hexploration.march(world, coord, hex)
        else:
            hexcrawl.crawl(world, coord, hex, river)
    _arrive(world)
    if rules is TravelRules.HEXCRAWL:  # last, since a bonfire may have died on the way
        hexcrawl.roll_endurance(world, require_hex(world)[1])


def press_on(world: World) -> None:
    require_rules(world, TravelRules.HEXPLORATION, Remedy.JUST_GO)
    _leave(world)
    hexploration.press_on(world)
    _arrive(world)


def difficulty_for(world: World, purpose: Purpose) -> int:
    """Check that the party can make this roll now, and give its usual Difficulty."""
    require_no_rest(world)
    rules = travel_rules(world)
    if purpose is Purpose.SEARCH:
        require_rules(
            world, TravelRules.POINTCRAWL, *[Remedy.BUY_SUPPLIES] * (rules is TravelRules.HEXPLORATION)
        )
    elif purpose is not Purpose.NOTICE:
        require_rules(
            world, TravelRules.HEXPLORATION, Remedy.JUST_REST if purpose is Purpose.CAMP else Remedy.JUST_GO
        )
    if rules is TravelRules.POINTCRAWL:
        require_point(world)
        return pointcrawl.SEARCH_DIFFICULTY
    return going(world, require_hex(world)[1]).difficulty


def prepare_roll(world: World, purpose: Purpose, plan: RollPlan) -> None:
    usual = difficulty_for(world, purpose)
    if purpose is not Purpose.SEARCH:  # the GM may have changed the ground since it was called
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
    elif purpose is Purpose.SEARCH:
        pointcrawl.after_search(world, roll.outcome)
    elif roll.succeeded:
        noticing.uncover(world)
    else:
        world.report(noticing.Noticed([]))


def _in_safety(world: World) -> bool:
    if travel_rules(world) is TravelRules.POINTCRAWL:
        point = require_point(world)
        return point.haven or world.one(Trek).campsite == point.key
    return require_hex(world)[1].sanctuary


def in_town(world: World) -> bool:
    """At a sanctuary or a haven, on a journey."""
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return bool((point := party_point(world)) and point.haven)
    return bool((hex := party_hex(world)) and hex.sanctuary)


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
        world.limit(not long, "A long rest needs a sanctuary.", Remedy.FIND_SANCTUARY)
    elif rules is TravelRules.POINTCRAWL:
        world.limit(
            not long or world.one(Trek).supplies,
            "A long rest here needs Camping Supplies.",
            Remedy.SEARCH_FOR_SUPPLIES,
        )
    else:
        camp = world.one(Expedition).camp
        earned = camp is Camp.LONG or (not long and camp_is_short(world))
        if camp is None:
            hexploration.require_new_night(world)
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
