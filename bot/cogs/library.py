"""A table's own content coming in from a file."""

from functools import partial
from typing import Annotated

import discord

from bot.cards.card import Card
from bot.cards.markup import small
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Cog, Later, from_upload
from bot.pipeline.options import OneOf
from mechanics.core.text import counted
from mechanics.library.contents import CONTENTS
from mechanics.library.reading import MOST_BYTES, Reading, read_file

cog = Cog("Files")
cog.group("library", "Your table's own weapons, adversaries and lists")

_KINDS = OneOf(tuple(content.name for content in CONTENTS))


def _store(ctx: Context, reading: Reading) -> Card:
    content, items = reading
    new = content.store(ctx.world, items)
    remark = content.remark(items) if content.remark else ""
    return Card(
        f"Imported {counted(len(items), *content.nouns)}",
        f"{new} new, {len(items) - new} updated.",
        small(remark) if remark else None,
        private=True,
    )


@cog.command("library import", Access.GM, "file: weapons.csv", reads=True)
def import_(
    ctx: Context,
    file: Annotated[discord.Attachment, "A CSV, JSON or text file of up to 2 MB and 2000 rows"],
    kind: Annotated[str | None, "What it holds, if its columns don't show that", _KINDS] = None,
) -> Later[Reading]:
    """Add or update weapons, armor, adversaries and other content from a file."""
    kinds = [content for content in CONTENTS if kind in (None, content.name)]
    return from_upload(file, MOST_BYTES, partial(read_file, kinds=kinds), _store)
