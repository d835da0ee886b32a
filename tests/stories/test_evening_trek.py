"""A first evening in the wilderness, played from an empty server by what the cards offer."""

from tests.helpers import agreed, refused, seen_by, shows


async def make_character(player, welcome, name, class_):
    form = await player.tap(welcome, "Make a character")
    await player.fill(form, name=name, traits="2 1 1 0 0 -1", **{"class": [class_]})


async def test_a_trek_with_a_fight_a_harvest_a_feast_and_a_faction_week(server, dice):
    gm, mira, tobin = server.gm, server.mira, server.tobin
    welcome = await gm("/campaign create name: The Long Road")
    await gm.pick(welcome, "Feasts", "Factions", "Hex crawl")
    shows(welcome, "/map generate", "/faction create")
    await make_character(mira, welcome, "Mira", "Ranger")
    await make_character(tobin, welcome, "Tobin", "Guardian")

    guild = await gm("/faction create name: Salt Guild")
    await gm.fill(await gm.tap(guild, "Add objective"), goal="Buy the toll bridge", length=["4"])
    court = await gm.fill(await gm.tap(guild, "New faction"), name="Drowned Court", secret=["yes"])
    await gm.fill(await gm.tap(court, "Add objective"), goal="Flood the fen", length=["10"])

    # One region of rough forest with a territorial beast. The last die picks its second hex.
    with dice.rolling("d20=11 d12=2 d8=4 d6=4 d4=3 d100=1 d8=1"):
        new_map = await gm("/map generate width: 1 height: 2")
    road = await gm.fill(await gm.tap(new_map, "Start the journey"), at="0101", sanctuary="Alder Inn")
    shows(road, "0101 Forest", "Day 1", "Sanctuary, Alder Inn")
    assert not road.private and "Long rest" in road.buttons

    with dice.rolling("d6=4,1,5"):
        road = shows(await mira.tap(road, "South"), "3 days pass: Day 4", "an encounter")
    assert road.text.count("Day 4") == 1 and "Long rest" not in road.buttons
    shows(await gm.tap(road, "GM's inbox"), "A beast or pack guarding its territory")
    added = await gm.fill(await gm.tap(road, "Add foes"), name="Boar", hp="5", difficulty="10")
    blow = shows(added.posts[1], "Boar appears")

    for _ in range(5):
        with dice.rolling("d12=11,6 d4=2"):
            blow = await mira.tap(blow, "Attack Boar")
    spoils = await mira.tap(shows(blow, "Boar is defeated"), "Harvest")
    shows(spoils, "Boar: 2 ingredients")
    await gm.fill(await gm.tap(spoils, "Edit"), **{"0": "Ribs: Savory (2)", "1": "Fat: Salty (1)"})
    await mira.tap(spoils, "Take Ribs")
    await tobin.tap(spoils, "Take Fat")

    rest = await mira.tap(await mira.tap(spoils, "Travel on"), "Short rest")
    pot = await mira.tap(rest, "Make a feast")
    await mira.pick(await mira.tap(pot, "Add ingredients"), "Ribs")
    await tobin.pick(await tobin.tap(pot, "Add ingredients"), "Fat")
    shows(pot, "2d12 + 1d6")
    with dice.rolling("d6=2 d12=7,7"):
        await mira.tap(pot, "Roll")
    shows(pot, "Meal Rating 7")
    assert not (await mira.tap(pot, "Eat")).buttons
    eaten = shows(await tobin.tap(pot, "Eat"), "Hope 6/6 (+4)")
    rest = shows(await mira.tap(eaten, "Back to the rest"), "Mira: Make a feast, 1 to pick")
    with dice.rolling("d4=1"):
        rested = shows(await agreed(mira, await mira.tap(rest, "Finish rest")), "Day 5")
    await refused(server, mira.tap(eaten, "Back to the rest"), "No rest is under way")

    with dice.rolling("d6=2,3,4"):
        road = await tobin.tap(await tobin.tap(rested, "Travel on"), "North")
    shows(road, "Day 8", "1 faction tick is due")
    await refused(server, mira.tap(road, "Faction tick"), "Only the GM")
    week = shows(await gm.tap(road, "Faction tick"), "Drowned Court (secret): Flood the fen 10/10 → 9")
    await gm.tap(week, "Advance week")
    seen = seen_by(server, tobin)
    assert "Salt Guild: Buy the toll bridge 3/4" in seen
    assert not any(secret in seen for secret in ("Drowned", "Flood", "beast or pack"))
