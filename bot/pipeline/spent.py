"""Buttons that a tap used up, kept in the journal so that undoing it can offer them again."""

import json

from discord import ui

from bot.pipeline.context import Context
from bot.pipeline.custom_id import Tap, action_of
from bot.ui.card import Button, Style
from storage.journal import Entry

_NEVER_AGAIN = {"question.yes", "question.no", "redo.tap", "rewind.confirm"}


def spent_by(ctx: Context) -> str:
    source = ctx.caller.interaction.message
    if not ctx.used_up or source is None:
        return ""
    buttons = [
        (item.label, item.custom_id, item.style.value)
        for item in ui.LayoutView.from_message(source, timeout=None).walk_children()
        if isinstance(item, ui.Button) and action_of(item.custom_id) in ctx.used_up - _NEVER_AGAIN
    ]
    return json.dumps({"private": source.flags.ephemeral, "buttons": buttons}) if buttons else ""


def offered_again(ctx: Context, entry: Entry, privately: bool) -> list[Button]:
    kept = json.loads(entry.recall) if entry.tap and entry.recall else None
    if not kept or (kept["private"] and not privately):
        return []
    taps = [(label, Tap.decode(id, ctx.registry.actions), style) for label, id, style in kept["buttons"]]
    return [
        Button(label, tap.action.name, *tap.words, style=Style(style))
        for label, tap, style in taps
        if not tap.action.once
    ]
