"""Each weapon feature, with scripted dice. Mira has Agility +2, Finesse +1 and Strength 0."""

import pytest

from tests.helpers import refused, shows

HIT = "d12=10,6"


@pytest.fixture
async def fight(table):
    await table.gm("/adversary add name: Ogre hp: 9 difficulty: 14 major: 8 severe: 15")
    await table.gm("/adversary add name: Rat hp: 3 difficulty: 10 major: 4 severe: 8 count: 2")
    return table


async def holding(table, *items):
    for item in items:
        await table.mira(f"/gear give item: {item}")


@pytest.mark.parametrize(
    ("items", "options", "damage_dice", "expected"),
    [
        (["Cleaver"], "", "d8=5", ["Total 19", "Reliable +1", "Damage 5", "Minor"]),
        (["Sledgehammer"], "", "d10=2,7", ["Total 16", "Damage 10", "Major"]),
        (["Sparkling Staff"], "", "d6=6,1", ["Total 15", "Damage 6 magic"]),
        (["Enchanted Kite"], "versatile: True", "d10=9", ["Presence +0", "Damage 9"]),
        (["Iron Skillet", "Paring Knife"], "", "d8=5", ["Paired +2", "Damage 8"]),
        (["Iron Skillet", "Paring Knife"], "weapon: paring knife", "d8=5", ["Damage 5"]),
        (["Iron Skillet", "Paring Knife"], "melee: False", "d8=5", ["Damage 6"]),
        (["Revolver", "Paring Knife"], "", "d8=5", ["Damage 6", "melee: True"]),
        (["Revolver", "Paring Knife"], "melee: True", "d8=5", ["Damage 8"]),
        (["Rifle"], "sightline: True", "d6=3 d8=4", ["Total 21", "Advantage: Sightline", "Hope 0/6"]),
        (["Revolver", "Small Revolver"], "quick_shot: True", "d8=4", ["Damage 9", "Hope 0/6"]),
        (["Towline Hook"], "", "d6=4", ["Damage 4", "Hooked:"]),
        (["Flare Launcher"], "", "d6=4", ["Damage 5", "Bright:"]),
        ([], "", "d4=3", ["Unarmed", "Finesse +1", "Damage 3"]),
        (["Cleaver"], "extra: 2d6+1", "d8=5 d6=4,5", ["Damage 15", "Severe"]),
    ],
)
async def test_a_hit_rolls_its_damage_with_the_features(fight, dice, items, options, damage_dice, expected):
    await holding(fight, *items)
    with dice.rolling(f"{HIT} {damage_dice}"):
        reply = shows(await fight.mira(f"/attack target: Ogre {options}".strip()), *expected)
    assert "Difficulty" not in reply.text and "8/15" not in reply.text


async def test_the_wooden_stake_follows_its_wielders_tier(fight, dice):
    await fight.mira("/character set level: 5")
    await holding(fight, "Iron Skillet", "Wooden Stake tier: 1")
    with dice.rolling(f"{HIT} d8=1,1,1"):
        shows(await fight.mira("/attack target: Ogre"), "Paired +4", "Damage 8")


async def test_a_critical_adds_the_dice_at_their_best(fight, dice):
    await fight.mira("/character set proficiency: 2")
    await holding(fight, "Iron Skillet", "Hallowed Shield")
    with dice.rolling("d12=1,1 d8=2,3"):  # 2d8+1 gains 16; Resonant gives a second Hope
        shows(await fight.mira("/attack target: Ogre"), "Critical +16", "Damage 22", "Hope 4/6")
    with dice.rolling("d12=1,1 d4=1,1"):
        shows(await fight.mira("/attack target: Ogre weapon: Hallowed Shield"), "Hope 5/6")


async def test_a_dropped_die_does_not_count_towards_a_critical(fight, dice):
    await holding(fight, "Sledgehammer")
    with dice.rolling("d12=1,1 d10=2,3"):
        shows(await fight.mira("/attack target: Ogre"), "Critical +10", "Damage 16")


async def test_a_miss_rolls_no_damage(fight, dice):
    with dice.rolling("d12=2,10"):
        shows(await fight.mira("/attack target: Ogre"), "Failure with Fear", "Fear 3/12")


