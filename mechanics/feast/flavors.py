"""The six flavors and their dice."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from mechanics.core.errors import RuleError
from mechanics.core.text import fold, listed

MOST_FLAVORS = 3
MOST_STRENGTH = 3


class Flavor(StrEnum):
    SWEET = "sweet"
    SALTY = "salty"
    BITTER = "bitter"
    SOUR = "sour"
    SAVORY = "savory"
    WEIRD = "weird"


SIDES = dict(zip(Flavor, (4, 6, 8, 10, 12, 20), strict=True))
Profile = dict[Flavor, int]

_WORDS = {flavor.value: flavor for flavor in Flavor} | {"savoury": Flavor.SAVORY}
_HOW = "Write them like “Bitter (1), Savory (2)”."


def read_profile(typed: str) -> Profile:
    """Flavors at any strength, as people write them: `Bitter (1), Savory (2)`, `2 sour`."""
    if re.search(r"[-−]\s*[0-9]|[0-9][.][0-9]", re.sub(r"(?<=[^\W\d])\s*-\s+", " ", typed)):
        raise RuleError(f"A flavor's strength is a whole number from 1. {_HOW}")
    profile: Counter[Flavor] = Counter()
    for phrase in re.split(r"[,;/+&\n]|\band\b", typed, flags=re.IGNORECASE):
        words = [word for word in re.findall(r"\d+|[^\W\d_]+", phrase) if fold(word) != "x"]
        # A phrase that opens with a number puts every strength before its flavor.
        if words and words[0].isdecimal():
            words.reverse()
        while words:
            word = words.pop(0)
            if word.isdecimal():
                raise RuleError(f"I can't tell which flavor the {word[:9]} belongs to. {_HOW}")
            if fold(word) not in _WORDS:
                raise RuleError(f"“{word}” is not a flavor. They are {listed(f.title() for f in Flavor)}.")
            strength = words.pop(0) if words and words[0].isdecimal() else "1"
            if len(strength) > 3 or not int(strength):
                raise RuleError(f"A flavor's strength is a small whole number from 1. {_HOW}")
            profile[_WORDS[fold(word)]] += int(strength)
    if not profile:
        raise RuleError(f"Name at least one flavor. {_HOW}")
    return combined([profile])


def read_flavors(typed: str) -> Profile:
    """One ingredient's flavors."""
    profile = read_profile(typed)
    if len(profile) > MOST_FLAVORS or max(profile.values()) > MOST_STRENGTH:
        raise RuleError(
            f"An ingredient has 1 to {MOST_FLAVORS} flavors, each of strength 1 to {MOST_STRENGTH}."
        )
    return profile


def combined(profiles: Iterable[Profile]) -> Profile:
    total = dict.fromkeys(SIDES, 0)
    for profile in profiles:
        for flavor, strength in profile.items():
            total[flavor] += strength
    return {flavor: strength for flavor, strength in total.items() if strength}


def flavor_pool(profile: Profile) -> list[int]:
    """A profile's dice by their sides, smallest first."""
    return [sides for flavor, sides in SIDES.items() for _ in range(profile.get(flavor, 0))]


def flavor_words(profile: Profile) -> str:
    return ", ".join(f"{flavor.title()} ({strength})" for flavor, strength in profile.items())
