"""Cards and forms as Discord components, fitted to Discord's limits."""

import asyncio
import io
import math
import zipfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.pipeline.context import Context
from bot.pipeline.custom_id import action_of, encode, is_for
from bot.ui.card import (
    BUTTONS_IN_A_ROW,
    MENU_ROOM,
    Advice,
    Block,
    Button,
    Card,
    Choice,
    Download,
    Form,
    Menu,
    Picture,
    Question,
    has_room,
)
from bot.ui.markup import clip, heading, to_markdown, to_plain
from mechanics.core.errors import RuleError

MOST_CHARACTERS = 4000
_MOST_UPLOADED = 10 << 20  # even where a server allows more, since an import takes no more
_ADVICE_LENGTH = 400
_MOST_GROWTH = 4  # what one character can come to in Markdown, as a heading's mark does


@dataclass(frozen=True)
class Message:
    view: ui.LayoutView
    attachments: Sequence[Picture | Download] = ()
    advice: Sequence[tuple[Advice, ui.TextDisplay[ui.LayoutView]]] = ()
    text: str = ""  # for when the message itself can't be shown
    notifies: int | None = None  # a user

    @property
    def mentions(self) -> discord.AllowedMentions:
        users = [discord.Object(self.notifies)] if self.notifies else False
        return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)

    async def files(self, most_bytes: int = _MOST_UPLOADED) -> list[discord.File]:
        """Do the message's slow work, off the event loop, and return what to upload with it."""
        for advice, display in self.advice:
            advised = await asyncio.to_thread(advice.work)
            display.content = to_markdown(clip(advised.text, _ADVICE_LENGTH // 2))
            for item in self.view.walk_children():
                if isinstance(item, ui.Button) and advised.button and is_for(item.custom_id, advised.button):
                    item.style = discord.ButtonStyle.success
        files, most_bytes = [], min(most_bytes, _MOST_UPLOADED)
        for attached in self.attachments:
            name = attached.name
            data = attached.data if isinstance(attached, Download) else await asyncio.to_thread(attached.draw)
            if len(data) > most_bytes:
                name, data = await asyncio.to_thread(_zipped, name, data, most_bytes)
                for item in self.view.walk_children():
                    if isinstance(item, ui.File) and item.url == f"attachment://{attached.name}":
                        item.url = f"attachment://{name}"
            files.append(discord.File(io.BytesIO(data), name))
        return files


def _zipped(name: str, data: bytes, most_bytes: int) -> tuple[str, bytes]:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    if packed.tell() > most_bytes:
        raise RuleError(f"Even zipped, {name} is over the {most_bytes >> 20} MB that Discord takes here.")
    return f"{name}.zip", packed.getvalue()


def render(card: Card, ctx: Context | None = None) -> Message:
    """A campaign's buttons need the context of the transaction that they describe."""
    blocks = _fitted(card)
    container: ui.Container[ui.LayoutView] = ui.Container(accent_colour=int(card.accent))
    advice: list[tuple[Advice, ui.TextDisplay[ui.LayoutView]]] = []
    for block in blocks:
        if isinstance(block, Advice):
            advice.append((block, ui.TextDisplay("…")))
            container.add_item(advice[-1][1])
        elif isinstance(block, str):
            container.add_item(ui.TextDisplay(to_markdown(block)))
        elif isinstance(block, Picture):
            shown = discord.MediaGalleryItem(
                f"attachment://{block.name}", description=clip(block.description, 256)
            )
            container.add_item(ui.MediaGallery(shown))
        elif isinstance(block, Download):
            container.add_item(ui.File(f"attachment://{block.name}"))
        else:
            for row in _rows(ctx, block):
                container.add_item(row)
    view = ui.LayoutView(timeout=None).add_item(container)
    view.stop()  # taps are routed by custom_id, so discord.py has nothing to remember
    return Message(
        view, [block for block in blocks if isinstance(block, Picture | Download)], advice, card.text
    )


def without(message: discord.Message, actions: Collection[str]) -> ui.LayoutView:
    """A posted card, less the buttons and menus of some actions."""
    view = ui.LayoutView.from_message(message, timeout=None)
    assert isinstance(view, ui.LayoutView)
    for row in [item for item in view.walk_children() if isinstance(item, ui.ActionRow)]:
        for item in row.children:
            if isinstance(item, ui.Button | ui.Select) and action_of(item.custom_id) in actions:
                row.remove_item(item)
        if not row.children and isinstance(row.parent, ui.Container):
            row.parent.remove_item(row)
    view.stop()
    return view


def render_form(form: Form, ctx: Context) -> ui.Modal:
    modal = ui.Modal(title=clip(form.title, 45), custom_id=encode(ctx, form.action, form.arguments))
    for question in form.questions:
        modal.add_item(
            ui.Label(
                text=clip(question.label, 45),
                description=clip(question.hint, 100) or None,
                component=_field(question),
            )
        )
    modal.stop()
    return modal


def _field(question: Question) -> ui.Item[Any]:
    if question.choices:
        return ui.Select(
            custom_id=question.name,
            options=[_option(choice) for choice in question.choices[:MENU_ROOM]],
            required=question.required,
            min_values=int(question.required),
        )
    return ui.TextInput(
        custom_id=question.name,
        default=question.default or None,
        required=question.required,
        max_length=question.length,
        style=discord.TextStyle.paragraph if question.length > 100 else discord.TextStyle.short,
    )


def _option(choice: Choice) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(choice.label, 100),
        value=choice.value,
        description=clip(choice.detail, 100) or None,
        default=choice.picked,
    )


def _rows(ctx: Context | None, block: list[Button] | Menu) -> list[ui.ActionRow[ui.LayoutView]]:
    if isinstance(block, Menu):
        options = [_option(choice) for choice in block.choices[:MENU_ROOM]]
        select: ui.Select[ui.LayoutView] = ui.Select(
            custom_id=encode(ctx, block.action, block.arguments),
            placeholder=clip(block.prompt, 150),
            options=options,
            min_values=block.least,
            required=block.least > 0,  # Discord refuses a required menu that takes none
            max_values=min(block.most, len(options)),
        )
        return [ui.ActionRow(select)]
    buttons: list[ui.Button[ui.LayoutView]] = [
        ui.Button(
            label=clip(button.label, 80),
            custom_id=encode(ctx, button.action, button.arguments),
            style=discord.ButtonStyle(button.style.value),
        )
        for button in block
    ]
    # Even rows wrap better on a phone than a full one and a stub.
    size = math.ceil(len(buttons) / math.ceil(len(buttons) / BUTTONS_IN_A_ROW)) if buttons else 1
    return [ui.ActionRow(*buttons[n : n + size]) for n in range(0, len(buttons), size)]


def _length(text: str) -> int:
    """As Discord counts it once escaped, in UTF-16 units."""
    return len(to_markdown(text).encode("utf-16-le")) // 2


def _fitted(card: Card) -> list[Block]:
    """The card's blocks within one message."""
    blocks: list[Block] = [heading(card.title), *card.blocks] if card.title else list(card.blocks)
    if len(card.text) * _MOST_GROWTH + _ADVICE_LENGTH * len(blocks) > MOST_CHARACTERS:
        _cut_text(card, blocks)
    # Buttons at the foot come from facts, and each has a command that does the same.
    while not has_room(blocks):
        next(block for block in reversed(blocks) if isinstance(block, list) and block).pop()
    return blocks


def _cut_text(card: Card, blocks: list[Block]) -> None:
    """Text that has to be cut is attached whole, as a file."""
    texts = {n: block for n, block in enumerate(blocks) if isinstance(block, str)}
    lengths = {n: _length(text) for n, text in texts.items()}
    room = MOST_CHARACTERS - _ADVICE_LENGTH * sum(isinstance(block, Advice) for block in blocks)
    if sum(lengths.values()) > room:
        blocks.append(Download("in-full.txt", to_plain(card.text).encode()))
    while (excess := sum(lengths.values()) - room) > 0:
        n = max(lengths, key=lengths.__getitem__)
        size = len(texts[n])
        blocks[n] = texts[n] = clip(texts[n], max(size // 2, size - excess))
        lengths[n] = _length(texts[n])
