"""What the GM chooses to do with a creature: the spotlight, its features, and the offers that come up."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechanics.core.abilities.ability import Kind
from mechanics.core.abilities.terms import When, has_dice
from mechanics.core.characters.conditions import About
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Clause, clauses_of, require_unbarred
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, Combatant, bring_on
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import inflict
from mechanics.core.fights.pending import Offer, withdraw
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.spotlight import give_spotlight
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.core.written_damage import read_written
from mechanics.play.abilities.resolving import answer, candidates, most_count, move_on, resolve
from mechanics.play.abilities.running import perform
from mechanics.play.adversary_attack import (
    AdversaryRoll,
    harm_from,
    require_able_to_attack,
    require_in_play,
    require_standard_attack,
    roll_to_hit,
    standard_damage,
)
from mechanics.play.attempt import Attempt


@dataclass(frozen=True)
class Noted(About):
    """What a feature that has been used leaves to the GM."""

    scope: Scope

    @property
    def for_gm(self) -> bool:
        return True


def moves_of(world: World, creature: Creature) -> list[Clause]:
    """The rules that the GM uses by choice. A character's are those of conditions."""
    clauses = (clause for clause in clauses_of(world, creature) if not clause.held.item)
    return [clause for clause in clauses if When.USED in clause.rule.when]


def switches_of(world: World, creature: Creature) -> list[Clause]:
    clauses = clauses_of(world, creature)
    return [clause for clause in clauses if When.ALWAYS in clause.rule.when and clause.rule.given.ask]


def flip(clause: Clause, on: bool) -> None:
    usage = clause.bearer.usage
    usage.switches = [id for id in usage.switches if id != clause.id] + [clause.id] * on


def require_usable(world: World, scope: Scope, offered: bool = False) -> None:
    """All that can be checked before it is aimed."""
    bearer, rule = scope.bearer, scope.clause.rule
    if not offered:
        if isinstance(bearer, Adversary):
            require_in_play(world, bearer)
            if scope.clause.held.ability.kind is Kind.ACTION:
                require_unbarred(world, bearer, "act")
        unaimed = rule.given.model_copy(update={"targets": None})
        world.limit(scope.holds(unaimed), f"What {scope.name} needs is not so just now.")
    scope.require_use()
    world.limit(most_count(scope) > 0, f"{bearer.name} has nothing to spend on {scope.name}.")
    if rule.targets and not candidates(scope):
        raise RuleError(f"There is nobody for {scope.name} to be aimed at.")
    enough = not rule.targets or len(within_reach(scope)) >= (rule.given.targets or 1)
    world.limit(enough, f"There are too few for {scope.name} to be aimed at.")


def within_reach(scope: Scope) -> list[Combatant]:
    """An area may catch other adversaries too."""
    rule = scope.clause.rule
    others = scope.allies() if rule.targets == "several" and not scope.bearer.is_pc else []
    return candidates(scope) + [foe for foe in others if scope.suits(rule.given, foe)]


def most_targets(scope: Scope) -> int:
    """Where dice say how many, any may be picked, and the first so many count."""
    rule, pool = scope.clause.rule, len(within_reach(scope))
    if has_dice(rule.most):
        return pool
    return min(pool, 1 if rule.targets in ("one", "ally") else max(1, scope.plain(rule.most, all=pool)))


def _aimed(world: World, scope: Scope, targets: Sequence[Combatant], count: int) -> Scope:
    rule, most = scope.clause.rule, most_count(scope)
    world.limit(count <= most, f"{scope.name} goes up to {most} just now.")
    scope.moment = scope.moment.but(count=count) if rule.count else scope.moment
    if not rule.targets:
        if targets:
            raise RuleError(f"{scope.name} takes no target.")
        return scope
    pool = [candidate.key for candidate in within_reach(scope)]
    for target in targets:
        world.limit(target.key in pool, f"{scope.name} can't be aimed at {target.name}.")
    world.limit(
        len(targets) <= most_targets(scope),
        f"{scope.name} takes {counted(most_targets(scope), 'target')} at most.",
    )
    least = rule.given.targets or 1
    world.limit(len(targets) >= least, f"{scope.name} takes {counted(least, 'target')} at least.")
    for ally in targets:
        if isinstance(ally, Adversary):
            bring_on(world, ally)
    return scope.at(targets[: scope.number(rule.most)] if has_dice(rule.most) else targets)


def _note(world: World, scope: Scope) -> None:
    if scope.clause.held.ability.manual or not scope.clause.rule.do:
        world.report(Noted(scope.bearer, scope))


def use(world: World, clause: Clause, targets: Sequence[Combatant] = (), count: int = 1) -> None:
    """A secret adversary is revealed by it."""
    scope = Scope(world, clause)
    require_usable(world, scope)
    scope = _aimed(world, scope, targets, count)
    if clause.held.ability.kind is Kind.ACTION:
        move_on(world, spotlit=clause.bearer)
    if isinstance(clause.bearer, Adversary):
        if clause.bearer.defeated:  # by damage that was waiting
            return
        bring_on(world, clause.bearer)
    perform(scope, clause.rule.do, chosen=True)
    _note(world, scope)
    resolve(world)


def take(
    world: World, offer: Offer, targets: Sequence[Combatant] = (), count: int = 1, option: str = ""
) -> None:
    scope = offer.kept.scope(world)
    if not (option or offer.certain):
        require_usable(world, scope, offered=True)
        scope = _aimed(world, scope, targets, count)
        if not offer.name:
            _note(world, scope)
    answer(world, offer, scope, option)
    resolve(world)


def decline(world: World, offers: Sequence[Offer]) -> None:
    withdraw(world, *offers)
    resolve(world)


def spotlight(world: World, foe: Adversary) -> None:
    require_in_play(world, foe)
    move_on(world)
    if not foe.defeated:  # by damage that was waiting
        bring_on(world, foe)
        give_spotlight(world, foe)
    resolve(world)


def adversary_attack(
    world: World,
    adversary: Adversary,
    targets: Sequence[Combatant],
    attempt: Attempt,
    damage: str | None = None,
) -> AdversaryRoll | None:
    """Its standard attack, or with `damage` one from a feature that is only text. None if it falls first."""
    if damage:
        require_able_to_attack(world, adversary, targets)
        written = read_written(damage)
        plan = DamagePlan.of(
            written.dice, written.dealt_as() or [adversary.attack.damage_type], written.direct
        )
    else:
        require_standard_attack(world, adversary, targets)
        plan = standard_damage(adversary)
    move_on(world, spotlit=adversary)
    if adversary.defeated:
        return None
    roll = roll_to_hit(world, adversary, targets, attempt, standard=not damage)
    if roll.hit:
        harm = harm_from(world, adversary, plan, roll.hit, roll)
        harm.moment = harm.moment.but(standard=not damage)
        inflict(world, harm)
    resolve(world)
    return roll
