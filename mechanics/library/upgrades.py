"""Upgrades and craftable items as rows."""

from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.gear.features import FEATURES, POWERS, feature_named, stance_words
from mechanics.core.gear.items import Feature
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.core.text import NAME_LENGTH, TEXT_LENGTH, spelling
from mechanics.library.cells import by_name, yes_no
from mechanics.library.records import Content, Record
from mechanics.tech.blueprints import Blueprint, define_blueprint, forget_blueprint, upgrade_feature
from mechanics.tech.scrap import read_parts

# An Upgrade keeps what its features add up to and not how they were typed, so an export may spell that out.
_SPELLED_OUT = ("Effect", "Modifiers", "Power", "Amount", "Alternate")


class Design(NamedTuple):
    blueprint: Blueprint
    record: Record = Record("", {})  # its cost is read on storing, since a table may rename its Scrap


def _spelled_out(name: str, record: Record) -> Feature:
    feature = Feature(
        name=name,
        text=record.limited(TEXT_LENGTH, "Effect"),
        amount=record.between(-999, 999, "Amount", default=0),
        power=record.choice(POWERS, "Power") if record.text("Power") else None,
    )
    if record.text("Modifiers"):
        feature.modifiers = record.read(lambda cell: upgrade_feature(name, cell), "Modifiers").modifiers
    if record.text("Alternate"):
        feature.alternate = record.read(lambda cell: feature_named("Versatile", cell), "Alternate").alternate
    return feature


def _feature(name: str, record: Record) -> Feature | None:
    if record.flag("Item"):
        if record.text("Features", "Feature", *_SPELLED_OUT):
            record.refuse("Features", "An item has no weapon features. Say what it does in Description.")
        return None
    if not record.text(*_SPELLED_OUT):
        return record.read(lambda cell: upgrade_feature(name, cell), "Features", "Feature")
    if record.text("Features", "Feature"):
        record.refuse("Features", f"Fill in either this or {', '.join(_SPELLED_OUT)}.")
    return _spelled_out(name, record)


def _read(name: str, record: Record) -> Design:
    record.limited(TEXT_LENGTH, "Cost")
    record.required("Cost")
    blueprint = Blueprint(
        name=name,
        feature=_feature(name, record),
        text=record.limited(TEXT_LENGTH, "Description"),
        relics=record.between(0, 10, "Relics", default=0),
        tier=record.between(1, 4, "Tier", default=1),
        requires=record.limited(NAME_LENGTH, "Requires"),
        trait=record.choice(list(Trait), "Trait") if record.text("Trait") else None,
        at_least=record.between(-3, 12, "At Least", default=1),
    )
    return Design(blueprint, record)


def _store(world: World, designs: list[Design]) -> int:
    pending = {spelling(design.blueprint.name): design for design in designs}
    needs = {name: {spelling(d.blueprint.requires)} & pending.keys() for name, d in pending.items()}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as loop:
        blueprint, record = pending[loop.args[1][0]]
        record.refuse("Requires", f"{blueprint.name} would need itself to be crafted.")
    before = len(world.all(Blueprint))
    for name in list(pending):
        # The file's order is kept, except that a prerequisite goes in ahead of what needs it.
        chain = []
        while design := pending.pop(name, None):
            chain.append(design)
            name = spelling(design.blueprint.requires)
        for blueprint, record in reversed(chain):
            blueprint.cost = record.read(lambda cell: read_parts(world, cell), "Cost")
            with record.blaming("Requires" if blueprint.requires else "Name"):
                define_blueprint(world, blueprint)
    return len(world.all(Blueprint)) - before


def _gives(typed: str, feature: Feature) -> bool:
    try:
        return upgrade_feature(feature.name, typed) == feature
    except RuleError:
        return False


def _feature_cells(feature: Feature) -> dict[str, str]:
    modifiers = "; ".join(f"{by:+} to {stat}" for stat, by in feature.modifiers.items())
    alike = [known.name for known in FEATURES if known.power == feature.power]
    for typed in (*alike, modifiers, f"Effect: {feature.text}"):
        if _gives(typed, feature):
            return {"Features": typed}
    return {
        "Features": "",
        "Effect": feature.text,
        "Modifiers": modifiers,
        "Power": feature.power or "",
        "Amount": str(feature.amount or ""),
        "Alternate": stance_words(feature.alternate) if feature.alternate else "",
    }


def _rows(design: Design) -> list[dict[str, str]]:
    blueprint = design.blueprint
    cost = [f"{count} {piece.title()}" for piece, count in blueprint.cost.pieces.items()]
    cost += [f"{count} relic: {name}" for name, count in blueprint.cost.relics.items()]
    return [
        {
            "Name": blueprint.name,
            "Tier": str(blueprint.tier),
            "Cost": ", ".join(cost),
            "Relics": str(blueprint.relics),
            "Requires": blueprint.requires,
            "Trait": (blueprint.trait or "").title(),
            "At Least": str(blueprint.at_least) if blueprint.trait else "",
            "Item": yes_no(not blueprint.feature),
            "Description": blueprint.text,
            **(_feature_cells(blueprint.feature) if blueprint.feature else {"Features": ""}),
        }
    ]


def _remove(world: World, design: Design) -> None:
    forget_blueprint(world, design.blueprint.name)


UPGRADES = Content[Design](
    name="upgrades",
    nouns=("Upgrade", "Upgrades"),
    signature=(("Cost", "Features"), ("Cost", "Requires"), ("Cost", "Item"), ("Upgrade", "Cost")),
    parse=lambda records: [_read(*pair) for pair in by_name(records, "Name", "Upgrade").items()],
    store=_store,
    held=lambda world: [Design(blueprint) for blueprint in world.all(Blueprint)],
    label=lambda design: design.blueprint.name,
    remove=_remove,
    rows=_rows,
    template=[
        {"Name": "Steady Stock", "Tier": "1", "Cost": "2 Gear, 1 Copper", "Features": "Reliable"},
        {
            "Name": "Thunder Coil",
            "Tier": "2",
            "Cost": "3 Coil, 1 Silver",
            "Features": "Powerful | +1 to damage rolls",
            "Relics": "1",
            "Requires": "Steady Stock",
            "Trait": "Strength",
            "At Least": "2",
        },
        {"Name": "Smoke Pot", "Cost": "1 Fuse", "Item": "yes", "Description": "Fills a room with smoke."},
    ],
)
