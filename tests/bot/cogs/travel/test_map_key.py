import json

from tests.helpers import refused, seen_by, shows, state


def stored(table, kind):
    return [json.loads(body) for (_, key), body in state(table).items() if key.startswith(kind + ":")]


def hexes(table):
    return {name: hex for sheet in stored(table, "map_sheet") for name, hex in sheet["hexes"].items()}


async def test_setting_a_hex_makes_it_and_keeps_what_is_not_named(table):
    await table.gm("/map set hex: 3,4 habitat: forest terrain: 3 river: True note: A buried bell")
    reply = await table.gm("/map set hex: 0304 blight: 1 danger: d4")
    assert shows(reply, "Hex 0304", "Blighted forest", "terrain 3", "river", "A buried bell").private
    assert "bell" not in (await table.gm("/map set hex: 0304 note: -")).text
    await refused(table, table.gm("/map set hex: 0004"), "not a hex")
    await refused(table, table.mira("/map set hex: 0304 terrain: 1"), "Only the GM")


async def test_generating_over_a_map_asks_first_and_leaves_nothing_of_it(table):
    assert shows(await table.gm("/map generate"), "120 hexes").private
    await table.gm("/travel start at: 0202")
    before = state(table)
    shows(await table.gm.tap(await table.gm("/map generate"), "Keep it"), "stays")
    question, second = [await table.gm("/map generate width: 2 height: 1") for _ in range(2)]
    assert state(table) == before
    shows(await table.gm.tap(question, "Replace the map"), "2 hexes")
    assert set(hexes(table)) == {"0101", "0201"}
    assert len(stored(table, "region")) == len({hex["region"] for hex in hexes(table).values()})
    assert stored(table, "journey")[0]["trail"] == []
    await refused(table, table.gm.tap(second, "Replace the map"))
    await table.gm("/undo")
    assert state(table) == before


async def test_a_region_is_rolled_edited_and_erased(table, dice):
    with dice.rolling("d20=1,17 d12=1 d8=8 d6=6 d4=3 d100=1"):
        reply = await table.gm("/map region add at: 0505")
    shows(reply, "Blighted mountain", "terrain 3", "1 hex: 0505", "Treasure or loot", "A bell rings")
    await refused(table, table.gm("/map region add at: 0505"), "already on the map")
    shows(await table.gm("/map region edit hex: 0505 used: True"), "(used): Treasure")
    await table.gm("/map region edit hex: 0505 encounter: Ogres rumor: -")
    shows(await table.gm("/map region show hex: 0505"), "(unused): Ogres", "No rumor")
    await refused(table, table.gm("/map rumor tell hex: 0505"), "no rumor")
    await table.gm("/map erase hex: 0505")
    assert stored(table, "region") == stored(table, "map_sheet") == []


async def test_the_partys_hex_cannot_be_erased(table):
    await table.gm("/map set hex: 0101")
    await table.gm("/travel start at: 0101")
    await refused(table, table.gm("/map erase hex: 0101"), "The party is in 0101")


async def test_places_and_encounters_come_and_go(table):
    await refused(table, table.gm("/map place add hex: 0101 name: Mill"), "not on the map")
    await table.gm("/map set hex: 0101")
    await table.gm("/map place add hex: 0101 name: Mill secret: True")
    await refused(table, table.gm("/map place add hex: 0101 name: mill"), "already has Mill")
    await table.gm("/map encounter add hex: 0101 text: Geese")
    await table.gm("/map encounter add hex: 0101 text: Ghoul secret: True")
    shows(await table.gm("/map hex hex: 0101"), "Mill (hidden)", "1. Geese (obvious)", "2. Ghoul (hidden)")
    assert await table.gm.suggestions("map place remove", "name", hex="0101") == ["Mill"]
    assert await table.mira.suggestions("map place remove", "name", hex="0101") == []
    await refused(table, table.gm("/map encounter remove hex: 0101 number: 3"), "2 encounters")
    shows(await table.gm("/map encounter remove hex: 0101 number: 1"), "1. Ghoul")
    assert "Mill" not in (await table.gm("/map place remove hex: 0101 name: Mill")).text


