"""Markdown files to keep. They go through the cards' own escaping, so users' text stays text."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from bot.cogs.campaign.cards.journal import readable
from bot.ui.card import Download
from bot.ui.documents import document, file_name, paragraph
from bot.ui.markup import bold, dotted, to_markdown
from storage.journal import Entry


def with_names(markdown: str, people: Mapping[int, str]) -> str:
    """A file can't show Discord's mentions, so a person goes by their character."""
    return re.sub(
        r"(?<!\\)<@([0-9]+)>", lambda found: to_markdown(people.get(int(found[1]), "someone")), markdown
    )


def journal_file(campaign: str, entries: list[Entry], people: Mapping[int, str]) -> Download:
    def told(entry: Entry) -> str:
        when = datetime.fromtimestamp(entry.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        stamp = dotted(when, people.get(entry.actor), "private" * (not entry.public), "undone" * entry.undone)
        return with_names(paragraph(f"{bold(stamp)}\n{readable(entry, None)}"), people)

    return document(file_name(campaign, "-journal.md"), f"{campaign}: the GM's journal", map(told, entries))
