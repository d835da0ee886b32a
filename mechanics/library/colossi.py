"""Colossi as rows: one to a segment, and one with no segment for the framework's own features."""

import re
from typing import Any, NamedTuple

from mechanics.colossus.building import remove_colossus
from mechanics.colossus.colossus import MOST_SEGMENTS, Colossus
from mechanics.colossus.plans import ColossusPlan, SegmentPlan, build_colossus, plan_of, samples
from mechanics.core.creatures.creature import Experience
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import AdversaryAttack
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Range
from mechanics.core.text import NAME_LENGTH, TEXT_LENGTH, find, find_several, fold, named, straighten
from mechanics.core.written_damage import TYPE_WORDS, read_written
from mechanics.library import cells
from mechanics.library.cells import escaped, joined, short, stating, unescaped, yes_no
from mechanics.library.records import Content, Record

_ATTACK = {"Attack": "name", "ATK": "modifier"}
_MOST_LISTED = 20


class Drawn(NamedTuple):
    plan: ColossusPlan
    record: Record = Record("", {})


def _experience(typed: str) -> Experience:
    if not (match := re.fullmatch(r"(.+) ([+-][0-9]{1,3})", straighten(typed))):
        raise RuleError("Give each its bonus, like “Towering +2 | Keen Nose +3”.")
    return Experience(name=short(typed[: match.end(1)]), bonus=int(match[2]))


def _feature(typed: str) -> AdversaryFeature:
    name = next(iter(cells.split(typed, ":")), "")
    if not typed.startswith(name):
        raise RuleError("Put a feature's name before its colon.")
    return AdversaryFeature(name=short(unescaped(name)), text=unescaped(typed[len(name) + 1 :]))


def _damage_types(record: Record, column: str) -> list[DamageType]:
    words = re.findall(r"\w+", record.text(column).lower())
    if not set(words) <= {*TYPE_WORDS, "and"}:
        record.refuse(column, "It should name physical or magic damage.")
    return list(dict.fromkeys(TYPE_WORDS[word] for word in words if word in TYPE_WORDS))


def _part(record: Record) -> dict[str, Any]:
    found: dict[str, Any] = {
        "description": record.limited(TEXT_LENGTH, "Description"),
        "resists": _damage_types(record, "Resists"),
        "immune_to": _damage_types(record, "Immune To"),
    }
    for column, read, typed in (
        ("Experiences", _experience, cells.entries(record.text("Experiences"))),
        ("Features", _feature, cells.split(record.text("Features"), "|")),
    ):
        if len(typed) > _MOST_LISTED:
            record.refuse(column, f"There is room for {_MOST_LISTED}.")
        with record.blaming(column):
            found[column.lower()] = [read(text) for text in typed]
    return found


def _attack(record: Record) -> AdversaryAttack | None:
    if not record.text(*_ATTACK, "Damage", "Range", "Damage Type", "Direct"):
        return None
    record.required("Damage")
    attack = AdversaryAttack(direct=record.flag("Direct"))
    for column, field in _ATTACK.items():
        if typed := record.text(column):
            value = typed if field == "name" else straighten(typed).removeprefix("+")
            with record.blaming(column):
                attack = AdversaryAttack.model_validate(attack.model_dump() | {field: value})
    if record.text("Range"):
        attack.range = record.choice(list(Range), "Range")
    stated = _damage_types(record, "Damage Type")
    if len(stated) > 1:
        record.refuse("Damage Type", "It should be physical or magic, not both.")
    with record.blaming("Damage"):
        attack.set_damage(read_written(record.text("Damage")), next(iter(stated), None))
        return AdversaryAttack.model_validate(attack.model_dump())


def _segments(records: list[Record]) -> list[SegmentPlan]:
    if len(records) > MOST_SEGMENTS:
        records[MOST_SEGMENTS].refuse("Segment", f"A colossus has room for {MOST_SEGMENTS} segments.")
    segments = [
        SegmentPlan(
            name=name,
            difficulty=record.between(0, 99, "Difficulty"),
            hp=record.between(1, 999, "HP"),
            climbable=record.flag("Climbable", default=True),
            weak_point=record.flag("Weak Point"),
            attack=_attack(record),
            **_part(record),
        )
        for name, record in cells.by_name(records, "Segment").items()
    ]
    for segment, record in zip(segments, records, strict=True):
        if fold(segment.name) == "none":
            record.refuse("Segment", "“None” stands for no segment. Pick another name.")
        typed = record.limited(MOST_SEGMENTS * 2 * NAME_LENGTH, "Adjacent")
        with record.blaming("Adjacent"):
            for names in cells.entries(typed) if fold(typed) != "none" else []:
                whole = named(names, segments)
                found = [whole] if whole else find_several(names, segments, "segment")
                segment.adjacent += [other.name for other in found]
            if segment.name in segment.adjacent:
                raise RuleError(f"{segment.name} can't be adjacent to itself.")
    return segments


