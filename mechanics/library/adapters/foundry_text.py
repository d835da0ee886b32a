"""Foundry's rich text as plain text: its HTML, and the marks that it turns into links and rolls."""

import re

from mechanics.library.adapters.values import text, unescaped, words

_BLOCKS = {"p", "div", "section", "br", "tr", "ul", "ol", "hr", "blockquote", *(f"h{n}" for n in range(1, 7))}
# Python's HTMLParser takes most of a minute over 50 KB of unclosed tags.
_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9-]{0,30}|!)[^<>]*>")
_SECRET = re.compile(r"""\bclass ?= ?["']?[\w -]{0,200}\bsecret\b""", re.IGNORECASE)
_MARK = re.compile(
    r"(?:@(?P<tag>[A-Za-z]{1,20})\[(?P<target>[^\[\]]{0,300})\]"
    r"|\[\[(?:/(?P<command>[a-z]{1,12}) ?)?(?P<roll>(?:[^\[\]]|\[[^\[\]]{0,30}\]){0,200})\]\])"
    r"(?:\{(?P<label>[^{}]{0,300})\})?"
)


def _stripped(html: str) -> tuple[str, bool]:
    """The text without its tags, and whether a secret passage was left out of it."""
    parts, had_secret, hiding, depth, done = list[str](), False, "", 0, 0
    for found in _TAG.finditer(html):
        closes, tag = bool(found[1]), found[2].lower()
        if depth:
            depth += (tag == hiding) * (-1 if closes else 1)
        else:
            parts += filter(None, [html[done : found.start()]])
            secret = bool(_SECRET.search(found[0]))
            had_secret |= secret
            if not closes and (secret or tag in ("script", "style")):
                hiding, depth = tag, 1
            elif tag == "li" and not closes:
                parts.append("\n- ")
            elif tag in _BLOCKS and parts[-1:] != ["\n- "]:
                parts.append("\n")
            elif tag in ("td", "th"):
                parts.append(" ")
        done = found.end()
    return unescaped("".join(parts) + ("" if depth else html[done:])), had_secret


class Prose:
    """One document's texts, and what had to be left out of them."""

    def __init__(self, document: dict[str, object]) -> None:
        self.document = document
        self.known: dict[str, str] = {}  # what Foundry works out and does not store, by its path
        self.had_secret = False
        self.unread = 0

    def of(self, owner: object) -> str:
        return self.plain(text(owner, "system.description.value", "system.description", "description"))

    def plain(self, html: str) -> str:
        stripped, had_secret = _stripped(html)
        self.had_secret |= had_secret
        lines = _MARK.sub(self._words, stripped).splitlines()
        return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))

    def _words(self, mark: re.Match[str]) -> str:
        if mark["label"]:
            return mark["label"]
        if mark["tag"] == "Template":  # a button that draws an area, beside words that already give it
            return ""
        if mark["command"] == "dr":
            said = dict(re.findall(r"(\w+)=(\w+)", mark["roll"]))
            kind = "Reaction Roll" if said.get("reaction") == "true" else "Roll"
            against = f" ({said['difficulty']})" if "difficulty" in said else ""
            return f"{words(said.get('trait', 'duality'))} {kind}{against}"
        if mark["roll"] is not None:
            return re.sub(r"\[[^\]]*\]|#.*", "", mark["roll"]).strip()
        path = mark["target"].removeprefix("@")
        if mark["tag"] == "Lookup" and (found := self.known.get(path) or text(self.document, path)):
            return found[:100]
        self.unread += 1
        return "(link)"
