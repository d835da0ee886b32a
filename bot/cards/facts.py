"""Words for the facts that rules report. The pipeline adds them to whatever card a handler returns."""

import re
from collections.abc import Iterable
from functools import singledispatch
from itertools import groupby

from bot.cards.card import Button
from bot.cards.markup import bold, dotted, lines, signed
from mechanics.core.money import PurseChanged, price, sum_words, uses_credits
from mechanics.core.resources import ALL, Change, HopeBlocked, Meter, StressFull, StressOverflowed, Wounded
from mechanics.core.settings import Settings
from mechanics.core.world import Fact, World


@singledispatch
def describe(fact: Fact, world: World) -> str:
    """Each system's card module registers its own facts."""
    raise NotImplementedError(type(fact))


@singledispatch
def next_steps(fact: Fact, world: World) -> list[Button]:
    """The buttons that a fact calls for, if any."""
    return []


def tell(world: World, facts: Iterable[Fact]) -> str:
    """A line per fact, with one character's run of changes on a single line."""
    told = []
    worded = [(fact.who if isinstance(fact, Change) else None, describe(fact, world)) for fact in facts]
    for who, run in groupby((pair for pair in worded if pair[1]), lambda pair: pair[0]):
        words = [text for _, text in run]
        told.append(lines(*words) if who is None else (f"{bold(who)}: " if who else "") + dotted(*words))
    return lines(*told)


@describe.register
def _change(fact: Change, world: World) -> str:
    if fact.now:
        return f"{fact.meter} {fact.now[0]}/{fact.now[1]}" + (f" ({signed(fact.by)})" if fact.by else "")
    up, down = ("gain", "spend") if fact.meter is Meter.HOPE else ("mark", "clear")
    return f"{up if fact.by > 0 else down} {'all' if abs(fact.by) == ALL else abs(fact.by)} {fact.meter}"


@describe.register
def _overflow(fact: StressOverflowed, world: World) -> str:
    return f"{fact.who} has no room for more Stress, so it costs 1 HP."


@describe.register
def _full(fact: StressFull, world: World) -> str:
    return f"{fact.character.name} is Vulnerable until they clear a Stress."


@describe.register
def _blocked(fact: HopeBlocked, world: World) -> str:
    return f"{fact.who} is {fact.cause} and gains no Hope."


@describe.register
def _wounded(fact: Wounded, world: World) -> str:
    return ""  # the change in HP says it; this fact is for rules and buttons that react to a wound


@describe.register
def _purse(fact: PurseChanged, world: World) -> str:
    amount = abs(fact.by) if uses_credits(world) else sum_words(world, abs(fact.by))
    change = f"{'+' if fact.by > 0 else '−'}{amount}"
    return f"{bold(fact.who)}: {purse(world, fact.coins)}" + (f" ({change})" if fact.by else "")


def purse(world: World, coins: int) -> str:
    return price(world, coins) if uses_credits(world) else f"Gold {price(world, coins)}"


def damage_words(world: World, text: str) -> str:
    """A damage type, or a feature's text, with magic damage as tech damage in a tech campaign."""
    return re.sub(r"\bmagic(?= damage\b|$)", "tech", text) if world.one(Settings).tech else text
