"""Answering one interaction within Discord's deadline, with the visibility that was meant."""

import asyncio
from collections.abc import Awaitable, Collection
from contextlib import suppress
from functools import cached_property
from typing import TypeVar, cast

import aiohttp
import discord

from bot.pipeline.doubt import NoBlindRetries, UncertainError, leaves_doubt
from bot.pipeline.render import Message, render, without
from bot.ui.card import Card, note
from mechanics.core.errors import RuleError

T = TypeVar("T")

PATIENCE = 1.5  # seconds before deferring, of the 3 that Discord allows
FIRST_SECONDS = 5.0  # to wait for Discord to confirm a first response
LATER_SECONDS = 40.0  # for any other, which may be an upload, or take discord.py five tries
_FORM_SECONDS = 0.25  # a form can't follow a deferral, so even a late interaction gets this long
_ALREADY_ANSWERED = 40060

SILENCE = (TimeoutError, aiohttp.ClientError, OSError)
FAILURES = (discord.HTTPException, *SILENCE)


class ExpiredError(Exception):
    """Discord takes no answer to this interaction, and showed none."""


class Responder:
    def __init__(self, interaction: discord.Interaction, age: float) -> None:
        self._interaction = interaction
        self._late = age >= PATIENCE  # as an event replayed after a reconnect is
        self._timer = asyncio.get_running_loop().call_later(max(_FORM_SECONDS, PATIENCE - age), self._defer)
        self._deferring: asyncio.Task[None] | None = None
        self._placeholder_private: bool | None = None  # None while no “thinking…” stands
        self._answered = self._expired = False

    def stop(self) -> None:
        self._timer.cancel()

    async def get_ready(self, crowded: bool) -> None:
        """Before any lock is taken: acknowledge what is late or will be, and raise if that is refused."""
        if crowded or self._late:
            self._defer()
        await self._deferred()

    def require_alive(self) -> None:
        """Raise if Discord has refused the interaction by now. It never waits."""
        if self._expired:
            raise ExpiredError

    async def send(self, message: Message, *, private: bool, replace: bool = False) -> int | None:
        """Answer, or follow up an answer. Returns the id of the message that shows it."""
        interaction, view = self._interaction, message.view
        source = interaction.message
        replace = replace and source is not None and source.flags.ephemeral == private
        if message.attachments:  # drawing and uploading need not fit in the deadline
            self._defer(thinking=not replace, private=private)
        files = await message.files(interaction.filesize_limit)
        self.stop()
        await self._deferred()
        if not self._answered:
            response = interaction.response
            shown = await self._first(
                response.edit_message(view=view, attachments=files)
                if replace
                else response.send_message(view=view, files=files, ephemeral=private)
            )
            return source.id if source and replace else shown
        placeholder = self._placeholder_private
        if placeholder is private or (replace and placeholder is None):
            return await self._edit_original(view, files)
        if placeholder is not None:  # until it is settled, a follow-up would take its place and its privacy
            try:
                await self._edit_original(render(note("Done.")).view, [])
            except UncertainError:
                raise ExpiredError from None
        sent = await _later(
            self._followup.send(
                view=view, files=files, ephemeral=private, wait=True, allowed_mentions=message.mentions
            )
        )
        if placeholder is not None:
            with suppress(discord.HTTPException, UncertainError):
                await _later(interaction.delete_original_response())
        return sent.id

    @cached_property
    def _followup(self) -> discord.Webhook:
        webhook = self._interaction.followup
        webhook.session = cast(aiohttp.ClientSession, NoBlindRetries(webhook.session))
        return webhook

    async def _edit_original(self, view: discord.ui.LayoutView, files: list[discord.File]) -> int:
        try:
            shown = await _later(self._interaction.edit_original_response(view=view, attachments=files))
        except UncertainError:
            # If the placeholder may still stand, no follow-up can be sure of its privacy.
            self._expired |= self._placeholder_private is not None
            raise
        self._placeholder_private = None
        return shown.id

    async def show_progress(self, card: Card) -> None:
        """In the private placeholder, which the answer then replaces. The work outlasts a failure."""
        self._defer(thinking=True)
        await self._deferred()
        if self._placeholder_private:
            with suppress(discord.HTTPException, UncertainError):
                await _later(self._interaction.edit_original_response(view=render(card).view))

    async def take_off(self, actions: Collection[str]) -> None:
        """Remove these actions' components from the tapped message. If that fails, they only refuse."""
        if (source := self._interaction.message) is None:
            return
        view = without(source, actions)
        with suppress(discord.HTTPException, ExpiredError, UncertainError):
            if source.flags.ephemeral:
                await self.send(Message(view), private=True, replace=True)
            else:
                await _later(source.edit(view=view, allowed_mentions=discord.AllowedMentions.none()))

    async def open_form(self, modal: discord.ui.Modal) -> None:
        self.stop()
        if self._deferring:
            raise RuleError("That took too long for Discord to open the form. Please try again.")
        await self._first(self._interaction.response.send_modal(modal))

    def _defer(self, thinking: bool | None = None, private: bool = True) -> None:
        """Private unless the reply is known, since it may be a refusal. A tap needs no placeholder."""
        if self._deferring or self._answered or self._expired:
            return
        thinking = self._interaction.message is None or bool(thinking)
        self._placeholder_private = private if thinking else None

        async def defer() -> None:
            try:
                await self._first(self._interaction.response.defer(ephemeral=private, thinking=thinking))
            except (discord.HTTPException, ExpiredError, UncertainError):
                self._expired = True

        self._deferring = asyncio.create_task(defer())

    async def _deferred(self) -> None:
        if self._deferring:
            await self._deferring
        self.require_alive()

    async def _first(self, response: Awaitable[discord.InteractionCallbackResponse | None]) -> int | None:
        try:
            async with asyncio.timeout(FIRST_SECONDS):
                callback = await response
        except discord.HTTPException as error:
            if error.code == _ALREADY_ANSWERED:  # by a try that Discord reported as failed
                self._answered = True
                return await self._look_for_it()
            if error.status == 400:  # the message was refused, and the interaction stands
                raise
            self._expired = True
            raise ExpiredError from error
        except SILENCE:
            return await self._look_for_it()
        self._answered = True
        return callback.message_id if callback else None

    async def _look_for_it(self) -> int | None:
        """Whether a first response that Discord never confirmed was shown after all."""
        try:
            async with asyncio.timeout(FIRST_SECONDS):
                shown = await self._interaction.original_response()
        except FAILURES as error:
            if self._answered:
                return None
            self._expired = True
            missing = isinstance(error, discord.HTTPException) and error.status in (401, 404)
            raise (ExpiredError if missing else UncertainError) from error
        self._answered = True
        return shown.id


async def _later(request: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(LATER_SECONDS):
            return await request
    except SILENCE as error:
        raise UncertainError from error
    except discord.HTTPException as error:
        if leaves_doubt(error.status):
            raise UncertainError from error
        raise
