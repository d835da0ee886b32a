"""/hope, /stress, /hp, /armor, /fear and /gold. The reported facts are the whole reply."""

from collections.abc import Callable
from typing import Annotated

from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Who
from bot.ui.card import Card, note
from mechanics.core.characters import money, resources
from mechanics.core.characters.character import MOST_SLOTS, Character
from mechanics.core.characters.money import Unit, in_coins
from mechanics.core.characters.resources import MOST_FEAR, Meter
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World

handlers = Handlers("Characters")

Amount = Annotated[int, "How much; 1 unless you say", Between(1, 99)]
InUnit = Annotated[Unit | None, "Handfuls unless you say, or Credits in a tech campaign"]
Gold = Annotated[int, "How much; 1 unless you say", Between(1, 9999)]


def _declare_move(name: str, description: str, move: Callable[[World, Character, int], None]) -> None:
    def handler(ctx: Context, character: Who, amount: Amount = 1) -> Card:
        move(ctx.world, character, amount)
        return note()

    handler.__doc__ = description
    handlers.command(name, Access.PLAYER, "amount: 1")(handler)


def _declare_meter(meter: Meter, noun: str, up: str, down: str) -> None:
    def set_(
        ctx: Context, character: Who, amount: Annotated[int, "The new value", Between(0, MOST_SLOTS)]
    ) -> Card:
        if not resources.keeps_sheets(ctx.world):
            return note(f"Sheets are kept elsewhere: set {character.name}'s {meter} to {amount} there.")
        resources.set_meter(ctx.world, character, meter, amount)
        return note()

    name = meter.lower()
    handlers.group(name, f"{up.title()}, {down} or set {noun}")
    _declare_move(f"{name} {up}", f"{up.title()} {noun}.", resources.RAISE[meter])
    _declare_move(f"{name} {down}", f"{down.title()} {noun}.", resources.LOWER[meter])
    set_.__doc__ = "Set Hope to a number." if meter is Meter.HOPE else f"Set the number of marked {noun}."
    handlers.command(f"{name} set", Access.PLAYER, "amount: 0")(set_)


_declare_meter(Meter.HOPE, "Hope", "gain", "spend")
_declare_meter(Meter.STRESS, "Stress", "mark", "clear")
_declare_meter(Meter.HP, "Hit Points", "mark", "clear")
_declare_meter(Meter.ARMOR, "Armor Slots", "mark", "clear")

handlers.group("fear", "Gain, spend or set the GM's Fear")
handlers.group("gold", "Gain, spend, set or give gold or Credits")


@handlers.command("fear gain", Access.GM, "amount: 1")
def gain_fear(ctx: Context, amount: Amount = 1) -> Card:
    """Gain Fear."""
    resources.gain_fear(ctx.world, amount)
    return note()


@handlers.command("fear spend", Access.GM, "amount: 1")
def spend_fear(ctx: Context, amount: Amount = 1) -> Card:
    """Spend Fear."""
    resources.spend_fear(ctx.world, amount)
    return note()


@handlers.command("fear set", Access.GM, "amount: 4")
def set_fear(ctx: Context, amount: Annotated[int, "The new value", Between(0, MOST_FEAR)]) -> Card:
    """Set Fear to a number."""
    resources.gain_fear(ctx.world, amount - resources.fear(ctx.world))
    return note()


@handlers.command("gold gain", Access.PLAYER, "amount: 2 unit: bags")
def gain_gold(ctx: Context, character: Who, amount: Gold = 1, unit: InUnit = None) -> Card:
    """Gain gold."""
    money.earn(ctx.world, character, in_coins(ctx.world, amount, unit))
    return note()


@handlers.command("gold spend", Access.PLAYER, "amount: 1")
def spend_gold(ctx: Context, character: Who, amount: Gold = 1, unit: InUnit = None) -> Card:
    """Spend gold."""
    money.pay(ctx.world, character, in_coins(ctx.world, amount, unit))
    return note()


@handlers.command("gold set", Access.PLAYER, "amount: 5")
def set_gold(
    ctx: Context,
    character: Who,
    amount: Annotated[int, "The new total", Between(0, 9999)],
    unit: InUnit = None,
) -> Card:
    """Set how much gold a character has."""
    money.earn(ctx.world, character, in_coins(ctx.world, amount, unit) - character.coins)
    return note()


@handlers.command("gold give", Access.PLAYER, "to: Tobin amount: 1")
def give_gold(
    ctx: Context,
    character: Who,
    to: Annotated[Character, "Who gets it"],
    amount: Gold = 1,
    unit: InUnit = None,
) -> Card:
    """Hand gold to another character."""
    if to is character:
        raise RuleError(f"That money is already {to.name}'s. Name another character.")
    money.pay(ctx.world, character, in_coins(ctx.world, amount, unit))
    money.earn(ctx.world, to, in_coins(ctx.world, amount, unit))
    return note()
