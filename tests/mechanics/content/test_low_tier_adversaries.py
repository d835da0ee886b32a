"""Features of tier 1 and 2 adversaries against their rule text.

A character has Evasion 10, thresholds 7 and 14 and 2 Hope, and the GM begins with a Fear for each.
Every die that is rolled must be scripted, so a script also shows whether a roll had advantage.
"""

import pytest

from mechanics.core.characters.resources import fear, gain_fear
from mechanics.core.fights.adversary import change_hp
from mechanics.core.fights.aiming import most_targets
from mechanics.core.fights.damage import Hit
from mechanics.core.fights.harm import deliver, plain_harm
from mechanics.core.fights.pending import Offer
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.stats import DamageType, Stat
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.adversary_attack import foe_reacts
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.fight import end_scene
from mechanics.play.weapon_damage import Strike
from tests.mechanics.content.test_features import FAILURE_WITH_FEAR, act, enter, react, strike, take, use
from tests.mechanics.helpers import held, hurt, refusal, reported


def swing(world, foe, target, script):
    with world.dice.rolling(script):
        return using.adversary_attack(world, foe, [target], Attempt())


def wound(world, foe, damage):
    deliver(world, plain_harm(foe, damage, [DamageType.PHYSICAL]))
    resolve(world)


def mark(world, foe, hp):
    change_hp(world, foe, hp)
    resolve(world)


def last_damage(world):
    return reported(world, Hit)[-1].amount


def ability_of(foe, name):
    return next(own.ability for own in foe.abilities() if own.name == name)


def test_spit_acid_gives_a_fear_for_each_target_with_no_armor_slot(world, mira, tobin):
    for character in (mira, tobin):
        hurt(character, armor=character.stat(Stat.ARMOR_SCORE))
    use(world, enter(world, "Acid Burrower"), "Spit Acid", mira, tobin, script="d20=15 d6=1,1")
    assert (mira.hp.marked, tobin.hp.marked, fear(world)) == (2, 2, 2 + 2)


@pytest.mark.parametrize(
    ("name", "feature", "script", "offered"),
    [
        ("Ahuizotl", "Drag and Bag", "", False),
        ("Bear", "Bite", "d20=15 d4=1,1,1", False),
        ("Bladed Guard", "Detain", "d20=15", True),
        ("Octopus", "Grapple", "d20=15", False),
        ("Ravenous Mockery", "Tongue Attack", "d20=15", False),
    ],
)
def test_a_grip_ends_with_its_owner(world, mira, name, feature, script, offered):
    use(world, foe := enter(world, name), feature, mira, script=script)
    if offered:
        take(world, feature)
    assert mira.has(["Restrained"])
    mark(world, foe, foe.hp.free)
    assert held(mira) == []


@pytest.mark.parametrize(
    ("name", "feature", "damage"),
    [
        ("Brawny Zombie", "Rip and Tear", "d12=1"),
        ("Chicken-Foot Hut", "Pin", "d10=1,1"),
        ("Giant Octopus", "Grapple", ""),
        ("Tangle Bramble Swarm", "", "d6=1"),
    ],
)
def test_a_grip_that_follows_a_hit_ends_with_its_owner(world, mira, name, feature, damage):
    swing(world, foe := enter(world, name), mira, f"d20=15 {damage}")
    if feature:
        take(world, feature)
    assert mira.has(["Restrained"])
    mark(world, foe, foe.hp.free)
    assert held(mira) == []


def test_a_fallen_eagle_lets_go(world, mira):
    use(world, eagle := enter(world, "Giant Eagle"), "Take Off", mira, script="d20=15 d4=1,1")
    react(world, mira, FAILURE_WITH_FEAR)
    assert held(mira) == ["Restrained"]
    mark(world, eagle, 4)
    assert held(mira) == []


def test_only_the_ahuizotl_that_holds_someone_has_advantage(world, mira):
    first, second = enter(world, "Ahuizotl"), enter(world, "Ahuizotl")
    use(world, first, "Drag and Bag", mira)
    assert swing(world, first, mira, "d20=1,2").faces == (1, 2)
    assert swing(world, second, mira, "d20=1").faces == (1,)


