"""Gathering, holding and trading Scrap, and the Tech Link."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.tech.cards import scrap as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, MaybeWho, Suggest, Who, Whose, filled_character
from bot.ui.buttons import mark
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.errors import RuleError
from mechanics.tech import piles, scrap
from mechanics.tech.link import set_link
from mechanics.tech.piles import MOST_DICE, Pile
from mechanics.tech.scrap import Category, Fight, Mix
from mechanics.tech.stash import Parts, ScrapNames, Stash

handlers = Handlers("Tech")
handlers.group("scrap", "Gather, keep and trade Scrap")
handlers.shared_card(Pile, cards.pile_card)
handlers.shown_on(Character, lambda world, _: piles.newest_open(world))


def table_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [label.name for label in scrap.labels(ctx.world)]


def _held_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    parts = ctx.world.of(Stash, filled_character(ctx, filled)).parts
    return [label.name for label in scrap.labels_in(ctx.world, parts)]


def held(ctx: Context, character: Character, typed: str, count: int) -> Parts:
    return scrap.find_label(ctx.world, typed, ctx.world.of(Stash, character).parts).times(count)


def picked(ctx: Context, parts: Parts, value: str) -> str:
    """The name of the piece that a menu's value stands for."""
    for label in scrap.labels_in(ctx.world, parts):
        if value in (
            mark(label.name),
            mark(label.piece or label.name),
        ):  # a piece may have been renamed since
            return label.name
    raise RuleError("There is none of that left.")


OwnPiece = Annotated[str, "Which piece of Scrap, or which Relic", Suggest(_held_names)]
AnyPiece = Annotated[str, "Which piece of Scrap", Suggest(table_names)]
HowMany = Annotated[int, "How many; 1 unless you say", Between(1, 999)]
Receiver = Annotated[Character | None, "Who gets it; everyone in the party unless you say"]


def _party(ctx: Context) -> list[Character]:
    if not (present := party(ctx.world)):
        raise RuleError("Nobody is in the party. Name a character, or make one with /character create.")
    return present


def _hand_out(ctx: Context, character: Character | None, parts: Parts) -> Card:
    for receiver in [character] if character else _party(ctx):
        scrap.add_parts(ctx.world, receiver, parts)
    return note()


@handlers.command("scrap grant", Access.GM, "piece: Gear count: 3")
def grant(ctx: Context, piece: AnyPiece, count: HowMany = 1, character: Receiver = None) -> Card:
    """Grant a particular piece of Scrap to one character, or to each in the party."""
    return _hand_out(ctx, character, scrap.find_label(ctx.world, piece).times(count))


@handlers.command("scrap relic", Access.GM, "name: Warden Core")
def relic(ctx: Context, name: Annotated[str, "What the Relic is called"], character: Receiver = None) -> Card:
    """Grant a Relic to one character, or one each to the party."""
    return _hand_out(ctx, character, scrap.relic(ctx.world, name).times(1))


@handlers.command("scrap gather", Access.PLAYER, "adversaries: mostly tech fight: standard")
def gather(
    ctx: Context,
    shards: Annotated[int | None, "GM only: how many d6 each character rolls", Between(0, MOST_DICE)] = None,
    metals: Annotated[int | None, "GM only: how many d8", Between(0, MOST_DICE)] = None,
    components: Annotated[int | None, "GM only: how many d10", Between(0, MOST_DICE)] = None,
    adversaries: Annotated[Mix | None, "GM only, in place of counts: what the party fought"] = None,
    fight: Annotated[Fight | None, "GM only, in place of counts: how hard the fight was"] = None,
) -> Card:
    """Post a pile of Scrap that each character rolls once. With no options, post the open pile again."""
    if all(given is None for given in (shards, metals, components, adversaries, fight)):
        return cards.pile_card(ctx.world, piles.open_pile(ctx.world))
    ctx.require_gm("say what Scrap is found")
    counts = dict(zip(Category, (shards, metals, components), strict=True))
    return cards.pile_card(ctx.world, piles.gather(ctx.world, piles.pool(counts, adversaries, fight)))


