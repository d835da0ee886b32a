"""Foundryborne's gear, cards and character options."""

import re

from mechanics.core.gear.standard import standard_gear
from mechanics.core.stats import Trait
from mechanics.core.text import spelling
from mechanics.library.adapters.foundry_document import Document, damage_types, formula
from mechanics.library.adapters.values import at, each, is_set, numbered, signed, text, with_bonus, words
from mechanics.library.records import column_key

_DICE = {str(index): f"d{sides}" for index, sides in enumerate((4, 6, 8, 10, 12, 20))}


def _gear_features(item: Document) -> dict[str, str]:
    """A file holds a feature's key, and its words only where an effect or an action repeats them."""
    standard = standard_gear().get(spelling(item.name))
    ours = {column_key(f.name): (f.name, f.text) for f in (standard.features if standard else ())}
    parts = {text(p, "_id"): p for p in (*each(item.document, "effects"), *each(item.system, "actions"))}
    features = []
    listed = each(item.system, "itemFeatures", "weaponFeatures", "armorFeatures", "features")
    for feature in listed[:100] or [{"value": item.text("feature")}]:  # the earliest files have room for one
        name = words(text(feature, "value"))
        ids = [text(id) for id in (*each(feature, "effectIds"), *each(feature, "actionIds"))]
        owned = [part for id in ids if (part := parts.pop(id, None))]
        if stance := at(feature, "config.damage"):
            trait, reach = (words(text(feature, f"config.{key}")) for key in ("trait", "range"))
            dice = with_bonus(text(stance, "dice"), text(stance, "bonus"))
            features.append((name, f"{trait}, {reach}, {dice} {' or '.join(damage_types(stance))}"))
        elif column_key(name) in ours:
            features.append(ours[column_key(name)])
        elif name:
            # An untranslated description is only a key into Foundry's language files.
            said = next((s for s in map(item.of, owned) if s and not s.startswith("DAGGERHEART.")), "")
            if not said:
                item.note(f"the file only names {name[:40]}, so check its wording and numbers.")
            features.append((name, said))
    if parts and not standard:
        item.note("left out its own Foundry actions and effects.")
    if item.description():
        item.note("left out its description, which gear doesn't have.")
    return numbered("Feat", features)


def weapon(item: Document) -> dict[str, str]:
    hit = item.hit()
    damage = formula(at(hit, "value"), False)
    return {
        "Primary or Secondary": "Secondary" if is_set(item.system, "secondary") else "Primary",
        "Tier": item.text("tier"),
        "Trait": words(item.text("attack.roll.trait")),
        "Range": words(item.text("attack.range")) or "Melee",
        "Damage": damage and f"{damage} {' or '.join(damage_types(hit))}",
        "Burden": words(item.text("burden")),
    } | _gear_features(item)


def armor(item: Document) -> dict[str, str]:
    return {
        "Tier": item.text("tier"),
        "Base Thresholds": f"{item.text('baseThresholds.major')}/{item.text('baseThresholds.severe')}",
        "Base Score": item.text("armor.max", "baseScore"),
    } | _gear_features(item)


def card(item: Document) -> dict[str, str]:
    return {
        "Level": item.text("level"),
        "Domain": words(item.text("domain")),
        "Type": words(item.text("type")),
        "Recall": item.text("recallCost"),
        "Text": item.description(),
    }


def loot(item: Document) -> dict[str, str]:
    return {"Description": item.description()}


def heritage(item: Document) -> dict[str, str]:
    item.linked(len(each(item.system, "features")), "feature")
    return {"Description": item.description()}


def class_(item: Document) -> dict[str, str]:
    traits = [signed(item.text(f"characterGuide.suggestedTraits.{trait}")) for trait in Trait]
    return heritage(item) | {
        **{f"Domain {n}": words(text(domain)) for n, domain in enumerate(each(item.system, "domains"), 1)},
        "Evasion": item.text("evasion"),
        "HP": item.text("hitPoints"),
        "Suggested Traits": ", ".join(traits) if all(traits) and set(traits) != {"+0"} else "",
    }


def subclass(item: Document) -> dict[str, str]:
    return heritage(item) | {"Spellcast Trait": words(item.text("spellcastingTrait"))}


def beastform(item: Document) -> dict[str, str]:
    item.linked(len(each(item.system, "features")), "feature")
    effects = [effect for effect in each(item.document, "effects") if text(effect, "type") == "beastform"]
    changes = [change for effect in effects for change in each(effect, "system.changes", "changes")]
    by = {text(change, "key", "type"): at(change, "value") for change in changes}
    attack, rules = by.get("standardAttack"), "system.rules.attack.damage"
    die = _DICE.get(text(by.get(f"{rules}.diceIndex")), "")
    damage = re.sub(r"@prof|\s", "", text(attack, "damageFormula"))
    reach = words(text(attack, "attackRange"))
    if (damage or die) and not reach:
        reach = "Melee"
        item.note("the file gives its attack no range, so it is Melee.")
    advantages = [text(held, "value") or text(held) for held in each(item.system, "advantageOn")]
    return {
        "Tier": item.text("tier"),
        "Examples": item.text("examples").removesuffix(", etc."),
        **{f"Trait Bonus {t.title()}": text(by.get(f"system.traits.{t}.value")) for t in Trait},
        "Evasion Bonus": text(by.get("system.evasion")),
        "Attack Range": reach,
        "Attack Damage": damage or (die and with_bonus(die, text(by.get(f"{rules}.bonus")))),
        "Attack Trait": words(text(attack, "trait") or item.text("mainTrait")) if damage or die else "",
        "Advantage On": ", ".join(filter(None, advantages)) or item.text("advantageOn"),
    }
