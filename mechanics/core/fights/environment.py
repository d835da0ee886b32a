"""The environment of the scene."""

import re
from typing import ClassVar

from pydantic import Field

from mechanics.core.abilities.terms import When
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.creatures.creature import Track
from mechanics.core.creatures.sources import everyone, happen, scene_changed
from mechanics.core.errors import RuleError
from mechanics.core.fights.bestiary import block_names
from mechanics.core.fights.features import AdversaryFeature, Featured, features_of
from mechanics.core.fights.standard import ENVIRONMENTS, EnvironmentType
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.stats import Tier, Until
from mechanics.core.text import Labelled, Text, find, fold, named

_WITH_THE_PLACE = (Until.SCENE, Until.LIFTED)


class Environment(Featured, kind="environment"):
    referable: ClassVar[bool] = True
    takes_part: ClassVar[bool] = True
    fights: ClassVar[bool] = False
    gone: ClassVar[str] = "The party has left that environment."

    difficulty: int | None = Field(None, ge=0, le=99)  # None follows the hardest adversary
    stress: Track = Track(slots=0)

    @property
    def in_view(self) -> object:
        return self.name


class CustomEnvironment(Entity, kind="custom_environment"):
    """An environment kept for later. A table's own hides its built-in namesake."""

    noun: ClassVar[str] = "environment"

    tier: Tier = 1
    type: EnvironmentType | None = None
    about: Text = ""
    motives: Text = ""
    difficulty: int | None = Field(None, ge=0, le=99)
    adversaries: Text = ""
    features: list[AdversaryFeature] = Field([], max_length=20)

    @property
    def hidden(self) -> bool:
        return True


def environment_names(world: World) -> list[str]:
    own = (entry.name for entry in world.all(CustomEnvironment))
    return sorted({fold(name): name for name in (*ENVIRONMENTS.names, *own)}.values())


def environment_named(world: World, name: str) -> CustomEnvironment | None:
    """The table's own, or a built-in one in the same shape."""
    if (own := named(name, world.all(CustomEnvironment))) or not (entry := ENVIRONMENTS.get(name)):
        return own
    fields = entry.model_dump(include={"name", "tier", "type", "about", "motives", "difficulty"})
    return CustomEnvironment(**fields, adversaries=", ".join(entry.adversaries), features=features_of(entry))


def find_environment(world: World, name: str) -> CustomEnvironment:
    names = environment_names(world)
    entry = environment_named(world, find(name, map(Labelled, names, names), "environment").name)
    assert entry
    return entry


def adversaries_at(world: World, entry: CustomEnvironment) -> list[str]:
    """The stat blocks that it names, alone or in groups such as "Beasts (Bear, Dire Wolf)"."""
    known = {fold(name): name for name in block_names(world)}
    found = (known.get(fold(part)) for part in re.split(r"[,;|()\n]", entry.adversaries))
    return list(dict.fromkeys(filter(None, found)))


def leave_environment(world: World, place: Environment) -> None:
    """What it imposed for the scene, or until it should lift it, ends with it."""
    for creature in everyone(world):
        if creature is not place:
            end_conditions(world, creature, lambda c: c.imposer == place.key and c.until in _WITH_THE_PLACE)
    world.remove(place)
    scene_changed(world)


def start_environment(world: World, name: str) -> Environment:
    """It takes the place of any other."""
    entry = find_environment(world, name)
    if old := world.latest(Environment):
        if old.name == entry.name:
            raise RuleError(f"The scene is already {old.name}.")
        leave_environment(world, old)
    features = [feature.model_copy() for feature in entry.features]
    place = Environment(name=entry.name, tier=entry.tier, difficulty=entry.difficulty, features=features)
    world.add(place)
    scene_changed(world)
    happen(world, When.ARRIVES, place)
    return place