@handlers.action("pile.ask", Access.GM, reads=True)
def ask_about_the_fight(ctx: Context) -> Form:
    return cards.reward_form()


@handlers.action("pile.asked", Access.GM)
def gather_for_the_fight(ctx: Context, answers: dict[str, str]) -> Card:
    return ctx.as_command("scrap gather", **answers)


@handlers.command("scrap roll", Access.PLAYER)
def roll(ctx: Context, character: Who) -> Card:
    """Roll a character's share of the open pile of Scrap."""
    return cards.haul(character, piles.roll_pile(ctx.world, piles.open_pile(ctx.world, character), character))


@handlers.action("pile.roll", Access.PLAYER)
def tap_roll(ctx: Context, pile: Pile) -> Card:
    return cards.haul(ctx.character, piles.roll_pile(ctx.world, pile, ctx.character))


@handlers.action("pile.close", Access.GM)
def close(ctx: Context, pile: Pile) -> Card:
    pile.closed = True
    return cards.pile_card(ctx.world, pile).in_place().journalled_as("The pile of Scrap is closed.")


@handlers.command("scrap show", Access.TABLE, reads=True)
def show(ctx: Context, character: Whose) -> Card:
    """Show a character's Scrap, Relics, Credits and Tech Link."""
    return cards.stash_card(ctx.world, character)


@handlers.command("scrap table", Access.TABLE, reads=True)
def table(ctx: Context) -> Card:
    """Show what each roll finds, and what it is worth."""
    return cards.table_card(ctx.world)


@handlers.command("scrap sell", Access.PLAYER, "piece: Gear count: 2")
def sell(ctx: Context, character: Who, piece: OwnPiece, count: HowMany = 1) -> Card:
    """Sell Scrap or a Relic for its value. It needs no merchant."""
    scrap.sell(ctx.world, character, held(ctx, character, piece, count))
    return note()


@handlers.action("scrap.sell", Access.PLAYER)
def pick_sale(ctx: Context, character: Character, values: list[str]) -> Card:
    parts = ctx.world.of(Stash, ctx.act_for(character)).parts
    return sell(ctx, character, picked(ctx, parts, values[0]))


@handlers.command("scrap give", Access.PLAYER, "to: Tobin piece: Gear")
def give(
    ctx: Context, character: Who, to: Annotated[Character, "Who gets it"], piece: OwnPiece, count: HowMany = 1
) -> Card:
    """Hand Scrap or a Relic to another character."""
    scrap.give(ctx.world, character, to, held(ctx, character, piece, count))
    return note()


@handlers.command("scrap drop", Access.PLAYER, "piece: Gear")
def drop(ctx: Context, character: Who, piece: OwnPiece, count: HowMany = 1) -> Card:
    """Discard Scrap or a Relic, for nothing in return."""
    scrap.remove_parts(ctx.world, character, held(ctx, character, piece, count))
    return note()


@handlers.command("scrap rename", Access.GM, "piece: Lens name: Optic")
def rename(
    ctx: Context,
    piece: AnyPiece,
    name: Annotated[str | None, "Its new name; leave it out for the usual one"] = None,
) -> Card:
    """Rename an entry of the Scrap table. Everyone keeps what they hold."""
    entry, names = scrap.find_piece(ctx.world, piece), ctx.world.one(ScrapNames)
    was = names.of(entry)
    scrap.rename_piece(ctx.world, entry, name)
    return note(f"{was} is now called {bold(names.of(entry))}.")


@handlers.command("scrap link", Access.PLAYER, "connected: True")
def link(
    ctx: Context,
    character: MaybeWho,
    connected: Annotated[bool, "Whether the Tech Link is connected to the network"],
    everyone: Annotated[bool, "GM only: the whole party at once"] = False,
) -> Card:
    """Connect or disconnect a Tech Link. In a tech campaign, downtime moves need it."""
    if everyone:
        ctx.require_gm("change everyone's Tech Link")
    for one in _party(ctx) if everyone else [character or ctx.character]:
        set_link(ctx.world, one, connected)
    return note()
