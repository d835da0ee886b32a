"""The journal, and the GM's inbox."""

from bot.ui.card import Accent, Button, Card
from bot.ui.markup import bold, dotted, inline, lines, mention, raw, small
from storage.journal import Entry

PAGE = 5


def readable(entry: Entry, reader: int | None) -> str:
    """The part of an entry that a player may read, or all of it for the GM (None)."""
    if reader is None:
        return lines(entry.public, entry.private, entry.gm_note)
    return lines(entry.public, entry.private if entry.actor == reader and not entry.by_gm else "")


def _stamp(entry: Entry, flag: str) -> str:
    return small(dotted(raw(f"<t:{entry.at}:f>"), mention(entry.actor), flag))


def _turns(action: str, page: int, entries: list[Entry]) -> list[Button]:
    """`entries` holds one more than a page if there are older ones."""
    older = [Button("Older", action, page + 1)] if len(entries) > PAGE else []
    return older + ([Button("Newer", action, page - 1)] if page > 1 else [])


def journal(entries: list[Entry], page: int, reader: int | None) -> Card:
    told = [
        lines(_stamp(e, dotted("undone" * e.undone, "private" * (not e.public))), inline(readable(e, reader)))
        for e in reversed(entries[:PAGE])
    ]
    return Card(
        "Journal", *told or ["Nothing here yet."], _turns("journal.page", page, entries), private=True
    )


def inbox(entries: list[Entry], page: int, read: int) -> Card:
    told = [lines(_stamp(e, bold("new") if e.step > read else ""), e.gm_note) for e in entries[:PAGE]]
    turns = _turns("gm.inbox", page, entries)
    return Card("GM's inbox", *told or ["Nothing is waiting."], turns, accent=Accent.SECRET, private=True)
