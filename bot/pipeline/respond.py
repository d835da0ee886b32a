"""Answering one interaction within Discord's deadline, with the visibility that was meant."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.pipeline.render import Message, render, without
from bot.ui.card import note
from mechanics.core.errors import RuleError

PATIENCE = 1.5  # seconds before deferring, of the 3 that Discord allows


class ExpiredError(Exception):
    """Discord no longer takes an answer, so the user saw a failure and nothing may be committed."""


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        # An event replayed after a reconnect is already old on arrival.
        age = max(0.0, (discord.utils.utcnow() - interaction.created_at).total_seconds())
        self._defer_at = time.monotonic() + PATIENCE - age
        self._timer = asyncio.get_running_loop().call_later(max(0.0, PATIENCE - age), self._defer)
        self._deferring: asyncio.Task[object] | None = None
        self._placeholder = False

    def stop(self) -> None:
        self._timer.cancel()

    async def confirm_alive(self) -> None:
        """Raise unless an answer can still arrive."""
        if time.monotonic() >= self._defer_at:
            self._defer()
        if self._deferring:
            try:
                await self._deferring
            except (discord.HTTPException, OSError) as error:
                raise ExpiredError from error

    async def send(self, message: Message, *, private: bool, replace: bool = False) -> int | None:
        """Answer, or follow up an answer. Returns the id of the message that shows it."""
        files = await message.files()
        self.stop()
        if self._deferring:
            await self.confirm_alive()
        interaction, view = self._interaction, message.view
        source = interaction.message
        if replace and source and source.flags.ephemeral == private:
            if interaction.response.is_done():
                await interaction.edit_original_response(view=view, attachments=files)
            else:
                await interaction.response.edit_message(view=view, attachments=files)
            return source.id
        if not interaction.response.is_done():
            return (
                await interaction.response.send_message(view=view, files=files, ephemeral=private)
            ).message_id
        placeholder, self._placeholder = self._placeholder, False
        if placeholder and private:
            return (await interaction.edit_original_response(view=view, attachments=files)).id
        if placeholder:  # until it is settled, a follow-up would take its place and its privacy
            await interaction.edit_original_response(view=render(note("Done.")).view)
        sent = await interaction.followup.send(
            view=view, files=files, ephemeral=private, wait=True, allowed_mentions=message.mentions
        )
        if placeholder:
            with suppress(discord.HTTPException):
                await interaction.delete_original_response()
        return sent.id

    async def take_off(self, actions: Collection[str]) -> None:
        """Remove these actions' components from the tapped message. If that fails, they only refuse."""
        if (source := self._interaction.message) is None:
            return
        view = without(source, actions)
        with suppress(discord.HTTPException):
            if source.flags.ephemeral:
                await self.send(Message(view, [], []), private=True, replace=True)
            else:
                await source.edit(view=view, allowed_mentions=discord.AllowedMentions.none())

    async def open_form(self, modal: discord.ui.Modal) -> None:
        self.stop()
        if self._deferring:
            raise RuleError("That took too long for Discord to open the form. Please try again.")
        await self._interaction.response.send_modal(modal)

    def _defer(self) -> None:
        if self._deferring is None and not self._interaction.response.is_done():
            # Privately, since the outcome may be a refusal. A tap on a message needs no placeholder.
            self._placeholder = self._interaction.message is None
            deferral = self._interaction.response.defer(ephemeral=True, thinking=self._placeholder)
            self._deferring = asyncio.create_task(deferral)
