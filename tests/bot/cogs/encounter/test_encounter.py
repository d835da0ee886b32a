import pytest

from tests.helpers import asked, refused, seen_by, shows, state


@pytest.fixture
async def ambush(table):
    await table.gm("/encounter create name: Xyzzy ambush")
    await table.gm("/encounter add encounter: Xyzzy ambush adversary: bear")
    return await table.gm("/encounter add encounter: Xyzzy ambush adversary: Giant Rat count: 5")


def edit(table, options):
    return table.gm(f"/encounter edit encounter: Xyzzy ambush {options}")


async def test_battle_points_follow_the_foes_the_pitch_and_the_party(table, ambush):
    assert ambush.private
    shows(ambush, "Battle Points 7/8", "Minions cost 3 points")
    shows(await table.gm.pick(ambush, "Harder fight", menu=2), "Battle Points 7/10")
    shows(await table.gm.pick(ambush, "+2 to all their damage", menu=2), "Battle Points 7/8", "−2 for extra")
    shows(await table.gm.pick(ambush, "Bear", menu=0), "Battle Points 11/8 · 3 over")
    shows(await table.gm.pick(ambush, "Giant Rat", menu=1), "4 × Giant Rat", "Battle Points 10/8")
    shows(await edit(table, "party: 4"), "Battle Points 9/14")
    await table.tobin("/character away")
    shows(await edit(table, "party: 0"), "Battle Points 12/5")


async def test_foes_are_taken_out_and_the_whole_is_removed_and_undone(table, ambush):
    line = "/encounter remove encounter: Xyzzy ambush"
    await refused(table, table.gm(f"{line} adversary: Giant Rat count: 6"), "only 5")
    await refused(table, table.gm(f"{line} adversary: Baer"), "Did you mean Bear?")
    await refused(table, table.gm(f"{line} count: 1"), "needs an “adversary”")
    shows(await table.gm(f"{line} adversary: bear"), "Battle Points 3/9")
    await table.gm(line)
    await refused(table, table.gm.tap(ambush, "Start"), "no longer")
    shows(await table.gm("/encounter list"), "None is prepared")


async def test_slips_are_refused_with_the_nearest_names(table, ambush):
    await refused(table, table.gm("/encounter add encounter: Xyzzy ambush adversary: Dire Wlof"), "Dire Wolf")
    await refused(table, edit(table, "environment: Raging Rivre"), "Raging River")
    await refused(table, edit(table, "at: 0909"), "no hex 0909")
    await refused(table, edit(table, "at: confrontaton"), "Confrontation")
    await refused(
        table, table.gm("/encounter add encounter: Xyzzy ambush adversary: Elk count: 55"), "room for 60"
    )
    await refused(table, table.gm("/encounter create name: xyzzy AMBUSH"), "already")
    await table.gm("/encounter create name: Empty")
    await refused(table, table.gm("/encounter start encounter: Empty"), "no adversaries")


async def test_starting_brings_scaled_and_fierce_foes_and_the_environment(table, ambush, dice):
    await table.gm("/encounter add encounter: Xyzzy ambush adversary: Dire Wolf tier: 2")
    await edit(table, "environment: abandoned grove fierce: True")
    screen, fight = (await table.gm("/encounter start encounter: Xyzzy ambush")).posts
    assert screen.private and not fight.private
    shows(screen, "Dire Wolf · HP 0/4 · Stress 0/3 · Difficulty 15")
    shows(fight, "Abandoned Grove", "Giant Rat 1, 2, 3, 4, 5")
    with dice.rolling("d20=19 d8=1"):
        shows(await table.gm("/adversary attack adversary: Bear target: Mira"), "Fierce", "6 physical")
    assert "Xyzzy" not in seen_by(table, table.mira) + (await table.mira("/journal")).text


async def test_a_second_start_asks_and_an_undo_takes_the_first_back(table, ambush):
    before = state(table)
    await table.gm.tap(ambush, "Start")
    await asked(table, table.gm("/encounter start encounter: Xyzzy ambush"), "started before")
    undone = await table.gm("/undo")
    if undone.buttons[1:] == ["Never mind"]:
        await table.gm.tap(undone, undone.buttons[0])
    assert state(table) == before


async def test_a_block_that_has_left_the_bestiary_is_named(table, ambush):
    await table.gm("/adversary add name: Bog Imp")
    await table.gm("/adversary keep adversary: Bog Imp")
    await table.gm("/encounter add encounter: Xyzzy ambush adversary: Bog Imp")
    await table.gm("/adversary forget name: Bog Imp")
    shows(await table.gm("/encounter show encounter: Xyzzy ambush"), "no longer in the bestiary")
    await refused(table, table.gm("/encounter start encounter: Xyzzy ambush"), "no longer has Bog Imp")


