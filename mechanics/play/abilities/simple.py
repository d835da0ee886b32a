"""The effects that have no branches."""

import re
from dataclasses import dataclass

from mechanics.colossus.colossus import part_of
from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.terms import Whom, has_dice
from mechanics.core.characters import resources
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import STANDARD, About, add_condition, end_conditions
from mechanics.core.characters.resources import Meter
from mechanics.core.creatures.creature import MOST_CONDITIONS, Condition
from mechanics.core.creatures.sources import Agenda, everyone
from mechanics.core.fights.adversary import Adversary, change_hp, change_stress, kind_name
from mechanics.core.fights.bestiary import Stats, add_adversaries, full_name
from mechanics.core.fights.paying import (
    TokensChanged,
)
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.spotlight import give_spotlight
from mechanics.core.fights.targeting import difficulty_against
from mechanics.core.gear.items import Feature
from mechanics.core.rolls.countdowns import LONGEST, Countdown, CountdownKind, Loop, tick
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact
from mechanics.core.stats import Until
from mechanics.core.text import NAME_LENGTH, fold, named, numbered
from mechanics.play.abilities.steps import do, fighters, whom

METERS = {"hp": Meter.HP, "stress": Meter.STRESS, "armor": Meter.ARMOR}
_MOST_SUMMONED = 20
_OF_THE_IMPOSER = re.compile(r"\{(?:amount|source_\w+)\}")


@dataclass(frozen=True)
class Reminder(Fact):
    """A feature of gear that is left to the fiction."""

    character: Character
    feature: Feature


@dataclass(frozen=True)
class Told(About):
    words: str
    moved: bool = False  # the words follow the creature's name


@dataclass(frozen=True)
class Summoned(Fact):
    adversaries: list[Adversary]


@dataclass(frozen=True)
class Left(About):
    pass


@dataclass(frozen=True)
class Started(Fact):
    countdown: Countdown

    @property
    def for_gm(self) -> bool:
        return self.countdown.secret


@do.register
def _clear(step: fx.Clear, scope: Scope) -> None:
    world, meter, amount, moved = scope.world, METERS[step.clear], scope.number(step.amount), 0
    for creature in whom(scope, step):
        if isinstance(creature, Character):
            moved += min(amount, resources.reading(creature, meter)[0])
            resources.LOWER[meter](world, creature, amount)
        elif isinstance(creature, Adversary) and meter is not Meter.ARMOR:
            track, change = (
                (creature.hp, change_hp) if meter is Meter.HP else (creature.stress, change_stress)
            )
            if cleared := min(amount, track.marked):
                moved += cleared
                change(world, creature, -cleared)
    scope.moment = scope.moment.but(last=moved)


@do.register
def _gain_hope(step: fx.GainHope, scope: Scope) -> None:
    if scope.clause.held.item and scope.moment.result and not scope.world.one(Settings).auto_resources:
        return  # it comes with a roll, whose Hope this table keeps by hand
    amount = scope.number(step.gain_hope)
    for creature in whom(scope, step):
        if isinstance(creature, Character):
            resources.gain_hope(scope.world, creature, amount)


@do.register
def _move_fear(step: fx.GainFear | fx.LoseFear, scope: Scope) -> None:
    by = scope.number(step.gain_fear) if isinstance(step, fx.GainFear) else -scope.number(step.lose_fear)
    if by:
        resources.gain_fear(scope.world, by)


def _as_imposed(rule: fx.Rule, scope: Scope) -> fx.Rule:
    """With what its imposer's numbers are just now."""
    stored = rule.model_dump_json()
    fixed = _OF_THE_IMPOSER.sub(lambda found: scope.text(found[0]), stored)
    return rule if fixed == stored else fx.Rule.model_validate_json(fixed)


def _condition(step: fx.Impose, scope: Scope) -> Condition:
    known, source = named(step.condition, STANDARD), scope.source
    name = scope.name if step.condition == "this" else step.condition
    effects = [*(known.effects if known else []), *(e.replace("hidden", "elusive") for e in step.counts_as)]
    difficulty = (
        scope.difficulty if step.difficulty is None and not (source and source.key) else step.difficulty
    )
    if difficulty is None and source and not source.is_pc and step.until is Until.TEMPORARY:
        difficulty = difficulty_against(scope.world, source)
    return Condition(
        name=name,
        group=step.group,
        until=step.until,
        cure=step.cure,
        escape_with=step.escape[0] if len(step.escape) == 1 else None,
        escapes=step.escape if len(step.escape) > 1 else [],
        difficulty=difficulty,
        source=source.name if source else "",
        imposer=source.key or None if source else None,
        effects=list(dict.fromkeys(effects)),
        modifiers=step.modifiers,
        ends=step.ends,
        rules=[_as_imposed(rule, scope) for rule in step.rules],
    )


@do.register
def _impose(step: fx.Impose, scope: Scope) -> None:
    condition, stacks = _condition(step, scope), scope.number(step.stacks)
    bearers = whom(scope, step)
    for other in everyone(scope.world) if step.group and bearers else ():
        end_conditions(scope.world, other, lambda c: (c.group, c.imposer) == (step.group, condition.imposer))
    if not bearers and scope.bearer.is_pc and step.to is Whom.TARGET:
        scope.world.report(Told(scope.bearer, f"The target is {condition.name}."))
    for creature in bearers:
        held = named(condition.name, creature.conditions)
        if held and step.stacks != "0":
            held.tokens = min(99, held.tokens + stacks)
            scope.world.report(TokensChanged(creature, held.tokens, held.name))
        elif len(creature.conditions) < MOST_CONDITIONS and (creature is scope.bearer or creature.in_scene):
            own = {"tokens": min(99, stacks)} | ({"source": ""} if creature is scope.source else {})
            kindly = (
                creature.is_pc
                and scope.source
                and scope.source.is_pc
                and "until" not in step.model_fields_set
            )
            lasting = {"until": Until.REST} if kindly and not step.escape else {}
            add_condition(scope.world, creature, condition.model_copy(update=own | lasting))


