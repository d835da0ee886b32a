"""Encounters that the GM brings on, and what each travel rule charges for one."""

from enum import StrEnum

from mechanics.core.characters.resources import fear, spend_fear
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.travel.atlas import Region, all_hexes, region_of
from mechanics.travel.encounters import EncounterFound, EncountersCalled, encounter_type
from mechanics.travel.expedition import Misfortune
from mechanics.travel.hexploration import pay_for_misfortune
from mechanics.travel.journey import require_hex, travel_rules
from mechanics.travel.moving import activate_encounter, use_region_encounter
from mechanics.travel.pointcrawl import require_point
from mechanics.travel.remedies import Remedy


class EncounterSource(StrEnum):
    FEAR = "spend a fear"
    FRESH = "fresh roll"
    ELSEWHERE = "another region"


def costs_fear(world: World, source: EncounterSource) -> bool:
    return source is EncounterSource.FEAR or travel_rules(world) is TravelRules.HEXPLORATION


def _spare_regions(world: World) -> list[Region]:
    if travel_rules(world) is TravelRules.POINTCRAWL:
        return []
    own = region_of(world, require_hex(world)[1])
    return [region for region in world.all(Region) if region.has_encounter and region is not own]


def sources_open(world: World) -> list[EncounterSource]:
    """Under the hex crawl's prices."""
    lacking = {EncounterSource.FEAR: not fear(world), EncounterSource.ELSEWHERE: not _spare_regions(world)}
    return [source for source in EncounterSource if not lacking.get(source)]


def _borrow(world: World, number: int | None) -> None:
    spare = [region for region in _spare_regions(world) if number in (None, int(region.key.id))]
    if not spare:
        raise RuleError(
            f"No {'such' if number else 'other'} region has an encounter to spare.", Remedy.ROLL_AFRESH
        )
    here = require_hex(world)[0]
    far = {there.region: here.distance(coord) for coord, there in all_hexes(world).items()}
    region = max(spare, key=lambda region: far.get(int(region.key.id), 0))  # the least likely to be reached
    use_region_encounter(world, region, f"{here}, from region {region.key.id}")


def call_encounter(world: World, source: EncounterSource, number: int | None) -> None:
    rules = travel_rules(world)
    where = require_point(world).name if rules is TravelRules.POINTCRAWL else str(require_hex(world)[0])
    world.one(EncountersCalled).count += 1
    if rules is TravelRules.HEXPLORATION:
        pay_for_misfortune(world, Misfortune.ENCOUNTER)
    elif source is EncounterSource.FEAR:
        spend_fear(world, 1)
    prepared = rules is TravelRules.HEXCRAWL and source is EncounterSource.FEAR
    if source is EncounterSource.ELSEWHERE:
        _borrow(world, number)
    elif not (prepared and activate_encounter(world, *require_hex(world))):
        # Screened, since dice in the table's tally would tell it that nothing was prepared.
        world.report(EncounterFound(where, encounter_type(world.screened_dice)))
