import pytest

from mechanics.core.characters.conditions import HIDDEN, add_condition
from mechanics.core.creatures.creature import Condition
from mechanics.core.fights.damage import DamageRoll, roll_damage
from mechanics.core.fights.targeting import Judged
from mechanics.core.gear.items import Feature
from mechanics.core.stats import DamageType, Stat, Trait
from mechanics.play.abilities.simple import Reminder
from mechanics.play.attack import attack, land_open_attack
from mechanics.play.attempt import Attempt
from mechanics.play.blows import AmmoLeft, OpenAttack
from mechanics.play.weapon_damage import Strike, free_damage
from mechanics.transformation.state import Transformation, nature_of, transform
from tests.mechanics.helpers import arm, held, hurt, refusal, reported, switch

HIT, MISS = "d12=10,11", "d12=1,2"  # both with Fear, so that Hope only shows what was spent


def strike(world, character, *targets, attempt=None, **how):
    return attack(world, character, Strike(**how), attempt or Attempt(), targets)[0]


def dealt(world):
    return [roll.total for roll in reported(world, DamageRoll)]


@pytest.mark.parametrize(
    ("script", "damage", "marked"),
    [("d12=6,3", [], 0), ("d12=7,3 d8=3", [6], 1), ("d12=7,3 d8=4", [7], 2), ("d12=1,1 d8=3", [14], 3)],
)
def test_an_attack_meets_the_difficulty_and_marks_by_threshold(
    world, dice, mira, wolf, script, damage, marked
):
    arm(world, mira, "Sharpened Rake")
    with dice.rolling(script):
        strike(world, mira, wolf)
    assert (dealt(world), wolf.hp.marked, mira.hope, wolf.engaged) == (damage, marked, 3, True)


@pytest.mark.parametrize(
    ("level", "weapons", "how", "script", "total", "damage", "hope"),
    [
        (1, [], {}, "d4=3", 22, 3, 2),
        (5, [], {}, "d4=1,2,3", 22, 6, 2),
        (2, ["Sharpened Rake"], {}, "d8=4,5", 23, 12, 2),
        (1, ["Cleaver"], {}, "d8=4", 24, 4, 2),
        (2, ["Sledgehammer"], {}, "d10=5,1,7", 21, 15, 2),
        (1, ["Enchanted Kite"], {}, "d6=4", 21, 4, 2),
        (1, ["Enchanted Kite"], {"versatile": True}, "d10=9", 21, 9, 2),
        (1, ["Cooking Knife", "Large Fork"], {}, "d8=4", 22, 7, 2),
        (1, ["Cooking Knife", "Large Fork"], {"melee": False}, "d8=4", 22, 5, 2),
        (1, ["Cooking Knife", "Large Fork"], {"weapon": "Large Fork"}, "d8=4", 23, 4, 2),
        (1, ["Iron Skillet", "Large Fork"], {"thrown": True}, "d8=4", 22, 5, 2),
        (1, ["Revolver", "Large Fork"], {}, "d8=4", 22, 5, 2),
        (1, ["Revolver", "Large Fork"], {"melee": True}, "d8=4", 22, 7, 2),
        (2, ["Cooking Knife", "Wooden Stake"], {}, "d8=4,4", 22, 12, 2),
        (1, ["Revolver", "Small Revolver"], {"quick_shot": True}, "d8=4", 22, 9, 0),
        (1, ["Rifle"], {"sightline": True}, "d6=5 d8=4", 28, 6, 0),
        (1, ["Cooking Knife"], {"extra": "1d6+1"}, "d8=4 d6=2", 22, 8, 2),
    ],
)
def test_weapons_and_their_features(
    world, dice, mira, wolf, level, weapons, how, script, total, damage, hope
):
    mira.level = level
    arm(world, mira, *weapons)
    with dice.rolling(f"{HIT} {script}"):
        roll = strike(world, mira, wolf, **how)
    assert (roll.total, dealt(world), mira.hope) == (total, [damage], hope)


