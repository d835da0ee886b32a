"""What lies hidden where the party stands, and the roll to notice it."""

from dataclasses import dataclass

from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import Fact, World
from mechanics.travel.encounters import EncounterFound
from mechanics.travel.journey import require_hex, travel_rules
from mechanics.travel.moving import meet
from mechanics.travel.pointcrawl import require_point, reveal_path, secret_ways


@dataclass(frozen=True)
class Noticed(Fact):
    places: list[str]
    encounter: bool = False  # one that only the GM is told of
    anything: bool = False
    explored: bool = False  # the party spent a Travel Action to look


def anything_hidden(world: World) -> bool:
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return bool(secret_ways(world, require_point(world)))
    return require_hex(world)[1].hides_something


def uncover(world: World, explored: bool = False) -> None:
    """Bring all of it into the open."""
    rules, anything = travel_rules(world), anything_hidden(world)
    if rules is TravelRules.POINTCRAWL:
        here = require_point(world)
        for far in (ways := secret_ways(world, here)):
            reveal_path(world, here, far)
        world.report(Noticed([f"a path to {far.name}" for far in ways], anything=anything))
        return
    coord, hex = require_hex(world)
    places = [place for place in hex.places if place.hidden]
    for place in places:
        place.hidden = False
    # On a hex crawl an encounter's words were written for the GM alone.
    told = [found for found in hex.encounters if found.hidden and rules is TravelRules.HEXCRAWL]
    world.report(Noticed([place.name for place in places], bool(told), anything, explored))
    for encounter in told:
        hex.encounters.remove(encounter)
        world.report(EncounterFound(str(coord), encounter.text))
    meet(world, coord, hex, hidden=True)