def _read(name: str, records: list[Record]) -> Drawn:
    frameworks = [record for record in records if not record.text("Segment")]
    if len(frameworks) > 1:
        frameworks[1].refuse("Segment", f"It is empty, and {frameworks[0].place} is already the framework.")
    major, second = stating(records, "Major").between(1, 999, "Major"), stating(records, "Severe")
    plan = ColossusPlan(
        name=name,
        tier=stating(records, "Tier").between(1, 4, "Tier", default=1),
        size=stating(records, "Size").limited(NAME_LENGTH, "Size"),
        major=major,
        severe=second.between(major, 999, "Severe") if second.text("Severe") else None,
        stress=stating(records, "Stress").between(0, 99, "Stress", default=6),
        motives=stating(records, "Motives").limited(TEXT_LENGTH, "Motives"),
        segments=_segments([record for record in records if record.text("Segment")]),
        **(_part(frameworks[0]) if frameworks else {}),
    )
    return Drawn(plan, records[0])


def _store(world: World, drawn: list[Drawn]) -> int:
    before = len(world.all(Colossus))
    for plan, record in drawn:
        with record.blaming("Colossus"):
            build_colossus(world, plan)
    return len(world.all(Colossus)) - before


def _part_cells(part: ColossusPlan | SegmentPlan) -> dict[str, str]:
    return {
        "Description": part.description,
        "Experiences": joined(f"{known.name} {known.bonus:+}" for known in part.experiences),
        "Features": " | ".join(f"{escaped(f.name, '|:')}: {escaped(f.text)}".strip() for f in part.features),
        "Resists": ", ".join(part.resists),
        "Immune To": ", ".join(part.immune_to),
    }


def _segment_cells(segment: SegmentPlan) -> dict[str, str]:
    row = {
        "Segment": segment.name,
        "Difficulty": str(segment.difficulty),
        "HP": str(segment.hp),
        "Adjacent": joined(segment.adjacent),
        "Climbable": yes_no(segment.climbable),
        "Weak Point": yes_no(segment.weak_point),
    }
    if attack := segment.attack:
        row |= {column: getattr(attack, field) for column, field in _ATTACK.items()}
        row |= {"Range": attack.range.title(), "Damage": attack.damage + " phy/mag" * attack.mixed}
        row["Damage Type"] = "" if attack.mixed else attack.damage_type
        row["Direct"] = yes_no(attack.direct)
    return row | _part_cells(segment)


def _rows(drawn: Drawn) -> list[dict[str, str]]:
    plan = drawn.plan
    framework = {
        "Segment": "",
        "Tier": str(plan.tier),
        "Size": plan.size,
        "Major": str(plan.major),
        "Severe": str(plan.severe or ""),
        "Stress": str(plan.stress),
        "Motives": plan.motives,
        **_part_cells(plan),
    }
    return [{"Colossus": plan.name} | row for row in (framework, *map(_segment_cells, plan.segments))]


COLOSSI = Content[Drawn](
    name="colossi",
    nouns=("colossus", "colossi"),
    signature=(("Colossus", "Segment"),),
    parse=lambda records: [_read(*group) for group in cells.grouped(records, "Colossus")],
    store=_store,
    held=lambda world: [Drawn(plan_of(world, colossus)) for colossus in world.all(Colossus)],
    label=lambda drawn: drawn.plan.name,
    remove=lambda world, drawn: remove_colossus(
        world, find(drawn.plan.name, world.all(Colossus), "colossus")
    ),
    rows=_rows,
    grouped_by=("Colossus",),
    # Under another name, so that importing it unedited leaves the sample colossus alone.
    template=_rows(Drawn(samples()[0].model_copy(update={"name": f"Elder {samples()[0].name}"}))),
)
