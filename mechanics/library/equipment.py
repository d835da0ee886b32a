"""Weapons and armor from a table's files."""

import re
from collections.abc import Sequence

from mechanics.core.abilities.ability import stock
from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import CustomArmor, CustomWeapon, Gear, forget_gear, require_own_names
from mechanics.core.gear.features import (
    SPELLCAST,
    as_written,
    feature_named,
    gear_feature,
    modifier_words,
    partly_text,
    read_damage,
    read_features,
    stance_words,
    trait_fields,
    trait_words,
)
from mechanics.core.gear.items import Armor, Feature, Weapon
from mechanics.core.gear.standard import standard_gear
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Range, Trait
from mechanics.core.text import NAME_LENGTH, TEXT_LENGTH, fold, listed, named, spelling
from mechanics.library.formatting import unformatted
from mechanics.library.likeness import differences
from mechanics.library.records import Content, Record, each_once, feature_cells, store_all

_MOST_NAMED = 40
_SMALL_WORDS = ("of", "the", "and", "in", "on", "a", "an", "to")
_TYPE = ("Physical or Magical", "Damage Type")
_THRESHOLDS = ("Base Thresholds", "Thresholds")


def name_of(record: Record) -> str:
    name = record.limited(NAME_LENGTH, "Name")
    return name if fold(name) else record.refuse("Name", "It is empty.")


def titled(name: str) -> str:
    """Stat blocks print names in capitals, which would shout in a sentence."""
    if not name.isupper() or any(letter.isdigit() for letter in name):
        return name

    def word(match: re.Match[str]) -> str:
        small = match.start() and match[0].lower() in _SMALL_WORDS
        return match[0].lower() if small else match[0].capitalize()

    return re.sub(r"\w[\w'’]*", word, name)


def prose(record: Record, *columns: str, longest: int = TEXT_LENGTH) -> str:
    if len(text := unformatted(record.text(*columns))) > longest:
        record.refuse(columns[0], f"It can be at most {longest} characters long.")
    return text


def tiered(records: list[Record]) -> list[Record]:
    """A file with no tiers is all tier 1, but a gap among tiers is probably a slip."""
    if any(record.text("Tier") for record in records):
        for record in records:
            record.required("Tier")
    return records


def read_thresholds(cell: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,3}) ?(?:/|, ) ?([0-9]{1,3})", cell)):
        raise RuleError("Write the Major and Severe thresholds like 5/11.")
    major, severe = int(match[1]), int(match[2])
    if severe < major:
        raise RuleError(f"The Severe threshold ({severe}) can't be below the Major one ({major}).")
    return major, severe


def damage_cell(record: Record) -> str:
    """The damage, with the number of dice and the bonus that some tools keep in columns of their own."""
    cell = record.required("Damage")
    if not (match := re.fullmatch(r"(?i)([0-9]{0,3})(d[0-9]{1,3})( [a-z/ ]+)?", cell)):
        return cell
    count = match[1] or (record.between(1, 100, "Dice Count") if record.text("Dice Count") else "")
    bonus = record.between(-999, 999, "Damage Bonus", default=0)
    return f"{count}{match[2]}{f'{bonus:+}' if bonus else ''}{match[3] or ''}"


def _agrees(text: str, feature: Feature) -> bool:
    powers = [stock()[feature.power]] if feature.power else []
    numbers = [
        modifier_words(feature.modifiers),
        str(feature.amount or "") if re.search("[0-9]", text) else "",
    ]
    numbers += [stance_words(feature.alternate)] if feature.alternate else []
    if len(feature.modifiers) > len(Trait):  # worded as "all traits"
        numbers = [f"{by:+}" for by in feature.modifiers.values()]
    return not differences(feature.name, text, powers, feature.text, ". ".join(numbers))


def _feature(item: str, name: str, text: str, armor: bool) -> Feature:
    """A standard item's own feature runs however a file words it, unless its facts were changed."""
    read = gear_feature(name, text, armor)
    standard = standard_gear().get(spelling(item))
    if not (text and standard and isinstance(standard, Armor) == armor):
        return read
    ours = named(name, standard.features) or (name == "Feature" and next(iter(standard.features), None))
    if not ours:
        return read
    if text == ours.text:
        return ours.model_copy(deep=True)
    # A known name's numbers can be read from the text, but nothing else about it can change.
    same = next((feature for feature in (ours, read) if _agrees(text, feature)), None)
    return Feature.model_validate(same.model_dump() | {"text": text}) if same else as_written(name, text)


def _features(record: Record, armor: bool = False) -> list[Feature]:
    features, item = [], name_of(record)
    for column, name, text in record.features():
        with record.blaming(f"{column} Text"):
            features.append(_feature(item, unformatted(name) or "Feature", unformatted(text), armor))
    if features:
        return features
    with record.blaming("Feature"):
        cell = unformatted(record.text("Feature", "Features", "Feats"))
        read_features(cell, armor)  # for its refusals
        parts = (part.partition(":") for part in cell.split("|") if part.strip())
        return [_feature(item, name.strip(), text.strip(), armor) for name, _, text in parts]


