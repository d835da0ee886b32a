"""The items of a Foundryborne actor as lore and gear, for those that turn out not to be ours."""

import re
from string import capwords
from typing import Any

from mechanics.core.abilities.prose.own import read_own
from mechanics.core.errors import RuleError
from mechanics.core.gear.features import SPELLCAST, gear_feature, read_damage, trait_fields
from mechanics.core.gear.items import Armor, Feature, Weapon
from mechanics.core.lore.lore import Lore
from mechanics.core.lore.wording import joined
from mechanics.core.stats import DamageType, Range
from mechanics.core.text import TEXT_LENGTH, tidy_text
from mechanics.library.adapters.foundry_text import Prose
from mechanics.library.characters.nodes import Node
from mechanics.library.characters.outline import TRAITS, Outline

_LORE_TEXT = 4000
_STAGES = ("specialization", "mastery")
_RANGES = {distance.value: distance for distance in Range}
_TYPES = {"physical": DamageType.PHYSICAL, "magical": DamageType.MAGIC, "magic": DamageType.MAGIC}


def _cut(outline: Outline, name: str, text: str, most: int) -> str:
    if len(text) <= most:
        return text
    outline.notes.append(f"The text of {name} is cut to {most} characters.")
    return text[: most - 1] + "…"


def _words(outline: Outline, item: Node, html: Node) -> str:
    prose = Prose(item.value)
    text = prose.plain(html.text())
    outline.left_out += ["text marked as secret"] * prose.had_secret
    return tidy_text(text)


def _description(outline: Outline, item: Node) -> str:
    return _words(outline, item, item["system.description"])


def origin(feature: Node) -> tuple[str, bool, str]:
    """The type of item that granted it, whether that is a second class's, and its part in that item."""
    system = feature["system"]
    if granter := system["granter"]:
        return granter["type"].text(), granter["multiclass"].flag(), granter["identifier"].text()
    return system["originItemType"].text(), system["multiclassOrigin"].flag(), system["identifier"].text()


def single(outline: Outline, item: Node, spent: bool = False, **facts: Any) -> Lore:
    """A card, a piece of loot or a feature: one ability, by its own name."""
    name = item["name"].name()
    text = _cut(outline, name, _description(outline, item), _LORE_TEXT)
    return Lore(name=name, text=text, does=read_own(text, spent).ability if text else None, **facts)


def with_features(outline: Outline, item: Node, features: list[Node], **facts: Any) -> Lore:
    name, texts = item["name"].name(), {}
    stages: dict[str, dict[str, Any]] = {stage: {} for stage in ("features", *_STAGES)}
    for feature in features:
        title, part = feature["name"].name(), origin(feature)[2]
        texts[title] = " ".join(_description(outline, feature).split())
        stages[part if part in _STAGES else "features"][title] = read_own(texts[title]).ability
        if part == "hope":
            facts["hope_feature"] = title
    return Lore(name=name, text=_cut(outline, name, joined(texts), _LORE_TEXT), **stages, **facts)


def _features(outline: Outline, item: Node, armor: bool) -> list[Feature]:
    """Each is a key, whose words are in the effects and actions that it points to."""
    parts = {part["_id"].text(): part for part in (*item["effects"].each(), *item["system.actions"].each())}
    found = []
    for entry in item["system.armorFeatures" if armor else "system.weaponFeatures"].each():
        ids = [id.text() for id in (*entry["effectIds"].each(), *entry["actionIds"].each())]
        own = [parts[id] for id in dict.fromkeys(ids) if id in parts][:4]
        name = capwords(re.sub("(?<=[a-z])(?=[A-Z])", " ", entry["value"].name()))
        if own and re.fullmatch("[A-Za-z0-9]{16}", entry["value"].name()):  # a world's own has a random key
            name = own[0]["name"].name() or name
        texts = dict.fromkeys(_words(outline, item, part["description"]) for part in own)
        text = _cut(
            outline, name, " ".join(t for t in texts if not t.startswith("DAGGERHEART.")), TEXT_LENGTH
        )
        try:
            found.append(gear_feature(name, text.strip(), armor))
        except RuleError:
            found.append(Feature(name=name, text=text))
    return found


def armor_of(outline: Outline, item: Node) -> Armor:
    system = item["system"]
    return Armor(
        name=item["name"].name(),
        tier=system["tier"].number(1, 1, 4),
        major=system["baseThresholds.major"].number(0, 0, 999),
        severe=system["baseThresholds.severe"].number(0, 0, 999),
        score=(system["armor.max"] or system["baseScore"]).number(0, 0, 12),
        marked=(system["armor.current"] or system["marks.value"]).number(0, 0, 12),
        features=_features(outline, item, armor=True),
    )


def weapon_of(outline: Outline, item: Node) -> Weapon | None:
    """None if its attack is not one die at one of the ranges."""
    system, attack = item["system"], item["system.attack"]
    parts = [attack["damage.main"]] if attack["damage.main"] else attack["damage.parts"].each()
    parts = [part for part in parts if part["applyTo"].text() in ("", "hitPoints")]
    if not parts:
        return None
    value, trait = parts[0]["value"], attack["roll.trait"]
    written = f"{value['dice'].name()}{value['bonus'].number():+}"
    if value["custom.enabled"].flag():
        written = value["custom.formula"].name().removeprefix("@prof")
    try:
        die, bonus, *_ = read_damage(written)
        distance = attack["range"].one_of(_RANGES)
        rolls = trait.one_of({**TRAITS, SPELLCAST: SPELLCAST}, SPELLCAST)
    except RuleError:
        return None
    if parts[1:]:
        outline.left_out.append(f"the further damage of {item['name'].name()}")
    types = list(dict.fromkeys(kind.one_of(_TYPES) for kind in parts[0]["type"].each()))
    return Weapon(
        name=item["name"].name(),
        tier=system["tier"].number(1, 1, 4),
        **trait_fields(rolls),
        range=distance,
        die=die,
        bonus=bonus,
        secondary=system["secondary"].flag(),
        two_handed=system["burden"].text() == "twoHanded",
        damage_type=types[0] if len(types) == 1 else DamageType.PHYSICAL,
        either_type=len(types) > 1,
        features=_features(outline, item, armor=False),
    )
