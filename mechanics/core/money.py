"""Gold, kept as coins: ten to a handful."""

from dataclasses import dataclass
from enum import StrEnum

from mechanics.core.character import COINS_IN_A_HANDFUL, Character
from mechanics.core.text import counted
from mechanics.core.world import Fact, World


class Unit(StrEnum):
    HANDFULS = "handfuls"
    BAGS = "bags"
    CHESTS = "chests"


COINS = {
    Unit.CHESTS: 100 * COINS_IN_A_HANDFUL,
    Unit.BAGS: 10 * COINS_IN_A_HANDFUL,
    Unit.HANDFULS: COINS_IN_A_HANDFUL,
}


@dataclass(frozen=True)
class PurseChanged(Fact):
    who: str
    by: int
    coins: int


def price(world: World, coins: int) -> str:
    """An amount in the campaign's money, such as "1 bag, 2 handfuls"."""
    parts = []
    for unit, worth in COINS.items():
        count, coins = divmod(coins, worth)
        if count:
            parts.append(counted(count, unit.removesuffix("s")))
    return ", ".join(parts) or "0 handfuls"


def earn(world: World, character: Character, coins: int) -> None:
    character.coins += coins
    world.report(PurseChanged(character.name, coins, character.coins))


def pay(world: World, character: Character, coins: int) -> None:
    world.limit(
        character.coins >= coins,
        f"That costs {price(world, coins)}, and {character.name} has {price(world, character.coins)}.",
    )
    earn(world, character, -min(coins, character.coins))
