"""The effects that branch: damage, calls, marks, tests, chance and choices."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.effects import Effect, Rule
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import SEVERITIES, Given, When, Whom, has_dice
from mechanics.core.characters import resources
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.resources import Meter, keeps_sheets
from mechanics.core.creatures.sources import bars, bearer_passes, clauses_of
from mechanics.core.dice.expression import RolledPool, parse
from mechanics.core.fights.able import targetable
from mechanics.core.fights.adversary import Adversary, Combatant, bonuses_of, change_hp, change_stress
from mechanics.core.fights.aiming import is_open
from mechanics.core.fights.damage import DamagePlan, roll_damage
from mechanics.core.fights.harm import Harm, deal, inflict, roll_for_all
from mechanics.core.fights.paying import pay_for
from mechanics.core.fights.pending import Call, Called, Kept, Offer, make_offer, open_call
from mechanics.core.fights.scope import AmountRolled, Scope
from mechanics.core.fights.targeting import PLAIN_DIFFICULTY, difficulty_against
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.core.stats import Stat
from mechanics.core.text import named
from mechanics.core.written_damage import read_written
from mechanics.play.abilities.simple import METERS
from mechanics.play.abilities.steps import branch, do, fighters, run, whom
from mechanics.play.abilities.swings import MOST_ATTACKS
from mechanics.play.adversary_attack import foe_reacts, standard_damage
from mechanics.play.weapon_damage import Strike, character_damage, choose_weapon, weapon_damage


@dataclass(frozen=True)
class Untracked(About):
    """Targets that the bot does not track owe a reaction roll."""

    difficulty: int


def _is_echo(step: fx.Damage, scope: Scope) -> bool:
    """Damage that a character passes on has had its bonuses already."""
    return scope.bearer.is_pc and step.damage.startswith("{damage}")


@dataclass
class Pool:
    """While it is open, damage to its targets is gathered and not dealt, to be part of a greater hit."""

    open: bool = False
    targets: list[Key] = field(default_factory=list)
    harms: list[Harm] = field(default_factory=list)

    def takes(self, harm: Harm) -> bool:
        return self.open and harm.targets == self.targets


def fists_of(world: World, character: Character) -> fx.Try | None:
    """The strike that stands for their primary weapon, while their hands are empty."""
    for clause in clauses_of(world, character) if not character.kit.wielded else ():
        rule = clause.rule
        fists = clause.held.ability.strike and When.USED in rule.when and rule.given.unarmed
        if fists and bearer_passes(clause, rule.given) and not bars(world, character, "use weapons"):
            return next((effect for effect in rule.do if isinstance(effect, fx.Try)), None)
    return None


def _weapon_plan(scope: Scope, dealer: Character) -> DamagePlan:
    """Of the weapon that they are attacking with, or else their primary."""
    fists = fists_of(scope.world, dealer)
    if blow := next((e for e in (fists.success if fists else ()) if isinstance(e, fx.Damage)), None):
        written = read_written(scope.text(blow.damage))
        plan = DamagePlan.of(written.dice, written.dealt_as(), written.direct)
        return character_damage(scope.world, dealer, plan, Moment(attack=True, melee=True, primary=True))
    used = named(scope.attack.weapon, dealer.kit.wielded) if scope.attack else None
    return weapon_damage(scope.world, dealer, used or choose_weapon(dealer, None), Strike())


def _moment_of(scope: Scope) -> Moment:
    return scope.attack or Moment(spell=scope.moment.spell)


def _rolled_once(scope: Scope, dealer: Character, plan: DamagePlan) -> DamagePlan:
    """Everyone whom one use of an ability calls on takes the same roll, with its critical and bonuses."""
    if (dice := plan.dice) not in scope.rolled:
        plan = character_damage(scope.world, dealer, plan, scope.attack) if scope.attack else plan
        harm = Harm(plan=plan, targets=[], dealer=dealer.key, moment=_moment_of(scope))
        scope.rolled[dice] = roll_for_all(scope.world, harm)
    return scope.rolled[dice].model_copy(deep=True)


def damage_plan(step: fx.Damage, scope: Scope) -> DamagePlan:
    text = scope.text(step.damage)
    word, dealer = text.removeprefix("direct "), scope.source
    if word in SEVERITIES:
        return DamagePlan(dice="0", severity=SEVERITIES[word], direct=word != text)
    if word == "weapon" and isinstance(dealer, Character):
        plan = _weapon_plan(scope, dealer)
        plan.direct |= word != text
    elif word == "standard" and isinstance(dealer, Adversary):
        plan = standard_damage(dealer)
        plan.dice, plan.direct = plan.dice + scope.extra, plan.direct or word != text
    else:
        written = read_written("0" if word in ("standard", "weapon") else text)
        types = written.dealt_as() or scope.moment.types * _is_echo(step, scope)
        plan = DamagePlan.of(written.dice, types, written.direct)
        plan.scales = "{proficiency}" in step.damage.replace("{amount}", scope.clause.held.amount)
    times = scope.number(step.times)
    apiece = min(times, MOST_ATTACKS) if has_dice(plan.dice) and not step.times.isdigit() else 1
    plan.dice = "+".join([plan.dice] * apiece) or "0"
    plan.repeats, plan.criticals = scope.repeats, scope.criticals
    if scope.shared is not None and has_dice(plan.dice):
        own = dealer is scope.bearer and word != "weapon" and (plan.dice in scope.rolled or not scope.call)
        if own and isinstance(dealer, Character):
            plan = _rolled_once(scope, dealer, plan)
        else:
            if plan.dice not in scope.shared:
                scope.shared[plan.dice] = max(0, scope.signed(plan.dice))
            plan.dice, plan.told = str(scope.shared[plan.dice]), True
    plan.half, plan.times = step.half, times if apiece == 1 else 1
    if isinstance(scope.bearer, Adversary) and not scope.clause.condition:
        plan.bonuses = bonuses_of(scope.world, scope.bearer, Stat.DAMAGE)
    elif (
        isinstance(scope.bearer, Character)
        and scope.attack
        and word != "weapon"
        and not (plan.told or _is_echo(step, scope))
    ):
        return character_damage(scope.world, scope.bearer, plan, scope.attack)
    return plan


@do.register
def _damage(step: fx.Damage, scope: Scope) -> None:
    targets = targetable(scope.world, fighters(scope, step))
    untracked = scope.bearer.is_pc and step.to is Whom.TARGET and not scope.targets
    if not (targets or untracked):
        return
    # What a rule does to its own bearer is nobody's blow.
    nobodys = any(target is scope.bearer for target in targets)
    sequel = Rule(when=[When.DEALS_DAMAGE], given=Given(marked=1), do=step.wounded)
    harm = Harm(
        plan=damage_plan(step, scope),
        targets=[target.key for target in targets],
        critical_on=[target.key for target in scope.critical_on],
        dealer=None if nobodys else scope.bearer.key or None,
        moment=_moment_of(scope),
        sequel=Kept.of(scope, sequel) if step.wounded else None,
    )
    if _is_echo(step, scope):
        roll = roll_damage(scope.world, harm.plan)
        hits = [hit for target in targets if (hit := deal(scope.world, harm, roll, target))]
    elif (pool := scope.world.scratch(Pool)).takes(harm):
        pool.harms.append(harm)
        return
    else:
        hits = inflict(scope.world, harm)
    scope.moment = scope.moment.but(
        marked=sum(hit.dealers_moment.marked for hit in hits),
        damage=max((hit.amount for hit in hits), default=0),
    )


@do.register
def _call(step: fx.Call, scope: Scope) -> None:
    world, targets, source = scope.world, fighters(scope, step), scope.source
    caller = source or scope.bearer
    own = (scope.moment.total or PLAIN_DIFFICULTY) if caller.is_pc else difficulty_against(world, caller)
    difficulty = own if step.difficulty is None else step.difficulty
    shared: dict[str, int] = {}
    # A character's roll is the attack, and this is its damage. An adversary's call is apart from its hit.
    attack = scope.attack if scope.bearer.is_pc and caller.is_pc else None
    inner = replace(scope, shared=shared, attack=attack)
    if attack:
        inner.critical_on = targets * ("critical" in attack.result)
    for foe in targets:
        if isinstance(foe, Adversary):
            succeeded = foe_reacts(world, foe, difficulty).succeeded
            branch(replace(inner), [foe], step.success if succeeded else step.fail)
    if caller.is_pc and not scope.targets and step.to is Whom.TARGET:
        world.report(Untracked(caller, difficulty))
        run(inner, [effect for effect in step.fail if isinstance(effect, fx.Damage)])
    if characters := [target.key for target in targets if target.is_pc]:
        call = Call(
            name=scope.name,
            kept=Kept.of(scope, Rule()),
            traits=step.call,
            difficulty=difficulty,
            concealed=not getattr(caller, "shown", caller.is_pc),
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
    branch(scope, short, step.otherwise)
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
    if step.check.target_beaten and When.HITS in scope.clause.rule.when:  # the same attack, on more
        critical = "critical" in scope.moment.result
        scope = replace(scope, attack=scope.moment, critical_on=targets * critical)
    if scope.bearer.is_pc and step.to is Whom.TARGET and not scope.targets:  # one that is not tracked
        run(scope, step.otherwise)
    suited = [holds and scope.suits(step.check, target) for target in targets]
    for wanted, effects in ((True, step.then), (False, step.otherwise)):
        branch(scope, [t for t, suits in zip(targets, suited, strict=True) if suits is wanted], effects)


@do.register
def _chance(step: fx.Chance, scope: Scope) -> None:
    rolled = parse(scope.text(step.roll)).roll(scope.world.dice)
    scope.world.report(AmountRolled(scope.bearer, scope.name, rolled))
    faces = [face for part in rolled.parts if isinstance(part, RolledPool) for face in part.faces]
    for total in faces if step.each else [max(0, rolled.total)]:
        scope.moment = scope.moment.but(last=total)
        for span, effects in step.results.items():
            low, _, high = span.partition("-")
            if int(low) <= total <= int(high or low):
                run(scope, effects)


@do.register
def _choose(step: fx.Choose, scope: Scope) -> None:
    each = [scope.at([target]) for target in fighters(scope, step)] if step.by == "target" else [scope]
    for own in each:
        chooser = own.chooser if step.by != "target" else own.targets[0].key if own.targets[0].is_pc else None
        *others, last = step.choose
        options = {label: step.choose[label] for label in others if can_afford(own, step.choose[label])}
        if options:
            options[last] = step.choose[last]
            make_offer(scope.world, Offer(kept=Kept.of(own, Rule()), options=options, chooser=chooser))
        else:
            run(own, step.choose[last])


@do.register
def _perhaps(step: fx.Perhaps, scope: Scope) -> None:
    given = {
        field: getattr(step, field) for field in step.model_fields_set & {"cost", "targets", "most", "count"}
    }
    kept = Kept.of(scope, Rule(**given, do=step.then, pile=scope.clause.rule.pile))
    if not is_open(offered := kept.scope(scope.world)):
        return
    pool = scope.world.scratch(Pool)
    if pool.open and not (pool.harms or step.targets or step.count) and isinstance(step.then[0], fx.Damage):
        pay_for(offered)  # the attack is nothing without it
        run(offered, step.then)
    else:
        make_offer(scope.world, Offer(name=step.offer, kept=kept, chooser=offered.chooser))
