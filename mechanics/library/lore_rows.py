"""Each sort of lore, from a row and back to one."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from mechanics.core.lore.homebrew import STAGES, hope_feature
from mechanics.core.lore.lore import LONGEST_TEXT, SHELVES, Lore, Sort
from mechanics.core.stats import Trait
from mechanics.core.text import NAME_LENGTH, fold
from mechanics.library.equipment import name_of, prose, titled
from mechanics.library.lore_beasts import frame_cells, frame_from, frame_of
from mechanics.library.lore_features import Piece, abilities_from, piece, pieces, spells, written_out
from mechanics.library.namesakes import built_in, same_name
from mechanics.library.records import Record, feature_cells

Fields = dict[str, Any]
Row = dict[str, str]

_STAGE_COLUMNS = dict(zip(STAGES, ("Foundation", "Specialization", "Mastery"), strict=True))
_OF_A_STAT_BLOCK = ("Difficulty", "Damage", "Thresholds", "Base Thresholds", "Tier")


def _about(record: Record, *columns: str) -> str:
    return prose(record, *columns, longest=LONGEST_TEXT)


def _feats(record: Record) -> list[Piece]:
    return pieces(record, "Feat", "Feature")


def _stated(record: Record, field: str, low: int, high: int, *columns: str) -> Fields:
    """A blank leaves the built-in value, or the usual one."""
    return {field: record.between(low, high, *columns)} if record.text(*columns) else {}


def _one_text(record: Record, name: str, *columns: str) -> list[Piece]:
    text = record.text(*columns)
    return [piece(columns[0], name, text)] if text else []


def _card(record: Record, name: str, ours: Lore | None) -> tuple[Fields, list[Piece]]:
    record.required("Domain")
    fields = {"domain": titled(record.limited(NAME_LENGTH, "Domain"))}
    fields |= _stated(record, "level", 1, 10, "Level")
    fields |= _stated(record, "recall", 0, 12, "Recall", "Recall Cost")
    if record.text("Type"):
        fields["type"] = record.choice(("ability", "spell", "grimoire"), "Type")
    written = _one_text(record, name, "Text", "Description")
    if written and fields.get("type", ours and ours.type) == "grimoire":
        written = spells(written[0])
    return fields, written + _feats(record)


def _class(record: Record, name: str, ours: Lore | None) -> tuple[Fields, list[Piece]]:
    domains = [record.text(f"Domain {n}") for n in range(1, 5)]
    domains += re.split(r"[,&|/]| and ", record.text("Domains"))
    if not (domains := [titled(domain.strip()) for domain in domains if fold(domain)]):
        record.refuse("Domain 1", "It is empty.")
    fields = {
        "about": _about(record, "Description"),
        "domains": list(dict.fromkeys(domains)),
        "subclasses": [*filter(None, (record.limited(NAME_LENGTH, f"Subclass {n}") for n in range(1, 9)))],
        **_stated(record, "hp", 1, 12, "HP"),
        **_stated(record, "evasion", 0, 30, "Evasion"),
    }
    if ours and {*map(fold, ours.domains)} != {*map(fold, domains)}:
        fields["suggested"] = None  # its cards would be out of reach
    hope = pieces(record, "Hope Feat", "Hope Feature")
    if hope:
        fields["hope_feature"] = hope[0].name
    return fields, hope + pieces(record, "Class Feat", "Class Feature") + _feats(record)


def _subclass(record: Record, name: str, ours: Lore | None) -> tuple[Fields, list[Piece]]:
    casts = fold(record.text("Spellcast Trait", "Spellcast")) not in ("", "none", "-")
    fields = {
        "about": _about(record, "Description"),
        "spellcast": record.choice(list(Trait), "Spellcast Trait", "Spellcast") if casts else None,
    }
    if of := record.limited(NAME_LENGTH, "Class"):
        fields["of"] = of
    return fields, [
        *pieces(record, "Foundation"),
        *pieces(record, "Specialization", stage="specialization"),
        *pieces(record, "Mastery", "Masterie", stage="mastery"),  # as a list called "masteries" is flattened
    ]


def _heritage(record: Record, name: str, ours: Lore | None) -> tuple[Fields, list[Piece]]:
    # So few columns mark these sorts that a stat block which lacks one of its own could pass for them.
    if stray := next((column for column in _OF_A_STAT_BLOCK if record.text(column)), None):
        record.refuse(stray, "An ancestry or community has none. If this is something else, choose its kind.")
    about = "\n\n".join(filter(None, [_about(record, "Description"), _about(record, "Note")]))
    return {"about": about}, _feats(record)


def _loot(record: Record, name: str, ours: Lore | None) -> tuple[Fields, list[Piece]]:
    fields = _stated(record, "roll", 1, 60, "Roll")
    fields |= _stated(record, "table", 1, 2, "Table", "Item Table", "Consumable Table")
    return fields, _one_text(record, name, "Description", "Text") + _feats(record)


def _beastform(record: Record, name: str, ours: Lore | None) -> tuple[Fields, list[Piece]]:
    about = _about(record, "Examples", "Description").removeprefix("(").removesuffix(")")
    return {"about": about, **_stated(record, "tier", 1, 4, "Tier")}, _feats(record)


_READERS: dict[Sort, Callable[[Record, str, Lore | None], tuple[Fields, list[Piece]]]] = {
    Sort.CARD: _card,
    Sort.CLASS: _class,
    Sort.SUBCLASS: _subclass,
    Sort.ANCESTRY: _heritage,
    Sort.COMMUNITY: _heritage,
    Sort.ITEM: _loot,
    Sort.CONSUMABLE: _loot,
    Sort.BEASTFORM: _beastform,
}


def lore_from(sort: Sort, record: Record) -> Lore:
    """A built-in namesake supplies what no file says, such as a class's ready-made character."""
    name = titled(name_of(record))
    ours = built_in(SHELVES[sort], name)
    name = ours.name if ours else name
    fields, written = _READERS[sort](record, name, ours)
    standard = ours.abilities() if ours else {}
    frame = frame_from(record, ours) if sort is Sort.BEASTFORM else {}
    if ours and sort is Sort.BEASTFORM:
        standard = {n: ability for n, ability in standard.items() if n not in frame_of(ours)}
    if written or not ours:
        fields |= abilities_from(record, sort, name, written, standard)
    fields["features"] = frame | fields.get("features", ours.features if ours else {}) | frame
    base = {field: getattr(ours, field) for field in ours.model_fields_set} if ours else {}
    lore = Lore.model_validate(base | {"name": name} | fields)
    if not lore.abilities() and fold(name).removesuffix("s") in ("total", "subtotal", "sum"):
        record.refuse("Name", "It looks like a row of totals. Remove it.")
    if sort is not Sort.CLASS:
        return lore
    hope = same_name(lore.hope_feature, lore.features, []) if lore.hope_feature else []
    return lore.model_copy(update={"hope_feature": hope[0] if hope else hope_feature(lore)})


