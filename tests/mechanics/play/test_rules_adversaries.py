import pytest

from mechanics.core.characters.conditions import HIDDEN, VULNERABLE, add_condition
from mechanics.core.characters.resources import fear
from mechanics.core.creatures.creature import Condition, Experience
from mechanics.core.fights.damage import Hit, take_damage, thresholds, use_armor
from mechanics.core.state.settings import TravelRules
from mechanics.core.stats import DamageType, Stat, Trait
from mechanics.play.abilities.using import adversary_attack
from mechanics.play.adversary_attack import Reacted
from mechanics.play.aftermath import follow_up
from mechanics.play.attempt import Attempt
from mechanics.play.bites import Curse, bite, pass_curse
from mechanics.play.conditions import impose
from mechanics.play.habitat import Pushed, Spell, cast, local_spell
from mechanics.play.reactions import throw_dynamite
from mechanics.play.travel import set_out
from mechanics.transformation.state import Transformation, is_a, nature_of, transform
from mechanics.travel.atlas import Habitat, Hex, put_hex
from mechanics.travel.grid import Coord
from mechanics.travel.points import Point
from tests.mechanics.helpers import endow, held, hurt, refusal, reported, switch

PHYSICAL, MAGIC = DamageType


def stand_in(world, **land):
    put_hex(world, Coord(1, 1), Hex(**land))
    set_out(world, "0101")


def hits(world):
    return [(hit.amount, hit.type, hit.direct) for hit in reported(world, Hit)]


@pytest.mark.parametrize(
    ("evasion", "declared", "condition", "script", "marked"),
    [
        (10, {}, None, "d20=8", 0),
        (10, {}, None, "d20=9 d8=4", 1),
        (10, {}, None, "d20=19 d8=5", 2),
        (30, {}, None, "d20=20 d8=4", 3),
        (10, {"modifier": 2}, None, "d20=7 d8=1", 1),
        (10, {"advantage": True}, None, "d20=2,9 d8=1", 1),
        (10, {"disadvantage": True}, None, "d20=20,8", 0),
        (10, {}, VULNERABLE, "d20=9,2 d8=1", 1),
        (10, {}, HIDDEN, "d20=8,20", 0),
    ],
)
def test_a_d20_against_evasion(world, dice, mira, wolf, evasion, declared, condition, script, marked):
    mira.base_evasion = evasion
    if condition:
        add_condition(world, mira, condition)
    with dice.rolling(script):
        adversary_attack(world, wolf, [mira], Attempt(**declared))
    assert mira.hp.marked == marked


def test_one_roll_meets_each_evasion_and_an_experience_costs_a_fear(world, dice, mira, tobin, wolf):
    mira.base_evasion, wolf.experiences, wolf.secret = 11, [Experience(name="Pack", bonus=3)], True
    with dice.rolling("d20=4 d8=1"):
        assert (
            adversary_attack(world, wolf, [mira, tobin], Attempt(experiences="Pack", modifier=2))
            .swings[0]
            .total
            == 10
        )
    assert (mira.hp.marked, tobin.hp.marked, fear(world), wolf.secret) == (0, 1, 1, False)


@pytest.mark.parametrize(
    ("features", "blight", "lowest"),
    [
        ([], 1, 20),
        (["Shadow-Touched"], 0, 19),
        (["Blighted"], 0, 20),
        (["Blighted"], 1, 18),
        (["Blighted", "Shadow-Touched"], 1, 18),
    ],
)
def test_the_lowest_critical(world, dice, mira, wolf, features, blight, lowest):
    stand_in(world, blight=blight)
    endow(wolf, *features)
    for face in (lowest - 1, lowest):
        with dice.rolling(f"d20={face} d8=1"):
            assert adversary_attack(world, wolf, [mira], Attempt()).critical == (face == lowest)


@pytest.mark.parametrize(
    ("damage", "script", "hit"), [(None, "d8=3", (5, True)), ("2d4", "d4=1,2", (3, False))]
)
def test_only_the_standard_attack_is_direct(world, dice, mira, wolf, damage, script, hit):
    wolf.attack.direct = True
    with dice.rolling(f"d20=15 {script}"):
        adversary_attack(world, wolf, [mira], Attempt(), damage)
    assert [(amount, direct) for amount, _, direct in hits(world)] == [hit]


