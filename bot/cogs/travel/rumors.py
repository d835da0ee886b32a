"""Rumors about the map's regions."""

from typing import Annotated

from bot.cogs.travel.cards import map_key as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page
from bot.ui.card import Card, note
from bot.ui.markup import small
from mechanics.travel import rumors as rules
from mechanics.travel.editing import require_region
from mechanics.travel.grid import read_coord
from mechanics.travel.rumors import MOST_RUMORS, RUMOR_LENGTH, RumorList

handlers = Handlers("Maps")
handlers.group("map rumor", "What is said about the map's regions")

InRegion = Annotated[str, "Any hex of the region, like 0304"]


@handlers.command("map rumor add", Access.GM, "text: The ferry runs only for the dead")
def add(ctx: Context, text: Annotated[str, "The rumor", Long(RUMOR_LENGTH)]) -> Card:
    """Add to your own list of rumors, which new regions use in place of the built-in ones."""
    number = rules.add_rumor(ctx.world, text)
    return note(f"Rumor {number}: {text}", small("New regions now draw only on your list."), private=True)


@handlers.command("map rumor list", Access.GM, reads=True)
def show_list(ctx: Context, page: Page = 1) -> Card:
    """Read the rumors that new regions draw on."""
    return cards.rumor_list(rules.rumor_table(ctx.world), bool(ctx.world.one(RumorList).texts), page)


@handlers.action("map.rumors", Access.GM, reads=True)
def turn_page(ctx: Context, page: int) -> Card:
    return show_list(ctx, page).in_place()


@handlers.command("map rumor remove", Access.GM, "number: 1")
def remove(ctx: Context, number: Annotated[int, "Its number on your list", Between(1, MOST_RUMORS)]) -> Card:
    """Take a rumor off your list. Regions that have it keep it."""
    return note(f"Removed from your list: {rules.remove_rumor(ctx.world, number)}", private=True)


@handlers.command("map rumor truth", Access.GM, "hex: 0203 truth: Half true")
def judge(ctx: Context, hex: InRegion, truth: Annotated[str, "True, false, or what is really so"]) -> Card:
    """Note, for yourself, how true a region's rumor is."""
    coord = read_coord(hex)
    region = require_region(ctx.world, coord)
    rules.judge_rumor(region, truth)
    return cards.region_entry(ctx.world, region, coord)


@handlers.command("map rumor tell", Access.GM, "hex: 0203")
def tell(
    ctx: Context, hex: InRegion, located: Annotated[bool, "Name the hex too (yes if left out)"] = True
) -> Card:
    """Tell the table a region's rumor, but not how true it is."""
    coord = read_coord(hex)
    region = require_region(ctx.world, coord)
    rules.tell_rumor(region)
    ctx.announce(cards.rumor_told(region, coord if located else None))
    return cards.region_entry(ctx.world, region, coord)
