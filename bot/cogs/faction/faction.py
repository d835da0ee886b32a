"""Faction cards. The GM's edits are answered privately, since a card may hold secrets."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.faction.cards import faction as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page, Suggest
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.errors import RuleError
from mechanics.core.text import counted, find
from mechanics.faction import factions as rules
from mechanics.faction.factions import Faction, Holding
from mechanics.faction.objectives import objectives_of

handlers = Handlers("Factions")
handlers.group("faction", "Track factions, their objectives and their relationships")

Which = Annotated[Faction, "The faction"]
Share = Annotated[bool, "GM: post the players' view, in place of your private one"]


def filled_faction(ctx: Context, filled: Mapping[str, Any]) -> Faction:
    return find(filled.get("faction") or "", ctx.world.known(Faction, ctx.is_gm), "faction")


def edited(ctx: Context, faction: Faction, summary: str) -> Card:
    return cards.faction_card(ctx.world, faction, to_gm=True).journalled_as(
        f"{bold(faction.name)}: {summary}"
    )


@handlers.command("faction create", Access.GM, "name: The Ferrymen")
def create(
    ctx: Context,
    name: Annotated[str, "What it is called"],
    description: Annotated[str, "Who they are", Long()] = "",
    secret: Annotated[bool, "Hide it from players until you reveal it"] = False,
) -> Card:
    """Start a faction's card."""
    return edited(ctx, ctx.world.add(Faction(name=name, description=description, secret=secret)), "created.")


@handlers.command("faction show", Access.TABLE, "faction: Salt Guild", reads=True)
def show(
    ctx: Context, faction: Annotated[Faction | None, "One faction, if not all"] = None, share: Share = False
) -> Card:
    """Show one faction's card, or every faction's objectives."""
    to_gm = ctx.is_gm and not share
    return cards.faction_card(ctx.world, faction, to_gm) if faction else cards.overview(ctx.world, to_gm, 1)


@handlers.action("faction.page", Access.TABLE, reads=True)
def turn(ctx: Context, to_gm: bool, page: Page) -> Card:
    return cards.overview(ctx.world, to_gm and ctx.is_gm, page).in_place()


@handlers.command("faction edit", Access.GM, "faction: Salt Guild description: They tax every barge.")
def edit(
    ctx: Context,
    faction: Which,
    rename: Annotated[str | None, "A new name"] = None,
    description: Annotated[str | None, "Who they are", Long()] = None,
    secret: Annotated[bool | None, "Hide it from players, or show it without an announcement"] = None,
) -> Card:
    """Rename, describe or hide a faction."""
    if not (rename or description) and secret is None:
        raise RuleError("Give a new “rename”, “description” or “secret”.")
    ctx.world.rename(faction, rename or faction.name)
    faction.description = description or faction.description
    faction.secret = faction.secret if secret is None else secret
    return edited(ctx, faction, "edited.")


@handlers.command("faction reveal", Access.GM, "faction: The Drowned Court")
def reveal(ctx: Context, faction: Which) -> Card:
    """Make a secret faction known, and post its card. Its secret objectives stay secret."""
    if not faction.secret:
        raise RuleError(
            f"{faction.name} is already known. /faction objective reveal shows a secret objective."
        )
    faction.secret = False
    ctx.announce(cards.faction_card(ctx.world, faction, to_gm=False))
    return note(f"{bold(faction.name)} is revealed.", private=True)


@handlers.command("faction remove", Access.GM, "faction: Salt Guild")
def remove(ctx: Context, faction: Which) -> Card:
    """Remove a faction with its objectives and relationships."""
    if count := len(objectives_of(ctx.world, faction)):
        ctx.world.confirm(f"{faction.name} takes {counted(count, 'objective')} with it.", go="Remove it")
    ctx.world.remove(faction)
    return note(f"{bold(faction.name)} is removed. /undo brings it back.", private=True)


@handlers.command("faction relate", Access.GM, "faction: Salt Guild other: Lantern Wardens rank: -2")
def relate(
    ctx: Context,
    faction: Which,
    other: Annotated[Faction, "The other faction"],
    rank: Annotated[
        int,
        "-3 Nemeses, -2 Opposed, -1 Unfriendly, 0 Neutral, 1 Friendly, 2 Allied, 3 Close Allies",
        Between(-3, 3),
    ],
) -> Card:
    """Set how two factions stand with each other."""
    rules.relate(ctx.world, faction, other, rank)
    return note(f"{bold(faction.name)} and {bold(other.name)}: {cards.rank(rank)}", private=True)


def _declare_holding(holding: Holding, about: str, example: str, held: str) -> None:
    def names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
        faction = filled_faction(ctx, filled)
        return list(dict.fromkeys(faction.shown(holding) + faction.held(holding)))

    def add(ctx: Context, faction: Which, text: Annotated[str, about]) -> Card:
        rules.add_holding(ctx.world, faction, holding, text)
        return edited(ctx, faction, f"new {holding}, {text}.")

    def remove(ctx: Context, faction: Which, text: Annotated[str, f"The {holding}", Suggest(names)]) -> Card:
        return edited(ctx, faction, f"{holding} removed, {rules.remove_holding(faction, holding, text)}.")

    add.__doc__ = f"Add to a faction's {holding}s, up to three."
    remove.__doc__ = f"Remove one of a faction's {holding}s."
    handlers.group(f"faction {holding}", f"A faction's {holding}s")
    handlers.command(
        f"faction {holding} add", Access.GM, f"faction: Salt Guild text: {example}", overrulable=True
    )(add)
    handlers.command(f"faction {holding} remove", Access.GM, f"faction: Salt Guild text: {held}")(remove)


_declare_holding(Holding.ASSET, "An advantage that it has", "Hired pikes", "A fleet of barges")
_declare_holding(Holding.PROBLEM, "A disadvantage that it has", "Empty coffers", "Hated in the villages")
