"""The built-in classes, cards, heritage and loot."""

from collections import Counter

import pytest

from bot.cogs.fights.cards.moves import offer_buttons
from bot.cogs.fights.cards.own import reading_card, use_card
from bot.pipeline.render import render
from mechanics.core.abilities.changes import Amend, Deal, Take
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.perks import grant
from mechanics.core.creatures.sources import clauses_of
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.aiming import candidates, is_open, most_count, most_targets, options
from mechanics.core.fights.bestiary import Stats, add_adversaries
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import Harm, WaitingHit, resume
from mechanics.core.fights.pending import Call, Kept, Offer
from mechanics.core.fights.scope import Scope
from mechanics.core.gear.catalogue import look_up
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.lore.perks import LOOT, Perk
from mechanics.core.rolls.duality import Duality
from mechanics.core.stats import Trait
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import CutShort, resolve, waiting_things
from mechanics.play.abilities.steps import perform
from mechanics.play.abilities.throws import Throw, amend_throw
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.calls import able_to_answer, answer_call
from mechanics.play.fight import end_fight
from mechanics.play.session import end_session
from mechanics.play.weapon_damage import Strike
from scripts.census import census
from tests.declared import REGISTRY
from tests.helpers import Memory, ScriptedDice
from tests.mechanics.conftest import _character
from tests.mechanics.content.faults import faults

COUNTS = {
    "class": 13,
    "subclass": 26,
    "card": 210,
    "beastform": 24,
    "transformation": 6,
    "item": 120,
    "consumable": 120,
}


def test_all_are_there_and_most_run_by_themselves():
    assert {sort: len(SHELVES[sort].names) for sort in COUNTS} == COUNTS
    counts = sum(map(census, SHELVES.values()), start=Counter())
    assert counts["automatic"] / (counts["automatic"] + counts["by hand"]) >= 0.85


@pytest.mark.parametrize("sort", Sort)
def test_no_ability_is_written_so_that_it_does_nothing(sort):
    assert [(entry.name, fault) for entry in SHELVES[sort].all() for fault in faults(entry)] == []


def scene(sort, lore, seed):
    """A hurt character who has it and can pay for it, a friend, and two foes."""
    world = Memory(ScriptedDice(seed)).world()
    world.confirm = lambda loss, go: None
    mira = _character(world, "Mira", 1, **dict.fromkeys(Trait, 2))
    tobin = _character(world, "Tobin", 2)
    mira.level, mira.spellcast, mira.hope, mira.kit.primary = 8, Trait.KNOWLEDGE, 6, look_up(world, "Cleaver")
    for character in (mira, tobin):
        character.hp.marked = character.stress.marked = character.armor_marked = 1
    foes = add_adversaries(world, "Husk", Stats(hp=40, difficulty=10, modifier="9"), 2).adversaries
    mira.kit.items = {lore.name: 3} if sort in LOOT else {}
    mira.perks = [Perk(sort=Sort.CARD, name="Rune Ward", vaulted=True)]
    mira.perks += [Perk(sort=Sort.CLASS, name=lore.of)] if lore.of else []
    grant(world, mira, Perk(sort=sort, name=lore.name, stage=3))
    resolve(world)
    return world, mira, tobin, foes


def picks_for(scope):
    rule = scope.clause.rule
    targets = candidates(scope)[: most_targets(scope)] if rule.targets else []
    return using.Picks(targets, max(1, min(2, most_count(scope))), next(iter(options(scope)), ""))


def set_off(world, clause, mira, foe):
    """Whatever its tests say, since no one scene passes them all."""
    rule, scope = clause.rule, Scope(world, clause)
    clause.set_tokens(3)
    if (
        When.USED in rule.when
        and (candidates(scope) or not rule.targets)
        and (options(scope) or not rule.picks)
    ):
        using.use(world, clause, picks_for(scope))
    elif When.ALWAYS not in rule.when:
        moment = Moment(marked=1, damage=9, last=1, total=15, hope_die=9, fear_die=4)
        scope = Scope(world, clause, moment, [*picks_for(scope).targets] or [foe], foe)
        perform(scope, rule.do)
        changes = set(map(type, rule.do))
        if Amend in changes:
            amend_throw(world, Throw(roller=mira.key, roll=Duality(hope=2, fear=5)), scope)
        if changes & {Deal, Take}:
            target, amount = (foe, None) if Deal in changes else (mira, 9)
            harm = Harm(
                plan=DamagePlan(dice="2d8+1"), targets=[target.key], amount=amount, agreed=[Kept.of(scope)]
            )
            resume(world, world.add(WaitingHit(harm=harm)))
    resolve(world)


def answer_all(world):
    for _ in range(4):
        for call in world.all(Call):
            while owing := able_to_answer(world, call):
                answer_call(world, call, owing[0], Attempt())
        for offer in world.all(Offer):
            if world.get(Offer, offer.key) and is_open(scope := offer.kept.scope(world)):
                offer_buttons(world, offer)
                using.take(world, offer, picks_for(scope), next(iter(offer.options), ""))


def play_on(world, mira, foe):
    """Each side attacks, so that passives, reactions and conditions get their say."""
    answer_all(world)
    render(use_card(world, mira))
    if foe.in_scene and world.get(Adversary, foe.key) and mira.in_scene:
        attack(world, mira, Strike(), Attempt(), [foe])
        answer_all(world)
    if foe.in_scene and world.get(Adversary, foe.key) and mira.in_scene:
        using.adversary_attack(world, foe, [mira], Attempt())
        answer_all(world)
    end_fight(world)
    end_session(world)


@pytest.mark.parametrize("sort", Sort)
def test_every_ability_is_used_once(sort):
    for seed, lore in enumerate(SHELVES[sort].all()):
        world, mira, *_ = scene(sort, lore, seed)
        assert not render(reading_card(world, mira, 1)).attachments
        for place, clause in enumerate(clauses_of(world, mira)):
            if getattr(clause.held.giver, "name", "") != lore.name and not lore.of:
                continue
            world, mira, _, (foe, _) = scene(sort, lore, seed + place)
            try:
                world.overruled = True
                set_off(world, clauses_of(world, mira)[place], mira, foe)
                play_on(world, mira, foe)
                assert world.edits() and REGISTRY.narrator.tell(world, world.facts)
                assert not [fact for fact in world.facts if isinstance(fact, CutShort)]
                assert not waiting_things(world)
            except Exception as error:
                error.add_note(f"in {lore.name}: {clause.id}")
                raise
