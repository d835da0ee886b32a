"""The buttons and forms that set up a map or a faction, and lead on from each stop."""

from tests.helpers import refused, seen_by, shows, state


async def test_a_journey_starts_from_the_key_once(table):
    gm = table.gm
    key = await gm.tap(await gm("/map generate width: 3 height: 3"), "See the key")
    await gm("/map set hex: 0301 sanctuary: True")
    form = await gm.tap(key, "Start the journey")
    assert "0301" in str(form.result.modal)
    await refused(table, gm.fill(form, at="0909"), "no hex or place")
    card = await gm.fill(await gm.tap(key, "Start the journey"), at="0202")
    assert "Short rest" in card.buttons and "Long rest" not in card.buttons
    await refused(table, gm.tap(key, "Start the journey"), "already under way")
    assert "Start the journey" not in (await gm("/map show key: True")).buttons


async def test_a_point_crawl_is_drawn_and_begun_by_taps(table):
    gm = table.gm
    await gm("/campaign set setting: travel value: pointcrawl")
    mill = await gm("/point add name: Mill haven: True")
    await refused(table, gm.fill(await gm.tap(mill, "Add a point beyond"), name=" "), "blank")
    ford = await gm.fill(await gm.tap(mill, "Add a point beyond"), name="Ford", danger=["3"])
    shows(ford, "Moderate (3d6, 42.13%)", "Paths to Mill")
    card = await gm.tap(mill, "Start the journey here")
    assert {"Ford", "Short rest", "Long rest"} <= set(card.buttons)
    await refused(table, gm.tap(ford, "Start the journey here"), "already under way")
    await gm("/point dice roll: d20")
    shows(await table.mira("/travel show"), "Moderate (d20 ≤ 8, 40%)")
    assert "Long rest" not in (await table.mira.tap(card, "Ford")).buttons


async def test_ground_and_habitat_can_be_cleared(table):
    shows(await table.gm("/map set hex: 0101 habitat: forest ground: swamp"), "Ground: swamp")
    shows(await table.gm("/map set hex: 0101 ground: usual"), "Ground: forest")
    shows(await table.gm("/point add name: Mill habitat: wetland note: Haunted"), "wetland", "Haunted")
    cleared = await table.gm("/point edit point: Mill habitat: none note: -")
    assert "wetland" not in cleared.text and "Haunted" not in cleared.text


async def test_supplies_are_bought_from_the_travel_card(table):
    await table.gm("/campaign set setting: travel value: hexploration")
    await table.gm("/map set hex: 0101 sanctuary: True")
    card = await table.gm("/travel start at: 0101")
    assert "Long rest" in card.buttons
    shop = await table.mira.tap(card, "Supplies")
    assert shop.buttons == []  # nobody has the gold
    await table.gm("/supplies terms die: d6 price: 0")
    shop = await table.mira.tap(card, "Supplies")
    assert shop.buttons == ["Buy d6"]
    shows(await table.mira.tap(shop, "Buy d6"), "Supplies d6")


async def test_foes_are_added_from_an_encounter(table):
    gm = table.gm
    await gm("/map set hex: 0101")
    await gm("/travel start at: 0101")
    found = await gm("/travel encounter")
    await refused(table, table.mira.tap(found, "Add foes"), "Only the GM")
    for answers, words in (
        ({"count": "21"}, "1 to 20"),
        ({"hp": "x"}, "whole number"),
        ({"hp": "0"}, "1 to 999"),
    ):
        await refused(table, gm.fill(await gm.tap(found, "Add foes"), name="Wolf", **answers), words)
    await refused(table, gm.fill(await gm.tap(found, "Add foes"), name=" "))
    shows(await gm.fill(await gm.tap(found, "Add foes"), name="Wolf", count="2", hp="3"), "HP 0/3")
    assert "Wolf 1 and Wolf 2 appear" in seen_by(table, table.mira)


async def test_the_seventh_day_offers_the_tick_even_if_every_faction_is_secret(table):
    await table.gm("/faction create name: Guild secret: True")
    shows(await table.gm.tap(await table.gm("/travel wait days: 7"), "Faction tick"), "end of Week 1")


