"""Foundry's rich text as plain text: its HTML, and the marks that it turns into links and rolls."""

import re
from html.parser import HTMLParser

from mechanics.library.adapters.values import text, words

_BLOCKS = {"p", "div", "section", "br", "tr", "ul", "ol", "hr", "blockquote", *(f"h{n}" for n in range(1, 7))}
_LONGEST = 50_000  # far past a cell's limit, so that what is cut here is still refused there
_MARK = re.compile(
    r"(?:@(?P<tag>[A-Za-z]{1,20})\[(?P<target>[^\[\]]{0,300})\]"
    r"|\[\[(?:/(?P<command>[a-z]{1,12}) ?)?(?P<roll>(?:[^\[\]]|\[[^\[\]]{0,30}\]){0,200})\]\])"
    r"(?:\{(?P<label>[^{}]{0,300})\})?"
)


class _Stripper(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.had_secret = False
        self._hiding, self._depth = "", 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._depth:
            self._depth += tag == self._hiding
        elif (secret := "secret" in (dict(attrs).get("class") or "").split()) or tag in ("script", "style"):
            self._hiding, self._depth = tag, 1
            self.had_secret |= secret
        elif tag == "li":
            self.parts.append("\n- ")
        elif tag in _BLOCKS and self.parts[-1:] != ["\n- "]:
            self.parts.append("\n")
        elif tag in ("td", "th"):
            self.parts.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._hiding
        elif tag in _BLOCKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._depth:
            self.parts.append(data)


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
        stripper = _Stripper()
        # Python's parser raises on a malformed marked section, and Foundry writes none.
        stripper.feed(html[:_LONGEST].replace("<![", "&lt;!["))
        stripper.close()
        self.had_secret |= stripper.had_secret
        self.unread += len(html) > _LONGEST
        lines = _MARK.sub(self._words, "".join(stripper.parts)).splitlines()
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
