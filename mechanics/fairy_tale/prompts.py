"""The questions that a villain is built from: the GM's own, topped up from ours."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field

from mechanics.core.dice.source import choose
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.text import counted, fold, tidy_name
from mechanics.fairy_tale.remedies import Remedy

PROMPT_LENGTH = 200
MOST_PROMPTS = 200

Prompt = Annotated[str, AfterValidator(tidy_name), Field(max_length=PROMPT_LENGTH)]


class PromptList(Entity, kind="prompt_list"):
    texts: list[Prompt] = Field([], max_length=MOST_PROMPTS)


class _Table(Model):
    texts: list[Prompt]


@cache
def built_in() -> tuple[str, ...]:
    return tuple(load_table("villain", _Table).texts)


def set_prompts(world: World, texts: Iterable[str]) -> PromptList:
    """Replace the GM's list. Blanks and repeats are dropped."""
    kept: dict[str, str] = {}
    for text in map(tidy_name, texts):
        if len(text) > PROMPT_LENGTH:
            raise RuleError(f"A prompt can be at most {PROMPT_LENGTH} characters. Shorten “{text[:40]}…”.")
        if fold(text):
            kept.setdefault(fold(text), text)
    if len(kept) > MOST_PROMPTS:
        raise RuleError(f"The list has room for {MOST_PROMPTS} prompts. Remove some first.")
    prompts = world.one(PromptList)
    prompts.texts = list(kept.values())
    return prompts


def add_prompt(world: World, text: str) -> PromptList:
    texts = world.one(PromptList).texts
    if fold(text) in map(fold, texts):
        raise RuleError("That prompt is already on your list.")
    return set_prompts(world, [*texts, text])


def remove_prompt(world: World, number: int) -> str:
    texts = world.one(PromptList).texts
    if not 1 <= number <= len(texts):
        raise RuleError(f"Your list has {counted(len(texts), 'prompt')}.", Remedy.SEE_PROMPTS)
    return texts.pop(number - 1)


def draw_prompt(world: World, seen: Iterable[str], left: int) -> str:
    """Turn over one of `left` face-down prompts.

    Choosing only now gives the odds of a pile dealt at the start, with no pile for an export to reveal.
    """
    used = set(map(fold, seen))
    own = [text for text in world.one(PromptList).texts if fold(text) not in used]
    if own and (len(own) >= left or world.dice.roll(left) <= len(own)):
        return choose(world.dice, own)
    used.update(map(fold, own))
    return choose(world.dice, [text for text in built_in() if fold(text) not in used])