def test_each_kelpie_charms_its_own_victims(world, mira, tobin):
    first, second = enter(world, "Kelpie"), enter(world, "Kelpie")
    use(world, first, "Shapeshifter")
    take(world, "Shapeshifter", mira)
    for kelpie, script in ((first, "d12=2,1 d6=1"), (second, "d12=2,1")):
        with world.dice.rolling(script):
            attack(world, mira, Strike(), Attempt(), [kelpie])
    use(world, second, "Shapeshifter")
    take(world, "Shapeshifter", tobin)
    assert (held(mira), held(tobin)) == (["Smitten"], ["Smitten"])


def enraged_troll(world):
    wound(world, troll := enter(world, "Mountain Troll"), 1)
    return troll


def test_both_of_a_trolls_swipes_deal_damage(world, mira):
    use(world, enraged_troll(world), "Double Swipe", mira, script="d20=15,15 d10=2,5")
    assert last_damage(world) == 2 + 3 + 5 + 3


def test_a_trolls_evolution_outlasts_the_scene(world, mira):
    troll = enraged_troll(world)
    end_scene(world)
    assert difficulty_of(world, troll) == 15


def test_scaly_saves_hp_that_come_without_damage(world, mira):
    mark(world, beast := enter(world, "Sawtoothed Gillbeast"), 2)
    take(world, "Scaly", script="d6=6")
    assert (beast.hp.marked, beast.stress.marked) == (0, 1)


def test_leathery_hide_saves_hp_that_come_without_damage(world, mira):
    mark(world, beast := enter(world, "Triceratops"), 3)
    using.take(world, world.latest(Offer), using.Picks(count=2))
    assert (beast.hp.marked, beast.stress.marked) == (1, 2)


def test_a_skeleton_knights_last_blow_is_terrifying(world, mira, tobin):
    mark(world, enter(world, "Skeleton Knight"), 5)
    take(world, "Dig Two Graves", mira, script="d20=15 d4=1,1")
    take(world, "Dig Two Graves", mira, tobin)
    assert (mira.hope, tobin.hope, fear(world)) == (0, 1, 2 + 1)


def test_discordant_visions_take_three_targets_at_most(world, mira, tobin, wolf, bear):
    use(world, enter(world, "Soul-Shattered Mage"), "Broken Magic", script="d6=5")
    assert most_targets(world.latest(Offer).kept.scope(world)) == 3


@pytest.fixture(
    params=[
        ("Young Dryad", "Voice of the Forest"),
        ("Knight of the Realm", "For the Realm!"),
        ("Mortal Hunter", "Inevitable Death"),
        ("Secret-Keeper", "Seize Your Moment"),
    ],
    ids=lambda pair: pair[0],
)
def urged_archer(request, world, mira, tobin):
    (name, feature), archer = request.param, enter(world, "Archer Guard")
    use(world, enter(world, name), feature, archer, script="d4=1")
    return archer


def test_an_urged_ally_halves_damage_that_it_pays_for_after_the_hit(world, mira, urged_archer):
    use(world, urged_archer, "Hobbling Shot", mira, script="d20=15")
    take(world, "Hobbling Shot", script="d12=9")
    assert last_damage(world) == (9 + 3) // 2


def test_urging_ends_with_the_gm_turn(world, mira, urged_archer):
    act(world, mira)
    assert held(urged_archer) == []


def test_urging_ends_with_a_spotlight_of_the_allys_own(world, urged_archer):
    using.spotlight(world, urged_archer)
    assert held(urged_archer) == []


def test_only_harming_the_flock_that_maddened_them_frees_a_character(world, mira, tobin):
    first, second = enter(world, "Flock of Feather Fiends"), enter(world, "Flock of Feather Fiends")
    use(world, first, "Maddening Cacophony", mira)
    react(world, mira, FAILURE_WITH_FEAR)
    take(world, "Maddening Cacophony", option="Become Vulnerable")
    strike(world, mira, second, 2)
    strike(world, tobin, first, 2)
    assert mira.has(["Vulnerable"])
    strike(world, mira, first, 2)
    assert held(mira) == []


