"""A table's own content coming in from a file."""

from functools import partial
from typing import Annotated

import discord

from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later, from_upload
from bot.pipeline.options import OneOf
from bot.ui.card import Button, Card
from bot.ui.markup import bold, clip, lines, small
from mechanics.core.errors import RuleError
from mechanics.core.text import counted
from mechanics.library.contents import CONTENTS
from mechanics.library.limits import MOST_BYTES
from mechanics.library.reading import Haul, read_upload, some
from mechanics.library.records import RowError

handlers = Handlers("Files")
handlers.group("library", "Your table's own weapons, adversaries and lists")

_KINDS = OneOf(tuple(content.name for content in CONTENTS))
_NEXT = {"adversaries": "Bring one into play with /adversary add."}
_MOST_FAULTS = 5
_MOST_TRIES = 10
_ROOM = 3000  # of a message's 4,000 characters


def _faults(haul: Haul) -> list[str]:
    more = len(haul.faults) - _MOST_FAULTS
    return [clip(fault.problem, 300) for fault in haul.faults[:_MOST_FAULTS]] + [f"And {more} more."] * (
        more > 0
    )


def _shared(texts: list[str], room: int) -> list[str]:
    """Cut to fit a message together. What a short one leaves goes to the longer ones."""
    cut = {}
    for left, text in zip(range(len(texts), 0, -1), sorted(texts, key=len), strict=True):
        cut[text] = clip(text, room // left)
        room -= len(cut[text])
    return [cut[text] for text in texts]


def _stored(ctx: Context, haul: Haul) -> list[int]:
    """How many of each kind were new. Some rows turn out bad only here, such as a rank with no faction."""
    known = len(haul.faults)
    while True:
        try:
            return [content.store(ctx.world, items) for content, items in haul.readings]
        except RowError as fault:
            if len(haul.faults) - known == _MOST_TRIES or not haul.leave_out(fault):
                raise
            confirmed = ctx.world.confirmed
            ctx.relocate(ctx.located)  # a fresh working copy, without the half that went in
            ctx.world.confirmed = confirmed


def _report(haul: Haul, new: list[int]) -> Card:
    several = len(haul.readings) > 1
    counts, notes, buttons = [], [], []
    for name, columns in haul.unused.items():
        if columns:
            notes.append(f"Columns not used{f' for {name}' * several}: {some(columns, 15)}.")
    if haul.notes:
        notes.append(some(list(dict.fromkeys(haul.notes)), 6, " "))
    for (content, items), added in zip(haul.readings, new, strict=True):
        kind = f"{counted(len(items), *content.nouns)}: " * several
        counts.append(f"{kind}{added} new, {len(items) - added} updated.")
        remark = content.remark(items) if content.remark else ""
        if said := " ".join(filter(None, [_NEXT.get(content.name), remark])):
            notes.append(f"{content.name.capitalize()}: " * several + said)
        if content.name == "adversaries" and remark:
            buttons.append(Button("Check the features", "feature.list", 1))
    parts = _faults(haul), haul.reasons(8), notes
    cut = iter(_shared([text for part in parts for text in part], _ROOM))
    left_out, skipped, notes = ([next(cut) for _ in part] for part in parts)
    return Card(
        f"Imported {haul.counts if len(haul.readings) <= 3 else f'{len(haul.readings)} kinds of content'}",
        lines(*counts),
        lines(bold("Left out"), *left_out) if left_out else None,
        lines(bold("Skipped"), *skipped) if skipped else None,
        lines(*map(small, notes)),
        buttons,
        private=True,
    )


def store(ctx: Context, haul: Haul) -> Card:
    """Store what was read and say what it was. A bad row rolls it all back, until the GM takes the rest."""
    new = _stored(ctx, haul)
    if haul.faults:
        told = lines(*_faults(haul), "Nothing was imported.")
        if not haul.readings:
            raise RuleError(told, *haul.faults[0].remedies)
        ctx.world.confirm(
            f"{told} Mend it and try again, or import the rest: {haul.counts}.", "Import the rest"
        )
    return _report(haul, new)


@handlers.command("library import", Access.GM, "file: weapons.csv", reads=True)
def import_(
    ctx: Context,
    file: Annotated[discord.Attachment, "CSV, XLSX, ODS, JSON, YAML, a note, or a zip of them, up to 10 MB"],
    kind: Annotated[str | None, "What it holds, if its columns don't show that", _KINDS] = None,
) -> Later[Haul]:
    """Add or update weapons, armor, adversaries and other content from a file."""
    kinds = [content for content in CONTENTS if kind in (None, content.name)]
    return from_upload(file, MOST_BYTES, partial(read_upload, name=file.filename, kinds=kinds), store)
