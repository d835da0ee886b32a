"""Rumors and villain prompts: plain lists, to which an import adds what is missing."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mechanics.core.state.world import World
from mechanics.core.text import fold
from mechanics.fairy_tale.prompts import PROMPT_LENGTH, PromptList, set_prompts
from mechanics.library.cells import short
from mechanics.library.records import Content, Record
from mechanics.travel.rumors import RUMOR_LENGTH, RumorList, set_rumors


class Line(NamedTuple):
    text: str
    record: Record = Record("", {})


def _plain_list(
    noun: str,
    columns: tuple[str, ...],
    length: int,
    texts: Callable[[World], list[str]],
    set_texts: Callable[[World, list[str]], object],
    examples: list[str],
) -> Content[Line]:
    def parse(records: list[Record]) -> list[Line]:
        lines: dict[str, Line] = {}
        for record in records:
            text = record.read(partial(short, most=length), *columns, "Text")
            lines.setdefault(fold(text), Line(text, record))
        return list(lines.values())

    def store(world: World, lines: list[Line]) -> int:
        known = set(map(fold, texts(world)))
        missing = [line for line in lines if fold(line.text) not in known]
        for text, record in missing:
            with record.blaming(columns[0]):
                set_texts(world, [*texts(world), text])
        return len(missing)

    def remove(world: World, line: Line) -> None:
        set_texts(world, [text for text in texts(world) if text != line.text])

    return Content(
        name=noun + "s",
        nouns=(noun, noun + "s"),
        signature=tuple((column,) for column in columns),
        parse=parse,
        store=store,
        held=lambda world: [Line(text) for text in texts(world)],
        label=lambda line: line.text,
        remove=remove,
        rows=lambda line: [{columns[0]: line.text}],
        template=[{columns[0]: text} for text in examples],
        plain_list=True,
    )


RUMORS = _plain_list(
    "rumor",
    ("Rumor", "Rumors", "Rumour", "Rumours"),
    RUMOR_LENGTH,
    lambda world: world.one(RumorList).texts,
    set_rumors,
    ["The mill wheel turns on windless nights, and grinds no grain.", "A stair has opened under the lake."],
)
PROMPTS = _plain_list(
    "villain prompt",
    ("Prompt", "Prompts", "Villain Prompt", "Villain Prompts"),
    PROMPT_LENGTH,
    lambda world: world.one(PromptList).texts,
    set_prompts,
    ["What does the villain keep in a locked drawer?", "Who still sets a place for them at supper?"],
)
