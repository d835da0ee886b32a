"""What waits for an answer: a choice, damage that a reaction may change, or a roll that was called for."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, Self

from pydantic import Field

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.effects import Effects, End, Rule
from mechanics.core.abilities.held import Held, Moment
from mechanics.core.abilities.terms import DamageText, Edge, When
from mechanics.core.characters.character import Character
from mechanics.core.creatures.clauses import Clause
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.creatures.sources import clauses_of, scene_changed
from mechanics.core.fights.adversary import combatants_at
from mechanics.core.fights.aiming import is_open
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.environment import Environment
from mechanics.core.fights.scope import Scope
from mechanics.core.rolls.duality import Duality
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Trait
from mechanics.core.text import Name, named, take_out

MOST_OFFERS = 20
MOST_CALLS = 10


class Kept(Model):
    """A rule part of the way through, stored until someone answers."""

    name: Name
    rule: Rule
    bearer: Key | None = None  # None once it has left the campaign
    who: Name = ""
    clause: str = ""
    amount: DamageText = "0"
    targets: list[Key] = Field(default_factory=list)
    attacker: Key | None = None
    moment: Moment = Field(default_factory=Moment)
    attack: Moment | None = None
    critical_on: list[Key] = Field(default_factory=list)
    extra: str = ""
    call: Key | None = None  # whose damage it shares
    rolled: dict[str, DamagePlan] = Field(default_factory=dict)

    @classmethod
    def of(cls, scope: Scope, rule: Rule | None = None) -> Self:
        rule = rule or scope.clause.rule
        return cls(
            name=scope.name,
            rule=rule
            if type(rule) is Rule
            else Rule(
                **{field: getattr(rule, field) for field in rule.model_fields_set & {*Rule.model_fields}}
            ),
            bearer=scope.bearer.key or None,
            who=scope.bearer.name,
            clause=scope.clause.id,
            amount=scope.clause.held.amount,
            targets=[target.key for target in scope.targets],
            attacker=scope.attacker.key or None if scope.attacker else None,
            moment=scope.moment,
            attack=scope.attack,
            critical_on=[target.key for target in scope.critical_on],
            extra=scope.extra,
            call=scope.call,
            rolled=dict(scope.rolled),
        )

    def scope(self, world: World) -> Scope:
        """It runs on even if its bearer has lost the ability, or is gone."""
        bearer = world.get(Creature, self.bearer) or Environment(name=self.who)
        clause = next((clause for clause in clauses_of(world, bearer) if clause.id == self.clause), None)
        held, place = (clause.held, clause.place) if clause else (Held(self.name, Ability()), 0)
        return Scope(
            world,
            Clause(bearer, held._replace(own_amount=self.amount), place, self.rule),
            self.moment,
            combatants_at(world, self.targets),
            world.get(Creature, self.attacker),
            critical_on=combatants_at(world, self.critical_on),
            attack=self.attack,
            extra=self.extra,
            shared=call.damage if (call := world.get(Call, self.call)) else None,
            call=self.call,
            rolled=dict(self.rolled),
        )


class Waiting(Entity):
    """Something that goes ahead once no offer refers to it."""

    referable: ClassVar[bool] = True
    referred_by: ClassVar[tuple[str, ...]] = ("offer",)
    gone: ClassVar[str] = "That has been settled already."


class Offer(Entity, kind="offer"):
    """Its name is what taking it is called. With options it is a choice, and with none a yes or a no."""

    unique_names: ClassVar[bool] = False
    gone: ClassVar[str] = "That has been settled already, or its moment has passed."

    kept: Kept
    options: dict[Name, Effects] = {}
    chooser: Key | None = None  # a character, or else the GM
    hit: Key | None = None  # a roll or damage that waits for the answer
    unless: str = ""  # a hit against which an Armor Slot calls this off
    certain: bool = False  # no choice: it only waits to see about that Armor Slot
    lessened: bool = False  # which does not call it off, but lowers the HP that it counts

    @property
    def hidden(self) -> bool:
        return self.chooser is None


class Call(Entity, kind="call"):
    """A roll that several characters owe. Its name says what for."""

    noun: ClassVar[str] = "called roll"
    referable: ClassVar[bool] = True
    referred_by: ClassVar[tuple[str, ...]] = (
        "offer",
        "call",
        "waiting_hit",
        "waiting_roll",
        "waiting_swing",
        "tag_team",
        "open_attack",
    )
    unique_names: ClassVar[bool] = False
    personal: ClassVar[tuple[str, ...]] = ("results",)
    gone: ClassVar[str] = "That roll is over."

    kept: Kept
    traits: list[Trait] = []  # the best counts; with none, each picks
    difficulty: int = Field(ge=0, le=999)
    concealed: bool = False
    reaction: bool = True
    edge: Edge | None = None
    fail: Effects = []
    success: Effects = []
    called: list[Key] = []
    results: dict[Key, Duality] = {}
    damage: dict[str, int] = {}  # by its dice, rolled once for everyone
    closed: bool = False


@dataclass(frozen=True)
class Offered(Fact):
    offer: Offer

    @property
    def for_gm(self) -> bool:
        return self.offer.hidden


@dataclass(frozen=True)
class Called(Fact):
    call: Call


def make_offer(world: World, offer: Offer) -> None:
    """A newer offer of the very same thing takes the place of the older."""
    same = ("bearer", "clause", "targets", "rule")
    lapsing = [old for old in world.all(Offer) if not (old.hit or old.options or old.certain)]
    withdraw(world, *(o for o in lapsing if all(getattr(o.kept, f) == getattr(offer.kept, f) for f in same)))
    withdraw(world, *lapsing[:-MOST_OFFERS])
    world.report(Offered(world.add(offer)))


def wait_for(world: World, waiting: Waiting, choices: Iterable[Scope]) -> bool:
    """Store a roll or damage until these have been answered, if any can be paid for."""
    if not (choices := [scope for scope in choices if is_open(scope)]):
        return False
    world.add(waiting)
    for scope in choices:
        make_offer(world, Offer(kept=Kept.of(scope), hit=waiting.key, chooser=scope.chooser))
    return True


def spent_by_attacking(world: World, attacker: Creature) -> list[Condition]:
    """Its conditions that an attack ends, and that still count for that attack."""
    ending = {
        id(clause.condition)
        for clause in clauses_of(world, attacker)
        if When.ATTACKS in clause.rule.when and any(isinstance(effect, End) for effect in clause.rule.do)
    }
    return [held.model_copy(deep=True) for held in attacker.conditions if id(held) in ending]


@contextmanager
def as_it_attacked(world: World, attacker: Creature, spent: Sequence[Condition]) -> Iterator[None]:
    """Lend back the conditions that ended while its attack waited."""
    lent = [held for held in spent if not named(held.name, attacker.conditions)]
    if lent:
        attacker.conditions += lent
        scene_changed(world)
    yield
    if lent:
        take_out(attacker.conditions, lambda held: any(held is other for other in lent))
        scene_changed(world)


def withdraw(world: World, *offers: Offer) -> None:
    """One that was made in this very action is never mentioned."""
    if not (keys := {offer.key for offer in offers}):
        return
    take_out(world.facts, lambda fact: isinstance(fact, Offered) and fact.offer.key in keys)
    world.remove(*offers)


def awaited_in(world: World, call: Call) -> list[Character]:
    waiting = combatants_at(world, [] if call.closed else [k for k in call.called if k not in call.results])
    return [character for character in waiting if isinstance(character, Character) and character.in_scene]


def open_call(world: World, call: Call) -> Call:
    finished_first = sorted(world.all(Call), key=lambda old: bool(awaited_in(world, old)))
    spare = finished_first[: 1 - MOST_CALLS]
    world.remove(*(old for old in spare if not awaited_in(world, old)))
    return world.add(call)
