"""The lore that a campaign knows: its own, and the built-in."""

from typing import Any, ClassVar

from pydantic import SerializerFunctionWrapHandler, ValidationInfo, field_serializer, field_validator

from mechanics.core.abilities.ability import Ability
from mechanics.core.lore.lore import SHELVES, Lore, Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import find, fold, named

_BUILT_IN = "built-in"
_STAGES = ("features", "specialization", "mastery")


class CustomLore(Entity, kind="custom_lore"):
    noun: ClassVar[str] = "card of the table's own"
    most: ClassVar[int] = 2000
    unique_names: ClassVar[bool] = False  # two sorts may share a name

    sort: Sort
    lore: Lore

    # An imported rulebook is mostly built-in abilities. Copies would load slowly, and miss our fixes.
    @field_serializer("lore", mode="wrap")
    def _by_reference(self, lore: Lore, dump: SerializerFunctionWrapHandler) -> Any:
        if not (lore.wording and (ours := SHELVES[self.sort].get(lore.name))):
            return dump(lore)
        standard = ours.abilities()
        shared = {name for name, ability in lore.abilities().items() if ability == standard.get(name)}
        stages = {stage: held for stage in _STAGES if (held := getattr(lore, stage))}
        own = {stage: {n: a for n, a in held.items() if n not in shared} for stage, held in stages.items()}
        does = {"does": None} if lore.does and lore.name in shared else {}
        fields = dump(lore.model_copy(update=own | does)) | dict.fromkeys(does, _BUILT_IN)
        return fields | {
            stage: {name: fields[stage].get(name, _BUILT_IN) for name in held}
            for stage, held in stages.items()
        }

    @field_validator("lore", mode="before")
    @classmethod
    def _from_references(cls, fields: Any, info: ValidationInfo) -> Any:
        if not (isinstance(fields, dict) and fields.get("wording") and "sort" in info.data):
            return fields
        name = str(fields.get("name"))
        standard = ours.abilities() if (ours := SHELVES[info.data["sort"]].get(name)) else {}

        def found(name: str, held: Any) -> Any:
            return standard.get(name, Ability()) if held == _BUILT_IN else held

        stages = {stage: held for stage in _STAGES if isinstance(held := fields.get(stage), dict)}
        fields = fields | {stage: {n: found(n, a) for n, a in held.items()} for stage, held in stages.items()}
        return fields | ({"does": found(name, fields["does"])} if "does" in fields else {})


def own_lore(world: World, sort: Sort) -> list[Lore]:
    return [entry.lore for entry in world.all(CustomLore) if entry.sort is sort]


def browse(world: World, sort: Sort) -> list[Lore]:
    """For menus: the built-in entries come without their abilities. A table's own hides its namesake."""
    every = (*SHELVES[sort].heads(world.pause), *own_lore(world, sort))
    return list({fold(lore.name): lore for lore in every}.values())


def perk_named(world: World, sort: Sort, name: str) -> Perk | None:
    if own := named(name, own_lore(world, sort)):
        return Perk(sort=sort, name=own.name, own=own)
    lore = SHELVES[sort].get(name)
    return Perk(sort=sort, name=lore.name) if lore else None


def find_perk(world: World, sort: Sort, name: str) -> Perk:
    """A fresh one to give a character, or a refusal that offers the nearest names."""
    return perk_named(world, sort, name) or find_perk(world, sort, find(name, browse(world, sort), sort).name)
