"""Which past actions may be taken back, and by whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Kinds, references
from mechanics.core.state.world import Edit, read_row
from mechanics.core.text import spelling

UNDO_DEPTH = 200  # steps


@dataclass(frozen=True)
class Footprint:
    """What an action touched, which decides whether it can be undone alone."""

    changed: list[str]  # keys, and the unique names that were taken or freed
    created: list[str]
    removed: list[str]
    needed_before: list[str]
    needed_after: list[str]

    @classmethod
    def of(cls, kinds: Kinds, edits: Iterable[Edit]) -> "Footprint":
        found = cls([], [], [], [], [])
        for edit in edits:
            before, after = (read_row(kinds, row) if row else None for row in (edit.before, edit.after))
            found.changed.append(edit.key)
            names = {spelling(entity.name) if entity else "" for entity in (before, after)}
            if len(names) > 1 and kinds[edit.key.kind].unique_names:
                found.changed.extend(f"{edit.key.kind}={name}" for name in sorted(names) if name)
            if not before:
                found.created.append(edit.key)
            if not after:
                found.removed.append(edit.key)
            found.needed_before.extend(set(references(before)))
            found.needed_after.extend(set(references(after)))
        return found

    def blocked_by(self, later: "Footprint") -> bool:
        pairs = (
            (self.changed, later.changed),
            (self.created, later.needed_after),
            (self.needed_before, later.removed),
        )
        return any(not set(ours).isdisjoint(theirs) for ours, theirs in pairs)


class Past(Protocol):
    """An action, as the journal remembers it."""

    @property
    def actor(self) -> int: ...

    @property
    def by_gm(self) -> bool: ...

    @property
    def drew_dice(self) -> bool: ...


P = TypeVar("P", bound=Past)


def to_undo(history: Sequence[tuple[P, Footprint]], actor: int | None, by_gm: bool) -> tuple[P, P | None]:
    """The newest action of `actor`, or of anyone, and any later one that stands in its way."""
    position = next((n for n, (past, _) in enumerate(history) if actor in (None, past.actor)), None)
    if position is None:
        raise RuleError(f"There is nothing to undo in the campaign's last {UNDO_DEPTH} steps.")
    past, footprint = history[position]
    if past.by_gm and not by_gm:
        raise RuleError("Only the GM can undo what was done as GM.")
    if past.drew_dice and not by_gm:
        raise RuleError("Only the GM can undo an action that drew dice.")
    return past, next((later for later, its in history[:position] if footprint.blocked_by(its)), None)
