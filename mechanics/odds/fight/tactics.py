"""Which abilities the two sides use, and how they rank and aim them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.ability import Kind
from mechanics.core.abilities.changes import Amend, Take
from mechanics.core.abilities.effects import Effect, Rule, every_effect
from mechanics.core.abilities.terms import SEVERITIES, When
from mechanics.core.characters.character import Character
from mechanics.core.creatures.clauses import Clause, clauses_in, hold_steady, index_of
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import abilities_of
from mechanics.core.dice.expression import parse
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.aiming import most_count, most_targets
from mechanics.core.fights.environment import Environment
from mechanics.core.fights.features import Featured
from mechanics.core.fights.scope import Scope
from mechanics.core.state.world import World
from mechanics.core.stats import Stat
from mechanics.core.written_damage import read_written
from mechanics.play.abilities.using import Picks, action_roll_in
from mechanics.play.weapon_damage import choose_weapon

T = TypeVar("T")

CAUGHT = 2  # by anything that takes several targets
_DAMAGE_A_STEP = 6  # of severity, at each tier


class _Middling:
    def roll(self, sides: int) -> int:
        return (sides + 1) // 2


def is_judged(rule: Rule) -> bool:
    """Whether it takes a person's judgement."""
    shields = any(isinstance(effect, Take) and effect.take == "over" for effect in rule.do)
    return bool(rule.given.ask or rule.given.declared or rule.picks or shields)


def _comes_in(rule: Rule) -> bool:
    """One that would always be declined is never offered. A switch stays as the table has set it."""
    return When.ALWAYS in rule.when or not is_judged(rule)


def steady(world: World) -> None:
    for creature in (*world.all(Character), *world.all(Adversary), *world.all(Environment)):
        if creature.memo is None:
            hold_steady(creature, _comes_in)


def only_for_a_failure(rule: Rule) -> bool:
    return When.ROLLING in rule.when and any(
        isinstance(effect, Amend) and effect.amend not in ("with hope", "critical") for effect in rule.do
    )


def _harms(effect: Effect) -> bool:
    with_weapon = isinstance(effect, fx.Try) and "weapon" in effect.attempt
    standard = isinstance(effect, fx.Attack) and effect.attack == "standard"
    aimed = isinstance(effect, fx.Damage) and effect.to in ("target", "party")
    return with_weapon or standard or aimed or (isinstance(effect, fx.Spotlight) and effect.to != "self")


def _is_an_attack(clause: Clause) -> bool:
    """An action that deals damage, or that sends allies in."""
    bearer, rule = clause.bearer, clause.rule
    takes_a_turn = action_roll_in(clause) if bearer.is_pc else clause.held.ability.kind is Kind.ACTION
    usable = When.USED in rule.when and bearer.fights and not is_judged(rule)
    return bool(usable and takes_a_turn and any(map(_harms, every_effect(rule.do))))


def _once(creature: Creature, key: object, work: Callable[[], T]) -> T:
    known = index_of(creature).worked_out
    if key not in known:
        known[key] = work()
    found: T = known[key]
    return found


def attacks_of(creature: Creature) -> list[Clause]:
    return _once(creature, "attacks", lambda: list(filter(_is_an_attack, index_of(creature).own(When.USED))))


def plain_damage(creature: Creature) -> int:
    return _once(creature, "plain damage", lambda: _plain_damage(creature))


def _plain_damage(creature: Creature) -> int:
    """About what its weapon or its standard attack deals."""
    if isinstance(creature, Adversary):
        return parse(creature.attack.damage).roll(_Middling()).total
    assert isinstance(creature, Character)
    weapon = choose_weapon(creature, None)
    return creature.stat(Stat.PROFICIENCY) * _Middling().roll(weapon.die) + weapon.bonus


def _damage(scope: Scope, effect: Effect) -> int:
    if not isinstance(effect, fx.Damage):
        return plain_damage(scope.bearer)
    text = scope.text(effect.damage).removeprefix("direct ")
    if text in ("standard", "weapon"):
        each = plain_damage(scope.bearer)
    elif text in SEVERITIES:
        each = SEVERITIES[text] * _DAMAGE_A_STEP * scope.variable("tier")
    else:
        each = parse(read_written(text).dice).roll(_Middling()).total
    return each * max(1, scope.plain(effect.times)) // (1 + effect.half)


def worth(scope: Scope, picks: Picks) -> int:
    """About the damage that an attack deals to all whom it hits."""

    def to_each() -> int:
        aimed = scope.at(picks.targets)
        aimed.moment = aimed.moment.but(count=picks.count)
        return max(_damage(aimed, effect) for effect in every_effect(scope.clause.rule.do) if _harms(effect))

    return _once(scope.bearer, (scope.clause.id, picks.count), to_each) * max(1, len(picks.targets))


def aim(scope: Scope, foes: Sequence[Combatant]) -> Picks:
    """`foes` come in the order that the bearer would attack them. Hope and Stress are spent one at a time."""
    rule = scope.clause.rule
    count = most_count(scope) if rule.count in ("kin", "tokens") else 1
    if not rule.targets:
        return Picks(count=count)
    side = scope.allies() if rule.targets in ("ally", "allies") else foes
    suited = [creature for creature in side if scope.suits(rule.given, creature)]
    most = (
        1
        if rule.targets in ("one", "ally")
        else min(most_targets(scope), max(CAUGHT, rule.given.targets or 0))
    )
    return Picks(suited[:most], count)


def is_rash(scope: Scope) -> bool:
    """Whether a character would pay with their last Stress, or with HP, gold or Armor Slots."""
    bearer, cost = scope.bearer, scope.clause.rule.cost
    if not (bearer.is_pc and cost.model_fields_set):
        return False
    return bool(cost.model_fields_set & {"hp", "gold"}) or 0 < scope.least(cost.stress) >= bearer.stress.free


def left_out(world: World, creature: Creature) -> list[str]:
    """Its abilities of which no part, or not every part, comes into the fights."""
    names = [f.title for f in creature.features if not f.ability] if isinstance(creature, Featured) else []
    for held in abilities_of(world, creature):
        clauses = list(clauses_in(creature, [held]))
        unused = (is_judged(c.rule) or (When.USED in c.rule.when and not _is_an_attack(c)) for c in clauses)
        idle = not (held.ability.improves or any(clause.rule.do for clause in clauses))
        names += [held.name] * bool(idle or held.ability.manual or any(unused))
    return list(dict.fromkeys(names))
