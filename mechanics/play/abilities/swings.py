"""An adversary's or an environment's attack, which may wait for a character to turn it aside."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.changes import Amend
from mechanics.core.abilities.effects import Effect, Effects, Rule
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.conditions import About
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.dice.source import roll_several
from mechanics.core.fights.able import targetable
from mechanics.core.fights.adversary import Combatant
from mechanics.core.fights.pending import Kept, Waiting, as_it_attacked, spent_by_attacking, wait_for
from mechanics.core.fights.scope import Scope, scopes
from mechanics.core.fights.targeting import conclude_each
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.play.abilities.steps import branch, do, fighters, perform
from mechanics.play.adversary_attack import AdversaryRoll, Swing, critical_from, face_that_counts, swing_at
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
    faces: list[int] = []  # the d20s, of which `face` counts
    edge: int = 0  # advantages, less disadvantages
    missed: bool = False  # whatever the numbers say
    kept: Kept
    hit: Effects = []
    miss: Effects = []
    used: list[str] = []
    spent: list[Condition] = []  # the attacker's, by making the attack
    blow: str = ""  # shared by attacks whose damage is combined
    landed: list[bool] = []  # those of them that have hit, each true if a critical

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


def _throw_again(world: World, swing: WaitingSwing, whole: bool) -> None:
    """A reroll keeps its advantage or disadvantage. A disadvantage that comes late cancels one advantage."""
    kept = [] if whole else swing.faces or [swing.face]
    swing.edge -= not whole
    needed = 2 if swing.edge else 1
    swing.faces = [*kept[:needed], *roll_several(world.dice, needed - len(kept), 20)]
    face = face_that_counts(swing.faces, swing.edge)
    lowest, _ = critical_from(world, world.need(Creature, swing.attacker))
    swing.total, swing.face, swing.critical = swing.total - swing.face + face, face, face >= lowest


def amend_swing(world: World, swing: WaitingSwing, scope: Scope) -> None:
    swing.used.append(" ".join(scope.id))
    for change in (effect for effect in scope.clause.rule.do if isinstance(effect, Amend)):
        if change.amend == "add":
            swing.evasion += scope.signed(change.amount)
        elif change.amend in ("reroll", "disadvantage"):
            _throw_again(world, swing, whole=change.amend == "reroll")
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


def _settle(
    scope: Scope, attacker: Creature, landed: Sequence[bool], on_hit: Effects, on_miss: Effects
) -> None:
    """Attacks on the scope's targets, as one blow. `landed` says of each hit whether it is a critical."""
    targets = targetable(scope.world, scope.targets)
    own = replace(scope, repeats=max(1, len(landed)), criticals=max(1, sum(landed)))
    own.critical_on = targets * any(landed)
    _conclude(own, attacker, targets, targets * bool(landed), on_hit, on_miss)


def resume_swing(world: World, swing: WaitingSwing) -> None:
    if world.get(WaitingSwing, swing.key):
        world.remove(swing)
    landed = swing.landed + [swing.critical] * swing.hits
    if rest := [other for other in world.all(WaitingSwing) if swing.blow and other.blow == swing.blow]:
        rest[0].landed += landed
        return
    attacker = world.need(Creature, swing.attacker)
    with as_it_attacked(world, attacker, swing.spent):
        _settle(swing.kept.scope(world), attacker, landed, swing.hit, swing.miss)


def _contested(
    scope: Scope, attacker: Creature, swing: Swing, hit: Effects, miss: Effects
) -> WaitingSwing | None:
    """The attack after whatever answers it unasked, if any ability bears on it."""
    world = scope.world
    if not (
        swing.hits
        and attacker.key
        and any(scopes(world, swing.target, When.BEING_HIT, scope.attack, attacker))
    ):
        return None
    waiting = WaitingSwing(
        attacker=attacker.key,
        target=swing.target.key,
        face=swing.face,
        total=swing.total,
        evasion=swing.difficulty,
        critical=swing.critical,
        faces=list(swing.faces),
        edge=swing.edge,
        kept=Kept.of(scope.at([swing.target]), Rule()),
        hit=hit,
        miss=miss,
        spent=spent_by_attacking(world, attacker),
    )
    while own := next((own for own in swing_choices(world, waiting) if own.automatic), None):
        perform(own, own.clause.rule.do)  # at once, since the next rule may hang on it
        amend_swing(world, waiting, own)
    return waiting


def _set_aside(scope: Scope, attacker: Creature, swing: Swing, hit: Effects, miss: Effects) -> bool:
    """Whether an ability takes the attack on this target apart from the rest."""
    world = scope.world
    if not (waiting := _contested(scope, attacker, swing, hit, miss)):
        return False
    if wait_for(world, waiting, swing_choices(world, waiting)):
        world.report(SwingWaits(swing.target))
    elif waiting.used:
        resume_swing(world, waiting)
    else:
        return False
    return True


def _combine(scope: Scope, attacker: Creature, swings: Sequence[Swing], hit: Effects, miss: Effects) -> None:
    """Each attack on one target may be turned aside, and the damage waits for the last answer."""
    world, landed, waiting = scope.world, list[bool](), list[WaitingSwing]()
    for swing in swings:
        contested = _contested(scope, attacker, swing, hit, miss)
        if contested and wait_for(world, contested, swing_choices(world, contested)):
            waiting.append(contested)
        elif (stands := contested or swing).hits:
            landed.append(stands.critical)
    if not waiting:
        _settle(scope, attacker, landed, hit, miss)
        return
    waiting[0].landed, blow = landed, world.new_id()
    for each in waiting:
        each.blow = blow
    world.report(SwingWaits(swings[0].target))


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
    swings, targets = list[Swing](), []
    for _ in range(min(MOST_ATTACKS, scope.number(step.times))):
        if not (targets := [t for t in targetable(world, fighters(scope, step)) if t is not attacker]):
            break
        roll = swing_at(world, attacker, targets, attempt, step.modifier, standard)
        world.report(Attacked(attacker, roll))
        if step.combine:  # one blow, which is settled together
            swings += roll.swings
        else:
            follow_swings(swung, attacker, roll, on_hit, step.miss)
    for target in targets if step.combine else ():
        _combine(swung.at([target]), attacker, [s for s in swings if s.target is target], on_hit, step.miss)
    scope.moment = swung.moment
