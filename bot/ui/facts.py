"""Words for changes to tracks and purses, which any system's rules may report."""

import re

from bot.ui.markup import bold, signed
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.money import PurseChanged, price, sum_words, uses_credits
from mechanics.core.characters.resources import (
    ALL,
    Blocked,
    Change,
    Meter,
    StressFull,
    StressOverflowed,
    Wounded,
    reading,
)
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World

words = Words()


@words.describe
def _change(fact: Change, world: World) -> str:
    if fact.now:
        return f"{fact.meter} {fact.now[0]}/{fact.now[1]}" + (f" ({signed(fact.by)})" if fact.by else "")
    up, down = ("gain", "spend") if fact.meter is Meter.HOPE else ("mark", "clear")
    return f"{up if fact.by > 0 else down} {'all' if abs(fact.by) == ALL else abs(fact.by)} {fact.meter}"


@words.describe
def _overflow(fact: StressOverflowed, world: World) -> str:
    return f"{fact.who} has no room for more Stress, so it costs 1 HP."


@words.describe
def _full(fact: StressFull, world: World) -> str:
    return f"{fact.character.name} is Vulnerable until they clear a Stress."


@words.describe
def _blocked(fact: Blocked, world: World) -> str:
    return (
        f"{fact.who} is {fact.cause} and {'gains' if fact.meter is Meter.HOPE else 'clears'} no {fact.meter}."
    )


@words.describe
def _wounded(fact: Wounded, world: World) -> str:
    return ""  # the change in HP says it; this fact is for rules and buttons that react to a wound


@words.describe
def _purse(fact: PurseChanged, world: World) -> str:
    amount = abs(fact.by) if uses_credits(world) else sum_words(world, abs(fact.by))
    change = f"{'+' if fact.by > 0 else '−'}{amount}"
    return f"{bold(fact.who)}: {purse(world, fact.coins)}" + (f" ({change})" if fact.by else "")


def purse(world: World, coins: int) -> str:
    return price(world, coins) if uses_credits(world) else f"Gold {price(world, coins)}"


def damage_words(world: World, text: str) -> str:
    """A damage type, or a feature's text, with magic damage as tech damage in a tech campaign."""
    return re.sub(r"\bmagic(?= damage\b|$)", "tech", text) if world.one(Settings).tech else text


def meter(character: Character, which: Meter) -> str:
    return "{} {}/{}".format(which, *reading(character, which))
