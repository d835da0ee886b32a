"""The journal, and the GM's inbox."""

from bot.cogs.notes import cards as note_cards
from bot.ui.card import Accent, Button, Card, Form, Question
from bot.ui.markup import bold, dotted, inline, lines, mention, raw, small
from mechanics.core.state.notes import Note
from mechanics.core.state.world import World
from storage.journal import Entry

PAGE = 5
SEARCH_LENGTH = 60  # the page buttons carry it
_BAR = "｜"  # a search reads it as “|”, which would end a button's argument
SEARCH = Button("Search…", "journal.ask")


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


def _told(entry: Entry, reader: int | None) -> str:
    flags = dotted("undone" * entry.undone, "private" * (not entry.public))
    return lines(_stamp(entry, flags), inline(readable(entry, reader)))


def journal(entries: list[Entry], page: int, reader: int | None) -> Card:
    told = [_told(entry, reader) for entry in reversed(entries[:PAGE])]
    buttons = [*_turns("journal.page", page, entries), SEARCH]
    return Card("Journal", *told or ["Nothing here yet."], buttons, private=True)


def search_form() -> Form:
    words = Question("search", "Words to find in the notes and the history", length=SEARCH_LENGTH)
    return Form("Search the journal", [words], "journal.search")


def found(world: World, typed: str, hits: list[Note | Entry], page: int, reader: int | None) -> Card:
    """`hits` holds one more than a page if there are more."""
    notes = [hit for hit in hits[:PAGE] if isinstance(hit, Note)]
    history = [_told(hit, reader) for hit in hits[:PAGE] if isinstance(hit, Entry)]
    turns = [("Previous", page - 1)] * (page > 1) + [("Next", page + 1)] * (len(hits) > PAGE)
    nothing = "There is no more." if page > 1 else "Nothing that you can read holds all of those words."
    return Card(
        f"Search: {' '.join(typed.replace(_BAR, '|').split())}",
        lines(bold("Notes"), *(note_cards.entry(world, n, reader is None) for n in notes)) if notes else None,
        note_cards.opener(notes),
        *([lines(bold("History"), history[0]), *history[1:]] if history else []),
        None if hits else nothing,
        [*(Button(way, "journal.page", to, typed.replace("|", _BAR)) for way, to in turns), SEARCH],
        private=True,
    )


def inbox(entries: list[Entry], page: int, read: int) -> Card:
    told = [lines(_stamp(e, bold("new") if e.step > read else ""), e.gm_note) for e in entries[:PAGE]]
    turns = _turns("gm.inbox", page, entries)
    return Card("GM's inbox", *told or ["Nothing is waiting."], turns, accent=Accent.SECRET, private=True)
