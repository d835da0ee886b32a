"""Reading features and damage from the way that people and files write them."""

import re
from functools import cache
from typing import Any, NamedTuple

from mechanics.core.abilities.changes import Ammo
from mechanics.core.errors import RuleError
from mechanics.core.gear.items import Feature, Stance, Weapon
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.stats import DamageType, Modifiers, Range, Stat, Trait
from mechanics.core.text import fold, named, straighten
from mechanics.core.written_damage import TYPE_WORDS, WrittenDamage, read_written


class _Features(Model):
    features: list[Feature]


FEATURES = load_table("features", _Features).features
POWERS = list(dict.fromkeys(feature.power for feature in FEATURES if feature.power))
SPELLCAST = "spellcast"

_SUBJECTS: dict[str, list[Trait | Stat]] = {
    **{trait.value: [trait] for trait in Trait},
    **{stat.value: [stat] for stat in Stat},
    "major damage threshold": [Stat.MAJOR],
    "severe damage threshold": [Stat.SEVERE],
    "damage thresholds": [Stat.MAJOR, Stat.SEVERE],
    "all character traits": [*Trait],
}
_DICE = r"1?d([0-9]{1,3})(?![0-9])(?: ?([+-]) ?([0-9]{1,3})(?![0-9]))?"
_STANCE = re.compile(rf"({'|'.join(Trait)}),? ({'|'.join(Range)}),? ({_DICE})(?: (phy|mag)[a-z]*)?")
_MODIFIER = re.compile(
    "(?:(?:you )?(?:gain|get|have|take) )?(?:an? )?([+-][0-9]{1,2}) (?:bonus |penalty )?(?:to )?(.+)"
)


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


def trait_fields(trait: str) -> dict[str, Any]:
    """A Spellcast weapon has a stand-in trait until someone takes it up."""
    return {"trait": Trait.KNOWLEDGE, "spellcast": True} if trait == SPELLCAST else {"trait": Trait(trait)}


def trait_words(stance: Stance) -> str:
    return (SPELLCAST if isinstance(stance, Weapon) and stance.spellcast else stance.trait).title()


def stance_words(stance: Stance) -> str:
    bonus = f"{stance.bonus:+}" if stance.bonus else ""
    kind = f" {stance.deals[:3]}" if stance.deals else ""
    return f"{trait_words(stance)}, {stance.range.title()}, d{stance.die}{bonus}{kind}"


def _read_modifiers(text: str) -> tuple[Modifiers, Modifiers, bool]:
    """The plain modifiers in a text, those of them that open it, and whether it says nothing else."""
    found: Modifiers = {}
    opening: Modifiers = {}
    whole = True
    for clause in filter(None, map(str.strip, re.split("[;.]|(?:,| and)(?= ?[+-])", _plain(text)))):
        match = _MODIFIER.fullmatch(clause)
        subjects = [subject.removeprefix("your ") for subject in match[2].split(" and ")] if match else []
        if match and all(subject in _SUBJECTS for subject in subjects):
            found.update({stat: int(match[1]) for subject in subjects for stat in _SUBJECTS[subject]})
            opening = dict(found) if whole else opening
        else:
            whole = False
    return found, opening, whole


def as_written(name: str, text: str) -> Feature:
    """Only the modifiers that open it apply, since a later one may hang on what comes before."""
    return Feature(name=name, text=text, modifiers=_read_modifiers(text)[1])


def partly_text(feature: Feature) -> bool:
    """Whether it says more than its modifiers, and nothing runs the rest."""
    runs = feature.power or feature.alternate
    return bool(feature.modifiers) and not runs and not _read_modifiers(feature.text)[2]


def modifier_words(modifiers: Modifiers) -> str:
    rolls = (Stat.ATTACK, Stat.DAMAGE)
    words = (f"{by:+} to {stat if stat in rolls else stat.title()}" for stat, by in modifiers.items())
    return "; ".join(words).replace("-", "−") + "." * bool(modifiers)


