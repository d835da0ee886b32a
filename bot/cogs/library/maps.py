"""The hex map, from a file and into one."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Annotated

import discord

from bot.cogs.travel.cards.map_key import DRAW_RUMORS, key_button, start_button
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later, from_upload
from bot.ui.card import Accent, Button, Card, Download
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.errors import RuleError
from mechanics.core.text import counted, listed
from mechanics.library.limits import MOST_BYTES
from mechanics.library.maps.draft import Draft, Layout
from mechanics.library.maps.files import read_map, write_map
from mechanics.library.maps.storing import Stored, store_map
from mechanics.library.maps.words import land_name
from mechanics.travel.atlas import Region, all_hexes
from mechanics.travel.remedies import Remedy

handlers = Handlers("Maps")

_SOURCES = {
    Layout.ROWS: "a row for each hex",
    Layout.GRID: "a grid, with its even columns half a hex lower",
    Layout.TEXT_MAPPER: "Text Mapper's format",
}
_FILES = {Layout.ROWS: "map.csv", Layout.GRID: "map-grid.csv", Layout.TEXT_MAPPER: "map.txt"}
_LAND_ONLY = "It holds the land and its places. For notes, encounters, regions and rumors, export rows."


def _some(things: Collection[str], most: int) -> str:
    more = [f"{len(things) - most} more"] if len(things) > most else []
    return listed([*islice(things, most), *more])


def _contents(draft: Draft) -> str:
    hexes = draft.hexes.values()
    lands = Counter(map(land_name, hexes))
    things = {
        "place": sum(len(hex.places) for hex in hexes),
        "encounter": sum(len(hex.encounters) for hex in hexes),
        "note": sum(bool(hex.note) for hex in hexes),
        "region": len(draft.regions),
    }
    ways = {way: sum(getattr(hex, way) for hex in hexes) for way in ("road", "river")}
    sheet = f", on the sheet {draft.sheet[:40]}" if draft.sheet else ""
    return lines(
        f"{min(draft.hexes)} to {max(draft.hexes)}, read as {_SOURCES[draft.layout]}{sheet}.",
        dotted(*(f"{land.capitalize()} {n}" for land, n in lands.most_common() if draft.has_land)),
        dotted(
            *(counted(n, thing) for thing, n in things.items() if n),
            *(f"{way}s in {counted(n, 'hex', 'hexes')}" for way, n in ways.items() if n),
        ),
    )


def _taken(draft: Draft) -> Iterator[str]:
    words: dict[str, list[str]] = {}
    for (word, ours), _ in draft.taken.most_common():
        words.setdefault(ours, []).append(word)
    return (clip(f"{ours.capitalize()}: {_some(theirs, 8)}", 100) for ours, theirs in words.items())


def _remarks(draft: Draft, stored: Stored) -> Iterator[str]:
    if draft.turned:
        yield "Its hexes have pointed tops, so its rows became columns."
    if draft.moved:
        was, now = draft.moved
        number = f"{was.column:02}.{was.row:02}" if not was.on_the_grid else was
        yield f"The file's {number} is {now} here, and the rest moved with it. Each keeps its neighbours."
    if stored.revised:
        yield "What the players had seen is kept." + f" The party is at {stored.party}." * bool(stored.party)
    elif "terrain" not in draft.holds:
        yield "The file rates no terrain, so each hex is terrain 1. /map set takes a range like 0101-0405."
    if not (stored.revised or draft.has_land):
        yield "It has no Habitat column, so each hex is grassland."
    if stored.journey_ended:
        yield "The journey has ended."


def _section(title: str, rows: Collection[str]) -> str | None:
    return lines(bold(title), *rows) if rows else None


def _store(ctx: Context, draft: Draft) -> Card:
    stored = store_map(ctx.world, draft)
    hexes = all_hexes(ctx.world)
    unseen = [hex for hex in hexes.values() if not (hex.entered or hex.revealed)]
    open_places = not draft.tells_secrets and any(not p.hidden for hex in unseen for p in hex.places)
    left_out = [clip(fault, 150) for fault in draft.faults[:4]]
    if more := len(draft.faults[4:]):
        left_out.append(f"And {more} more.")
    return Card(
        f"Imported {counted(len(draft.hexes), 'hex', 'hexes')}",
        _contents(draft),
        _section("Taken as", [*_taken(draft)]),
        _section("Not used", [clip(f"{kind}: {_some(all, 10)}", 160) for kind, all in draft.unused.items()]),
        _section("Left out", left_out),
        lines(*_remarks(draft, stored)),
        small("Players see a place once they know its hex, unless it is hidden.") if open_places else None,
        [
            *start_button(ctx.world),
            key_button(stored.party or min(hexes)),
            *[DRAW_RUMORS] * any(hex.region is None for hex in hexes.values()),
            *[Button("Hide the places", "map.hide_places")] * open_places,
        ],
        accent=Accent.SECRET,
        private=True,
    )


@handlers.command("map import", Access.GM, "file: map.txt", reads=True)
def import_(
    ctx: Context,
    file: Annotated[discord.Attachment, "Text Mapper's text, or a CSV, XLSX or ODS of rows or a grid"],
) -> Later[Draft]:
    """Bring in your own hex map from a file."""
    return from_upload(file, MOST_BYTES, read_map, _store)


@handlers.command("map export", Access.GM, "format: rows", reads=True)
def export(
    ctx: Context,
    format_: Annotated[Layout, "A CSV with a row for each hex (if left out), a CSV grid, or Text Mapper"] = (
        Layout.ROWS
    ),
) -> Later[bytes]:
    """Get your key to the hex map as a file that can be imported again."""
    hexes = all_hexes(ctx.world)
    if not hexes:
        raise RuleError("There are no hexes yet.", Remedy.MAKE_HEXES)
    regions = {int(region.key.id): region for region in ctx.world.all(Region)}

    def finish(_: Context, data: bytes) -> Card:
        return Card(
            f"Your key to {counted(len(hexes), 'hex', 'hexes')}",
            lines("Keep it from the players.", None if format_ is Layout.ROWS else _LAND_ONLY),
            Download(_FILES[format_], data),
            accent=Accent.SECRET,
            private=True,
        )

    return Later(lambda: write_map(hexes, regions, format_), finish)
