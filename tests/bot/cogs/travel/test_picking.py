"""Boats, ways and routes, picked from menus."""

from tests.bot.cogs.characters.choosing import choose, offered, pick
from tests.helpers import refused, shows


async def test_a_boat_is_offered_only_beside_water_and_opens_the_river(table):
    await table.gm("/map set hex: 0201-0205 habitat: grassland terrain: 2")
    await table.gm("/map set hex: 0203 river: True")
    assert not (await table.gm("/travel start at: 0205")).menus
    afloat = shows(
        await pick(table.mira, await table.gm("/travel start at: 0202"), "Take a boat"),
        "The party has a boat",
    )
    assert offered(afloat) == ["Take a ship", "Go on foot"] and "S downriver" in afloat.buttons
    panel = await table.mira.tap(afloat, "What now?")
    assert not shows(await pick(table.mira, panel, "S downriver"), "0203", "1 day passes").private
    await refused(table, pick(table.mira, panel, "North"), "has changed")


async def test_a_route_is_set_to_a_known_place_or_along_a_heading(wild):
    await wild.gm("/map place add hex: 0206 name: Old Tower")
    await wild.gm("/map place add hex: 0205 name: Crypt secret: True")
    await wild.gm("/map reveal hex: 0205 radius: 1")
    planner = await wild.mira.tap(wild.card, "Routes")
    assert planner.private and "Crypt" not in offered(planner)
    shows(await wild.mira.pick(planner, "Old Tower", menu=0), "Route 4/4 to 0206")
    shows(await wild.mira.pick(planner, "North, 1 hex", menu=0), "Route 1/1 to 0201")
    shows(await wild.mira.pick(planner, "Old Tower", menu=1), "From 0202 to 0206")


async def test_every_destination_has_a_way_to_it(wild):
    await wild.gm("/map reveal hex: 0207")
    planner = await wild.add_person("Onlooker").tap(wild.card, "Routes")
    assert len(planner.menus) == 1 and not {"0207 Grassland", "0302 Aquatic"} & set(offered(planner))
    for label in offered(planner):
        shows(await wild.people["Onlooker"].pick(planner, label), "From 0202 to")


async def test_points_are_picked_too(table):
    await table.gm.pick(await table.gm("/campaign welcome"), "Point crawl")
    await table.gm("/point add name: Old Mill")
    await table.gm("/point add name: Reed Landing from: Old Mill")
    await table.gm("/point add name: Vault from: Old Mill secret: True")
    started = await pick(table.gm, await table.gm("/play"), "Old Mill")
    planner = await table.mira.tap(started, "Routes")
    assert offered(planner) == ["Reed Landing"]
    shows(await pick(table.mira, planner, "Reed Landing"), "From Old Mill to Reed Landing")
    shows(await choose(table.mira, started, "What now?", "Reed Landing"), "Points today 1/3")
