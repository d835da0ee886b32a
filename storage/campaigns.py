"""A server's campaigns, who runs them, and their channels. None of it is undone or exported."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, delete, exists, func, insert, select, update

from storage.schema import bindings, campaigns, journal

WHOLE_SERVER = 0  # the place of a binding that covers every channel


class Roster(BaseModel):
    gms: list[int]
    gm_roles: list[int] = []
    invited: list[int] = []
    barred: list[int] = []
    home: int | None = None  # where news from a prep channel is posted
    gm_channel: int | None = None  # where the inbox is copied
    inbox_read: int = 0  # a step


@dataclass
class Campaign:
    id: int
    name: str
    roster: Roster


@dataclass(frozen=True)
class Located:
    """The campaign that an interaction's channel belongs to."""

    campaign: Campaign
    place: int
    prep: bool
    last_step: int
    repeated: bool  # the interaction is already in the journal


_LOCATE = (
    select(
        campaigns.c.id,
        campaigns.c.name,
        campaigns.c.roster,
        bindings.c.place,
        bindings.c.prep,
        select(func.max(journal.c.step)).where(journal.c.campaign == campaigns.c.id).scalar_subquery(),
        exists().where(journal.c.interaction == bindparam("interaction")),
    )
    .join_from(bindings, campaigns)
    .where(bindings.c.guild == bindparam("guild"), bindings.c.place.in_(bindparam("places", expanding=True)))
)


class Server:
    def __init__(self, connection: Connection, guild: int) -> None:
        self._connection = connection
        self._guild = guild

    def locate(self, places: Sequence[int], interaction: int = 0) -> Located | None:
        """The binding of the first place that has one; give them from the narrowest to the widest."""
        values = {"guild": self._guild, "places": places, "interaction": interaction}
        rows = self._connection.execute(_LOCATE, values).all()
        if not rows:
            return None
        id, name, roster, place, prep, step, repeated = min(rows, key=lambda row: places.index(row.place))
        return Located(
            Campaign(id, name, Roster.model_validate_json(roster)), place, prep, step or 0, repeated
        )

    def campaigns(self) -> list[Campaign]:
        query = select(campaigns).where(campaigns.c.guild == self._guild).order_by(campaigns.c.id)
        rows = self._connection.execute(query)
        return [Campaign(row.id, row.name, Roster.model_validate_json(row.roster)) for row in rows]

    def create(self, name: str, roster: Roster) -> Campaign:
        values = {"guild": self._guild, "name": name, "roster": roster.model_dump_json()}
        id = self._connection.execute(insert(campaigns).returning(campaigns.c.id), values).scalar_one()
        return Campaign(id, name, roster)

    def save(self, campaign: Campaign) -> None:
        values = {"name": campaign.name, "roster": campaign.roster.model_dump_json()}
        self._connection.execute(update(campaigns).where(campaigns.c.id == campaign.id), values)

    def delete(self, campaign: Campaign) -> None:
        """Its entities, journal, bindings and cards go with it."""
        self._connection.execute(delete(campaigns).where(campaigns.c.id == campaign.id))

    def places(self, campaign: Campaign) -> dict[int, bool]:
        """Each bound place, and whether it is for prep."""
        query = select(bindings.c.place, bindings.c.prep).where(
            bindings.c.guild == self._guild, bindings.c.campaign == campaign.id
        )
        return {row.place: row.prep for row in self._connection.execute(query.order_by(bindings.c.place))}

    def bind(self, campaign: Campaign, place: int, prep: bool = False) -> None:
        self.unbind(place)
        values = {"guild": self._guild, "place": place, "campaign": campaign.id, "prep": prep}
        self._connection.execute(insert(bindings), values)

    def unbind(self, place: int) -> None:
        self._connection.execute(
            delete(bindings).where(bindings.c.guild == self._guild, bindings.c.place == place)
        )