async def two_hexes(table):
    for hex in ("0101", "0102"):
        await table.gm(f"/map set hex: {hex} habitat: frozen terrain: 1")
    await table.gm("/map place add hex: 0102 name: Cold Tarn secret: True")
    await table.gm("/travel start at: 0101")


async def test_one_on_a_hex_waits_in_the_inbox_when_a_player_leads_the_way(table, ambush, dice):
    await two_hexes(table)
    await table.gm.fill(await table.gm.tap(ambush, "Where it waits"), at="cold tarn", environment="")
    shows(ambush, "Waits in hex 0102")
    assert not (await table.gm("/gm inbox")).buttons
    with dice.rolling("d6=6"):
        arrival = await table.mira("/travel go to: south")
    inbox = await table.gm.tap(arrival, "GM's inbox")
    assert "Xyzzy" not in seen_by(table, table.mira)
    shows((await table.gm.tap(inbox, "Start Xyzzy ambush")).posts[1], "The fight", "Bear")
    await table.gm("/travel start at: 0102")
    assert "Start Xyzzy ambush" not in (await table.gm("/gm inbox")).buttons


async def test_one_on_a_point_is_offered_on_arrival_and_outlives_the_point(table, ambush):
    await table.gm("/campaign set setting: travel value: pointcrawl")
    await table.gm("/point add name: Old Mill")
    await edit(table, "at: old mill")
    aside = (await table.gm("/travel start at: Old Mill")).posts[-1]
    assert aside.private and "Start Xyzzy ambush" in aside.buttons
    await table.gm("/travel stop")
    await table.gm("/point remove point: Old Mill")
    assert "Waits" not in shows(await table.gm("/encounter list"), "Xyzzy ambush").text


async def test_one_on_a_beat_is_offered_when_the_hunt_gets_there(table, ambush):
    await edit(table, "at: Investigation")
    for line in ("/hunt start name: The Ferryman", "/hunt beat beat: escalation"):
        assert not any("Xyzzy" in post.text for post in (await table.gm(line)).posts)
    aside = (await table.gm("/hunt beat beat: investigation")).posts[-1]
    assert aside.private and aside.buttons == ["Start Xyzzy ambush"]
    assert "Start Xyzzy ambush" in (await table.gm("/fight show")).buttons


async def test_a_suggestion_fills_the_budget_from_the_place_and_can_be_asked_for_again(table):
    await two_hexes(table)
    card = await table.gm("/encounter create name: Cold at: 0102")
    await table.gm.tap(card, "Fill the budget")
    natives = (await table.gm("/adversary browse habitat: frozen")).text
    names = [option["label"].partition(" (")[0] for option in card.menus[0]["options"]]
    assert names and all(name in natives for name in names)
    first = card.text
    await table.gm.tap(card, "Suggest another")
    assert card.text != first and "over" not in card.text


async def test_a_suggestion_keeps_what_is_there_and_refuses_a_full_budget(table, ambush):
    line = "/encounter suggest encounter: Xyzzy ambush"
    await refused(table, table.gm(f"{line} word: kraken"), "No stat block like that fits")
    shows(await table.gm(line), "1 × Bear", "Battle Points 8/8")
    await refused(table, table.gm(line), "no Battle Points left")


async def test_the_list_suggests_and_opens(table, ambush):
    listed = await table.gm("/encounter list")
    shows(await table.gm.pick(listed, "Xyzzy ambush"), "Battle Points 7/8")
    shows(await table.gm.tap(await table.gm("/encounter list"), "Suggest a fight"), "Suggested fight")
    for n in range(9):
        await table.gm(f"/encounter create name: Spare {n}")
    shows(await table.gm.tap(await table.gm("/encounter list"), "Next"), "Spare 8")


async def test_a_new_map_takes_it_off_its_hex(table, ambush):
    await two_hexes(table)
    await edit(table, "at: 0102")
    question = await table.gm("/map generate width: 4 height: 4")
    await table.gm.tap(question, question.buttons[0])
    assert "Waits" not in shows(await table.gm("/encounter list"), "Xyzzy ambush").text


async def test_a_new_fight_leaves_out_the_last_ones_fallen_unless_they_are_still_food(table):
    await table.gm("/campaign set setting: feasts value: on")
    for name in ("Bear", "Sellsword"):
        await table.gm(f"/adversary add name: {name}")
        await table.gm(f"/adversary hp adversary: {name} amount: 7")
    await table.gm("/fight end")
    await table.gm("/encounter create name: Den")
    await table.gm("/encounter add encounter: Den adversary: Dire Wolf")
    started = await table.gm("/encounter start encounter: Den")
    assert not any("Sellsword" in post.text for post in started.posts)
    assert "Harvest Bear" in shows(await table.gm("/fight end"), "Defeated: Bear.").buttons
