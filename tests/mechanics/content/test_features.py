"""Built-in features against their rule text.

A character has Evasion 10, thresholds 7 and 14 and 2 Hope, and the GM begins with a Fear for each.
"""

import pytest

from mechanics.core.characters.resources import fear, gain_fear, mark_hp
from mechanics.core.fights.adversary import Adversary, change_hp
from mechanics.core.fights.bestiary import Stats, add_adversaries
from mechanics.core.fights.environment import start_environment
from mechanics.core.fights.pending import Call, Offer
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.stats import Trait
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.action import roll_action
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.calls import answer_call
from mechanics.play.fight import end_scene
from mechanics.play.weapon_damage import Strike
from tests.mechanics.helpers import held, meters

HOPE, FEAR, FAILURE_WITH_FEAR = "12,11", "11,12", "1,2"


def enter(world, name):
    [foe] = add_adversaries(world, name, Stats(), 1).adversaries
    resolve(world)
    return foe


def visit(world, name):
    place = start_environment(world, name)
    resolve(world)
    return place


def use(world, bearer, feature, *targets, script=""):
    clause = next(clause for clause in using.moves_of(world, bearer) if clause.held.name == feature)
    with world.dice.rolling(script):
        using.use(world, clause, using.Picks(targets))


def take(world, feature, *targets, option="", script=""):
    offer = next(offer for offer in world.all(Offer) if offer.kept.name == feature)
    with world.dice.rolling(script):
        using.take(world, offer, using.Picks(targets), option=option)


def strike(world, character, foe, damage, faces=HOPE, script=""):
    """An unarmed hit for exactly this damage."""
    with world.dice.rolling(f"d12={faces} d4=1 {script}"):
        attack(world, character, Strike(extra=str(damage - 1)), Attempt(), [foe])


def act(world, character, faces=HOPE, script=""):
    with world.dice.rolling(f"d12={faces} {script}"):
        roll_action(world, character, Attempt(difficulty=10))


def react(world, character, faces, script=""):
    with world.dice.rolling(f"d12={faces} {script}"):
        answer_call(world, world.latest(Call), character, Attempt())


def in_the_scene(world):
    return [foe.stock_name for foe in world.all(Adversary) if foe.in_scene]


def air(character):
    return {condition.name: condition.tokens for condition in character.conditions}


def test_an_eruption_floors_another_adversary_until_it_acts(world, mira, wolf):
    use(world, enter(world, "Acid Burrower"), "Earth Eruption", wolf, script="d20=13")
    assert held(wolf) == ["Vulnerable"]
    using.spotlight(world, wolf)
    assert held(wolf) == []


def test_acid_sprays_from_a_severe_killing_blow(world, mira):
    burrower = enter(world, "Acid Burrower")
    change_hp(world, burrower, 7)
    strike(world, mira, burrower, 15)
    take(world, "Acid Bath", mira, script="d10=7")
    assert (burrower.defeated, mira.hp.marked) == (True, 2)


@pytest.mark.parametrize("marked", [0, 4])
def test_a_glass_snake_shreds_armor_once_whether_or_not_it_lives(world, mira, marked):
    snake = enter(world, "Glass Snake")
    change_hp(world, snake, marked)
    strike(world, mira, snake, 2)
    take(world, "Armor-Shredding Shards")
    assert (mira.armor_marked, world.all(Offer)) == (1, [])


def test_a_phantom_returns_after_enough_rolls_with_fear(world, mira):
    phantom = enter(world, "Phantom")
    strike(world, mira, phantom, 10)
    take(world, "Lingering Haunt", script="d6=2")
    act(world, mira, FEAR)
    act(world, mira, HOPE)
    assert phantom.defeated
    act(world, mira, FEAR)
    assert (phantom.hp.marked, held(mira)) == (0, [])


def test_a_troll_evolves_once_it_has_taken_a_hit_for_each_character(world, mira, tobin):
    troll = enter(world, "Mountain Troll")
    for _ in range(2):
        strike(world, mira, troll, 8)
    assert (troll.hp.marked, difficulty_of(world, troll)) == (2, 15)
    with world.dice.rolling("d20=15 d10=4"):
        using.adversary_attack(world, troll, [mira], Attempt())
    assert mira.hp.marked == 2


def test_an_atototl_turns_back_even_a_killing_shot(world, mira):
    bird = enter(world, "Atototl")
    change_hp(world, bird, 4)
    strike(world, mira, bird, 8)
    take(world, "Archer's Bane", script="d20=9")
    assert (bird.hp.marked, held(bird), mira.hp.marked, fear(world)) == (4, [], 2, 0)


@pytest.mark.parametrize(("face", "marks"), [(5, (2, 0)), (6, (0, 1))])
def test_a_gillbeast_marks_a_stress_for_its_hp_on_a_6(world, mira, face, marks):
    beast = enter(world, "Sawtoothed Gillbeast")
    strike(world, mira, beast, 5)
    take(world, "Scaly", script=f"d6={face}")
    assert (beast.hp.marked, beast.stress.marked, held(beast)) == (*marks, [])


