"""Markdown files to keep. They go through the cards' own escaping, so users' text stays text."""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from bot.cards.card import Download
from bot.cards.cookbook import record
from bot.cards.ingredients import entry
from bot.cards.journal import readable
from bot.cards.markup import bold, dotted, inline, to_markdown
from mechanics.feast.cookbook import Recipe
from storage.journal import Entry

_PLAIN_UP_TO = 8 << 20  # Discord takes 10 MB a file


def file_name(name: str, ending: str) -> str:
    return (re.sub("[^a-z0-9]+", "-", name.lower()).strip("-") or "campaign") + ending


def _paragraph(text: str) -> str:
    return to_markdown(inline(text)).replace("\n", "  \n")


def _document(name: str, title: str, paragraphs: Iterable[str]) -> Download:
    data = "\n\n".join([f"# {to_markdown(title)}", *filter(None, paragraphs)]).encode() + b"\n"
    if len(data) <= _PLAIN_UP_TO:
        return Download(name, data)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return Download(name + ".zip", packed.getvalue())


def _with_names(markdown: str, people: Mapping[int, str]) -> str:
    """A file can't show Discord's mentions, so a person goes by their character."""
    return re.sub(
        r"(?<!\\)<@([0-9]+)>", lambda found: to_markdown(people.get(int(found[1]), "someone")), markdown
    )


def journal_file(campaign: str, entries: list[Entry], people: Mapping[int, str]) -> Download:
    def told(entry: Entry) -> str:
        when = datetime.fromtimestamp(entry.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        stamp = dotted(when, people.get(entry.actor), "private" * (not entry.public), "undone" * entry.undone)
        return _with_names(_paragraph(f"{bold(stamp)}\n{readable(entry, None)}"), people)

    return _document(file_name(campaign, "-journal.md"), f"{campaign}: the GM's journal", map(told, entries))


def recap_file(campaign: str, number: int, entries: list[Entry], people: Mapping[int, str]) -> Download:
    stood = (
        entry for entry in entries if not entry.undone and entry.action not in ("undo", "rewind.confirm")
    )
    told = (_with_names(_paragraph(entry.public), people) for entry in stood)
    return _document(file_name(campaign, f"-session-{number}.md"), f"{campaign}: game session {number}", told)


def cookbook_file(campaign: str, recipes: list[Recipe]) -> Download:
    pages = []
    for recipe in recipes:
        ingredients = "\n".join("- " + _paragraph(entry(ingredient)) for ingredient in recipe.ingredients)
        pages += [f"## {to_markdown(recipe.name)}", _paragraph(recipe.description), ingredients]
        pages += [_paragraph(recipe.method), _paragraph(bold(record(recipe)))]
    return _document(file_name(campaign, "-cookbook.md"), f"{campaign}: the cookbook", pages)