@pytest.mark.parametrize(
    "how",
    [
        {"sightline": True},
        {"quick_shot": True},
        {"quick_shot": True, "weapon": "Large Fork"},
        {"rope": True},
        {"versatile": True},
        {"damage_type": DamageType.MAGIC},
        {"weapon": "Rifle"},
        {"weapon": "Unarmed", "thrown": True},
        {"weapon": "Unarmed", "attempt": Attempt(trait=Trait.AGILITY)},
        {"ammunition": "Silver bullet"},
    ],
)
def test_an_attack_cannot_use_what_the_attacker_lacks(world, dice, mira, wolf, how):
    arm(world, mira, "Cleaver", "Large Fork")
    with dice.rolling(), refusal():
        strike(world, mira, wolf, **how)


@pytest.mark.parametrize(
    ("secondary", "weapon", "script", "auto", "hope"),
    [
        ("Hallowed Shield", None, "d12=5,5 d8=1", True, 4),
        ("Hallowed Shield", None, "d12=11,10 d8=1", True, 3),
        ("Hallowed Shield", None, "d12=10,11 d8=1", True, 2),
        ("Hallowed Shield", "Hallowed Shield", "d12=5,5 d4=1", True, 3),
        ("Hallowed Shield", None, "d12=5,5 d8=1", False, 2),
        ("Table Shield", None, "d12=5,5 d8=1", True, 3),
    ],
)
def test_resonant_needs_a_primary_critical(world, dice, mira, wolf, secondary, weapon, script, auto, hope):
    switch(world, auto_resources=auto)
    arm(world, mira, "Cleaver", secondary)
    with dice.rolling(script):
        strike(world, mira, wolf, weapon=weapon)
    assert mira.hope == hope


def test_bonded_adds_the_level(world, dice, mira, wolf):
    mira.level = 3
    arm(world, mira, "Cleaver")
    mira.kit.primary.features.append(Feature(name="Bonded", power="bonded"))
    with dice.rolling(f"{HIT} d8=1,1"):
        strike(world, mira, wolf)
    assert dealt(world) == [5]


def test_wolf_form_adds_a_d10_to_attack_and_damage(world, dice, mira, wolf):
    transform(world, mira, Transformation.WEREWOLF)
    nature_of(world, mira).shifted = True
    with dice.rolling("d12=1,2 d10=8 d4=2 d10=6"):
        assert (strike(world, mira, wolf).total, dealt(world)) == (12, [8])


@pytest.mark.parametrize(
    ("weapon", "how", "die", "stress"),
    [("Sickle", {}, "d8", 1), ("Shotgun", {}, "d6", 0), ("Pitchfork", {"sweep": True}, "d10", 0)],
)
def test_one_roll_meets_each_targets_difficulty(world, dice, mira, wolf, bear, weapon, how, die, stress):
    arm(world, mira, weapon)
    with dice.rolling(f"d12=7,8 {die}=1"):
        strike(world, mira, wolf, bear, **how)
    assert (wolf.hp.marked, bear.hp.marked, mira.stress.marked) == (1, 0, stress)
    assert [fact.creature for fact in reported(world, Judged) if not fact.hit] == [bear]


def test_a_given_difficulty_stands_for_every_target(world, dice, mira, wolf, bear):
    with dice.rolling("d12=1,3 d4=1"):
        strike(world, mira, wolf, bear, sweep=True, attempt=Attempt(difficulty=5))
    assert (wolf.hp.marked, bear.hp.marked, [fact.hit for fact in reported(world, Judged)]) == (
        1,
        1,
        [True, True],
    )


@pytest.mark.parametrize(
    ("weapon", "stress", "count"), [("Cleaver", 0, 2), ("Sickle", 0, 3), ("Sickle", 6, 2)]
)
def test_too_many_targets(world, mira, tobin, wolf, bear, weapon, stress, count):
    arm(world, mira, weapon)
    hurt(mira, stress=stress)
    with refusal():
        strike(world, mira, *[wolf, bear, tobin][:count])


def test_neither_oneself_nor_the_defeated_is_a_target(world, mira, wolf):
    wolf.hp.marked = 6
    for target in (mira, wolf):
        with refusal():
            strike(world, mira, target)


