"""Whose abilities bear on a creature, and the queue of those that events have set off."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mechanics.core.abilities.changes import Barred, Cannot, Change, Shrug
from mechanics.core.abilities.held import NO_MOMENT, Held, Moment
from mechanics.core.abilities.terms import OF_THE_BEARER, Given, When, Whose
from mechanics.core.creatures.clauses import Clause, Index, clauses_in, index_of, makes
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.state.entities import Belonging
from mechanics.core.state.world import World
from mechanics.core.text import fold, listed

_BY_NUMBER = {"hope", "hope_below", "hp_free_below", "armor_free_below", "level", "level_below"}


class Granting(Belonging):
    """A system's row that gives its owner abilities."""

    def abilities(self) -> list[Held]:
        raise NotImplementedError


class Trigger(NamedTuple):
    clause: Clause
    when: When
    subject: Creature
    others: Sequence[Creature]
    moment: Moment
    paid: bool = False  # its tests and cost are behind it, and only its further effects remain
    targets: Sequence[Any] = ()  # of one that is paid


@dataclass
class Agenda:
    """What the engine keeps for the length of one action."""

    queue: deque[Trigger] = field(default_factory=deque)
    seen: list[tuple[When, Creature]] = field(default_factory=list)
    hits: deque[Any] = field(default_factory=deque)  # whose damage may spill over
    softened: set[str] = field(default_factory=set)
    taken_back: dict[str, int] = field(default_factory=dict)  # HP, by the hit that an ability took them from
    leaving: list[Creature] = field(default_factory=list)
    fired: int = 0
    consuming: bool = False  # a consumable's effects are being run


@dataclass
class Watch:
    """Everyone's rules about others, until the scene changes."""

    clauses: dict[When, list[Clause]] | None = None


def _granted(world: World, creature: Creature) -> list[Held]:
    rows = world.belongings(Granting, creature) if creature.is_pc else ()
    return [held for row in rows for held in row.abilities()] if rows else []


def abilities_of(world: World, creature: Creature) -> list[Held]:
    return creature.abilities() + _granted(world, creature)


def clauses_of(world: World, creature: Creature) -> list[Clause]:
    return [*index_of(creature).clauses, *clauses_in(creature, _granted(world, creature))]


def scene_changed(world: World) -> None:
    """Someone has gained or lost abilities, which may watch others."""
    world.scratch(Watch).clauses = None


def _cast(world: World) -> list[type[Creature]]:
    return [cls for cls in world.kinds.under(Creature).values() if cls.takes_part]


def everyone(world: World) -> list[Creature]:
    return [creature for cls in _cast(world) for creature in world.all(cls)]


def _watchers(world: World) -> dict[When, list[Clause]]:
    watch = world.scratch(Watch)
    if watch.clauses is None:
        watch.clauses = {}
        for creature in (creature for cls in _cast(world) for creature in world.sifted(cls, cls.may_watch)):
            for clause in index_of(creature).watching():
                for when in clause.rule.when:
                    watch.clauses.setdefault(when, []).append(clause)
    return watch.clauses


def _watches(clause: Clause, creature: Creature) -> bool:
    if clause.rule.whose is Whose.SOURCE:
        return bool(clause.condition and clause.condition.imposer == creature.key)
    if not clause.bearer.in_scene or creature.hidden or not creature.key:
        return False
    if clause.rule.whose in (Whose.PC, Whose.FOE):
        return creature.is_pc == (clause.rule.whose is Whose.PC) and creature.fights
    return creature is not clause.bearer and creature.is_pc == clause.bearer.is_pc and creature.fights


def clauses_on(
    world: World, creature: Creature, when: When, weapon: str = "", kind: type[Change] = Change
) -> list[Clause]:
    """Its own rules for a time, and then those of others that watch it. `kind` is a change to look for."""
    found: list[Clause] = []
    for body in creature.bodies(world):
        found += index_of(body).own(when, kind)
    if creature.is_pc and (more := _granted(world, creature) + creature.abilities_out_of_hand(weapon)):
        found += Index(clauses_in(creature, more)).own(when, kind)
    for clause in _watchers(world).get(when, ()):
        if makes(clause, kind) and _watches(clause, creature):
            found.append(clause)
    return found


