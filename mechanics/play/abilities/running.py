"""Running a rule's effects in order, with those that branch."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.effects import Effect, Rule
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import SEVERITIES, Given, When, has_dice
from mechanics.core.characters import resources
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.resources import Meter, keeps_sheets
from mechanics.core.fights.able import passes, targetable
from mechanics.core.fights.adversary import Adversary, Combatant, bonuses_of, change_hp, change_stress
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import Harm, inflict
from mechanics.core.fights.pending import Call, Called, Kept, Offer, make_offer, open_call
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.targeting import difficulty_against
from mechanics.core.stats import Stat
from mechanics.core.written_damage import read_written
from mechanics.play.abilities.simple import METERS, do, fighters, whom
from mechanics.play.adversary_attack import AdversaryRoll, foe_reacts, roll_to_hit, standard_damage
from mechanics.play.attempt import Attempt

_MOST_ATTACKS = 20


@dataclass(frozen=True)
class Used(About):
    """It is told only if the table sees something come of it."""

    feature: str
    chosen: bool


@dataclass(frozen=True)
class Attacked(About):
    roll: AdversaryRoll


def run(scope: Scope, effects: Sequence[Effect]) -> None:
    for effect in effects:
        if isinstance(effect, fx.Step):
            do(effect, scope)


def perform(scope: Scope, effects: Sequence[Effect], pay: bool = True, chosen: bool = False) -> None:
    """Run effects under the ability's name. A choice that the GM made is always told."""
    facts, used = scope.world.facts, Used(scope.bearer, scope.name, chosen)
    before = set(map(id, facts))
    if pay:
        scope.pay()
    run(scope, effects)
    new = [n for n, fact in enumerate(facts) if id(fact) not in before]
    ends_itself = scope.clause.condition and all(isinstance(effect, fx.End) for effect in effects)
    if not (scope.clause.held.item or ends_itself) and any(not facts[n].for_gm for n in new):
        facts.insert(new[0], used)


def _branch(scope: Scope, targets: Sequence[Combatant], effects: Sequence[Effect]) -> None:
    if targets and effects:
        inner = scope.at(targets)
        run(inner, effects)
        scope.moment = inner.moment


@do.register
def _attack(step: fx.Attack, scope: Scope) -> None:
    world, standard = scope.world, step.attack == "standard"
    attacker = scope.source if scope.bearer.is_pc else scope.bearer
    if attacker is None or attacker.is_pc:
        return
    attempt = Attempt(
        modifier=step.plus, advantage=step.edge == "advantage", disadvantage=step.edge == "disadvantage"
    )
    extra = "" if step.extra == "0" else f"+{scope.text(step.extra)}"
    on_hit = [*[fx.Damage(damage="standard")] * standard, *step.hit]
    swung = replace(scope, attack=Moment(attack=True, standard=standard), extra=extra, critical_on=[])
    landed, targets = Counter[str](), []
    for _ in range(min(_MOST_ATTACKS, scope.number(step.times))):
        if not (targets := [t for t in targetable(world, fighters(scope, step)) if t is not attacker]):
            break
        roll = roll_to_hit(world, attacker, targets, attempt, step.modifier, standard)
        world.report(Attacked(attacker, roll))
        critical = [target for target in targets if roll.is_critical_on(target)]
        swung.critical_on = swung.critical_on + critical if step.combine else critical
        if step.combine:
            landed.update(target.key for target in roll.hit)
        else:
            _branch(swung, roll.hit, on_hit)
            _branch(swung, [swing.target for swing in roll.swings if not swing.hits], step.miss)
    for target in targets if step.combine else ():
        _branch(
            replace(swung, repeats=landed[target.key]), [target], on_hit if landed[target.key] else step.miss
        )
    scope.moment = swung.moment


def _plan(step: fx.Damage, scope: Scope) -> DamagePlan:
    text = scope.text(step.damage)
    word, dealer = text.removeprefix("direct "), scope.source
    if word in SEVERITIES:
        return DamagePlan(dice="0", severity=SEVERITIES[word], direct=word != text)
    if word == "standard" and isinstance(dealer, Adversary):
        plan = standard_damage(dealer)
        plan.dice, plan.direct = plan.dice + scope.extra, plan.direct or word != text
    else:
        written = read_written("0" if word == "standard" else text)
        plan = DamagePlan.of(written.dice, written.dealt_as(), written.direct)
    times = scope.number(step.times)
    apiece = min(times, _MOST_ATTACKS) if has_dice(plan.dice) and not step.times.isdigit() else 1
    plan.dice = "+".join([plan.dice] * scope.repeats * apiece) or "0"
    if scope.shared is not None and has_dice(plan.dice):
        if plan.dice not in scope.shared:
            scope.shared[plan.dice] = max(0, scope.signed(plan.dice))
        plan.dice, plan.told = str(scope.shared[plan.dice]), True
    plan.half, plan.times = step.half, times if apiece == 1 else 1
    if isinstance(scope.bearer, Adversary) and not scope.clause.condition:
        plan.bonuses = bonuses_of(scope.world, scope.bearer, Stat.DAMAGE)
    return plan