def test_an_adversary_attacks_neither_itself_nor_once_defeated(world, mira, wolf, bear):
    bear.hp.marked = 6
    for attacker, target in ((wolf, wolf), (bear, mira)):
        with refusal():
            adversary_attack(world, attacker, [target], Attempt())


@pytest.mark.parametrize(
    ("script", "hers", "its"),
    [
        ("d12=9,3 d20=14", (0, 1), (0, 1)),
        ("d12=8,3 d20=13 d20=2", (2, 0), (2, 0)),
        ("d12=1,1 d20=13 d20=1", (0, 0), (1, 0)),
    ],
)
def test_dynamite_wounds_on_a_failure_and_stresses_on_a_success(
    world, dice, mira, tobin, wolf, script, hers, its
):
    tobin.kit.items["Dynamite"] = 2
    with dice.rolling(script):
        assert throw_dynamite(world, tobin, [mira, wolf], Trait.AGILITY, objects=False) is None
    assert [(c.hp.marked, c.stress.marked) for c in (mira, wolf)] == [hers, its]
    assert (tobin.kit.items, mira.hope, fear(world)) == ({"Dynamite": 1}, 2, 2)


def test_dynamite_deals_double_to_objects(world, dice):
    with dice.rolling("d20=6"):
        assert throw_dynamite(world, None, [], Trait.AGILITY, objects=True) == 22


@pytest.mark.parametrize(
    ("spell", "script", "trait", "hit", "stress", "conditions", "pushed"),
    [
        (Spell.HEAT, "d12=1,2 d6=1,2", "Instinct", [(3, MAGIC, True)], 1, [], 0),
        (Spell.OVERGROWTH, "d12=1,2 d8=1,2", "Agility", [(3, PHYSICAL, False)], 0, ["Restrained"], 0),
        (Spell.WIND, "d12=1,2 d8=1,2", "Strength", [(3, MAGIC, False)], 0, [], 1),
        (Spell.POISON, "d12=1,2 d6=1,2", "Strength", [(3, MAGIC, True)], 0, ["Nauseated"], 0),
        (Spell.ICE, "d20=9 d10=1,2", None, [(3, MAGIC, False)], 0, ["Frostbitten"], 0),
        (Spell.ICE, "d20=20 d10=1,2", None, [(23, MAGIC, False)], 0, ["Frostbitten"], 0),
        (Spell.WATER, "d20=9", None, [], 2, [], 1),
        (Spell.POISON, "d12=9,3", "Strength", [], 0, [], 0),
        (Spell.WATER, "d20=8", None, [], 0, [], 0),
    ],
)
def test_a_tier_two_enviromancers_spells(
    world, dice, mira, wolf, spell, script, trait, hit, stress, conditions, pushed
):
    endow(wolf, "Enviromancer")
    wolf.tier = 2
    with dice.rolling(script):
        cast(world, wolf, spell, [mira], 12)
    assert (hits(world), mira.stress.marked, held(mira)) == (hit, stress, conditions)
    assert (wolf.stress.marked, len(reported(world, Pushed))) == (1, pushed)
    assert [r.roll.bonuses[0].source for r in reported(world, Reacted)] == ([trait] if trait else [])


def test_frostbite_costs_a_proficiency(world, dice, mira, wolf):
    endow(wolf, "Enviromancer")
    mira.level = 5
    with dice.rolling("d20=15 d10=1"):
        cast(world, wolf, Spell.ICE, [mira], 12)
    assert mira.stat(Stat.PROFICIENCY) == 2


def test_stone_lasts_until_severe_damage_or_another_spell_and_wind_until_any(world, mira, wolf):
    endow(wolf, "Enviromancer")
    wolf.tier, wolf.hp.slots = 2, 12
    cast(world, wolf, Spell.STONE, [], 12)
    take_damage(world, wolf, 15, PHYSICAL)
    assert thresholds(world, wolf) == (9, 16)
    take_damage(world, wolf, 16, PHYSICAL)
    assert thresholds(world, wolf) == (7, 14)
    cast(world, wolf, Spell.STONE, [], 12)
    cast(world, wolf, Spell.WIND, [mira], 12)
    assert held(wolf) == ["Windcloaked"]
    take_damage(world, wolf, 1, PHYSICAL)
    assert held(wolf) == []
    with refusal("Stress"):
        cast(world, wolf, Spell.STONE, [], 12)


