import pytest

from tests.bot.cogs.characters.choosing import choose, offered, pick, stored
from tests.helpers import agreed, asked, refused, shows


def prompts(post):
    return [menu["placeholder"] for menu in post.menus]


async def test_with_no_campaign_it_starts_one(server):
    panel = shows(await server.gm("/play"), "no campaign")
    late = await server.mira.tap(await server.mira("/play"), "Start a campaign")
    await refused(server, server.gm.fill(await server.gm.tap(panel, "Start"), name=" "), "can't be blank")
    made = await server.gm.fill(await server.gm.tap(panel, "Start a campaign"), name="Fen")
    assert not shows(made, "Fen").private
    await refused(server, server.mira.fill(late, name="Other"), "Fen")
    assert "GM's inbox" in (await server.gm("/play")).buttons


async def test_a_newcomer_is_led_to_a_character_unless_it_is_invite_only(table):
    newcomer = table.add_person("Newcomer")
    panel = shows(await newcomer("/play"), "no character yet")
    assert panel.buttons == ["Build a character", "Just a name", "Refresh"]
    await table.gm("/campaign set setting: invite-only value: on")
    await newcomer.tap(panel, "Refresh")
    assert shows(panel, "Ask the GM").buttons == ["Refresh"]


async def test_someone_away_can_come_back(table):
    await pick(table.mira, await table.mira("/play"), "Step away")
    panel = shows(await table.mira("/play"), "Mira is away")
    assert not shows(await table.mira.tap(panel, "Rejoin the party"), "Mira is back").private


async def test_the_dying_get_their_death_move_and_the_dead_a_new_character(table, dice):
    await table.mira("/hp set amount: 6")
    panel = shows(await table.mira("/play"), "WAITING ON YOU", "make a death move")
    assert panel.buttons == ["Blaze of Glory", "Avoid Death", "Risk It All", "Refresh"]
    assert "Avoid Death" not in shows(await table.gm("/play"), "waiting on Mira").buttons
    with dice.rolling("d12=2,9"):
        assert not (await table.mira.tap(panel, "Risk It All")).private
    assert shows(await table.mira("/play"), "Mira is dead").buttons == ["Build a character", "Refresh"]


async def test_a_second_character_is_asked_for_once_the_first_has_picked(table):
    await table.mira("/character create name: Wren")
    await table.gm("/rest short")
    panel = shows(await table.mira("/play"), "Wren and Mira to pick downtime moves")
    for menu in (0, 1):
        assert not shows(await table.mira.pick(panel, "Prepare", menu=menu), "Wren: Prepare").private
    await table.mira.tap(panel, "Refresh")
    await table.mira.tap(panel, "Play as Mira")
    assert prompts(shows(panel, "Mira to pick"))[:2] == ["First move", "Second move"]


async def test_a_meal_from_the_panel_alone(table):
    await table.gm("/campaign set setting: feasts value: on")
    await table.mira("/pantry add name: Direbear meat")
    await table.mira("/pantry add name: Rileroot")
    pot = await table.mira.tap(await table.mira("/play"), "Make a feast")
    panel = await table.mira.tap(pot, "What now?")
    assert "Cook it all" not in panel.buttons
    panel = await choose(table.mira, panel, ("Direbear meat", "Rileroot"), "What now?")
    shows(pot, "Direbear meat", "Rileroot")
    assert (await table.tobin("/play")).buttons[0] == "Join"
    assert "Cook it all" not in (await table.tobin("/play")).buttons
    assert not shows(await table.mira.tap(panel, "Cook it all"), "Meal Rating").private
    await table.gm("/pot rating rating: 5")
    await table.mira.tap(panel, "Refresh")
    assert not shows(await table.mira.tap(panel, "Eat"), "Mira eats").private
    await refused(table, table.mira.tap(panel, "Eat"), "already eaten")


async def test_what_waits_comes_before_the_fight_and_both_reach_the_table(table):
    added = await pick(table.gm, await table.gm("/play"), "Add foes")
    await table.gm.fill(added, name="Bear")
    await table.gm("/call trait: agility difficulty: 12")
    panel = await table.mira("/play")
    assert panel.text.index("Called roll") < panel.text.index("Fight: Bear")
    assert "Short rest" not in panel.buttons and "Short rest" in offered(panel)
    assert not (await table.mira.tap(panel, "Roll")).private
    assert not shows(await pick(table.mira, panel, "Bear"), "Bear").private


