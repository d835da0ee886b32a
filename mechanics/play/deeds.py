"""What mattered in a game session, kept so that it can be told again. `noting` writes it down."""

from bisect import bisect_left
from collections.abc import Iterable
from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.rolls.teamwork import GameSession
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.notes import Note
from mechanics.core.state.world import Row, World
from mechanics.core.text import Text

_QUOTED = 200  # characters of a quest that has no name


class Feat(StrEnum):
    """In the order in which an account tells them."""

    FATE = "fate"  # a character's death, or another way out of the party or back
    FOE = "foe"
    QUEST = "quest"
    HUNT = "hunt"
    PLACE = "place"
    LEVEL = "level"
    DISH = "dish"
    DOOM = "doom"
    COUNTDOWN = "countdown"
    ACHIEVEMENT = "achievement"
    PROGRESS = "progress"


class Revision(StrEnum):
    AMENDS = "amends"
    WITHDRAWS = "withdraws"


class Deed(Entity, kind="deed"):
    """It refers to nothing and never changes, so it outlives what it names and gets in no undo's way.

    The step in its key tells its game session.
    """

    most: ClassVar[int] = 5000
    unique_names: ClassVar[bool] = False
    incidental: ClassVar[bool] = True

    feat: Feat
    detail: Text = ""
    subject: str = Field("", max_length=150)  # shared with a later deed that revises this one
    revision: Revision | None = None


Account = dict[Feat, list[Deed]]


def _session_of(game: GameSession, key: str) -> int:
    """The step that ends a game session still belongs to it."""
    return max(1, bisect_left(game.began, next(iter(Key(key).age), 0)))


def accounts(world: World, rows: Iterable[Row], wanted: Iterable[int]) -> dict[int, Account]:
    """What still stands of some game sessions. It takes the stored deeds, so that the rest go unread."""
    game = world.one(GameSession)
    held: dict[int, list[Row]] = {number: [] for number in wanted}
    for row in rows:
        world.pause()
        held.get(_session_of(game, row.key), []).append(row)
    in_order = {n: sorted(its, key=lambda row: Key(row.key).age) for n, its in held.items()}
    return {
        number: _account(filter(None, (_as_it_may_be_told(world, world.read(row)) for row in its)))
        for number, its in in_order.items()
    }


def _as_it_may_be_told(world: World, deed: Entity) -> Deed | None:
    """A quest is quoted from its note as that is now, since it may have been hidden, reworded or removed."""
    assert isinstance(deed, Deed)
    if deed.feat is Feat.QUEST:
        if not (note := world.get(Note, f"{Note.kind}:{deed.subject}")) or note.hidden:
            return None
        deed.name, deed.detail = note.name, "" if note.name else note.text[:_QUOTED]
    return deed


def _account(deeds: Iterable[Deed]) -> Account:
    standing: dict[tuple[Feat, str], Deed] = {}
    for deed in deeds:
        about = deed.feat, deed.subject or deed.key
        if deed.revision is Revision.WITHDRAWS:
            standing.pop(about, None)
        elif deed.revision is None or about in standing:
            standing[about] = deed
    return {feat: told for feat in Feat if (told := [d for d in standing.values() if d.feat is feat])}


def forget_oldest(world: World) -> None:
    """The one time that every deed is read."""
    world.remove(*world.all(Deed)[: -Deed.most])