def happen(
    world: World, when: When, subject: Creature, others: Sequence[Creature] = (), moment: Moment | None = None
) -> None:
    """Queue whoever is listening now. What arrives later in the action has missed it."""
    agenda, moment = world.scratch(Agenda), moment or NO_MOMENT
    moment = moment.but(consumable=True) if agenda.consuming else moment
    agenda.seen.append((when, subject))
    for clause in clauses_on(world, subject, when, moment.weapon):
        given = clause.rule.given
        needed, imposer = given.target_has, clause.owner if given.mine else None
        if not (needed and others) or any(c.has(needed, imposer) for c in (subject, *others)):
            agenda.queue.append(Trigger(clause, when, subject, others, moment))


def _at_least(marked: int, slots: int, wanted: int | str) -> bool:
    return marked >= (wanted if isinstance(wanted, int) else slots / 2 if wanted == "half" else slots)


def bearer_passes(clause: Clause, given: Given) -> bool:
    """The tests that look only at the bearer."""
    if not given.model_fields_set:
        return True
    bearer, hp, stress = clause.bearer, clause.bearer.hp, clause.bearer.stress
    for test in given.model_fields_set & _BY_NUMBER:
        if (bearer.variable(test.removesuffix("_below")) < getattr(given, test)) != test.endswith("_below"):
            return False
    for marked, slots, least, below in (
        (hp.marked, hp.slots, given.hp_marked, given.hp_marked_below),
        (stress.marked, stress.slots, given.stress_marked, given.stress_marked_below),
        (clause.tokens, 0, given.tokens, given.tokens_below),
    ):
        if least is not None and not _at_least(marked, slots, least):
            return False
        if below is not None and _at_least(marked, slots, below):
            return False
    if given.ask and When.ALWAYS in clause.rule.when and clause.id not in clause.bearer.usage.switches:
        return False
    return (not given.has or bearer.has(given.has)) and not bearer.has(given.lacks) and bearer.fits(given)


def _in_force(world: World, creature: Creature, kind: type[Change]) -> Iterator[Clause]:
    for clause in clauses_on(world, creature, When.ALWAYS, kind=kind):
        given = clause.rule.given
        aimed = clause.rule.whose in (Whose.PC, Whose.ALLY, Whose.FOE)
        imposer = clause.owner if given.mine else None
        spared = aimed and (
            (given.target_has and not creature.has(given.target_has, imposer))
            or creature.has(given.target_lacks, imposer)
        )
        tests = given.model_fields_set
        timeless = all(test in OF_THE_BEARER or test.startswith(("target", "mine")) for test in tests)
        if timeless and bearer_passes(clause, given) and not spared:
            yield clause


def bars(world: World, creature: Creature, what: Barred) -> list[str]:
    """The names of whatever stops a creature from doing this."""
    clauses = _in_force(world, creature, Cannot)
    names = (c.held.name for c in clauses for e in c.rule.do if isinstance(e, Cannot) and what in e.cannot)
    return list(dict.fromkeys(names))


def require_unbarred(world: World, creature: Creature, what: Barred) -> None:
    if holds := bars(world, creature, what):
        world.limit(False, f"{creature.name} is {listed(holds)}, and can't {what}.")


def shrugs_off(world: World, creature: Creature, condition: Condition) -> bool:
    effects = (effect for clause in _in_force(world, creature, Shrug) for effect in clause.rule.do)
    ignored = {fold(name) for effect in effects if isinstance(effect, Shrug) for name in effect.shrugs}
    own = condition.imposer is not None and condition.imposer == creature.key
    return not own and not ignored.isdisjoint(("all", fold(condition.name), *condition.effects))
