"""The weekly tick: one countdown per faction, staggered so that few trigger together."""

from collections import Counter
from typing import ClassVar

from mechanics.core.errors import RuleError
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.world import World
from mechanics.faction.factions import Faction
from mechanics.faction.objectives import (
    Objective,
    tick_objective,
)
from mechanics.faction.remedies import Remedy

MOST_TRIGGERS = 2


class Proposal(Entity, kind="proposal"):
    gone: ClassVar[str] = "That week has already been advanced."
    gone_remedy: ClassVar[Remedy] = Remedy.PROPOSE_NEXT_WEEK

    picks: dict[Key, Key | None] = {}  # faction to objective; None skips it
    chosen: list[Key] = []  # factions whose pick is the GM's own

    @property
    def hidden(self) -> bool:
        return True


def running(world: World) -> dict[Key, list[Objective]]:
    """Each faction's running countdowns."""
    found: dict[Key, list[Objective]] = {faction.key: [] for faction in world.all(Faction)}
    for objective in world.all(Objective):
        if objective.running:
            found[objective.faction].append(objective)
    return found


def stagger(choices: list[list[Objective]], settled: list[Objective]) -> list[Objective]:
    """Pick one countdown from each list, given the picks that are already settled.

    Factions with the least room to wait choose first, so they get this week's triggers. The others take a
    countdown that would land in an uncrowded week, and among those the one that has waited longest.
    """
    landing = Counter(objective.left for objective in settled)
    picks = []
    for objectives in sorted(filter(None, choices), key=lambda held: sum(o.left - 1 for o in held)):
        crowded = landing[1] >= MOST_TRIGGERS
        pick = min(
            objectives,
            key=lambda o: (
                (o.left == 1) == crowded,
                landing[o.left] >= MOST_TRIGGERS,
                o.last_advanced,
                o.left,
            ),
        )
        landing[pick.left] += 1
        picks.append(pick)
    return picks


def propose(world: World) -> Proposal:
    """Work out this week's picks afresh, around those that the GM has changed."""
    choices = running(world)
    if not choices:
        raise RuleError("There are no factions yet.", Remedy.CREATE_FACTION)
    proposal = world.latest(Proposal) or world.add(Proposal())
    live = {objective.key: objective for objectives in choices.values() for objective in objectives}
    kept = {
        faction: pick
        for faction, pick in proposal.picks.items()
        if faction in proposal.chosen and (pick is None or pick in live)
    }
    free = [objectives for faction, objectives in choices.items() if faction not in kept]
    fresh = {o.faction: o.key for o in stagger(free, [live[pick] for pick in kept.values() if pick])}
    proposal.picks = {faction: kept.get(faction, fresh.get(faction)) for faction in choices}
    proposal.chosen = list(kept)
    return proposal


def change_pick(proposal: Proposal, faction: Faction, objective: Objective | None) -> None:
    if objective and not objective.running:
        raise RuleError("That countdown is no longer running.", Remedy.PROPOSE_AGAIN)
    proposal.picks[faction.key] = objective.key if objective else None
    if faction.key not in proposal.chosen:
        proposal.chosen.append(faction.key)


def picked(world: World, proposal: Proposal) -> dict[Key, Objective]:
    """Each faction's pick, where it is still running."""
    picks = {faction: world.get(Objective, key) for faction, key in proposal.picks.items()}
    return {faction: pick for faction, pick in picks.items() if pick and pick.running}


def misses_a_faction(world: World, proposal: Proposal) -> bool:
    """Whether later edits have left a faction that could move with no pick, though nobody skipped it."""
    skipped = {key for key, pick in proposal.picks.items() if pick is None and key in proposal.chosen}
    covered = skipped | picked(world, proposal).keys()
    return any(objectives and key not in covered for key, objectives in running(world).items())


def advance_week(world: World, proposal: Proposal) -> list[Objective]:
    """Tick the picks, move the week, and return the objectives that moved."""
    calendar = world.one(Calendar)
    moved = list(picked(world, proposal).values())
    for objective in moved:
        tick_objective(objective, 1)
        objective.last_advanced = calendar.week
    calendar.week += 1
    world.remove(proposal)
    return moved


def triggered(world: World) -> list[Objective]:
    return [objective for objective in world.all(Objective) if not objective.left]
