"""Gaining and losing conditions."""

from collections.abc import Callable
from dataclasses import dataclass

from mechanics.core.creature import Condition, Creature
from mechanics.core.text import fold, named, take_out
from mechanics.core.world import Fact, World


@dataclass(frozen=True)
class ConditionGained(Fact):
    who: str
    condition: Condition


@dataclass(frozen=True)
class ConditionEnded(Fact):
    who: str
    condition: Condition
    lingers: bool  # another source still imposes it


def add_condition(world: World, creature: Creature, condition: Condition) -> None:
    same = (fold(condition.name), fold(condition.source))
    take_out(creature.conditions, lambda held: (fold(held.name), fold(held.source)) == same)
    creature.conditions.append(condition.model_copy(update={"since": world.step}, deep=True))
    world.report(ConditionGained(creature.name, condition))


def end_conditions(world: World, creature: Creature, ends: Callable[[Condition], bool]) -> None:
    for ended in take_out(creature.conditions, ends):
        world.report(ConditionEnded(creature.name, ended, named(ended.name, creature.conditions) is not None))
