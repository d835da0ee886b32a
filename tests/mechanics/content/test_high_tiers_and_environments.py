"""The adversaries of Tiers 3 and 4, and the environments, against their rule text.

A character has Evasion 10, thresholds 7 and 14 and 2 Hope, and the GM begins with a Fear for each.
"""

import pytest

from mechanics.core.characters.perks import grant
from mechanics.core.characters.resources import fear, gain_fear, mark_hp
from mechanics.core.fights.adversary import Adversary, change_hp
from mechanics.core.fights.damage import Hit, use_armor
from mechanics.core.fights.environment import leave_environment
from mechanics.core.fights.pending import Offer
from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.rolls.countdowns import Countdown, tick
from mechanics.core.stats import Trait
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.abilities.simple import Told
from mechanics.play.action import roll_action
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.fight import end_scene
from mechanics.play.rest import begin_rest, finish_rest
from mechanics.play.weapon_damage import Strike
from tests.mechanics.content.test_features import (
    FAILURE_WITH_FEAR,
    FEAR,
    HOPE,
    act,
    enter,
    react,
    spell_and_plain_totals,
    strike,
    take,
    use,
    visit,
)
from tests.mechanics.helpers import arm, held, meters, refusal, reported

CRITICAL = "5,5"


def swing(world, foe, target, script):
    with world.dice.rolling(script):
        using.adversary_attack(world, foe, [target], Attempt())


def soften(world, character):
    use_armor(world, character, character.open_hits[-1])
    resolve(world)


def let_stand(world, script=""):
    with world.dice.rolling(script):
        using.decline(world, list(world.all(Offer)))


def rest(world, long):
    with world.dice.rolling("d4=1"):
        finish_rest(world, begin_rest(world, long, 1, 2))
    resolve(world)


def trigger(world, script=""):
    countdown = world.latest(Countdown)
    with world.dice.rolling(script):
        tick(world, countdown, countdown.left)
        resolve(world)


def test_a_war_machine_takes_six_spotlights_to_build(world, mira):
    enter(world, "Fire Titan Warlord")
    assert world.latest(Countdown).left == 6


def test_choking_ash_falls_on_every_sixth_roll(world, mira):
    visit(world, "Burning Heart of the Woods")
    assert world.latest(Countdown).left == 6


def test_a_choir_has_six_singers_for_each_hp():
    assert ADVERSARIES.get("Hallowed Choir").horde == 6


@pytest.mark.parametrize(("name", "feature"), [("Wyvern", "Terrifying Shriek"), ("High Seraph", "Judgment")])
def test_the_terrified_and_the_guilty_gain_no_hope_from_a_roll(world, mira, name, feature):
    use(world, enter(world, name), feature, mira)
    act(world, mira, HOPE)
    assert mira.hope == 2


@pytest.mark.parametrize(
    ("name", "feature", "bite", "script"),
    [
        ("Greater Water Elemental", "Drowning Embrace", "", "d20=15"),
        ("Manticore", "Locking Jaws", "d12=1,1,1", ""),
        ("Roc", "Crushing Grasp", "d12=1,1,1", "d4=1"),
        ("Vault Guardian Gaoler", "Lock Up", "", "d20=15"),
        ("Viscera Sucker", "Entangling Entrails", "", ""),
        ("Cephilith Abomination", "Bear Hug", "", "d20=15 d10=1,1,1,1"),
        ("Cephilith Priest", "Telekinetic Grasp", "d10=1,1,1,1", ""),
        ("Harbinger of Famine", "Too Many Mouths", "", "d20=15 d6=1,1,1,1"),
        ("Water Mother", "Constrict", "", "d20=15 d8=1,1,1,1"),
    ],
)
def test_a_grip_ends_with_its_owner(world, mira, name, feature, bite, script):
    foe = enter(world, name)
    if bite:
        swing(world, foe, mira, f"d20=15 {bite}")
        take(world, feature, script=script)
    else:
        use(world, foe, feature, mira, script=script)
    assert mira.has(["Restrained"])
    change_hp(world, foe, foe.hp.free)
    resolve(world)
    assert not held(mira)


