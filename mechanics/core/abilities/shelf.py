"""Built-in content. Each entry stays as text until it is asked for."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Generic, TypeVar, cast

from mechanics.core.abilities.terms import Term
from mechanics.core.state.tables import read_yaml, yaml_entries
from mechanics.core.text import Labelled, find, fold

E = TypeVar("E", bound=Term)


class Shelf(Generic[E]):
    def __init__(self, folder: str, shape: type[E]) -> None:
        self._folder, self._shape = folder, shape
        self._heads: list[E] | None = None
        self.get = lru_cache(256)(self._get)

    @cached_property
    def _packed(self) -> dict[str, tuple[str, str]]:
        """An entry's first line is its name."""
        texts = list(yaml_entries(self._folder))
        heads = read_yaml("\n".join(text.partition("\n")[0] for text in texts)) or []
        return {fold(head["name"]): (head["name"], text) for head, text in zip(heads, texts, strict=True)}

    @cached_property
    def names(self) -> list[str]:
        return sorted(name for name, _ in self._packed.values())

    def heads(self, pause: Callable[[], None] = lambda: None) -> list[E]:
        """Every entry without its abilities, which come last in it. This is enough to fill a menu."""
        if self._heads is None:
            heads = []
            for _, text in sorted(self._packed.values()):
                pause()
                (head,) = read_yaml(re.split("(?m)^  (?:features|does):", text)[0])
                heads.append(self._shape.model_validate(head | {"features": {}}))
            self._heads = heads
        return self._heads

    def _get(self, name: str) -> E | None:
        found = self._packed.get(fold(name))
        return self._shape.model_validate(read_yaml(found[1])[0]) if found else None

    def feature_names(self, name: str) -> list[str]:
        """Found without reading the features themselves."""
        features = self._packed[fold(name)][1].partition("\n  features:")[2]
        return [found.strip("\"'") for found in re.findall(r"(?m)^    (\S.*?):(?: |$)", features)]

    def matching(self, typed: str) -> list[str]:
        return [name for key, (name, _) in self._packed.items() if fold(typed) in key]

    def find(self, name: str, noun: str) -> E:
        """Or a refusal that offers the nearest names."""
        return self.get(name) or cast(
            E, self.get(find(name, map(Labelled, self.names, self.names), noun).name)
        )

    def all(self) -> list[E]:
        return [entry for name in self.names if (entry := self._get(name))]