@do.register
def _damage(step: fx.Damage, scope: Scope) -> None:
    if not (targets := targetable(scope.world, fighters(scope, step))):
        return
    # What a condition does to its bearer is nobody's blow.
    nobodys = scope.bearer.is_pc or (scope.clause.condition and scope.bearer in targets)
    sequel = Rule(when=[When.DEALS_DAMAGE], given=Given(marked=1), do=step.wounded)
    harm = Harm(
        plan=_plan(step, scope),
        targets=[target.key for target in targets],
        critical_on=[target.key for target in scope.critical_on],
        dealer=None if nobodys else scope.bearer.key or None,
        moment=scope.attack or Moment(),
        sequel=Kept.of(scope, sequel) if step.wounded else None,
    )
    hits = inflict(scope.world, harm)
    scope.moment = scope.moment.but(
        marked=sum(hit.moment.marked for hit in hits), damage=max((hit.amount for hit in hits), default=0)
    )


@do.register
def _call(step: fx.Call, scope: Scope) -> None:
    world, targets, source = scope.world, fighters(scope, step), scope.source
    own = difficulty_against(world, source or scope.bearer)
    difficulty = own if step.difficulty is None else step.difficulty
    shared: dict[str, int] = {}
    for foe in targets:
        if isinstance(foe, Adversary):
            succeeded = foe_reacts(world, foe, difficulty).succeeded
            _branch(
                replace(scope, shared=shared, attack=None), [foe], step.success if succeeded else step.fail
            )
    if characters := [target.key for target in targets if target.is_pc]:
        call = Call(
            name=scope.name,
            kept=Kept.of(scope, Rule()),
            traits=step.call,
            difficulty=difficulty,
            concealed=not getattr(source, "shown", False),
            reaction=not step.action,
            edge=step.edge,
            fail=step.fail,
            success=step.success,
            called=characters,
            damage=shared,
        )
        world.report(Called(open_call(world, call)))


def _room(scope: Scope, creature: Combatant, meter: Meter) -> int:
    if isinstance(creature, Adversary):
        return {Meter.HP: creature.hp.free, Meter.STRESS: creature.stress.free}.get(meter, 0)
    if not keeps_sheets(scope.world):
        return resources.ALL
    now, most = resources.reading(creature, meter)
    return now if meter is Meter.HOPE else most - now


def _charge(step: fx.Mark | fx.LoseHope) -> tuple[Meter, str]:
    return (METERS[step.mark], step.amount) if isinstance(step, fx.Mark) else (Meter.HOPE, step.lose_hope)


@do.register
def _mark(step: fx.Mark | fx.LoseHope, scope: Scope) -> None:
    world, (meter, typed), targets = scope.world, _charge(step), fighters(scope, step)
    rolled = scope.number(typed) if targets and "{target_" not in typed else None
    moved, short = 0, []
    for creature in targets:
        room = _room(scope, creature, meter)
        amount = scope.at([creature]).number(typed) if rolled is None else rolled
        amount = room if typed == "all" else amount
        if step.otherwise and room < amount:
            short.append(creature)
            continue
        moved += min(amount, room)
        if not (amount := amount if meter in (Meter.HP, Meter.STRESS) else min(amount, room)):
            continue
        if isinstance(creature, Adversary):
            (change_hp if meter is Meter.HP else change_stress)(world, creature, amount)
        else:
            (resources.lose_hope if meter is Meter.HOPE else resources.RAISE[meter])(world, creature, amount)
    _branch(scope, short, step.otherwise)
    scope.moment = scope.moment.but(last=min(moved, 99))


def can_afford(scope: Scope, effects: Sequence[Effect]) -> bool:
    """Whether an option's opening price is one that its chooser can pay."""
    if not (effects and isinstance(step := effects[0], fx.Mark | fx.LoseHope)) or step.otherwise:
        return True
    meter, typed = _charge(step)
    return meter is Meter.HP or all(
        _room(scope, c, meter) >= scope.least(typed) for c in fighters(scope, step)
    )


@do.register
def _check(step: fx.Check, scope: Scope) -> None:
    targets = [c for c in whom(scope, step) if isinstance(c, Character | Adversary)]
    holds = scope.at(targets).holds(step.check)
    if not step.check.about_target:
        run(scope, step.then if holds else step.otherwise)
        return
    suited = [holds and scope.suits(step.check, target) for target in targets]
    for wanted, effects in ((True, step.then), (False, step.otherwise)):
        _branch(scope, [t for t, suits in zip(targets, suited, strict=True) if suits is wanted], effects)


@do.register
def _chance(step: fx.Chance, scope: Scope) -> None:
    total = scope.number(step.roll)
    scope.moment = scope.moment.but(last=total)
    for span, effects in step.results.items():
        low, _, high = span.partition("-")
        if int(low) <= total <= int(high or low):
            run(scope, effects)


@do.register
def _choose(step: fx.Choose, scope: Scope) -> None:
    each = [scope.at([target]) for target in fighters(scope, step)] if step.by == "target" else [scope]
    for own in each:
        chooser = own.targets[0].key if step.by == "target" and own.targets[0].is_pc else None
        *others, last = step.choose
        options = {label: step.choose[label] for label in others if can_afford(own, step.choose[label])}
        if options:
            options[last] = step.choose[last]
            make_offer(scope.world, Offer(kept=Kept.of(own, Rule()), options=options, chooser=chooser))
        else:
            run(own, step.choose[last])


@do.register
def _perhaps(step: fx.Perhaps, scope: Scope) -> None:
    kept = Kept.of(scope, Rule(cost=step.cost, targets=step.targets, do=step.then))
    if passes(lambda _: scope.require_means(step.cost), scope.world):
        make_offer(scope.world, Offer(name=step.offer, kept=kept))
