"""The web of relationships, as a picture."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Annotated

from bot.cogs.faction.faction import Share
from bot.cogs.faction.pictures import MOST_IN_A_GRID, Entry, draw_list, draw_web
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Page
from bot.ui.card import Block, Card, Choice, Menu, Picture, page_of
from bot.ui.key import Key
from bot.ui.markup import small
from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import fold, whole_number
from mechanics.faction import factions as rules
from mechanics.faction.factions import Faction

handlers = Handlers("Factions")

_Tie = tuple[Faction, Faction, int]
_LINES_ON_A_PAGE = 28  # Discord shrinks a taller picture


@handlers.command("faction web", Access.TABLE, reads=True)
def web(
    ctx: Context, faction: Annotated[Faction | None, "Only this faction's ties"] = None, share: Share = False
) -> Card:
    """Draw the relationships between factions."""
    return web_card(ctx.world, ctx.is_gm and not share, faction)


@handlers.action("faction.web_page", Access.TABLE, reads=True)
def turn(ctx: Context, to_gm: bool, page: Page) -> Card:
    return web_card(ctx.world, to_gm and ctx.is_gm, None, page).in_place()


@handlers.action("faction.web_jump", Access.TABLE, reads=True)
def jump(ctx: Context, to_gm: bool, values: list[str]) -> Card:
    return turn(ctx, to_gm, max(1, whole_number(values[0], "The page")))


def web_card(world: World, to_gm: bool, faction: Faction | None, page: int = 1) -> Card:
    known, ties = world.known(Faction, to_gm), rules.relationships(world, to_gm)
    if faction:
        ties = [tie for tie in ties if faction in tie[:2]]
        known = [other for other in known if other is faction or any(other in tie[:2] for tie in ties)]
    if not known:
        raise RuleError("No factions are known yet.")
    blocks = _web(known, ties) if len(known) <= MOST_IN_A_GRID else _list(known, ties, faction, to_gm, page)
    return Card("Faction relationships", *blocks, private=to_gm)


def _labels(factions: list[Faction]) -> tuple[dict[str, str], str]:
    """What is drawn for each name, and the key to any that are numbers."""
    key = Key(faction.name for faction in factions)
    return {f.name: key.label(f.name) + " (secret)" * f.secret for f in factions}, key.text


def _picture(draw: Callable[[], bytes], ties: list[_Tie]) -> Picture:
    told = "; ".join(f"{one.name} and {other.name}: {rules.RANKS[rank]}" for one, other, rank in ties)
    return Picture(draw, "factions.png", told or "No relationships")


def _web(known: list[Faction], ties: list[_Tie]) -> list[Block]:
    labels, key = _labels(known)
    lines = [(known.index(one), known.index(other), rank) for one, other, rank in ties]
    return [_picture(partial(draw_web, [labels[f.name] for f in known], lines), ties), key]


def _list(
    known: list[Faction], ties: list[_Tie], only: Faction | None, to_gm: bool, page: int
) -> list[Block]:
    """Alphabetical, so that a faction's page can be guessed."""
    known = sorted(known, key=lambda faction: fold(faction.name))
    ranks = {(a.key, b.key): rank for one, other, rank in ties for a, b in ((one, other), (other, one))}

    def entry(faction: Faction, label: Callable[[Faction], str]) -> Entry:
        held: dict[int, list[str]] = {}
        for other in known:
            if (rank := ranks.get((faction.key, other.key))) is not None:
                held.setdefault(rank, []).append(label(other))
        return Entry(label(faction), held)

    pages: list[list[Faction]] = []
    room = 0
    for faction in [only] if only else known:
        needed = entry(faction, attrgetter("name")).lines
        if needed > room:
            pages.append([])
            room = _LINES_ON_A_PAGE
        pages[-1].append(faction)
        room -= needed
    (shown,), turns = page_of(pages, page, 1, "faction.web_page", to_gm)
    keys = {faction.key for faction in shown}
    labels, key = _labels([f for f in known if f.key in keys or any((f.key, k) in ranks for k in keys)])
    draw = partial(draw_list, [entry(faction, lambda f: labels[f.name]) for faction in shown])
    # A menu holds 25 choices, so a longer list offers every second page.
    starts = list(enumerate(pages, 1))[:: 1 + (len(pages) > 25)]
    choices = [Choice(f"From {first.name}", str(n)) for n, (first, *_) in starts]
    return [
        _picture(draw, [tie for tie in ties if tie[0].key in keys or tie[1].key in keys]),
        key,
        small(f"{len(shown)} of {len(known)} factions, in order of name.") if turns else "",
        turns,
        Menu("Jump to…", choices if len(pages) > 3 else [], "faction.web_jump", to_gm),
    ]
