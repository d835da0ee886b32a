"""The systems that a campaign uses: those the GM picked, and those it has begun to play."""

from enum import StrEnum

from mechanics.colossus.colossus import Colossus
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.core.state.world import World
from mechanics.faction.factions import Faction
from mechanics.fairy_tale.villain import Villain
from mechanics.feast.cookbook import Recipe
from mechanics.grimdark.bonfires import Bonfire
from mechanics.hunt.hunt import Hunt
from mechanics.play.travel import under_way
from mechanics.travel.journey import travel_rules


class System(StrEnum):
    FEASTS = "Feasts"
    FACTIONS = "Factions"
    HEXCRAWL = "Hex crawl"
    HEXPLORATION = "Hexploration"
    POINTCRAWL = "Point crawl"
    TECH = "Tech"
    COLOSSI = "Colossi"
    GRIMDARK = "Grimdark"
    SCHOOL = "Magic school"
    FAIRY_TALE = "Fairy tale"
    HUNTING = "Monster hunting"


_SWITCHES = {
    System.FEASTS: "feasts",
    System.TECH: "tech",
    System.COLOSSI: "colossus",
    System.SCHOOL: "less_lethal",
}
_TRAVEL = {
    System.HEXCRAWL: TravelRules.HEXCRAWL,
    System.HEXPLORATION: TravelRules.HEXPLORATION,
    System.POINTCRAWL: TravelRules.POINTCRAWL,
}
_SIGNS: dict[System, type[Entity]] = {
    System.FEASTS: Recipe,
    System.FACTIONS: Faction,
    System.COLOSSI: Colossus,
    System.GRIMDARK: Bonfire,
    System.FAIRY_TALE: Villain,
    System.HUNTING: Hunt,
}


class Picked(Entity, kind="picked_systems"):
    systems: list[System] = []


def pick_systems(world: World, systems: list[System]) -> None:
    """Switch on what is newly picked, and off what is dropped. Settings changed by hand are left alone."""
    travel = [_TRAVEL[system] for system in systems if system in _TRAVEL]
    if len(travel) > 1:
        raise RuleError("Pick one set of travel rules: hex crawl, hexploration or point crawl.")
    settings, picked = world.one(Settings), world.one(Picked)
    for system, switch in _SWITCHES.items():
        if (system in systems) != (system in picked.systems):
            setattr(settings, switch, system in systems)
    settings.travel = travel[0] if travel else settings.travel
    picked.systems = systems


def in_use(world: World) -> list[System]:
    """Only what players can see counts, so this gives no secret away."""
    used = {system for system in world.one(Picked).systems if system not in _TRAVEL}
    used |= {system for system, switch in _SWITCHES.items() if getattr(world.one(Settings), switch)}
    used |= {system for system, cls in _SIGNS.items() if world.known(cls)}
    if under_way(world) or any(system in _TRAVEL for system in world.one(Picked).systems):
        used |= {system for system, rules in _TRAVEL.items() if rules is travel_rules(world)}
    return [system for system in System if system in used]
