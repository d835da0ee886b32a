"""Merchants who buy and sell Scrap."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.tech.cards import scrap as cards
from bot.cogs.tech.scrap import HowMany, OwnPiece, held, picked, table_names
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Suggest, Who
from bot.ui.card import Card, note
from bot.ui.markup import bold, clip, small
from mechanics.core.errors import RuleError
from mechanics.core.text import listed, named
from mechanics.tech import merchants, scrap
from mechanics.tech.merchants import STOCK_DICE, Merchant

handlers = Handlers("Tech")
handlers.group("merchant", "Merchants who buy and sell Scrap")
handlers.shared_card(Merchant, cards.merchant_card)

Which = Annotated[Merchant, "Which merchant"]


def _in_stock(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    merchant = named(filled.get("merchant") or "", ctx.world.all(Merchant))
    if merchant is None:
        return table_names(ctx, filled)
    return [label.name for label in scrap.labels_in(ctx.world, merchant.stock)]


@handlers.command("merchant create", Access.GM, "name: Cinder Market")
def create(
    ctx: Context,
    name: Annotated[str, "The merchant or their shop"],
    empty: Annotated[bool, "Start with nothing, to stock by hand"] = False,
) -> Card:
    """Add a merchant, with 1d10 of each Shard, 1d8 of each Metal and 1d6 of each Component."""
    return cards.merchant_card(ctx.world, merchants.create_merchant(ctx.world, name, empty))


@handlers.command("merchant show", Access.TABLE, "merchant: Tin Stall", reads=True)
@handlers.action("merchant.open", Access.TABLE, reads=True)
def show(
    ctx: Context, merchant: Annotated[Merchant | None, "Which merchant; leave it out for a list"] = None
) -> Card:
    """Show a merchant's stock and prices, or list the merchants."""
    if merchant:
        return cards.merchant_card(ctx.world, merchant)
    names = clip(listed(known.name for known in ctx.world.all(Merchant)), 3000)
    return Card(
        "Merchants", names or "There are none yet. The GM adds one with /merchant create.", private=True
    )


@handlers.command("merchant buy", Access.PLAYER, "merchant: Tin Stall piece: Gear")
def buy(
    ctx: Context,
    character: Who,
    merchant: Which,
    piece: Annotated[str, "Which piece of Scrap, or which Relic", Suggest(_in_stock)],
    count: HowMany = 1,
) -> Card:
    """Buy Scrap or a Relic from a merchant's stock."""
    parts = scrap.find_label(ctx.world, piece, merchant.stock).times(count)
    merchants.buy(ctx.world, merchant, character, parts)
    return note(small(f"Bought from {merchant.name}"))


@handlers.action("merchant.buy", Access.PLAYER)
def pick_purchase(ctx: Context, merchant: Merchant, values: list[str]) -> Card:
    return buy(ctx, ctx.character, merchant, picked(ctx, merchant.stock, values[0]))


@handlers.command("merchant sell", Access.PLAYER, "merchant: Tin Stall piece: Gear")
def sell(ctx: Context, character: Who, merchant: Which, piece: OwnPiece, count: HowMany = 1) -> Card:
    """Sell Scrap or a Relic to a merchant, who adds it to their stock."""
    merchants.sell(ctx.world, merchant, character, held(ctx, character, piece, count))
    return note(small(f"Sold to {merchant.name}"))


@handlers.command("merchant stock", Access.GM, "merchant: Tin Stall piece: Battery count: 2")
def stock(
    ctx: Context,
    merchant: Which,
    piece: Annotated[str | None, "Which piece of Scrap", Suggest(table_names)] = None,
    relic: Annotated[str | None, "Or the name of a Relic"] = None,
    count: Annotated[int | None, "How many; leave it out to roll, or for one Relic", Between(0, 999)] = None,
) -> Card:
    """Set or roll how many of one piece a merchant has, or stock a Relic."""
    if (piece is None) == (relic is None):
        raise RuleError("Give either “piece” or “relic”.")
    label = scrap.find_label(ctx.world, piece) if piece else scrap.relic(ctx.world, relic or "")
    now = merchants.set_stock(ctx.world, merchant, label, count)
    what = cards.parts_words(ctx.world, label.times(now)) if now else f"no {label.name}"
    die = f", from a d{STOCK_DICE[label.piece]}" if label.piece and count is None else ""
    return note(f"{bold(merchant.name)} has {what}{die}.")


@handlers.command("merchant restock", Access.GM, "merchant: Tin Stall")
def restock(ctx: Context, merchant: Which) -> Card:
    """Roll a merchant's whole stock again. Their Relics stay."""
    merchants.restock(ctx.world, merchant)
    return cards.merchant_card(ctx.world, merchant)


@handlers.command("merchant remove", Access.GM, "merchant: Tin Stall")
def remove(ctx: Context, merchant: Which) -> Card:
    """Remove a merchant and their stock."""
    ctx.world.remove(merchant)
    return note(f"{bold(merchant.name)} has shut up shop.")
