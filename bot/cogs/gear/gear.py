"""Getting, carrying and using gear."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.gear import cards
from bot.cogs.gear.cards import Shelf, Source
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Page, Suggest, Who, filled_character
from bot.ui.card import Card, note
from bot.ui.markup import bold, lines
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import (
    DYNAMITE,
    Counted,
    Gear,
    catalogue,
    homebrew,
    look_up,
    on_offer,
    versions,
)
from mechanics.core.gear.items import Kit
from mechanics.core.gear.standard import is_standard
from mechanics.core.inventory import carrying, gear_use
from mechanics.core.inventory.left_behind import left_by
from mechanics.core.text import Named, find, named

handlers = Handlers("Gear")
handlers.group("gear", "Weapons, armor and ammunition")


def _kit(ctx: Context, filled: Mapping[str, Any]) -> Kit:
    return filled_character(ctx, filled).kit if filled.get("character") or ctx.own_character else Kit()


def _own(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [item.name for item in carrying.belongings(_kit(ctx, filled))]


def _offered(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    """Discord shows only 25, so the table's own come first, and then those of the character's tier."""
    known = filled.get("character") or ctx.own_character
    tier = filled_character(ctx, filled).tier if known else 1

    def rank(item: Gear | Counted) -> tuple[bool, int, bool]:
        if isinstance(item, Counted):
            return False, 0, False
        return item.tier > tier, abs(item.tier - tier), not is_standard(item)

    offered: list[Named] = [*homebrew(ctx.world), *sorted(on_offer(ctx.world), key=rank)]
    return [*_kit(ctx, filled).items, *(item.name for item in offered)]


def _givable(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return _offered(ctx, filled) + [item.name for item in carrying.known_loot(ctx.world)]


def _any(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return _own(ctx, filled) + _offered(ctx, filled)


def _wearable(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    known = filled.get("character") or ctx.own_character
    left = left_by(ctx.world, filled_character(ctx, filled)) if known else []
    return _own(ctx, filled) + [item.name for item in left] + _offered(ctx, filled)


def _held(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [weapon.name for weapon in _kit(ctx, filled).wielded]


def _thrown(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [weapon.name for weapon in _kit(ctx, filled).thrown]


Own = Annotated[str, "Which item", Suggest(_own)]
AtTier = Annotated[int | None, "Which tier, if not the character's own", Between(1, 4)]
Danger = Annotated[bool | None, "Whether you are in danger, if the bot would guess wrong"]
Some = Annotated[int | None, "How many of a counted item, if not all", Between(1, 999)]


@handlers.command("gear give", Access.PLAYER, "item: Cleaver", overrulable=True)
def give(
    ctx: Context,
    character: Who,
    item: Annotated[str, "A weapon, armor, item, consumable or ammunition", Suggest(_givable)],
    tier: AtTier = None,
    count: Annotated[int | None, "How many, for ammunition and other counted items", Between(1, 999)] = None,
    danger: Danger = None,
) -> Card:
    """Give a character an item. It is equipped if there is room, and otherwise stowed."""
    return cards.changed(ctx.world, character, carrying.give(ctx.world, character, item, tier, count, danger))


@handlers.action("gear.browse", Access.TABLE, reads=True)
def browse(ctx: Context, shelf: cards.Shelf, tier: int) -> Card:
    return cards.catalogue_card(ctx.world, shelf, tier, 1)


@handlers.action("gear.take", Access.PLAYER)
def take(ctx: Context, values: list[str]) -> Card:
    for item in catalogue(ctx.world):
        if cards.gear_mark(item) == values[0]:
            gear = item.model_copy(deep=True)
            carrying.receive(ctx.world, ctx.character, gear)
            return cards.changed(ctx.world, ctx.character, gear)
    raise RuleError("That is no longer on offer. /gear list shows what is.")


@handlers.command("gear equip", Access.PLAYER, "item: Cleaver", overrulable=True)
def equip(
    ctx: Context,
    character: Who,
    item: Annotated[str, "One of your own, or any in the catalogue", Suggest(_wearable)],
    danger: Danger = None,
    tier: AtTier = None,
) -> Card:
    """Take up a weapon or put on armor. In danger, a weapon costs a Stress and armor must wait."""
    return cards.changed(ctx.world, character, carrying.equip(ctx.world, character, item, tier, danger))


@handlers.command("gear show", Access.TABLE, "item: Revolver tier: 2", reads=True)
def show(
    ctx: Context,
    item: Annotated[str | None, "An item to look up, if not the whole kit", Suggest(_any)] = None,
    tier: AtTier = None,
    character: Annotated[Character | None, "Whose gear, if not your own"] = None,
) -> Card:
    """Show a character's gear, or look up one item."""
    if item is None:
        return cards.kit_card(ctx.world, character or ctx.character)
    owner = character or ctx.own_character
    own = carrying.belongings(owner.kit) if owner else []
    found = find(item, [*on_offer(ctx.world), *own], "item")
    if isinstance(found, Counted):
        return cards.item_card(ctx.world, found, [])
    if copy := named(
        item, (gear for gear in own if not isinstance(gear, Counted) and tier in (None, gear.tier))
    ):
        return cards.item_card(ctx.world, copy, [])
    gear = look_up(ctx.world, item, tier, owner.tier if owner else 1)
    return cards.item_card(ctx.world, gear, [version.tier for version in versions(ctx.world, gear.name)])


