"""Which levels a character has taken, and which they still owe."""

from typing import ClassVar

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.entities import Belonging, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import Name

TOP_LEVEL = 10


class LevelUp(Model):
    """What it takes to reverse one. Its gains and perks carry its level themselves."""

    level: int = Field(ge=2, le=TOP_LEVEL)
    advancements: list[Name] = Field([], max_length=2)  # none if the player applied it by hand
    traits: list[Trait] = Field([], max_length=4)
    experience: Name = ""  # the new one
    honed: list[Name] = Field([], max_length=4)
    upgraded: list[Name] = Field([], max_length=2)  # subclasses
    spellcast: Trait | None = None  # as it was before
    learned: list[Name] = Field([], max_length=12)
    traded: Perk | None = None
    vaulted: list[Name] = Field([], max_length=12)


class Growth(Belonging, kind="growth"):
    noun: ClassVar[str] = "record of levels"

    settled: int = Field(0, ge=0, le=TOP_LEVEL)  # nothing is owed up to this level; 0 until it is known
    second_domain: Name = ""  # from multiclassing
    levels: list[LevelUp] = Field([], max_length=TOP_LEVEL)


def growth_of(world: World, character: Character) -> Growth:
    return world.of(Growth, character)


def settled_level(world: World, character: Character) -> int:
    """A sheet that was typed in is taken to be complete, until its level is seen to rise."""
    return growth_of(world, character).settled or (1 if character.perks_of(Sort.CLASS) else character.level)


def owed(world: World, character: Character) -> int:
    """How many level-ups they have yet to take."""
    return max(0, character.level - settled_level(world, character))


def latest_taken(world: World, character: Character) -> LevelUp | None:
    """The one that can be taken back."""
    growth = growth_of(world, character)
    return next((record for record in growth.levels[-1:] if record.level == growth.settled), None)


def set_level(world: World, character: Character, level: int) -> None:
    """Level-ups that were taken stay when the level falls, until they are taken back."""
    if level != character.level:
        growth = growth_of(world, character)
        taken = growth.levels[-1].level if growth.levels else 1
        growth.settled = max(taken, min(settled_level(world, character), level))
        character.level = level


def party_level(world: World) -> int:
    return max((character.level for character in world.all(Character) if in_play(character)), default=1)


def level_party(world: World) -> list[Character]:
    """Those who are away rise too."""
    rising = [c for c in world.all(Character) if in_play(c) and c.level < TOP_LEVEL]
    for character in rising:
        set_level(world, character, character.level + 1)
    return rising
