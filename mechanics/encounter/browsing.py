"""The bestiary at a glance: built-in stat blocks and the table's own, sifted by what the GM is after."""

import re
from typing import NamedTuple

from mechanics.core.fights.adversary import BestiaryEntry
from mechanics.core.fights.standard import ADVERSARIES, AdversaryType
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.text import fold, straighten


class _Habitats(Model):
    words: dict[str, list[str]]


_TELLING = {
    habitat: rf"(?i)\b(?:{'|'.join(map(re.escape, words))})s?\b"
    for habitat, words in load_table("habitats", _Habitats).words.items()
}
HABITATS = tuple(_TELLING)


class Listing(NamedTuple):
    name: str
    tier: int
    type: AdversaryType
    about: str
    words: str  # all that a search looks through
    own: bool = False

    @property
    def habitats(self) -> list[str]:
        """By its name. A table's own also goes by its description."""
        told = straighten(f"{self.name}. {self.about * self.own}")
        return [habitat for habitat, telling in _TELLING.items() if re.search(telling, told)]


class Sieve(NamedTuple):
    tier: int = 0
    type: str = ""
    habitat: str = ""
    word: str = ""

    def passes(self, listing: Listing) -> bool:
        return (
            self.tier in (0, listing.tier)
            and self.type in ("", listing.type)
            and all(fold(word) in listing.words for word in self.word.split())
            and (not self.habitat or self.habitat in listing.habitats)
        )


def _searchable(*texts: str) -> str:
    """Word by word, so that no match runs across two."""
    return " ".join(fold(word) for text in texts for word in text.split())


_BUILT_IN: dict[str, Listing] = {}


def _built_in(world: World) -> dict[str, Listing]:
    """Made once for each process."""
    for e in ADVERSARIES.heads(world.pause):
        if fold(e.name) not in _BUILT_IN:
            world.pause()
            words = _searchable(e.name, e.about, e.motives, e.attack[0], *ADVERSARIES.feature_names(e.name))
            _BUILT_IN[fold(e.name)] = Listing(e.name, e.tier, e.type, e.about, words)
    return _BUILT_IN


def listings(world: World, sieve: Sieve) -> list[Listing]:
    """By tier and then by name. A table's own hides its built-in namesake."""
    found = dict(_built_in(world))
    for own in world.all(BestiaryEntry):
        world.pause()
        told = (own.name, own.description, own.motives, own.attack.name, *(f.name for f in own.features))
        words = _searchable(*told) if sieve.word else ""
        found[fold(own.name)] = Listing(own.name, own.tier, own.type, own.description, words, own=True)
    kept = []
    for listing in found.values():
        world.pause()
        kept += [listing] * sieve.passes(listing)
    return sorted(kept, key=lambda listing: (listing.tier, fold(listing.name)))
