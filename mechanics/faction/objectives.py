"""Objectives and their countdowns."""

from typing import ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Concealable, Key
from mechanics.core.state.world import World
from mechanics.core.text import find, namesake
from mechanics.faction.factions import MOST_OF_A_KIND, Faction
from mechanics.faction.remedies import Remedy

MAJOR_LENGTH = 10
MINOR_LENGTHS = (4, 5, 6)
_RUNNING_AT_ONCE = {True: 1, False: 2}  # by whether they are major


class Objective(Concealable, kind="objective"):
    """Its name is the goal. At 0 it has triggered, and waits for the GM to give its outcome."""

    most: ClassVar[int] = 1000
    unique_names: ClassVar[bool] = False
    referable: ClassVar[bool] = True
    gone: ClassVar[str] = "That objective has already been settled or removed."

    faction: Key
    length: int = Field(ge=1, le=20)
    left: int = Field(ge=0, le=20)
    started: bool = False
    last_advanced: int = 0  # a week

    @property
    def major(self) -> bool:
        return self.length > max(MINOR_LENGTHS)

    @property
    def running(self) -> bool:
        return self.started and self.left > 0


Agenda = list[Objective]  # all of one faction's, oldest first


def objectives_of(world: World, faction: Faction, to_gm: bool = True) -> list[Objective]:
    return [objective for objective in world.known(Objective, to_gm) if objective.faction == faction.key]


def agendas(world: World) -> dict[Key, Agenda]:
    """Every faction's objectives. Whoever changes many passes these on, to save a search for each."""
    found: dict[Key, Agenda] = {faction.key: [] for faction in world.all(Faction)}
    for objective in world.all(Objective):
        found[objective.faction].append(objective)
    return found


def find_objective(world: World, faction: Faction, goal: str) -> Objective:
    return find(goal, objectives_of(world, faction), f"objective of {faction.name}")


def is_public(world: World, objective: Objective) -> bool:
    return not objective.secret and not world.need(Faction, objective.faction).secret


def lengths_with_room(agenda: Agenda) -> list[int]:
    """The usual lengths that one more objective could have."""
    majors = sum(objective.major for objective in agenda)
    return [
        *MINOR_LENGTHS * (len(agenda) - majors < MOST_OF_A_KIND),
        *[MAJOR_LENGTH] * (majors < MOST_OF_A_KIND),
    ]


def usual_length(agenda: Agenda, like: int = MINOR_LENGTHS[0]) -> int:
    """The length nearest `like` that there is room for."""
    return min(lengths_with_room(agenda), key=lambda length: abs(length - like), default=like)


def add_objective(
    world: World, faction: Faction, goal: str, length: int, secret: bool, agenda: Agenda | None = None
) -> Objective:
    agenda = objectives_of(world, faction) if agenda is None else agenda
    _require_new(goal, agenda)
    objective = world.add(
        Objective(name=goal, faction=faction.key, length=length, left=length, secret=secret)
    )
    agenda.append(objective)
    _check_length(world, objective, agenda)
    start_waiting(agenda)
    return objective


def reword(world: World, objective: Objective, goal: str) -> None:
    _require_new(goal, [other for other in _agenda(world, objective) if other is not objective])
    world.rename(objective, goal)


def resize(world: World, objective: Objective, length: int, agenda: Agenda | None = None) -> None:
    """Change a countdown's length, keeping the progress made."""
    agenda, was_major = agenda or _agenda(world, objective), objective.major
    left = max(1, length - (objective.length - objective.left)) if objective.left else 0
    objective.length, objective.left = length, left
    _check_length(world, objective, agenda)
    if objective.major != was_major:
        objective.started = not objective.left
        start_waiting(agenda)


def start_waiting(agenda: Agenda) -> None:
    """Start waiting objectives, oldest first, wherever the faction has a countdown free."""
    free = _free_countdowns(agenda)
    for objective in agenda:
        if not objective.started and free[objective.major] > 0:
            objective.started = True
            free[objective.major] -= 1


def start_instead(world: World, objective: Objective, paused: Objective | None) -> None:
    if objective.started:
        raise RuleError("That countdown has already started.")
    if paused:
        if not paused.running:
            raise RuleError("Only a running countdown can be paused.")
        paused.started = False
    world.limit(
        _free_countdowns(_agenda(world, objective))[objective.major] > 0,
        "A faction runs one major and two minor countdowns at a time. Name one to pause with “instead”.",
    )
    objective.started = True


def tick_objective(objective: Objective, by: int) -> None:
    """Tick down, or up when `by` is negative, within the countdown's length."""
    if not objective.started:
        raise RuleError("That countdown is still waiting.", Remedy.START_OBJECTIVE)
    if not by:
        raise RuleError("Tick by a positive number to move it down, or a negative one to set it back.")
    if not objective.left and by > 0:
        raise RuleError("That countdown has already triggered.", Remedy.SETTLE_OUTCOME)
    objective.left = max(0, min(objective.left - by, objective.length))


def remove_objective(world: World, objective: Objective) -> None:
    world.remove(objective)
    start_waiting(_agenda(world, objective))


def _agenda(world: World, objective: Objective) -> Agenda:
    return objectives_of(world, world.need(Faction, objective.faction))


def _require_new(goal: str, others: Agenda) -> None:
    if namesake(goal, others):
        raise RuleError("That faction already has an objective with that goal.")


def _free_countdowns(agenda: Agenda) -> dict[bool, int]:
    free = dict(_RUNNING_AT_ONCE)
    for objective in agenda:
        free[objective.major] -= objective.started
    return free


def _check_length(world: World, objective: Objective, agenda: Agenda) -> None:
    world.limit(
        objective.length in (MAJOR_LENGTH, *MINOR_LENGTHS),
        f"A major objective has length {MAJOR_LENGTH}, and a minor one 4, 5 or 6.",
    )
    alike = sum(other.major == objective.major for other in agenda if other is not objective)
    scale = "major" if objective.major else "minor"
    world.limit(alike < MOST_OF_A_KIND, f"A faction has at most {MOST_OF_A_KIND} {scale} objectives.")
    if alike >= 10:
        raise RuleError(f"A card has no room for more than 10 {scale} objectives.")
