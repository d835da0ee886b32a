"""Built-in abilities whose attack or amount waits for an answer, or that two of a kind use at once.

A character has Evasion 10, thresholds 7 and 14 and 2 Hope, and the GM begins with a Fear for each.
"""

import pytest

from mechanics.core.abilities.changes import Deal
from mechanics.core.abilities.effects import Rule
from mechanics.core.abilities.terms import When
from mechanics.core.characters.conditions import HIDDEN, RESTRAINED, add_condition
from mechanics.core.characters.perks import grant
from mechanics.core.characters.resources import gain_fear, mark_stress
from mechanics.core.creatures.creature import Condition
from mechanics.core.fights.damage import Hit, use_armor
from mechanics.core.fights.pending import Offer
from mechanics.core.gear.catalogue import look_up
from mechanics.core.inventory.carrying import change_count
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.stats import Until
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.fight import end_scene
from mechanics.play.weapon_damage import Strike
from tests.mechanics.content.test_features import FAILURE_WITH_FEAR, enter, react, strike, take, use
from tests.mechanics.content.test_low_tier_adversaries import last_damage, mark, swing, wound
from tests.mechanics.helpers import held, reported

BOTH = "Both at this target"


def learn(world, character, *cards):
    for card in cards:
        grant(world, character, Perk(sort=Sort.CARD, name=card))


def decline(world, script=""):
    with world.dice.rolling(script):
        using.decline(world, list(world.all(Offer)))


def offered(world):
    return [offer.kept.name for offer in world.all(Offer)]


def armor(world, character, script=""):
    with world.dice.rolling(script):
        use_armor(world, character, character.open_hits[-1])
        resolve(world)


def test_a_sniper_whose_shot_waits_still_struck_unseen(world, mira):
    learn(world, mira, "I See It Coming")
    add_condition(world, sniper := enter(world, "Jagged Knife Sniper"), HIDDEN)
    swing(world, sniper, mira, "d20=15")
    decline(world, "d10=1")
    assert (last_damage(world), held(sniper)) == (1 + 4, [])


def test_rend_asunder_is_direct_after_a_wait(world, mira):
    learn(world, mira, "I See It Coming")
    add_condition(world, mira, RESTRAINED)
    use(world, zombie := enter(world, "Brawny Zombie"), "Rend Asunder", mira, script="d20=15,15")
    decline(world, "d12=1")
    assert reported(world, Hit)[-1].direct and held(zombie) == []


def test_a_characters_attack_that_waits_keeps_what_it_spent(world, mira, wolf):
    more = Rule(when=[When.DEALING_DAMAGE], do=[Deal(deal="more", amount="3")])
    pause = Rule.model_validate({"when": "rolling", "optional": True, "do": [{"amend": "reroll"}]})
    add_condition(world, mira, Condition(name="Poised", ends=["next attack"], rules=[more]))
    add_condition(world, mira, Condition(name="Lucky", imposer=mira.key, rules=[pause]))
    with world.dice.rolling("d12=12,11"):
        attack(world, mira, Strike(), Attempt(), [wolf])
        resolve(world)
    decline(world, "d4=1")
    assert (last_damage(world), held(mira)) == (1 + 3, ["Lucky"])


def test_crushing_strike_counts_the_hp_left_after_armor(world, mira):
    swing(world, enter(world, "Demon Lord Berzug"), mira, "d20=15 d12=1,1,1,1")
    armor(world, mira)
    take(world, "Crushing Strike")
    assert (mira.hp.marked, mira.stress.marked) == (2, 2)


@pytest.mark.parametrize(("softened", "stress"), [(True, 1), (False, 2)])
def test_dreadplate_waits_to_see_how_many_hp_are_marked(world, mira, softened, stress):
    mira.kit.armor = look_up(world, "Circle-Forged Dreadplate")
    swing(world, berzug := enter(world, "Demon Lord Berzug"), mira, "d20=15 d12=3,3,3,3")
    if softened:
        armor(world, mira, "d4=4")
    else:
        take(world, "Accursed", script="d4=4")
    assert (mira.hp.marked, berzug.stress.marked) == (stress, stress)


def test_a_deathlock_serves_only_its_own_hunter(world, mira, tobin):
    first, second = enter(world, "Mortal Hunter"), enter(world, "Mortal Hunter")
    use(world, first, "Deathlock", mira)
    use(world, second, "Deathlock", tobin)
    for target in (mira, tobin):
        swing(world, first, target, "d20=15 d12=1,1")
    assert [hit.direct for hit in reported(world, Hit)] == [True, False]


def test_an_ahuizotl_has_no_advantage_on_anothers_catch(world, mira, tobin):
    first, second = enter(world, "Ahuizotl"), enter(world, "Ahuizotl")
    use(world, first, "Drag and Bag", mira)
    use(world, second, "Drag and Bag", tobin)
    assert swing(world, first, tobin, "d20=1").faces == (1,)


@pytest.mark.parametrize(
    ("name", "feature"), [("Kelpie", "Shapeshifter"), ("Will-O’-The-Wisps", "Kaleidoscopic")]
)
def test_a_new_lure_frees_only_its_owners_victims(world, mira, tobin, name, feature):
    first, second = enter(world, name), enter(world, name)
    for foe, victim in ((first, mira), (second, tobin)):
        use(world, foe, feature)
        take(world, feature, victim)
    use(world, first, feature)
    assert (len(held(mira)), len(held(tobin))) == (0, 1)


