"""What a piece of Scrap is worth, and crafting and breaking down what is not an Upgrade."""

import pytest

from tests.helpers import refused, shows


@pytest.fixture
async def tech(table):
    await table.gm("/campaign set setting: tech value: on")
    await table.gm("/iconic define name: Flare cost: circuit item: True")
    await table.mira("/gold set amount: 0")
    return table


async def roll_circuits(table, dice, faces):
    pile = await table.gm(f"/scrap gather components: {len(faces.split(','))}")
    with dice.rolling(f"d10={faces}"):
        await table.mira.tap(pile, "Roll")
    return pile


async def test_a_piece_sells_for_its_face_dearest_first(tech, dice):
    await roll_circuits(tech, dice, "4,5")
    await tech.gm("/scrap grant piece: Circuit")
    stash = shows(await tech.mira("/scrap show"), *(f"Circuit ×1 · {n} Credits each" for n in (3, 4, 5)))
    shows(await tech.mira.pick(stash, "Circuit"), "Credits 5 (+5)")
    shows(await tech.mira("/scrap sell piece: Circuit count: 2"), "Credits 12 (+7)")


async def test_a_piece_keeps_its_face_in_any_hands(tech, dice):
    await roll_circuits(tech, dice, "5")
    await tech.gm("/merchant create name: Stall empty: True")
    await tech.mira("/merchant sell merchant: Stall piece: Circuit")
    shows(await tech.mira("/merchant buy merchant: Stall piece: Circuit"), "Credits 0 (−5)")
    await tech.mira("/scrap give to: Tobin piece: Circuit")
    shows(await tech.tobin("/merchant sell merchant: Stall piece: Circuit"), "(+5)")
    await tech.gm("/merchant stock merchant: Stall piece: Circuit count: 1")
    shows(await tech.mira("/merchant show merchant: Stall"), "Circuit ×1 · 3 Credits")


async def test_an_item_takes_the_cheapest_piece_and_gives_that_one_back(tech, dice):
    await roll_circuits(tech, dice, "4,5")
    await tech.mira("/iconic craft blueprint: Flare")
    await tech.gm("/iconic forget blueprint: Flare")
    await tech.mira("/gear hand item: Flare to: Tobin")
    assert await tech.tobin.suggestions("iconic dismantle", "upgrade") == ["Flare"]
    shows(await tech.tobin("/iconic dismantle upgrade: flare"), "Flare ×0", "gains Circuit ×1")
    shows(await tech.tobin("/scrap show"), "Circuit ×1 · 4 Credits")


async def test_an_item_that_nobody_crafted_gives_parts_only_if_the_gm_says(tech):
    await tech.mira("/gear give item: Flare count: 2")
    await refused(tech, tech.mira("/iconic dismantle upgrade: Flare"), "no record")
    shows(await tech.gm("/iconic dismantle upgrade: Flare character: Mira overrule: True"), "Circuit ×1")


async def test_outside_a_rest_crafting_works_and_offers_to_start_one(tech):
    await tech.gm("/scrap grant piece: Circuit count: 4")
    shows(await tech.mira("/iconic upgrades"), "is a downtime move")
    made = shows(await tech.mira("/iconic craft blueprint: Flare"), "is a downtime move", "Flare ×1")
    assert not shows(await tech.mira.tap(made, "Start a long rest"), "Long rest").private
    for _ in range(2):
        assert "downtime" not in (await tech.mira("/iconic craft blueprint: Flare")).text
    assert shows(await tech.mira("/iconic upgrades"), "no downtime move left").menus == []


async def test_the_craft_menu_asks_which_relic(tech):
    await tech.gm("/iconic define name: Edge cost: gear relics: 1 features: Reliable")
    for line in ("/scrap grant piece: Gear", "/scrap relic name: Core", "/scrap relic name: Eye"):
        await tech.gm(line)
    menu = await tech.mira.pick(await tech.mira("/iconic upgrades"), "Edge")
    shows((await tech.mira.pick(menu, "Eye")).posts[-1], "crafts Edge", "Eye (Relic) ×1")


async def test_a_pile_follows_the_party_and_a_stall_outlives_a_rename(tech, dice):
    pile = await roll_circuits(tech, dice, "5")
    await tech.tobin("/character away")
    assert "Tobin" not in pile.text
    await tech.gm("/scrap rename piece: Gear name: Cog")
    stall = await tech.gm("/merchant create name: Stall")
    await tech.gm("/scrap rename piece: Cog name: Wheel")
    await tech.mira("/gold set amount: 1")
    shows(await tech.mira.pick(stall, "Cog"), "gains Wheel ×1")


async def test_the_catalogue_offers_no_weapon_to_take(tech):
    assert (await tech.mira("/gear list kind: primary")).menus == []


async def test_the_design_form_shares_the_commands_limits(tech):
    form = await tech.mira.tap(await tech.mira("/gear show"), "Design")
    answers = {"trait": ["agility"], "range": ["far"], "damage": "d8"}
    await refused(tech, tech.mira.fill(form, name="\u200d", **answers), "blank")