@pytest.mark.parametrize(("name", "difficulty"), [("Fire Titan", 19), ("Dragon Mother Mitera", 16)])
def test_broken_armor_stays_broken_after_the_scene(world, mira, name, difficulty):
    foe = enter(world, name)
    trigger(world)
    end_scene(world)
    assert len(held(foe)) == 1 and difficulty_of(world, foe) == difficulty


def test_a_hellwing_keeps_its_shape_until_the_lord_revives(world, mira):
    change_hp(world, lord := enter(world, "Vampire Lord"), 4)
    resolve(world)
    end_scene(world)
    assert held(lord) == ["Hellwing"]
    change_hp(world, lord, 3)
    resolve(world)
    trigger(world)
    assert (lord.hp.marked, held(lord)) == (0, [])


def test_a_storm_does_not_cut_a_thunderclap_short(world, mira, tobin):
    use(world, titan := enter(world, "Storm Titan"), "Thunderclap", mira)
    use(world, titan, "Storm Bringer", mira)
    react(world, mira, FAILURE_WITH_FEAR, "d12=1,1,1")
    act(world, mira, FEAR)
    assert mira.has(["Vulnerable"])
    act(world, mira, HOPE)
    assert not held(mira)


def test_a_dragons_breath_does_not_cut_its_eruption_short(world, mira, tobin):
    use(world, dragon := enter(world, "Young Fire Dragon"), "Eruption", mira)
    react(world, mira, FAILURE_WITH_FEAR)
    use(world, dragon, "Flame Breath", mira)
    react(world, mira, FAILURE_WITH_FEAR, "d8=4,4,4,4")
    assert held(mira) == ["Burned", "Vulnerable"]


def test_demonic_rage_is_direct_even_when_the_hit_waits(world, mira):
    grant(world, mira, Perk(sort=Sort.CARD, name="I See It Coming"))
    use(world, fiend := enter(world, "Shapeshifting Fiend Revealed"), "Demonic Rage", mira, script="d20=15")
    let_stand(world, "d12=1,1,1")
    assert reported(world, Hit)[-1].direct and not held(fiend)


@pytest.mark.parametrize(
    ("name", "feature", "script"),
    [("High Seraph", "We Are One", ""), ("Arch-Necromancer", "Dance of Death", "d4=2")],
)
def test_a_borrowed_spotlight_halves_its_own_attack_and_no_later_one(
    world, mira, wolf, bear, name, feature, script
):
    grant(world, mira, Perk(sort=Sort.CARD, name="I See It Coming"))
    use(world, enter(world, name), feature, wolf, bear, script=script)
    swing(world, wolf, mira, "d20=15")
    let_stand(world, "d8=8")
    assert reported(world, Hit)[-1].amount == 5 and not held(wolf) and held(bear)
    act(world, mira)
    assert not held(bear)


def test_mind_games_passes_on_magic_damage_unresisted(world, mira, tobin):
    fiend = enter(world, "Shapeshifting Fiend Revealed")
    mira.spellcast = Trait.KNOWLEDGE
    arm(world, mira, "Wand")
    with world.dice.rolling(f"d12={FEAR} d6=5"):
        attack(world, mira, Strike(extra="8"), Attempt(), [fiend])
    take(world, "Mind Games", tobin)
    assert (tobin.hp.marked, fiend.hp.marked) == (3, 0)


@pytest.mark.parametrize(("armor", "marks"), [(True, (1, 0, 2)), (False, (2, 2, 2))])
def test_a_beam_of_decay_withers_only_those_who_mark_2_hp(world, mira, armor, marks):
    use(world, enter(world, "Arch-Necromancer"), "Beam of Decay", mira)
    react(world, mira, HOPE, "d20=2,2")
    if armor:
        soften(world, mira)
    else:
        take(world, "Beam of Decay")
    assert meters(mira) == marks and mira.has(["Vulnerable"]) != armor


def test_a_stolen_life_is_no_beam_of_decay(world, mira):
    with world.dice.rolling("d6=1,1"):
        change_hp(world, necromancer := enter(world, "Arch-Necromancer"), 6)
        resolve(world)
    trigger(world, "d6=1,1")
    take(world, "Your Life Is Mine", mira, script="d10=5,5")
    assert meters(mira) == (3, 0, 2) and not necromancer.usage.tokens


