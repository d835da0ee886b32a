"""Looking anything up by name."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.lore import index
from bot.cogs.lore.cards import entries as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Page, Suggest
from bot.ui.card import Button, Card
from mechanics.core.errors import RuleError
from mechanics.core.state.rows import HeldRows
from mechanics.core.state.world import World
from mechanics.core.text import listed, near_misses
from mechanics.kinds import KINDS

handlers = Handlers("Characters")


def _world(ctx: Context) -> World:
    """Where the caller has no campaign, an empty one knows all that is built in."""
    if ctx.located and (ctx.is_gm or not ctx.here.prep):
        return ctx.world
    return World(KINDS, HeldRows(), ctx.dice, 0)


def _known(ctx: Context) -> list[index.Entry]:
    return index.entries(_world(ctx), ctx.is_gm)


def _names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return sorted(entry.name for entry in _known(ctx))


def _card(ctx: Context, entry: index.Entry, page: int = 1) -> Card:
    card = cards.entry_card(_world(ctx), entry, page)
    if ctx.caller.guild and entry.shelf not in cards.FOR_THE_GM:
        card.add("", [Button("Show the table", "lookup.share", entry.id, page)])
    return card


def _entry(ctx: Context, id: str) -> index.Entry:
    shelf = id.partition(":")[0]
    if entry := next((entry for entry in _known(ctx) if entry.shelf == shelf and entry.id == id), None):
        return entry
    raise RuleError("That is no longer here to look up.")


@handlers.command("lookup", Access.ANYONE, "name: Vulnerable", reads=True)
def lookup(ctx: Context, name: Annotated[str, "Its name, or part of it", Suggest(_names)]) -> Card:
    """Read a card, class, feature, item, weapon or condition. The GM can also read stat blocks."""
    known = _known(ctx)
    if not (found := index.matches(name, known)):
        near = near_misses(name, (entry.name for entry in known), cutoff=0.55)
        hint = f"Did you mean {listed(near, 'or')}?" if near else "Try one word of its name."
        raise RuleError(f"I know of nothing called “{name}”. {hint}")
    return _card(ctx, found[0]) if len(found) == 1 else cards.choices(name, found)


@handlers.action("lookup.pick", Access.ANYONE, reads=True)
def pick(ctx: Context, values: list[str]) -> Card:
    return _card(ctx, _entry(ctx, values[0]))


@handlers.action("lookup.page", Access.ANYONE, reads=True)
def turn(ctx: Context, id: str, page: Page) -> Card:
    card = _card(ctx, _entry(ctx, id), page)
    return card.in_place() if ctx.caller.on_private_card else card


@handlers.action("lookup.share", Access.ANYONE, reads=True)
def share(ctx: Context, id: str, page: Page) -> Card:
    entry = _entry(ctx, id)
    card = cards.entry_card(_world(ctx), entry, page)
    card.private = entry.shelf in cards.FOR_THE_GM
    return card
