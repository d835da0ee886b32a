"""The features of adversaries and environments."""

import re
from typing import Annotated, Any

from pydantic import Field, model_validator

from mechanics.core.abilities.ability import Ability, Kind, stock
from mechanics.core.abilities.held import Held
from mechanics.core.abilities.prose.features import read_feature
from mechanics.core.creatures.creature import Creature
from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS, Entry, StandardEnvironment
from mechanics.core.state.entities import Model
from mechanics.core.stats import Tier
from mechanics.core.text import Name, fold, namesake

LONGEST_FEATURE = 3000

_TAIL = re.compile(rf" ?\(.*| ?[-–—] ?(?:{'|'.join(Kind)}):?$", re.IGNORECASE)
_KNOWN_BY_NAME = {
    fold(name): id
    for name, id in (
        ("Mixed Damage", "mixed damage"),
        ("Blighted", "blighted"),
        ("Shadow-Touched", "shadow-touched foe"),
        ("Vampire's Curse", "vampire's curse"),
        ("Wolf's Curse", "wolf's curse"),
        ("Enviromancer", "enviromancer"),
    )
}


class AdversaryFeature(Model):
    name: Name
    text: Annotated[str, Field(max_length=LONGEST_FEATURE)] = ""  # the table's own wording
    kind: Kind = Kind.PASSIVE
    power: Annotated[str, Field(max_length=300)] = ""  # the id of a built-in ability
    own: Ability | None = None  # read from the text

    @model_validator(mode="before")
    @classmethod
    def _read_its_name(cls, fields: Any) -> Any:
        """Once, when it is first written or read from format 1. Stat blocks have "Name (3) - Passive"."""
        if not isinstance(fields, dict) or "kind" in fields or not isinstance(fields.get("name"), str):
            return fields
        name = fold(fields["name"])
        power = next(
            (id for key, id in _KNOWN_BY_NAME.items() if f"{name}-".startswith((f"{key}(", f"{key}-"))), ""
        )
        kind = next((kind for kind in (Kind.REACTION, Kind.EVOLUTION) if kind in name), Kind.PASSIVE)
        return {
            "kind": Kind.ACTION if name.endswith(("-action", "-action:")) else kind,
            "power": power,
        } | fields

    @property
    def title(self) -> str:
        """Its name without the number, which players may not know."""
        return _TAIL.sub("", self.name) or self.name

    @property
    def runs(self) -> bool:
        """Whether more than its cost is automated."""
        return bool((ability := self.ability) and any(rule.do for rule in ability.rules))

    @property
    def ability(self) -> Ability | None:
        if self.own or not self.power:
            return self.own
        if self.power in stock():
            return stock()[self.power]
        shelf, name, feature = (*self.power.split("/", 2), "", "")[:3]
        entry = (ENVIRONMENTS if shelf == "environment" else ADVERSARIES).get(name)
        return entry.features.get(feature) if entry else None


def understood(name: str, text: str, owner: str) -> AdversaryFeature:
    """A table's feature, with whatever can safely be read from its words. `owner` names its stat block."""
    feature = AdversaryFeature(name=name, text=text)
    if feature.power:
        return feature
    if not text and (entry := ADVERSARIES.get(owner)) and (same := namesake(name, features_of(entry))):
        return same
    ability = read_feature(name, text, owner).ability
    if ability.rules:
        feature.kind, feature.own = ability.kind, ability
    return feature


def features_of(entry: Entry) -> list[AdversaryFeature]:
    shelf = "environment" if isinstance(entry, StandardEnvironment) else "adversary"
    return [
        AdversaryFeature(name=name, kind=ability.kind, power=f"{shelf}/{entry.name}/{name}")
        for name, ability in entry.features.items()
    ]


class Featured(Creature):
    tier: Tier = 1
    features: list[AdversaryFeature] = Field([], max_length=20)

    def abilities(self) -> list[Held]:
        found, titles = [], set()
        for feature in self.features:
            if ability := feature.ability:
                found.append(
                    Held(feature.name if feature.title in titles else feature.title, ability, feature)
                )
                titles.add(feature.title)
        return found + super().abilities()
