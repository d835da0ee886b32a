"""An adversary's or an environment's attack, which may wait for a character to turn it aside."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.changes import Amend
from mechanics.core.abilities.effects import Effect, Effects, Rule
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.conditions import About
from mechanics.core.creatures.creature import Creature
from mechanics.core.fights.able import targetable
from mechanics.core.fights.adversary import Combatant
from mechanics.core.fights.pending import Kept, Waiting, wait_for
from mechanics.core.fights.scope import Scope, scopes
from mechanics.core.fights.targeting import conclude_each
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.play.abilities.steps import branch, do, fighters, perform
from mechanics.play.adversary_attack import AdversaryRoll, Swing, swing_at
from mechanics.play.attempt import Attempt

MOST_ATTACKS = 20


class WaitingSwing(Waiting, kind="waiting_swing"):
    """An attack as it stands against one character."""

    attacker: Key
    target: Key
    face: int
    total: int
    evasion: int
    critical: bool
    missed: bool = False  # whatever the numbers say
    kept: Kept
    hit: Effects = []
    miss: Effects = []
    used: list[str] = []

    @property
    def hits(self) -> bool:
        return not self.missed and (self.critical or self.total >= self.evasion)


@dataclass(frozen=True)
class Attacked(About):
    roll: AdversaryRoll


@dataclass(frozen=True)
class SwingWaits(About):
    """The attack on this character waits for an answer."""


@dataclass(frozen=True)
class SwingAmended(About):
    face: int
    total: int
    evasion: int
    hits: bool


def amend_swing(world: World, swing: WaitingSwing, scope: Scope) -> None:
    swing.used.append(" ".join(scope.id))
    for change in (effect for effect in scope.clause.rule.do if isinstance(effect, Amend)):
        if change.amend == "add":
            swing.evasion += scope.signed(change.amount)
        elif change.amend in ("reroll", "disadvantage"):
            face = world.dice.roll(20)
            if change.amend == "reroll" or face < swing.face:
                swing.total, swing.face, swing.critical = swing.total - swing.face + face, face, face == 20
        swing.missed |= change.amend == "miss"
        world.report(
            SwingAmended(
                world.need(Creature, swing.target), swing.face, swing.total, swing.evasion, swing.hits
            )
        )


def swing_choices(world: World, swing: WaitingSwing) -> list[Scope]:
    target, attacker = world.need(Creature, swing.target), world.get(Creature, swing.attacker)
    found = scopes(world, target, When.BEING_HIT, swing.kept.attack, attacker) if swing.hits else ()
    return [scope for scope in found if " ".join(scope.id) not in swing.used]


def _conclude(
    scope: Scope,
    attacker: Creature,
    targets: Sequence[Combatant],
    hit: Sequence[Combatant],
    on_hit: Sequence[Effect],
    on_miss: Sequence[Effect],
) -> None:
    moment = (scope.attack or Moment()).but(result=["critical"] * bool(scope.critical_on))
    conclude_each(scope.world, attacker, targets, moment, hit)
    branch(scope, hit, on_hit)
    branch(scope, [target for target in targets if all(target is not other for other in hit)], on_miss)


def resume_swing(world: World, swing: WaitingSwing) -> None:
    if world.get(WaitingSwing, swing.key):
        world.remove(swing)
    scope, attacker = swing.kept.scope(world), world.need(Creature, swing.attacker)
    targets = targetable(world, scope.targets)
    scope.critical_on = targets * swing.critical
    _conclude(scope, attacker, targets, targets * swing.hits, swing.hit, swing.miss)


def _set_aside(scope: Scope, attacker: Creature, swing: Swing, hit: Effects, miss: Effects) -> bool:
    """Whether an ability takes the attack on this target apart from the rest."""
    world = scope.world
    if not (
        swing.hits
        and attacker.key
        and any(scopes(world, swing.target, When.BEING_HIT, scope.attack, attacker))
    ):
        return False
    waiting = WaitingSwing(
        attacker=attacker.key,
        target=swing.target.key,
        face=swing.face,
        total=swing.total,
        evasion=swing.difficulty,
        critical=swing.critical,
        kept=Kept.of(scope.at([swing.target]), Rule()),
        hit=hit,
        miss=miss,
    )
    while own := next((own for own in swing_choices(world, waiting) if own.automatic), None):
        perform(own, own.clause.rule.do)  # at once, since the next rule may hang on it
        amend_swing(world, waiting, own)
    if wait_for(world, waiting, swing_choices(world, waiting)):
        world.report(SwingWaits(swing.target))
    elif waiting.used:
        resume_swing(world, waiting)
    else:
        return False
    return True


def follow_swings(scope: Scope, attacker: Creature, roll: AdversaryRoll, hit: Effects, miss: Effects) -> None:
    now = [swing for swing in roll.swings if not _set_aside(scope, attacker, swing, hit, miss)]
    scope.critical_on = [swing.target for swing in now if swing.critical]
    _conclude(scope, attacker, [s.target for s in now], [s.target for s in now if s.hits], hit, miss)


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
    on_hit: Effects = [*[fx.Damage(damage="standard")] * standard, *step.hit]
    swung = replace(scope, attack=Moment(attack=True, standard=standard), extra=extra, critical_on=[])
    landed, targets = Counter[str](), []
    for _ in range(min(MOST_ATTACKS, scope.number(step.times))):
        if not (targets := [t for t in targetable(world, fighters(scope, step)) if t is not attacker]):
            break
        roll = swing_at(world, attacker, targets, attempt, step.modifier, standard)
        world.report(Attacked(attacker, roll))
        if step.combine:  # one blow, which is settled together
            swung.critical_on += [target for target in targets if roll.is_critical_on(target)]
            landed.update(target.key for target in roll.hit)
        else:
            follow_swings(swung, attacker, roll, on_hit, step.miss)
    for target in targets if step.combine else ():
        times = landed[target.key]
        _conclude(
            replace(swung, repeats=times), attacker, [target], [target] * bool(times), on_hit, step.miss
        )
    scope.moment = swung.moment
