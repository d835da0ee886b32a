"""Gaining and losing conditions."""

from collections.abc import Callable
from dataclasses import dataclass

from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.creatures.sources import happen, scene_changed, shrugs_off
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Stat, Until
from mechanics.core.text import fold, named, take_out

HIDDEN = Condition(name="Hidden", effects=["hidden"])
RESTRAINED = Condition(name="Restrained", effects=["restrained"])
VULNERABLE = Condition(name="Vulnerable", effects=["vulnerable"])
ROPED = Condition(name="Roped", effects=["restrained", "vulnerable"])
STANDARD = (HIDDEN, RESTRAINED, VULNERABLE, ROPED)

FROSTBITTEN = Condition(name="Frostbitten", until=Until.HOPE_SPENT, modifiers={Stat.PROFICIENCY: -1})
NAUSEATED = Condition(name="Nauseated", until=Until.HEALED, effects=["hopeless"])
AILMENTS = (FROSTBITTEN, NAUSEATED)  # which mean nothing on an adversary


@dataclass(frozen=True)
class About(Fact):
    """A fact about a creature, which is as secret as the creature is."""

    creature: Creature

    @property
    def for_gm(self) -> bool:
        return self.creature.hidden


@dataclass(frozen=True)
class ConditionGained(About):
    condition: Condition


@dataclass(frozen=True)
class ConditionEnded(About):
    condition: Condition
    lingers: bool  # another source still imposes it
    armor: tuple[int, int] | None  # marked slots and score, after temporary armor ends


@dataclass(frozen=True)
class Shrugged(About):
    condition: Condition


def add_condition(world: World, creature: Creature, condition: Condition) -> None:
    if shrugs_off(world, creature, condition) and not world.overruled:
        world.report(Shrugged(creature, condition))
        return
    same = (fold(condition.name), fold(condition.source))
    take_out(creature.conditions, lambda held: (fold(held.name), fold(held.source)) == same)
    creature.conditions.append(condition.model_copy(update={"since": world.step}, deep=True))
    _trim_armor(creature)
    world.report(ConditionGained(creature, condition))
    scene_changed(world)
    if not (condition.imposer and condition.imposer == creature.key):
        happen(world, When.GAINS_CONDITION, creature)


def _trim_armor(creature: Creature) -> None:
    if isinstance(creature, Character) and creature.armor_marked:
        creature.armor_marked = min(creature.armor_marked, creature.stat(Stat.ARMOR_SCORE))


def end_conditions(world: World, creature: Creature, ends: Callable[[Condition], bool]) -> None:
    for ended in take_out(creature.conditions, ends):
        lingers = named(ended.name, creature.conditions) is not None or (
            ended.name == VULNERABLE.name and creature.has([VULNERABLE.name])
        )
        armor, temporary = None, ended.modifiers.get(Stat.ARMOR_SCORE, 0)
        if isinstance(creature, Character) and temporary > 0 and not lingers and world.one(Settings).sheets:
            score = creature.stat(Stat.ARMOR_SCORE)
            creature.armor_marked = max(0, min(score, creature.armor_marked - temporary))
            armor = (creature.armor_marked, score)
        scene_changed(world)
        world.report(ConditionEnded(creature, ended, lingers, armor))
    _trim_armor(creature)
