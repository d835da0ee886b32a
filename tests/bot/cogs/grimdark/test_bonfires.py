import pytest

from tests.helpers import agreed, refused, seen_by, shows


@pytest.fixture
async def road(table):
    for line in (
        "/map set hex: 0101 terrain: 1",
        "/map set hex: 0102 terrain: 2",
        "/travel start at: 0101",
    ):
        await table.gm(line)
    return table


async def test_the_gm_lights_one_bare_and_only_once(table):
    lit = shows(await table.gm("/bonfire light"), "Sacred Bonfire is lit", "7 days")
    assert lit.text.count("Hope 5/6 (+3)") == 2
    await refused(table, table.gm("/bonfire light"), "already lit")
    shows(await table.mira("/bonfire kindle days: 2"), "9 days")
    shows(await table.gm("/bonfire extinguish"), "goes out")
    await refused(table, table.mira("/bonfire kindle"), "not burning")
    shows(await table.gm("/bonfire light"), "Sacred Bonfire is lit", "Hope 6/6 (+1)")


async def test_a_player_needs_a_torch_among_those_present(table):
    await refused(table, table.mira("/bonfire light"), "Sacred Torch")
    await table.gm("/bonfire torch give character: Mira")
    shows(await table.mira("/bonfire torch pass to: Tobin"), "Tobin holds 1 Sacred Torch")
    await refused(table, table.mira("/bonfire light characters: Mira"), "Sacred Torch")
    lit = await table.mira("/bonfire light characters: Tobin, Tobin")
    assert lit.text.count("Hope") == 1 and "Mira" not in lit.text
    await table.gm("/bonfire torch take character: Tobin")
    await refused(table, table.gm("/bonfire torch take character: Tobin"), "holds no")


@pytest.mark.parametrize("lasting", [False, True])
async def test_the_sanctuary_ends_with_the_fire_unless_the_gm_set_it(road, lasting):
    await road.gm(f"/map set hex: 0101 sanctuary: {lasting}")
    await road.gm("/bonfire light days: 3")
    shows(await road.gm("/travel go to: 0102"), "1 more day", "sanctuary")
    back = shows(await road.gm("/travel go to: 0101"), "has burnt out")
    assert ("Sanctuary" in back.text) == lasting


async def test_a_long_rest_needs_the_fire(road):
    await refused(road, road.mira("/rest long"), "sanctuary")
    await road.gm("/bonfire light")
    await agreed(road.gm, await road.gm.tap(await road.gm("/rest long"), "Finish"))
    shows(await road.mira("/bonfire show"), "4 days")


async def test_a_rest_off_the_map_burns_a_day(table):
    await table.gm("/bonfire light days: 1")
    await agreed(table.gm, await table.gm.tap(await table.gm("/rest short"), "Finish"))
    assert "has burnt out" in seen_by(table, table.mira)


async def test_a_lit_point_is_a_haven_until_the_fire_is_removed(table):
    await table.gm("/campaign set setting: travel value: pointcrawl")
    await table.gm("/point add name: Mill")
    await table.gm("/bonfire add name: Pyre at: Mill")
    shows(await table.gm("/travel start at: Mill"), "finds an unlit")
    await table.gm("/bonfire light")
    shows(await table.gm("/travel start at: Mill"), "a haven")
    await table.gm("/bonfire remove name: Pyre")
    assert "haven" not in (await table.gm("/travel start at: Mill")).text


async def test_a_placed_bonfire_is_secret_until_found(road):
    assert (await road.gm("/bonfire add name: Pyre at: 0102")).private
    assert "Pyre" not in (await road.mira("/bonfire show")).text
    assert await road.mira.suggestions("bonfire light", "name") == []
    await road.gm("/bonfire torch give character: Mira")
    shows(await road.mira("/bonfire light name: Pyre"), "Pyre is lit", "0101")
    shows(await road.gm("/travel go to: 0102"), "finds an unlit Sacred Bonfire: Pyre 2")
    await refused(road, road.mira("/bonfire light name: Pyre"), "not at Pyre")


async def test_many_bonfires_are_paged(table):
    for number in range(11):
        await table.gm(f"/bonfire add name: Pyre {number}")
    shows(await table.gm.tap(await table.gm("/bonfire show"), "Next"), "Pyre 10")


async def test_a_bonfire_leaves_the_map_with_its_hex(table):
    for hex, name in (("0101", "Westfire"), ("0102", "Eastfire")):
        await table.gm(f"/map set hex: {hex}")
        await table.gm(f"/bonfire add name: {name} at: {hex}")
        await table.gm(f"/bonfire light name: {name}")
    await table.gm("/map erase hex: 0101")
    assert "0101" not in shows(await table.gm("/bonfire show"), "Westfire", "0102").text
    await table.gm.tap(await table.gm("/map generate width: 2 height: 2"), "Replace the map")
    assert "0102" not in shows(await table.gm("/bonfire show"), "Eastfire").text