async def test_revealing_shows_only_what_was_named(table):
    await table.gm("/map generate width: 5 height: 5")
    await table.gm("/map set hex: 0303 note: Ambush")
    for name in ("Crypt", "Vault"):
        await table.gm(f"/map place add hex: 0303 name: {name} secret: True")
    await table.gm("/map reveal hex: 0303 radius: 1 place: Crypt")
    shown = {name for name, hex in hexes(table).items() if hex["revealed"]}
    assert shown == {"0303", "0302", "0304", "0202", "0203", "0402", "0403"}
    seen = seen_by(table, table.mira)
    assert "Crypt" in seen and "Vault" not in seen and "Ambush" not in seen


async def test_the_gms_rumors_join_ours_and_their_truth_stays_secret(table):
    shows(await table.gm.tap(await table.gm("/map rumor list"), "Next (2/10)"), "Built-in", "11. ")
    added = shows(await table.gm("/map rumor add text: The owls are spies"), "and the built-in hundred")
    with table.dice.rolling("d20=7 d12=1 d8=8 d6=6 d4=3 d101=2"):
        shows(await table.gm("/map region add at: 0505"), "A bell rings")
    await table.gm("/map erase hex: 0505")
    await table.gm.tap(added, "Use only mine")
    assert shows(added, "only on your 1 rumor").buttons == ["Add the built-in hundred"]
    await table.gm("/map generate width: 6 height: 6")
    assert {region["rumor"] for region in stored(table, "region")} == {"The owls are spies"}
    await table.gm("/map rumor truth hex: 0101 truth: Only the barn owls")
    assert "owls" not in seen_by(table, table.mira)
    shows(await table.gm("/map rumor tell hex: 0101"), "(told)", "Only the barn owls")
    seen = seen_by(table, table.mira)
    assert "The owls are spies" in seen and "barn" not in seen
    await refused(table, table.gm("/map rumor remove number: 2"), "1 rumor")
    await table.gm("/map rumor remove number: 1")
    shows(await table.gm("/map rumor list"), "Built-in")


async def test_the_fullest_entry_fits_in_a_message(table):
    await table.gm("/map generate width: 1 height: 1")
    await table.gm("/map set", hex="0101", note="n" * 1000)
    await table.gm("/map region edit", hex="0101", encounter="e" * 1000, rumor="r" * 300)
    await table.gm("/map rumor truth", hex="0101", truth="t" * 100)
    for letter in "abcde":
        await table.gm("/map place add", hex="0101", name=letter * 100, secret=True)
        await table.gm("/map encounter add", hex="0101", text=letter * 300)
    shows(await table.gm("/map hex hex: 0101"), "n" * 1000, "5. " + "e" * 300, "t" * 100)
    await refused(table, table.gm("/map place add hex: 0101 name: Sixth"), "room for 5")
    await refused(table, table.gm("/map encounter add hex: 0101 text: Sixth"), "room for 5")


async def test_a_stray_hex_is_pointed_out_and_corrected_by_a_tap(table):
    assert "new hex" not in (await table.gm("/map set hex: 0304 terrain: 3 note: Keep me")).text
    assert "new hex" not in (await table.gm("/map set hex: 0305")).text
    stray = await table.gm("/map set hex: 3004 habitat: forest ground: swamp danger: d4")
    assert shows(stray, "3004 is a new hex", "Did you mean 0304?").private
    await table.gm.tap(stray, "I meant 0304")
    shows(stray, "Hex 0304", "Forest · terrain 3", "Ground: swamp", "d4", "Keep me")
    assert set(hexes(table)) == {"0304", "0305"}
    assert "Did you mean" not in shows(await table.gm("/map set hex: 7788"), "touches no other").text


async def test_a_sea_hex_made_into_land_is_sea_no_longer(table):
    await table.gm("/map set hex: 0101 habitat: aquatic ocean: True")
    assert "ocean" not in (await table.gm("/map set hex: 0101 habitat: forest")).text


async def test_a_generated_map_has_its_seas_and_rivers(table):
    shows(await table.gm("/map generate width: 20 height: 20"), "Ocean", "Rivers run through")
    assert all(any(hex[water] for hex in hexes(table).values()) for water in ("ocean", "river"))
