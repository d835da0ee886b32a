"""Listing, removing and exporting a table's own content."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from bot.cogs.encounter.cards.bestiary import BROWSE
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Long, OneOf, Page, Suggest
from bot.ui.card import Card, Download, note, page_of
from bot.ui.documents import file_name
from bot.ui.markup import bold, clip, lines, small
from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, counted, find, fold
from mechanics.library.contents import CONTENTS
from mechanics.library.writing import Format, write_rows

handlers = Handlers("Files")

_BY_NAME = {content.name: content for content in CONTENTS}

Kind = Annotated[str, "The kind of content", OneOf(tuple(_BY_NAME))]
InFormat = Annotated[Format, "CSV for a spreadsheet, or JSON"]


class _Entry(NamedTuple):
    name: str
    item: Any


def _entries(ctx: Context, kind: str) -> list[_Entry]:
    content = _BY_NAME[kind]
    return [_Entry(content.label(item), item) for item in content.held(ctx.world)]


def _names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    entries = _entries(ctx, filled["kind"]) if filled.get("kind") in _BY_NAME else []
    return [clip(entry.name, NAME_LENGTH) for entry in entries]


@handlers.command("library list", Access.GM, "kind: factions", reads=True)
@handlers.action("library.page", Access.GM, reads=True)
def list_(ctx: Context, kind: Kind | None = None, page: Page = 1) -> Card:
    """Count your own content, or list one kind of it."""
    if kind is None:
        counts = (counted(len(content.held(ctx.world)), *content.nouns) for content in CONTENTS)
        return Card("Your library", lines(*counts), small("/library import adds to it."), private=True)
    shown, turns = page_of(_entries(ctx, kind), page, 20, "library.page", kind)
    told = (
        lines(*(clip(entry.name, 150) for entry in shown)) or "None yet. /library template shows the columns."
    )
    browse = [BROWSE] * (kind == "adversaries")
    return Card(kind.capitalize(), told, turns + browse, private=True).in_place()


@handlers.command("library remove", Access.GM, "kind: ingredients name: Glowcap")
def remove(ctx: Context, kind: Kind, name: Annotated[str, "Which one", Suggest(_names), Long(300)]) -> Card:
    """Remove one piece of your own content."""
    entries = _entries(ctx, kind)
    # A suggestion is cut to Discord's length, and a rumor can be longer.
    alike = [entry for entry in entries if fold(clip(entry.name, NAME_LENGTH)) == fold(name)]
    if len(alike) > 1:
        raise RuleError("Several start that way. Type the whole of one.")
    entry = alike[0] if alike else find(name, entries, _BY_NAME[kind].nouns[0])
    _BY_NAME[kind].remove(ctx.world, entry.item)
    return note(f"{bold(entry.name)} is removed. /undo brings it back.", private=True)


@handlers.command("library export", Access.GM, "kind: factions", reads=True)
def export(ctx: Context, kind: Kind, format_: InFormat = Format.CSV) -> Later[Download]:
    """Get one kind of your own content as a file that can be imported again."""
    content = _BY_NAME[kind]
    items = content.held(ctx.world)
    if not items:
        raise RuleError(f"This campaign has no {content.nouns[1]} of its own. Try /library template.")

    def write() -> Download:
        rows = [row for item in items for row in content.rows(item)]
        return Download(file_name(kind, f".{format_}"), write_rows(rows, format_))

    return Later(write, lambda _, file: Card(counted(len(items), *content.nouns), file, private=True))


@handlers.command("library template", Access.GM, "kind: weapons", reads=True)
def template(ctx: Context, kind: Kind, format_: InFormat = Format.CSV) -> Card:
    """Get a file with the right columns and an example, to fill in and import."""
    file = Download(file_name(kind, f"-template.{format_}"), write_rows(_BY_NAME[kind].template, format_))
    return note("Replace the example with your own, then use /library import.", file, private=True)