def test_a_fleeing_necromancer_can_be_traced(world, mira):
    necromancer = enter(world, "Arch-Necromancer")
    necromancer.hp.marked = 7
    use(world, necromancer, "Not Today, My Dears")
    take(world, "Not Today, My Dears", mira)
    react(world, mira, HOPE)
    assert "senses where" in reported(world, Told)[-1].words
    take(world, "Not Today, My Dears")
    assert not world.all(Adversary)


def test_a_shattering_strike_takes_no_hope_for_the_hp_that_armor_saves(world, mira):
    mira.hope = 5
    use(world, enter(world, "Undefeated Champion"), "Shattering Strike", mira, script="d20=15 d12=1,1,1,1")
    soften(world, mira)
    assert meters(mira) == (2, 0, 3)


def test_a_griffin_is_bought_off_for_no_more_than_it_took(world, mira):
    mira.hp.marked = 5
    swing(world, enter(world, "Griffin"), mira, "d20=15 d8=3,3,3,3")
    take(world, "Treasure Hoarder")
    assert mira.hp.marked == 5 and not (mira.dying or mira.open_hits)


@pytest.mark.parametrize(("damage", "gained"), [(10, 1), (11, 1), (44, 1), (45, 0)])
def test_an_unreal_form_gives_a_fear_for_1_hp_or_none(world, mira, damage, gained):
    strike(world, mira, enter(world, "Outer Realms Abomination"), damage, script="d20=10")
    assert fear(world) == 1 + gained


def test_a_realm_breakers_rage_counts_afresh_in_a_new_scene(world, mira):
    breaker = enter(world, "Realm-Breaker")
    using.spotlight(world, breaker)
    trigger(world)
    end_scene(world)
    using.spotlight(world, breaker)
    assert (breaker.usage.tokens, world.latest(Countdown).left) == (0, 8)


def test_a_plague_takes_no_more_stress_than_there_are_characters(world, mira, tobin):
    moves = using.moves_of(world, enter(world, "Harbinger of Pestilence"))
    with refusal("up to 2"):
        using.use(world, moves[-1], using.Picks(count=3))


def test_the_cannons_take_3_fear_at_most(world, mira):
    gain_fear(world, 5)
    moves = using.moves_of(world, visit(world, "Raiding Party"))
    with refusal("up to 3"):
        using.use(world, moves[-1], using.Picks([mira], count=4))


def test_the_aeries_bonus_outlasts_the_tower_until_a_long_rest(world, mira):
    use(world, tower := visit(world, "Archmage's Tower"), "Archmage's Aerie", mira)
    react(world, mira, HOPE)
    leave_environment(world, tower)
    rest(world, long=False)
    assert spell_and_plain_totals(world, mira) == [14, 13]
    rest(world, long=True)
    assert not held(mira)


def test_a_moon_plant_outlasts_the_moon_until_a_long_rest(world, mira):
    moon = visit(world, "Moon Kingdom")
    eating = [clause for clause in using.moves_of(world, moon) if clause.held.name == "Silent Ruins"][1]
    using.use(world, eating, using.Picks([mira]))
    leave_environment(world, moon)
    assert spell_and_plain_totals(world, mira) == [14, 13]
    rest(world, long=True)
    assert not held(mira)


def test_a_gambler_who_steps_outside_still_waits_for_a_long_rest(world, mira):
    use(world, casino := visit(world, "Upscale Casino"), "Fortune Favors the Bold", mira, script="d12=7")
    leave_environment(world, casino)
    with refusal():
        use(world, visit(world, "Upscale Casino"), "Fortune Favors the Bold", mira)
    rest(world, long=True)
    assert not held(mira)


def test_swamp_sickness_follows_its_bearer_out(world, mira):
    swamp = visit(world, "Corrupted Swamp")
    rest(world, long=True)
    react(world, mira, FAILURE_WITH_FEAR)
    leave_environment(world, swamp)
    with world.dice.rolling("d12=6,5"):
        assert roll_action(world, mira, Attempt(difficulty=10)).total == 10


