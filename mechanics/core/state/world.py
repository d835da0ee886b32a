"""One action's working copy of a campaign. Rules change it; whoever made it saves or discards it."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from pydantic import ValidationError

from mechanics.core.dice.source import Dice
from mechanics.core.errors import AnyRemedy, DamagedError, LimitError, RuleError, UnconfirmedError
from mechanics.core.state.bounds import refusal_for
from mechanics.core.state.entities import Belonging, Entity, Key, Kinds, forget, references
from mechanics.core.state.formats import current_format, upgraded
from mechanics.core.text import fold, spelling

E = TypeVar("E", bound=Entity)
B = TypeVar("B", bound=Belonging)
F = TypeVar("F", bound="Fact")
T = TypeVar("T")

_BEFORE_KEPT = 100  # or a large import would hold every entity twice


class Row(NamedTuple):
    key: str
    revision: int
    format: int
    body: str


class Source(Protocol):
    def by_key(self, keys: Collection[str]) -> Iterable[Row]: ...

    def by_kind(self, kinds: Collection[str]) -> Iterable[Row]: ...

    def mentioning(self, keys: Collection[str]) -> Iterable[Row]:
        """Every row that refers to one of these, and perhaps others."""


class Edit(NamedTuple):
    """One row before and after an action; None where it did not exist."""

    key: Key
    before: Row | None
    after: Row | None


@dataclass(frozen=True)
class Fact:
    """Something that happened along the way, which the reply must show."""

    @property
    def for_gm(self) -> bool:
        return False

    @property
    def urgent(self) -> bool:
        """Whether the GM must hear of it though nothing that the table sees may say so."""
        return False


@dataclass(frozen=True)
class Alert(Fact):
    """For the GM alone, who must hear of it soon."""

    @property
    def for_gm(self) -> bool:
        return True

    @property
    def urgent(self) -> bool:
        return True


def read_row(kinds: Kinds, row: Row) -> Entity:
    key = Key(row.key)
    entity = kinds[key.kind].model_validate_json(upgraded(key.kind, row.body, row.format))
    entity.key = key
    return entity


class World:
    def __init__(
        self,
        kinds: Kinds,
        source: Source,
        dice: Dice,
        step: int,
        screened: Dice | None = None,
        pause: Callable[[], None] = lambda: None,
    ) -> None:
        self.kinds = kinds
        self.pause = (
            pause  # lets other work in; any loop that grows with the campaign calls it or a method that does
        )
        self.dice = dice
        self.screened_dice = screened or dice  # for a secret draw in an open roll, which no tally may count
        self.step = step  # this action's number, which only ever rises, even across an undo
        self.overruled = False
        self.confirmed: set[str] = set()
        self.facts: list[Fact] = []
        self.earlier: list[Fact] = []  # those of the facts that finish an earlier action, and are told apart
        self._source = source
        self._rows: dict[str, Row | None] = {}
        self._keys: dict[str, set[str]] = {}  # by kind, of all that is stored or has been made
        self._whole_kinds: set[str] = set()
        self._working: dict[str, Entity | None] = {}
        self._untouched: dict[str, str] = {}  # bodies that need no saving while they stay as they are
        self._before: dict[Row, Entity] = {}
        self._lists: dict[str, list[Entity]] = {}  # whole kinds, oldest first
        self._names: dict[str, dict[str, Entity]] = {}  # by kind, then by spelling
        self._valid: dict[str, str] = {}  # bodies that `edits` has already checked
        self._belongings: dict[tuple[type, str], list[Any]] = {}
        self._ids = 0
        self._scratch: dict[type, Any] = {}

    def next_action(self, *kept: type) -> None:
        """For play that is never saved, which goes on in one copy with only this of its scratch."""
        self.step, self._ids, self.facts, self.earlier = self.step + 1, 0, [], []
        self._scratch = {cls: self.scratch(cls) for cls in kept}

    def copy(self, dice: Dice) -> "World":
        """The campaign as it is stored, to try things in."""
        return World(self.kinds, self._source, dice, self.step, pause=self.pause)

    def scratch(self, cls: type[T]) -> T:
        """The one object of a class that lasts as long as this action, and is never saved."""
        found: T | None = self._scratch.get(cls)
        if found is None:
            found = self._scratch[cls] = cls()
        return found

    def belongings(self, base: type[B], owner: Entity) -> list[B]:
        """An owner's rows of every kind that is one of these."""
        if (found := self._belongings.get((base, owner.key))) is None:
            rows = [self.get(cls, f"{kind}:{owner.key.id}") for kind, cls in self.kinds.under(base).items()]
            found = self._belongings[base, owner.key] = [row for row in rows if row]
        return found

    def read(self, row: Row) -> Entity:
        """A copy that is no part of the campaign, such as an entity as it was before."""
        self.pause()
        try:
            return read_row(self.kinds, row)
        except (ValueError, KeyError):
            raise DamagedError(row.key) from None

    def before(self, edit: Edit) -> Entity | None:
        """An edited entity as it was. Everyone is given the same copy, so leave it as it is."""
        return self._as_stored(edit.before) if edit.before else None

    def _as_stored(self, row: Row) -> Entity:
        if (entity := self._before.get(row)) is None:
            if len(self._before) >= _BEFORE_KEPT:
                self._before.clear()
            entity = self._before[row] = self.read(row)
        return entity

    def seed(self, rows: Iterable[Row], whole_kinds: Iterable[str] = ()) -> None:
        """Take in rows that need not be asked of the source."""
        for row in rows:
            self._rows[row.key] = row
            self._keys.setdefault(row.key.partition(":")[0], set()).add(row.key)
        self._whole_kinds.update(whole_kinds)

    def row(self, key: str) -> Row | None:
        """An entity as it would be stored now."""
        entity = self.get(Entity, key)
        if entity is None or (
            not self._rows.get(key) and entity.model_dump_json() == self._untouched.get(key)
        ):
            return None
        return Row(key, self.step, current_format(), entity.model_dump_json())

    def _load_mentions(self, keys: Collection[str]) -> None:
        for row in self._source.mentioning(keys):
            if row.key not in self._rows:
                self.seed([row])
            self.get(Entity, row.key)

    def is_mentioned(self, key: str) -> bool:
        self._load_mentions([key])
        return any(key in set(references(entity)) for entity in self._working.values())

    def report(self, fact: Fact) -> None:
        self.facts.append(fact)

    def reported(self, cls: type[F]) -> list[F]:
        return [fact for fact in self.facts if isinstance(fact, cls)]

    def limit(self, allowed: bool, refusal: str, *remedies: AnyRemedy) -> None:
        """Enforce a rule that the GM may overrule."""
        if not allowed and not self.overruled:
            raise LimitError(refusal, *remedies)

    def confirm(self, loss: str, go: str = "Go ahead") -> None:
        """Ask before destroying work. A yes runs the action afresh, and holds while `loss` reads the same."""
        if loss not in self.confirmed:
            raise UnconfirmedError(loss, go)

    def new_id(self) -> str:
        self._ids += 1
        return f"{self.step}.{self._ids}"

    def load_kinds(self, kinds: Iterable[str]) -> None:
        """Fetch whole kinds in one go, ahead of need."""
        if missing := set(kinds) - self._whole_kinds:
            self.seed(self._source.by_kind(missing), missing)

    def load_keys(self, keys: Iterable[str]) -> None:
        """Fetch rows in one go, ahead of need."""
        missing = [k for k in keys if k not in self._rows and k.partition(":")[0] not in self._whole_kinds]
        if missing:
            self._rows.update(dict.fromkeys(missing))
            self.seed(self._source.by_key(missing))

    def get(self, cls: type[E], key: str | None) -> E | None:
        if key is None:
            return None
        if key not in self._working:
            self._take_up(key)
        entity = self._working[key]
        return entity if entity and isinstance(entity, cls) else None

    def _take_up(self, key: str) -> None:
        self.load_keys([key])
        if row := self._rows.get(key):
            entity = self._working[key] = self.read(row)
            self._untouched[key] = row.body if row.format == current_format() else entity.model_dump_json()
        else:
            self._working[key] = None

    def need(self, cls: type[E], key: str | None) -> E:
        if (entity := self.get(cls, key)) is None:
            raise cls.missing()
        return entity

    def all(self, cls: type[E]) -> list[E]:
        """Every entity of a kind, oldest first."""
        if found := self._listed(cls):
            self.pause()
        return list(found)

    def _listed(self, cls: type[E]) -> list[E]:
        found: Any = self._lists.get(kind := cls.kind)
        if found is None:
            keys = self._all_keys(kind)
            found = self._lists[kind] = self._oldest_first(cls, keys) if keys else []
        return found  # type: ignore[no-any-return]

    def sifted(self, cls: type[E], wanted: Callable[[str], bool]) -> list[E]:
        """Those of a kind that have been read, and those whose stored body looks worth reading."""
        if cls.kind in self._lists or not (keys := self._all_keys(cls.kind)):
            return self.all(cls)
        return self._oldest_first(
            cls, [k for k in keys if k in self._working or ((row := self._rows[k]) and wanted(row.body))]
        )

    def _all_keys(self, kind: str) -> Collection[str]:
        if kind not in self._whole_kinds:
            self.load_kinds([kind])
        return self._keys.get(kind, ())

    def _oldest_first(self, cls: type[E], keys: Collection[str]) -> list[E]:
        ordered = sorted(keys, key=lambda key: Key(key).age) if len(keys) > 1 else keys
        return [entity for key in ordered if (entity := self.get(cls, key))]

    def _set(self, key: str, entity: Entity | None) -> None:
        self._working[key] = entity
        kind = key.partition(":")[0]
        self._keys.setdefault(kind, set()).add(key)
        self._lists.pop(kind, None)
        self._names.pop(kind, None)
        if kind in self.kinds.under(Belonging):
            self._belongings.clear()

    def namesake(self, cls: type[E], name: str) -> E | None:
        """The entity that has this very name, found without a search."""
        if cls.kind not in self._names:
            self._names[cls.kind] = {spelling(entity.name): entity for entity in self._listed(cls)}
        found = self._names[cls.kind].get(spelling(name))
        return found if isinstance(found, cls) and spelling(found.name) == spelling(name) else None

    def known(self, cls: type[E], to_gm: bool = False) -> list[E]:
        return [entity for entity in self.all(cls) if to_gm or not entity.hidden]

    def latest(self, cls: type[E]) -> E | None:
        return next(reversed(self._listed(cls)), None)

    def one(self, cls: type[E]) -> E:
        """The campaign's single entity of a kind, which is stored from its first change."""
        found: Any = self._working.get(cls.kind + ":0")
        return found or self.at(cls, "0")

    def of(self, cls: type[B], owner: Entity) -> B:
        return self.at(cls, owner.key.id, owner=owner.key)

    def at(self, cls: type[E], id: str, **fields: Any) -> E:
        key = Key(f"{cls.kind}:{id}")
        if (entity := self.get(cls, key)) is None:
            self._set(key, entity := cls(**fields))
            entity.key = key
            if not self._rows.get(key):
                self._untouched[key] = entity.model_dump_json()
        return entity

    def add(self, entity: E) -> E:
        self.pause()
        cls = type(entity)
        if len(self._listed(cls)) >= cls.most:
            raise RuleError(f"A campaign has room for {cls.most} of a kind ({cls.noun}). Remove one first.")
        self.rename(entity, entity.name)
        entity.key = Key(f"{cls.kind}:{self.new_id()}")
        self._working[entity.key] = entity
        self._keys.setdefault(cls.kind, set()).add(entity.key)
        self._listed(cls).append(entity)
        return entity

    def put(self, entity: E, id: str) -> E:
        """Store an entity under an id that means something, such as a hex's place."""
        self.pause()
        entity.key = Key(f"{entity.kind}:{id}")
        self._set(entity.key, entity)
        if not self._rows.get(entity.key):
            self._untouched.pop(entity.key, None)
        return entity

    def rename(self, entity: Entity, name: str) -> None:
        unchanged = bool(entity.key) and name == entity.name
        if name and not fold(name) and not unchanged:
            raise RuleError("A name needs something that can be seen.")
        if name and entity.unique_names:
            other = self.namesake(type(entity), name)
            if other and other is not entity and not unchanged:
                raise RuleError(f"There is already a {entity.noun} called {other.name}. Pick another name.")
        entity.name = name
        if entity.kind in self._names:
            self._names[entity.kind][spelling(name)] = entity

    def remove(self, *entities: Entity) -> None:
        """Remove entities, every reference to them, and whatever cannot stand without them.

        Each call looks through all that has been read, so give it many at once.
        """
        for entity in entities:
            listed = self._lists.get(entity.kind)
            self._set(entity.key, None)
            if listed is not None and len(entities) == 1:
                self._lists[entity.kind] = [other for other in listed if other.key != entity.key]
        if not (gone := {entity.key for entity in entities if entity.referable}):
            return
        if all(entity.referred_by for entity in entities):
            kinds = {kind: None for entity in entities for kind in entity.referred_by}
            others: list[Entity | None] = [
                other for kind in kinds for other in self._listed(self.kinds[kind])
            ]
        else:
            for kind in sorted({key.kind for key in gone}):
                self._load_mentions([key for key in gone if key.kind == kind])
            others = list(self._working.values())
        dependent = []
        for other in others:
            self.pause()
            if other and not forget(other, gone):
                dependent.append(other)
        self.remove(*dependent)

    def restore(self, key: str, row: Row | None) -> None:
        entity = self.read(row) if row else None
        self._set(key, entity)
        self._untouched.pop(key, None)

    def revision(self, entity: Entity) -> int:
        """The step at which an entity last changed, this action included."""
        self.pause()
        if self._is_changed(entity.key, entity.model_dump_json()):
            return self.step
        row = self._rows.get(entity.key)
        return row.revision if row else 0

    def _is_changed(self, key: str, body: str) -> bool:
        untouched, row = self._untouched.get(key), self._rows.get(key)
        if row and body != untouched == row.body:  # which may only be spelled another way
            untouched = self._untouched[key] = self._as_stored(row).model_dump_json()
        return body != untouched

    def has_read(self, single: type[Entity]) -> bool:
        return f"{single.kind}:0" in self._working

    def revisions_read(self) -> dict[str, int]:
        return {key: row.revision if (row := self._rows.get(key)) else 0 for key in self._working}

    def has_changed_since(self, revisions: dict[str, int]) -> bool:
        self.load_keys(revisions)
        return any((row.revision if (row := self._rows.get(k)) else 0) != was for k, was in revisions.items())

    def edits(self, *among: type[Entity]) -> list[Edit]:
        """What this action changed, validated again, since pydantic does not see `list.append`.

        Given classes, it leaves out the rest, and whatever was removed.
        """
        keys: Collection[str] = self._working
        if among:
            kinds = self.kinds.under(*among)
            keys = [key for key, entity in self._working.items() if entity and entity.kind in kinds]
        if not keys:
            return []
        self.load_keys(keys)
        edits = []
        for key in keys:
            self.pause()
            entity, before = self._working[key], self._rows.get(key)
            if entity is None:
                if before:
                    edits.append(Edit(Key(key), before, None))
            elif self._is_changed(key, body := entity.model_dump_json()):
                try:
                    if self._valid.get(key) != body:
                        type(entity).model_validate_json(body)
                        self._valid[key] = body
                except ValidationError as error:
                    raise refusal_for(error) from None
                edits.append(Edit(Key(key), before, Row(key, self.step, current_format(), body)))
        return edits
