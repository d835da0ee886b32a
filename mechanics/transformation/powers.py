"""What each transformation does in rolls, attacks and rests."""

from collections.abc import Collection
from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.downtime import Move
from mechanics.core.characters.perks import FULL_LOADOUT
from mechanics.core.characters.resources import keeps_sheets, require_stress_free, spend_stress
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_able, require_active, require_targets
from mechanics.core.fights.adversary import Combatant
from mechanics.core.fights.damage import DamagePlan, roll_damage
from mechanics.core.fights.harm import deliver, plain_harm
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType
from mechanics.transformation.state import (
    LYCANTHROPY,
    MOST_TOKENS,
    Counted,
    Nature,
    Transformation,
    Transformed,
    nature_of,
    require,
    transform,
)


@dataclass(frozen=True)
class Shifted(About):
    wolf: bool


@dataclass(frozen=True)
class Frenzied(About):
    pass


def spend_token(world: World, character: Character, reaction: bool, practice: bool) -> None:
    nature = require(world, character, Transformation.VAMPIRE)
    if reaction or not nature.tokens:
        raise RuleError("That takes a token from feeding, and works only on an action roll.")
    if not practice:
        nature.tokens -= 1
        world.report(Counted(character))


def feed(world: World, character: Character, hp: int | None) -> None:
    nature = require(world, character, Transformation.VAMPIRE)
    if not (hp or nature.blood):
        raise RuleError("Feeding follows a bite that marks HP. For a target that I don't track, give “hp”.")
    require_active(world, character)
    spend_stress(world, character)
    nature.tokens, nature.blood = min(MOST_TOKENS, nature.tokens + (hp or nature.blood)), 0
    world.report(Counted(character))


def _one_more(hits: str, hit: str, first: bool) -> str:
    """The hits that armor could yet undo something by. One that it can't soften makes the thing final."""
    return hit if first else f"{hits} {hit}" if hits and hit else ""


def stir(world: World, wolf: Character, softenable: str) -> None:
    nature = nature_of(world, wolf)
    nature.stirred_by, nature.may_shift = _one_more(nature.stirred_by, softenable, not nature.may_shift), True


def infect(world: World, character: Character, softenable: str) -> None:
    nature = nature_of(world, character)
    nature.bitten_by = _one_more(nature.bitten_by, softenable, nature.lycanthropy is None)
    if nature.lycanthropy is None:
        nature.lycanthropy = LYCANTHROPY
        world.report(Counted(character))


def after_armor(world: World, character: Character, hit: str) -> None:
    nature = nature_of(world, character)
    if nature.stirred_by == hit:
        nature.may_shift = False
    if nature.bitten_by == hit:
        nature.lycanthropy = None
        world.report(Transformed(character, None))
    nature.stirred_by, nature.bitten_by = (
        " ".join(other for other in hits.split() if other != hit)
        for hits in (nature.stirred_by, nature.bitten_by)
    )


def require_shift(world: World, character: Character) -> None:
    nature = require(world, character, Transformation.WEREWOLF)
    if nature.shifted:
        raise RuleError(f"{character.name} is already in wolf form.")
    require_able(world, character)
    world.limit(nature.may_shift or not keeps_sheets(world), "A Werewolf can shift on marking HP.")
    require_stress_free(world, character)


def shift(world: World, character: Character) -> None:
    require_shift(world, character)
    nature = nature_of(world, character)
    nature.shifted, nature.may_shift = True, False
    world.report(Shifted(character, wolf=True))
    spend_stress(world, character)


def frenzy(world: World, character: Character) -> None:
    """The last Stress in wolf form. The damage waits for the table to say who is within Very Close range."""
    nature = nature_of(world, character)
    world.report(Frenzied(character))
    nature.frenzy = roll_damage(world, DamagePlan(dice=f"{character.tier}d20")).total
    nature.shifted = False
    world.report(Shifted(character, wolf=False))


def moves_for(world: World, character: Character) -> list[Move]:
    nature = nature_of(world, character)
    return [Move.LOADOUT] * (nature.loadout < FULL_LOADOUT) + [Move.HALT] * (nature.lycanthropy is not None)


def at_rest(world: World, character: Character, moves: Collection[Move], long: bool) -> None:
    nature = nature_of(world, character)
    counts = (nature.loadout, nature.tokens, nature.lycanthropy)
    if nature.shifted:
        world.report(Shifted(character, wolf=False))
    nature.shifted = nature.may_shift = False
    nature.blood = nature.frenzy = 0
    character.mends_by_resting = nature.transformation is not Transformation.REANIMATED
    nature.loadout = min(FULL_LOADOUT, nature.loadout + sum(move is Move.LOADOUT for move in moves))
    nature.tokens = max(0, nature.tokens - long)
    if nature.lycanthropy and Move.HALT not in moves:
        if nature.lycanthropy == 1:
            transform(world, character, Transformation.WEREWOLF)
            return
        nature.lycanthropy -= 1
    if counts != (nature.loadout, nature.tokens, nature.lycanthropy):
        world.report(Counted(character))


def declare_frenzy(world: World, character: Character) -> None:
    """With sheets kept elsewhere, only the player knows that their last Stress is marked."""
    if require(world, character, Transformation.WEREWOLF).shifted and not keeps_sheets(world):
        frenzy(world, character)


def require_frenzy(world: World, wolf: Character) -> Nature:
    if not (nature := nature_of(world, wolf)).frenzy:
        raise RuleError("A frenzy comes once, when a Werewolf marks their last Stress in wolf form.")
    return nature


def unleash(world: World, wolf: Character, targets: Collection[Combatant]) -> None:
    nature = require_frenzy(world, wolf)
    require_targets(world, targets, wolf)
    damage, nature.frenzy = nature.frenzy, 0
    for target in targets:
        harm = plain_harm(target, damage, [DamageType.PHYSICAL])
        deliver(world, harm.model_copy(update={"dealer": wolf.key}))


def use_remains(world: World, character: Character) -> None:
    require(world, character, Transformation.REANIMATED)
    character.mends_by_resting = True
