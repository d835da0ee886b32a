"""Which transformation a character has, and what it keeps count of."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import Field

from mechanics.core.abilities.ability import stock
from mechanics.core.abilities.held import Held
from mechanics.core.characters.character import Character
from mechanics.core.characters.perks import FULL_LOADOUT, grant, revoke
from mechanics.core.creatures.sources import Granting
from mechanics.core.errors import RuleError
from mechanics.core.lore.library import find_perk
from mechanics.core.lore.lore import Sort
from mechanics.core.state.world import Fact, World

MOST_TOKENS = 6
LYCANTHROPY = 6


class Transformation(StrEnum):
    REANIMATED = "reanimated"
    VAMPIRE = "vampire"
    WEREWOLF = "werewolf"
    DEMIGOD = "demigod"
    GHOST = "ghost"
    SHAPESHIFTER = "shapeshifter"
    SHADOW_TOUCHED = "shadow-touched"  # gained like one, and kept beside any of the others


class Nature(Granting, kind="nature"):
    transformation: Transformation | None = None
    shadow_touched: bool = False
    loadout: int = Field(FULL_LOADOUT, ge=1, le=FULL_LOADOUT)
    failed_risk: int = Field(0, ge=0, le=12)  # the Hope Die of a Risk It All that a Reanimated may yet buy
    tokens: int = Field(0, ge=0, le=MOST_TOKENS)
    blood: int = Field(0, ge=0)  # HP that the last bite drew, until the Vampire feeds
    may_shift: bool = False
    stirred_by: str = ""  # Minor hits, spaced apart: Armor Slots against all take back the offer to shift
    shifted: bool = False
    frenzy: int = Field(0, ge=0)  # damage waiting to be told who was near
    lycanthropy: int | None = Field(None, ge=1, le=LYCANTHROPY)
    bitten_by: str = ""  # Major bites, spaced apart: Armor Slots against all stop the lycanthropy

    def abilities(self) -> list[Held]:
        vampire = self.transformation is Transformation.VAMPIRE
        granted = (
            ("an unfed Vampire", "unfed", vampire and not self.tokens),
            ("Token", "blood token", vampire),
            ("Wolf form", "wolf form", self.shifted),
            ("Shadow-Touched", "shadow-touched", self.shadow_touched),
        )
        return [Held(name, stock()[id]) for name, id, holds in granted if holds]


@dataclass(frozen=True)
class Transformed(Fact):
    character: Character
    transformation: Transformation | None


@dataclass(frozen=True)
class Counted(Fact):
    """A transformation's tokens, loadout or countdown changed."""

    character: Character


def nature_of(world: World, character: Character) -> Nature:
    return world.of(Nature, character)


def is_a(world: World, character: Character, transformation: Transformation) -> bool:
    return nature_of(world, character).transformation is transformation


def require(world: World, character: Character, transformation: Transformation) -> Nature:
    if not is_a(world, character, transformation):
        raise RuleError(f"{character.name} does not have the {transformation.title()} transformation.")
    return nature_of(world, character)


def _become(world: World, character: Character, transformation: Transformation | None) -> None:
    reanimated = transformation is Transformation.REANIMATED
    nature = Nature(
        owner=character.key,
        transformation=transformation,
        shadow_touched=nature_of(world, character).shadow_touched,
        loadout=1 if reanimated else FULL_LOADOUT,
    )
    world.put(nature, character.key.id)
    character.mends_by_resting = not reanimated
    for old in character.perks_of(Sort.TRANSFORMATION):
        revoke(world, character, old)
    if transformation:
        grant(world, character, find_perk(world, Sort.TRANSFORMATION, transformation))


def transform(world: World, character: Character, transformation: Transformation) -> None:
    nature = nature_of(world, character)
    if transformation is Transformation.SHADOW_TOUCHED:
        if nature.shadow_touched:
            raise RuleError(f"{character.name} is already Shadow-Touched.")
        nature.shadow_touched = True
    elif held := nature.transformation:
        raise RuleError(
            f"{character.name} is already {held.title()}, and a character has one transformation."
        )
    else:
        _become(world, character, transformation)
    world.report(Transformed(character, transformation))


def cure(world: World, character: Character, kind: Transformation | None = None) -> None:
    """End the one named. With none, a transformation or lycanthropy goes before the Shadow's touch."""
    nature = nature_of(world, character)
    held = Transformation.WEREWOLF if nature.lycanthropy else nature.transformation
    if held and kind in (None, held):
        _become(world, character, None)
    elif nature.shadow_touched and kind in (None, Transformation.SHADOW_TOUCHED):
        nature.shadow_touched = False
    else:
        raise RuleError(f"{character.name} is not {kind.title() if kind else 'transformed'}.")
    world.report(Transformed(character, None))


def correct(
    world: World, character: Character, *, tokens: int | None, loadout: int | None, lycanthropy: int | None
) -> None:
    """Set whichever numbers are given. A Lycanthropy Countdown of 0 is cured."""
    if tokens is not None:
        require(world, character, Transformation.VAMPIRE).tokens = tokens
    if loadout:
        require(world, character, Transformation.REANIMATED).loadout = loadout
    if lycanthropy is not None:
        if lycanthropy and nature_of(world, character).transformation:
            raise RuleError(f"{character.name} already has a transformation.")
        nature = nature_of(world, character)
        nature.lycanthropy, nature.bitten_by = lycanthropy or None, ""
