"""The journal, the GM's inbox, and undo."""

from bot.ui.card import Accent, Button, Card, Style
from bot.ui.markup import bold, clip, dotted, inline, lines, mention, raw, small, to_plain
from mechanics.core.text import counted
from storage.journal import Entry

PAGE = 5


def readable(entry: Entry, reader: int | None) -> str:
    """The part of an entry that a player may read, or all of it for the GM (None)."""
    if reader is None:
        return lines(entry.public, entry.private, entry.gm_note)
    return lines(entry.public, entry.private if entry.actor == reader and not entry.by_gm else "")


def headline(text: str) -> str:
    return clip(to_plain(text).replace("\n", " · "), 120)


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


def _headlines(entries: list[Entry], texts: list[str]) -> str:
    return lines(*(f"• {mention(e.actor)}: {headline(t)}" for e, t in zip(entries, texts, strict=True) if t))


def rewind_preview(entries: list[Entry]) -> Card:
    return Card(
        f"Rewind {counted(len(entries), 'step')}?",
        _headlines(entries, [readable(entry, None) for entry in entries]),
        [
            Button(
                "Rewind",
                "rewind.confirm",
                entries[0].step,
                len(entries),
                entries[-1].step,
                style=Style.DANGER,
            )
        ],
        accent=Accent.HARM,
        private=True,
    )


def undone(entries: list[Entry], reader: int | None) -> Card:
    return Card("Undone", _headlines(entries, [readable(entry, reader) for entry in entries]), private=True)


def undone_in_public(entries: list[Entry]) -> Card | None:
    told = _headlines(entries, [entry.public for entry in entries])
    return Card("Undone", told) if told else None
