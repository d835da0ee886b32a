"""Rolling loot, and taking it."""

from typing import Annotated

from bot.cogs.lore.cards import loot as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, OneOf, Rare
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.errors import RuleError
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import LOOT
from mechanics.play import loot as rules
from mechanics.play.loot import MOST_FINDS, Hoard, Rarity

handlers = Handlers("Gear")
handlers.shared_card(Hoard, cards.hoard_card)


def _posted(ctx: Context, hoards: list[Hoard]) -> Card:
    """From a prep channel, the cards go to the table."""
    posts = [cards.hoard_card(ctx.world, hoard) for hoard in hoards]
    reply = note("The loot is on the table.", private=True) if ctx.here.prep else posts.pop(0)
    for post in posts:
        ctx.announce(post)
    return reply


@handlers.command("loot", Access.GM, "kind: consumable rarity: common")
def loot(
    ctx: Context,
    kind: Annotated[str | None, "Consumables, if left out", OneOf(tuple(sort.value for sort in LOOT))] = None,
    rarity: Annotated[Rarity | None, "Common, if left out"] = None,
    count: Annotated[int | None, "How many, if not one for each character", Between(1, MOST_FINDS)] = None,
    table: Annotated[int | None, "Which loot table, if not either", Between(1, 2), Rare()] = None,
    dice: Annotated[int | None, "How many d12s, if not left to chance", Between(1, 5), Rare()] = None,
    again: Annotated[bool, "Post the loot that is still open, and roll none", Rare()] = False,
) -> Card:
    """Roll items or consumables onto a card that the players take from."""
    if not again:
        sort = Sort(kind or Sort.CONSUMABLE)
        return _posted(ctx, [rules.roll_loot(ctx.world, sort, rarity or Rarity.COMMON, count, table, dice)])
    if kind or rarity or count or table or dice:
        raise RuleError("“again” rolls nothing, so it takes no other option.")
    if not (hoards := rules.open_hoards(ctx.world)):
        raise RuleError("No loot is waiting to be taken.")
    return _posted(ctx, hoards[-5:])


@handlers.action("loot.ask", Access.GM, reads=True)
def ask(ctx: Context) -> Card:
    return cards.asking()


@handlers.action("loot.roll", Access.GM)
def roll(ctx: Context, values: list[str]) -> Card:
    kind, rarity = values[0].split()
    return _posted(ctx, [rules.roll_loot(ctx.world, Sort(kind), Rarity(rarity))])


def _take(ctx: Context, hoard: Hoard, place: int, character: Character) -> str:
    return f"{bold(character.name)} takes {rules.take(ctx.world, hoard, place, character).name}."


@handlers.action("loot.take", Access.PLAYER)
def take(ctx: Context, hoard: Hoard, place: int) -> Card:
    if ctx.is_gm and not ctx.own_character and party(ctx.world):
        rules.lying(hoard, place)
        return cards.who_takes(ctx.world, hoard, place)
    told = _take(ctx, hoard, place, ctx.character)
    return cards.hoard_card(ctx.world, hoard).in_place().journalled_as(told)


@handlers.action("loot.give", Access.GM)
def give(ctx: Context, hoard: Hoard, place: int, values: list[str]) -> Card:
    ctx.use_up("loot.give")
    return note(_take(ctx, hoard, place, ctx.world.need(Character, values[0])))


@handlers.action("loot.close", Access.GM)
def close(ctx: Context, hoard: Hoard) -> Card:
    rules.close(hoard)
    return cards.hoard_card(ctx.world, hoard).in_place().journalled_as("The loot is closed.")
