"""Formatting that users' text can't forge.

Card text is plain. Our own formatting is written with control characters, which are stripped from all
input, and becomes Markdown only after everything else has been escaped. So nothing needs escaping by hand.
"""

import re

_BOLD, _STRIKE, _SMALL, _HEADING, _OPEN, _CLOSE = "\x01", "\x02", "\x03", "\x04", "\x05", "\x06"

_RAW = re.compile(f"{_OPEN}([^{_CLOSE}]*){_CLOSE}")
_SPECIAL = re.compile(r"[\\*_~|`\[<]|:(?=//)|&(?=#?\w+;)|^[#>+-]|(?<=[\x03\x04])[#>+-]", re.MULTILINE)
_LIST_NUMBER = re.compile(r"^([0-9]+)([.)] )", re.MULTILINE)
_PAIRS = (
    (re.compile(f"{_BOLD}(.+?){_BOLD}"), "**"),
    (re.compile(f"{_STRIKE}(.+?){_STRIKE}"), "~~"),
)
_OURS, _PREFIXES = re.compile("[\x01-\x06]"), {_SMALL: "-# ", _HEADING: "### "}
# Most lines have nothing to escape or format, and these two are much quicker than finding out in full.
_NOT_PLAIN, _LINE_OPENER = re.compile(r"[\x01-\x06\n\\*_~|`\[<:&]"), re.compile(r"[#>+-]|[0-9]+[.)] ")
_UNREAD = re.compile(f"[\x01-\x06](?:(?<={_OPEN})<[^{_CLOSE}]*)?")
_TO_PLAIN = str.maketrans("", "", _BOLD + _STRIKE + _SMALL + _HEADING + _OPEN + _CLOSE)


def bold(text: object) -> str:
    return f"{_BOLD}{text}{_BOLD}"


def struck(text: object) -> str:
    return f"{_STRIKE}{text}{_STRIKE}"


def small(text: str) -> str:
    return "\n".join(_SMALL + line for line in text.splitlines() if line)


def heading(text: str) -> str:
    return _HEADING + text


def raw(markdown: str) -> str:
    """Markdown of our own, passed through unescaped. Never give it a user's text."""
    return _OPEN + markdown + _CLOSE


def mention(user: int) -> str:
    """Shows a person's name. It notifies nobody."""
    return raw(f"<@{user}>")


def channel_link(channel: int) -> str:
    return raw(f"<#{channel}>")


def command_link(name: str, id: int) -> str:
    """A tap on it starts the command. A subcommand goes by the id of its top-level command."""
    return raw(f"</{name}:{id}>")


def code(text: str) -> str:
    return raw(f"`{text}`")


def to_markdown(text: str) -> str:
    if not _NOT_PLAIN.search(text) and not _LINE_OPENER.match(text):
        return text
    kept = _RAW.findall(text)
    text = _SPECIAL.sub(lambda found: "\\" + found[0], _RAW.sub("\x00", text) if kept else text)
    text = _LIST_NUMBER.sub(lambda found: f"{found[1]}\\{found[2]}", text)
    for pair, marks in _PAIRS:
        text = pair.sub(lambda found, marks=marks: marks + found[1] + marks, text)  # type: ignore[misc]
    text = _OURS.sub(lambda found: _PREFIXES.get(found[0], ""), text)
    return re.sub("\x00", lambda _: kept.pop(0), text) if kept else text


def to_plain(text: str) -> str:
    return text.translate(_TO_PLAIN)


def words_of(text: str) -> str:
    """Text to search: no formatting, and none of the ids inside mentions."""
    return _UNREAD.sub("", text)


def inline(text: str) -> str:
    """Text without headings or small print, to quote inside a line."""
    return text.replace(_HEADING, "").replace(_SMALL, "")


def clip(text: str, length: int) -> str:
    """Raw Markdown, such as a mention, is kept whole or left out."""
    if len(text) <= length:
        return text
    kept = text[: length - 1]
    return (kept.rpartition(_OPEN)[0] if kept.count(_OPEN) > kept.count(_CLOSE) else kept) + "…"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def pips(filled: int, total: int) -> str:
    return "●" * filled + "○" * (total - filled) if total <= 12 else ""
