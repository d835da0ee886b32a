import pytest

from tests.helpers import refused, shows

STOCK = "d10=2,1,1,1,1,9 d8=1,1,1,1,1,8 d6=1,1,1,1,1,6"


@pytest.fixture
async def tech(server):
    await server.gm("/campaign create name: Test Table")
    await server.gm("/campaign set setting: tech value: on")
    await server.mira("/character create name: Mira class: Ranger")
    await server.tobin("/character create name: Tobin class: Guardian")
    return server


async def test_credits_survive_the_setting(tech):
    shows(await tech.mira("/gold gain amount: 2"), "Credits 7 (+2)")
    shows(await tech.mira("/gold gain amount: 1 unit: bags"), "Credits 107")
    await refused(tech, tech.mira("/gold spend amount: 108"), "108 Credits", "107 Credits")
    await tech.gm("/campaign set setting: tech value: off")
    shows(await tech.mira("/gold gain amount: 1"), "Gold 1 bag, 1 handful, 7 coins")
    await tech.gm("/campaign set setting: tech value: on")
    shows(await tech.mira("/scrap show"), "Credits 117")


async def test_magic_reads_as_tech(tech):
    cards = [
        await tech.mira("/damage roll dice: d8 type: magic"),
        await tech.mira("/damage defenses type: magic defense: resistant"),
        await tech.gm("/adversary add name: Drone tier: 1 damage_type: magic"),
        await tech.gm("/gear show item: Whisk Wand"),
    ]
    for card in cards:
        assert " tech" in card.text
        assert "magic" not in card.text


async def test_each_character_rolls_a_pile_once(tech, dice):
    pile = await tech.gm("/scrap gather adversaries: mostly tech fight: standard")
    shows(pile, "2 Shards (d6)", "2 Metals (d8)", "1 Component (d10)")
    with dice.rolling("d6=6,6 d8=2,4 d10=5"):
        shows(await tech.mira.tap(pile, "Roll"), "Crystal ×2, Aluminum ×1, Copper ×1, Circuit ×1", "(2, 4)")
    shows(await tech.mira("/scrap show"), "sell for 23 Credits")
    await refused(tech, tech.mira.tap(pile, "Roll"), "already rolled")
    await refused(tech, tech.mira("/scrap roll"), "already rolled")
    shows(pile, "Rolled: Mira", "Still to roll: Tobin")
    shows(await tech.tobin("/scrap gather"), "Still to roll: Tobin")
    with dice.rolling("d6=1,2 d8=8,7 d10=10"):
        shows(
            await tech.gm("/scrap roll character: Tobin"),
            "Gear ×1, Coil ×1, Platinum ×1, Gold ×1, Battery ×1",
        )


async def test_only_the_gm_opens_and_closes_a_pile(tech):
    await refused(tech, tech.mira("/scrap gather shards: 9"), "Only the GM")
    await refused(tech, tech.gm("/scrap gather shards: 0"), "at least one")
    await refused(tech, tech.gm("/scrap gather fight: easy"), "both")
    pile = await tech.gm("/scrap gather metals: 1")
    await refused(tech, tech.mira.tap(pile, "Close"), "Only the GM")
    await tech.gm.tap(pile, "Close")
    assert pile.buttons == []
    await refused(tech, tech.mira("/scrap roll"), "No Scrap is waiting")


async def test_granting_giving_selling_and_dropping(tech):
    shows(await tech.gm("/scrap grant piece: disc count: 4"), "Mira gains Disc ×4", "Tobin gains Disc ×4")
    await tech.gm("/scrap relic name: Warden Core character: Mira")
    shows(await tech.mira("/scrap sell piece: discs count: 2"), "Credits 17")
    shows(await tech.mira("/scrap give to: Tobin piece: warden core"), "Tobin gains Warden Core")
    shows(await tech.tobin("/scrap sell piece: Warden Core"), "Credits 25")
    shows(await tech.mira("/scrap drop piece: Disc"), "parts with Disc ×1")
    await refused(tech, tech.mira("/scrap sell piece: Disc count: 3"), "lacks Disc ×2")
    await refused(tech, tech.mira("/scrap give to: Mira piece: Disc"), "already")
    assert await tech.mira.suggestions("scrap sell", "piece") == ["Disc"]


async def test_renaming_keeps_what_is_held(tech):
    await tech.gm("/scrap grant piece: Lens")
    shows(await tech.gm("/scrap rename piece: Lens name: Optic"), "Optic")
    shows(await tech.mira("/scrap table"), "5: Optic · Credits 5", "3–5: Circuit · Credits 3")
    await refused(tech, tech.gm("/scrap rename piece: Gear name: optic"), "already means")
    await refused(tech, tech.gm("/scrap relic name: Lens"), "Scrap table")
    shows(await tech.mira("/scrap sell piece: Optic"), "Credits 10")


async def test_stock_lasts_and_runs_out(tech, dice):
    with dice.rolling(STOCK):
        stall = shows(await tech.gm("/merchant create name: Stall"), "Gear ×2", "Gold ×8", "Battery ×6")
    await refused(tech, tech.mira("/merchant buy merchant: Stall piece: Gear count: 3"), "lacks Gear ×1")
    await refused(tech, tech.mira("/merchant buy merchant: Stall piece: Battery"), "costs 10 Credits")
    shows(await tech.mira("/merchant buy merchant: Stall piece: Gear count: 2"), "Credits 3")
    assert "Gear" not in stall.text
    await refused(tech, tech.tobin("/merchant buy merchant: Stall piece: Gear"), "none of that left")
    shows(await tech.mira("/merchant sell merchant: Stall piece: Gear"), "Credits 4")
    shows(await tech.tobin("/merchant show merchant: Stall"), "Gear ×1")


async def test_the_gm_manages_stock(tech, dice):
    await tech.gm("/merchant create name: Stall empty: True")
    with dice.rolling("d8=7"):
        shows(await tech.gm("/merchant stock merchant: Stall piece: Cobalt"), "Cobalt ×7")
    await tech.gm("/merchant stock merchant: Stall relic: Warden Core")
    with dice.rolling(STOCK):
        shows(await tech.gm("/merchant restock merchant: Stall"), "Cobalt ×1", "Warden Core ×1")
    await tech.mira("/gold set amount: 21")
    shows(await tech.mira("/merchant buy merchant: Stall piece: Warden Core"), "Credits 1 (−20)")
    await tech.gm("/merchant remove merchant: Stall")
    shows(await tech.mira("/merchant show"), "none yet")


async def test_downtime_needs_the_link(tech):
    rest = await tech.gm("/rest short")
    await tech.mira.pick(rest, "Prepare")
    shows(await tech.mira("/scrap link connected: False"), "1 picked move lost")
    shows(rest, "Mira: 2 to pick")
    await refused(tech, tech.mira.pick(rest, "Prepare"), "Tech Link")
    await refused(tech, tech.mira("/scrap link connected: True everyone: True"), "Only the GM")
    await tech.gm("/scrap link connected: True everyone: True")
    await tech.mira.pick(rest, "Prepare")
    shows(rest, "Mira: Prepare")
