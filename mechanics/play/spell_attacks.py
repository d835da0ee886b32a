"""An ability's attack, declared as a weapon's is, so that it can take a weapon's place in a Tag Team roll."""

from collections.abc import Sequence

from mechanics.core.abilities.effects import Rule
from mechanics.core.abilities.held import Moment
from mechanics.core.characters.character import Character
from mechanics.core.creatures.clauses import Clause
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import Combatant
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import Harm
from mechanics.core.fights.paying import pay_for
from mechanics.core.fights.pending import Kept
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.targeting import Aim, begin_attack
from mechanics.core.rolls.duality import RollPlan
from mechanics.core.state.world import World
from mechanics.core.stats import Stat
from mechanics.core.text import fold, named
from mechanics.play.abilities.branching import Pool
from mechanics.play.abilities.own import attempt_for, deals_damage
from mechanics.play.abilities.steps import run
from mechanics.play.abilities.using import action_roll_in, moves_of, require_usable, strike_of
from mechanics.play.attempt import Attempt
from mechanics.play.blows import Blow
from mechanics.play.planning import aim_attack, gather_roll, moment_of


def attacks_of(world: World, character: Character) -> list[Clause]:
    rolled = ((clause, action_roll_in(clause)) for clause in moves_of(world, character))
    return [c for c, step in rolled if step and deals_damage(step) and "weapon" not in step.attempt]


def attack_names(world: World, character: Character) -> list[str]:
    """The weapons in their hands, and the abilities that they could attack with just now."""
    ready = (c for c in attacks_of(world, character) if passes(require_usable, world, Scope(world, c)))
    return list(dict.fromkeys([*(w.name for w in character.kit.wielded), *(c.held.name for c in ready)]))


def spell_named(world: World, character: Character, name: str | None) -> Clause | None:
    """A weapon of that name comes first. With no name, it is the ability that they strike with, if any."""
    if not name:
        return strike_of(world, character)
    found = (clause for clause in attacks_of(world, character) if fold(clause.held.name) == fold(name))
    return None if named(name, character.kit.wielded) else next(found, None)


def declare_spell(
    world: World, clause: Clause, declared: Attempt, targets: Sequence[Combatant]
) -> tuple[RollPlan, list[Aim], Blow]:
    scope, character, step = (
        Scope(world, clause, targets=list(targets)),
        clause.bearer,
        action_roll_in(clause),
    )
    assert step and isinstance(character, Character)
    require_usable(world, scope)
    pay_for(scope)
    attempt = attempt_for(step, scope, character, declared)
    plan, moment = gather_roll(world, character, attempt), moment_of(attempt).but(attack=True)
    plan.bonuses += character.bonuses(Stat.ATTACK)
    aims = aim_attack(world, character, plan, targets, moment)
    begin_attack(world, character, targets, moment)
    scope.attack = moment
    blow = Blow(
        weapon=clause.held.name,
        damage=DamagePlan(dice="0"),
        spell=attempt.spell,
        then=Kept.of(scope, Rule(do=step.success, pile=clause.rule.pile)),
    )
    return plan, aims, blow


def harms_of(world: World, blow: Blow, targets: Sequence[Combatant], moment: Moment) -> list[Harm]:
    """Run what a spell does on a success, and hand back its damage undealt."""
    assert blow.then
    scope, pool = blow.then.scope(world).at(targets), world.scratch(Pool)
    scope.moment = scope.attack = moment.but(count=scope.moment.count)
    pool.open, pool.targets, pool.harms = True, [target.key for target in targets], []
    run(scope, blow.then.rule.do)
    pool.open = False
    return pool.harms
