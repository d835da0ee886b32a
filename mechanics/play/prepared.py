"""Where prepared encounters wait, and putting one into play."""

from dataclasses import dataclass

from mechanics.core.abilities.ability import Kind
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.bestiary import Stats, add_adversaries
from mechanics.core.fights.environment import Environment, find_environment, start_environment
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.state.entities import Key
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import Alert, World
from mechanics.core.text import Labelled, find, fold, named
from mechanics.encounter.browsing import Sieve
from mechanics.encounter.encounter import Encounter, Group, block_of
from mechanics.encounter.suggesting import fill_budget
from mechanics.hunt.hunt import Beat, Hunt
from mechanics.play.abilities.resolving import resolve
from mechanics.travel.atlas import all_hexes, hex_at
from mechanics.travel.grid import as_coord
from mechanics.travel.journey import party_coord, travel_rules
from mechanics.travel.moving import Arrived
from mechanics.travel.places import chart_of, sites_on
from mechanics.travel.pointcrawl import party_point
from mechanics.travel.points import Point

NOWHERE = "nowhere"
_FIERCE = AdversaryFeature(name="Fierce", power="fierce", kind=Kind.PASSIVE)


@dataclass(frozen=True)
class Waits(Alert):
    encounter: Encounter


def spots(world: World) -> list[Labelled[dict[str, str]]]:
    """Everywhere that has a name, with whatever the travel rules use first."""
    points = [Labelled(point.name, {"point": str(point.key)}) for point in world.all(Point)]
    sites = sites_on(chart_of(all_hexes(world), to_gm=True), party_coord(world))
    places = [Labelled(site.name, {"hex": str(site.coord)}) for site in sites]
    beats = [Labelled(beat.title(), {"beat": beat.value}) for beat in Beat]
    mapped = points + places if travel_rules(world) is TravelRules.POINTCRAWL else places + points
    return [*mapped, *beats, Labelled(NOWHERE, {})]


def wait_at(world: World, encounter: Encounter, typed: str) -> None:
    """One that was played waits afresh."""
    known = spots(world)
    if (coord := as_coord(typed)) and not named(typed, known):
        if not hex_at(world, coord):
            raise RuleError(f"The map has no hex {coord}.")
        spot = {"hex": str(coord)}
    else:
        spot = {} if fold(typed) == "none" else find(typed, known, "hex, place, point or beat").thing
    encounter.hex, encounter.beat = spot.get("hex", ""), spot.get("beat", "")
    encounter.point = Key(spot["point"]) if "point" in spot else None
    encounter.played = False


def leave_the_map(world: World) -> None:
    for encounter in world.all(Encounter):
        encounter.hex = ""


def suggest(world: World, encounter: Encounter, habitat: str, word: str) -> None:
    """With nothing else to go by, it draws on the land where the encounter waits."""
    habitat = habitat or ("" if word or encounter.environment else _habitat_of(world, encounter))
    fill_budget(world, encounter, Sieve(habitat=habitat, word=word))


def _habitat_of(world: World, encounter: Encounter) -> str:
    if (coord := as_coord(encounter.hex)) and (hex := hex_at(world, coord)):
        return "aquatic" if hex.ocean else hex.habitat
    return (point.habitat or "") if (point := world.get(Point, encounter.point)) else ""


def _is_here(world: World, encounter: Encounter) -> bool:
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return bool((point := party_point(world)) and point.key == encounter.point)
    return bool((coord := party_coord(world)) and str(coord) == encounter.hex)


def _is_now(world: World, encounter: Encounter) -> bool:
    return bool((hunt := world.latest(Hunt)) and not hunt.ended and hunt.beat == encounter.beat)


def reached(world: World) -> list[Encounter]:
    """Those that wait where the party is, or on the hunt's present beat."""
    ready = (encounter for encounter in world.all(Encounter) if encounter.groups and not encounter.played)
    return [encounter for encounter in ready if _is_here(world, encounter) or _is_now(world, encounter)]


def next_up(world: World) -> Encounter | None:
    """The oldest that is ready and waits nowhere, and so is the GM's to start at will."""
    ready = (encounter for encounter in world.all(Encounter) if encounter.groups and not encounter.played)
    return next((e for e in ready if not (e.hex or e.point or e.beat)), None)


def _beat_moved(world: World) -> bool:
    return any(
        getattr(world.before(edit), "beat", None) != world.need(Hunt, edit.key).beat
        for edit in world.edits(Hunt)
    )


def tell_of_waiting(world: World) -> None:
    arrived, moved = bool(world.reported(Arrived)), _beat_moved(world)
    for encounter in reached(world) if arrived or moved else ():
        if moved if encounter.beat else arrived:
            world.report(Waits(encounter))


def bring_group(world: World, group: Group, fierce: bool = False) -> list[Adversary]:
    if not block_of(world, group):
        raise RuleError(f"The bestiary no longer has {group.name}. Take it out of the encounter.")
    foes = add_adversaries(world, group.name, Stats(), group.count, scaled_to=group.tier).adversaries
    for foe in foes if fierce else ():
        foe.features.append(_FIERCE.model_copy())
    return foes


def deploy(world: World, encounter: Encounter) -> list[Adversary]:
    """Its environment takes the place of any other, and its adversaries join any that are in play."""
    if not encounter.groups:
        raise RuleError(f"{encounter.name} has no adversaries yet.")
    foes = [foe for group in encounter.groups for foe in bring_group(world, group, encounter.fierce)]
    if encounter.environment:
        place, old = find_environment(world, encounter.environment), world.latest(Environment)
        if not (old and old.name == place.name):
            start_environment(world, place.name)
    return foes


def start(world: World, encounter: Encounter) -> None:
    if encounter.played:
        again = f"{encounter.name} has been started before. This brings in all of its adversaries again."
        world.confirm(again, go="Start it again")
    encounter.played = True
    deploy(world, encounter)
    resolve(world)
