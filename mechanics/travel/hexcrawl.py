"""The hex crawl: days and encounter dice by terrain, water, and Endurance."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import VULNERABLE, add_condition
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import mark_stress
from mechanics.core.errors import RuleError
from mechanics.core.state.calendar import pass_days
from mechanics.core.state.entities import Belonging
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Until
from mechanics.travel.atlas import Hex, Land
from mechanics.travel.encounters import EncounterFound, roll_for_encounter
from mechanics.travel.grid import Coord
from mechanics.travel.journey import party_hex, travel_rules
from mechanics.travel.moving import activate_encounter, enter

ENDURANCE = 6
_SPENT = VULNERABLE.model_copy(update={"source": "Endurance", "until": Until.REST})


class Current(StrEnum):
    UP = "up"
    DOWN = "down"


class Endurance(Belonging, kind="endurance"):
    left: int = Field(ENDURANCE, ge=0, le=ENDURANCE)


@dataclass(frozen=True)
class Weather(Fact):
    face: int


@dataclass(frozen=True)
class EnduranceRolled(Fact):
    who: str
    face: int
    left: int


def terrain_rating(land: Land, river: Current | None) -> int:
    """Both the days it takes to enter a hex overland and its encounter dice."""
    return max(1, land.terrain + {Current.UP: 1, Current.DOWN: -1, None: 0}[river])


def at_sea(land: Land) -> bool:
    return land.ocean and not land.road


def crawl(world: World, coord: Coord, hex: Hex, river: Current | None) -> None:
    if river and (at_sea(hex) or not hex.river):
        raise RuleError(f"{coord} has no river to follow. Leave out “river”.")
    if at_sea(hex):
        rating = world.dice.roll(4)
        world.report(Weather(rating))
    else:
        rating = terrain_rating(hex, river)
    pass_days(world, rating)
    if roll_for_encounter(world, rating, hex.encounter_die) and not activate_encounter(world, coord, hex):
        world.report(EncounterFound(str(coord), ""))
    enter(world, coord, hex)


def roll_endurance(world: World, hex: Hex) -> None:
    if world.one(Settings).endurance and not hex.sanctuary:
        for character in party(world):
            _endure(world, character)


def _endure(world: World, character: Character) -> None:
    endurance = world.of(Endurance, character)
    if not endurance.left:
        return
    face = world.dice.roll(12)
    strained = face <= endurance.left
    endurance.left -= not strained
    world.report(EnduranceRolled(character.name, face, endurance.left))
    if strained:
        mark_stress(world, character, 1)
    elif not endurance.left:
        add_condition(world, character, _SPENT)


def endurance_of(world: World, character: Character) -> int | None:
    """None unless Endurance is being tracked."""
    tracked = (
        world.one(Settings).endurance and travel_rules(world) is TravelRules.HEXCRAWL and party_hex(world)
    )
    return world.of(Endurance, character).left if tracked else None


def renew_endurance(world: World) -> None:
    for endurance in world.all(Endurance):
        endurance.left = ENDURANCE
