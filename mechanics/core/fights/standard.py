"""The built-in adversaries and environments. Each stays packed until it is asked for."""

from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Annotated, Generic, TypeVar, cast

from pydantic import Field

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.terms import DamageText, Term, Words
from mechanics.core.dice.expression import DiceText
from mechanics.core.state.tables import read_yaml, yaml_entries
from mechanics.core.stats import Range, Tier
from mechanics.core.text import Labelled, Name, find, fold


class AdversaryType(StrEnum):
    STANDARD = "standard"
    BRUISER = "bruiser"
    HORDE = "horde"
    LEADER = "leader"
    MINION = "minion"
    RANGED = "ranged"
    SKULK = "skulk"
    SOCIAL = "social"
    SOLO = "solo"
    SUPPORT = "support"
    COLOSSUS = "colossus"


class EnvironmentType(StrEnum):
    EVENT = "event"
    EXPLORATION = "exploration"
    SOCIAL = "social"
    TRAVERSAL = "traversal"


class Entry(Term):
    name: Name
    tier: Tier
    about: Words
    motives: Words
    features: dict[Name, Ability] = Field(max_length=20)


class StandardAdversary(Entry):
    type: AdversaryType
    horde: int | None = None
    difficulty: int
    thresholds: Annotated[list[int], Field(max_length=2)]
    hp: int
    stress: int
    attack: tuple[Name, int | DiceText, Range, DamageText]  # its name, modifier, range and damage
    experiences: dict[Name, int] = {}
    edible: bool = True


class StandardEnvironment(Entry):
    type: EnvironmentType
    difficulty: int | None  # None follows the hardest adversary in play
    adversaries: list[Name] = []


E = TypeVar("E", bound=Entry)


class Shelf(Generic[E]):
    def __init__(self, folder: str, shape: type[E]) -> None:
        self._folder, self._shape = folder, shape
        self.get = lru_cache(64)(self._get)

    @cached_property
    def _packed(self) -> dict[str, tuple[str, str]]:
        """An entry's first line is its name."""
        texts = list(yaml_entries(self._folder))
        heads = read_yaml("\n".join(text.partition("\n")[0] for text in texts))
        return {fold(head["name"]): (head["name"], text) for head, text in zip(heads, texts, strict=True)}

    @cached_property
    def names(self) -> list[str]:
        return sorted(name for name, _ in self._packed.values())

    def _get(self, name: str) -> E | None:
        found = self._packed.get(fold(name))
        return self._shape.model_validate(read_yaml(found[1])[0]) if found else None

    def matching(self, typed: str) -> list[str]:
        return [name for key, (name, _) in self._packed.items() if fold(typed) in key]

    def find(self, name: str, noun: str) -> E:
        """Or a refusal that offers the nearest names."""
        return self.get(name) or cast(
            E, self.get(find(name, map(Labelled, self.names, self.names), noun).name)
        )

    def all(self) -> list[E]:
        return [entry for name in self.names if (entry := self._get(name))]


ADVERSARIES = Shelf("adversaries", StandardAdversary)
ENVIRONMENTS = Shelf("environments", StandardEnvironment)
