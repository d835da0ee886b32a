"""Draining the queue of triggered rules, and settling what has waited long enough."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechanics.colossus.fight import require_working
from mechanics.core.abilities.changes import Overflow
from mechanics.core.abilities.effects import Step, softens
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Agenda, Trigger, scene_changed
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import Adversary, change_hp, combatants_at
from mechanics.core.fights.aiming import (
    is_open,
)
from mechanics.core.fights.damage import Hit
from mechanics.core.fights.harm import WaitingHit, Waits, resume
from mechanics.core.fights.pending import Kept, Offer, Offered, Waiting, as_it_attacked, make_offer, withdraw
from mechanics.core.fights.scope import Scope, standing
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.world import Fact, World
from mechanics.play.abilities import branching, own, simple  # noqa: F401  (each says what its effects do)
from mechanics.play.abilities.steps import perform
from mechanics.play.abilities.swings import WaitingSwing, amend_swing, resume_swing, swing_choices
from mechanics.play.abilities.throws import WaitingRoll, amend_throw, conclude, throw_choices

MOST_TRIGGERS = 200  # in one action, so that no two rules can set each other off for ever


@dataclass(frozen=True)
class Overflowed(Fact):
    fallen: list[Adversary]


@dataclass(frozen=True)
class WentAhead(Fact):
    waiting: Waiting


@dataclass(frozen=True)
class CutShort(Fact):
    @property
    def for_gm(self) -> bool:
        return True


def _hangs_on_armor(trigger: Trigger, scope: Scope) -> bool:
    """Whether an Armor Slot that may yet be marked would have kept this from happening."""
    now = scope.moment
    if not now.softenable:
        return False
    softened = scope.at(scope.targets)
    softened.moment = now.but(severity=now.severity - 1, marked=now.marked - 1)
    unwounded = trigger.when is When.MARKS_HP and now.marked == 1
    return unwounded or trigger.when is When.DEFEATED or not softened.holds(scope.clause.rule.given)


def _counts_the_wound(scope: Scope) -> bool:
    """Whether an Armor Slot that may yet be marked would change its amounts. Relief need not wait."""
    steps = scope.clause.rule.do
    if not scope.moment.softenable or softens(scope.clause.rule):
        return False
    return any("{marked}" in step.model_dump_json() for step in steps)


def _fire(world: World, trigger: Trigger) -> bool:
    clause, bearer = trigger.clause, trigger.clause.bearer
    scope = Scope.of(world, clause, trigger.subject, trigger.others, trigger.moment)
    if trigger.paid:
        perform(scope.at(trigger.targets), clause.rule.do, pay=False)
        return True
    posthumous = trigger.subject is bearer and trigger.when in (When.DEFEATED, When.COUNTDOWN)
    if not (bearer.in_scene or clause.condition or bearer.is_pc or (posthumous and not bearer.hidden)):
        return False
    if (
        isinstance(bearer, Adversary)
        and bearer.framework
        and not (clause.condition or passes(require_working, world, bearer))
    ):
        return False
    if not (narrowed := scope.narrowed()) or not is_open(narrowed):
        return False
    unless = trigger.moment.softenable if _hangs_on_armor(trigger, narrowed) else ""
    if not narrowed.automatic:
        make_offer(world, Offer(kept=Kept.of(narrowed), chooser=narrowed.chooser, unless=unless))
    elif unless or _counts_the_wound(narrowed):
        struck, hit = (
            next(c for c in (trigger.subject, *trigger.others) if c.is_pc),
            trigger.moment.softenable,
        )
        kept = Kept.of(narrowed)
        make_offer(world, Offer(kept=kept, chooser=struck.key, unless=hit, certain=True, lessened=not unless))
    else:
        perform(narrowed, clause.rule.do)
    return True


def _overflow(world: World, hit: Hit) -> None:
    """The Minions most like it fall first, and none that is harder to hit."""
    first = hit.creature
    if not isinstance(first, Adversary) or not hit.marked or (hit.dealer and not hit.dealer.is_pc):
        return
    if each := min((scope.plain(c.overflow) for scope, c in standing(world, first, Overflow)), default=0):
        near = (foe for foe in world.all(Adversary) if foe.in_scene and foe.difficulty <= first.difficulty)
        minions = [foe for foe in near if not first.secret and standing(world, foe, Overflow)]
        minions.sort(key=lambda foe: foe.stock_name != first.stock_name)
        if fallen := minions[: hit.moment.damage // each]:
            world.report(Overflowed(fallen))
        for foe in fallen:
            foe.engaged = True
            change_hp(
                world, foe, foe.hp.free, told=True, dealer=hit.dealer, hit=hit.moment.but(marked=foe.hp.free)
            )


def _drain(world: World, agenda: Agenda) -> None:
    while agenda.hits or agenda.queue:
        if agenda.hits:
            _overflow(world, agenda.hits.popleft())
            continue
        agenda.fired += _fire(world, agenda.queue.popleft())
        if agenda.fired >= MOST_TRIGGERS and agenda.queue:
            agenda.queue.clear()
            world.report(CutShort())


def _tidy(world: World, agenda: Agenda) -> None:
    """A feature's countdown goes with its owner, unless the owner's fall is what began it."""
    if agenda.leaving:
        world.remove(*agenda.leaving)
        agenda.leaving.clear()
        scene_changed(world)
    fallen = {c.key for when, c in agenda.seen if when is When.DEFEATED and not (c.in_scene or c.is_pc)}
    for countdown in world.all(Countdown):
        ended = not countdown.owner or (countdown.owner in fallen and countdown.key.age[0] != world.step)
        if countdown.called and (ended or not countdown.left):
            world.remove(countdown)


def resolve(world: World) -> None:
    """Run whatever has been set off, and land the damage that nothing holds up any more."""
    agenda = world.scratch(Agenda)
    while agenda.hits or agenda.queue or len(world.all(Offer)) + len(waiting_things(world)):
        _drain(world, agenda)
        withdraw(world, *(offer for offer in world.all(Offer) if _is_void(world, offer, agenda)))
        _count_armor(world, agenda)
        if agenda.hits or agenda.queue:
            continue
        held = {offer.hit for offer in world.all(Offer)}
        if not (free := [waiting for waiting in waiting_things(world) if waiting.key not in held]):
            break
        _go_ahead(world, free[0])
    _tidy(world, agenda)


def waiting_things(world: World) -> list[Waiting]:
    return [*world.all(WaitingRoll), *world.all(WaitingSwing), *world.all(WaitingHit)]


def _go_ahead(world: World, waiting: Waiting) -> None:
    if waiting.key.age[0] != world.step:
        world.report(WentAhead(waiting))
    if isinstance(waiting, WaitingHit):
        resume(world, waiting)
    elif isinstance(waiting, WaitingSwing):
        resume_swing(world, waiting)
    elif isinstance(waiting, WaitingRoll):
        world.remove(waiting)
        with as_it_attacked(world, world.need(Character, waiting.throw.roller), waiting.spent):
            conclude(world, waiting.throw)


def _agree(world: World, waiting: Waiting, scope: Scope) -> None:
    """A changed roll may no longer call for the other offers, or may call for new ones."""
    if isinstance(waiting, WaitingHit):
        waiting.harm.agreed.append(Kept.of(scope))
        others = [offer for offer in world.all(Offer) if offer.hit == waiting.key]
        withdraw(world, *(offer for offer in others if not is_open(offer.kept.scope(world))))
        if others := [offer for offer in others if world.get(Offer, offer.key)]:
            world.facts += [*map(Offered, others), *map(Waits, combatants_at(world, waiting.harm.targets))]
        return
    if isinstance(waiting, WaitingRoll):
        amend_throw(world, waiting.throw, scope)
        choices = throw_choices(world, waiting.throw)
    else:
        assert isinstance(waiting, WaitingSwing)
        amend_swing(world, waiting, scope)
        choices = swing_choices(world, waiting)
    withdraw(world, *(offer for offer in world.all(Offer) if offer.hit == waiting.key))
    for other in (other for other in choices if not other.automatic and is_open(other)):
        make_offer(world, Offer(kept=Kept.of(other), hit=waiting.key, chooser=other.chooser))


def _count_armor(world: World, agenda: Agenda) -> None:
    """An offer that stands after an Armor Slot is about the lesser hit."""
    for offer in world.all(Offer) if agenda.softened else ():
        if (now := offer.kept.moment).softenable in agenda.softened:
            offer.kept.moment = now.but(severity=now.severity - 1, marked=now.marked - 1, softenable="")
            if offer.lessened:
                answer(world, offer, offer.kept.scope(world))


def _is_void(world: World, offer: Offer, agenda: Agenda) -> bool:
    if offer.unless in agenda.softened:
        return not offer.lessened
    if offer.chooser:
        return False
    bearer = world.get(Adversary, offer.kept.bearer)
    fell_since = bearer and bearer.defeated and (When.DEFEATED, bearer) in agenda.seen
    return (
        not offer.kept.bearer
        or bool(bearer and bearer.secret)
        or bool(fell_since and offer.key.age[0] != world.step)
    )


def answer(world: World, offer: Offer, scope: Scope, option: str = "") -> None:
    """Take an offer, as `scope` has it aimed."""
    waiting = world.get(Waiting, offer.hit)
    withdraw(world, offer)
    if offer.certain:
        for character in world.all(Character):
            character.open_hits = [hit for hit in character.open_hits if hit != offer.unless]
    if option:
        perform(scope, offer.options[option], pay=False)
    elif waiting:
        perform(scope, [effect for effect in scope.clause.rule.do if isinstance(effect, Step)], chosen=True)
        _agree(world, waiting, scope)
    elif not offer.certain or is_open(scope):
        perform(scope, scope.clause.rule.do, chosen=not offer.certain)


def move_on(
    world: World,
    roller: Character | None = None,
    *,
    spotlit: Creature | None = None,
    everything: bool = False,
) -> None:
    """Play goes on, by a character's action roll or else by the GM's move, and what waited takes its default.

    The offers of whoever is `spotlit` stand, since the GM may take them in any order.
    """
    while True:
        before = {id(fact): fact for fact in world.facts}
        due = [offer for offer in world.all(Offer) if everything or _is_due(offer, roller, spotlit)]
        for offer in due:
            if offer.certain or (offer.options and offer.chooser):
                answer(world, offer, offer.kept.scope(world), next(reversed(offer.options), ""))
            else:
                withdraw(world, offer)
        if not due:
            return
        resolve(world)
        if not everything:
            world.earlier += [fact for fact in world.facts if id(fact) not in before]
        if not everything or world.scratch(Agenda).fired >= MOST_TRIGGERS:
            return


def settle_waiting(world: World, among: Sequence[Waiting] | None = None) -> None:
    """Let these rolls and hits stand, or else all, since nothing that comes later may change them."""
    told, everything = len(world.facts), among is None
    while keys := {waiting.key for waiting in (waiting_things(world) if among is None else among)}:
        withdraw(world, *(offer for offer in world.all(Offer) if offer.hit in keys))
        resolve(world)
        if not everything or world.scratch(Agenda).fired >= MOST_TRIGGERS:
            break
    world.earlier += world.facts[told:]


def land_hits_on(world: World, character: Character) -> None:
    settle_waiting(world, [hit for hit in world.all(WaitingHit) if character.key in hit.harm.targets])


def _is_due(offer: Offer, roller: Character | None, spotlit: Creature | None) -> bool:
    if offer.hit or (offer.certain and roller):
        return True
    if offer.chooser:
        return roller is not None and offer.chooser == roller.key
    rule = offer.kept.rule
    owed = offer.options or not (
        rule.optional or rule.given.ask or rule.cost.model_fields_set
    )  # it only needs aiming
    return roller is None and not owed and not (spotlit and spotlit.key == offer.kept.bearer)
