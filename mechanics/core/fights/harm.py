"""Damage on its way. The dealer's rules change its dice, and it waits wherever someone has a choice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import Field

from mechanics.core.abilities.changes import Deal, Take
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import SEVERITIES, When, has_dice
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Agenda, Trigger
from mechanics.core.dice.expression import Pool, parse
from mechanics.core.dice.source import roll_several
from mechanics.core.fights.able import targetable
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
from mechanics.core.fights.paying import (
    set_off,
)
from mechanics.core.fights.pending import Kept, Waiting, wait_for
from mechanics.core.fights.scope import Scope, scopes
from mechanics.core.state.entities import Key, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, DamageType
from mechanics.core.written_damage import read_written

_LONGEST_COMBO = 20
_TO_THE_FIRST_DICE = ("extra die", "proficiency", "exploding", "reroll", "die", "best die")


class Harm(Model):
    plan: DamagePlan
    targets: list[Key]
    critical_on: list[Key] = Field(default_factory=list)
    dealer: Key | None = None
    moment: Moment = Field(default_factory=Moment)
    amount: int | None = None  # once it is rolled
    agreed: list[Kept] = Field(default_factory=list)  # rules that apply, and are paid for
    sequel: Kept | None = None  # for each target who marks HP


class WaitingHit(Waiting, kind="waiting_hit"):
    harm: Harm


@dataclass(frozen=True)
class Waits(About):
    """Damage to this creature waits for an answer."""


def _first_dice(pool: Pool, how: str, amount: int) -> str:
    """Steps apply from left to right, so dice are rerolled before any is dropped."""
    size, sides, steps = pool.size, pool.sides, "".join(step.text for step in pool.steps)
    bang = "!" * (pool.explodes or how == "exploding")
    if how == "extra die":
        size, steps = (size, steps) if "dl1" in steps else (size + 1, f"{steps}dl1")
    elif how == "proficiency":
        size = max(1, size + amount)
    elif how == "die":
        sides = amount
    elif how == "reroll":
        steps = f"ro<{min(sides - 1, amount or sides // 2) + 1}{steps}"
    elif how == "best die":
        return f"{size - 1}d{sides}{bang}{steps}+{sides}" if size > 1 + ("dl1" in steps) else str(sides)
    return f"{size}d{sides}{bang}{steps}"


def _combo(scope: Scope, sides: int) -> Bonus:
    """Dice that are rolled until one falls below the one before, and that nothing else alters."""
    faces = list(roll_several(scope.world.dice, 2, sides))
    while faces[-1] >= faces[-2] and len(faces) < _LONGEST_COMBO:
        faces += roll_several(scope.world.dice, 1, sides)
    return Bonus(f"{scope.name} d{sides} ({', '.join(map(str, faces))})", sum(faces))


def _is_idle(plan: DamagePlan, change: Deal) -> bool:
    """Whether it would change dice that are rolled already, or a Proficiency that they don't use."""
    too_late = plan.told and change.deal in (*_TO_THE_FIRST_DICE, "ones")
    return too_late or (change.deal == "proficiency" and not plan.scales)


def _change(plan: DamagePlan, scope: Scope, change: Deal) -> None:
    if _is_idle(plan, change):
        return
    text = scope.text(change.amount)
    if severity := SEVERITIES.get(word := text.removeprefix("direct ")):
        plan.severity, plan.dice, plan.direct = severity, "0", plan.direct or word != text
        return
    written = read_written(text)
    if change.deal == "combo":
        plan.bonuses.append(_combo(scope, max(2, scope.plain(written.dice))))
    elif change.deal in ("more", "less") and not has_dice(written.dice):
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
        case "ones":
            plan.ones = scope.plain(written.dice)
        case "half":
            plan.half = True
        case "double":
            plan.doublings += 1
        case "hp more":
            plan.hp_more.append(Bonus(scope.name, scope.signed(written.dice)))
        case how if how in _TO_THE_FIRST_DICE:
            first, *rest = parse(plan.dice).tokens
            if isinstance(first, Pool):
                plan.maxed += first.sides * (how == "best die")
                plan.dice = "".join(
                    [_first_dice(first, change.deal, scope.plain(written.dice)), *map(str, rest)]
                )
    plan.direct |= written.direct or change.deal == "direct"
    plan.mixed |= change.deal == "mixed" or (change.deal == "more" and not {*written.types} <= {plan.type})


