from tests.helpers import refused, shows


async def test_setting_a_hex_makes_it_and_keeps_what_is_not_named(table):
    await table.gm("/map set hex: 3,4 habitat: forest terrain: 3 river: True note: A buried bell")
    reply = await table.gm("/map set hex: 0304 blight: 1 danger: d4")
    assert shows(reply, "Hex 0304", "Blighted forest", "terrain 3", "river", "A buried bell").private
    assert "bell" not in (await table.gm("/map set hex: 0304 note: -")).text
    await refused(table, table.gm("/map set hex: 0004"), "not a hex")
    await refused(table, table.mira("/map set hex: 0304 terrain: 1"), "Only the GM")
