from bot.cogs.campaign.cards.welcome import GUIDES
from bot.cogs.help.topics import TOPICS
from tests.helpers import refused, shows


async def test_buttons_lead_from_an_empty_server_to_a_first_feast(server):
    gm, mira = server.gm, server.mira
    welcome = await gm("/campaign create name: First Night")
    await refused(server, mira.pick(welcome, "Tech"), "Only the GM")
    await refused(server, gm.pick(welcome, "Hex crawl", "Point crawl"), "one set")
    await gm.pick(welcome, "Feasts", "Point crawl", "Tech")
    await gm.pick(welcome, "Feasts", "Point crawl")
    shows(await gm("/campaign show"), "feasts: on", "tech: off", "travel: pointcrawl")

    form = await mira.tap(await mira("/campaign welcome"), "Make a character")
    await refused(server, mira.fill(form, name="Mira", traits="2 1"), "all six")
    form = await mira.tap(welcome, "Make a character")
    sheet = await mira.fill(form, name="Mira", traits="+2, 1, 1, 0, 0, −1", **{"class": ["Ranger"]})
    shows(sheet, "Evasion 12", "Knowledge −1")

    pot = await mira.tap(await mira.tap(sheet, "Forage"), "Put it in the pot")
    shows(pot, "Add another ingredient")
    await server.tobin("/character create name: Tobin")
    pot = await server.tobin.tap(await server.tobin.tap(pot, "Forage"), "Put it in the pot")
    await mira.tap(pot, "Cook it all")
    shows(await mira.tap(pot, "Eat"), "Mira eats")

    opened = shows(await mira.tap(welcome, "Help"), "Feasts", "/harvest", "Point crawl")
    assert "Colossi" not in opened.text
    assert {option["label"] for option in opened.menus[0]["options"][:2]} == {"Feasts", "Travel"}


async def test_each_systems_first_step_works_in_a_new_campaign(table):
    for guide in GUIDES.values():
        assert guide.topic in TOPICS and table.parse(guide.for_players)
        await table.gm(guide.for_gm)
    shows(await table.mira("/help"), "Factions", "Grimdark", "Fairy tale", "Monster hunting")