def _changed(plan: DamagePlan, rules: Sequence[Scope]) -> DamagePlan:
    """Other dice go in first, so that they don't wipe out what is added."""
    plan = plan.quick_copy({name: list(getattr(plan, name)) for name in ("bonuses", "hp_more", "sources")})
    changes = [
        (scope, change) for scope in rules for change in scope.clause.rule.do if isinstance(change, Deal)
    ]
    for scope, change in sorted(changes, key=lambda pair: pair[1].deal != "instead"):
        _change(plan, scope, change)
    return plan


def declare_damage(world: World, dealer: Character, plan: DamagePlan, moment: Moment) -> DamagePlan:
    """Apply, and pay for, the rules that are settled before the roll."""
    rules = [scope for scope in scopes(world, dealer, When.DEALING_DAMAGE, moment) if scope.early]
    for scope in rules:
        set_off(scope)
    return _changed(plan, rules)


def _ask(world: World, harm: Harm, choices: Sequence[Scope]) -> bool:
    if not (choices and wait_for(world, WaitingHit(harm=harm), choices)):
        return False
    for target in combatants_at(world, harm.targets):
        world.report(Waits(target))
    return True


def _is_still_to_come(scope: Scope, dealer: Creature, plan: DamagePlan) -> bool:
    """A character's damage that was rolled for several has had every rule that holds for them all."""
    if scope.automatic:
        had = plan.told and dealer.is_pc and not scope.about_other
        return not (had or (scope.early and scope.bearer is dealer))
    changes = [effect for effect in scope.clause.rule.do if isinstance(effect, Deal)]
    return not (changes and all(_is_idle(plan, change) for change in changes))


def _dealers_rules(world: World, harm: Harm, target: Combatant | None) -> list[Scope]:
    dealer = world.get(Creature, harm.dealer)
    found = (
        scopes(world, dealer, When.DEALING_DAMAGE, harm.moment.but(types=list(harm.plan.types)), target)
        if dealer
        else ()
    )
    return [scope for scope in found if dealer and _is_still_to_come(scope, dealer, harm.plan)]


def without_choices(world: World, harm: Harm, target: Combatant | None) -> DamagePlan:
    """Its dice, for damage that can't wait."""
    rules = [scope for scope in _dealers_rules(world, harm, target) if scope.automatic]
    for scope in rules:
        set_off(scope)
    return _changed(harm.plan, rules)


def roll_for_all(world: World, harm: Harm) -> DamagePlan:
    """A character's damage as a number, for targets who will take it one by one."""
    plan = without_choices(world, harm, None)
    total = roll_damage(world, plan, "critical" in harm.moment.result).total
    number = DamagePlan.of(str(total), plan.types, plan.direct)
    number.type, number.hp_more, number.severity, number.told = plan.type, plan.hp_more, plan.severity, True
    return number


def inflict(world: World, harm: Harm) -> list[Hit]:
    """Roll once for all targets, and deal it. There may be none that the bot tracks."""
    rules: dict[tuple[Key, str], Scope] = {}
    targets: Sequence[Combatant | None] = combatants_at(world, harm.targets)
    for target in targets or [None]:
        for scope in _dealers_rules(world, harm, target):
            if rules.setdefault(scope.id, scope) is not scope and scope.about_other and target:
                rules[scope.id].targets.append(target)
    for scope in rules.values():
        if scope.automatic:  # settled now, since it may have ended by the time that the damage lands
            set_off(scope)
            harm.agreed.append(Kept.of(scope))
    choices = [scope for scope in rules.values() if not scope.automatic]
    return [] if _ask(world, harm, choices) else _roll(world, harm)


