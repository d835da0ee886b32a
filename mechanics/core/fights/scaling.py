"""A stat block moved to another tier, by as much as the book's benchmarks move between the two."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.terms import flat, has_dice
from mechanics.core.fights.adversary import StatBlock
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.fights.shapes import Shape

B = TypeVar("B", bound=StatBlock)

_PLAIN_DAMAGE = re.compile(r"(?:([0-9]*)d([0-9]+) ?([+-] ?[0-9]+)?|([0-9]+))((?: [a-z/ ]+)?)")
_AMOUNT_IS_DAMAGE = ("minion", "horde", "group attack")


class Benchmark(NamedTuple):
    difficulty: int
    major: int
    severe: int
    modifier: int
    damage: float  # halfway between the averages of the weakest and strongest dice
    dice: str  # for an adversary that has no stat block


BENCHMARKS = {
    1: Benchmark(11, 7, 12, 1, 8, "1d8+2"),
    2: Benchmark(14, 10, 20, 2, 13.5, "2d8+3"),
    3: Benchmark(17, 20, 32, 3, 20.5, "3d8+4"),
    4: Benchmark(20, 25, 45, 4, 34.5, "4d8+10"),
}


def _rounded(number: float) -> int:
    return int(number + 0.5)


class Shift(NamedTuple):
    """From one tier to another."""

    old: int
    new: int

    def _pair(self, number: str) -> tuple[Any, Any]:
        return getattr(BENCHMARKS[self.old], number), getattr(BENCHMARKS[self.new], number)

    def added(self, number: str, value: int) -> int:
        before, after = self._pair(number)
        return int(value + after - before)

    def difficulty(self, value: int) -> int:
        return max(1, min(99, self.added("difficulty", value)))

    def threshold(self, number: str, value: int | None) -> int | None:
        before, after = self._pair(number)
        return value and max(1, min(999, _rounded(value * after / before)))

    def modifier(self, text: str) -> str:
        if has_dice(text):
            return f"{text}{self.added('modifier', 0):+}"
        return str(self.added("modifier", flat(text)))

    def damage(self, text: str) -> str:
        """The dice follow the tier, and the flat bonus makes up the average. Anything intricate stays."""
        if not (found := _PLAIN_DAMAGE.fullmatch(text)) or text == "0":
            return text
        (count, sides, bonus, flat, words), (before, after) = found.groups(), self._pair("damage")
        if flat:
            return f"{max(1, _rounded(int(flat) * after / before))}{words}"
        count, each = int(count or 1), (int(sides) + 1) / 2
        wanted = (count * each + int((bonus or "0").replace(" ", ""))) * after / before
        count = max(1, min(_rounded(count * self.new / self.old), int(wanted / each), 99))
        left = round(wanted - count * each)
        return f"{count}d{sides}{f'{left:+}' * bool(left)}{words}"


def _scaled_terms(term: Any, shift: Shift) -> Any:
    """An ability's data, with its damage, Difficulties and attack modifiers moved."""
    if isinstance(term, list):
        return [_scaled_terms(part, shift) for part in term]
    if not isinstance(term, dict):
        return term
    is_damage = term.get("like") in _AMOUNT_IS_DAMAGE or "overflow" in term
    is_damage |= (term.get("deal") or term.get("take")) in ("more", "less", "instead")
    moves: dict[str, Callable[[Any], Any]] = {
        **dict.fromkeys(("damage", "extra", "overflow", *["amount"] * is_damage), shift.damage),
        "difficulty": shift.difficulty,
        "modifier": lambda value: shift.added("modifier", value),
    }
    return {
        field: moves[field](held)
        if field in moves and isinstance(held, str | int)
        else _scaled_terms(held, shift)
        for field, held in term.items()
    }


def _scaled_feature(feature: AdversaryFeature, shift: Shift) -> AdversaryFeature:
    """One whose numbers change loses the table's wording, which would give the old ones."""
    terms = feature.ability.model_dump(mode="json") if feature.ability else {}
    if (moved := _scaled_terms(terms, shift)) == terms:
        return feature.model_copy()
    ability = Ability.model_validate(moved)
    name = re.sub(r"(?<=\()[0-9d+ -]+(?=\))", ability.amount.split()[0], feature.name)
    name = name if ability.like in _AMOUNT_IS_DAMAGE else feature.title
    return feature.model_copy(update={"name": name, "text": "", "own": ability})


def _move(part: StatBlock | Shape, shift: Shift) -> None:
    """The benchmarks give no HP or Stress, so those stay."""
    if shift.old == shift.new:
        return
    part.difficulty = shift.difficulty(part.difficulty)
    part.major, part.severe = shift.threshold("major", part.major), shift.threshold("severe", part.severe)
    part.severe = part.severe and max(part.severe, part.major or 1)
    part.attack.modifier = shift.modifier(part.attack.modifier)
    part.attack.damage = shift.damage(part.attack.damage)
    part.features = [_scaled_feature(feature, shift) for feature in part.features]


def scaled(block: B, tier: int) -> B:
    copy = block.model_copy(update={"tier": tier}, deep=True)
    _move(copy, Shift(block.tier, tier))
    return copy


def scaled_forms(forms: list[Shape], old: int, new: int) -> list[Shape]:
    copies = [form.model_copy(deep=True) for form in forms]
    for copy in copies:
        _move(copy, Shift(old, new))
    return copies
