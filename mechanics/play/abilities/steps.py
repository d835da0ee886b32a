"""Running a rule's effects in order. The modules beside this one say what each does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import singledispatch

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.effects import Effect
from mechanics.core.abilities.terms import Whom
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.party import party
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Agenda
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.paying import TokensChanged, pay_for
from mechanics.core.fights.scope import Scope
from mechanics.core.lore.lore import Sort


def whom(scope: Scope, step: fx.Step) -> list[Creature]:
    found: list[Creature | None] = []
    match step.to:
        case Whom.TARGET:
            found += scope.targets
        case Whom.SELF:
            found += [scope.bearer]
        case Whom.SOURCE:
            found += [scope.source]
        case Whom.ATTACKER:
            found += [scope.attacker]
        case Whom.PARTY:
            found += party(scope.world)
        case Whom.ALLIES:
            found += scope.allies()
        case Whom.KIN:
            found += scope.kin()
    return [creature for creature in found if creature and not creature.hidden]


def fighters(scope: Scope, step: fx.Step) -> list[Combatant]:
    """Those of them who are there to be harmed."""
    return [c for c in whom(scope, step) if isinstance(c, Character | Adversary) and c.in_scene]


@singledispatch
def do(step: fx.Step, scope: Scope) -> None:
    raise NotImplementedError(type(step))


@dataclass(frozen=True)
class Used(About):
    """It is told only if the table sees something come of it."""

    feature: str
    chosen: bool


def run(scope: Scope, effects: Sequence[Effect]) -> None:
    for effect in effects:
        if isinstance(effect, fx.Step):
            do(effect, scope)


def perform(scope: Scope, effects: Sequence[Effect], pay: bool = True, chosen: bool = False) -> None:
    """Run effects under the ability's name."""
    facts, used = scope.world.facts, Used(scope.bearer, scope.name, chosen)
    before = set(map(id, facts))
    if pay:
        pay_for(scope)
    agenda = scope.world.scratch(Agenda)
    # The last of a consumable is gone by the time that its choice is made.
    its_own = scope.perk.sort is Sort.CONSUMABLE if scope.perk else scope.clause.held.giver is None
    agenda.consuming = scope.moment.consumable and its_own
    run(scope, effects)
    agenda.consuming = False
    new = [n for n, fact in enumerate(facts) if id(fact) not in before]
    ends_itself = scope.clause.condition and all(isinstance(effect, fx.End) for effect in effects)
    plain_gear = scope.clause.held.item and all(
        isinstance(effect, fx.Say | fx.GainHope) for effect in effects
    )
    own_tokens = {
        n
        for n in new
        if isinstance(f := facts[n], TokensChanged) and scope.bearer.is_pc and f.of == scope.name
    }
    seen = any(not facts[n].for_gm for n in new if n not in own_tokens) and not (plain_gear or ends_itself)
    if seen or (chosen and scope.bearer.is_pc):
        facts.insert(min(new, default=len(facts)), used)


def branch(scope: Scope, targets: Sequence[Combatant], effects: Sequence[Effect]) -> None:
    if targets and effects:
        inner = scope.at(targets)
        run(inner, effects)
        scope.moment = inner.moment