def _pairs(label: str, features: Sequence[tuple[str, str]], at_least: int = 1) -> Row:
    """Even when empty, these columns tell the file's kind."""
    cells = feature_cells([*features, *[("", "")] * (at_least - len(features))])
    return {header.replace("Feat", label): cell for header, cell in cells.items()}


def _text_cells(lore: Lore, column: str) -> Row:
    features = written_out(lore)
    if [name for name, _ in features] == [lore.name]:
        return {column: features[0][1]}
    return {column: ""} | feature_cells(features)


def row_of(sort: Sort, lore: Lore) -> Row:
    row, features = {"Name": lore.name}, written_out(lore)
    match sort:
        case Sort.CARD:
            row |= {"Level": str(lore.level), "Domain": lore.domain, "Type": lore.type.title()}
            return row | {"Recall": str(lore.recall)} | _text_cells(lore, "Text")
        case Sort.ITEM | Sort.CONSUMABLE:
            row |= {"Roll": str(lore.roll or ""), f"{sort.title()} Table": str(lore.table)}
            return row | _text_cells(lore, "Description")
        case Sort.BEASTFORM:
            cells, told = frame_cells(lore, SHELVES[sort].get(lore.name))
            row |= {"Tier": str(lore.tier), "Examples": lore.about} | cells
            return row | _pairs("Feature", [pair for pair in features if pair[0] not in told])
    row["Description"] = lore.about
    match sort:
        case Sort.CLASS:
            row |= {f"Domain {n}": domain for n, domain in enumerate(lore.domains, 1)}
            row |= {"Evasion": str(lore.evasion), "HP": str(lore.hp)}
            row |= {f"Subclass {n}": name for n, name in enumerate(lore.subclasses, 1)}
            hope = next((pair for pair in features if pair[0] == lore.hope_feature), ("", ""))
            row |= {"Hope Feat Name": hope[0], "Hope Feat Text": hope[1]}
            return row | _pairs("Class Feat", [pair for pair in features if pair != hope])
        case Sort.SUBCLASS:
            row |= {"Class": lore.of, "Spellcast Trait": (lore.spellcast or "").title()}
            for stage, label in _STAGE_COLUMNS.items():
                row |= _pairs(label, written_out(lore, stage))
            return row
        case Sort.COMMUNITY:
            return row | {"Note": ""} | _pairs("Feat", features)
    return row | _pairs("Feat", features, at_least=2)
