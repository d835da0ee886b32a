import json

import pytest

from tests.helpers import query, refused, shows, state


async def test_give_fills_the_hands_then_the_inventory(table):
    shows(
        await table.mira("/gear give item: Cleaver"), "takes Cleaver in hand", "Reliable: +1 to attack rolls"
    )
    shows(await table.mira("/gear give item: butcher’s axe"), "Butcher's Axe goes into Mira's inventory")
    await table.mira("/gear give item: Sickle")
    await refused(table, table.mira("/gear give item: Pitchfork"), "holds 2 weapons")
    await table.gm("/gear give item: Pitchfork character: Mira overrule: True")
    shows(await table.mira("/gear show"), "Inventory weapons 3/2")


async def test_equipping_twice_changes_nothing(table):
    shows(await table.mira("/gear equip item: Tree Bark Armor"), "Evasion 11", "Thresholds 8/16", "Armor 0/4")
    before = state(table)
    shows(await table.mira("/gear equip item: Tree Bark Armor danger: True"), "already has")
    assert state(table) == before


async def test_a_secondary_weapon_leaves_the_primary_alone(table):
    await table.mira("/gear give item: Cleaver")
    await table.mira("/gear equip item: Paring Knife")
    shows(
        await table.mira("/gear show"),
        "Cleaver · Tier 1 primary",
        "Paring Knife · Tier 1 secondary",
        "weapons 0/2",
    )


async def test_a_two_handed_weapon_needs_both_hands(table):
    await table.mira("/gear give item: Cleaver")
    await table.mira("/gear give item: Table Shield")
    shows(
        await table.mira("/gear equip item: Pitchfork"), "Cleaver goes into", "Shield goes into", "Armor 0/0"
    )
    await refused(table, table.mira("/gear equip item: Table Shield"), "too few hands")
    await refused(table, table.mira("/gear equip item: Sickle"), "no room for Pitchfork")
    shows(await table.mira("/gear equip item: Cleaver"), "Pitchfork goes into", "this is free")


async def test_danger_prices_a_swap_and_forbids_armor(table):
    await table.mira("/gear give item: Cleaver")
    await table.mira("/gear give item: Sickle")
    shows(await table.mira("/gear equip item: Sickle danger: True"), "Stress 1/6", "danger: False")
    for verb in ("give", "equip"):
        await refused(table, table.mira(f"/gear {verb} item: Leather Apron danger: True"), "in danger")
    await table.mira("/stress mark amount: 5")
    await refused(table, table.mira("/gear equip item: Cleaver danger: True"), "no room to mark")


async def test_magic_weapons_need_a_spellcast_trait(table):
    shows(await table.tobin("/gear give item: Whisk Wand"), "inventory")
    await refused(table, table.tobin("/gear equip item: Whisk Wand"), "no Spellcast trait")
    shows(await table.mira("/gear give item: Whisk Wand"), "Knowledge, Far, d6+1 magic")
    await table.gm("/gear define weapon name: Ghost Pin trait: finesse range: melee damage: d8 phy or mag")
    shows(await table.tobin("/gear give item: Ghost Pin"), "in hand", "physical or magic")
    await refused(table, table.tobin("/gear edit item: Ghost Pin damage: d8 mag"), "no Spellcast trait")


async def test_the_tier_follows_the_character(table):
    await table.mira("/character set level: 5")
    shows(await table.mira("/gear give item: Revolver"), "d8+7", "Ammo 6/6")
    shows(await table.mira("/gear give item: Rifle tier: 1"), "d8+2")
    shows(await table.mira("/gear give item: Cleaver"), "Tier 1")
    shows(await table.gm("/gear show item: Revolver tier: 4"), "d8+10", "also at tier 1, 2, 3")
    await refused(table, table.mira("/gear show item: Cleaver tier: 2"), "only at tier 1")


