from tests.helpers import refused, shows, state


async def test_a_players_route_ignores_every_secret(table, dice):
    for hex, terrain in (("0101", 1), ("0102", 4), ("0103", 1)):
        await table.gm(f"/map set hex: {hex} terrain: {terrain}")
    await table.gm("/campaign set setting: endurance value: on")
    await table.gm("/travel start at: 0101")
    await table.gm("/map reveal hex: 0103")

    async def answers():
        return [(await table.mira(f"/odds route to: {to}")).text for to in ("0103", "0202", "Vault")]

    before = await answers()
    # Five d6s, and two Endurance rolls from 6: 6/12 + (6/12 + 5/12) / 2.
    for words in ("5 days", "0101 → 0102 → 0103", "59.8%", "Mira 1.0"):
        assert words in before[0]
    await table.gm("/map set hex: 0202 terrain: 1")
    await table.gm("/map set hex: 0102 danger: d4")
    await table.gm("/map place add hex: 0103 name: Vault secret: True")
    saved = state(table)
    with dice.rolling():
        assert await answers() == before
        assert shows(await table.gm("/odds route to: Vault key: True"), "73.6%").private
    assert state(table) == saved
    await refused(table, table.mira("/odds route to: 0103 key: True"), "Only the GM")
    await refused(table, table.mira("/odds route to: 0101"), "where the route starts")
    await refused(table, table.mira("/odds route to: 0202"), "no hex or place")


async def test_a_secret_path_is_only_on_the_gms_route(sample):
    await sample.gm("/campaign set setting: travel value: pointcrawl")
    await refused(sample, sample.mira("/odds route to: Old Mill"), "not on the map")
    await sample.gm("/travel start at: Old Mill")
    shows(await sample.mira("/odds route to: Reed Landing"), "same day", "1 move", "16.7%")
    await refused(sample, sample.mira("/odds route to: Sunken Vault"), "no point called")
    assert "Sunken Vault" not in await sample.mira.suggestions("odds route", "to", key=True)
    assert shows(
        await sample.gm("/odds route to: Sunken Vault from: Reed Landing key: True"), "59.8%"
    ).private
