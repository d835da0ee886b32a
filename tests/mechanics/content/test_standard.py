"""The built-in adversaries and environments."""

import pytest

from bot.cogs.fights.cards.moves import features_card
from bot.cogs.fights.cards.screen import creature_card, gm_card
from bot.pipeline.render import render
from bot.ui.abilities import describe
from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.changes import Change
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.resources import gain_fear
from mechanics.core.creatures.sources import Agenda, clauses_of
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.aiming import candidates, is_open, most_count, most_targets
from mechanics.core.fights.bestiary import Stats, add_adversaries
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.environment import start_environment
from mechanics.core.fights.harm import Harm, WaitingHit, resume
from mechanics.core.fights.pending import Call, Kept, Offer
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import CutShort, resolve
from mechanics.play.abilities.steps import perform
from mechanics.play.action import roll_action
from mechanics.play.attempt import Attempt
from mechanics.play.calls import able_to_answer, answer_call
from mechanics.play.fight import end_fight
from scripts.census import census
from tests.declared import REGISTRY
from tests.helpers import Memory, ScriptedDice
from tests.mechanics.conftest import _character
from tests.mechanics.content.faults import all_effects, all_rules, faults

SHELVES = {"adversaries": ADVERSARIES, "environments": ENVIRONMENTS}
TIERS = [(noun, tier) for noun in SHELVES for tier in (1, 2, 3, 4)]


def test_all_are_there_and_most_run_by_themselves():
    assert (len(ADVERSARIES.names), len(ENVIRONMENTS.names)) == (264, 47)
    counts = census(ADVERSARIES) + census(ENVIRONMENTS)
    assert counts["automatic"] / (counts["automatic"] + counts["by hand"]) >= 0.85


@pytest.mark.parametrize("shelf", SHELVES.values(), ids=SHELVES)
def test_no_feature_is_written_so_that_it_does_nothing(shelf):
    assert [(entry.name, fault) for entry in shelf.all() for fault in faults(entry)] == []


def test_whatever_is_summoned_exists():
    abilities = [a for shelf in SHELVES.values() for entry in shelf.all() for a in entry.features.values()]
    effects = [effect for ability in abilities for rule in all_rules(ability) for effect in all_effects(rule)]
    summoned = {effect.summon for effect in effects if isinstance(effect, fx.Summon)}
    assert len(summoned) > 20 and summoned <= set(ADVERSARIES.names)


def scene(noun, name):
    """Two characters who have been hurt, all the Fear, and the thing itself with one more of its kind."""
    world = Memory(ScriptedDice()).world()
    party = [_character(world, "Mira", 1, agility=2), _character(world, "Tobin", 2, strength=2)]
    gain_fear(world, 12)
    foes = add_adversaries(world, name if noun == "adversaries" else "Bear", Stats(), 2).adversaries
    bearer = foes[0] if noun == "adversaries" else start_environment(world, name)
    for creature in (*party, *foes):
        creature.hp.marked, creature.stress.marked = (
            int(creature.hp.slots > 1),
            int(creature.stress.slots > 3),
        )
    world.scratch(Agenda).queue.clear()
    world.facts.clear()
    return world, bearer, party


def set_off(world, scope, party):
    """Whatever its tests say, since no one scene passes them all."""
    rule = scope.clause.rule
    picks = (candidates(scope) or party)[: most_targets(scope) or 1] if rule.targets else []
    scope.bearer.usage.tokens = 3
    world.overruled = True
    if When.USED in rule.when and (candidates(scope) or not rule.targets):
        using.use(world, scope.clause, using.Picks(picks, max(1, most_count(scope))))
    elif When.ALWAYS not in rule.when:
        scope = Scope(world, scope.clause, Moment(marked=2, damage=9, last=1), picks or party[:1], party[1])
        perform(scope, rule.do)
        if any(isinstance(effect, Change) for effect in rule.do):
            dealing = When.DEALING_DAMAGE in rule.when
            target = party[0] if dealing or not isinstance(scope.bearer, Adversary) else scope.bearer
            harm = Harm(plan=DamagePlan(dice="2d6"), targets=[target.key], agreed=[Kept.of(scope)])
            resume(
                world, world.add(WaitingHit(harm=harm if dealing else harm.model_copy(update={"amount": 9})))
            )
    world.overruled = False
    resolve(world)


def play_on(world, bearer, party):
    """Answer everything, and have each side roll once, so that passives and conditions get their say."""
    for _ in range(3):
        render(gm_card(world))
        for call in world.all(Call):
            while owing := able_to_answer(world, call):
                answer_call(world, call, owing[0], Attempt())
        for offer in world.all(Offer):
            if world.get(Offer, offer.key) and is_open(scope := offer.kept.scope(world)):
                picks = candidates(scope)[: most_targets(scope)] if offer.kept.rule.targets else []
                world.overruled = True
                using.take(world, offer, using.Picks(picks), option=next(iter(offer.options), ""))
                world.overruled = False
    world.overruled = True
    if isinstance(bearer, Adversary) and world.get(Adversary, bearer.key) and bearer.in_scene:
        using.adversary_attack(world, bearer, party[:1], Attempt())
    roll_action(world, party[0], Attempt(difficulty=12))
    world.confirm = lambda loss, go: None
    end_fight(world)


@pytest.mark.parametrize(("noun", "tier"), TIERS)
def test_every_feature_is_used_once(noun, tier):
    for entry in (entry for entry in SHELVES[noun].all() if entry.tier == tier):
        world, bearer, _ = scene(noun, entry.name)
        card = creature_card(world, bearer)
        assert not render(card).attachments, f"{entry.name}'s card is too long"
        pages = [features_card(world, bearer, page).text for page in (1, 2, 3)]
        more = any(
            button.action == "feature.read"
            for block in card.blocks
            if isinstance(block, list)
            for button in block
        )
        told = "".join(pages) if more else card.text
        assert [name for name, ability in entry.features.items() if describe(ability) not in told] == []
        for place in range(len(clauses_of(world, bearer))):
            world, bearer, party = scene(noun, entry.name)
            clause = clauses_of(world, bearer)[place]
            try:
                set_off(world, Scope(world, clause), party)
                play_on(world, bearer, party)
                assert world.edits() and REGISTRY.narrator.tell(world, world.facts)
                assert not [fact for fact in world.facts if isinstance(fact, CutShort)]
                assert not world.all(WaitingHit) and not world.all(Offer)
            except Exception as error:
                error.add_note(f"in {entry.name}: {clause.id}")
                raise
