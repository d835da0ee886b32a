"""The weeks ahead, played out by the real faction rules on a copy that is then thrown away."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from mechanics.core.dice.source import Dice
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.entities import Key
from mechanics.core.state.world import Row, World
from mechanics.faction import week
from mechanics.faction.factions import Faction
from mechanics.faction.objectives import Agenda, Objective, agendas, is_public, start_waiting
from mechanics.faction.week import Proposal
from mechanics.kinds import KINDS

KINDS_READ = [cls.kind for cls in (Calendar, Faction, Objective, Proposal)]


@dataclass(frozen=True)
class _Copy:
    rows: list[Row]

    def by_key(self, keys: Collection[str]) -> Iterable[Row]:
        return [row for row in self.rows if row.key in keys]

    def by_kind(self, kinds: Collection[str]) -> Iterable[Row]:
        return [row for row in self.rows if Key(row.key).kind in kinds]

    def mentioning(self, keys: Collection[str]) -> Iterable[Row]:
        return [row for row in self.rows if any(f'"{key}"' in row.body for key in keys)]


@dataclass(frozen=True)
class Landing:
    week: int  # the one that begins as it triggers
    faction: str
    goal: str
    secret: bool


@dataclass(frozen=True)
class Outlook:
    now: int
    weeks: int
    landings: list[Landing]
    unsettled: int  # triggered already, and taken as settled
    later: int


def _settle(world: World, left: dict[Key, Agenda], moved: list[Objective]) -> list[Landing]:
    """What lands only leaves its agenda, since removing it would search the whole copy for references."""
    landings, now = [], world.one(Calendar).week
    for objective in sorted((o for o in moved if not o.left), key=lambda o: o.key.age):
        faction = world.need(Faction, objective.faction)
        landings.append(Landing(now, faction.name, objective.name, not is_public(world, objective)))
        left[faction.key] = [other for other in left[faction.key] if other is not objective]
        start_waiting(left[faction.key])
    return landings


def look_ahead(rows: list[Row], dice: Dice, step: int, weeks: int) -> Outlook:
    """Each objective is settled as it lands, with no new goal in its place."""
    world = World(KINDS, _Copy(rows), dice, step)
    left = agendas(world)
    now, unsettled, landings = world.one(Calendar).week, len(_settle(world, left, week.triggered(world))), []
    for _ in range(weeks):
        proposal = world.latest(Proposal)
        if proposal is None or week.misses_a_faction(world, proposal):
            proposal = week.propose(world)
        landings += _settle(world, left, week.advance_week(world, proposal))
    return Outlook(now, weeks, landings, unsettled, sum(map(len, left.values())))