async def test_stowing_ends_a_feature(table):
    shows(await table.tobin("/gear give item: Table Shield"), "Evasion 8", "Armor 0/2")
    await table.tobin("/armor mark amount: 2")
    shows(await table.tobin("/gear stow item: Table Shield"), "Evasion 9", "Armor 0/0")
    await refused(table, table.tobin("/gear stow item: Table Shield"), "not in Tobin's hands")
    await table.tobin("/gear give item: Leather Apron")
    await refused(table, table.tobin("/gear stow item: Leather Apron"), "no spare armor")


async def test_marked_slots_go_with_the_armor(table):
    await table.tobin("/gear give item: Leather Apron")
    await table.tobin("/gear give item: Table Shield")
    await table.tobin("/armor mark amount: 4")
    shows(await table.tobin("/gear hand item: Leather Apron to: Mira"), "Armor 3/3", "Armor 1/2")
    await table.tobin("/gear give item: Quilted Clothing")
    shows(await table.tobin("/gear hand item: Quilted Clothing to: Mira"), "spare armor")
    await refused(
        table, table.tobin("/gear hand item: Leather Apron to: Tobin character: Mira"), "Mira's player"
    )
    shows(await table.mira("/gear give item: Tree Bark Armor"), "leaves Leather Apron", "Armor 0/4")


async def test_dropping_takes_the_spare_copy_first(table):
    for _ in range(2):
        await table.mira("/gear give item: Cleaver")
    await table.mira("/gear drop item: Cleaver")
    shows(await table.mira("/gear show"), "Cleaver · Tier 1", "weapons 0/2")
    await table.mira("/gear drop item: Cleaver")
    shows(await table.mira("/gear show"), "Nothing equipped")


async def test_counted_items(table):
    await refused(table, table.mira("/gear give item: Clever"), "Did you mean Cleaver", "add a count")
    await refused(table, table.mira("/gear give item: Cleaver count: 2"), "one at a time")
    shows(await table.mira("/gear give item: dynamite"), "Dynamite ×1", "1d20+5")
    await refused(table, table.mira("/gear use item: Dynamite"), "/damage dynamite")
    await table.mira("/gear give item: Silver bullets count: 5")
    shows(await table.mira("/gear give item: silver bullets"), "Silver bullets ×6")
    await refused(table, table.mira("/gear give item: Silver bullets count: 999"), "999")
    shows(await table.mira("/gear use item: Silver bullets count: 2"), "×4 (−2)")
    await refused(table, table.mira("/gear use item: Silver bullets count: 5"), "Mira has 4")
    shows(await table.mira("/gear hand item: Silver bullets to: Tobin count: 3"), "×1 (−3)", "×3 (+3)")
    await table.mira("/gear drop item: Silver bullets")
    assert await table.mira.suggestions("gear use", "item") == ["Dynamite"]


async def test_startling_costs_a_stress(table):
    await table.mira("/gear give item: Festival Whip")
    shows(await table.mira("/gear use item: Festival Whip"), "Close range", "Stress 1/6")
    await table.mira("/gear stow item: Festival Whip")
    await refused(table, table.mira("/gear use item: Festival Whip"), "only while it is equipped")


def change_kit(table, change):
    key, body = query(
        table, "SELECT key, body FROM entities WHERE key LIKE 'character:%' AND body LIKE '%Mira%'"
    )[0]
    sheet = json.loads(body)
    change(sheet["kit"])
    query(table, "UPDATE entities SET body = ? WHERE key = ?", json.dumps(sheet), key)


async def test_reloading_costs_a_stress(table):
    await refused(table, table.mira("/gear reload"), "no weapon that uses Ammo")
    await table.mira("/gear give item: Revolver")
    change_kit(table, lambda kit: kit["primary"].update(ammo_spent=4))
    shows(await table.mira("/gear show"), "Ammo 2/6")
    shows(await table.mira("/gear reload"), "Ammo 6/6", "Stress 1/6")
    await refused(table, table.mira("/gear reload"), "fully loaded")


