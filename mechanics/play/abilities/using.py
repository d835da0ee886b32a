"""What is done by choice: using an ability, answering an offer, and the GM's spotlight and attacks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import starmap

from mechanics.core.abilities.ability import Ability, Kind
from mechanics.core.abilities.effects import Clear, Damage, Rule, Soften, Try, every_effect
from mechanics.core.abilities.held import Held, Moment
from mechanics.core.abilities.terms import When, has_dice
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import keeps_sheets, reading
from mechanics.core.creatures.clauses import Clause
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import bearer_passes, clauses_of, require_unbarred
from mechanics.core.errors import OvertakenError, RuleError
from mechanics.core.fights.able import passes, require_able, require_targets
from mechanics.core.fights.adversary import Adversary, Combatant, bring_on, combatants_at
from mechanics.core.fights.aiming import (
    candidates,
    may_be_aimless,
    most_count,
    most_targets,
    options,
    within_reach,
)
from mechanics.core.fights.paying import (
    require_use,
)
from mechanics.core.fights.pending import Offer, Waiting, withdraw
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.spotlight import give_spotlight
from mechanics.core.inventory.carrying import hand
from mechanics.core.lore.lore import Sort
from mechanics.core.state.entities import references
from mechanics.core.state.world import World
from mechanics.core.text import Labelled, counted, find
from mechanics.core.written_damage import read_written
from mechanics.play.abilities.own import Declared
from mechanics.play.abilities.resolving import answer, land_hits_on, move_on, resolve
from mechanics.play.abilities.simple import METERS
from mechanics.play.abilities.steps import perform, whom
from mechanics.play.abilities.swings import follow_swings
from mechanics.play.abilities.throws import WaitingRoll
from mechanics.play.action import take_turn
from mechanics.play.adversary_attack import (
    AdversaryRoll,
    require_able_to_attack,
    require_in_play,
    require_standard_attack,
    swing_at,
)
from mechanics.play.attempt import Attempt


@dataclass(frozen=True)
class Noted(About):
    """What an ability that has been used leaves to the table."""

    scope: Scope

    @property
    def for_gm(self) -> bool:
        return not self.creature.is_pc


def moves_of(world: World, creature: Creature) -> list[Clause]:
    """The rules that are used by choice."""
    return [clause for clause in clauses_of(world, creature) if When.USED in clause.rule.when]


def strike_of(world: World, character: Character) -> Clause | None:
    """The ability that they attack with when they name no weapon."""
    strikes = (clause for clause in moves_of(world, character) if clause.held.ability.strike)
    return next((clause for clause in reversed([*strikes]) if bearer_passes(clause, clause.rule.given)), None)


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
        elif isinstance(bearer, Character):
            require_able(world, bearer, reaction=scope.clause.held.ability.kind is Kind.REACTION)
        unaimed = rule.given.model_copy(update={"targets": None})
        world.limit(scope.holds(unaimed), f"What {scope.name} needs is not so just now.")
    if isinstance(bearer, Character) and not offered and rule.targets:
        require_present(bearer)
    for step in (effect for effect in rule.do if isinstance(effect, Soften)):
        hurt = [c for c in whom(scope, step) if isinstance(c, Character)]
        if hurt and keeps_sheets(world) and not any(c.hp.marked for c in hurt):
            raise RuleError(f"{hurt[0].name} has no hit for {scope.name} to soften.")
    require_use(scope)
    world.limit(most_count(scope) > 0, f"{bearer.name} has nothing to spend on {scope.name}.")
    if rule.picks and not options(scope):
        raise RuleError(f"{bearer.name} has no {rule.picks} for {scope.name}.")
    if may_be_aimless(scope) and not offered:
        return
    if rule.targets and not candidates(scope):
        raise RuleError(f"There is nobody for {scope.name} to be aimed at.")
    enough = not rule.targets or len(within_reach(scope)) >= (rule.given.targets or 1)
    world.limit(enough, f"There are too few for {scope.name} to be aimed at.")


@dataclass(frozen=True)
class Picks:
    targets: Sequence[Combatant] = ()
    count: int = 1
    choice: str = ""


NOTHING = Picks()


def _aimed(world: World, scope: Scope, picks: Picks) -> Scope:
    rule, most, targets = scope.clause.rule, most_count(scope), picks.targets
    if picks.count > 1 and not rule.count:
        raise RuleError(f"{scope.name} takes no count.")
    world.limit(picks.count <= most, f"{scope.name} goes up to {most} just now.")
    scope.moment = scope.moment.but(count=picks.count) if rule.count else scope.moment
    if rule.picks:
        choice = find(picks.choice, starmap(Labelled, options(scope).items()), rule.picks)
        scope.moment = scope.moment.but(choice=choice.name, picked=choice.thing)
    if not rule.targets:
        if targets:
            raise RuleError(f"{scope.name} takes no target.")
        return scope
    pool, most = [candidate.key for candidate in within_reach(scope)], most_targets(scope)
    for target in targets:
        if scope.bearer.is_pc and target.key not in pool:
            require_targets(world, [target])
        world.limit(target.key in pool, f"{scope.name} can't be aimed at {target.name}.")
    world.limit(len(targets) <= most, f"{scope.name} takes {counted(most, 'target')} at most.")
    least = rule.given.targets or int(not may_be_aimless(scope))
    world.limit(len(targets) >= least, f"{scope.name} takes {counted(least, 'target')} at least.")
    for ally in targets:
        if isinstance(ally, Adversary) and not scope.bearer.is_pc:
            bring_on(world, ally)
    return scope.at(targets[: scope.number(rule.most)] if has_dice(scope.text(rule.most)) else targets)


def _note(world: World, scope: Scope) -> None:
    ability = scope.clause.held.ability
    if ability.manual or not scope.clause.rule.do or (scope.bearer.is_pc and ability.note):
        world.report(Noted(scope.bearer, scope))


def action_roll_in(clause: Clause) -> Try | None:
    effects = every_effect(clause.rule.do)
    return next((effect for effect in effects if isinstance(effect, Try) and not effect.reaction), None)


def _is_shared(scope: Scope, picks: Picks) -> bool:
    """Whether it is a potion, or the like, that is named for a character."""
    potion = scope.perk and scope.perk.sort is Sort.CONSUMABLE and not scope.clause.rule.targets
    return bool(
        potion and len(picks.targets) == 1 and picks.targets[0].is_pc and not action_roll_in(scope.clause)
    )


def _handed(scope: Scope, taker: Combatant) -> Scope:
    world, giver = scope.world, scope.bearer
    assert scope.perk and isinstance(giver, Character) and isinstance(taker, Character)
    if taker is not giver:
        require_present(giver)
        hand(world, giver, taker, scope.perk.name, 1)
    return Scope(world, next((c for c in moves_of(world, taker) if c.id == scope.clause.id), scope.clause))


def _confirm_if_idle(world: World, scope: Scope) -> None:
    steps = scope.clause.rule.do
    if steps and keeps_sheets(world) and all(isinstance(step, Clear) for step in steps):
        pairs = [(c, step) for step in steps if isinstance(step, Clear) for c in whom(scope, step)]
        if pairs and all(
            isinstance(c, Character) and not reading(c, METERS[step.clear])[0] for c, step in pairs
        ):
            world.confirm(f"{scope.name} would have nothing to clear.", go="Use it anyway")


def use(world: World, clause: Clause, picks: Picks = NOTHING, attempt: Attempt | None = None) -> None:
    """A secret adversary is revealed by it. `attempt` is what a player adds to its roll."""
    scope, bearer = Scope(world, clause), clause.bearer
    require_usable(world, scope)
    if _is_shared(scope, picks):
        scope, picks = _handed(scope, picks.targets[0]), replace(picks, targets=())
    scope = _aimed(world, scope, picks)
    if isinstance(bearer, Character):
        for character in (c for c in (bearer, scope.bearer, *scope.targets) if isinstance(c, Character)):
            land_hits_on(world, character)
        if world.earlier and not passes(
            require_able, world, bearer, clause.held.ability.kind is Kind.REACTION
        ):
            raise OvertakenError(f"{bearer.name} fell first, so {scope.name} has not been used.")
        _confirm_if_idle(world, scope)
        if action_roll_in(clause):
            take_turn(world, bearer, picks.targets)
        elif attempt and attempt != Attempt() and not any(isinstance(e, Try) for e in clause.rule.do):
            raise RuleError(f"{scope.name} makes no roll, so leave out what only a roll would use.")
        world.scratch(Declared).attempt = attempt or Attempt()
    elif clause.held.ability.kind is Kind.ACTION:
        move_on(world, spotlit=bearer)
    if isinstance(bearer, Adversary):
        if bearer.defeated:  # by damage that was waiting
            return
        bring_on(world, bearer)
    perform(scope, scope.clause.rule.do, chosen=True)
    _note(world, scope)
    resolve(world)


def take(world: World, offer: Offer, picks: Picks = NOTHING, option: str = "") -> None:
    scope = offer.kept.scope(world)
    if not (option or offer.certain):
        require_usable(world, scope, offered=True)
        scope = _aimed(world, scope, picks)
    answer(world, offer, scope, option)
    if not (option or offer.certain or offer.name):
        _note(world, scope)
    resolve(world)


def concerned_in(world: World, waiting: Waiting) -> list[Combatant]:
    """Whoever made the roll or deals the damage, and whoever it is against."""
    return combatants_at(
        world, references(waiting.throw.roller if isinstance(waiting, WaitingRoll) else waiting)
    )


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
        kinds = " and ".join(written.dealt_as() or [adversary.attack.damage_type])
        damage = f"{written.dice} {'direct ' * written.direct}{kinds}"
    else:
        require_standard_attack(world, adversary, targets)
    move_on(world, spotlit=adversary)
    if adversary.defeated:
        return None
    roll = swing_at(world, adversary, targets, attempt, standard=not damage)
    scope = Scope(world, Clause(adversary, Held(adversary.attack.name, Ability()), 0, Rule()))
    scope.attack = Moment(attack=True, standard=not damage)
    follow_swings(scope, adversary, roll, [Damage(damage=damage or "standard")], [])
    resolve(world)
    return roll
