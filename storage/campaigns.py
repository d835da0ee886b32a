"""A server's campaigns, who runs them, and their channels. None of it is undone or exported."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import zip_longest

from pydantic import BaseModel
from sqlalchemy import Executable, bindparam, delete, exists, func, insert, literal_column, select, update

from mechanics.core.state.world import Row
from storage.schema import bindings, campaigns, entities, journal, notices
from storage.session import Session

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
    notices: bool = False  # something undelivered waits for someone in the campaign
    preloaded: list[Row] | None = None  # every row of the kinds that were asked for with it


_BOUND = bindings.alias()
_PLACES = ("channel", "parent", "category", "server")
# A lookup for each, since SQLite builds a table for every list that a statement holds.
_NARROWEST = func.coalesce(
    *(
        select(_BOUND.c.place)
        .where(_BOUND.c.guild == bindparam("guild"), _BOUND.c.place == bindparam(place))
        .scalar_subquery()
        for place in _PLACES
    )
)
_HERE = (bindings.c.guild == bindparam("guild")) & (bindings.c.place == _NARROWEST)
_LAST_STEP = select(func.max(journal.c.step)).where(journal.c.campaign == campaigns.c.id).scalar_subquery()
_LOCATE = (
    select(
        bindings.c.place,
        bindings.c.prep,
        campaigns.c.id,
        campaigns.c.name,
        campaigns.c.roster,
        _LAST_STEP,
        exists().where(journal.c.interaction == bindparam("interaction")),
        exists().where(notices.c.campaign == campaigns.c.id),
    )
    .join_from(bindings, campaigns)
    .where(_HERE)
)


@cache
def _preload(kinds: tuple[str, ...]) -> Executable:
    return select(entities.c.key, entities.c.revision, entities.c.format, entities.c.body).where(
        entities.c.campaign == select(bindings.c.campaign).where(_HERE).scalar_subquery(),
        entities.c.kind.in_([literal_column(f"'{kind}'") for kind in kinds]),  # which are ours, and not typed
    )


class Server:
    """A working copy of one Discord server's campaigns and bindings, which sees its own changes."""

    def __init__(self, session: Session, guild: int) -> None:
        self._session = session
        self._guild = guild
        self._known: dict[int, Campaign] = {}

    def _campaign(self, id: int, name: str, roster: str) -> Campaign:
        return self._known.setdefault(id, Campaign(id, name, Roster.model_validate_json(roster)))

    @cached_property
    def _campaigns(self) -> list[Campaign]:
        query = select(campaigns.c.id, campaigns.c.name, campaigns.c.roster).filter_by(guild=self._guild)
        return [self._campaign(*row) for row in self._session.read(query.order_by(campaigns.c.id))]

    @cached_property
    def _bindings(self) -> dict[int, tuple[int, bool]]:
        query = select(bindings.c.place, bindings.c.campaign, bindings.c.prep).filter_by(guild=self._guild)
        return {place: (campaign, bool(prep)) for place, campaign, prep in self._session.read(query)}

    def locate(
        self, places: Sequence[int], interaction: int = 0, kinds: Sequence[str] = ()
    ) -> Located | None:
        """The stored binding of the first place that has one; give up to four, the narrowest first."""
        here = dict(zip_longest(_PLACES, places), guild=self._guild)
        queries = [(_LOCATE, here | {"interaction": interaction}), (_preload(tuple(kinds)), here)]
        rows, *preloaded = self._session.read_together(*queries[: 1 + bool(kinds)])
        if not rows:
            return None
        ((place, prep, id, name, roster, step, repeated, waiting),) = rows
        own = list(map(Row._make, preloaded[0])) if kinds else None
        return Located(
            self._campaign(id, name, roster), place, bool(prep), step or 0, bool(repeated), bool(waiting), own
        )

    def relocate(self, places: Sequence[int]) -> Located | None:
        """The same, once bindings have changed."""
        if (place := next((place for place in places if place in self._bindings), None)) is None:
            return None
        id, prep = self._bindings[place]
        steps = self._session.read(select(_LAST_STEP).select_from(campaigns).where(campaigns.c.id == id))
        campaign = next(campaign for campaign in self._campaigns if campaign.id == id)
        return Located(campaign, place, prep, (steps and steps[0][0]) or 0, repeated=False)

    def campaigns(self) -> list[Campaign]:
        return list(self._campaigns)

    def create(self, name: str, roster: Roster) -> Campaign:
        campaign = Campaign(self._session.new_campaign_id(), name, roster)
        self._campaigns.append(campaign)
        row = {"id": campaign.id, "guild": self._guild, "name": name, "roster": roster.model_dump_json()}
        self._session.write(insert(campaigns), row)
        return campaign

    def save(self, campaign: Campaign) -> None:
        values = {"name": campaign.name, "roster": campaign.roster.model_dump_json()}
        self._session.write(update(campaigns).filter_by(id=campaign.id), values)

    def delete(self, campaign: Campaign) -> None:
        """Its entities, journal, bindings and cards go with it."""
        self._session.write(delete(campaigns).filter_by(id=campaign.id), {})

    def places(self, campaign: Campaign) -> dict[int, bool]:
        """Each bound place, and whether it is for prep."""
        return {place: prep for place, (id, prep) in sorted(self._bindings.items()) if id == campaign.id}

    def bind(self, campaign: Campaign, place: int, prep: bool = False) -> None:
        self.unbind(place)
        self._bindings[place] = campaign.id, prep
        self._session.write(
            insert(bindings), {"guild": self._guild, "place": place, "campaign": campaign.id, "prep": prep}
        )

    def unbind(self, place: int) -> None:
        if self._bindings.pop(place, None):
            self._session.write(delete(bindings).filter_by(guild=self._guild, place=place), {})