async def test_a_faction_card_is_filled_in_by_taps(table):
    gm = table.gm
    guild = await gm("/faction create name: Guild")
    assert "Relate" not in guild.buttons
    await gm.fill(await gm.tap(guild, "New faction"), name="Wardens")
    await refused(table, gm.fill(await gm.tap(guild, "New faction"), name=" "))
    for button in ("Add asset", "Add problem"):
        await refused(table, gm.fill(await gm.tap(guild, button), text=" "))
    await refused(table, gm.fill(await gm.tap(guild, "Add objective"), goal=" "))
    await gm.fill(await gm.tap(guild, "Add asset"), text="Barges")
    await gm.fill(await gm.tap(guild, "Add problem"), text="Debts")
    await gm.fill(await gm.tap(guild, "Add objective"), goal="Coup", length=["5"], secret=["yes"])
    wardens = next(key for (_, key), body in state(table).items() if "Wardens" in body)
    await gm.fill(await gm.tap(guild, "Relate"), other=[wardens], rank=["-2"])
    shows(guild, "Assets: Barges", "Problems: Debts", "Coup 5/5 · secret", "Opposed (−2): Wardens")
    shows(await gm.tap(await gm("/faction show"), "Faction tick"), "Guild: Coup (secret) 5/5 → 4")
    assert not (await table.mira("/faction show faction: Guild")).buttons


async def test_the_forms_share_their_commands_limits(table):
    gm = table.gm
    key = await gm("/map set hex: 0101")
    card = await gm.fill(await gm.tap(key, "Start the journey"), at="0101", sanctuary="Hearth")
    assert "Long rest" in shows(card, "Sanctuary, Hearth").buttons
    found = await gm("/travel encounter")
    shows(await gm.fill(await gm.tap(found, "Add foes"), name="Slug", difficulty="0"), "Difficulty 0")
    mill = await gm("/point add name: Mill")
    shows(await gm.fill(await gm.tap(mill, "Add a point"), name="Den", secret=["yes"]), "Mill (secret path)")


async def test_an_encounter_that_names_its_foes_is_put_into_play_with_one_tap(table, dice):
    await table.gm("/map set hex: 0101")
    await table.gm("/map encounter add hex: 0101 text: Three dire wolves, 1d4 Giant Rats and a bear")
    await table.gm("/travel start at: 0101")
    found = await table.gm("/travel encounter")
    with dice.rolling("d4=2"):
        screen, news = (await table.gm.tap(found, "Add foes")).posts
    shows(screen, "Dire Wolf 1, 2, 3 ·", "Giant Rat 1, 2 ·", "Bear ·")
    assert screen.private and "Difficulty" not in shows(news, "Bear appear").text
    assert not (await table.gm.tap(found, "Add foes")).posts  # only the form, to add others


async def on_the_plains(table):
    await table.gm("/map set hex: 0101-0103 habitat: grassland")
    return await table.gm("/travel start at: 0101")


async def test_undoing_a_step_offers_a_card_that_works(table):
    moved = await table.mira.tap(await on_the_plains(table), "South")
    assert "Travel on" not in moved.buttons
    undone = await table.gm("/undo")
    await refused(table, table.mira.tap(moved, "South"), "has changed")
    shows(await table.mira.tap(undone, "Travel on"), "0101 Grassland")
    redone = await table.gm.tap(undone, "Redo")
    shows(await table.mira.tap(await table.mira.tap(redone, "Travel on"), "South"), "0103 Grassland")


async def test_taking_a_boat_is_told_and_undone_as_that(table):
    await on_the_plains(table)
    assert "Travel on" not in shows(await table.mira("/travel vessel vessel: boat"), "has a boat").buttons
    assert "Travel on" in shows(await table.mira("/undo"), "The party has a boat").buttons


async def test_a_weighed_route_leads_back_to_the_travel_card(table):
    await on_the_plains(table)
    shows(await table.mira.tap(await table.mira("/odds route to: 0102"), "Travel on"), "0101 Grassland")


async def test_the_key_names_a_prepared_fight_and_starts_it(table):
    card = await on_the_plains(table)
    await table.gm("/encounter create name: Dusk raid at: 0102")
    await table.gm("/encounter add encounter: Dusk raid adversary: Dire Wolf")
    shows(await table.gm("/map hex hex: 0102"), "Prepared fights", "Dusk raid")
    assert "Start Dusk raid" not in (await table.gm.tap(card, "Key")).buttons
    card = await table.mira.tap(card, "South")
    await table.gm.tap(await table.gm.tap(card, "Key"), "Start Dusk raid")
    assert "Dire Wolf" in seen_by(table, table.mira) and "Dusk raid" not in seen_by(table, table.mira)
    assert "Dusk raid" not in (await table.gm.tap(card, "Key")).text
