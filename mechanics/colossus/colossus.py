"""A colossus. Its framework and segments are adversaries, so attacks on them need no second route."""

from typing import ClassVar

from pydantic import Field

from mechanics.core.fights.adversary import Adversary
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.world import World
from mechanics.core.text import Name

MOST_SEGMENTS = 16


class Segment(Model):
    adversary: Key  # its Difficulty, HP, attack, features and conditions; Destroyed when that is defeated
    label: Name  # "Head", where the adversary is "Ashwalker Head"
    adjacent: list[Key] = []  # other segments' adversaries
    climbable: bool = True  # can be climbed onto from the ground
    weak_point: bool = False  # destroying it defeats the colossus
    broken: bool = False
    riders: list[Key] = []  # characters

    @property
    def name(self) -> str:
        return self.label


class Colossus(Entity, kind="colossus"):
    most: ClassVar[int] = 30
    gone: ClassVar[str] = "That colossus has left the campaign."

    framework: Key  # an adversary with the tier, thresholds, Stress, Experiences and shared features
    size: Name = ""
    segments: list[Segment] = Field([], max_length=MOST_SEGMENTS)
    secret: bool = True  # until it takes the field
    defeated: bool = False
    final: bool = False

    @property
    def hidden(self) -> bool:
        return self.secret


def part_of(world: World, adversary: Adversary) -> tuple[Colossus, Segment | None] | None:
    """The colossus that an adversary belongs to, and its segment unless it is the framework."""
    for colossus in world.all(Colossus):
        segment = next((s for s in colossus.segments if s.adversary == adversary.key), None)
        if segment or colossus.framework == adversary.key:
            return colossus, segment
    return None


def parts(world: World, colossus: Colossus) -> list[Adversary]:
    """The framework, and then each segment's adversary."""
    keys = [colossus.framework, *(segment.adversary for segment in colossus.segments)]
    world.load_keys(keys)
    return [world.need(Adversary, key) for key in keys]


def framed_by(world: World, adversary: Adversary) -> Colossus | None:
    """The colossus whose framework this is."""
    found = part_of(world, adversary)
    return found[0] if found and not found[1] else None


def is_beaten(world: World, adversary: Adversary) -> bool:
    """Whether it is out of the fight. A colossus's parts stand or fall together."""
    found = part_of(world, adversary)
    return found[0].defeated if found else adversary.defeated
