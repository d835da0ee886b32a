"""A game session's account, and then its transcript."""

from collections.abc import Mapping

from bot.cogs.campaign.cards.documents import with_names
from bot.cogs.memory.cards.account import account_lines
from bot.ui.card import Card, Download
from bot.ui.documents import document, file_name, paragraph
from bot.ui.markup import small
from bot.ui.room import Section, fitted
from mechanics.play.deeds import Account
from storage.journal import Entry

_ROOM, _NAMED = 3700, 8


def recounted(entries: list[Entry]) -> list[Entry]:
    """What the table saw, and still stands."""
    return [entry for entry in standing(entries) if entry.public]


def standing(entries: list[Entry]) -> list[Entry]:
    """Format 1 marked an undo only by its action."""
    undos = ("undo", "rewind.confirm")
    return [e for e in entries if not (e.undone or e.reverses or e.action in undos)]


def recap_file(
    campaign: str, number: int, account: Account, entries: list[Entry], people: Mapping[int, str]
) -> Download:
    told = [with_names(paragraph(entry.public), people) for entry in entries]
    if account:
        lead = "\n".join(f"- {paragraph(line)}" for line in account_lines(account))
        told = ["## What mattered", lead, *["## Transcript"] * bool(told), *told]
    return document(file_name(campaign, f"-session-{number}.md"), f"{campaign}: game session {number}", told)


def recap_card(number: int, account: Account, file: Download) -> Card:
    return Card(
        f"Game session {number}",
        *fitted([Section("", account_lines(account, _NAMED), whole=True)], _ROOM),
        small("The file has all that the table saw. /session chronicle tells the whole campaign."),
        file,
    )
