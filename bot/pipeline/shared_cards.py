"""Keeping posted cards, such as the pot's, in step with the campaign."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from bot.pipeline.context import Context
from bot.pipeline.reach import ARCHIVED
from bot.pipeline.render import Message, render
from bot.pipeline.respond import FAILURES, LATER_SECONDS
from bot.ui.card import note
from bot.ui.markup import small
from mechanics.core.state.entities import Entity, Key
from storage.database import Database
from storage.posts import Post, Posts
from storage.session import Session

log = logging.getLogger(__name__)

PACE_SECONDS = 2.0  # between edits of a paced card, after its first few
_UNPACED = 2
RETRY_SECONDS = (5.0, 30.0, 120.0)  # after Discord has throttled or failed an edit


@dataclass(frozen=True)
class Place:
    """A campaign, and how to look at it."""

    guild: int
    campaign: int
    context: Callable[[Session], Context]


class LostCardError(Exception):
    """A card's message can't be edited or posted again, and won't be tried any more."""

    def __init__(self, channel: int, cause: Exception) -> None:
        self.channel, self.cause = channel, cause


class SharedCards:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database
        self._changed: dict[tuple[int, Key], bool] = {}  # since the redraw that is under way began
        self._rested_at: LRUCache[tuple[int, Key], float] = LRUCache(10_000)
        self._senders: Counter[int] = Counter()
        self._contested: set[int] = set()

    @contextmanager
    def sending(self, campaign: int) -> Iterator[Callable[[], bool]]:
        """Yields a test of whether another reply was on its way too, and may have overtaken this one."""
        self._senders[campaign] += 1
        if self._senders[campaign] > 1:
            self._contested.add(campaign)
        try:
            yield lambda: campaign in self._contested
        finally:
            self._senders[campaign] -= 1
            if not self._senders[campaign]:
                del self._senders[campaign]
                self._contested.discard(campaign)

    def is_redrawing(self, campaign: int, key: Key) -> bool:
        return (campaign, key) in self._changed

    async def posted(self, place: Place, key: Key, post: Post, typed_into: bool = False) -> None:
        earlier = await self._remember(place, key, post)
        if not earlier or earlier == post:
            return
        if typed_into and earlier.message:
            with suppress(*FAILURES):
                await edit(self._client, earlier, render(note(small("This card has been posted again."))))
        else:
            await self._delete(earlier)

    async def refresh(self, place: Place, key: Key, *, undid: bool, paced: bool, trusted: bool) -> None:
        """Changes that arrive during a redraw share the next, which reads afresh and so shows the last.

        Nobody would notice a `trusted` card going stale, so its post outlasts its entity, for an undo.
        """
        card, waits = (place.campaign, key), iter(RETRY_SECONDS)
        under_way, self._changed[card] = card in self._changed, True
        if under_way:
            return
        try:
            while self._changed[card]:
                if paced:
                    await self._keep_pace(card)
                self._changed[card] = False
                try:
                    await self._redraw(place, key, undid, trusted)
                except FAILURES as error:
                    log.info("Could not update a card (%s)", getattr(error, "code", type(error).__name__))
                    if wait := next(waits, None):
                        await asyncio.sleep(wait)
                        self._changed[card] = True
        finally:
            del self._changed[card]

    async def _keep_pace(self, card: tuple[int, Key]) -> None:
        now = time.monotonic()
        self._rested_at[card] = rested = max(self._rested_at.get(card, now), now) + PACE_SECONDS
        if (wait := rested - now - _UNPACED * PACE_SECONDS) > 0:
            await asyncio.sleep(wait)

    async def _redraw(self, place: Place, key: Key, undid: bool, trusted: bool) -> None:
        def draw(session: Session) -> tuple[Post | None, Message | None, bool]:
            """The post, what it should show if anything, and whether its entity is still there."""
            post = Posts(session, place.campaign).find(key)
            if (
                post is None
                or (ctx := place.context(session)).located is None
                or ctx.campaign.id != place.campaign
            ):
                return None, None, False
            card = ctx.shared_card(entity) if (entity := ctx.world.get(Entity, key)) else None
            return post, render(card, ctx) if card and not card.spent else None, card is not None

        post, message, exists = await self._database.view(place.guild, draw)
        if post is None:
            return
        if message is None:
            if not (exists or undid):
                if not trusted:
                    await self._forget(place, key, post)
            elif post.message:  # its channel is kept, for an undo or a redo to post it there again
                await self._remember(place, key, Post(post.channel, 0))
                await self._delete(post)
            return
        try:
            await self._show(place, key, post, message)
        except discord.HTTPException as error:
            if error.status == 429 or error.status >= 500:
                raise
            await self._forget(place, key, post)  # its buttons still check the real state
            raise LostCardError(post.channel, error) from None

    async def _show(self, place: Place, key: Key, post: Post, message: Message) -> None:
        try:
            if post.message:
                await edit(self._client, post, message)
                return
        except discord.HTTPException as error:
            if error.code != ARCHIVED:  # a new message wakes the thread, where an edit can't
                raise
        await self.posted(place, key, await post_to(self._client, post.channel, message))

    async def _remember(self, place: Place, key: Key, post: Post) -> Post | None:
        return await self._database.change(
            place.guild, lambda s: Posts(s, place.campaign).remember(key, post)
        )

    async def _forget(self, place: Place, key: Key, post: Post) -> None:
        def forget(session: Session) -> None:
            if (posts := Posts(session, place.campaign)).find(
                key
            ) == post:  # or it was posted again meanwhile
                posts.forget(key)

        await self._database.change(place.guild, forget)

    async def _delete(self, post: Post) -> None:
        """If it stays, its buttons still check the real state."""
        with suppress(*FAILURES):
            async with asyncio.timeout(LATER_SECONDS):
                if post.message:
                    await self._client.http.delete_message(post.channel, post.message)


async def edit(client: discord.Client, post: Post, message: Message) -> None:
    shown = client.get_partial_messageable(post.channel).get_partial_message(post.message)
    files = await message.files()
    async with asyncio.timeout(LATER_SECONDS):
        await shown.edit(view=message.view, attachments=files, allowed_mentions=message.mentions)


async def post_to(client: discord.Client, channel: int, message: Message) -> Post:
    """discord.py sends a nonce, so its own retries never post twice."""
    files = await message.files()
    async with asyncio.timeout(LATER_SECONDS):
        sent = await client.get_partial_messageable(channel).send(
            view=message.view, files=files, allowed_mentions=message.mentions
        )
    return Post(channel, sent.id)
