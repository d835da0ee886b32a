"""A table's own cards, classes, heritage and loot."""

from collections.abc import Mapping
from typing import Annotated, Any, cast

from bot.cogs.lore.cards import homebrew as cards
from bot.cogs.lore.cards.homebrew import LONGEST_TEXT
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, OneOf, Rare, Suggest
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold
from mechanics.core.lore import homebrew as rules
from mechanics.core.lore.homebrew import Typed
from mechanics.core.lore.library import CustomLore, browse
from mechanics.core.lore.lore import Sort
from mechanics.core.stats import Trait
from mechanics.play.homebrew import update_copies

handlers = Handlers("Characters")

_TYPES = OneOf(("ability", "spell", "grimoire"))
_LONG = Long(LONGEST_TEXT)


def _own(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [entry.name for entry in ctx.world.all(CustomLore)]


def _domains(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return sorted({lore.domain for lore in browse(ctx.world, Sort.CARD)})


def _classes(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [lore.name for lore in browse(ctx.world, Sort.CLASS)]


def _changed(ctx: Context, entry: CustomLore, notice: str) -> Card:
    return cards.reading_card(entry, notice, update_copies(ctx.world, entry))


@handlers.command(
    "card define", Access.GM, "name: Second Breath domain: Valor text: Spend a Hope to clear 2 Stress."
)
def define(
    ctx: Context,
    name: Annotated[str, "Its name. One that you have defined is changed.", Suggest(_own)],
    text: Annotated[str | None, "What it does. For several features: Name: text | Name: text", _LONG] = None,
    sort: Annotated[Sort | None, "What it is, if not a domain card"] = None,
    domain: Annotated[str | None, "A card's domain", Suggest(_domains)] = None,
    level: Annotated[int | None, "A card's level", Between(1, 10)] = None,
    recall: Annotated[int | None, "A card's Recall Cost", Between(0, 12)] = None,
    type_: Annotated[str | None, "A card's type", _TYPES] = None,
    domains: Annotated[str | None, "A class's domains, with commas", Suggest(_domains, several=True)] = None,
    hp: Annotated[int | None, "A class's Hit Points", Between(1, 12)] = None,
    evasion: Annotated[int | None, "A class's Evasion", Between(0, 30)] = None,
    of: Annotated[str | None, "A subclass's class", Suggest(_classes)] = None,
    spellcast: Annotated[Trait | None, "A subclass's Spellcast trait"] = None,
    specialization: Annotated[str | None, "A subclass's second card, as Name: text", _LONG, Rare()] = None,
    mastery: Annotated[str | None, "A subclass's third card, as Name: text", _LONG, Rare()] = None,
    tier: Annotated[int | None, "A beastform's or stance's tier", Between(1, 4), Rare()] = None,
) -> Card:
    """Add your own card, class, ancestry, item or the like, or change one. I say what I understood."""
    typed = Typed(
        text=text, specialization=specialization, mastery=mastery, domain=domain, level=level, recall=recall,
        type=cast(Any, type_), domains=domains, hp=hp, evasion=evasion, of=of, spellcast=spellcast, tier=tier,
    )  # fmt: skip
    sort = sort or rules.likely_sort(ctx.world, name, typed)
    known = rules.own_entry(ctx.world, sort, name)
    return _changed(ctx, rules.define(ctx.world, sort, name, typed), "Changed." if known else "Added.")


@handlers.action("lore.automate", Access.GM)
def automate(ctx: Context, entry: CustomLore, on: bool) -> Card:
    rules.automate(entry, on)
    return _changed(ctx, entry, "Automated." if on else "Kept as text.").in_place()


@handlers.action("lore.reword", Access.GM, reads=True)
def ask_wording(ctx: Context, entry: CustomLore) -> Form:
    return cards.reword_form(entry)


@handlers.action("lore.reworded", Access.GM)
def reword(ctx: Context, entry: CustomLore, answers: dict[str, str]) -> Card:
    return _changed(ctx, rules.reword(ctx.world, entry, answers), "Reworded.").in_place()


@handlers.command("card forget", Access.GM, "name: Marsh Light")
def forget(
    ctx: Context,
    name: Annotated[str, "Something that you have defined", Suggest(_own)],
    sort: Annotated[Sort | None, "What it is, if two things have that name"] = None,
) -> Card:
    """Delete a card, class or item of your own. Characters who have it keep it."""
    entry = rules.forget(ctx.world, name, sort)
    return note(f"The {entry.sort} {bold(entry.name)} is forgotten.", private=True)