def test_only_a_hit_from_the_fowlbear_that_honked_ends_its_dread(world, mira):
    first, second = enter(world, "Fowlbear"), enter(world, "Fowlbear")
    use(world, first, "Dread Honk", mira)
    react(world, mira, FAILURE_WITH_FEAR)
    swing(world, second, mira, "d20=15,15 d12=1,1")
    assert mira.has(["Vulnerable"])
    swing(world, first, mira, "d20=15,15 d12=1,1")
    assert held(mira) == []


def test_a_giant_octopus_adds_its_die_from_8_down_to_1(world, mira):
    octopus = enter(world, "Giant Octopus")
    for value in range(8, 0, -1):
        hurt(mira)
        swing(world, octopus, mira, "d20=15")
        take(world, "Armed and Dangerous", script="d10=1,1")
        assert last_damage(world) == 2 + value


def test_strike_as_one_needs_a_stress_left_over(world, mira):
    master, apprentice = enter(world, "Master Assassin"), enter(world, "Apprentice Assassin")
    master.stress.marked = 4
    with refusal("Strike as One"):
        use(world, master, "Strike as One", apprentice)


def test_only_those_whom_a_minotaur_knocks_into_something_take_more(world, mira, tobin):
    use(world, enter(world, "Minotaur Wrecker"), "Charging Bull", mira, tobin, script="d20=15")
    take(world, "Charging", tobin, script="d6=1,1,1,1,4")
    assert [hit.amount for hit in reported(world, Hit)] == [2 + 8, 2 + 8 + 4]


def test_the_blow_that_kills_a_rust_eater_rusts_the_weapon_and_does_not_feed_it(world, mira):
    eater = enter(world, "Rust Eater")
    eater.hp.marked = 4
    strike(world, mira, eater, 2)
    take(world, "Rust Touch")
    assert eater.defeated and not world.all(Offer)


def entrance(world, siren, character):
    gain_fear(world, 1)
    use(world, siren, "Enchanting Song", character)
    react(world, character, FAILURE_WITH_FEAR)


def test_a_second_song_does_not_double_the_stress_that_breaks_it(world, mira):
    entrance(world, siren := enter(world, "Siren"), mira)
    entrance(world, siren, mira)
    assert [(condition.name, condition.tokens) for condition in mira.conditions] == [("Entranced", 2)]


def test_a_siren_that_has_not_sung_has_no_captive_audience(world, mira):
    singer, other = enter(world, "Siren"), enter(world, "Siren")
    entrance(world, singer, mira)
    swing(world, singer, mira, "d20=15,15 d10=1,1")
    swing(world, other, mira, "d20=15,15 d6=1,1")
    assert [hit.amount for hit in reported(world, Hit)] == [2 + 1, 2 + 3]


def test_wisps_do_not_break_a_sirens_song(world, mira):
    entrance(world, enter(world, "Siren"), mira)
    use(world, enter(world, "Will-O’-The-Wisps"), "Kaleidoscopic")
    assert held(mira) == ["Entranced"]


def test_hold_fast_adds_its_2_and_does_not_ask_the_gm_to_add_them_again(world, mira):
    captain, archer = enter(world, "Spectral Captain"), enter(world, "Spectral Archer")
    use(world, captain, "Hold Fast", archer)
    with world.dice.rolling("d20=10"):
        assert foe_reacts(world, archer, 12).succeeded
    assert not ability_of(captain, "Hold Fast").manual


def test_a_stonewraith_says_that_its_rubble_outlasts_the_countdown(world, mira):
    use(world, wraith := enter(world, "Stonewraith"), "Avalanche Roar", mira)
    end_scene(world)
    assert not world.all(Countdown) and "rubble" in ability_of(wraith, "Avalanche Roar").manual


@pytest.mark.parametrize("face", range(1, 7))
def test_a_valdenhax_raises_a_fallen_ally_on_an_even_face(world, mira, face):
    hag, wolf = enter(world, "Valdenhax"), enter(world, "Dire Wolf")
    hag.stress.marked = 1
    mark(world, wolf, 4)
    use(world, hag, "Corpse Whisperer", script=f"d6={face}")
    if face % 2 == 0:
        take(world, "Corpse Whisperer", wolf)
    assert (wolf.hp.marked, hag.stress.marked) == ((4, 0) if face % 2 else (2, 1))