def _roll(world: World, harm: Harm) -> list[Hit]:
    """Targets against whom the dice differ get a roll of their own."""
    groups: dict[str, tuple[DamagePlan, list[Combatant]]] = {}
    agreed = [kept.scope(world) for kept in harm.agreed]
    for target in combatants_at(world, harm.targets):
        plan = _changed(
            harm.plan, [s.at([target]) for s in agreed if not s.about_other or target in s.targets]
        )
        groups.setdefault(plan.model_dump_json(), (plan, []))[1].append(target)
    hits, untracked = [], "critical" in harm.moment.result
    for plan, targets in groups.values() or [(_changed(harm.plan, agreed), [])]:
        roll = roll_damage(
            world, plan, any(t.key in harm.critical_on for t in targets) if targets else untracked
        )
        hits += [hit for target in targets if (hit := deal(world, harm, roll, target))]
    return hits


def deal(world: World, harm: Harm, roll: DamageRoll, target: Combatant) -> Hit | None:
    """A target is spared what a critical on another added."""
    amount = roll.total if target.key in harm.critical_on else replace(roll, critical=0).total
    changes = {"plan": roll.plan, "targets": [target.key], "amount": amount, "agreed": []}
    return deliver(world, harm.quick_copy(changes))


def _cause(world: World, harm: Harm) -> Cause:
    agreed = [kept.scope(world) for kept in harm.agreed]
    return Cause(world.get(Creature, harm.dealer), harm.moment, harm.plan.hp_more, harm.plan.severity, agreed)


def _is_worth_asking(scope: Scope, cause: Cause, direct: bool) -> bool:
    """Half of Minor is still Minor, nobody shields a friend from their own blow, and direct damage
    passes any Armor Slot.
    """
    if direct and scope.clause.rule.cost.armor != "0":
        return False
    takes = [effect.take for effect in scope.clause.rule.do if isinstance(effect, Take)]
    idle = (takes == ["half"] and scope.moment.severity == 1) or (
        "over" in takes and cause.dealer is scope.bearer
    )
    return not (scope.automatic or (idle and scope.bearer.is_pc))


def deliver(world: World, harm: Harm, armor: bool | None = None) -> Hit | None:
    """Damage that is rolled, to its one target. None if it waits."""
    [target], cause = combatants_at(world, harm.targets), _cause(world, harm)
    moment = foreseen(world, target, harm.amount or 0, harm.plan.types, cause)
    found = scopes(world, target, When.TAKING_DAMAGE, moment, cause.dealer) if moment.severity else ()
    if armor is None and _ask(
        world, harm, [s for s in found if _is_worth_asking(s, cause, harm.plan.direct)]
    ):
        return None
    return _land(world, harm, target, armor)


def _land(world: World, harm: Harm, target: Combatant, armor: bool | None = None) -> Hit:
    plan, cause = harm.plan, _cause(world, harm)
    hit = take_damage(world, target, harm.amount or 0, plan.types, plan.direct, armor, cause)
    if harm.sequel and hit.dealt:
        sequel = harm.sequel.scope(world)
        trigger = Trigger(sequel.clause, When.DEALS_DAMAGE, sequel.bearer, [hit.creature], hit.dealers_moment)
        world.scratch(Agenda).queue.append(trigger)
    return hit


def resume(world: World, waiting: WaitingHit) -> None:
    """With whatever was agreed, and for whoever is still there to take it."""
    harm = waiting.harm
    world.remove(waiting)
    if not (targets := targetable(world, combatants_at(world, harm.targets))) and (
        harm.targets or harm.amount is not None
    ):
        return
    if harm.amount is None:
        _roll(world, harm.model_copy(update={"targets": [target.key for target in targets]}))
    else:
        _land(world, harm, targets[0])


def plain_harm(target: Combatant, amount: int, types: Sequence[DamageType], direct: bool = False) -> Harm:
    """A number that needs no roll."""
    return Harm(plan=DamagePlan.of("0", types, direct), targets=[target.key], amount=amount)
