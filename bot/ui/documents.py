"""Markdown files to keep. They go through the cards' own escaping, so users' text stays text."""

import re
from collections.abc import Iterable

from bot.ui.card import Download
from bot.ui.markup import inline, to_markdown


def file_name(name: str, ending: str) -> str:
    return (re.sub("[^a-z0-9]+", "-", name.lower()).strip("-") or "campaign") + ending


def paragraph(text: str) -> str:
    return to_markdown(inline(text)).replace("\n", "  \n")


def document(name: str, title: str, paragraphs: Iterable[str]) -> Download:
    data = "\n\n".join([f"# {to_markdown(title)}", *filter(None, paragraphs)]).encode() + b"\n"
    return Download(name, data)