def test_a_revolver_fires_six_times(world, dice, mira, wolf):
    arm(world, mira, "Revolver")
    with dice.rolling(f"{MISS} " * 6):
        for _ in range(6):
            strike(world, mira, wolf)
    with refusal("Ammo"):
        strike(world, mira, wolf)


def test_a_miss_still_spends_ammunition_a_thrown_weapon_and_hiding(world, dice, mira, wolf):
    arm(world, mira, "Cleaver")
    mira.kit.items["Venom"] = 3
    add_condition(world, mira, HIDDEN)
    with dice.rolling(MISS):
        strike(world, mira, wolf, thrown=True, ammunition="Venom")
    assert (mira.kit.items, mira.kit.primary, held(mira)) == ({"Venom": 2}, None, [])
    assert [weapon.name for weapon in mira.kit.thrown] == ["Cleaver"]
    with refusal("hands"):
        strike(world, mira, wolf, weapon="Cleaver")


def test_a_lasso_ropes_in_place_of_damage(world, dice, mira, wolf):
    arm(world, mira, "Lasso")
    with dice.rolling(HIT):
        strike(world, mira, wolf, rope=True)
    assert (held(wolf), wolf.conditions[0].holder, wolf.hp.marked) == (["Roped"], mira.key, 0)


@pytest.mark.parametrize(
    ("weapon", "script", "features"),
    [
        ("Towline Hook", f"{HIT} d6=1", ["Hooked"]),
        ("Towline Hook", MISS, []),
        ("Shotgun", MISS, ["Scattershot"]),
        ("Cleaver", f"{HIT} d8=1", []),
    ],
)
def test_the_table_is_reminded_of_what_it_must_apply(world, dice, mira, wolf, weapon, script, features):
    arm(world, mira, weapon)
    with dice.rolling(script):
        strike(world, mira, wolf)
    assert [reminder.feature.name for reminder in reported(world, Reminder)] == features


def test_with_no_difficulty_each_characters_latest_attack_waits_for_the_gm(world, dice, mira, tobin):
    with dice.rolling(f"{HIT} " * 3):
        for character in (tobin, mira, mira):
            strike(world, character)
    assert [waiting.owner for waiting in world.all(OpenAttack)] == [tobin.key, mira.key]
    with dice.rolling("d4=3"):
        land_open_attack(world, world.latest(OpenAttack))
    assert (dealt(world), len(world.all(OpenAttack))) == ([3], 1)


@pytest.mark.parametrize(
    ("typed", "proficiency", "script", "total"),
    [("d6+1", False, "d6=2", 6), ("d6+1", True, "d6=2,3", 9), (None, False, "d10=2,3", 11)],
)
def test_damage_with_no_attack_roll(world, dice, mira, typed, proficiency, script, total):
    mira.level, mira.scars = 2, 3
    transform(world, mira, Transformation.SHADOW_TOUCHED)
    arm(world, mira, "Pitchfork")
    plan = free_damage(world, mira, typed, Strike(), proficiency=proficiency, direct=True)
    with dice.rolling(script):
        assert (roll_damage(world, plan).total, plan.direct) == (total, True)


def test_a_weapons_own_damage_bonus_and_a_conditions_both_count(world, dice, mira, wolf):
    arm(world, mira, "Revolver")
    mira.kit.primary.features.append(Feature(name="Keen", modifiers={Stat.DAMAGE: 2}))
    add_condition(world, mira, Condition(name="Inspired", modifiers={Stat.DAMAGE: 4, Stat.ATTACK: 3}))
    with dice.rolling(f"{HIT} d8=1"):
        assert (strike(world, mira, wolf).total, dealt(world)) == (25, [8])
    assert reported(world, AmmoLeft) == [AmmoLeft(5, 6)]


def test_a_miss_leaves_no_damage_to_roll(world, dice, mira, wolf):
    with dice.rolling(MISS):
        strike(world, mira, wolf)
    assert not world.all(OpenAttack)


def test_a_hazard_deals_only_its_dice(world, dice):
    plan = free_damage(
        world, None, "2d6+1", Strike(damage_type=DamageType.MAGIC), proficiency=False, direct=False
    )
    with dice.rolling("d6=2,3"):
        assert (roll_damage(world, plan).total, plan.type) == (6, DamageType.MAGIC)
