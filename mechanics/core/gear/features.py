"""Reading features and damage from the way that people and files write them."""

import re
from typing import NamedTuple

from mechanics.core.abilities.changes import Ammo
from mechanics.core.errors import RuleError
from mechanics.core.gear.items import Feature, Stance, Weapon
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.stats import DamageType, Modifiers, Range, Stat, Trait
from mechanics.core.text import named, straighten
from mechanics.core.written_damage import WrittenDamage, read_written


class _Features(Model):
    features: list[Feature]


FEATURES = load_table("features", _Features).features
POWERS = list(dict.fromkeys(feature.power for feature in FEATURES if feature.power))

_SUBJECTS: dict[str, list[Trait | Stat]] = {
    **{trait.value: [trait] for trait in Trait},
    **{stat.value: [stat] for stat in Stat},
    "major damage threshold": [Stat.MAJOR],
    "severe damage threshold": [Stat.SEVERE],
    "damage thresholds": [Stat.MAJOR, Stat.SEVERE],
    "all character traits": [*Trait],
}
_DICE = r"1?d([0-9]{1,3})(?![0-9])(?: ?([+-]) ?([0-9]{1,3})(?![0-9]))?"
_STANCE = re.compile(rf"({'|'.join(Trait)}),? ({'|'.join(Range)}),? ({_DICE})")


class WeaponDamage(NamedTuple):
    die: int
    bonus: int
    damage_type: DamageType | None  # None if it was not given
    either_type: bool


def _plain(text: str) -> str:
    return " ".join(straighten(text).lower().split())


def read_damage(typed: str) -> WeaponDamage:
    """A weapon's damage: "d8", "d10+3 phy" or "d6 phy or mag"."""
    try:
        written = read_written(typed)
    except RuleError:
        written = WrittenDamage("")
    match = re.fullmatch(_DICE, written.dice)
    if not match or not 2 <= int(match[1]) <= 100:
        raise RuleError(
            "Write damage as one die from d2 to d100, with any bonus and type, like d10+3 phy or d8 mag. "
            "Proficiency sets the number of dice."
        )
    if written.direct:
        raise RuleError("A weapon's own damage is never direct. Leave that word out.")
    if written.joined_by == "and":
        raise RuleError("A weapon deals one type of damage at a time. For a choice, write “phy or mag”.")
    bonus = int(match[2] + match[3]) if match[2] else 0
    return WeaponDamage(int(match[1]), bonus, next(iter(written.types), None), len(written.types) > 1)


def stance_words(stance: Stance) -> str:
    bonus = f"{stance.bonus:+}" if stance.bonus else ""
    return f"{stance.trait.title()}, {stance.range.title()}, d{stance.die}{bonus}"


def _read_modifiers(text: str) -> tuple[Modifiers, bool]:
    """The plain modifiers in a text, and whether it says nothing else."""
    found: Modifiers = {}
    whole = True
    for clause in filter(None, map(str.strip, re.split("[;.]|,(?= ?[+-])", _plain(text)))):
        match = re.fullmatch("([+-][0-9]{1,2}) (?:to )?(.+)", clause)
        subjects = match[2].split(" and ") if match else []
        if match and all(subject in _SUBJECTS for subject in subjects):
            found.update({stat: int(match[1]) for subject in subjects for stat in _SUBJECTS[subject]})
        else:
            whole = False
    return found, whole


def _modifier_words(modifiers: Modifiers) -> str:
    rolls = (Stat.ATTACK, Stat.DAMAGE)
    words = (f"{by:+} to {stat if stat in rolls else stat.title()}" for stat, by in modifiers.items())
    return "; ".join(words).replace("-", "−") + "." * bool(modifiers)


def _read_amount(known: Feature, text: str) -> int:
    if "{amount}" not in known.text or "tier" in text:
        return known.amount
    match = re.search(r"\b([0-9]{1,2})\b" if known.makes(Ammo) else r"\+([0-9]{1,2})\b|^([0-9]{1,2})$", text)
    return (int(match[1] or match[2]) if match else 0) or known.amount


def feature_named(name: str, text: str = "") -> Feature:
    """A known feature with any numbers that `text` gives, or a new one that keeps its text."""
    known = named(name, FEATURES)
    modifiers, only_modifiers = _read_modifiers(text)
    as_written = Feature(name=name, text=text, modifiers=modifiers if only_modifiers else {})
    if known is None or (not known.text and not only_modifiers):
        return as_written
    feature = known.model_copy(deep=True)
    feature.modifiers = modifiers or feature.modifiers
    feature.amount = _read_amount(known, _plain(text))
    stance = ""
    if "{stance}" in known.text:
        if not (match := _STANCE.search(_plain(text))):
            raise RuleError(f"{known.name} needs its other statistics, like “Presence, Melee, d10+2”.")
        die, bonus, *_ = read_damage(match[3])
        feature.alternate = Stance(trait=Trait(match[1]), range=Range(match[2]), die=die, bonus=bonus)
        stance = stance_words(feature.alternate)
    amount = f"{'' if known.makes(Ammo) else '+'}{feature.amount}" if feature.amount else "1 + your tier"
    feature.text = (
        f"{_modifier_words(feature.modifiers)} {known.text.format(amount=amount, stance=stance)}".strip()
    )
    return feature


def read_features(typed: str) -> list[Feature]:
    """Read "Name" or "Name: text", with a bar between features."""
    features = []
    for part in filter(str.strip, typed.split("|")):
        name, _, text = map(str.strip, part.partition(":"))
        if not name or not (text or named(name, FEATURES)):
            raise RuleError("Give a feature of your own a name and a text, like “Lucky: +1 to attack rolls”.")
        features.append(feature_named(name, text))
    return features


def set_damage(weapon: Weapon, typed: str) -> None:
    """The damage type changes only if one is given."""
    weapon.die, weapon.bonus, kind, either = read_damage(typed)
    if kind:
        weapon.damage_type, weapon.either_type = kind, either
