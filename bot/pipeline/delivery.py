"""Sending what was committed. From here on, a failure loses only a message."""

import logging
import secrets
import traceback
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord
from sqlalchemy import Connection

from bot.pipeline.context import Context
from bot.pipeline.registry import Registry
from bot.pipeline.render import render
from bot.pipeline.respond import ExpiredError, Responder
from bot.pipeline.settle import Outgoing, Settled
from bot.pipeline.shared_cards import SharedCards
from bot.ui.card import note
from storage.database import Database
from storage.posts import Post

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._shared_cards = SharedCards(client, database)

    async def send(
        self,
        interaction: discord.Interaction,
        responder: Responder,
        settled: Settled,
        registry: Registry,
        context: Callable[[Connection], Context],
    ) -> None:
        guild, campaign, stale = interaction.guild_id, settled.campaign, set(settled.stale)
        tapped = interaction.message.id if interaction.message else None
        fresh, replaced = {}, False
        if settled.used_up and interaction.message and interaction.message.flags.ephemeral:
            # Only the answer itself can edit a private message, so the reply has to follow it.
            replaced = True
            if not (settled.outgoing[0].private and settled.outgoing[0].replaces):
                await responder.take_off(settled.used_up)
        with self._shared_cards.sending(campaign) as contested:
            for outgoing in settled.outgoing:
                post = await self._post(interaction, responder, outgoing, settled.saved)
                replaced |= bool(post and post.message == tapped)
                if post and outgoing.follows:
                    if post.message != tapped:
                        fresh[outgoing.follows] = post
                    stale.discard(outgoing.follows)
                    if contested():
                        stale.add(outgoing.follows)
        try:
            if settled.used_up and not replaced:
                await responder.take_off(settled.used_up)
            for key, post in fresh.items():
                await self._shared_cards.posted(guild, campaign, key, post)
            for key in stale:
                kept = await self._shared_cards.refresh(guild, campaign, key, context, settled.undid)
                if not kept and (lost := registry.shared_cards[key.kind].if_lost):
                    await tell(responder, lost)
        except Exception as error:
            logged(error)

    async def _post(
        self, interaction: discord.Interaction, responder: Responder, outgoing: Outgoing, saved: bool
    ) -> Post | None:
        try:
            if outgoing.channel:
                channel = self._client.get_partial_messageable(outgoing.channel)
                sent = await channel.send(view=outgoing.message.view, files=await outgoing.message.files())
                return Post(outgoing.channel, sent.id)
            shown = await responder.send(
                outgoing.message, private=outgoing.private, replace=outgoing.replaces
            )
            return Post(interaction.channel_id, shown) if shown and interaction.channel_id else None
        except Exception as error:
            reference = logged(error)
            if not outgoing.quiet:
                kept = "The result is saved, and is in /journal. " if saved else ""
                await tell(responder, f"I could not post a message. {kept}Reference: {reference}.")
            return None


async def tell(responder: Responder, sentence: str) -> None:
    """A private sentence, if Discord will still take one."""
    with suppress(discord.HTTPException, aiohttp.ClientError, OSError, ExpiredError):
        await responder.send(render(note(sentence)), private=True)


def logged(error: Exception) -> str:
    """Log a fault, and return a reference to it. Its message is left out, since that can quote a secret."""
    reference = secrets.token_hex(3)
    status = f" (HTTP {error.status}, code {error.code})" if isinstance(error, discord.HTTPException) else ""
    trace = "".join(traceback.format_tb(error.__traceback__))
    log.error("Fault %s: %s%s\n%s", reference, type(error).__name__, status, trace, extra={"fault": error})
    return reference
