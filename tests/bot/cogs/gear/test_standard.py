"""The standard gear at the table. Mira has Agility +2, Finesse +1 and Strength 0."""

import pytest

from bot.cogs.gear.cards import gear_mark
from mechanics.core.gear.catalogue import catalogue
from tests.helpers import Memory, ScriptedDice, refused, shows

HIT = "d12=10,6"


@pytest.fixture
async def fight(table):
    await table.gm("/adversary add name: Ogre hp: 9 stress: 3 difficulty: 14 major: 8 severe: 15")
    return table


async def test_the_list_narrows_by_its_buttons(table):
    page = await table.mira("/gear list")
    for label in ("Armor", "Tier 1", "Standard"):
        page = await table.mira.tap(page, label)
    assert page.text.count(" · Tier 1 armor") == 8
    shows(await table.mira.pick(page, "Gambeson Armor"), "puts on Gambeson Armor")
    frames = shows(await table.mira.tap(page, "Campaign frames"), "Leather Apron")
    assert "Gambeson" not in frames.text
    page = await table.mira("/gear list kind: primary tier: 1 source: standard")
    assert "Cleaver" not in shows(await table.mira.tap(page, "Next (2/4)"), "Dagger").text


def test_a_menu_tells_every_entry_apart():
    items = catalogue(Memory(ScriptedDice()).world())
    assert len(set(map(gear_mark, items))) == len(items)


async def test_suggestions_start_at_the_characters_tier(table):
    assert (await table.mira.suggestions("gear give", "item", "ongsword"))[0] == "Longsword"
    await table.mira("/character set level: 5")
    assert (await table.mira.suggestions("gear give", "item", "ongsword"))[0] == "Advanced Longsword"


async def test_a_tables_own_hides_a_standard_namesake(table):
    await table.gm("/gear define weapon name: Mace trait: finesse range: far damage: d4 tier: 2")
    shows(await table.mira("/gear give item: Mace"), "Finesse, Far, d4")
    await table.gm("/gear define armor name: Buckler major: 5 severe: 9 score: 2 features: Painful")
    shows(await table.mira("/gear give item: Buckler"), "puts on Buckler", "Marking an Armor Slot")
    await table.gm("/gear forget item: Mace")
    shows(await table.tobin("/gear give item: Mace"), "Strength, Melee, d8+1")


async def test_a_standard_name_can_still_be_counted(table):
    shows(await table.mira("/gear give item: Javelins count: 5"), "Javelins ×5")
    shows(await table.mira("/gear give item: Javelins"), "Javelins ×6")


async def test_armor_renamed_to_a_standard_name_can_be_put_on_again(table):
    await table.mira("/gear give item: Tree Bark Armor")
    await table.mira("/gear edit item: Tree Bark Armor rename: Leather Armor")
    await table.mira("/gear give item: Quilted Clothing")
    shows(await table.mira("/gear equip item: Leather Armor"), "Base thresholds 7/15")


async def test_use_takes_no_payment_for_what_it_cannot_do(table):
    await table.mira("/gear give item: Hammer of Wrath")
    await refused(table, table.mira("/gear use item: Hammer of Wrath"), "Use menu")


@pytest.mark.parametrize(
    ("items", "options", "rolled", "expected"),
    [
        (["Cyrurgien's Scalpel"], "", "d8=1", ["Ogre marks 1 Stress."]),
        (["Flickerfly Blade"], "", "d8=1", ["Sharpwing +2", "Damage 8"]),
        (["Urok Broadsword"], "extra: 9", "d8=8", ["Severe, and marks 3 HP", "Ogre marks 1 HP."]),
        (["Adder's Fang"], "", "d8=1", ["Vulnerable"]),
        (["Rime Scepter"], "", "d8=2", ["Restrained"]),
        (["Bloodstaff"], "", "d20=1", ["Stress 1/6"]),
        (["Dagger", "Tinker's Hammer"], "", "d8=1", ["Trusty +1"]),
        (["Dagger", "Focus Runes"], "", "d8=1", ["Focused +1", "Damage 3"]),
        (["Dagger", "Spiked Shield"], "", "d8=1", ["Double Duty +1", "Damage 3"]),
        (["Displacement Razor"], "melee: False", "d6=1 d8=1", ["Disadvantage: Omnipresent"]),
        (["Javelins"], "versatile: True", "d6=1", ["Agility +2", "Damage 7"]),
        (["Arcane-Frame Wheelchair"], "", "d6=1", ["Agility +2", "Reliable +1"]),
    ],
)
async def test_features_in_an_attack(fight, dice, items, options, rolled, expected):
    for item in items:
        await fight.mira(f"/gear give item: {item}")
    with dice.rolling(f"{HIT} {rolled}"):
        shows(await fight.mira(f"/attack target: Ogre {options}"), *expected)


async def test_an_unloaded_gun_costs_a_stress_to_fire_again(fight, dice):
    await fight.mira("/gear give item: Blunderbuss")
    with dice.rolling("d12=2,1 d6=1"):
        shows(await fight.mira("/attack target: Ogre"), "Unloaded")
    with dice.rolling("d12=2,1 d6=2"):
        shows(await fight.mira("/attack target: Ogre"), "Stress 1/6")
