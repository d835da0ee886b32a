"""The environment of the scene."""

from typing import ClassVar

from pydantic import Field

from mechanics.core.abilities.terms import When
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.creatures.creature import Track
from mechanics.core.creatures.sources import everyone, happen, scene_changed
from mechanics.core.errors import RuleError
from mechanics.core.fights.features import Featured, features_of
from mechanics.core.fights.standard import ENVIRONMENTS
from mechanics.core.state.world import World
from mechanics.core.stats import Until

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


def leave_environment(world: World, place: Environment) -> None:
    """What it imposed for the scene, or until it should lift it, ends with it."""
    for creature in everyone(world):
        if creature is not place:
            end_conditions(world, creature, lambda c: c.imposer == place.key and c.until in _WITH_THE_PLACE)
    world.remove(place)
    scene_changed(world)


def start_environment(world: World, name: str) -> Environment:
    """It takes the place of any other."""
    entry = ENVIRONMENTS.find(name, "environment")
    if old := world.latest(Environment):
        if old.name == entry.name:
            raise RuleError(f"The scene is already {old.name}.")
        leave_environment(world, old)
    place = Environment(
        name=entry.name, tier=entry.tier, difficulty=entry.difficulty, features=features_of(entry)
    )
    world.add(place)
    scene_changed(world)
    happen(world, When.ARRIVES, place)
    return place
