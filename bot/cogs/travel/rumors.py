"""Rumors about the map's regions."""

from typing import Annotated

from bot.cogs.travel.cards import map_key as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page
from bot.ui.card import Card, note
from mechanics.core.text import counted
from mechanics.travel import rumors as rules
from mechanics.travel.places import locate
from mechanics.travel.regions import draw_rumors, region_for
from mechanics.travel.rumors import MOST_RUMORS, RUMOR_LENGTH, RumorList

handlers = Handlers("Maps")
handlers.group("map rumor", "What is said about the map's regions")

InRegion = Annotated[str, "Any hex of the region, like 0304"]


@handlers.command("map rumor add", Access.GM, "text: The ferry runs only for the dead")
def add(ctx: Context, text: Annotated[str, "The rumor", Long(RUMOR_LENGTH)]) -> Card:
    """Add a rumor of your own to those that new regions draw on."""
    number = rules.add_rumor(ctx.world, text)
    return note(f"Rumor {number}: {text}", *cards.rumor_sources(ctx.world.one(RumorList)), private=True)


@handlers.command("map rumor list", Access.GM, reads=True)
def show_list(ctx: Context, page: Page = 1) -> Card:
    """Read the rumors that new regions draw on."""
    return cards.rumor_list(rules.rumor_table(ctx.world), ctx.world.one(RumorList), page)


@handlers.action("map.rumors", Access.GM, reads=True)
def turn_page(ctx: Context, page: int) -> Card:
    return show_list(ctx, page).in_place()


@handlers.action("map.rumors_alone", Access.GM)
def use_alone(ctx: Context, alone: bool) -> Card:
    ctx.world.one(RumorList).alone = alone
    return show_list(ctx).in_place().journalled_as(f"The built-in rumors are {'off' if alone else 'on'}.")


@handlers.command("map rumor remove", Access.GM, "number: 1")
def remove(ctx: Context, number: Annotated[int, "Its number on your list", Between(1, MOST_RUMORS)]) -> Card:
    """Take a rumor off your list. Regions that have it keep it."""
    return note(f"Removed from your list: {rules.remove_rumor(ctx.world, number)}", private=True)


@handlers.action("map.rumor", Access.GM)
def draw_one(ctx: Context, hex: str) -> Card:
    coord = locate(ctx.world, hex, to_gm=True)
    return cards.region_entry(ctx.world, region_for(ctx.world, coord), coord)


@handlers.action("map.rumors_for_all", Access.GM)
def draw_all(ctx: Context) -> Card:
    made = counted(draw_rumors(ctx.world), "region")
    ctx.use_up("map.rumors_for_all")
    return note(f"Made {made} with a rumor each. /map region show reads one.", private=True)


@handlers.command("map rumor truth", Access.GM, "hex: 0203 truth: Half true")
def judge(ctx: Context, hex: InRegion, truth: Annotated[str, "True, false, or what is really so"]) -> Card:
    """Note, for yourself, how true a region's rumor is."""
    coord = locate(ctx.world, hex, to_gm=True)
    region = region_for(ctx.world, coord)
    rules.judge_rumor(region, truth)
    return cards.region_entry(ctx.world, region, coord)


@handlers.command("map rumor tell", Access.GM, "hex: 0203")
def tell(
    ctx: Context, hex: InRegion, located: Annotated[bool, "Name the hex too (yes if left out)"] = True
) -> Card:
    """Tell the table a region's rumor, but not how true it is."""
    coord = locate(ctx.world, hex, to_gm=True)
    region = region_for(ctx.world, coord)
    rules.tell_rumor(region)
    ctx.announce(cards.rumor_told(region, coord if located else None))
    return cards.region_entry(ctx.world, region, coord)