@handlers.command("gear list", Access.TABLE, "kind: armor", reads=True)
def list_(
    ctx: Context,
    kind: Annotated[Shelf, "Only one kind"] = Shelf.ALL,
    tier: Annotated[int | None, "Only one tier", Between(1, 4)] = None,
    page: Page = 1,
    source: Annotated[Source, "Only the standard gear, or the campaign frames'"] = Source.ALL,
) -> Card:
    """Browse the catalogue of weapons and armor."""
    return cards.catalogue_card(ctx.world, kind, tier or 0, page, source)


@handlers.action("gear.page", Access.TABLE, reads=True)
def turn(ctx: Context, kind: str, tier: int, page: Page) -> Card:
    return cards.catalogue_card(ctx.world, Shelf(kind), tier, page).in_place()


@handlers.action("gear.source", Access.TABLE, reads=True)
def narrow(ctx: Context, kind: Shelf, tier: int, source: Source, page: Page) -> Card:
    return cards.catalogue_card(ctx.world, kind, tier, page, source).in_place()


@handlers.command("gear stow", Access.PLAYER, "item: Revolver", overrulable=True)
def stow(ctx: Context, character: Who, item: Annotated[str, "Which weapon", Suggest(_held)]) -> Card:
    """Put a held weapon in your inventory."""
    return cards.changed(ctx.world, character, carrying.stow(ctx.world, character, item))


@handlers.command("gear drop", Access.PLAYER, "item: Revolver", overrulable=True)
def drop(ctx: Context, character: Who, item: Own, count: Some = None) -> Card:
    """Give up an item for good."""
    return cards.changed(ctx.world, character, carrying.drop(ctx.world, character, item, count))


@handlers.command("gear hand", Access.PLAYER, "item: Revolver to: Tobin", overrulable=True)
def hand(
    ctx: Context,
    character: Who,
    item: Own,
    to: Annotated[Character, "Who gets it"],
    count: Some = None,
    danger: Danger = None,
) -> Card:
    """Hand an item to another character. Armor keeps its marked slots, and can be traded for theirs."""
    moved = carrying.hand(ctx.world, character, to, item, count, danger)
    if isinstance(moved, carrying.TradeOffer):
        return cards.trade_offer(ctx.world, character, to, moved, calm=danger is False)
    card = cards.changed(ctx.world, to, moved, f"{character.name} hands {moved.name} to {to.name}")
    if not isinstance(moved, Counted):
        card.add(lines(bold(character.name), cards.defenses(ctx.world, character)))
    return card


@handlers.action("gear.trade", Access.PLAYER)
def trade(ctx: Context, giver: Character, taker: Character, terms: str, calm: bool) -> Card:
    ctx.act_for(taker)
    if terms != cards.trade_terms(giver, taker):
        raise RuleError("One of them has changed armor since. /gear hand makes a new offer.")
    carrying.trade_armor(ctx.world, giver, taker, False if calm else None)
    ctx.use_up("gear.trade")
    worn = (lines(bold(one.name), cards.defenses(ctx.world, one)) for one in (giver, taker))
    return Card(f"{giver.name} and {taker.name} trade armor", *worn)


@handlers.command("gear retrieve", Access.PLAYER, overrulable=True)
def retrieve(
    ctx: Context,
    character: Who,
    item: Annotated[str | None, "Which one, if not the last", Suggest(_thrown)] = None,
) -> Card:
    """Pick up a weapon that you threw."""
    return cards.changed(ctx.world, character, carrying.retrieve(ctx.world, character, item))


@handlers.command("gear reload", Access.PLAYER, overrulable=True)
def reload(
    ctx: Context, character: Who, item: Annotated[str | None, "Which weapon", Suggest(_held)] = None
) -> Card:
    """Mark a Stress to refill a weapon's Ammo."""
    weapon = gear_use.reload(ctx.world, character, item)
    return note(f"{character.name} reloads {bold(weapon.name)}: {cards.ammo(weapon)}")


@handlers.command("gear use", Access.PLAYER, "item: Silver bullets", overrulable=True)
def use(
    ctx: Context,
    character: Who,
    item: Own,
    count: Annotated[int, "How many of a counted item", Between(1, 999)] = 1,
) -> Card:
    """Use up a counted item, or mark a Stress to use a Startling weapon."""
    found = carrying.find_own(character, item)
    if found.name == DYNAMITE.name:
        raise RuleError("Throw Dynamite with /damage dynamite, which rolls the blast and uses up a stick.")
    title = f"{character.name} uses {found.name}"
    if isinstance(found, Counted):
        carrying.change_count(ctx.world, character, found.name, -count)
        return cards.changed(ctx.world, character, found, title)
    feature = gear_use.startle(ctx.world, character, found)
    return Card(title, f"{bold(feature.name)}: {feature.text}")
