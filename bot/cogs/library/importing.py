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

handlers = Handlers("Files")
handlers.group("library", "Your table's own weapons, adversaries and lists")

_KINDS = OneOf(tuple(content.name for content in CONTENTS))
_NEXT = {"adversaries": "Bring one into play with /adversary add."}
_MOST_FAULTS = 5


def _faults(haul: Haul) -> str:
    more = len(haul.faults) - _MOST_FAULTS
    return lines(
        *(clip(fault.problem, 300) for fault in haul.faults[:_MOST_FAULTS]), f"And {more} more." * (more > 0)
    )


def _shared(texts: list[str], room: int) -> list[str]:
    """Cut to fit a message together. What a short one leaves goes to the longer ones."""
    cut = {}
    for left, text in zip(range(len(texts), 0, -1), sorted(texts, key=len), strict=True):
        cut[text] = clip(text, room // left)
        room -= len(cut[text])
    return [cut[text] for text in texts]


def store(ctx: Context, haul: Haul) -> Card:
    """Store what was read and say what it was. With bad rows, ask first."""
    if haul.faults:
        told = lines(_faults(haul), "Nothing was imported.")
        if not haul.readings:
            raise RuleError(told, *haul.faults[0].remedies)
        ctx.world.confirm(f"{told} Mend the file, or import the rest: {haul.counts}.", "Import the rest")
    counts, remarks, buttons = [], [], []
    for content, items in haul.readings:
        new = content.store(ctx.world, items)
        kind = f"{counted(len(items), *content.nouns)}: " if len(haul.readings) > 1 else ""
        counts.append(f"{kind}{new} new, {len(items) - new} updated.")
        remark = content.remark(items) if content.remark else ""
        if said := " ".join(filter(None, [_NEXT.get(content.name), remark])):
            remarks.append(f"{content.name.capitalize()}: {said}" if kind else said)
        if content.name == "adversaries" and remark:
            buttons.append(Button("Check the features", "feature.list", 1))
    unused = [
        f"Columns not used{f' for {name}' if len(haul.readings) > 1 else ''}: {some(columns, 15)}."
        for name, columns in haul.unused.items()
        if columns
    ]
    unused += [some(list(dict.fromkeys(haul.notes)), 6, " ")] if haul.notes else []
    left_out = [] if not haul.faults else _faults(haul).splitlines()
    skipped = haul.reasons(8)
    cut = iter(_shared([*left_out, *skipped, *unused, *remarks], 3000))
    left_out, skipped, notes = ([next(cut) for _ in part] for part in (left_out, skipped, unused + remarks))
    return Card(
        f"Imported {haul.counts if len(haul.readings) <= 3 else f'{len(haul.readings)} kinds of content'}",
        lines(*counts),
        lines(bold("Left out"), *left_out) if left_out else None,
        lines(bold("Skipped"), *skipped) if skipped else None,
        lines(*map(small, notes)),
        buttons,
        private=True,
    )


@handlers.command("library import", Access.GM, "file: weapons.csv", reads=True)
def import_(
    ctx: Context,
    file: Annotated[discord.Attachment, "CSV, XLSX, ODS, JSON, YAML, a note, or a zip of them, up to 10 MB"],
    kind: Annotated[str | None, "What it holds, if its columns don't show that", _KINDS] = None,
) -> Later[Haul]:
    """Add or update weapons, armor, adversaries and other content from a file."""
    kinds = [content for content in CONTENTS if kind in (None, content.name)]
    return from_upload(file, MOST_BYTES, partial(read_upload, name=file.filename, kinds=kinds), store)
