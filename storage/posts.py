"""Where each shared card was last posted."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from storage.schema import cards


class Post(NamedTuple):
    channel: int
    message: int


class Posts:
    def __init__(self, connection: Connection, campaign: int) -> None:
        self._connection = connection
        self._campaign = campaign
        self._ours = cards.c.campaign == campaign

    def find(self, keys: Collection[str]) -> dict[str, Post]:
        if not keys:
            return {}
        rows = self._connection.execute(
            select(cards).where(self._ours, cards.c.key.in_(list(map(str, keys))))
        )
        return {row.key: Post(row.channel, row.message) for row in rows}

    def remember(self, key: str, post: Post) -> Post | None:
        """Record a card's new message, and return its last one."""
        earlier = self.find([key]).get(key)
        self.forget(key)
        self._connection.execute(
            insert(cards), {"campaign": self._campaign, "key": str(key), **post._asdict()}
        )
        return earlier

    def forget(self, key: str) -> None:
        self._connection.execute(delete(cards).where(self._ours, cards.c.key == str(key)))
