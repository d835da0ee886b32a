"""The features of an imported card, class or other lore, as abilities with the file's wording."""

import re
from typing import Any, NamedTuple

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.prose.own import read_own
from mechanics.core.lore.homebrew import MOST_FEATURES, STAGES
from mechanics.core.lore.lore import LONGEST_TEXT, Lore, Sort
from mechanics.core.lore.wording import divided, is_data, texts_of
from mechanics.core.lore.written import as_yaml, from_yaml
from mechanics.core.text import NAME_LENGTH, numbered, tidy_name
from mechanics.library.formatting import unformatted
from mechanics.library.likeness import differences
from mechanics.library.namesakes import bare, same_name
from mechanics.library.records import Record


class Piece(NamedTuple):
    """One feature, as the file has it."""

    column: str
    name: str
    text: str
    stage: str = "features"


def piece(column: str, name: str, text: str, stage: str = "features") -> Piece:
    name = tidy_name(unformatted(name)).removesuffix(":").strip() or "Feature"
    return Piece(column, name, text.strip() if is_data(text) else unformatted(text), stage)


def pieces(record: Record, label: str, *others: str, stage: str = "features") -> list[Piece]:
    """From pairs such as `Feat 1 Name` and `Feat 1 Text`, or else from one cell of `Name: text | …`."""
    found = []
    for stem in (label, *others):
        numbers = (re.fullmatch(f"{bare(stem)}([0-9]{{0,3}})(?:name|text)", key) for key in record.cells)
        for n in sorted({match[1] for match in numbers if match}, key=lambda n: (len(n), n)):
            column = f"{stem} {n}".strip()
            name, text = record.text(f"{column} Name", column), record.text(f"{column} Text")
            found.append(piece(f"{column} Text", name or "Feature", text, stage))
    if found:
        return found
    cell = record.text(*(stem + ending for stem in (label, *others) for ending in ("", "s")))
    parts = divided(cell if "{" in cell else unformatted(cell))
    return [piece(label, name or stage.title().removesuffix("s"), text, stage) for name, text in parts]


def spells(whole: Piece) -> list[Piece]:
    """A grimoire's text is its spells, each under its name."""
    parts = divided(whole.text)
    if len(parts) > 1 and all(name for name, _ in parts):
        return [piece(whole.column, name, text) for name, text in parts]
    return [whole]


def _counterparts(written: list[Piece], ours: dict[str, Ability], entry: str) -> list[list[str]]:
    """Our abilities for each feature. We split some features in several, which the feature's text names."""
    names = [part.name for part in written]
    groups = [same_name(name, ours, names) for name in names]
    for name in ours:
        if not any(name in group for group in groups):
            for part, group in zip(written, groups, strict=True):
                if part.name == entry or (group and bare(name) in bare(part.text)):
                    group.append(name)
                    break
    return groups


def _check(record: Record, written: list[Piece]) -> None:
    for stage in STAGES:
        if len(held := [part for part in written if part.stage == stage]) > MOST_FEATURES:
            record.refuse(held[-1].column, f"There is room for {MOST_FEATURES} features.")
    for part in written:
        if len(part.text) > LONGEST_TEXT:
            record.refuse(part.column, f"It can be at most {LONGEST_TEXT} characters long.")
        if len(part.name) > NAME_LENGTH:
            record.refuse(part.column, f"Its name can be at most {NAME_LENGTH} characters long.")


def abilities_from(
    record: Record, sort: Sort, name: str, written: list[Piece], ours: dict[str, Ability]
) -> dict[str, Any]:
    """The fields of a `Lore` that hold its abilities and their wording."""
    _check(record, written)
    stages: dict[str, dict[str, Ability]] = {stage: {} for stage in STAGES}
    wording: dict[str, str] = {}
    for part, group in zip(written, _counterparts(written, ours, name), strict=True):
        taken = [held for stage in stages.values() for held in stage]
        called = numbered(part.name, taken)
        with record.blaming(part.column):
            if is_data(part.text):
                stages[part.stage][called] = from_yaml(called, part.text)
                continue
            if not part.text:  # only named, so there is nothing to tell it from ours
                stages[part.stage] |= {n: ours[n] for n in group} or {called: Ability()}
                continue
            if (
                group
                and not {*group} & {*taken}
                and not differences(part.name, part.text, [ours[n] for n in group])
            ):
                # Other abilities refer to these by our names.
                stages[part.stage] |= {n: ours[n] for n in group}
                called = name if part.name == name else group[0]
            else:
                stages[part.stage][called] = read_own(part.text, spent=sort is Sort.CONSUMABLE).ability
            wording[called] = part.text
    does = stages["features"].pop(name, None) if [part.name for part in written] == [name] else None
    return {"does": does, "wording": wording, **stages}


def written_out(lore: Lore, stage: str = "features") -> list[tuple[str, str]]:
    """What `abilities_from` reads back. An ability with no words is YAML, unless another's words cover it."""
    texts = texts_of(lore)
    abilities = lore.abilities(1) if stage == "features" else getattr(lore, stage)
    if lore.name in texts and stage == "features" and (lore.does or lore.name not in abilities):
        return [(lore.name, texts[lore.name])]
    worded = [Piece("", name, text) for name, text in lore.wording.items()]
    covered = {name for group in _counterparts(worded, lore.abilities(), lore.name) for name in group}
    return [
        (name, texts.get(name) or as_yaml(ability))
        for name, ability in abilities.items()
        if name in texts or name not in covered
    ]
