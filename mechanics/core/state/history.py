"""Taking an action back, and when that would spoil what came after it."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Belonging, Entity, Key, references
from mechanics.core.state.formats import current_format
from mechanics.core.state.parts import ClashError, without
from mechanics.core.state.world import Edit, Row, World
from mechanics.core.text import spelling

UNDO_DEPTH = 200  # steps
MOST_UNASKED = 10  # things that an undo may delete without a question
_MOVED_ON = "Play has moved on from there, so that can't be redone. Do it afresh."


@dataclass(frozen=True)
class Footprint:
    """What an action touched, which decides whether it can be undone alone."""

    changed: list[str]  # keys, and the unique names that were taken or freed
    created: list[str]
    removed: list[str]
    needed_before: list[str]
    needed_after: list[str]

    @classmethod
    def of(cls, world: World, edits: Iterable[Edit]) -> "Footprint":
        found = cls([], [], [], [], [])
        for edit in edits:
            world.pause()
            if world.kinds[edit.key.kind].incidental:
                continue
            before, after = world.before(edit), world.get(Entity, edit.key)
            found.changed.append(edit.key)
            names = {spelling(entity.name) if entity else "" for entity in (before, after)}
            if len(names) > 1 and world.kinds[edit.key.kind].unique_names:
                found.changed.extend(f"{edit.key.kind}={name}" for name in sorted(names) if name)
            if not before:
                found.created.append(edit.key)
            if not after:
                found.removed.append(edit.key)
            found.needed_before.extend(set(references(before)))
            found.needed_after.extend(set(references(after)))
        return found

    def blocked_by(self, later: "Footprint", shared: Collection[str] = ()) -> bool:
        """`shared` holds the keys in which this action's part can be taken out alone."""
        pairs = (
            ([key for key in self.changed if key not in shared], later.changed),
            (self.created, later.needed_after),
            (self.needed_before, later.removed),
        )
        return any(not set(ours).isdisjoint(theirs) for ours, theirs in pairs)


@dataclass(frozen=True)
class Change:
    """The rows that an action replaced, and for some keys those that it left."""

    earlier: Mapping[str, Row | None]
    later: Mapping[str, Row | None]


def require_right(by_gm: bool, drew_dice: bool, is_gm: bool) -> None:
    if by_gm and not is_gm:
        raise RuleError("Only the GM can undo what was done as GM.")
    if drew_dice and not is_gm:
        raise RuleError("Only the GM can undo an action that drew dice.")


def _fields(world: World, row: Row | None) -> Any:
    return world.read(row).model_dump(mode="json") if row else None


def _less_the_change(world: World, change: Change) -> Iterator[tuple[Row, bool]]:
    """Each shared entity as it is now, less this change, and whether only people's own parts differ."""
    for key, left in change.later.items():
        if not (parts := world.kinds[Key(key).kind].personal):
            continue
        before, after, now = (_fields(world, row) for row in (change.earlier[key], left, world.row(key)))
        if before and after and now:
            alone = all(before[field] == after[field] == now[field] for field in now.keys() - parts)
            with suppress(ClashError):
                yield Row(key, world.step, current_format(), json.dumps(without(now, before, after))), alone


def parts_alone(world: World, change: Change) -> set[str]:
    """The shared entities in which this action's part can be told from the rest."""
    return {row.key for row, alone in _less_the_change(world, change) if alone}


def take_back(world: World, change: Change) -> None:
    # A whole earlier row could bring back a part that its owner has undone since.
    shared = {row.key: row for row, _ in _less_the_change(world, change)}
    restore(world, {**change.earlier, **shared})


class _Restoring:
    begun = False


def restore(world: World, rows: Mapping[str, Row | None]) -> None:
    """Put rows back as they once were, for an undo, a redo or an import."""
    world.scratch(_Restoring).begun = True
    for key, row in rows.items():
        world.restore(key, row)


def is_restoring(world: World) -> bool:
    """Whether this action's changes are old ones, and not something that has just happened."""
    return world.scratch(_Restoring).begun


def put_back(world: World, undo: Change, since: Iterable[Footprint]) -> None:
    """Reverse an undo, unless play has moved on from where it left things."""
    world.load_keys(undo.later)
    shared = parts_alone(world, undo)
    moved = any(
        _fields(world, world.row(key)) != _fields(world, left)
        for key, left in undo.later.items()
        if key not in shared
    )
    begun = {Key(key).kind for footprint in since for key in footprint.created}
    restored = [world.read(row) for row in undo.earlier.values() if row]
    returning = [entity for entity in restored if not undo.later[entity.key]]
    if moved or any(entity.kind in begun and _has_no_identity(entity) for entity in returning):
        raise RuleError(_MOVED_ON)
    for entity in restored:
        other = entity.name and entity.unique_names and world.namesake(type(entity), entity.name)
        if other and other.key not in undo.earlier:
            raise RuleError(_MOVED_ON)
    take_back(world, undo)
    if not all(_is_sound(world, key) for key in undo.earlier):
        raise RuleError(_MOVED_ON)


def _has_no_identity(entity: Entity) -> bool:
    """Whether another of its kind, such as a second rest, would be the same thing over again."""
    if entity.distinct:
        return False
    owners_only = isinstance(entity, Belonging) and entity.key.id == entity.owner.id
    return not owners_only and "." in entity.key.id and not (entity.name and entity.referable)


def _is_sound(world: World, key: str) -> bool:
    world.pause()
    if (entity := world.get(Entity, key)) is None:
        return not (world.kinds[Key(key).kind].referable and world.is_mentioned(key))
    return all(world.get(Entity, target) for target in references(entity))
