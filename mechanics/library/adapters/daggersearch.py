"""The files of daggersearch/daggerheart-data, whose strings are keyed by language."""

import re

from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.library.adapters.entry import Entry
from mechanics.library.adapters.values import at, each, filled, numbered, quoted, text, with_bonus, words

_LANGUAGE = re.compile("[a-z]{2}-[A-Z]{2}")
_RANKS = {"foundation": "Foundation", "specialization": "Specialization", "mastery": "Mastery"}
_TYPES = {"PHYSICAL": "phy", "MAGICAL": "mag", "PHYSICAL_OR_MAGICAL": "phy or mag"}


def _is_localised(value: object) -> bool:
    return isinstance(value, dict) and bool(value) and all(_LANGUAGE.fullmatch(str(key)) for key in value)


def _said(value: object) -> str:
    """English if it is there, since abilities are read from English."""
    return text(value, "en-US") or text(each(value)[0]) if _is_localised(value) else text(value)


def _joined(parts: list[str]) -> str:
    """Paragraphs, with a list's items on neighbouring lines."""
    return "\n\n".join(filter(None, parts)).replace("\n\n- ", "\n- ")


def _prose(owner: object) -> str:
    if _is_localised(whole := at(owner, "description")):
        return _said(whole)
    parts = []
    for block in each(owner, "description"):
        held = at(block, "paragraph", "list", "text", "items") or block
        if text(block, "type") in ("ITEM", "LIST_ITEM") and not isinstance(held, list):
            held = [held]
        parts.append("\n".join(f"- {_said(i)}" for i in held) if isinstance(held, list) else _said(held))
    return _joined(parts) or text(owner, "description")


def _features(owner: object, path: str = "features") -> list[tuple[str, str]]:
    found: list[tuple[str, list[str]]] = []
    for feature in each(owner, path):
        name, said = _said(at(feature, "name")), _prose(feature)
        if found and name.endswith(":") and said.startswith("- "):  # a lead-in, filed as a feature's name
            found[-1][1].extend((name, said))
        else:
            found.append((name, [said]))
    return [(name, _joined(parts)) for name, parts in found]


def _as_one(entry: object) -> str:
    parts = [_prose(entry), *(f"{name}: {said}" if name else said for name, said in _features(entry))]
    return _joined(parts)


def _weapon(entry: object) -> dict[str, str]:
    dice = with_bonus(text(entry, "damage.dice").lower(), text(entry, "damage.modifier"))
    kind = text(entry, "damage.type")
    return {
        "Primary or Secondary": words(text(entry, "type").partition("_")[0]),
        "Tier": text(entry, "tier"),
        "Trait": words(text(entry, "trait")),
        "Range": words(text(entry, "range")),
        "Damage": f"{dice} {_TYPES.get(kind, kind)}",
        "Burden": words(text(entry, "burden")),
    } | numbered("Feat", _features(entry))


def _armor(entry: object) -> dict[str, str]:
    return {
        "Tier": text(entry, "tier"),
        "Base Thresholds": f"{text(entry, 'baseMajorThreshold')}/{text(entry, 'baseSevereThreshold')}",
        "Base Score": text(entry, "baseScore"),
    } | numbered("Feat", _features(entry))


def _card(entry: object) -> dict[str, str]:
    return {
        "Level": text(entry, "level"),
        "Domain": words(text(entry, "domain")),
        "Type": words(text(entry, "type")),
        "Recall": text(entry, "recallCost"),
        "Text": _as_one(entry),
    }


def _hope_name(entry: object) -> str:
    """The files leave it out, and a standard class's automation is found by it."""
    ours = SHELVES[Sort.CLASS].get(_said(at(entry, "name")))
    usual = ours.hope_feature if ours else "Hope Feature"
    return _said(at(entry, "hopeFeature.name")) or (usual if at(entry, "hopeFeature") else "")


def _class(entry: object) -> dict[str, str]:
    return {
        "Description": _prose(entry),
        **{f"Domain {n}": words(text(domain)) for n, domain in enumerate(each(entry, "domains"), 1)},
        "Evasion": text(entry, "startingEvasion"),
        "HP": text(entry, "startingHitPoints"),
        "Items": " or ".join(map(_said, each(entry, "classItems"))),
        "Hope Feat Name": _hope_name(entry),
        "Hope Feat Text": _prose(at(entry, "hopeFeature")),
    } | numbered("Class Feat", _features(entry, "classFeatures"))


def _subclass(entry: object) -> dict[str, str]:
    cells = {"Class": words(text(entry, "class")), "Spellcast Trait": words(text(entry, "spellcastTrait"))}
    for key, column in _RANKS.items():
        cells |= numbered(column, _features(entry, f"{key}.features"))
    return cells


def _heritage(entry: object) -> dict[str, str]:
    note = ", ".join(map(_said, each(entry, "personalities")))
    note = note and f"Often {note}."
    return {"Description": _prose(entry), "Note": note} | numbered("Feat", _features(entry))


# The key that only this kind has.
_MARKED = {
    "burden": ("weapons", _weapon),
    "baseScore": ("armor", _armor),
    "recallCost": ("cards", _card),
    "startingEvasion": ("classes", _class),
    "foundation": ("subclasses", _subclass),
    "personalities": ("communities", _heritage),
}


def adapt(entry: dict[str, object]) -> list[Entry] | None:
    is_class = any(_is_localised(at(feature, "name")) for feature in each(entry, "classFeatures"))
    if not (is_class or _is_localised(entry.get("name"))):
        return None
    name, id = _said(entry.get("name")), text(entry, "id")
    named = {"Name": words(name) if is_class and name.isupper() else name}
    for key, (kind, cells) in _MARKED.items():
        if key in entry:
            return [Entry(kind, filled(named | cells(entry)))]
    if "features" not in entry or "_transformation_" in id:
        return [Entry("", {}, (f"{quoted(name)} was left out: it is not a kind that can be imported.",))]
    if "description" in entry:
        return [Entry("ancestries", filled(named | _heritage(entry)))]
    return [_loot(id, name, filled(named | {"Description": _as_one(entry)}))]


def _loot(id: str, name: str, cells: dict[str, str]) -> Entry:
    """Items and consumables have one shape, and older files' ids don't tell them apart."""
    for sort in (Sort.ITEM, Sort.CONSUMABLE):
        if f"_{sort}_" in id:
            return Entry(f"{sort}s", cells)
    for sort in (Sort.ITEM, Sort.CONSUMABLE):
        if SHELVES[sort].get(name):
            return Entry(f"{sort}s", cells)
    return Entry("items", cells, (f"{quoted(name)} was read as an item: its id doesn't say “_consumable_”.",))
