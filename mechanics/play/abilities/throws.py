"""A character's roll between the throw and all that follows from it, while an ability may still change it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import Field

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.changes import Amend
from mechanics.core.abilities.effects import Effects, Rule
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When, Whom
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About, end_conditions
from mechanics.core.creatures.creature import Condition
from mechanics.core.dice.expression import parse
from mechanics.core.fights.able import targetable
from mechanics.core.fights.adversary import Combatant, combatants_at
from mechanics.core.fights.aiming import is_open, most_count
from mechanics.core.fights.paying import set_off
from mechanics.core.fights.pending import Call, Kept, Offer, Waiting, make_offer, spent_by_attacking, wait_for
from mechanics.core.fights.scope import Scope, scopes
from mechanics.core.fights.targeting import aim, begin_attack, conclude_attack, roll_at
from mechanics.core.rolls.countdowns import await_verdict
from mechanics.core.rolls.duality import Duality, ExtraDie, RollPlan
from mechanics.core.rolls.teamwork import GroupRoll
from mechanics.core.state.entities import Key, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus
from mechanics.play.abilities.steps import run
from mechanics.play.attempt import Attempt
from mechanics.play.blows import Blow, land
from mechanics.play.planning import aim_attack, announce_roll, apply_roll, moment_after, moment_of

_HARMS = (fx.Damage, fx.Mark, fx.LoseHope, fx.Impose)


class Throw(Model):
    """A roll, and everything that hangs on it."""

    roller: Key
    roll: Duality
    moment: Moment = Field(default_factory=Moment)
    needs: dict[Key, int] = {}  # the total that each target takes
    blow: Blow | None = None
    landed: bool = False  # its hit is settled elsewhere
    kept: Kept | None = None
    success: Effects = Field(default_factory=list)
    fail: Effects = Field(default_factory=list)
    escaping: Condition | None = None
    group: Key | None = None  # the group action that it helps
    counted: bool = False  # all has followed from it already, and only its total can still change
    used: list[str] = Field(default_factory=list)  # the rules that have changed it

    def hit(self, world: World) -> list[Combatant]:
        return combatants_at(world, (key for key, need in self.needs.items() if self.roll.meets(need)))


class WaitingRoll(Waiting, kind="waiting_roll"):
    throw: Throw
    spent: list[Condition] = []  # by making the attack


@dataclass(frozen=True)
class RollWaits(About):
    pass


@dataclass(frozen=True)
class Rolled(About):
    """A roll that is not the subject of the card that tells it."""

    roll: Duality
    again: bool = False


def throw_at(
    world: World,
    character: Character,
    plan: RollPlan,
    attempt: Attempt,
    targets: Sequence[Combatant],
    attack: bool,
) -> Throw:
    moment = moment_of(attempt).but(attack=attack)
    aims = (aim_attack if attack else aim)(world, character, plan, targets, moment)
    if attack and not attempt.practice:
        begin_attack(world, character, targets, moment)
    roll, needs = roll_at(world, plan, aims, attack, name_all=True)
    return Throw(roller=character.key, roll=roll, moment=moment, needs=needs)


def _amend(roll: Duality, scope: Scope, change: Amend) -> None:
    dice = scope.world.dice
    if change.amend in ("reroll", "reroll hope"):
        roll.hope = dice.roll(roll.hope_sides)
    if change.amend in ("reroll", "reroll fear"):
        roll.fear = dice.roll(roll.fear_sides)
    match change.amend:
        case "add":
            roll.bonuses.append(Bonus(scope.name, scope.signed(change.amount)))
        case "advantage" | "disadvantage":
            sign = 1 if change.amend == "advantage" else -1
            roll.extra.append(ExtraDie(source=scope.name, sides=6, face=dice.roll(6), sign=sign))
        case "swap":
            roll.hope, roll.fear = roll.fear, roll.hope
        case "succeed":
            roll.forced = True
        case "critical":
            roll.hope = roll.fear = max(roll.hope, roll.fear)
        case "with hope" | "with fear":
            roll.lean = "hope" if change.amend == "with hope" else "fear"


def amend_throw(world: World, throw: Throw, scope: Scope) -> None:
    throw.used.append(" ".join(scope.id))
    if changes := [effect for effect in scope.clause.rule.do if isinstance(effect, Amend)]:
        throw.roll = throw.roll.model_copy(deep=True)
        for change in changes:
            _amend(throw.roll, scope, change)
        world.report(Rolled(world.need(Character, throw.roller), throw.roll, again=True))


def throw_choices(world: World, throw: Throw) -> list[Scope]:
    roller, aimed = world.need(Character, throw.roller), combatants_at(world, throw.needs)
    found = scopes(
        world, roller, When.ROLLING, moment_after(throw.roll, throw.moment), next(iter(aimed), None)
    )
    return [scope for scope in found if " ".join(scope.id) not in throw.used and _may_matter(throw, scope)]


class _Luckiest:
    def roll(self, sides: int) -> int:
        return sides


def _only_adds(scope: Scope) -> list[Amend]:
    """Its additions, if it changes a roll in no other way."""
    changes = [effect for effect in scope.clause.rule.do if isinstance(effect, Amend)]
    return changes if all(change.amend == "add" for change in changes) else []


def _may_matter(throw: Throw, scope: Scope) -> bool:
    """A bonus that could not reach the Difficulty is not worth a wait."""
    roll, adds = throw.roll, _only_adds(scope)
    if scope.automatic or not adds or roll.succeeded is not False or roll.concealed:
        return bool(adds) or not throw.counted
    best = replace(scope, moment=scope.moment.but(count=most_count(scope)))
    most = sum(parse(best.text(change.amount)).roll(_Luckiest()).total for change in adds)
    return any("{last}" in c.amount for c in adds) or roll.total + most >= (roll.difficulty or 0)


def let_stand(world: World, throw: Throw, final: bool = False) -> None:
    """Follow it through, unless someone has an ability that could change it."""
    choices = throw_choices(world, throw)
    for scope in (scope for scope in choices if scope.automatic):
        set_off(scope)
        amend_throw(world, throw, scope)
    choices = (
        [scope for scope in throw_choices(world, throw) if is_open(scope)] if choices and not final else []
    )
    bare = throw.roll.succeeded is None and not (throw.blow or throw.kept or throw.escaping or throw.landed)
    if choices and bare and all(map(_only_adds, choices)):
        conclude(world, throw)
        wait_for(world, WaitingRoll(throw=throw.model_copy(update={"counted": True})), choices)
    elif choices and wait_for(world, waiting := WaitingRoll(throw=throw), choices):
        roller = world.need(Character, throw.roller)
        waiting.spent = spent_by_attacking(world, roller) if throw.moment.attack else []
        world.report(RollWaits(roller))
        _record(world, throw)
    else:
        conclude(world, throw)


def _record(world: World, throw: Throw) -> Call | None:
    if (group := world.get(GroupRoll, throw.group)) and group.open:
        group.reactions[throw.roller] = throw.roll
    if call := _call_of(world, throw):
        call.results[throw.roller] = throw.roll
    return call


def _call_of(world: World, throw: Throw) -> Call | None:
    return world.get(Call, throw.kept.call) if throw.kept and not throw.needs else None


def _after_a_critical(success: Effects) -> Effects:
    """A success that harms the roller is escaped, with its moves and choices. One that rewards is kept."""
    every = fx.every_effect(success)
    if not any(isinstance(effect, _HARMS) and effect.to is Whom.TARGET for effect in every):
        return success
    return [e for e in success if not (isinstance(e, (*_HARMS, fx.Move, fx.Choose)) and e.to is Whom.TARGET)]


def _branches(
    world: World, throw: Throw, kept: Kept, moment: Moment, hit: list[Combatant], missed: list[Combatant]
) -> None:
    roll, scope = throw.roll, kept.scope(world)
    scope.moment = moment_after(roll, scope.moment)
    scope.attack, success = moment if moment.attack else None, list(throw.success)
    if call := _record(world, throw):
        scope.difficulty = call.difficulty
        if roll.critical and roll.reaction:
            success = _after_a_critical(success)
    allies = [target for target in scope.targets if target.key not in throw.needs]
    if roll.succeeded is None and success:
        options = {"It succeeds": throw.success, "It fails": throw.fail}
        make_offer(world, Offer(kept=Kept.of(scope, Rule()), options=options, chooser=throw.roller))
    if roll.succeeded:
        critical = roll.critical and not roll.reaction  # which is no attack, so adds no damage
        run(replace(scope, targets=hit + allies, critical_on=hit * critical), success)
    if missed or roll.succeeded is False:
        scope.moment = scope.moment.but(missed=True)
        run(scope.at(missed + allies * (not roll.succeeded)), throw.fail)


def _escape(world: World, character: Character, condition: Condition, roll: Duality) -> None:
    if roll.succeeded:
        end_conditions(world, character, lambda held: held.goes_with(condition))
    elif roll.succeeded is None:
        unjudged = await_verdict(world, roll)
        unjudged.escaper, unjudged.condition = character.key, condition


def conclude(world: World, throw: Throw) -> None:
    if throw.counted:
        return
    character, roll = world.need(Character, throw.roller), throw.roll
    moment, aimed = moment_after(roll, throw.moment), combatants_at(world, throw.needs)
    hit = targetable(world, throw.hit(world), wounding=False)
    missed = [target for target in aimed if not roll.meets(throw.needs[target.key])]
    announce_roll(world, [character], roll, throw.moment, aimed)
    if roll.succeeded and throw.blow:
        land(world, character, throw.blow, hit, moment)
    if moment.attack and roll.succeeded and not (throw.blow or throw.landed):
        conclude_attack(world, character, hit, moment, hit=True)
    if moment.attack and (missed or roll.succeeded is False):
        conclude_attack(world, character, missed, moment, hit=False)
    if throw.group:
        _record(world, throw)
    if throw.kept:
        _branches(world, throw, throw.kept, moment, hit, missed)
    apply_roll(world, [character], roll)
    if throw.escaping:
        _escape(world, character, throw.escaping, roll)
