"""A table's own content coming in from a file."""

from functools import partial
from typing import Annotated

import discord

from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later, from_upload
from bot.pipeline.options import OneOf
from bot.ui.card import Button, Card
from bot.ui.markup import small
from mechanics.core.text import counted
from mechanics.library.contents import CONTENTS
from mechanics.library.reading import MOST_BYTES, Reading, read_file

handlers = Handlers("Files")
handlers.group("library", "Your table's own weapons, adversaries and lists")

_KINDS = OneOf(tuple(content.name for content in CONTENTS))
_NEXT = {"adversaries": "Bring one into play with /adversary add."}


def _store(ctx: Context, reading: Reading) -> Card:
    content, items = reading
    new = content.store(ctx.world, items)
    remarks = [_NEXT.get(content.name), content.remark(items) if content.remark else ""]
    remark = " ".join(filter(None, remarks))
    return Card(
        f"Imported {counted(len(items), *content.nouns)}",
        f"{new} new, {len(items) - new} updated.",
        small(remark) if remark else None,
        [Button("Check the features", "feature.list", 1)]
        if content.name == "adversaries" and remarks[1]
        else None,
        private=True,
    )


@handlers.command("library import", Access.GM, "file: weapons.csv", reads=True)
def import_(
    ctx: Context,
    file: Annotated[discord.Attachment, "A CSV, JSON or text file of up to 2 MB and 2000 rows"],
    kind: Annotated[str | None, "What it holds, if its columns don't show that", _KINDS] = None,
) -> Later[Reading]:
    """Add or update weapons, armor, adversaries and other content from a file."""
    kinds = [content for content in CONTENTS if kind in (None, content.name)]
    return from_upload(file, MOST_BYTES, partial(read_file, kinds=kinds), _store)
