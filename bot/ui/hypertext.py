"""A card's text as HTML. As for Discord, everything is escaped before our own formatting is applied."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from html import escape

from bot.ui.markup import bold, heading, raw, small, struck, to_plain

_LETTER = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
# Right-to-left words with nothing but spaces or joiners between them, which is to say one name.
_LEFTWARD = re.compile(f"[{_LETTER}]+(?:[ '’\"0-9\u200c\u200d-]+[{_LETTER}]+)*")
_RAW = re.compile(raw("(.*?)"))
_SPANS = (
    (re.compile(bold("(.+?)")), r"<b>\1</b>"),
    (re.compile(struck("(.+?)")), r"<s>\1</s>"),
    (re.compile(f"^{heading('(.*)')}", re.MULTILINE), r"<strong>\1</strong>"),
    (re.compile(f"^{small('(.*)')}", re.MULTILINE), r"<small>\1</small>"),
)
_REFERENCE = re.compile(r"<(@&|@|#|t:)([0-9]+)(?::\w)?>")
_LINK = re.compile(r"\[(.*)\]\((.*)\)")


def date_words(time: int) -> str:
    date = datetime.fromtimestamp(time, UTC)
    return f"{date.day} {date:%B %Y}"


def _in_words(markdown: str, people: Mapping[int, str]) -> str:
    """What only Discord can show."""
    if link := _LINK.fullmatch(markdown):
        return f"{link[1]} ({link[2]})"
    if not (found := _REFERENCE.fullmatch(markdown)):
        return markdown.strip("`")
    if found[1] == "t:":
        return date_words(int(found[2]))
    return {"@&": "a role", "#": "a channel"}.get(found[1]) or people.get(int(found[2]), "someone")


def to_html(text: str, people: Mapping[int, str]) -> str:
    """For an element's content, never an attribute."""
    html = escape(_RAW.sub(lambda found: _in_words(found[1], people), text), quote=False)
    html = _LEFTWARD.sub(r"<bdi>\g<0></bdi>", html)
    for span, tags in _SPANS:
        html = span.sub(tags, html)
    return to_plain(html).replace("\n", "<br>")
