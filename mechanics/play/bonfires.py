"""Bonfires on the map and the calendar: finding them, their sanctuary, and burning down."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.state.calendar import DaysPassed
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import Fact, World
from mechanics.core.text import find, named, numbered
from mechanics.grimdark.bonfires import Bonfire, burn, holds_torch, ignite, require_lit
from mechanics.grimdark.remedies import Remedy
from mechanics.travel.atlas import hex_at, known_hex
from mechanics.travel.editing import require_mapped
from mechanics.travel.grid import Coord, as_coord, read_coord
from mechanics.travel.journey import party_coord, party_hex, travel_rules
from mechanics.travel.places import locate
from mechanics.travel.pointcrawl import party_point
from mechanics.travel.points import Point


@dataclass(frozen=True)
class BonfireFound(Fact):
    bonfire: Bonfire


@dataclass(frozen=True)
class DaysBurnt(Fact):
    """Marks days whose kindling is spent, so that no day of an action burns twice."""

    days: int


def _at_the_party(world: World) -> Bonfire:
    """An unsaved bonfire where the party stands, which off the map is nowhere."""
    if travel_rules(world) is TravelRules.POINTCRAWL:
        point = party_point(world)
        return Bonfire(point=point.key if point else None)
    return Bonfire(hex=str(party_coord(world)) if party_hex(world) else None)


def _standing_at(world: World, site: str | None) -> Bonfire | None:
    return next((bonfire for bonfire in reversed(world.all(Bonfire)) if bonfire.site == site), None)


def at_hand(world: World) -> Bonfire:
    """The bonfire meant when none is named: the one here, or else the only one known."""
    known, site = world.known(Bonfire), _at_the_party(world).site
    if meant := [bonfire for bonfire in known if bonfire.site == site] or (known if len(known) == 1 else []):
        return meant[-1]
    raise RuleError("No known bonfire is here.", Remedy.NAME_BONFIRE)


def whereabouts(world: World, bonfire: Bonfire, to_gm: bool = False) -> str:
    if point := world.get(Point, bonfire.point):
        return point.name if to_gm or not point.hidden else ""
    return bonfire.hex if bonfire.hex and (to_gm or known_hex(world, read_coord(bonfire.hex))) else ""


def _shelter(world: World, bonfire: Bonfire) -> None:
    if point := world.get(Point, bonfire.point):
        point.shelter(bonfire.lit)
    elif bonfire.hex and (hex := hex_at(world, read_coord(bonfire.hex))):
        hex.shelter(bonfire.lit)


def _require_room(world: World, site: str | None) -> None:
    if site and (other := _standing_at(world, site)):
        raise RuleError(f"{other.name} already stands there, and a place has room for one bonfire.")


def add(world: World, name: str, at: str | None) -> Bonfire:
    bonfire = Bonfire(name=name, secret=True)
    points = world.all(Point)
    if at and (named(at, points) or (travel_rules(world) is TravelRules.POINTCRAWL and not as_coord(at))):
        bonfire.point = find(at, points, "hex or point").key
    elif at:
        require_mapped(world, coord := locate(world, at, to_gm=True))
        bonfire.hex = str(coord)
    _require_room(world, bonfire.site)
    return world.add(bonfire)


def _to_light(world: World, name: str | None, by_gm: bool) -> Bonfire:
    new, known = _at_the_party(world), world.known(Bonfire, by_gm)
    if name and (bonfire := named(name, known)):
        if not by_gm and bonfire.site and new.site and bonfire.site != new.site:
            raise RuleError(f"The party is not at {bonfire.name}. Travel there to light it.")
        return bonfire
    if new.site:
        here = _standing_at(world, new.site)
        if here and (not name or here not in known):
            return here
        _require_room(world, new.site)
    elif not name and (unplaced := [b for b in world.known(Bonfire) if not b.site]):
        return unplaced[-1]
    new.name = name or numbered("Sacred Bonfire", (bonfire.name for bonfire in known))
    if namesake := named(new.name, world.all(Bonfire)):  # a refusal would give the secret one away
        world.rename(namesake, numbered(namesake.name, (other.name for other in world.all(Bonfire))))
    return world.add(new)


def light(world: World, name: str | None, present: Sequence[Character], days: int, by_gm: bool) -> Bonfire:
    if not by_gm and not any(holds_torch(world, character) for character in present):
        raise RuleError("Nobody present holds a Sacred Torch. Without one, only the GM can light a bonfire.")
    bonfire = _to_light(world, name, by_gm)
    ignite(world, bonfire, present, days)
    _shelter(world, bonfire)
    return bonfire


def extinguish(world: World, bonfire: Bonfire) -> None:
    require_lit(bonfire)
    bonfire.kindling = 0
    _shelter(world, bonfire)


def remove(world: World, bonfire: Bonfire) -> None:
    if bonfire.lit:
        extinguish(world, bonfire)
    world.remove(bonfire)


def take_off_the_map(world: World, coord: Coord | None = None) -> None:
    """For bonfires whose hex is gone, or with no `coord` whose whole map is."""
    for bonfire in world.all(Bonfire):
        if coord is None or bonfire.hex == str(coord):
            bonfire.hex = None


def burn_for(world: World, days: int) -> None:
    for bonfire in burn(world, days):
        _shelter(world, bonfire)


def burn_down(world: World) -> None:
    """Spend kindling for the days that this action has passed. With none, it reads nothing."""
    if not (passed := world.reported(DaysPassed)):
        return
    if days := sum(fact.days for fact in passed) - sum(fact.days for fact in world.reported(DaysBurnt)):
        world.report(DaysBurnt(days))
        burn_for(world, days)


def after_moving(world: World) -> None:
    """Runs before the travel card is drawn, which must not offer a sanctuary that has gone dark."""
    burn_down(world)
    site = _at_the_party(world).site
    if site and (bonfire := _standing_at(world, site)) and bonfire.secret:
        bonfire.secret = False
        world.report(BonfireFound(bonfire))