def _read_amount(known: Feature, text: str) -> int:
    if "{amount}" not in known.text or "tier" in text:
        return known.amount
    match = re.search(r"\b([0-9]{1,2})\b" if known.makes(Ammo) else r"\+([0-9]{1,2})\b|^([0-9]{1,2})$", text)
    return (int(match[1] or match[2]) if match else 0) or known.amount


def _read_stance(name: str, text: str) -> Stance:
    if not (match := _STANCE.search(_plain(text))):
        raise RuleError(f"{name} needs its other statistics, like “Presence, Melee, d10+2”.")
    die, bonus, *_ = read_damage(match[3])
    kind = TYPE_WORDS.get(match[7])
    return Stance(trait=Trait(match[1]), range=Range(match[2]), die=die, bonus=bonus, deals=kind)


def feature_named(name: str, text: str = "") -> Feature:
    """A known feature with any numbers that `text` gives, or a new one that keeps its text."""
    known = named(name, FEATURES)
    modifiers, _, only_modifiers = _read_modifiers(text)
    if known is None or (not known.text and not only_modifiers):
        return as_written(name, text)
    feature = known.model_copy(deep=True)
    feature.modifiers = modifiers or feature.modifiers
    feature.amount = _read_amount(known, _plain(text))
    stance = ""
    if "{stance}" in known.text:
        feature.alternate = _read_stance(known.name, text)
        stance = stance_words(feature.alternate)
    amount = f"{'' if known.makes(Ammo) else '+'}{feature.amount}" if feature.amount else "1 + your tier"
    feature.text = (
        f"{modifier_words(feature.modifiers)} {known.text.format(amount=amount, stance=stance)}".strip()
    )
    return feature


@cache
def standard_features() -> list[Feature]:
    """Those of the standard equipment that are not among FEATURES."""
    return load_table("standard_features", _Features).features


def _title(known: Feature) -> str:
    """Without the brackets that tell two features of one name apart."""
    return known.name.partition(" (")[0]


def _as_standard(known: Feature, text: str) -> Feature | None:
    """None if the text is more than the feature's numbers, and is not its own wording either."""
    feature, plain, stance = known.model_copy(deep=True), _plain(text), ""
    feature.name, bare = _title(known), not plain
    if "{amount}" in known.text and (numbers := re.findall("[1-9][0-9]?", plain)):
        feature.amount, bare = int(numbers[-1]), plain.removeprefix("+") == numbers[-1]
    if "{stance}" in known.text and (bare or _STANCE.search(plain)):
        feature.alternate = _read_stance(feature.name, text)
        stance, bare = stance_words(feature.alternate), _STANCE.fullmatch(plain) is not None
    words = known.text.format(amount=feature.amount, stance=stance)
    feature.text = f"{modifier_words(feature.modifiers)} {words}".strip()
    return feature if bare or plain == _plain(feature.text) else None


def gear_feature(name: str, text: str = "", armor: bool = False) -> Feature:
    """As `feature_named`, with the standard features too. A table's own text under such a name stands."""
    if named(name, FEATURES):
        return feature_named(name, text)
    alike = [known for known in standard_features() if fold(name) in (fold(known.name), fold(_title(known)))]
    alike.sort(key=lambda known: known.name.endswith("(armor)") != armor)
    return next(filter(None, (_as_standard(known, text) for known in alike)), None) or feature_named(
        name, text
    )


def read_features(typed: str, armor: bool = False) -> list[Feature]:
    """Read "Name" or "Name: text", with a bar between features."""
    features = []
    for part in filter(str.strip, typed.split("|")):
        name, _, text = map(str.strip, part.partition(":"))
        if not name or not (feature := gear_feature(name, text, armor)).text:
            raise RuleError("Give a feature of your own a name and a text, like “Lucky: +1 to attack rolls”.")
        features.append(feature)
    return features


def set_damage(weapon: Weapon, typed: str) -> None:
    """The damage type changes only if one is given."""
    weapon.die, weapon.bonus, kind, either = read_damage(typed)
    if kind:
        weapon.damage_type, weapon.either_type = kind, either
