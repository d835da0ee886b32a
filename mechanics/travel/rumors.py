"""What is said about regions: a table of a hundred rumors, and the GM's own."""

from collections.abc import Iterable
from functools import cache

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.text import Text, counted, fold, tidy_name
from mechanics.travel.atlas import Region
from mechanics.travel.remedies import Remedy

MOST_RUMORS = 100
RUMOR_LENGTH = 300


class RumorList(Entity, kind="rumor_list"):
    """The GM's rumors, which join the built-in table."""

    texts: list[Text] = Field([], max_length=MOST_RUMORS)
    alone: bool = False  # the built-in ones are left out, while there are any others

    @property
    def hidden(self) -> bool:
        return True


class _Table(Model):
    texts: tuple[Text, ...] = Field(min_length=MOST_RUMORS, max_length=MOST_RUMORS)


@cache
def built_in_rumors() -> tuple[str, ...]:
    return load_table("rumors", _Table).texts


def rumor_table(world: World) -> tuple[str, ...]:
    """The GM's own come first, so that their numbers hold."""
    own = world.one(RumorList)
    return (*own.texts, *(() if own.alone and own.texts else built_in_rumors()))


def set_rumors(world: World, texts: Iterable[str]) -> None:
    """Replace the GM's list. Blank entries are dropped."""
    kept = [text for text in map(tidy_name, texts) if text]
    if len(kept) > MOST_RUMORS:
        raise RuleError(f"The list has room for {MOST_RUMORS} rumors. Remove some first.")
    for number, text in enumerate(kept, 1):
        if len(text) > RUMOR_LENGTH:
            raise RuleError(f"Rumor {number} is too long. Keep each to {RUMOR_LENGTH} characters.")
    world.one(RumorList).texts = kept


def add_rumor(world: World, text: str) -> int:
    """Add to the GM's list, and return the rumor's number."""
    texts = world.one(RumorList).texts
    if fold(text) in map(fold, texts):
        raise RuleError("That rumor is already on your list.")
    set_rumors(world, [*texts, text])
    return len(texts) + 1


def remove_rumor(world: World, number: int) -> str:
    texts = world.one(RumorList).texts
    if not 1 <= number <= len(texts):
        raise RuleError(
            f"Only your own can be removed, and you have {counted(len(texts), 'rumor')}.", Remedy.SEE_RUMORS
        )
    return texts.pop(number - 1)


def replace_rumor(region: Region, text: str) -> None:
    """A new rumor has not been judged or told."""
    if text != region.rumor:
        region.rumor, region.rumor_truth, region.rumor_told = text, "", False


def judge_rumor(region: Region, truth: str) -> None:
    _require_rumor(region)
    region.rumor_truth = truth


def tell_rumor(region: Region) -> None:
    _require_rumor(region)
    region.rumor_told = True


def _require_rumor(region: Region) -> None:
    if not region.rumor:
        raise RuleError("That region has no rumor.", Remedy.WRITE_RUMOR)
