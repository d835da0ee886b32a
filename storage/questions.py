"""Calls that were held back until whoever made them says yes."""

from sqlalchemy import delete, insert, select

from storage.schema import questions
from storage.session import Session


class Questions:
    """One person's, in one campaign. A new question takes the place of their last."""

    def __init__(self, session: Session, campaign: int, person: int) -> None:
        self._session = session
        self._whose = {"campaign": campaign, "person": person}

    def hold(self, interaction: int, call: str) -> None:
        self._drop()
        self._session.write(insert(questions), self._whose | {"interaction": interaction, "call": call})

    def take(self, interaction: int) -> str | None:
        """The call that this interaction made, once."""
        for (call,) in self._session.read(
            select(questions.c.call).filter_by(**self._whose, interaction=interaction)
        ):
            self._drop()
            return str(call)
        return None

    def _drop(self) -> None:
        self._session.write(delete(questions).filter_by(**self._whose), {})
