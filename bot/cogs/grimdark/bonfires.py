"""/bonfire."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.grimdark import cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page, Suggest, Who
from bot.ui.card import Card, note
from bot.ui.markup import bold, lines
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party, require_present
from mechanics.core.text import find_several
from mechanics.grimdark import bonfires as rules
from mechanics.grimdark.bonfires import MOST_KINDLING, USUAL_KINDLING, Bonfire
from mechanics.play import bonfires
from mechanics.travel.points import Point

handlers = Handlers("Bonfires and flight")
handlers.group("bonfire", "Sacred Bonfires and their kindling")
handlers.group("bonfire torch", "Who holds a Sacred Torch")


def _unlit(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [bonfire.name for bonfire in ctx.world.known(Bonfire, ctx.is_gm) if not bonfire.lit]


def _party(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [character.name for character in party(ctx.world)]


def _points(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [point.name for point in ctx.world.known(Point, ctx.is_gm)]


Which = Annotated[Bonfire | None, "Which bonfire, if not the one here"]
Days = Annotated[int, "Days of kindling, 7 unless you say", Between(1, MOST_KINDLING)]
Bearer = Annotated[Character, "Which character"]


@handlers.command("bonfire light", Access.PLAYER)
def light(
    ctx: Context,
    name: Annotated[str | None, "A new or unlit bonfire, if not the one here", Suggest(_unlit)] = None,
    characters: Annotated[
        str | None, "Who is present, if not the whole party", Suggest(_party, several=True), Long()
    ] = None,
    days: Days = USUAL_KINDLING,
) -> Card:
    """Light a Sacred Bonfire. Everyone present gains 3 Hope."""
    world = ctx.world
    chosen = find_several(characters, world.all(Character), "character") if characters else party(world)
    present = list({character.key: character for character in chosen}.values())
    for character in present:
        require_present(character)
    return cards.lit(world, bonfires.light(world, name, present, days, ctx.is_gm))


@handlers.command("bonfire kindle", Access.PLAYER, "name: Ferry Light days: 3")
def kindle(ctx: Context, name: Which = None, days: Days = USUAL_KINDLING) -> Card:
    """Add kindling to a burning bonfire."""
    bonfire = name or bonfires.at_hand(ctx.world)
    rules.kindle(bonfire, days)
    return note(cards.entry(ctx.world, bonfire))


@handlers.command("bonfire add", Access.GM, "name: Causeway Pyre at: 0203")
def add(
    ctx: Context,
    name: Annotated[str, "What it is called"],
    at: Annotated[str | None, "A hex such as 0304, a place or a point", Suggest(_points)] = None,
) -> Card:
    """Place an unlit bonfire, which is secret until it is found or lit."""
    return note(cards.entry(ctx.world, bonfires.add(ctx.world, name, at), to_gm=True), private=True)


@handlers.command("bonfire extinguish", Access.GM, "name: Ferry Light")
def extinguish(ctx: Context, name: Which = None) -> Card:
    """Put a bonfire out."""
    bonfire = name or bonfires.at_hand(ctx.world)
    bonfires.extinguish(ctx.world, bonfire)
    return note(f"{bold(bonfire.name)} goes out.")


@handlers.command("bonfire remove", Access.GM, "name: Ferry Light")
def remove(ctx: Context, name: Annotated[Bonfire, "Which bonfire"]) -> Card:
    """Remove a bonfire from the campaign."""
    bonfires.remove(ctx.world, name)
    return note(f"{bold(name.name)} is removed.")


@handlers.command("bonfire show", Access.TABLE, reads=True)
def show(ctx: Context) -> Card:
    """See the known bonfires, their kindling, and who holds a torch."""
    return cards.overview(ctx.world, ctx.is_gm, 1)


@handlers.action("bonfire.page", Access.TABLE, reads=True)
def turn(ctx: Context, page: Page) -> Card:
    return cards.overview(ctx.world, ctx.is_gm, page).in_place()


@handlers.command("bonfire torch give", Access.GM, "character: Tobin")
def give(ctx: Context, character: Bearer) -> Card:
    """Give a character a Sacred Torch."""
    rules.give_torch(ctx.world, character)
    return note(cards.torches(ctx.world, character))


@handlers.command("bonfire torch take", Access.GM, "character: Mira")
def take(ctx: Context, character: Bearer) -> Card:
    """Take a Sacred Torch from a character."""
    rules.take_torch(ctx.world, character)
    return note(cards.torches(ctx.world, character))


@handlers.command("bonfire torch pass", Access.PLAYER, "to: Tobin")
def pass_on(ctx: Context, character: Who, to: Annotated[Character, "Who takes it"]) -> Card:
    """Hand your Sacred Torch to another character."""
    require_present(to)
    rules.pass_torch(ctx.world, character, to)
    return note(lines(f"{character.name} passes a torch.", cards.torches(ctx.world, to)))