def test_a_spell_needs_the_feature_a_habitat_and_fit_targets(world, mira, wolf, bear):
    endow(wolf, "Enviromancer")
    for caster, spell, targets in (
        (bear, Spell.HEAT, [mira]),
        (wolf, None, [mira]),
        (wolf, Spell.HEAT, []),
        (wolf, Spell.ICE, [mira, bear]),
    ):
        wolf.stress.marked = 0
        with refusal():
            cast(world, caster, spell, targets, 12)


@pytest.mark.parametrize(
    ("spell", "habitats"),
    [
        (Spell.HEAT, "drylands"),
        (Spell.OVERGROWTH, "forest tropical"),
        (Spell.WIND, "grassland rolling"),
        (Spell.ICE, "frozen"),
        (Spell.POISON, "wetland"),
        (Spell.STONE, "mountain badlands underground"),
        (Spell.WATER, "aquatic"),
    ],
)
def test_the_habitat_picks_the_spell(world, spell, habitats):
    for habitat in habitats.split():
        stand_in(world, habitat=Habitat(habitat))
        assert local_spell(world) is spell


@pytest.mark.parametrize(("script", "blood"), [("d12=1,2", 0), ("d12=7,3 d6=3,3", 1), ("d12=7,3 d6=3,4", 2)])
def test_a_vampires_bite_draws_the_hp_that_it_marks(world, dice, mira, wolf, script, blood):
    with refusal("Vampire"):
        bite(world, mira, Attempt(), [wolf])
    transform(world, mira, Transformation.VAMPIRE)
    mira.level, nature_of(world, mira).tokens = 2, 1
    with dice.rolling(script):
        bite(world, mira, Attempt(), [wolf])
    assert nature_of(world, mira).blood == wolf.hp.marked == blood


@pytest.mark.parametrize(
    ("willing", "script", "marked", "turned"),
    [
        (False, "d20=8", 0, False),
        (False, "d20=9 d8=2,5 d6=3", 2, False),
        (False, "d20=9 d8=2,5 d6=5", 2, True),
        (False, "d20=20 d8=1,1 d6=2", 3, False),
        (True, "d8=1,2", 1, True),
    ],
)
def test_the_vampires_curse_turns_on_a_matching_d6(world, dice, mira, wolf, willing, script, marked, turned):
    endow(wolf, "Vampire's Curse")
    wolf.tier = 2
    with dice.rolling(script):
        pass_curse(world, wolf, mira, Curse.VAMPIRE, willing, Attempt())
    assert (mira.hp.marked, mira.stress.marked, fear(world)) == (marked, 6 * turned, 0 if marked else 1)
    assert is_a(world, mira, Transformation.VAMPIRE) == turned


@pytest.mark.parametrize(
    ("willing", "script", "armor", "countdown"),
    [
        (False, "d20=9,6", False, None),
        (False, "d20=9,7", False, 6),
        (False, "d20=9,7", True, None),
        (False, "d20=9,14", True, 6),
        (True, "d20=1", False, 6),
        (True, "d20=7", True, 6),
    ],
)
def test_the_wolfs_curse_takes_major_damage_or_a_willing_victim(
    world, dice, mira, wolf, willing, script, armor, countdown
):
    endow(wolf, "Wolf's Curse")
    with dice.rolling(script):
        pass_curse(world, wolf, mira, Curse.WOLF, willing, Attempt())
    if armor:
        use_armor(world, mira, mira.open_hits[0])
    follow_up(world)
    assert nature_of(world, mira).lycanthropy == countdown


@pytest.mark.parametrize(
    ("damage", "armor", "may_shift"), [(0, False, False), (1, False, True), (1, True, False), (7, True, True)]
)
def test_a_werewolf_may_shift_on_marking_hp(world, mira, damage, armor, may_shift):
    transform(world, mira, Transformation.WEREWOLF)
    take_damage(world, mira, damage, PHYSICAL)
    if armor:
        use_armor(world, mira, mira.open_hits[0])
    follow_up(world)
    assert nature_of(world, mira).may_shift == may_shift


