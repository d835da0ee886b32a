"""The YAML in an Obsidian note: its front matter and its fenced blocks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_FENCE = re.compile(r"([ >]{0,20})(`{3,20}|~{3,20}) ?([\w-]{0,40})")
_LANGUAGES = re.compile(r"ya?ml|json|stat-?block|daggerheart|adversar|environment|^dh\b|^$")
_KEYED = re.compile(r"""[\s\[{"'-]{0,20}\w[\w &]{0,40}["']?:""")
_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]")


class Block(NamedTuple):
    line: int  # of its first line of YAML
    text: str
    language: str | None  # None for front matter


def _block(line: int, lines: list[str], language: str | None) -> Block:
    return Block(line, _LINK.sub(r"\1", "\n".join(lines)), language)  # a link reads as the words it shows


def blocks_of(text: str) -> Iterator[Block]:
    lines = re.split(r"\r\n?|\n", text)
    at = next((n for n, line in enumerate(lines) if line.strip()), 0)
    if lines[at].rstrip() == "---":
        ends = (n for n in range(at + 1, len(lines)) if lines[n].rstrip() in ("---", "..."))
        end = next(ends, len(lines))
        yield _block(at + 2, lines[at + 1 : end], None)
        at = end + 1
    while at < len(lines):
        fence, at = _FENCE.match(lines[at]), at + 1
        if not fence:
            continue
        margin, marks, language = fence[1], fence[2], fence[3].lower()
        end = next((n for n in range(at, len(lines)) if lines[n].lstrip(" >").startswith(marks)), len(lines))
        held = ["" if line == margin.rstrip() else line.removeprefix(margin) for line in lines[at:end]]
        if _LANGUAGES.search(language) and any(map(_KEYED.match, held if language else held[:1])):
            yield _block(at + 1, held, language)
        at = end + 1
