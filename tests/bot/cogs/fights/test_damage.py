import pytest

from tests.helpers import agreed, refused, seen_by, shows


@pytest.fixture
async def armored(table):
    """Mira in a Leather Apron: Thresholds 7/14 and three Armor Slots."""
    await table.mira("/gear give item: Leather Apron")
    return table


@pytest.mark.parametrize(("amount", "hp"), [(0, 0), (1, 1), (6, 1), (7, 2), (13, 2), (14, 3), (28, 3)])
async def test_thresholds(armored, amount, hp):
    shows(await armored.mira(f"/damage take amount: {amount}"), f"HP {hp}/6", "Thresholds 7/14")


async def test_massive_damage_is_optional(armored):
    await armored.gm("/campaign set setting: massive-damage value: on")
    shows(await armored.mira("/damage take amount: 28"), "Massive", "HP 4/6")


async def test_unarmored_thresholds_follow_level(table):
    await table.mira("/character set level: 3")
    assert not shows(await table.mira("/damage take amount: 5"), "Thresholds 3/6", "HP 2/6").buttons
    await refused(table, table.mira("/damage take amount: 5 armor: True"), "Armor 0/0")


async def test_one_slot_per_hit_by_option_or_by_button(armored):
    assert not shows(await armored.mira("/damage take amount: 9 armor: True"), "Armor 1/3", "HP 1/6").buttons
    hit = shows(await armored.mira("/damage take amount: 9"), "HP 3/6")
    await refused(armored, armored.tobin.tap(hit, "Mark an Armor Slot"), "Only Mira's player")
    shows(await armored.mira.tap(hit, "Mark an Armor Slot"), "Armor 2/3", "HP 2/6")
    await refused(armored, armored.mira.tap(hit, "Mark an Armor Slot"), "One Armor Slot per hit")


async def test_direct_damage_spends_no_slot(armored):
    reply = shows(
        await armored.mira("/damage take amount: 9 direct: True armor: True"), "HP 2/6", "can't reduce"
    )
    assert not reply.buttons
    shows(await armored.mira("/party"), "Armor 0/3")


@pytest.mark.parametrize(("amount", "saved"), [(7, True), (14, False)])
async def test_armor_saves_from_a_death_move_only_if_it_would_have(armored, amount, saved):
    await armored.mira("/hp set amount: 4")
    hit = shows(await armored.mira(f"/damage take amount: {amount}"), "death move")
    shows(await armored.mira.tap(hit, "Mark an Armor Slot"), "HP 5/6" if saved else "HP 6/6")
    assert ("death move" not in (await armored.mira("/party")).text) is saved


async def test_resistance_rounds_up_and_immunity_cancels(armored):
    await armored.mira("/damage defenses type: physical defense: resistant")
    shows(await armored.mira("/damage take amount: 13"), "resisted: 7", "HP 2/6")
    await armored.mira("/damage defenses type: magic defense: immune")
    shows(await armored.mira("/damage take amount: 50 type: magic"), "no harm", "HP 2/6")


async def test_warded_takes_armor_score_off_magic_only(table):
    await table.mira("/gear give item: Silverweave Armor")  # 5/11, score 3
    shows(await table.mira("/damage take amount: 8 type: magic"), "Warded: 5", "HP 1/6")
    shows(await table.mira("/damage take amount: 8"), "HP 3/6")


async def test_splintering_falls_as_slots_are_marked(table):
    await table.mira("/gear give item: Coffinwood Armor")  # 4/10, score 3
    shows(await table.mira("/damage take amount: 7 armor: True"), "Thresholds 8/14", "HP 0/6")
    shows(await table.mira("/damage take amount: 7"), "Thresholds 7/13", "HP 2/6")


async def test_a_spell_scales_with_proficiency_and_fells_a_minion(table, dice):
    await table.gm("/adversary add name: Imp type: minion hp: 2")
    await table.mira("/character set level: 2")
    with dice.rolling("d8=1,1"):
        reply = await table.mira("/damage roll dice: d8+1 proficiency: True type: magic target: Imp")
    shows(reply, "Damage 3 magic", "defeated")
    await refused(table, table.mira("/attack target: Imp"), "already defeated")


async def test_without_sheets_it_says_what_to_mark(armored):
    await armored.gm("/campaign set setting: sheets value: off")
    shows(await armored.mira("/damage take amount: 14 armor: True"), "mark 1 Armor", "mark 2 HP")


async def test_an_adversary_rolls_a_d20_against_evasion(table, dice):
    await table.gm("/adversary add name: Ogre modifier: 2 damage: 2d6+1")
    attack = "/adversary attack adversary: Ogre target: Mira, Tobin"  # Evasion 12 and 9
    with dice.rolling("d20=7 d6=1,1"):
        shows(await table.gm(attack), "Total 9", "Misses Mira", "Hits Tobin", "Tobin takes 3")
    with dice.rolling("d20=20 d6=1,1"):
        shows(await table.gm(attack + " modifier: -30"), "Critical hit", "Damage 15")
    await table.mira("/stress set amount: 6")
    with dice.rolling("d20=1,3"):
        shows(
            await table.gm("/adversary attack adversary: Ogre target: Mira"), "Total 5", "Mira is Vulnerable"
        )


async def test_dynamite_runs_everyones_reaction(table, dice):
    await table.gm("/adversary add name: Bandit count: 2 hp: 5 major: 8 severe: 14")
    throw = "/damage dynamite target: Bandit 1, Bandit 2, Tobin, Mira objects: True"
    await refused(table, table.mira(throw), "Dynamite")
    await table.mira("/gear give item: Dynamite")
    with dice.rolling("d20=13,14 d12=8,5 d12=2,2 d20=4"):
        reply = await table.mira(throw)
    shows(reply, "Bandit 1 takes 9 physical → Major", "Tobin: Stress 1/6", "double: 18")
    assert "Bandit 2 takes" not in reply.text and "Mira: Stress" not in reply.text
    await refused(table, table.mira(throw), "Dynamite")


async def test_a_fight_from_first_attack_to_death_move_and_harvest(armored, dice):
    gm, mira, tobin = armored.gm, armored.mira, armored.tobin
    await gm("/campaign set setting: feasts value: on")
    await gm(
        "/adversary add name: Direbear hp: 5 difficulty: 13 major: 7 severe: 12 modifier: 1 damage: 2d10"
    )
    await tobin("/gear give item: Pitchfork")
    with dice.rolling("d12=9,3 d10=9  d20=15 d10=9,9  d20=11 d10=8,8  d12=6  d12=4,8 d10=4"):
        shows(await tobin("/attack target: Direbear"), "Severe")
        shows(await gm("/adversary attack adversary: Direbear target: Mira"), "HP 3/6")
        fall = shows(await gm("/adversary attack adversary: Direbear target: Mira"), "HP 6/6")
        await refused(armored, mira("/attack target: Direbear"), "death move first")
        await mira.tap(fall, "Avoid Death")
        await refused(armored, mira("/roll"), "unconscious")
        kill = shows(await tobin("/attack target: Direbear"), "defeated")
    spoils = shows(await tobin.tap(kill, "Harvest"), "2 ingredients")
    await tobin.tap(spoils, "Take")
    await agreed(gm, await gm.tap(await gm("/rest long"), "Finish rest"))
    assert "unconscious" not in (await mira("/party")).text
    assert "Thresholds 7/12" not in seen_by(armored, mira)
