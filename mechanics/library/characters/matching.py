"""Finding a file's lore and gear among the campaign's. The rest becomes the character's own."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from mechanics.core.gear.catalogue import Gear, catalogue
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.lore.library import own_lore, perk_named
from mechanics.core.lore.lore import SHELVES, Lore, Sort
from mechanics.core.lore.perks import LOOT, Perk
from mechanics.core.lore.wording import joined, texts_of
from mechanics.core.state.world import World
from mechanics.core.text import listed, near_misses
from mechanics.library.characters.nodes import letters
from mechanics.library.characters.outline import Mention, Piece

_NUMBERS = {
    Weapon: ("range", "die", "bonus", "two_handed"),
    Armor: ("major", "severe", "score"),
}


def _feature(name: str, features: Iterable[str]) -> str:
    """Tools spell a few differently, and we divide some into parts with a word in brackets."""
    own = {letters(feature.partition(" (")[0]): feature for feature in reversed(list(features))}
    return next((own[near] for near in near_misses(letters(name), own, cutoff=0.9)), "")


@dataclass
class Matcher:
    world: World
    own: list[str] = field(default_factory=list)  # came with their text
    bare: list[str] = field(default_factory=list)  # came as names alone
    notes: list[str] = field(default_factory=list)
    _names: dict[Sort, dict[str, str]] = field(default_factory=dict)

    def names(self, sort: Sort) -> dict[str, str]:
        if sort not in self._names:
            names = (*SHELVES[sort].names, *(lore.name for lore in own_lore(self.world, sort)))
            self._names[sort] = {letters(name): name for name in names}
        return self._names[sort]

    def known(self, name: str, *sorts: Sort) -> Perk | None:
        self.world.pause()
        found = ((sort, self.names(sort).get(letters(name))) for sort in sorts)
        return next((perk_named(self.world, sort, ours) for sort, ours in found if ours), None)

    def as_own(self, sort: Sort, mention: Mention) -> Perk:
        lore = mention.given or Lore(name=mention.name)
        (self.own if lore.abilities() else self.bare).append(mention.name)
        return Perk(sort=sort, name=mention.name, own=lore)

    def perk(self, sort: Sort, mention: Mention) -> Perk:
        perk = self.known(mention.name, sort) or self.as_own(sort, mention)
        perk.stage, perk.vaulted = mention.stage, mention.vaulted
        return perk

    def additions(self, mention: Mention, perks: Iterable[Perk]) -> list[Mention]:
        """Features that the other table wrote into something that we know."""
        if not (given := mention.given):
            return []
        ours, texts = [name for perk in perks for name in perk.lore.abilities()], texts_of(given)
        return [
            Mention(name, Lore(name=name, text=texts.get(name, ""), does=ability))
            for name, ability in given.abilities(mention.stage).items()
            if name in mention.added and name not in ours and not _feature(name, ours)
        ]

    def loot(self, sort: Sort, mention: Mention) -> Perk | None:
        """None for a plain thing, such as a rope."""
        described = mention.given and mention.given.does
        return self.known(mention.name, sort, *LOOT) or (self.as_own(sort, mention) if described else None)

    def ancestry(self, mention: Mention, place: int | None) -> list[Perk]:
        """`place` is its place in a mix that the file lists as two."""
        if place is not None:
            perk = self.perk(Sort.ANCESTRY, mention)
            if features := list(perk.abilities()):
                perk.only = [_feature(mention.only, features) or features[min(place, len(features) - 1)]]
                if not _feature(mention.only, features):
                    self.notes.append(f"I could not tell which {perk.name} feature, and took {perk.only[0]}.")
            return [perk]
        whole, given = self.known(mention.name, Sort.ANCESTRY), mention.given
        if not given or (whole and all(_feature(name, whole.abilities()) for name in given.features)):
            return [whole or self.as_own(Sort.ANCESTRY, mention)]
        return self._by_features(mention, given, whole)

    def _by_features(self, mention: Mention, given: Lore, whole: Perk | None) -> list[Perk]:
        """A mix can go by any name, so its features say what it is made of."""
        names = (*re.split("[/+,-]", mention.name), *self.names(Sort.ANCESTRY).values())
        known = [perk for name in names if (perk := self.known(name, Sort.ANCESTRY))]
        perks: dict[str, Perk] = {}
        rest = {}
        for name, ability in given.features.items():
            if owner := next((perk for perk in known if _feature(name, perk.lore.features)), None):
                perks.setdefault(owner.name, owner).only.append(_feature(name, owner.lore.features))
            else:
                rest[name] = ability
        if whole and perks.keys() <= {whole.name} and not rest.keys() & set(mention.added):
            return [whole]
        if rest or not perks:
            text = joined({name: words for name, words in texts_of(given).items() if name in rest})
            own = given.model_copy(update={"features": rest, "text": text}) if perks else given
            return [*perks.values(), self.as_own(Sort.ANCESTRY, Mention(mention.name, own))]
        return list(perks.values())

    @cached_property
    def _gear(self) -> dict[str, list[Gear]]:
        found: dict[str, list[Gear]] = {}
        for item in sorted(catalogue(self.world), key=lambda item: item.tier):
            found.setdefault(letters(item.name), []).append(item)
        return found

    def gear(self, piece: Piece, kind: type[Gear], tier: int) -> Gear | None:
        """Ours, with the file's numbers where they differ. None if neither has any."""
        given = piece.given
        versions = [item for item in self._gear.get(letters(piece.name), []) if isinstance(item, kind)]
        if not versions:
            self.own += [piece.name] * bool(given)
            return given
        tier = given.tier if given else tier
        item = next((one for one in reversed(versions) if one.tier <= tier), versions[0]).model_copy(
            deep=True
        )
        if given:
            self._take_changes(item, given)
        return item

    def _take_changes(self, item: Gear, given: Gear) -> None:
        fields = list(_NUMBERS[type(item)])
        if isinstance(item, Weapon) and isinstance(given, Weapon):
            fields += ["trait"] * (not item.spellcast and not given.spellcast)
            fields += ["damage_type"] * (not item.either_type and not given.either_type)
        changed = [name for name in fields if getattr(item, name) != getattr(given, name)]
        for name in changed:
            setattr(item, name, getattr(given, name))
        if len(given.features) > len(item.features):
            ours = {letters(feature.name) for feature in item.features}
            extra = [feature for feature in given.features if letters(feature.name) not in ours]
            item.features += extra
            changed += [feature.name for feature in extra]
        if changed:
            what = listed(name.replace("two_handed", "burden").replace("_", " ") for name in changed)
            self.notes.append(f"{item.name} differs from the one here, and keeps the file's {what}.")
