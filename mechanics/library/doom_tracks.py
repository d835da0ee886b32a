"""Doom Tracks as rows, one to a box."""

from functools import partial
from typing import NamedTuple

from mechanics.core.state.world import World
from mechanics.core.text import find, fold
from mechanics.library.cells import grouped, maybe_flag, short, stating, yes_no
from mechanics.library.records import Content, Record
from mechanics.travel import doom
from mechanics.travel.doom import BOX_LENGTH, FASTEST_PACE, MOST_BOXES, DoomBox, DoomTrack


class TrackPlan(NamedTuple):
    name: str
    boxes: list[DoomBox]
    pace: int | None  # None leaves it as it is, here and below
    secret: bool | None
    record: Record = Record("", {})


def _read(name: str, records: list[Record]) -> TrackPlan:
    track = DoomTrack(name=name)
    filled = [record for record in records if record.text("Box", "Text", "Under")]
    for record in filled:
        if len(track.boxes) == MOST_BOXES:
            record.refuse("Box", f"A Doom Track has room for {MOST_BOXES} boxes.")
        number = record.between(1, 999_999, "Box")
        if any(box.number == number for box in track.boxes):
            record.refuse("Box", f"{name} already has a box {number}.")
        text = record.read(partial(short, most=BOX_LENGTH), "Text")
        track.boxes.append(DoomBox(number=number, text=text, tier=record.between(1, 4, "Tier", default=1)))
    for box, record in zip(track.boxes, filled, strict=True):
        if record.text("Under"):
            with record.blaming("Under"):
                doom.nest(track, box, track.box(record.number("Under")))
    paced = stating(records, "Pace")
    pace = paced.between(0, FASTEST_PACE, "Pace") if paced.text("Pace") else None
    return TrackPlan(name, track.boxes, pace, maybe_flag(stating(records, "Secret"), "Secret"), records[0])


def _replace_boxes(track: DoomTrack, boxes: list[DoomBox]) -> None:
    """A mark follows its box's words if the box was renumbered, and its number if it was reworded."""
    unclaimed = {box.number: box.model_copy(update={"marked": False}) for box in boxes}
    fresh, waiting = list(unclaimed.values()), list(track.boxes)
    for same_words, same_number in ((True, True), (True, False), (False, True)):
        for old in list(waiting):
            for box in unclaimed.values():
                if (fold(box.text) == fold(old.text), box.number == old.number) == (same_words, same_number):
                    unclaimed.pop(box.number).marked = old.marked
                    waiting.remove(old)
                    break
    for old in waiting:
        doom.remove_box(track, old)
    track.boxes = fresh


def _store(world: World, plans: list[TrackPlan]) -> int:
    before = len(world.all(DoomTrack))
    for plan in plans:
        with plan.record.blaming("Track"):
            track = world.namesake(DoomTrack, plan.name) or doom.create_track(
                world, plan.name, sample=False, secret=False
            )
        track.name = plan.name
        _replace_boxes(track, plan.boxes)
        if plan.pace is not None:
            doom.set_pace(track, plan.pace)
        if plan.secret is not None:
            track.secret = plan.secret
    return len(world.all(DoomTrack)) - before


def _rows(plan: TrackPlan) -> list[dict[str, str]]:
    rows = [
        {
            "Track": plan.name,
            "Box": str(box.number),
            "Text": box.text,
            "Tier": str(box.tier),
            "Under": str(box.parent or ""),
        }
        for box in plan.boxes
    ] or [{"Track": plan.name, "Box": "", "Text": ""}]
    rows[0] |= {"Pace": "" if plan.pace is None else str(plan.pace), "Secret": yes_no(plan.secret)}
    return rows


DOOM_TRACKS = Content[TrackPlan](
    name="doom tracks",
    nouns=("Doom Track", "Doom Tracks"),
    signature=(("Track", "Box"), ("Doom Track", "Box")),
    parse=lambda records: [_read(*group) for group in grouped(records, "Track", "Doom Track")],
    store=_store,
    held=lambda world: [TrackPlan(t.name, t.boxes, t.pace, t.secret) for t in world.all(DoomTrack)],
    label=lambda plan: plan.name,
    remove=lambda world, plan: world.remove(find(plan.name, world.all(DoomTrack), "Doom Track")),
    rows=_rows,
    grouped_by=("Track", "Doom Track"),
    template=_rows(
        TrackPlan(
            "The Red Comet",
            [
                DoomBox(number=1, text="A new star is seen by day."),
                DoomBox(number=2, text="The herds refuse to graze.", parent=1),
                DoomBox(number=3, text="Burning stones fall on the coast.", tier=2, parent=1),
            ],
            pace=1,
            secret=True,
        )
    ),
)
