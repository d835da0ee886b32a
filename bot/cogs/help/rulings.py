"""The manual's pages of rulings, cut into the rows and paragraphs that answer a question."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

_PACKAGED = Path(__file__).with_name("rules")  # where a wheel puts docs/rules
_FENCE = re.compile(r"(?ms)\s*^```\w*\n(.*?)\n```$")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]+\)")
_CELL_WALL = re.compile(r"(?<!\\)\|")
_UNLABELLED = {"Ruling", "Command", "Use", "Does", "For", "Result", "Method", "It means"}


class Passage(NamedTuple):
    page: str  # its file's name, less the ending
    number: int  # its place on that page
    page_title: str
    section: str
    subject: str  # a row's first cell
    text: str  # Markdown, with only emphasis and code left in it

    @property
    def heading(self) -> str:
        return self.subject or self.section or self.page_title


def folder() -> Path:
    return _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3] / "docs" / "rules"


@cache
def page_names() -> list[str]:
    return sorted(path.stem for path in folder().glob("*.md"))


@cache
def passages(page: str) -> list[Passage]:
    return read(page, (folder() / f"{page}.md").read_text(encoding="utf-8"))


def read(page: str, markdown: str) -> list[Passage]:
    found: list[Passage] = []
    title = section = ""
    for block in re.split(r"\n{2,}", _LINK.sub(r"\1", _FENCE.sub(_as_code, markdown)).strip()):
        if block.startswith("# "):
            title, block = block.removeprefix("# ").replace("`", ""), ""
        elif block.startswith("##"):
            section, _, block = block.lstrip("# ").partition("\v")
        for subject, text in _rows(block) if block.startswith("|") else _paragraphs(block):
            found.append(Passage(page, len(found), title, section, subject, text.replace("\v", "\n")))
    return found


def _as_code(fence: re.Match[str]) -> str:
    """An example stays with the paragraph that leads to it, and keeps its line breaks."""
    return "".join(f"\v`{line}`" for line in fence[1].splitlines() if line.strip())


def _paragraphs(block: str) -> Iterator[tuple[str, str]]:
    for item in re.split(r"(?m)^(?:-|[0-9]+\.) ", block):
        if item.strip():
            yield "", re.sub(r" *\n *", " ", item.strip())


def _rows(table: str) -> Iterator[tuple[str, str]]:
    header, _, *rows = (
        [cell.strip().replace("\\|", "|") for cell in _CELL_WALL.split(line)[1:-1]]
        for line in table.splitlines()
    )
    for subject, *cells in rows:
        told = [
            cell if label in _UNLABELLED else f"{label}: {cell}"
            for label, cell in zip(header[1:], cells, strict=False)
            if cell
        ]
        yield f"{header[0]} {subject}" if subject.isdigit() else subject, "\n".join(told)
