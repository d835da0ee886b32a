"""Damage on its way. The dealer's rules change its dice, and it waits wherever someone has a choice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from mechanics.core.abilities.changes import Deal
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import SEVERITIES, When, has_dice
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Agenda, Trigger
from mechanics.core.dice.expression import Pool, parse
from mechanics.core.fights.able import passes, targetable
from mechanics.core.fights.adversary import Combatant, combatants_at
from mechanics.core.fights.damage import (
    Cause,
    DamagePlan,
    DamageRoll,
    Hit,
    foreseen,
    roll_damage,
    take_damage,
)
from mechanics.core.fights.pending import Kept, Offer, make_offer
from mechanics.core.fights.scope import Scope, scopes
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, DamageType
from mechanics.core.written_damage import read_written


class Harm(Model):
    plan: DamagePlan
    targets: list[Key]
    critical_on: list[Key] = []
    dealer: Key | None = None
    moment: Moment = Moment()
    amount: int | None = None  # once it is rolled
    agreed: list[Kept] = []  # rules that apply, and are paid for
    sequel: Kept | None = None  # for each target who marks HP


class WaitingHit(Entity, kind="waiting_hit"):
    referable: ClassVar[bool] = True

    harm: Harm


@dataclass(frozen=True)
class Waits(About):
    """Damage to this creature waits for an answer."""


def _change(plan: DamagePlan, scope: Scope, change: Deal) -> None:
    text = scope.text(change.amount)
    if severity := SEVERITIES.get(word := text.removeprefix("direct ")):
        plan.severity, plan.dice, plan.direct = severity, "0", plan.direct or word != text
        return
    written = read_written(text)
    if change.deal in ("more", "less") and not has_dice(written.dice):
        if by := scope.plain(written.dice):
            plan.bonuses.append(Bonus(scope.name, -by if change.deal == "less" else by))
    elif scope.name not in plan.sources:
        plan.sources.append(scope.name)
    match change.deal:
        case "more" | "less" if has_dice(written.dice):
            plan.dice += f"+{written.dice}" if change.deal == "more" else f"-({written.dice})"
        case "instead":
            plan.dice = written.dice
            plan.type, plan.mixed = next(iter(written.types), plan.type), plan.mixed or len(written.types) > 1
        case "half":
            plan.half = True
        case "double":
            plan.times *= 2
        case "hp more":
            plan.hp_more.append(Bonus(scope.name, scope.number(written.dice)))
        case "extra die":
            first, *rest = parse(plan.dice).tokens
            if isinstance(first, Pool) and not first.steps:
                plan.dice = "".join([f"{first._replace(size=first.size + 1)}dl1", *map(str, rest)])
    plan.direct |= written.direct or change.deal == "direct"
    plan.mixed |= change.deal == "mixed" or (change.deal == "more" and not {*written.types} <= {plan.type})


def _changed(plan: DamagePlan, rules: Sequence[Scope]) -> DamagePlan:
    """Other dice go in first, so that they don't wipe out what is added."""
    plan = plan.model_copy(deep=True)
    changes = [
        (scope, change) for scope in rules for change in scope.clause.rule.do if isinstance(change, Deal)
    ]
    for scope, change in sorted(changes, key=lambda pair: pair[1].deal != "instead"):
        _change(plan, scope, change)
    return plan


def declare_damage(world: World, dealer: Character, plan: DamagePlan, moment: Moment) -> DamagePlan:
    """Apply, and pay for, the rules of a character's that don't depend on the target."""
    rules = [scope for scope in scopes(world, dealer, When.DEALING_DAMAGE, moment) if scope.automatic]
    for scope in rules:
        scope.set_off()
    return _changed(plan, rules)


def affordable(scope: Scope) -> bool:
    return passes(lambda _: scope.require_use(), scope.world)


def _ask(world: World, harm: Harm, choices: Sequence[Scope]) -> bool:
    if not (choices := [scope for scope in choices if affordable(scope)]):
        return False
    waiting = world.add(WaitingHit(harm=harm))
    for scope in choices:
        make_offer(world, Offer(kept=Kept.of(scope), hit=waiting.key, chooser=scope.chooser))
    for target in combatants_at(world, harm.targets):
        world.report(Waits(target))
    return True