def test_a_specter_stays_one_outside_the_graveyard(world, mira):
    graveyard = visit(world, "Cursed Graveyard")
    mark_hp(world, mira, 6)
    resolve(world)
    leave_environment(world, graveyard)
    assert held(mira) == ["Specter"]


def test_the_graveyard_says_what_a_refused_death_leaves_to_undo():
    assert ENVIRONMENTS.get("Cursed Graveyard").features["The Dead Don't Die Easy"].manual


def test_a_fresh_die_can_be_spent_after_the_beach(world, mira):
    use(world, beach := visit(world, "Beach Day"), "Fashion Show", mira)
    leave_environment(world, beach)
    use(world, mira, "Fresh Die")
    with world.dice.rolling("d12=6,5 d6=4"):
        assert roll_action(world, mira, Attempt(difficulty=10)).total == 15
    assert not held(mira)


def test_a_morale_die_can_be_spent_after_the_raid(world, mira, wolf):
    raid = visit(world, "Raiding Party")
    tick(world, next(c for c in world.all(Countdown) if c.called == "Rally"), 5)
    resolve(world)
    leave_environment(world, raid)
    use(world, mira, "Morale Die")
    take(world, "Morale Die", option="On damage")
    strike(world, mira, wolf, 3, script="d6=4")
    assert wolf.hp.marked == 2 and not held(mira)


def test_attunement_gives_advantage_on_spellcast_rolls_inside_the_wasteland(world, mira):
    use(world, wasteland := visit(world, "Crystal Wasteland"), "Harmonic Resonance", mira)
    react(world, mira, HOPE)
    for spell, script, total in ((True, "d6=4", 15), (False, "", 11)):
        with world.dice.rolling(f"d12=6,5 {script}"):
            assert roll_action(world, mira, Attempt(difficulty=10, spell=spell)).total == total
    leave_environment(world, wasteland)
    assert not held(mira)


def test_an_astral_hit_past_the_last_hp_heals_nothing(world, mira, wolf):
    visit(world, "Astral Realm")
    mira.hp.marked, wolf.attack.damage = 5, "14"
    swing(world, wolf, mira, "d20=15")
    take(world, "Out-of-Body Experience", option="Pay in Stress")
    assert meters(mira) == (5, 3, 2) and not mira.dying


def test_a_flashback_needs_a_hope(world, mira, tobin):
    mira.hope = 0
    use(world, heist := visit(world, "Heist"), "Saw This Coming", mira)
    assert "no Hope" in reported(world, Told)[-1].words
    use(world, heist, "Saw This Coming", tobin)
    assert tobin.hope == 1


def test_a_critical_rebuttal_wins_the_judgment_die(world, mira):
    use(world, court := visit(world, "Time Court"), "Counsel for the Prosecution")
    take(world, "Counsel for the Prosecution", mira)
    react(world, mira, CRITICAL)
    assert court.usage.tokens == 0 and [c.tokens for c in court.conditions] == [1]


@pytest.mark.parametrize(
    ("name", "feature", "words"),
    [
        ("Duel", "Dirty Tricks", "spots foul play"),
        ("Masquerade Ball", "Mistaken Identity", "may ask"),
        ("Crystal Wasteland", "Arcane Reflection", "hope to be"),
        ("Megastorm", "Hazardous Conditions", "makes headway"),
        ("Imperial Court", "Eyes Everywhere", "eavesdropper"),
        ("Ruby Dragon", "Volcanic Fissure", "leaps clear"),
    ],
)
def test_a_critical_reaction_keeps_what_a_success_wins(world, mira, name, feature, words):
    bearer = (enter if ADVERSARIES.get(name) else visit)(world, name)
    if feature == "Eyes Everywhere":
        act(world, mira, FEAR)
        take(world, feature, mira)
    else:
        use(world, bearer, feature, mira)
    if feature == "Mistaken Identity":
        take(world, feature, option="Play along")
    react(world, mira, CRITICAL)
    assert words in reported(world, Told)[-1].words