def sing(world, victim):
    use(world, siren := enter(world, "Siren"), "Enchanting Song", victim)
    react(world, victim, FAILURE_WITH_FEAR)
    return siren


def test_a_siren_bites_harder_only_on_her_own_audience(world, mira, tobin):
    first, _ = sing(world, mira), sing(world, tobin)
    swing(world, first, mira, "d20=15,15 d10=1,1")
    swing(world, first, tobin, "d20=15,15 d6=1,1")
    assert [hit.amount for hit in reported(world, Hit)] == [2 + 1, 2 + 3]


@pytest.mark.parametrize("strokes", [(2,), (1, 1)])
def test_two_stress_end_a_sirens_song(world, mira, strokes):
    sing(world, mira)
    for amount in strokes:
        assert held(mira) == ["Entranced"]
        mark_stress(world, mira, amount)
        resolve(world)
    assert held(mira) == []


def test_unshakable_rolls_for_each_stress(world, mira):
    grant(world, mira, Perk(sort=Sort.ANCESTRY, name="Firbolg"))
    with world.dice.rolling("d6=6,1,6"):
        mark_stress(world, mira, 3)
        resolve(world)
    assert mira.stress.marked == 1


@pytest.mark.parametrize(("faces", "bonus"), [("20,15", 20), ("20,20", 40), ("15,15", 0)])
def test_each_critical_in_a_double_strike_adds_its_own_dice(world, mira, faces, bonus):
    use(world, enter(world, "Chicken-Foot Hut"), "Double Strike", mira)
    take(world, "Double Strike", option=BOTH, script=f"d20={faces} d10=1,1,1,1")
    assert [hit.amount for hit in reported(world, Hit)] == [2 * (2 + 3) + bonus]


@pytest.mark.parametrize(("d4", "faces", "damage"), [(4, "1,1", 5), (1, "1,1,1,1", 10)])
def test_one_half_of_a_double_strike_can_be_dodged(world, mira, d4, faces, damage):
    learn(world, mira, "I See It Coming")
    use(world, enter(world, "Chicken-Foot Hut"), "Double Strike", mira)
    take(world, "Double Strike", option=BOTH, script="d20=10,15")
    take(world, "I See It Coming", script=f"d4={d4}")
    assert not reported(world, Hit)
    decline(world, f"d10={faces}")
    assert [hit.amount for hit in reported(world, Hit)] == [damage]


@pytest.mark.parametrize(
    ("script", "damage", "hope"), [("d20=15,15 d10=1,1", 8, 1), ("d20=15,1 d10=1", 4, 2)]
)
def test_a_double_swipe_costs_a_hope_if_both_claws_land(world, mira, script, damage, hope):
    wound(world, troll := enter(world, "Mountain Troll"), 1)
    use(world, troll, "Double Swipe", mira, script=script)
    assert (last_damage(world), mira.hope) == (damage, hope)


def test_a_critical_reaction_escapes_a_choice_of_harms(world, mira):
    use(world, enter(world, "Fowlbear"), "Dread Honk", mira)
    react(world, mira, "5,5")
    assert offered(world) == []


def test_a_free_recall_into_a_full_loadout_asks_what_to_vault(world, mira):
    cards = ["Rune Ward", "Wall Walk", "Whirlwind", "Untouchable", "Reassurance", "Pick and Pull"]
    learn(world, mira, *cards)
    mira.perks_of(Sort.CARD)[-1].vaulted = True
    change_count(world, mira, "Shard of Memory", 1)
    [shard] = [move for move in using.moves_of(world, mira) if move.held.name == "Shard of Memory"]
    using.use(world, shard, using.Picks(choice=cards[-1]))
    take(world, "Shard of Memory", option="Vault Rune Ward")
    assert ([card.name for card in mira.loadout], mira.hope) == (cards[1:], 0)


def test_a_characters_lasting_condition_outlives_the_scene(world, mira, wolf):
    sigil = Condition(name="Sigil", until=Until.LIFTED, imposer=mira.key, ends=["source rest"])
    add_condition(world, wolf, sigil)
    end_scene(world)
    assert held(wolf) == ["Sigil"]


def test_every_stonemason_felled_by_one_blow_may_rise(world, mira):
    first, *_ = [enter(world, "Entombed Stonemason") for _ in range(3)]
    strike(world, mira, first, 10)
    assert offered(world) == ["The Work Never Ends"] * 3


@pytest.mark.parametrize(
    ("name", "feature", "script"),
    [("Entombed Empress", "Grasping Chains", "d20=15 d8=1,1"), ("Entombed Necropriest", "Last Grasp", "")],
)
def test_a_grip_at_a_distance_ends_with_its_owner(world, mira, name, feature, script):
    use(world, foe := enter(world, name), feature, mira, script=script)
    assert held(mira) == ["Restrained"]
    mark(world, foe, foe.hp.free)
    assert held(mira) == []


def test_an_ooze_that_splits_lets_go(world, mira):
    gain_fear(world, 1)
    use(world, ooze := enter(world, "Green Ooze"), "Envelop", mira, script="d20=15 d6=1")
    assert held(mira) == ["Enveloped"]
    mark(world, ooze, 3)
    take(world, "Split")
    assert held(mira) == []