def _dealers_rules(world: World, harm: Harm, target: Combatant) -> list[Scope]:
    dealer = world.get(Creature, harm.dealer)
    found = scopes(world, dealer, When.DEALING_DAMAGE, harm.moment, target) if dealer else ()
    declared = isinstance(dealer, Character)
    return [scope for scope in found if scope.about_other or not (declared and scope.automatic)]


def inflict(world: World, harm: Harm, critical: bool = False) -> list[Hit]:
    """Roll once for all targets, and deal it. `critical` is for when the bot tracks none of them."""
    rules: dict[tuple[Key, str], Scope] = {}
    for target in combatants_at(world, harm.targets):
        for scope in _dealers_rules(world, harm, target):
            if rules.setdefault(scope.id, scope) is not scope and scope.about_other:
                rules[scope.id].targets.append(target)
    for scope in rules.values():
        if scope.automatic:  # settled now, since it may have ended by the time that the damage lands
            scope.set_off()
            harm.agreed.append(Kept.of(scope))
    choices = [scope for scope in rules.values() if not scope.automatic]
    return [] if _ask(world, harm, choices) else _roll(world, harm, critical)


def _roll(world: World, harm: Harm, critical: bool = False) -> list[Hit]:
    """Targets against whom the dice differ get a roll of their own."""
    groups: dict[str, tuple[DamagePlan, list[Combatant]]] = {}
    agreed = [kept.scope(world) for kept in harm.agreed]
    for target in combatants_at(world, harm.targets):
        plan = _changed(
            harm.plan, [s.at([target]) for s in agreed if not s.about_other or target in s.targets]
        )
        groups.setdefault(plan.model_dump_json(), (plan, []))[1].append(target)
    hits = []
    for plan, targets in groups.values() or [(harm.plan, [])]:
        roll = roll_damage(world, plan, critical or any(t.key in harm.critical_on for t in targets))
        hits += [hit for target in targets if (hit := deal(world, harm, roll, target))]
    return hits


def deal(world: World, harm: Harm, roll: DamageRoll, target: Combatant) -> Hit | None:
    """A target is spared what a critical on another added."""
    amount = roll.total if target.key in harm.critical_on else replace(roll, critical=0).total
    changes = {"plan": roll.plan, "targets": [target.key], "amount": amount, "agreed": []}
    return deliver(world, harm.model_copy(update=changes))


def _cause(world: World, harm: Harm) -> Cause:
    agreed = [kept.scope(world) for kept in harm.agreed]
    return Cause(world.get(Creature, harm.dealer), harm.moment, harm.plan.hp_more, harm.plan.severity, agreed)


def deliver(world: World, harm: Harm, armor: bool | None = None) -> Hit | None:
    """Damage that is rolled, to its one target. None if it waits."""
    [target], cause = combatants_at(world, harm.targets), _cause(world, harm)
    moment = foreseen(world, target, harm.amount or 0, harm.plan.types, cause)
    found = scopes(world, target, When.TAKING_DAMAGE, moment, cause.dealer) if moment.severity else ()
    if armor is None and _ask(world, harm, [scope for scope in found if not scope.automatic]):
        return None
    return _land(world, harm, target, armor)


def _land(world: World, harm: Harm, target: Combatant, armor: bool | None = None) -> Hit:
    plan, cause = harm.plan, _cause(world, harm)
    hit = take_damage(world, target, harm.amount or 0, plan.types, plan.direct, armor, cause)
    if harm.sequel and hit.dealt:
        sequel = harm.sequel.scope(world)
        trigger = Trigger(sequel.clause, When.DEALS_DAMAGE, sequel.bearer, [hit.creature], hit.moment)
        world.scratch(Agenda).queue.append(trigger)
    return hit


def resume(world: World, waiting: WaitingHit) -> None:
    """With whatever was agreed, and for whoever is still there to take it."""
    harm = waiting.harm
    world.remove(waiting)
    if not (targets := targetable(world, combatants_at(world, harm.targets))):
        return
    if harm.amount is None:
        _roll(world, harm.model_copy(update={"targets": [target.key for target in targets]}))
    else:
        _land(world, harm, targets[0])


def plain_harm(target: Combatant, amount: int, types: Sequence[DamageType], direct: bool = False) -> Harm:
    """A number that needs no roll."""
    return Harm(plan=DamagePlan.of("0", types, direct), targets=[target.key], amount=amount)