def test_a_late_mechanorb_shares_the_pool(world, mira):
    first = enter(world, "Mechanorb")
    with world.dice.rolling("d20=2"):
        using.adversary_attack(world, first, [mira], Attempt())
    with world.dice.rolling("d20=8 d10=1"):
        assert using.adversary_attack(world, enter(world, "Mechanorb"), [mira], Attempt()).hit


def test_a_banshee_fills_the_stress_that_is_left_before_it_wounds(world, mira):
    mira.stress.marked = 4
    use(world, enter(world, "Banshee"), "Scare Tactic", mira, script="d4=3")
    assert meters(mira) == (1, 6, 1)


def test_the_shackled_pay_a_hope_and_may_still_attack(world, mira):
    use(world, adept := enter(world, "Cult Adept"), "Shadow Shackles", mira)
    strike(world, mira, adept, 2, FEAR)
    assert (mira.hope, adept.hp.marked) == (1, 1)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_doppelhounds_double_takes_the_hit_on_an_odd_face_or_is_dispelled(world, mira, face):
    hound = enter(world, "Doppelhound")
    strike(world, mira, hound, 9)
    take(world, "Blink Beast", script=f"d6={face}")
    assert (hound.hp.marked, held(hound)) == ((0, ["Doubled"]) if face % 2 else (2, []))


def test_cracked_scales_give_a_fear_for_each_d6_of_4_or_more(world, mira):
    strike(world, mira, enter(world, "Molten Scourge"), 58, script="d6=3,4,6")
    assert fear(world) == 1 + 2


@pytest.mark.parametrize(
    ("name", "feature", "condition"),
    [
        ("Mortal Hunter", "Deathlock", "Deathlocked"),
        ("High Seraph", "Judgment", "Guilty"),
        ("Vault Guardian Sentinel", "Box In", "Boxed In"),
    ],
)
def test_one_victim_at_a_time_is_one_for_each_adversary(world, mira, tobin, name, feature, condition):
    gain_fear(world, 4)
    first, second = enter(world, name), enter(world, name)
    use(world, first, feature, tobin)
    use(world, first, feature, mira)
    assert (held(mira), held(tobin)) == ([condition], [])
    use(world, second, feature, tobin)
    assert (held(mira), held(tobin)) == ([condition], [condition])


def test_a_deathlock_makes_only_its_own_hunters_hits_on_its_victim_direct(world, mira, tobin):
    first, second = enter(world, "Mortal Hunter"), enter(world, "Mortal Hunter")
    use(world, first, "Deathlock", mira)
    for hunter, victim in ((first, mira), (second, mira), (first, tobin)):
        with world.dice.rolling("d20=15 d12=1,1"):
            using.adversary_attack(world, hunter, [victim], Attempt())
    assert (mira.hp.marked, len(mira.open_hits), len(tobin.open_hits)) == (2, 1, 1)


def spell_and_plain_totals(world, character):
    totals = []
    for spell in (True, False):
        with world.dice.rolling("d12=9,4"):
            attempt = Attempt(trait=Trait.INSTINCT, spell=spell, difficulty=10)
            totals.append(roll_action(world, character, attempt).total)
    return totals


def test_a_moon_plant_adds_1_to_spellcast_rolls_alone(world, mira):
    ruins = visit(world, "Moon Kingdom")
    _, eating = (clause for clause in using.moves_of(world, ruins) if clause.held.name == "Silent Ruins")
    using.use(world, eating, using.Picks([mira]))
    assert spell_and_plain_totals(world, mira) == [14, 13]


def test_the_archmages_aerie_adds_1_to_spellcast_rolls_alone(world, mira):
    use(world, visit(world, "Archmage's Tower"), "Archmage's Aerie", mira)
    react(world, mira, HOPE)
    assert spell_and_plain_totals(world, mira) == [14, 13]


def test_a_gorgons_victim_turns_to_stone_on_the_fourth_attack(world, mira, tobin):
    gorgon = enter(world, "Gorgon")
    strike(world, mira, gorgon, 2)
    take(world, "Petrifying Gaze")
    react(world, mira, FAILURE_WITH_FEAR)
    for _ in range(3):
        strike(world, tobin, gorgon, 2)
    assert (mira.hp.marked, mira.dying) == (1, False)
    strike(world, tobin, gorgon, 2)
    assert mira.dying


def test_a_landshark_can_keep_its_last_hp(world, mira):
    shark = enter(world, "Landshark")
    change_hp(world, shark, 6)
    strike(world, mira, shark, 14)
    take(world, "Thick-Skinned")
    assert (shark.hp.marked, shark.stress.marked) == (6, 2)


