"""Markdown files to keep. They go through the cards' own escaping, so users' text stays text."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from bot.cogs.campaign.cards.journal import readable
from bot.ui.card import Download
from bot.ui.documents import document, file_name, paragraph
from bot.ui.markup import bold, dotted, to_markdown
from storage.journal import Entry


def _with_names(markdown: str, people: Mapping[int, str]) -> str:
    """A file can't show Discord's mentions, so a person goes by their character."""
    return re.sub(
        r"(?<!\\)<@([0-9]+)>", lambda found: to_markdown(people.get(int(found[1]), "someone")), markdown
    )


def journal_file(campaign: str, entries: list[Entry], people: Mapping[int, str]) -> Download:
    def told(entry: Entry) -> str:
        when = datetime.fromtimestamp(entry.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        stamp = dotted(when, people.get(entry.actor), "private" * (not entry.public), "undone" * entry.undone)
        return _with_names(paragraph(f"{bold(stamp)}\n{readable(entry, None)}"), people)

    return document(file_name(campaign, "-journal.md"), f"{campaign}: the GM's journal", map(told, entries))


def recounted(entries: list[Entry]) -> list[Entry]:
    """What the table saw, and still stands. Format 1 marked an undo only by its action."""
    undos = ("undo", "rewind.confirm")
    return [e for e in entries if e.public and not (e.undone or e.reverses or e.action in undos)]


def recap_file(campaign: str, number: int, entries: list[Entry], people: Mapping[int, str]) -> Download:
    told = (_with_names(paragraph(entry.public), people) for entry in entries)
    return document(file_name(campaign, f"-session-{number}.md"), f"{campaign}: game session {number}", told)
