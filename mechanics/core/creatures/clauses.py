"""A creature's abilities as single rules, sorted by when they apply."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mechanics.core.abilities.changes import Change, Raise
from mechanics.core.abilities.effects import Rule
from mechanics.core.abilities.held import Held
from mechanics.core.abilities.terms import When, Whose
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.state.entities import Key


class Clause(NamedTuple):
    """One rule of one creature's ability."""

    bearer: Creature
    held: Held
    place: int
    rule: Rule

    @property
    def condition(self) -> Condition | None:
        return self.held.giver if isinstance(self.held.giver, Condition) else None

    @property
    def owner(self) -> Key | None:
        """Whose conditions `mine` means."""
        return self.condition.imposer if self.condition else self.bearer.key

    @property
    def id(self) -> str:
        """Tells it from the bearer's other rules."""
        return f"{'~' * bool(self.condition)}{self.held.name}#{self.place}"

    @property
    def pile(self) -> str:
        """The name of a character's tokens. A condition or an adversary has one pile, with none."""
        if self.rule.pile or self.condition or not self.bearer.is_pc:
            return self.rule.pile
        return self.held.ability.pile or self.held.name

    @property
    def tokens(self) -> int:
        usage = self.bearer.usage
        return usage.piles.get(self.pile, 0) if self.pile else (self.condition or usage).tokens

    def set_tokens(self, tokens: int) -> None:
        if self.pile:
            self.bearer.usage.piles[self.pile] = tokens
        else:
            (self.condition or self.bearer.usage).tokens = tokens


def clauses_in(bearer: Creature, abilities: Sequence[Held]) -> list[Clause]:
    return [Clause(bearer, held, *pair) for held in abilities for pair in enumerate(held.ability.rules)]


def makes(clause: Clause, kind: type[Change]) -> bool:
    return kind is Change or kind in map(type, clause.rule.do)


class Index:
    """Each sorting is done when it is first asked for."""

    def __init__(self, clauses: list[Clause]) -> None:
        self.clauses = clauses
        self._own: dict[tuple[When, type[Change]], list[Clause]] = {}
        self._raises: dict[tuple[str | None, ...], list[tuple[Clause, Raise]]] = {}
        self._watching: list[Clause] | None = None
        self.worked_out: dict[object, Any] = {}  # whatever else stands for as long as it does

    def own(self, when: When, kind: type[Change] = Change) -> list[Clause]:
        """The rules about their own bearer."""
        if (found := self._own.get((when, kind))) is None:
            found = self._own[when, kind] = [
                c
                for c in self.clauses
                if when in c.rule.when and c.rule.whose is Whose.SELF and makes(c, kind)
            ]
        return found

    def watching(self) -> list[Clause]:
        if self._watching is None:
            self._watching = [clause for clause in self.clauses if clause.rule.whose is not Whose.SELF]
        return self._watching

    def raises(self, *numbers: str | None) -> list[tuple[Clause, Raise]]:
        """What is added to these numbers whatever the roll."""
        if (found := self._raises.get(numbers)) is None:
            changes = (
                (c, e) for c in self.own(When.ALWAYS, Raise) for e in c.rule.do if isinstance(e, Raise)
            )
            found = [(c, change) for c, change in changes if change.bonus in numbers and c.rule.is_constant]
            self._raises[numbers] = found
        return found


class _Memo:
    def __init__(self, keeps: Callable[[Rule], bool]) -> None:
        self.keeps, self.index = keeps, Index([])
        self.stamp: object = None
        self.held: list[Condition] = []  # so that no new one takes an id that is in the stamp


def hold_steady(creature: Creature, keeps: Callable[[Rule], bool]) -> None:
    """Keep its index for as long as its `stamp` stands, with only these rules.

    This is for fights that are played out, in which nobody's cards, gear or features are rewritten.
    """
    vars(creature)["memo"] = _Memo(keeps)


def reindex(creature: Creature) -> None:
    """For a change that its stamp does not show."""
    if creature.memo:
        creature.memo.stamp = None


def index_of(creature: Creature) -> Index:
    if (memo := creature.memo) is None:
        return Index(clauses_in(creature, creature.abilities()))
    if memo.stamp != (stamp := creature.stamp()):
        kept = [clause for clause in clauses_in(creature, creature.abilities()) if memo.keeps(clause.rule)]
        memo.stamp, memo.held, memo.index = stamp, list(creature.conditions), Index(kept)
    index: Index = memo.index
    return index