def test_a_valdenhax_gains_a_fear_for_each_horde(world, mira):
    use(world, enter(world, "Valdenhax"), "To Me, My Pretties", script="d4=1,2")
    take(world, "To Me, My Pretties", option="Electric Eels")
    assert (in_the_scene(world).count("Electric Eels"), fear(world)) == (3, 1 + 3)


def test_an_aegis_stops_the_hit_that_it_is_rolled_for_and_wears_down(world, mira):
    mage = enter(world, "Archmage")
    for marked in (0, 1):
        strike(world, mira, mage, 5)
        take(world, "Aegis", script="d6=6")
        assert mage.hp.marked == marked


def test_a_vampire_lord_melts_away_on_a_5(world, mira):
    lord = enter(world, "Vampire Lord")
    strike(world, mira, lord, 45)
    take(world, "Melt into Shadow", script="d6=5")
    assert (lord.hp.marked, held(lord), fear(world)) == (0, [], 0)


def test_a_wraith_splits_its_damage_with_whoever_it_shrouds(world, mira, tobin):
    use(world, wraith := enter(world, "Whisper Wraith"), "Nightmare Shroud", mira)
    strike(world, tobin, wraith, 26)
    assert (wraith.hp.marked, mira.hp.marked, held(mira)) == (1, 2, ["Shrouded"])


def test_a_dead_sandwyrm_gives_up_its_meal(world, mira, tobin):
    use(world, wyrm := enter(world, "Sandwyrm"), "Devour", mira, script="d20=9 d6=4")
    using.spotlight(world, wyrm)
    assert (mira.hp.marked, held(mira)) == (1, ["Swallowed"])
    wyrm.hp.marked = 5
    strike(world, tobin, wyrm, 2)
    assert held(mira) == []


def test_a_cloud_titan_can_double_the_fear_from_an_attack(world, mira):
    strike(world, mira, enter(world, "Cloud Titan"), 2, FEAR)
    take(world, "Double or Nothing", script="d6=2")
    assert fear(world) == 1 + 2


def test_a_harbinger_passes_its_wound_to_an_ally(world, mira, wolf):
    death = enter(world, "Harbinger of Death")
    strike(world, mira, death, 28)
    take(world, "Ashes to Ashes, Dust to Dust", wolf)
    assert (death.hp.marked, death.stress.marked, wolf.hp.marked) == (0, 1, 2)


def test_miteras_hide_cracks_when_a_lost_head_is_rolled_again(world, mira):
    mitera = enter(world, "Dragon Mother Mitera")
    strike(world, mira, mitera, 2, script="d8=3")
    assert difficulty_of(world, mitera) == 23
    strike(world, mira, mitera, 2, script="d8=3")
    assert difficulty_of(world, mitera) == 22


def test_adonix_rises_once_and_then_shakes_the_world(world, mira):
    adonix = enter(world, "Supreme Demiurge Adonix")
    adonix.hp.marked = 11
    strike(world, mira, adonix, 2)
    assert (adonix.hp.marked, mira.dying) == (0, False)
    adonix.hp.marked = 11
    strike(world, mira, adonix, 2, script="d6=5")
    assert (adonix.defeated, mira.dying) == (True, True)


def test_a_tyrant_that_dies_thrashes_at_once(world, mira):
    use(world, tyrant := enter(world, "Ashen Tyrant"), "Apocalyptic Thrashing", script="d12=9")
    tyrant.hp.marked = 7
    strike(world, mira, tyrant, 2)
    take(world, "Apocalyptic Thrashing", mira)
    react(world, mira, FAILURE_WITH_FEAR, "d10=1,1")
    assert (mira.hp.marked, held(mira), world.all(Countdown)) == (2, ["Restrained"], [])


def test_each_diver_has_an_air_supply_of_their_own(world, mira, tobin):
    tobin.level = 5
    use(world, citadel := visit(world, "Sunken Citadel"), "Underwater Environment", mira, tobin)
    act(world, mira, FAILURE_WITH_FEAR)
    take(world, "Holding Breath")
    assert (air(mira), air(tobin)) == ({"Holding Breath": 1}, {"Holding Breath": 6})
    act(world, mira)
    assert (held(mira), mira.stress.marked) == (["Out of Air"], 0)
    use(world, citadel, "Air Pockets", mira)
    react(world, mira, HOPE)
    assert (air(mira), mira.stress.marked) == ({"Holding Breath": 4}, 1)


def test_an_astral_wound_takes_what_hope_there_is_and_then_stress(world, mira):
    visit(world, "Astral Realm")
    mark_hp(world, mira, 3)
    resolve(world)
    take(world, "Out-of-Body Experience", option="Pay in Hope")
    assert meters(mira) == (0, 1, 0)


def test_a_usurper_outlasts_the_scene(world, mira, wolf):
    use(world, visit(world, "Divine Usurpation"), "Final Preparations", wolf)
    end_scene(world)
    assert (held(wolf), world.latest(Countdown).left) == (["Usurper"], 8)
