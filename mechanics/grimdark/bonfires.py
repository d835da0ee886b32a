"""Sacred Bonfires, their kindling, and the Sacred Torches that light them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import gain_hope
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Belonging, Concealable, Key
from mechanics.core.state.world import Fact, World
from mechanics.grimdark.remedies import Remedy

HOPE_FOR_LIGHTING = 3
USUAL_KINDLING = 7
MOST_KINDLING = 999
MOST_TORCHES = 9


class Bonfire(Concealable, kind="bonfire"):
    most: ClassVar[int] = 200

    kindling: int = Field(0, ge=0, le=MOST_KINDLING)  # days until it burns out
    hex: str | None = Field(None, pattern="^[0-9]{4}$")
    point: Key | None = None

    @property
    def lit(self) -> bool:
        return self.kindling > 0

    @property
    def site(self) -> str | None:
        return self.point or self.hex


class Torches(Belonging, kind="torches"):
    count: int = Field(0, ge=0, le=MOST_TORCHES)


@dataclass(frozen=True)
class BurntOut(Fact):
    bonfire: Bonfire


@dataclass(frozen=True)
class BurningLow(Fact):
    bonfire: Bonfire


def holds_torch(world: World, character: Character) -> bool:
    return world.of(Torches, character).count > 0


def give_torch(world: World, character: Character) -> None:
    torches = world.of(Torches, character)
    if torches.count >= MOST_TORCHES:
        raise RuleError(f"{character.name} can't carry more than {MOST_TORCHES} Sacred Torches.")
    torches.count += 1


def take_torch(world: World, character: Character) -> None:
    if not holds_torch(world, character):
        raise RuleError(f"{character.name} holds no Sacred Torch.", Remedy.SEE_BEARERS)
    world.of(Torches, character).count -= 1


def pass_torch(world: World, giver: Character, taker: Character) -> None:
    if giver is taker:
        raise RuleError("Pass the torch to another character.")
    take_torch(world, giver)
    give_torch(world, taker)


def ignite(world: World, bonfire: Bonfire, present: Sequence[Character], days: int) -> None:
    if bonfire.lit:
        raise RuleError(f"{bonfire.name} is already lit.", Remedy.KINDLE)
    bonfire.kindling, bonfire.secret = days, False
    for character in present:
        gain_hope(world, character, HOPE_FOR_LIGHTING)


def require_lit(bonfire: Bonfire) -> None:
    if not bonfire.lit:
        raise RuleError(f"{bonfire.name} is not burning.", Remedy.LIGHT_FIRST)


def kindle(bonfire: Bonfire, days: int) -> None:
    require_lit(bonfire)
    if bonfire.kindling + days > MOST_KINDLING:
        raise RuleError(f"A bonfire holds {MOST_KINDLING} days of kindling, and it has {bonfire.kindling}.")
    bonfire.kindling += days


def burn(world: World, days: int) -> list[Bonfire]:
    """Use up kindling everywhere, and return the bonfires that went out."""
    burning = [bonfire for bonfire in world.all(Bonfire) if bonfire.lit]
    for bonfire in burning:
        bonfire.kindling = max(0, bonfire.kindling - days)
        if not bonfire.lit:
            world.report(BurntOut(bonfire))
        elif bonfire.kindling == 1:
            world.report(BurningLow(bonfire))
    return [bonfire for bonfire in burning if not bonfire.lit]
