"""What happened in a campaign, step by step, with the earlier rows that undo puts back."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields

from pydantic_core import from_json, to_json
from sqlalchemy import ColumnElement, bindparam, case, insert, select, update

from mechanics.core.state.entities import Key
from mechanics.core.state.history import UNDO_DEPTH, Change, Footprint
from mechanics.core.state.world import Edit, Row
from mechanics.kinds import KINDS
from storage.schema import journal
from storage.session import Session

_TRIM_EVERY = 50
_SEARCH_BATCH = 1000  # entries held at once
FORGOTTEN = {"footprint": None, "earlier": None, "later": None}  # a step that can no longer be reversed


@dataclass(frozen=True)
class Entry:
    step: int
    actor: int
    by_gm: bool
    at: int  # Unix time
    action: str
    public: str  # for everyone
    private: str  # for the GM, and for the actor if they were a player
    gm_note: str  # for the GM's inbox
    dice: str  # JSON: (sides, face) for each die drawn
    recall: str = ""  # to offer again: what a command was typed with, or the buttons that a tap used up
    undone: bool = False
    tap: str = ""  # tells one tap on a message from another
    reverses: str = ""  # for an undo, the steps that it took back, with spaces between

    @property
    def drew_dice(self) -> bool:
        return self.dice != "[]"

    @property
    def silent(self) -> bool:
        """It did nothing, and is kept only so that an undo does not pass it unasked."""
        return not (self.public or self.private or self.gm_note)


_ENTRY = [journal.c[field.name] for field in fields(Entry)]
_TOLD = (journal.c.public != "") | (journal.c.private != "") | (journal.c.gm_note != "")
_INSERT = insert(journal)
_LATEST = (
    select(*_ENTRY)
    .where(
        journal.c.campaign == bindparam("of"),
        journal.c.actor == bindparam("by"),
        journal.c.step > bindparam("since"),
    )
    .order_by(journal.c.step.desc())
    .limit(1)
)
_OWN = (journal.c.actor == bindparam("reader")) & ~journal.c.by_gm
_TEXTS = (
    select(journal.c.step, journal.c.public)
    .where(journal.c.campaign == bindparam("of"), journal.c.step < bindparam("before"))
    .order_by(journal.c.step.desc())
    .limit(_SEARCH_BATCH)
)
_GM_TEXTS = _TEXTS.add_columns(journal.c.private, journal.c.gm_note)
_PLAYER_TEXTS = _TEXTS.add_columns(case((_OWN, journal.c.private), else_=""))


class Journal:
    def __init__(self, session: Session, campaign: int) -> None:
        self._session = session
        self._campaign = campaign

    @property
    def _ours(self) -> ColumnElement[bool]:
        return journal.c.campaign == self._campaign

    def append(self, entry: Entry, interaction: int, edits: list[Edit], footprint: Footprint) -> None:
        # The rows that it left are needed to reverse an undo, and to tell one person's part from another's.
        later = {key: after for key, _, after in edits if entry.reverses or KINDS[key.kind].personal}
        self._session.pause()
        undoable = edits and not entry.reverses
        values = vars(entry) | {
            "campaign": self._campaign,
            "interaction": interaction,
            "footprint": to_json(vars(footprint)).decode() if undoable else None,
            "earlier": self._packed({edit.key: edit.before for edit in edits}) if edits else None,
            "later": self._packed(later) if later else None,
        }
        self._session.write(_INSERT, values)
        if entry.step % _TRIM_EVERY == 0:
            too_old = entry.step - UNDO_DEPTH
            expired = journal.c.step.between(too_old - _TRIM_EVERY, too_old)
            self._session.write(update(journal).where(self._ours, expired), FORGOTTEN)

    def _packed(self, rows: Mapping[Key, Row | None]) -> str:
        """A row at a time, since one call for a whole import would hold up the event loop."""
        parts = []
        for key, row in rows.items():
            self._session.pause()
            parts.append(f'"{key}": {to_json(row).decode()}')
        return f"{{{', '.join(parts)}}}"

    def page(self, reader: int | None, skip: int, count: int) -> list[Entry]:
        """Entries, newest first, that a player can read some of; all of them if `reader` is None."""
        if reader is None:
            return self._newest(count, skip, _TOLD)
        own = (journal.c.actor == reader) & ~journal.c.by_gm & (journal.c.private != "")
        return self._newest(count, skip, (journal.c.public != "") | own)

    def search(
        self, reader: int | None, matches: Callable[[str], bool], before: int, skip: int, count: int
    ) -> list[Entry]:
        """As `page`, where the part that the reader may read matches. SQL can't fold accents portably."""
        query, who = (_GM_TEXTS, {}) if reader is None else (_PLAYER_TEXTS, {"reader": reader})
        steps: list[int] = []
        while len(steps) < skip + count and (
            rows := self._session.read(query, of=self._campaign, before=before, **who)
        ):
            for step, *texts in rows:
                self._session.pause()
                if matches("\n".join(texts)):
                    steps.append(step)
            before = rows[-1][0]
        return self.at(wanted) if (wanted := steps[skip : skip + count]) else []

    def latest_by(self, actor: int, since: int) -> Entry | None:
        return next(
            (Entry(*row) for row in self._session.read(_LATEST, of=self._campaign, by=actor, since=since)),
            None,
        )

    def between(self, first: int, last: int) -> list[Entry]:
        """Oldest first."""
        query = (
            select(*_ENTRY)
            .where(self._ours, _TOLD, journal.c.step.between(first, last))
            .order_by(journal.c.step)
        )
        return [Entry(*row) for row in self._session.read(query)]

    def recalled(self, actor: int, action: str, since: int) -> list[str]:
        """What a person has typed into a command, newest first."""
        theirs = (journal.c.actor == actor, journal.c.action == action, journal.c.step > since)
        return [entry.recall for entry in self._newest(100, 0, *theirs)]

    def public_dice(self, actions: Collection[str], actor: int | None, since: int) -> list[str]:
        query = select(journal.c.dice).where(
            self._ours, journal.c.step > since, journal.c.action.in_(actions), journal.c.public != ""
        )
        return [
            dice for (dice,) in self._session.read(query.where(journal.c.actor == actor) if actor else query)
        ]

    def inbox(self, skip: int, count: int) -> list[Entry]:
        return self._newest(count, skip, journal.c.gm_note != "", ~journal.c.undone)

    def undoable(self, step: int) -> list[tuple[Entry, Footprint]]:
        """The actions before `step` that changed something and still stand, newest first."""
        query = select(*_ENTRY, journal.c.footprint).where(
            self._ours, journal.c.step >= step - UNDO_DEPTH, journal.c.footprint.is_not(None)
        )
        rows = self._session.read(query.order_by(journal.c.step.desc()))
        return [(Entry(*row[:-1]), Footprint(**json.loads(row[-1]))) for row in rows]

    def recent(self, actor: int | None, since: int) -> list[Entry]:
        """Every step after `since`, of one person or of anyone, newest first."""
        return self._newest(UNDO_DEPTH, 0, journal.c.step > since, *[journal.c.actor == actor] * bool(actor))

    def redoable(self, step: int) -> list[Entry]:
        """The undos before `step` that have not been reversed, newest first."""
        kept = (journal.c.step >= step - UNDO_DEPTH, journal.c.earlier.is_not(None))
        return self._newest(UNDO_DEPTH, 0, journal.c.reverses != "", *kept)

    def at(self, steps: Collection[int]) -> list[Entry]:
        return self._newest(len(steps), 0, journal.c.step.in_(steps))

    def change(self, entry: Entry) -> Change:
        (rows,) = self._session.read(select(journal.c.earlier, journal.c.later).where(self._is(entry)))
        return Change(*map(self._unpacked, rows))

    def _unpacked(self, packed: str | None) -> dict[str, Row | None]:
        rows: dict[str, Row | None] = {}
        for key, row in from_json(packed or "{}").items():
            self._session.pause()
            rows[key] = row and Row(*row)
        return rows

    def mark_undone(self, entry: Entry) -> None:
        self._session.write(update(journal).where(self._is(entry)), FORGOTTEN | {"undone": True})

    def _is(self, entry: Entry) -> ColumnElement[bool]:
        return self._ours & (journal.c.step == entry.step)

    def _newest(self, count: int, skip: int, *conditions: ColumnElement[bool]) -> list[Entry]:
        query = select(*_ENTRY).where(self._ours, *conditions).order_by(journal.c.step.desc())
        return [Entry(*row) for row in self._session.read(query.offset(skip).limit(count))]
