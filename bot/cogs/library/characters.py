"""A character coming in from a file, or going out to one."""

from functools import partial
from typing import Annotated

import discord

from bot.cogs.characters.cards.character import sheet
from bot.cogs.characters.cards.readings import differences, readings
from bot.cogs.characters.character import new_sheet, require_welcome
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later, from_upload
from bot.pipeline.options import Who
from bot.ui.card import Card, Download, note
from bot.ui.documents import file_name
from bot.ui.markup import bold, clip, dotted, lines, small, to_plain
from mechanics.core.characters.character import Character
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import LOOT, Perk
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.library.characters.arrival import bring_in
from mechanics.library.characters.outline import Outline
from mechanics.library.characters.own import write_character
from mechanics.library.characters.parcel import Parcel
from mechanics.library.characters.reading import MOST_BYTES, read_character
from mechanics.play.growth.origins import STAGES

handlers = Handlers("Characters")

_ROOM = 1500  # for the report, beside the sheet


def _label(perk: Perk) -> str:
    if perk.sort is Sort.SUBCLASS:
        return f"{perk.name} ({STAGES[perk.stage - 1]})"
    return f"{perk.name} ({listed(perk.only)})" if perk.sort is Sort.ANCESTRY and perk.only else perk.name


def _holdings(character: Character) -> list[str]:
    kit = character.kit
    gear = (*kit.equipped, *kit.stowed, *kit.thrown)
    return [*(_label(p) for p in character.perks if p.sort not in LOOT), *(g.name for g in gear), *kit.items]


def _changes(world: World, before: Character, after: Character) -> str:
    had, has = _holdings(before), _holdings(after)
    vaulted = {card.name: card.vaulted for card in before.perks_of(Sort.CARD)}
    moved = [card for card in after.perks_of(Sort.CARD) if vaulted.get(card.name) == (not card.vaulted)]
    old = {item.name: item for item in (*before.kit.equipped, *before.kit.stowed)}
    texts = {perk.name: perk.own for perk in before.perks}
    altered = [
        item.name for item in (*after.kit.equipped, *after.kit.stowed) if old.get(item.name, item) != item
    ]
    lists = {
        "Gained": [name for name in has if name not in had],
        "Lost": [name for name in had if name not in has],
        "Vaulted": [card.name for card in moved if card.vaulted],
        "Recalled": [card.name for card in moved if not card.vaulted],
        "Altered": altered
        + [perk.name for perk in after.perks if texts.get(perk.name, perk.own) != perk.own],
    }
    told = (f"{what} {listed(names)}" for what, names in lists.items() if names)
    return dotted(differences(readings(world, before), readings(world, after)), *told)


def _store(ctx: Context, read: Outline | Parcel, rename: str | None) -> Card:
    require_welcome(ctx)
    character, before, notes = bring_in(ctx.world, read, rename, ctx.user, ctx.is_gm)
    if before:
        changes = _changes(ctx.world, before, character)
        report = [f"Updated: {changes}." if changes else "The sheet already matches that file.", *notes]
        card = sheet(ctx.world, character).journalled_as(f"{bold(character.name)} is updated from a file.")
    else:
        card, report = new_sheet(ctx, character), notes
    if len(lines(*report)) > _ROOM:
        card.blocks.append(
            Download(file_name(character.name, "-import.txt"), to_plain(lines(*report)).encode())
        )
        report = [clip(lines(*report), _ROOM), "The attached file has all of this."]
    card.add(small(lines(*report)) if report else "")
    return card


@handlers.command("character import", Access.TABLE, "file: wren.json", reads=True)
def import_(
    ctx: Context,
    file: Annotated[
        discord.Attachment, "JSON from Foundryborne, daggerheart-character-builder or /character export"
    ],
    name: Annotated[str | None, "Which character, if the file holds several"] = None,
    rename: Annotated[str | None, "Their name here, if not the file's"] = None,
) -> Later[Outline | Parcel]:
    """Make a character from a file, or update yours of that name."""
    require_welcome(ctx)
    return from_upload(file, MOST_BYTES, partial(read_character, name=name), partial(_store, rename=rename))


@handlers.command("character export", Access.PLAYER, reads=True)
def export(ctx: Context, character: Who) -> Card:
    """Get a character as a file, to keep or to bring to another campaign."""
    file = Download(file_name(character.name, ".json"), write_character(ctx.world, character))
    return note(f"/character import brings {bold(character.name)} into any campaign.", file, private=True)
