"""Doom Tracks. Players see marked boxes only, and no numbers from which to count the rest."""

from bot.ui.card import MENU_ROOM, Accent, Card, Choice, Menu, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.travel.doom import DoomBox, DoomTrack, markable

_PAGE = 12


def label(box: DoomBox) -> str:
    return clip(f"{box.number}: {box.text}", 100)


def pace(track: DoomTrack) -> str:
    return f"{counted(track.pace, 'box', 'boxes')} per game session" if track.pace else "paused"


def listing(tracks: list[DoomTrack], to_gm: bool) -> Card:
    rows = [
        dotted(bold(track.name), f"{sum(box.marked for box in track.boxes)} marked", "secret" * track.secret)
        for track in tracks
    ]
    empty = "None yet. /doom create starts one." if to_gm else "None that you know of."
    return Card("Doom Tracks", lines(*rows) or empty, accent=Accent.FEAR, private=to_gm)


def public_card(track: DoomTrack, page: int = 1) -> Card:
    marked = sorted((box for box in track.boxes if box.marked), key=lambda box: box.tier)
    shown, turns = page_of(marked, page, _PAGE, "doom.page", track, 0)
    told = lines(*(f"■ {box.text}" for box in shown)) or "Nothing has come to pass yet."
    return Card(track.name, told, turns, accent=Accent.FEAR)


def gm_card(world: World, track: DoomTrack, page: int = 1, told: str = "") -> Card:
    shown, turns = page_of(sorted(track.boxes, key=lambda box: box.tier), page, _PAGE, "doom.page", track, 1)
    ready = markable(world, track)

    def row(box: DoomBox) -> str:
        sign = "■" if box.marked else "▷" if box in ready else "□"
        return f"{sign} {bold(box.number)} {box.text}" + (f" (under {box.parent})" if box.parent else "")

    tiers = [
        lines(bold(f"Tier {tier}"), *(row(box) for box in shown if box.tier == tier))
        for tier in sorted({box.tier for box in shown})
    ]
    return Card(
        track.name,
        lines(small(dotted("Secret" if track.secret else "Players see marked boxes", pace(track))), told),
        *tiers,
        small("■ marked · ▷ may be marked · □ not yet")
        if tiers
        else "No boxes yet. /doom box add writes one.",
        turns,
        accent=Accent.SECRET,
        private=True,
    )


def offer(world: World, track: DoomTrack, told: str = "") -> Card:
    """The boxes that the GM may mark as a game session ends."""
    ready = markable(world, track) if track.due else []
    if ready:
        ask = f"Mark {counted(track.due, 'box', 'boxes')} for game session {track.due_for}."
    elif track.due:
        ask = "No box is left to mark at the party's tier."
    else:
        ask = f"That is all for game session {track.due_for}."
    choices = [Choice(label(box), str(box.number), f"Tier {box.tier}") for box in ready[:MENU_ROOM]]
    return Card(
        track.name,
        lines(told, ask, small("/doom mark reaches the boxes not listed.") if ready[MENU_ROOM:] else None),
        Menu("What comes to pass?", choices, "doom.pick", track, track.due_for),
        accent=Accent.SECRET,
        private=True,
    )


def omen(track: DoomTrack, box: DoomBox) -> Card:
    return Card("Doom draws nearer", lines(small(track.name), box.text), accent=Accent.FEAR)
