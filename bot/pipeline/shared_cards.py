"""Keeping posted cards, such as the pot's, in step with the campaign."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

import discord
from sqlalchemy import Connection

from bot.pipeline.context import Context
from bot.pipeline.render import Message, render
from bot.ui.card import note
from bot.ui.markup import small
from mechanics.core.state.entities import Entity, Key
from storage.database import Database
from storage.posts import Post, Posts

log = logging.getLogger(__name__)


class SharedCards:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database
        self._locks: WeakValueDictionary[tuple[int, Key], asyncio.Lock] = WeakValueDictionary()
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

    async def posted(self, guild: int | None, campaign: int, key: Key, post: Post) -> None:
        async with self._database.writing(guild) as connection:
            earlier = await connection.run_sync(lambda sync: Posts(sync, campaign).remember(key, post))
        if earlier and earlier != post:
            await self._edit(earlier, render(note(small("This card has been posted again."))))

    async def refresh(
        self,
        guild: int | None,
        campaign: int,
        key: Key,
        context: Callable[[Connection], Context],
        undid: bool,
    ) -> bool:
        """Redraw a card. False means that its message is lost, and won't be tried again."""

        def draw(connection: Connection) -> tuple[Post | None, Message | None]:
            post = Posts(connection, campaign).find([key]).get(key)
            if post is None or (ctx := context(connection)).located is None or ctx.campaign.id != campaign:
                return None, None
            entity = ctx.world.get(Entity, key)
            return post, render(ctx.shared_card(entity), ctx) if entity else None

        # One at a time per card, and each from a fresh read, so the last edit shows the last state.
        async with self._locks.setdefault((campaign, key), asyncio.Lock()):
            async with self._database.reading() as connection:
                post, message = await connection.run_sync(draw)
            if post is None or (message and await self._edit(post, message)):
                return True
            if undid and not message:
                await self._edit(post, render(note(small("This was undone."))))
            async with self._database.writing(guild) as connection:
                await connection.run_sync(lambda sync: Posts(sync, campaign).forget(key))
            return message is None

    async def _edit(self, post: Post, message: Message) -> bool:
        shown = self._client.get_partial_messageable(post.channel).get_partial_message(post.message)
        try:
            await shown.edit(
                view=message.view,
                attachments=await message.files(),
                allowed_mentions=message.mentions,
            )
        except discord.HTTPException as error:
            # Deleted, archived or out of reach. Its buttons still check the real state.
            log.info("Could not update a card (HTTP %s, code %s)", error.status, error.code)
            return not isinstance(error, discord.NotFound | discord.Forbidden)
        return True
