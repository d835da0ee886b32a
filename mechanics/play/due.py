"""What waits on the GM behind the screen. `waiting` has what the table can see."""

from dataclasses import dataclass

from mechanics.core.fights.pending import Offer
from mechanics.core.rolls.countdowns import LongTermTick, Unjudged, long_term
from mechanics.core.state.calendar import DAYS_IN_A_WEEK, Calendar
from mechanics.core.state.world import World
from mechanics.encounter.encounter import Encounter
from mechanics.faction.objectives import Objective
from mechanics.faction.week import Proposal, triggered
from mechanics.play.prepared import reached
from mechanics.travel.doom import DoomTrack, markable


@dataclass(frozen=True)
class Due:
    encounters: list[Encounter]  # that the party has come to
    offers: list[Offer]
    unjudged: list[Unjudged]
    doom: list[DoomTrack]
    outcomes: list[Objective]
    ticks: int  # of the factions' week
    proposed: bool  # a tick is half done
    long_term: bool  # a countdown may be ticked for time that has passed


def due(world: World) -> Due:
    calendar, moving = world.one(Calendar), any(objective.running for objective in world.all(Objective))
    behind = calendar.day // DAYS_IN_A_WEEK - (calendar.week - 1)
    return Due(
        encounters=reached(world),
        offers=[offer for offer in world.all(Offer) if offer.hidden],
        unjudged=world.all(Unjudged),
        doom=[track for track in world.all(DoomTrack) if track.due and markable(world, track)],
        outcomes=triggered(world),
        ticks=max(0, behind) if moving else 0,
        proposed=moving and bool(world.all(Proposal)),
        long_term=world.one(LongTermTick).owed and bool(long_term(world)),
    )