async def test_command_and_button_roll_the_same_damage(table, dice):
    await table.mira("/character set proficiency: 3")
    await holding(table, "Pitchfork")
    with dice.rolling(f"d10=1,2,3 {HIT} d10=1,2,3"):
        shows(await table.mira("/damage roll"), "3d10 (", ") + 3", "Damage 9")
        attack = await table.mira("/attack")
        await refused(table, table.tobin.tap(attack, "Roll damage"), "Only Mira's player")
        shows(await table.mira.tap(attack, "Roll damage"), "3d10 (", ") + 3", "Damage 9")
        assert attack.buttons == []


async def test_quick_buys_a_second_target_who_is_judged_separately(fight, dice):
    await refused(fight, fight.mira("/attack target: Ogre, Rat 1"), "one at a time")
    await holding(fight, "Sickle")
    await refused(fight, fight.mira("/attack target: Ogre, Rat 1, Rat 2"), "two at a time")
    with dice.rolling("d12=7,4 d8=4"):
        shows(await fight.mira("/attack target: Ogre, Rat 1"), "Stress 1/6", "misses Ogre", "Rat 1 takes 4")
    await fight.mira("/stress set amount: 6")
    await refused(fight, fight.mira("/attack target: Ogre, Rat 1"), "costs 1 Stress")


async def test_scattershot_shares_one_roll_and_one_damage_roll(fight, dice):
    await holding(fight, "Shotgun")
    with dice.rolling(f"{HIT} d6=6"):
        reply = await fight.mira("/attack target: Ogre, Rat 1, Rat 2")
    shows(reply, "Ogre takes 8 physical → Major", "Rat 1 takes 8 physical → Severe", "Rat 2 takes 8")


async def test_six_shots_then_a_reload(table):
    await holding(table, "Revolver")
    for left in range(5, -1, -1):
        shows(await table.mira("/attack difficulty: 99"), f"Ammo {left}/6")
    await refused(table, table.mira("/attack"), "out of Ammo")
    await table.mira("/gear reload")
    shows(await table.mira("/attack"), "Ammo 5/6")


async def test_a_roped_target_takes_no_damage_and_is_vulnerable(fight, dice):
    await holding(fight, "Lasso")
    with dice.rolling(f"{HIT} {HIT} d6=2 d4=1 {HIT} d6=1"):
        shows(await fight.mira("/attack target: Ogre rope: True"), "Ogre: Roped")
        shows(await fight.tobin("/attack target: Ogre"), "Advantage: Ogre is Roped", "Total 20")
        shows(await fight.tobin("/roll target: Ogre"), "Total 17", "Success")


async def test_a_thrown_weapon_uses_finesse_and_is_lost(fight, dice):
    await holding(fight, "Cleaver")
    with dice.rolling(f"{HIT} d8=3"):
        shows(await fight.mira("/attack target: Ogre thrown: True"), "Finesse +1", "Damage 3")
    await refused(fight, fight.mira("/attack weapon: Cleaver"), "not in Mira's hands")
    await refused(fight, fight.mira("/attack thrown: True"), "can't be thrown")


async def test_special_ammunition_is_counted(table):
    await holding(table, "Slingshot", "Silver shot count: 1")
    shows(await table.mira("/attack ammunition: silver shot"), "Silver shot ×0")
    await refused(table, table.mira("/attack ammunition: silver shot"), "has 0")


@pytest.mark.parametrize("option", ["sightline", "versatile", "rope", "quick_shot"])
async def test_a_feature_the_weapon_lacks_is_refused(fight, option):
    await holding(fight, "Cleaver", "Paring Knife")
    await refused(fight, fight.mira(f"/attack target: Ogre {option}: True"), "does not have")


async def test_hidden_hinders_attackers_until_its_bearer_attacks(fight, dice):
    await fight.mira("/condition add condition: hidden")
    with dice.rolling("d20=19,2 d12=2,3 d20=2"):
        shows(await fight.gm("/adversary attack adversary: Ogre target: Mira"), "Miss", "Mira is Hidden")
        shows(await fight.mira("/attack target: Ogre"), "Hidden has ended")
        await fight.gm("/adversary attack adversary: Ogre target: Mira")


async def test_quiet_armor_helps_only_silent_movement(table, dice):
    await holding(table, "Leather Longcoat")
    with dice.rolling(f"{HIT} {HIT}"):
        shows(await table.mira("/roll quiet: True"), "Quiet +2", "Total 18")
        shows(await table.mira("/roll"), "Total 16")
