"""Money, kept as coins: ten to a handful. A coin is a Credit, so one purse serves both currencies."""

from dataclasses import dataclass
from enum import StrEnum

from mechanics.core.characters.character import COINS_IN_A_HANDFUL, Character
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.text import counted

STARTING_CREDITS = 5


class Unit(StrEnum):
    HANDFULS = "handfuls"
    BAGS = "bags"
    CHESTS = "chests"
    CREDITS = "credits"


COINS = {
    Unit.CHESTS: 100 * COINS_IN_A_HANDFUL,
    Unit.BAGS: 10 * COINS_IN_A_HANDFUL,
    Unit.HANDFULS: COINS_IN_A_HANDFUL,
    Unit.CREDITS: 1,
}


@dataclass(frozen=True)
class PurseChanged(Fact):
    who: str
    by: int
    coins: int


def uses_credits(world: World) -> bool:
    return world.one(Settings).tech


def in_coins(world: World, amount: int, unit: Unit | None) -> int:
    """With no unit, the amount is in the campaign's usual one."""
    return amount * COINS[unit or (Unit.CREDITS if uses_credits(world) else Unit.HANDFULS)]


def price(world: World, coins: int) -> str:
    """An amount that stands by itself, such as "1 bag, 2 handfuls" or "Credits 5"."""
    return f"Credits {coins}" if uses_credits(world) else sum_words(world, coins)


def sum_words(world: World, coins: int) -> str:
    """An amount inside a sentence, such as "1 bag, 2 handfuls" or "5 Credits"."""
    if uses_credits(world):
        return counted(coins, "Credit")
    parts = []
    for unit, worth in COINS.items():
        count, coins = divmod(coins, worth)
        if count:
            parts.append(counted(count, "coin" if unit is Unit.CREDITS else unit.removesuffix("s")))
    return ", ".join(parts) or "0 handfuls"


def earn(world: World, character: Character, coins: int) -> None:
    character.coins += coins
    world.report(PurseChanged(character.name, coins, character.coins))


def pay(world: World, character: Character, coins: int) -> None:
    world.limit(
        character.coins >= coins,
        f"That costs {sum_words(world, coins)}, "
        f"and {character.name} has {sum_words(world, character.coins)}.",
    )
    earn(world, character, -min(coins, character.coins))
