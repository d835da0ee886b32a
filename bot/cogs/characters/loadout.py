"""Domain cards, stances and companion training."""

from collections.abc import Callable, Iterable
from typing import Annotated

from bot.cogs.characters.cards import loadout as cards
from bot.cogs.characters.cards.building import changes
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Suggest, Who, Whose, filled_character
from bot.ui.buttons import mark
from bot.ui.card import Card, note
from bot.ui.markup import bold, dotted
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.text import Named
from mechanics.play.growth import learning, loadout

handlers = Handlers("Characters")
handlers.group("card", "Domain cards: the loadout and the vault")


def _among(things: Callable[[World, Character], Iterable[Named]]) -> Suggest:
    return Suggest(
        lambda ctx, filled: [thing.name for thing in things(ctx.world, filled_character(ctx, filled))]
    )


_LEARNABLE = _among(
    lambda world, c: (lore for sort in learning.LEARNED for lore in learning.learnable(world, c, sort))
)
_LOADED = _among(lambda _, character: character.loadout)
_VAULTED = _among(lambda _, character: loadout.vault_of(character))
_LEARNED = _among(lambda _, character: learning.learned(character))


def _moved(ctx: Context, before: Character, character: Character, told: str) -> Card:
    numbers = dotted(cards.fullness(ctx.world, character), cards.totals_changed(ctx.world, before, character))
    return note(f"{bold(character.name)} {told}.\n{numbers}")


@handlers.command("card add", Access.PLAYER, "card: Gifted Tracker", overrulable=True)
def add(
    ctx: Context,
    character: Who,
    card: Annotated[str, "A domain card, a stance or companion training", _LEARNABLE],
) -> Card:
    """Take a card. It goes to your loadout, or to your vault if that is full."""
    before = character.model_copy(deep=True)
    perk = learning.learn(ctx.world, character, card)
    return cards.learned_card(ctx.world, character, perk, changes(ctx.world, before, character))


@handlers.command("card remove", Access.PLAYER, "card: Untouchable")
def remove(ctx: Context, character: Who, card: Annotated[str, "One of yours", _LEARNED]) -> Card:
    """Give up a card, a stance or companion training."""
    before = character.model_copy(deep=True)
    return _moved(ctx, before, character, f"gives up {learning.unlearn(ctx.world, character, card).name}")


@handlers.command("card vault", Access.PLAYER, "card: Untouchable")
def vault(ctx: Context, character: Who, card: Annotated[str, "A card in your loadout", _LOADED]) -> Card:
    """Move a card to your vault, which is free."""
    before, perk = character.model_copy(deep=True), loadout.own_card(character, card)
    loadout.vault(ctx.world, character, perk)
    return _moved(ctx, before, character, f"vaults {perk.name}")


@handlers.command("card recall", Access.PLAYER, "card: Deft Maneuvers", overrulable=True)
def recall(
    ctx: Context,
    character: Who,
    card: Annotated[str, "A card in your vault", _VAULTED],
    swap: Annotated[str | None, "A card to vault in its place", _LOADED] = None,
) -> Card:
    """Move a card to your loadout, for its Recall Cost in Stress. It is free during a rest."""
    before, perk = character.model_copy(deep=True), loadout.own_card(character, card)
    out = loadout.own_card(character, swap) if swap else None
    if not out and loadout.needs_swap(ctx.world, character, perk):
        return cards.swap_card(ctx.world, character, perk)
    loadout.recall(ctx.world, character, perk, out)
    return _moved(ctx, before, character, f"recalls {perk.name}" + (f" and vaults {out.name}" if out else ""))


@handlers.command("card list", Access.TABLE, reads=True)
def list_(ctx: Context, character: Whose) -> Card:
    """Show a loadout and a vault, with menus to swap cards."""
    return cards.list_card(ctx.world, character, ctx.may_act_for(character))


@handlers.action("card.list", Access.TABLE, reads=True)
def list_by_button(ctx: Context, character: Character, in_place: bool = False) -> Card:
    card = list_(ctx, character)
    return card.in_place() if in_place else card


def _marked(ctx: Context, character: Character, marked: str) -> Perk:
    held = (card for card in ctx.act_for(character).perks_of(Sort.CARD) if mark(card.name) == marked)
    if card := next(held, None):
        return card
    raise RuleError(f"{character.name} no longer has that card.")


def _listed_again(ctx: Context, character: Character, reply: Card) -> Card:
    """The table hears of a move, and the list stays open for the next."""
    if reply.private:
        return reply.in_place()
    ctx.announce(reply)
    return list_(ctx, character).journalled_as("Cards moved").in_place()


@handlers.action("card.vault", Access.PLAYER)
def vault_by_menu(ctx: Context, character: Character, menu: int, values: list[str]) -> Card:
    return _listed_again(ctx, character, vault(ctx, character, _marked(ctx, character, values[0]).name))


@handlers.action("card.recall", Access.PLAYER)
def recall_by_menu(ctx: Context, character: Character, menu: int, values: list[str]) -> Card:
    return _listed_again(ctx, character, recall(ctx, character, _marked(ctx, character, values[0]).name))


@handlers.action("card.swap", Access.PLAYER)
def swap_by_menu(ctx: Context, character: Character, card: str, menu: int, values: list[str]) -> Card:
    wanted, out = (_marked(ctx, character, marked).name for marked in (card, values[0]))
    return _listed_again(ctx, character, recall(ctx, character, wanted, out))
