"""Rolls that others join, and the game session that limits Tag Team rolls."""

from enum import StrEnum
from typing import ClassVar, TypeVar

from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality
from mechanics.core.state.entities import Belonging, Entity, Key
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import Name


class TeamStage(StrEnum):
    OPEN = "open"
    ROLLED = "has been rolled"
    CLOSED = "was closed"
    EXPIRED = "expired at a rest"


class Teamwork(Belonging):
    """A roll of `owner`'s that is waiting for others."""

    gone: ClassVar[str] = "That roll is over."
    gone_remedy: ClassVar[Remedy] = Remedy.START_TEAMWORK
    opened_by: ClassVar[Remedy]

    opener: int
    stage: TeamStage = TeamStage.OPEN
    trait: Trait | None = None
    difficulty: int | None = None

    @property
    def open(self) -> bool:
        return self.stage is TeamStage.OPEN

    def require_open(self) -> None:
        if not self.open:
            raise RuleError(f"That {self.noun} {self.stage}.", self.opened_by)


class HelpCall(Teamwork, kind="help_call"):
    noun: ClassVar[str] = "call for help"
    personal: ClassVar[tuple[str, ...]] = ("helpers",)
    opened_by: ClassVar[Remedy] = Remedy.ASK_FOR_HELP

    helpers: list[Key] = []


class GroupRoll(Teamwork, kind="group_roll"):
    noun: ClassVar[str] = "group action"
    personal: ClassVar[tuple[str, ...]] = ("reactions",)
    opened_by: ClassVar[Remedy] = Remedy.LEAD_GROUP

    label: Name = ""
    purpose: str = ""  # set by a system that adds its own dice and outcomes
    reactions: dict[Key, Duality] = {}

    @property
    def modifier(self) -> int:
        return sum(1 if roll.succeeded else -1 for roll in self.reactions.values())


class GameSession(Entity, kind="game_session"):
    began: list[int] = [0]  # the step at which each game session began
    tag_teams: list[Key] = []  # who has started one in this game session

    @property
    def number(self) -> int:
        return len(self.began)


T = TypeVar("T", bound=Teamwork)


def open_for(world: World, cls: type[T], owner: Character | None) -> T | None:
    """A character's open roll of a kind, or with no character, anyone's newest."""
    found = (team for team in reversed(world.all(cls)) if team.open)
    return next((team for team in found if owner is None or team.owner == owner.key), None)


def need_open(world: World, cls: type[T], owner: Character | None) -> T:
    if team := open_for(world, cls, owner):
        return team
    raise RuleError(f"{owner.name + ' has' if owner else 'There is'} no {cls.noun} open.", cls.opened_by)


def begin(world: World, team: T) -> T:
    """Store a new roll in place of its owner's finished ones, so that they never pile up."""
    for earlier in world.all(type(team)):
        if earlier.owner != team.owner:
            continue
        if earlier.open:
            owner = world.need(Character, team.owner)
            raise RuleError(f"{owner.name} already has a {team.noun} open. Roll it or close it first.")
        world.remove(earlier)
    return world.add(team)


def take_helpers(world: World, character: Character) -> list[str]:
    """Use up a character's call for help, and name those who answered it."""
    call = open_for(world, HelpCall, character)
    if call is None:
        return []
    call.stage = TeamStage.ROLLED
    return [world.need(Character, key).name for key in call.helpers]
