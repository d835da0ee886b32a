"""Doom Tracks. The GM's replies are all private, since they name boxes that are not yet marked."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.travel.cards import doom as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page, Suggest
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.errors import RuleError
from mechanics.core.text import fold, named, tidy_name, whole_number
from mechanics.travel import doom as rules
from mechanics.travel.doom import BOX_LENGTH, FASTEST_PACE, DoomBox, DoomTrack

handlers = Handlers("Travel")
handlers.group("doom", "Disasters that draw nearer with each game session")
handlers.group("doom box", "The boxes of a Doom Track")


def _boxes(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    track = named(filled.get("track") or "", ctx.world.all(DoomTrack)) if ctx.is_gm else None
    return [cards.label(box) for box in track.boxes] if track else []


Which = Annotated[DoomTrack, "Which Doom Track"]
Box = Annotated[str, "The box's number", Suggest(_boxes)]
Wording = Annotated[str, "What happens when it is marked", Long(BOX_LENGTH)]
Tier = Annotated[int, "The tier that the party must have reached", Between(1, 4)]
Under = Annotated[str | None, "The number of the box it is nested under, or none", Suggest(_boxes)]
_SAMPLE = "track: The Sunken Bell"


def _box(track: DoomTrack, typed: str) -> DoomBox:
    """From a bare number, or a suggestion that starts with one."""
    return track.box(whole_number(typed.partition(":")[0], "A box"))


def _parent(track: DoomTrack, typed: str | None) -> DoomBox | None:
    return _box(track, typed) if typed and fold(typed) != "none" else None


def _edited(ctx: Context, track: DoomTrack, told: str) -> Card:
    return cards.gm_card(ctx.world, track, told=told).journalled_as(f"{bold(track.name)}: {told}")


def _marked(ctx: Context, track: DoomTrack, box: DoomBox) -> str:
    if not track.secret:
        ctx.announce(cards.omen(track, box))
    return f"Box {box.number} is marked{' in secret' * track.secret}: {box.text}"


@handlers.command("doom create", Access.GM, "name: The Long Winter sample: True")
def create(
    ctx: Context,
    name: Annotated[str, "What the doom is called"],
    sample: Annotated[bool, "Start from an example of 12 boxes, to use or rewrite"] = False,
    secret: Annotated[bool, "Hide it from players until you reveal it"] = False,
) -> Card:
    """Start a Doom Track. You are offered its boxes at /session end."""
    return _edited(ctx, rules.create_track(ctx.world, name, sample, secret), "Created.")


@handlers.command("doom box add", Access.GM, f"{_SAMPLE} text: The ferries stop running. tier: 2 under: 2")
def add_box(ctx: Context, track: Which, text: Wording, tier: Tier | None = None, under: Under = None) -> Card:
    """Add a box. With no tier given, it takes that of the box it is nested under, or 1."""
    parent = _parent(track, under)
    box = rules.add_box(track, text, tier or (parent.tier if parent else 1), parent)
    return _edited(ctx, track, f"Box {box.number} is added.")


@handlers.command("doom box edit", Access.GM, f"{_SAMPLE} box: 6 tier: 1")
def edit_box(
    ctx: Context,
    track: Which,
    box: Box,
    text: Wording | None = None,
    tier: Tier | None = None,
    under: Under = None,
) -> Card:
    """Reword a box, or change its tier or what it is nested under."""
    found = _box(track, box)
    if not (text or tier or under):
        raise RuleError("Give a new “text”, “tier” or “under”.")
    found.text, found.tier = tidy_name(text or found.text), tier or found.tier
    if under:
        rules.nest(track, found, _parent(track, under))
    return _edited(ctx, track, f"Box {found.number} is edited.")


@handlers.command("doom box remove", Access.GM, f"{_SAMPLE} box: 11")
def remove_box(ctx: Context, track: Which, box: Box) -> Card:
    """Remove a box. Those nested under it move up a level."""
    rules.remove_box(track, found := _box(track, box))
    return _edited(ctx, track, f"Box {found.number} is removed.")


@handlers.command("doom show", Access.TABLE, reads=True)
def show(
    ctx: Context, track: Annotated[DoomTrack | None, "Which Doom Track, if there are several"] = None
) -> Card:
    """Show what has come to pass. The GM sees every box, privately."""
    known = [track] if track else ctx.world.known(DoomTrack, ctx.is_gm)
    if len(known) != 1:
        return cards.listing(known, ctx.is_gm)
    return cards.gm_card(ctx.world, known[0]) if ctx.is_gm else cards.public_card(known[0])


@handlers.action("doom.page", Access.TABLE, reads=True)
def turn(ctx: Context, track: DoomTrack, whole: int, page: Page) -> Card:
    # The GM may be turning a player's public card.
    if whole and ctx.is_gm:
        return cards.gm_card(ctx.world, track, page).in_place()
    if track.secret:
        raise DoomTrack.missing()
    return cards.public_card(track, page).in_place()


@handlers.command("doom mark", Access.GM, f"{_SAMPLE} box: 2", overrulable=True)
def mark(ctx: Context, track: Which, box: Box) -> Card:
    """Mark a box now. On a public track, the table is told what happens."""
    rules.mark(ctx.world, track, found := _box(track, box))
    return note(_marked(ctx, track, found), private=True)


@handlers.action("doom.pick", Access.GM)
def pick(ctx: Context, track: DoomTrack, game_session: int, values: list[str]) -> Card:
    rules.mark_due(ctx.world, track, box := _box(track, values[0]), game_session)
    return cards.offer(ctx.world, track, _marked(ctx, track, box)).in_place()


@handlers.command("doom unmark", Access.GM, f"{_SAMPLE} box: 1", overrulable=True)
def unmark(ctx: Context, track: Which, box: Box) -> Card:
    """Clear a marked box, with no announcement."""
    rules.unmark(ctx.world, track, found := _box(track, box))
    return _edited(ctx, track, f"Box {found.number} is no longer marked.")


@handlers.command("doom pace", Access.GM, f"{_SAMPLE} boxes: 2")
def pace(
    ctx: Context,
    track: Which,
    boxes: Annotated[int, "Boxes per game session; 0 pauses the track", Between(0, FASTEST_PACE)],
) -> Card:
    """Set how many boxes you mark when a game session ends."""
    rules.set_pace(track, boxes)
    return note(f"{bold(track.name)}: {cards.pace(track)}.", private=True)


@handlers.command("doom reveal", Access.GM, _SAMPLE)
def reveal(ctx: Context, track: Which) -> Card:
    """Make a secret Doom Track known, and announce its marked boxes."""
    if not track.secret:
        raise RuleError(f"{track.name} is already known.")
    track.secret = False
    ctx.announce(cards.public_card(track))
    return note(f"{bold(track.name)} is revealed. Its unmarked boxes stay hidden.", private=True)


@handlers.command("doom remove", Access.GM, _SAMPLE)
def remove(ctx: Context, track: Which) -> Card:
    """Remove a Doom Track and all its boxes."""
    ctx.world.remove(track)
    return note(f"{bold(track.name)} is removed. /undo brings it back.", private=True)
