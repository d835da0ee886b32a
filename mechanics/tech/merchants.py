"""Merchants, whose stock of Scrap lasts until it is bought or rolled again."""

from typing import ClassVar

from mechanics.core.characters.character import Character
from mechanics.core.characters.money import pay
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import named
from mechanics.tech import scrap
from mechanics.tech.remedies import Remedy
from mechanics.tech.scrap import TABLE, Label
from mechanics.tech.stash import Parts

STOCK_DICE = {piece: row.stock for row in TABLE.values() for piece in row.pieces}


class Merchant(Entity, kind="merchant"):
    most: ClassVar[int] = 100
    gone: ClassVar[str] = "That merchant is no longer in the campaign."

    stock: Parts = Parts()


def create_merchant(world: World, name: str, empty: bool = False) -> Merchant:
    merchant = world.add(Merchant(name=name))
    if not empty:
        restock(world, merchant)
    return merchant


def restock(world: World, merchant: Merchant) -> None:
    """Roll every piece afresh. Relics are never rolled, so they stay."""
    pieces = {piece: world.dice.roll(sides) for piece, sides in STOCK_DICE.items()}
    merchant.stock = Parts(pieces=pieces, relics=merchant.stock.relics)


def set_stock(world: World, merchant: Merchant, label: Label, count: int | None) -> int:
    """With no count, a piece is rolled for and a Relic is one of a kind."""
    stock = merchant.stock
    if label.piece:
        count = world.dice.roll(STOCK_DICE[label.piece]) if count is None else count
        stock.pieces.pop(label.piece, None)
        stock.faces.pop(label.piece, None)
    else:
        count = 1 if count is None else count
        label = named(label.name, map(Label, stock.relics)) or label
        stock.relics.pop(label.name, None)
    if count:
        merchant.stock = scrap.combined(stock, label.times(count))
    return count


def buy(world: World, merchant: Merchant, character: Character, parts: Parts) -> None:
    if scrap.lacking(merchant.stock, parts) == parts:
        raise RuleError(f"{merchant.name} has none of that left.", Remedy.SEE_STOCK)
    bought, merchant.stock = scrap.take_from(world, merchant.name, merchant.stock, parts)
    scrap.add_parts(world, character, bought)
    pay(world, character, scrap.value_of(bought))


def sell(world: World, merchant: Merchant, character: Character, parts: Parts) -> None:
    merchant.stock = scrap.combined(merchant.stock, scrap.sell(world, character, parts))
