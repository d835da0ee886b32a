"""The GM's turn: which adversaries have acted, and what the next one costs."""

from dataclasses import dataclass

from mechanics.core.abilities.changes import Spotlights, Toll
from mechanics.core.abilities.terms import Per, When
from mechanics.core.characters.conditions import About
from mechanics.core.characters.resources import require_fear, spend_fear
from mechanics.core.creatures.sources import happen
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.environment import Environment
from mechanics.core.fights.scope import standing
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.world import World


class Spotlight(Entity, kind="spotlight"):
    """Each spotlight of this GM turn, which a character's action roll ends."""

    acted: list[Key] = []


@dataclass(frozen=True)
class Spotlit(About):
    creature: Adversary
    free: bool


def spotlight_cost(world: World, foe: Adversary) -> int:
    """The first in a GM turn is free, and each further one costs a Fear."""
    toll = sum(scope.plain(change.toll) for scope, change in standing(world, foe, Toll))
    return bool(world.one(Spotlight).acted) + toll


def require_spotlight(world: World, foe: Adversary) -> None:
    most = max((scope.plain(c.spotlights) for scope, c in standing(world, foe, Spotlights)), default=1)
    had = "the spotlight" if most == 1 else f"its {most} spotlights"
    world.limit(
        world.one(Spotlight).acted.count(foe.key) < most, f"{foe.name} has already had {had} in this GM turn."
    )
    require_fear(world, spotlight_cost(world, foe))


def give_spotlight(world: World, foe: Adversary, free: bool = False) -> None:
    """A free one, which a feature grants, neither costs nor counts."""
    world.report(Spotlit(foe, free))
    if not free:
        require_spotlight(world, foe)
        if cost := spotlight_cost(world, foe):
            spend_fear(world, cost)
        world.one(Spotlight).acted.append(foe.key)
    happen(world, When.SPOTLIGHT, foe)


def end_gm_turn(world: World) -> None:
    for turn in world.all(Spotlight):
        turn.acted = []
    for creature in (*world.all(Adversary), *world.all(Environment)):
        creature.usage.spent.pop(Per.TURN, None)
