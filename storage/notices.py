"""What someone could not be told, kept until their next command."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select

from storage.schema import notices
from storage.session import Session

ANY_GM = 0


class Notice(NamedTuple):
    person: int
    mark: str  # a notice with the same mark is kept only once
    for_gm: bool  # it may hold a secret, so its reader must still be a GM
    text: str


class Notices:
    def __init__(self, session: Session, campaign: int) -> None:
        self._session = session
        self._campaign = campaign

    def keep(self, notice: Notice) -> None:
        self.drop(notice)
        self._session.write(insert(notices), {"campaign": self._campaign, **notice._asdict()})

    def take(self, person: int, is_gm: bool) -> list[Notice]:
        query = select(*(notices.c[field] for field in Notice._fields)).where(
            notices.c.campaign == self._campaign, notices.c.person.in_([person, *[ANY_GM] * is_gm])
        )
        found = [Notice(*row) for row in self._session.read(query.order_by(notices.c.mark))]
        for notice in found:
            self.drop(notice)
        return [notice for notice in found if is_gm or not notice.for_gm]

    def drop(self, notice: Notice) -> None:
        whose = {"campaign": self._campaign, "person": notice.person, "mark": notice.mark}
        self._session.write(delete(notices).filter_by(**whose), {})
