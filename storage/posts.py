"""Where each shared card was last posted."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from storage.schema import cards
from storage.session import Session

_ONE = (cards.c.campaign == bindparam("of")) & (cards.c.key == bindparam("of_key"))
_FIND, _FORGET = select(cards.c.channel, cards.c.message).where(_ONE), delete(cards).where(_ONE)
_REMEMBER = insert(cards)


class Post(NamedTuple):
    channel: int
    message: int  # 0 while the card is taken down


class Posts:
    def __init__(self, session: Session, campaign: int) -> None:
        self._session = session
        self._campaign = campaign

    def find(self, key: str) -> Post | None:
        return next(
            (Post(*row) for row in self._session.read(_FIND, of=self._campaign, of_key=str(key))), None
        )

    def remember(self, key: str, post: Post) -> Post | None:
        """Record a card's new message, and return its last one."""
        earlier = self.find(key)
        self.forget(key)
        self._session.write(_REMEMBER, {"campaign": self._campaign, "key": str(key), **post._asdict()})
        return earlier

    def forget(self, key: str) -> None:
        self._session.write(_FORGET, {"of": self._campaign, "of_key": str(key)})
