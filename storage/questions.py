"""Calls that were held back until whoever made them says yes."""

from sqlalchemy import Connection, delete, insert

from storage.schema import questions


class Questions:
    """One person's, in one campaign. A new question takes the place of their last."""

    def __init__(self, connection: Connection, campaign: int, person: int) -> None:
        self._connection = connection
        self._whose = {"campaign": campaign, "person": person}
        self._drop = delete(questions).filter_by(**self._whose)

    def hold(self, interaction: int, call: str) -> None:
        self._connection.execute(self._drop)
        self._connection.execute(insert(questions), self._whose | {"interaction": interaction, "call": call})

    def take(self, interaction: int) -> str | None:
        """The call that this interaction made, once."""
        taken = self._drop.filter_by(interaction=interaction).returning(questions.c.call)
        return self._connection.execute(taken).scalar_one_or_none()
