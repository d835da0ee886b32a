"""Doom Tracks: disasters that draw nearer, a box at a time, as game sessions end."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, model_validator

from mechanics.core.characters.party import party_tier
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Concealable, Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.stats import Tier
from mechanics.core.text import counted, tidy_name
from mechanics.travel.remedies import Remedy

BOX_LENGTH = 200
MOST_BOXES = 60
FASTEST_PACE = 5


class DoomBox(Model):
    number: int = Field(ge=1)
    text: Annotated[str, AfterValidator(tidy_name), Field(min_length=1, max_length=BOX_LENGTH)]
    tier: Tier = 1
    parent: int | None = None  # the number of the box that it is nested under
    marked: bool = False


class DoomTrack(Concealable, kind="doom_track"):
    noun: ClassVar[str] = "Doom Track"
    most: ClassVar[int] = 5  # each sends the GM a card when a game session ends
    gone: ClassVar[str] = "That Doom Track has been removed."

    boxes: list[DoomBox] = Field([], max_length=MOST_BOXES)
    pace: int = Field(1, ge=0, le=FASTEST_PACE)  # boxes per game session
    due: int = Field(0, ge=0, le=FASTEST_PACE)  # still to mark for the game session that last ended
    due_for: int = 0  # that game session
    retired: int = 0  # the highest number removed, so that an old menu never marks a newer box

    @model_validator(mode="after")
    def _well_nested(self) -> Self:
        parents = {box.number: box.parent for box in self.boxes}
        if len(parents) < len(self.boxes):
            raise ValueError("Two boxes have the same number")
        if not set(parents.values()) <= {None, *parents}:
            raise ValueError("A box is nested under one that is not on the track")
        if any(box.number in self.above(box) for box in self.boxes):
            raise ValueError("A box is nested under itself")
        return self

    def box(self, number: int) -> DoomBox:
        for box in self.boxes:
            if box.number == number:
                return box
        raise RuleError(f"{self.name} has no box {number}.", Remedy.SEE_BOXES)

    def above(self, box: DoomBox) -> Iterator[int]:
        """The boxes that this one is nested under, nearest first. It ends even if they form a loop."""
        for _ in self.boxes:
            if box.parent is None:
                return
            box = self.box(box.parent)
            yield box.number

    def unlocked(self, box: DoomBox) -> bool:
        return box.parent is None or self.box(box.parent).marked


class _Sample(Model):
    boxes: list[DoomBox]


def create_track(world: World, name: str, sample: bool, secret: bool) -> DoomTrack:
    boxes = load_table("doom", _Sample).boxes if sample else []
    return world.add(DoomTrack(name=name, boxes=boxes, secret=secret))


def add_box(track: DoomTrack, text: str, tier: int, parent: DoomBox | None) -> DoomBox:
    if len(track.boxes) >= MOST_BOXES:
        raise RuleError(f"A Doom Track has room for {MOST_BOXES} boxes. Remove one first.")
    number = 1 + max([track.retired, *(box.number for box in track.boxes)])
    track.boxes.append(box := DoomBox(number=number, text=text, tier=tier))
    nest(track, box, parent)
    return box


def nest(track: DoomTrack, box: DoomBox, parent: DoomBox | None) -> None:
    if parent and box.number in (parent.number, *track.above(parent)):
        raise RuleError("A box can't be nested under itself, or under a box that is nested under it.")
    box.parent = parent.number if parent else None


def remove_box(track: DoomTrack, box: DoomBox) -> None:
    """Its nested boxes move up a level."""
    track.boxes.remove(box)
    track.retired = max(track.retired, box.number)
    for other in track.boxes:
        if other.parent == box.number:
            other.parent = box.parent


def markable(world: World, track: DoomTrack) -> list[DoomBox]:
    tier = party_tier(world)
    return [box for box in track.boxes if not box.marked and box.tier <= tier and track.unlocked(box)]


def mark(world: World, track: DoomTrack, box: DoomBox) -> None:
    if box.marked:
        raise RuleError(f"Box {box.number} is already marked.")
    tier = party_tier(world)
    world.limit(box.tier <= tier, f"Box {box.number} is tier {box.tier}, and the party is tier {tier}.")
    world.limit(track.unlocked(box), f"Box {box.number} is nested under box {box.parent}. Mark that first.")
    box.marked = True
    track.due = max(0, track.due - 1)


def unmark(world: World, track: DoomTrack, box: DoomBox) -> None:
    if not box.marked:
        raise RuleError(f"Box {box.number} is not marked.")
    for other in track.boxes:
        world.limit(
            not (other.marked and other.parent == box.number),
            f"Box {other.number} is nested under it and marked. Unmark that first.",
        )
    box.marked = False


def set_pace(track: DoomTrack, pace: int) -> None:
    track.pace, track.due = pace, min(track.due, pace)


def fall_due(world: World, game_session: int) -> None:
    """Marks that the GM passed over are not carried forward."""
    for track in world.all(DoomTrack):
        track.due, track.due_for = track.pace, game_session


def mark_due(world: World, track: DoomTrack, box: DoomBox, game_session: int) -> None:
    """Mark one of the boxes owed for the end of a game session."""
    if game_session != track.due_for:
        raise RuleError("That menu is from another game session.", Remedy.MARK_ANY_TIME)
    if not track.due:
        pace = counted(track.pace, "box", "boxes")
        raise RuleError(f"{track.name} has kept its pace of {pace} per game session.", Remedy.MARK_FURTHER)
    mark(world, track, box)