@pytest.mark.parametrize("command", ["/gear retrieve", "/gear equip item: Cleaver danger: True"])
async def test_picking_up_a_thrown_weapon_is_free(table, command):
    await table.mira("/gear give item: Cleaver")
    change_kit(table, lambda kit: kit.update(thrown=[kit["primary"]], primary=None))
    await refused(table, table.mira("/gear hand item: Cleaver to: Tobin"), "was thrown")
    assert "Stress" not in shows(await table.mira(command), "takes Cleaver in hand").text
    await refused(table, table.mira("/gear retrieve"), "no thrown weapon")


async def test_an_iconic_weapon_stays_in_hand(table):
    await table.mira("/gear give item: Pitchfork")
    await table.tobin("/gear give item: Sickle")
    change_kit(table, lambda kit: kit["primary"].update(iconic=True))
    for line in (
        "stow item: Pitchfork",
        "drop item: Pitchfork",
        "hand item: Pitchfork to: Tobin",
        "give item: Cleaver",
        "equip item: Cleaver",
    ):
        await refused(table, table.mira(f"/gear {line}"), "Iconic Weapon")
    await refused(table, table.tobin("/gear hand item: Sickle to: Mira"), "Iconic Weapon")


async def test_a_copy_is_its_owners(table):
    await table.mira("/gear give item: Cleaver")
    await table.mira("/gear edit item: Cleaver rename: Old Faithful trait: finesse damage: d10+2")
    shows(await table.mira("/gear show item: Old Faithful"), "Finesse, Melee, d10+2 physical", "Reliable")
    shows(await table.tobin("/gear give item: Cleaver"), "Agility, Melee, d8 physical")
    await refused(table, table.tobin("/gear edit item: Cleaver damage: 2d6"), "one die")


async def test_every_entry_is_reachable(table):
    page, text = await table.mira("/gear list"), ""
    while following := [label for label in page.buttons if label.startswith("Next")]:
        text += page.text
        page = await table.mira.tap(page, following[0])
    assert (text + page.text).count(" · Tier ") == 76 + 16 + 315 + 69


async def test_homebrew_is_defined_updated_and_forgotten(table):
    spear = "/gear define weapon name: Eel Spear trait: finesse range: close"
    await refused(table, table.mira(f"{spear} damage: d8"), "Only the GM")
    shows(await table.gm(f"{spear} damage: d8"), "Added")
    shows(await table.gm(f"{spear} damage: d8+3 tier: 2"), "Added")
    shows(await table.gm(f"{spear} damage: d8+1 features: Reliable | Slick: +2 to Evasion"), "Updated")
    assert (await table.mira("/gear list kind: homebrew")).text.count("Eel Spear") == 2
    shows(await table.mira("/gear give item: Eel Spear"), "d8+1", "Evasion 14")
    await refused(
        table, table.gm("/gear define armor name: Eel Spear major: 1 severe: 2 score: 1"), "another kind"
    )
    shows(await table.gm("/gear forget item: Eel Spear"), "tier 1 and 2")
    await refused(table, table.tobin("/gear give item: Eel Spear"), "no item called")
    shows(await table.mira("/gear show"), "Eel Spear")


async def test_homebrew_armor(table):
    await refused(table, table.gm("/gear define armor name: Vest major: 9 severe: 5 score: 2"), "lower than")
    await table.gm("/gear define armor name: Vest major: 5 severe: 9 score: 2 features: Splintering")
    shows(await table.mira("/gear give item: Vest"), "Thresholds 8/12", "Armor 0/2")


@pytest.mark.parametrize(("repaired", "armor"), [(0, "5/5"), (1, "4/5"), (4, "1/5")])
async def test_a_stowed_shield_keeps_its_marked_slots_until_repaired(table, repaired, armor):
    for item in ("Leather Apron", "Table Shield"):
        await table.tobin(f"/gear give item: {item}")
    await table.tobin("/armor mark amount: 5")
    await table.tobin("/gear stow item: Table Shield")
    for _ in range(repaired):
        await table.tobin("/armor clear")
    await table.tobin("/gear equip item: Table Shield")
    shows(await table.tobin("/character show"), f"Armor {armor}")