def _weapon(record: Record) -> Weapon:
    die, bonus, kind, either = record.read(lambda _: read_damage(damage_cell(record)), "Damage")
    if stated := fold(record.text(*_TYPE)):
        physical, magic = "phy" in stated, "mag" in stated or "tech" in stated
        if not (physical or magic):
            record.refuse(_TYPE[0], "It should be Physical, Magical or both.")
        if not kind:  # a magical weapon may deal physical damage, so the damage's own type comes first
            kind, either = DamageType.PHYSICAL if physical else DamageType.MAGIC, physical and magic
    slot, hands = ("Primary or Secondary", "Slot"), ("one-handed", "two-handed")
    return Weapon(
        name=name_of(record),
        tier=record.between(1, 4, "Tier", default=1),
        **trait_fields(record.choice([*Trait, SPELLCAST], "Trait")),
        range=record.choice(list(Range), "Range"),
        die=die,
        bonus=bonus,
        damage_type=kind or DamageType.PHYSICAL,
        either_type=either,
        secondary=bool(record.text(*slot)) and record.choice(("primary", "secondary"), *slot) == "secondary",
        two_handed=bool(record.text("Burden")) and record.choice(hands, "Burden") == "two-handed",
        features=_features(record),
    )


def _armor(record: Record) -> Armor:
    if record.text("Major") and not record.text(*_THRESHOLDS):
        major = record.between(0, 999, "Major")
        severe = record.between(major, 999, "Severe")
    else:
        major, severe = record.read(read_thresholds, *_THRESHOLDS)
    return Armor(
        name=name_of(record),
        tier=record.between(1, 4, "Tier", default=1),
        major=major,
        severe=severe,
        score=record.between(0, 12, "Base Score", "Score", "Armor Score"),
        features=_features(record, armor=True),
    )


def _identity(item: Gear) -> tuple[str, int]:
    return fold(item.name), item.tier


def _store_weapons(world: World, items: list[Weapon]) -> int:
    require_own_names(world, items)
    entries = [CustomWeapon(name=item.name, item=item) for item in items]
    return store_all(world, CustomWeapon, entries, lambda entry: _identity(entry.item))


def _store_armor(world: World, items: list[Armor]) -> int:
    require_own_names(world, items)
    entries = [CustomArmor(name=item.name, item=item) for item in items]
    return store_all(world, CustomArmor, entries, lambda entry: _identity(entry.item))


def _remove(world: World, item: Gear) -> None:
    forget_gear(world, item.name, item.tier)


def _label(item: Gear) -> str:
    return f"{item.name} (tier {item.tier})"


def _remark(items: Sequence[Gear]) -> str:
    names = sorted({feature.name[:40] for item in items for feature in item.features if feature.only_text})
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    told = [f"Features that are only text, for the table to apply: {listed(names)}."] * bool(names)
    partly = sorted({f.name[:40] for item in items for f in item.features if partly_text(f)})[:_MOST_NAMED]
    told += [f"Only the modifiers of these are applied: {listed(partly)}."] * bool(partly)
    return " ".join(told)


def _feature_cells(item: Gear) -> dict[str, str]:
    return feature_cells([(feature.name, feature.text) for feature in item.features])


def _weapon_rows(weapon: Weapon) -> list[dict[str, str]]:
    kind = "phy or mag" if weapon.either_type else weapon.damage_type[:3]
    row = {
        "Name": weapon.name,
        "Primary or Secondary": "Secondary" if weapon.secondary else "Primary",
        "Tier": str(weapon.tier),
        "Trait": trait_words(weapon),
        "Range": weapon.range.title(),
        "Damage": f"d{weapon.die}{f'{weapon.bonus:+}' if weapon.bonus else ''} {kind}",
        "Burden": "Two-Handed" if weapon.two_handed else "One-Handed",
    }
    return [row | _feature_cells(weapon)]


def _armor_rows(armor: Armor) -> list[dict[str, str]]:
    row = {
        "Name": armor.name,
        "Tier": str(armor.tier),
        "Base Thresholds": f"{armor.major} / {armor.severe}",
        "Base Score": str(armor.score),
    }
    return [row | _feature_cells(armor)]


_BOATHOOK = Weapon(
    name="Boathook", trait=Trait.AGILITY, range=Range.VERY_CLOSE, die=8, features=read_features("Reliable")
)
_OILSKINS = Armor(
    name="Oilskins", major=5, severe=11, score=3, features=[feature_named("Slick", "+1 to Evasion")]
)

WEAPON_CONTENT = Content[Weapon](
    name="weapons",
    nouns=("weapon", "weapons"),
    signature=(("Name", "Trait", "Range", "Damage"),),
    parse=lambda records: each_once(tiered(records), _weapon, _identity),
    store=_store_weapons,
    held=lambda world: [entry.item for entry in world.all(CustomWeapon)],
    label=_label,
    remove=_remove,
    rows=_weapon_rows,
    template=_weapon_rows(_BOATHOOK),
    remark=_remark,
)
ARMOR_CONTENT = Content[Armor](
    name="armor",
    nouns=("set of armor", "sets of armor"),
    signature=tuple(
        ("Name", t, s) for t in (*_THRESHOLDS, "Major") for s in ("Base Score", "Score", "Armor Score")
    ),
    parse=lambda records: each_once(tiered(records), _armor, _identity),
    store=_store_armor,
    held=lambda world: [entry.item for entry in world.all(CustomArmor)],
    label=_label,
    remove=_remove,
    rows=_armor_rows,
    template=_armor_rows(_OILSKINS),
    remark=_remark,
)