@do.register
def _end(step: fx.End, scope: Scope) -> None:
    names = set(map(fold, step.end))
    for creature in whom(scope, step):
        # What another system's rule imposed, such as a curse, is that rule's to lift.
        loose = [held for held in creature.conditions if held.imposer or held.until is not Until.LIFTED]
        loose = [held for held in loose if not step.mine or held.imposer == scope.clause.owner]
        foreign = [held for held in loose if not (held.imposer and held.imposer == creature.key)]
        ending = [held for held in loose if fold(held.name) in names]
        ending += foreign if "all" in names else foreign[-1:] if "newest" in names else []
        ending += [held for held in loose if held.group and fold(held.group) in names]
        ids = set(map(id, [*ending, *[scope.clause.condition] * ("this" in names)]))
        end_conditions(scope.world, creature, lambda held: id(held) in ids)  # noqa: B023


@do.register
def _move_tokens(step: fx.AddTokens | fx.RemoveTokens, scope: Scope) -> None:
    adds = isinstance(step, fx.AddTokens)
    by = (
        scope.number(step.add_tokens) if isinstance(step, fx.AddTokens) else -scope.number(step.remove_tokens)
    )
    moved = 0
    for creature in whom(scope, step):
        clause = scope.clause._replace(bearer=creature)
        if creature is not scope.bearer and clause.condition:
            clause = clause._replace(held=clause.held._replace(giver=None))
        before = clause.tokens
        most = scope.plain(step.most) if isinstance(step, fx.AddTokens) else before
        if (after := max(0, min(before + by, max(before, min(most, 99))))) != before:
            clause.set_tokens(after)
            moved += abs(after - before)
            scope.world.report(
                TokensChanged(creature, after, clause.pile or clause.held.name * bool(clause.condition))
            )
    if not adds:
        scope.moment = scope.moment.but(last=moved)


@do.register
def _start(step: fx.Start, scope: Scope) -> None:
    world, owner = scope.world, scope.bearer
    if scope.countdown(step.countdown) or not owner.key or len(world.all(Countdown)) >= Countdown.most:
        return
    kind = CountdownKind.MANUAL if step.ticks == "by rule" else CountdownKind(step.ticks)
    secret = kind not in (CountdownKind.PROGRESS, CountdownKind.CONSEQUENCE)  # which the players race
    start = max(1, min(LONGEST, scope.number(step.start, screened=secret)))
    name = f"{step.countdown} ({owner.name})"[: NAME_LENGTH - 4]
    countdown = Countdown(
        name=numbered(name, (other.name for other in world.all(Countdown))),
        type=kind,
        start=start,
        left=start,
        dice=text if has_dice(text := scope.text(step.start)) else None,
        loop=Loop(step.loop) if step.loop else None,
        secret=secret,
        owner=owner.key,
        called=step.countdown,
        target=next((target.key for target in fighters(scope, step)), None),
    )
    world.report(Started(world.add(countdown)))


@do.register
def _tick(step: fx.Tick, scope: Scope) -> None:
    if (countdown := scope.countdown(step.tick)) and (by := scope.number(step.amount)):
        tick(scope.world, countdown, -by if step.up else by)


@do.register
def _stop(step: fx.Stop, scope: Scope) -> None:
    if countdown := scope.countdown(step.stop):
        scope.world.remove(countdown)


@do.register
def _summon(step: fx.Summon, scope: Scope) -> None:
    world = scope.world
    if number := min(scope.number(step.amount), _MOST_SUMMONED, Adversary.most - len(world.all(Adversary))):
        arrived = add_adversaries(world, full_name(world, step.summon), Stats(), number).adversaries
        world.report(Summoned(arrived))
        for foe in arrived if step.spotlit else ():
            give_spotlight(world, foe, free=True)


@do.register
def _spotlight(step: fx.Spotlight, scope: Scope) -> None:
    for foe in fighters(scope, step):
        if isinstance(foe, Adversary):
            give_spotlight(scope.world, foe, free=True)


@do.register
def _leave(step: fx.Leave, scope: Scope) -> None:
    """It goes once everything else is done, which may still refer to it."""
    for foe in whom(scope, step):
        if isinstance(foe, Adversary) and not part_of(scope.world, foe):
            scope.world.scratch(Agenda).leaving.append(foe)
            scope.world.report(Left(foe))


@do.register
def _death_move(step: fx.DeathMove, scope: Scope) -> None:
    for character in fighters(scope, step):
        if isinstance(character, Character) and not character.dying:
            resources.face_death(scope.world, character)


@do.register
def _move(step: fx.Move, scope: Scope) -> None:
    if scope.bearer.is_pc and step.to is Whom.TARGET and not scope.targets:
        scope.world.report(Told(scope.bearer, f"The target {step.move.removesuffix('.')}."))
    for creature in whom(scope, step):
        if not (isinstance(creature, Adversary) and part_of(scope.world, creature)):
            scope.world.report(Told(creature, step.move, moved=True))


@do.register
def _say(step: fx.Say, scope: Scope) -> None:
    if (
        not step.say
        and isinstance(feature := scope.clause.held.giver, Feature)
        and isinstance(scope.bearer, Character)
    ):
        scope.world.report(Reminder(scope.bearer, feature))
    else:
        scope.world.report(
            Told(scope.bearer, step.say.replace(scope.bearer.stock_name, kind_name(scope.bearer.name)))
        )