def test_the_last_stress_in_wolf_form_is_a_frenzy(world, dice, mira):
    transform(world, mira, Transformation.WEREWOLF)
    mira.level, nature_of(world, mira).shifted = 2, True
    hurt(mira, stress=5)
    with dice.rolling("d12=9,8 d20=4,5"):
        throw_dynamite(world, None, [mira], Trait.AGILITY, objects=False)
        follow_up(world)
    assert (nature_of(world, mira).frenzy, nature_of(world, mira).shifted) == (9, False)


@pytest.mark.parametrize(
    ("act", "script", "damage"),
    [
        (lambda w, foe, pc: adversary_attack(w, foe, [pc], Attempt()), "d20=6 d4=2 d8=1", 7),
        (lambda w, foe, pc: pass_curse(w, foe, pc, Curse.WOLF, False, Attempt()), "d20=6 d4=2 d20=1", 5),
        (lambda w, foe, pc: cast(w, foe, Spell.ICE, [pc], 12), "d20=6 d4=2 d10=1", 5),
    ],
)
def test_an_adversarys_bonuses_count_on_every_kind_of_attack(world, dice, mira, wolf, act, script, damage):
    endow(wolf, "Enviromancer", "Wolf's Curse")
    wolf.attack.modifier = "1d4"
    impose(world, wolf, Condition(name="Enraged", modifiers={Stat.ATTACK: 2, Stat.DAMAGE: 4}))
    with dice.rolling(script):
        act(world, wolf, mira)
    assert [hit.amount for hit in reported(world, Hit)] == [damage]


@pytest.mark.parametrize(
    ("type", "features", "marked"), [(PHYSICAL, [], 0), (MAGIC, [], 1), (PHYSICAL, ["Mixed Damage"], 1)]
)
def test_immunity_goes_by_the_attacks_type(world, dice, mira, wolf, type, features, marked):
    endow(wolf, *features)
    wolf.attack.damage_type, mira.immune_to = type, [PHYSICAL]
    with dice.rolling("d20=15 d8=1"):
        adversary_attack(world, wolf, [mira], Attempt())
    assert mira.hp.marked == marked


def test_a_curse_needs_the_feature_and_a_fear_before_any_roll(world, dice, mira, wolf):
    with dice.rolling(), refusal("feature"):
        pass_curse(world, wolf, mira, Curse.WOLF, False, Attempt())
    endow(wolf, "Wolf's Curse")
    wolf.secret = True
    with dice.rolling("d20=3"):
        pass_curse(world, wolf, mira, Curse.WOLF, True, Attempt())
    assert (hits(world), wolf.secret) == ([(3, PHYSICAL, False)], False)
    with dice.rolling(), refusal("Fear"):
        pass_curse(world, wolf, mira, Curse.WOLF, False, Attempt())


def test_a_spell_reveals_its_caster_but_not_its_difficulty(world, dice, mira, wolf, bear):
    endow(wolf, "Enviromancer")
    wolf.secret, mira.blazing = True, True
    with dice.rolling("d12=1,2 d20=20 d6=1"):
        cast(world, wolf, Spell.HEAT, [mira, bear], 25)
    hers, its = reported(world, Reacted)
    assert (hers.creature, hers.succeeded, hers.roll.concealed) == (mira, False, True)
    assert (its.creature, its.succeeded, wolf.secret, wolf.engaged) == (bear, True, False, True)


def test_the_sea_and_a_points_land_count_as_a_habitat(world, dice, mira, wolf):
    stand_in(world, ocean=True)
    assert local_spell(world) is Spell.WATER
    switch(world, travel=TravelRules.POINTCRAWL)
    point = world.add(Point(name="Glacier", habitat=Habitat.FROZEN))
    set_out(world, "Glacier")
    assert local_spell(world) is Spell.ICE
    endow(wolf, "Blighted")
    for blighted in (False, True):
        point.blighted = blighted
        with dice.rolling("d20=18 d8=1"):
            assert adversary_attack(world, wolf, [mira], Attempt()).critical == blighted