async def test_foraging_is_offered_only_while_it_would_work(table):
    await table.gm("/campaign set setting: feasts value: on")
    panel = await table.mira("/play")
    await table.mira.tap(panel, "Forage")
    assert "Forage" not in (await table.mira.tap(panel, "Refresh")).buttons


async def test_undo_is_offered_only_with_something_to_undo(table):
    await table.mira("/stress mark")
    await pick(table.mira, await table.mira("/play"), "Undo")
    assert stored(table, "Mira").stress.marked == 0
    await table.mira("/roll trait: agility")
    assert "Undo" not in offered(await table.mira("/play"))


async def test_a_second_pick_asks_before_ending_another_game_session(table):
    panel = await table.gm("/play")
    assert not shows(await pick(table.gm, panel, "End the game session"), "Game session 1 ends").private
    await asked(table, pick(table.gm, panel, "End the game session"), "a second time")


async def test_a_panel_keeps_none_of_a_former_gms_rights(table):
    await table.gm("/campaign gm user: @Player")
    panel = await table.tobin("/play")
    await table.gm("/campaign gm user: @Player action: remove")
    await refused(table, pick(table.tobin, panel, "End the game session"), "Only the GM")
    await refused(table, pick(table.tobin, panel, "Bestiary"), "Only the GM")


async def test_notes_and_encounters_are_written_in_forms(table):
    form = await pick(table.mira, await table.mira("/play"), "Write a note")
    assert not shows(await table.mira.fill(form, text="The ford is tolled."), "The ford is tolled.").private
    form = await pick(table.mira, await table.mira("/play"), "Write a note")
    assert (await table.mira.fill(form, text="I owe Pell.", secret=["yes"])).private
    form = await pick(table.gm, await table.gm("/play"), "Prepare an encounter")
    assert shows(await table.gm.fill(form, name="Wolves"), "Wolves", "Battle Points").private


@pytest.mark.parametrize(
    ("creature", "hp", "words"), [("Boar", "6x", "hp"), ("Boar", " ", "Hit Points"), (" ", " ", "blank")]
)
async def test_a_mistyped_harvest_is_refused(table, creature, hp, words):
    await table.gm("/campaign set setting: feasts value: on")
    form = await pick(table.gm, await table.gm("/play"), "Harvest a creature")
    await refused(table, table.gm.fill(form, creature=creature, hp=hp), words)


async def test_a_town_has_its_restaurant_and_merchants(table):
    await table.gm("/campaign set setting: feasts value: on")
    await table.gm("/merchant create name: Tin Stall")
    await table.gm("/map set hex: 0201-0202 habitat: grassland")
    await table.gm("/map set hex: 0202 sanctuary: True")
    await table.gm("/travel start at: 0202")
    await table.mira("/gold set amount: 1")
    panel = await table.mira("/play")
    shows(await pick(table.mira, panel, "Tin Stall"), "Tin Stall")
    shows(await pick(table.mira, panel, "Eat out to gain Hope"), "Mira eats out")
    assert "Eat out to gain Hope" not in offered(await table.mira.tap(panel, "Refresh"))
    await pick(table.mira, panel, "North")
    assert "In town…" not in prompts(await table.mira("/play"))


async def test_the_gm_makes_a_map_and_sets_out(table):
    await table.gm.pick(await table.gm("/campaign welcome"), "Hex crawl")
    await pick(table.gm, await table.gm("/play"), "Roll one")
    form = await table.gm.tap(await table.gm("/play"), "Set out")
    assert "Map" in (await table.gm.fill(form, at="0303")).buttons


@pytest.mark.parametrize(
    "line", ["/board show", "/fight show", "/fight end", "/rest short", "/feast", "/session resume"]
)
async def test_shared_cards_lead_to_it_and_stay_as_they_are(table, line):
    card = await (table.gm if line == "/fight end" else table.mira)(line)
    text = card.text
    assert shows(await table.tobin.tap(card, "What now?"), "Tobin").private
    assert card.text == text


async def test_the_gm_finds_the_guided_evening_and_the_way_back_to_it(table):
    welcome = await pick(table.gm, await table.gm("/play"), "Welcome card")
    guide = await table.gm.tap(welcome, "Guide my first evening")
    await agreed(table.gm, await table.gm.tap(guide, "Turn feasts on"))
    assert (await table.gm.tap(await table.gm("/play"), "Resume the first evening")).private
