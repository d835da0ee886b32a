"""A fight that the GM has prepared, and where it waits."""

from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import BestiaryEntry
from mechanics.core.fights.bestiary import block_names, stat_block
from mechanics.core.fights.environment import find_environment
from mechanics.core.fights.scaling import scaled
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Tier
from mechanics.core.text import Labelled, Name, find, fold

MOST_GROUPS = 12
MOST_FOES = 60


class Pitch(StrEnum):
    EASIER = "easier"
    STANDARD = "standard"
    HARDER = "harder"


class Group(Model):
    """Its stat block goes by name, so that it follows the bestiary until the fight starts."""

    name: Name
    count: int = Field(1, ge=1, le=MOST_FOES)
    tier: Tier | None = None  # that it is scaled to


class Encounter(Entity, kind="encounter"):
    most: ClassVar[int] = 200
    gone: ClassVar[str] = "That encounter is no longer in the campaign."

    groups: list[Group] = Field([], max_length=MOST_GROUPS)
    environment: Name = ""
    pitch: Pitch = Pitch.STANDARD
    fierce: bool = False  # every adversary deals more damage
    party: int | None = Field(None, ge=1, le=12)  # None counts those present
    hex: Name = ""
    point: Key | None = None
    beat: Name = ""
    played: bool = False

    @property
    def hidden(self) -> bool:
        return True

    @property
    def size(self) -> int:
        return sum(group.count for group in self.groups)


def find_block(world: World, name: str) -> BestiaryEntry:
    if not (block := stat_block(world, name)):
        names = block_names(world)
        block = stat_block(world, find(name, map(Labelled, names, names), "stat block").name)
    assert block
    return block


def block_of(world: World, group: Group) -> BestiaryEntry | None:
    """None once the bestiary has lost it."""
    block = stat_block(world, group.name)
    return scaled(block, group.tier) if block and group.tier else block


def add_foes(world: World, encounter: Encounter, name: str, count: int, tier: int | None = None) -> Group:
    block = find_block(world, name)
    tier = None if tier == block.tier else tier
    if encounter.size + count > MOST_FOES:
        raise RuleError(f"An encounter has room for {MOST_FOES} adversaries.")
    for group in encounter.groups:
        if (fold(group.name), group.tier) == (fold(block.name), tier):
            group.count += count
            return group
    if len(encounter.groups) == MOST_GROUPS:
        raise RuleError(f"An encounter has room for {MOST_GROUPS} kinds of adversary.")
    encounter.groups.append(Group(name=block.name, count=count, tier=tier))
    return encounter.groups[-1]


def drop_foes(encounter: Encounter, group: Group, count: int) -> None:
    if count > group.count:
        raise RuleError(f"{encounter.name} has only {group.count} of {group.name}.")
    group.count -= count
    if not group.count:
        encounter.groups.remove(group)


def set_environment(world: World, encounter: Encounter, name: str) -> None:
    encounter.environment = "" if fold(name) == "none" else find_environment(world, name).name
