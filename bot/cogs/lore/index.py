"""Every name that can be looked up, and what a typed one means."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from bot.ui.buttons import mark
from mechanics.core.characters.conditions import AILMENTS, STANDARD
from mechanics.core.fights.adversary import BestiaryEntry
from mechanics.core.fights.environment import environment_names
from mechanics.core.fights.standard import ADVERSARIES
from mechanics.core.gear.catalogue import catalogue, on_offer
from mechanics.core.lore.library import CustomLore
from mechanics.core.lore.lore import Lore, Sort
from mechanics.core.state.tables import read_yaml, yaml_entries
from mechanics.core.state.world import World
from mechanics.core.text import fold, near_misses

CONDITIONS = (*STANDARD, *AILMENTS)

_FEATURES = re.compile(r"(?m)^  (?:features|specialization|mastery):(.*(?:\n(?:   .*)?$)*)")
_FEATURE = re.compile(r"""(?m)^    ("[^"]+"|'.+?'|[^\s#].*?):(?: |$)""")
_CONDITION = re.compile(r"""(?:- |[\[{]|, )condition: ("[^"]+"|[^,\[\]{}\n#]+)""")


class Other(StrEnum):
    """What can be looked up beside lore."""

    GEAR = "gear"
    GEAR_FEATURE = "gear feature"
    CONDITION = "condition"
    STAT_BLOCK = "stat block"
    ENVIRONMENT = "environment"


class Entry(NamedTuple):
    name: str
    shelf: Sort | Other
    within: str = ""  # the lore that has this feature, or imposes this condition

    @property
    def id(self) -> str:
        """Short enough for a button."""
        return f"{self.shelf}:{mark(self.name)}:{self.within and mark(self.within)}"


def _names_in(text: str) -> list[str]:
    """An entry's name, and those of its features and conditions, found without reading its abilities."""
    written = [text.partition("\n")[0].removeprefix("- name:")]
    inline: list[str] = []
    for block in _FEATURES.findall(text):
        if block.lstrip(" ").startswith("{"):
            inline += read_yaml(block)
        else:
            written += _FEATURE.findall(block)
    written += [name for name in _CONDITION.findall(text) if name.strip() != "this"]
    return [*map(str, read_yaml("\n".join(f"- {name}" for name in written))), *inline]


def _entries(sort: Sort, name: str, parts: Iterable[str]) -> Iterator[Entry]:
    yield Entry(name, sort)
    known = {name, *(condition.name for condition in CONDITIONS)}
    yield from (Entry(part, sort, name) for part in dict.fromkeys(parts) if part not in known)


@cache
def _built_in() -> list[Entry]:
    found = [(sort, _names_in(text)) for sort in Sort for text in yaml_entries(f"lore/{sort}")]
    return [entry for sort, (name, *parts) in found for entry in _entries(sort, name, parts)]


def entries(world: World, to_gm: bool) -> list[Entry]:
    """A table's own lore hides its namesake, with any features and conditions that its words don't name."""
    own = world.all(CustomLore)
    hidden: dict[tuple[Sort | Other, str], Lore] = {
        (custom.sort, fold(custom.name)): custom.lore for custom in own
    }
    found = [entry for custom in own for entry in _entries(custom.sort, custom.name, custom.lore.abilities())]
    for entry in _built_in():
        lore = hidden.get((entry.shelf, fold(entry.within or entry.name)))
        if not lore or (entry.within and any(entry.name in words for words in lore.wording.values())):
            found.append(entry)
    found += [Entry(condition.name, Other.CONDITION) for condition in CONDITIONS]
    found += [Entry(item.name, Other.GEAR) for item in on_offer(world)]
    found += [Entry(f.name, Other.GEAR_FEATURE) for item in catalogue(world) for f in item.features]
    if to_gm:
        blocks = [*ADVERSARIES.names, *(block.name for block in world.all(BestiaryEntry))]
        found += [Entry(name, Other.STAT_BLOCK) for name in blocks]
        found += [Entry(name, Other.ENVIRONMENT) for name in environment_names(world)]
    return list({(fold(entry.name), entry.shelf, entry.within): entry for entry in found}.values())


def matches(typed: str, among: list[Entry]) -> list[Entry]:
    """Those of that very name; or else those that hold its words; or else those that it may be a slip for."""
    wanted, words = fold(typed), [fold(word) for word in typed.split()]
    if exact := [entry for entry in among if fold(entry.name) == wanted]:
        return exact
    if holding := [entry for entry in among if all(word in fold(entry.name) for word in words)]:
        return sorted(holding, key=lambda entry: (not fold(entry.name).startswith(wanted), entry.name))
    near = [fold(name) for name in near_misses(typed, (entry.name for entry in among), cutoff=0.75)]
    return [entry for name in near for entry in among if fold(entry.name) == name]
