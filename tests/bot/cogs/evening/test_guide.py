"""The guide at a table that does not go by it."""

import pytest

from tests.helpers import agreed, asked, refused, seen_by, shows, state

SKIP = -1  # the last menu of a guide card


async def opened(table, channel=None):
    welcome = await table.gm("/campaign welcome", channel)
    return await table.gm.tap(welcome, next(label for label in welcome.buttons if "first evening" in label))


async def begun(table):
    return await agreed(table.gm, await table.gm.tap(await opened(table), "Turn feasts on"))


async def at(table, name):
    """The guide card for a step, with those before it skipped."""
    return await table.gm.pick((await begun(table)).posts[-1], f"Skip to: {name}", menu=SKIP)


async def go(table, guide):
    if "Next step" in guide.buttons:
        guide = await table.gm.tap(guide, "Next step")
    return await table.gm.tap(guide, "Tell")


def told(reply):
    return "\n".join(post.text for post in reply.posts if not post.private)


def card(reply, words):
    return next(post for post in reply.posts if words in post.text and not post.private)


async def fighting(table):
    return await go(table, await at(table, "The fight"))


async def fell(table, *foes):
    for foe in foes:
        reply = shows(await table.gm(f"/adversary hp adversary: {foe} amount: 4"), "is defeated")
    return reply


@pytest.fixture
async def empty(server):
    await server.gm("/campaign create name: First Night")
    return server


async def test_systems_are_picked_on_the_first_card_and_feasts_join_them(empty):
    await refused(empty, empty.mira.tap(await empty.mira("/campaign welcome"), "Guide my"), "Only the GM")
    guide = await opened(empty)
    assert shows(await empty.gm.pick(guide, "Point crawl", "Tech"), "Step 1 of 8").private
    await empty.gm("/campaign set setting: travel value: hexcrawl")
    start = await empty.gm.tap(guide, "Turn feasts on")
    shows(await empty.gm("/campaign show"), "feasts: on", "tech: on", "travel: hexcrawl")
    await empty.mira.pick(card(start, "Who will"), "Hestra Voll, Warrior")
    shows(await empty.gm.pick(start.posts[-1], "Skip to: The fight"), "No weapon yet: Hestra Voll")


async def test_a_campaign_under_way_is_asked_before_feasts_go_on_and_may_do_without(table):
    guide = await opened(table)
    await asked(table, table.gm.tap(guide, "Turn feasts on"), "whole campaign")
    start = await table.gm.tap(guide, "Begin with feasts off")
    shows(await table.gm("/campaign show"), "feasts: off")
    supper = await go(table, await table.gm.pick(start.posts[-1], "Skip to: The feast"))
    await table.mira.tap(pot := card(supper, "honey butter"), "Cook it all")
    shows(await table.mira.tap(pot, "Eat"), "Mira eats")


async def test_with_no_characters_the_gm_waits_or_takes_some(empty):
    gm = empty.gm
    guide = shows((await go(empty, (await begun(empty)).posts[-1])).posts[-1], "needs a character")
    assert guide.buttons == ["They are ready"]
    taken = await gm.pick(guide, "Pim Quillon, Rogue")
    guide = await gm.tap(card(taken, "Pim Quillon"), "Next step")
    assert taken.posts[-1].buttons == guide.buttons == ["Tell it and call the roll"]


async def test_a_gm_alone_chooses_whom_their_taps_act_for(empty):
    gm, start = empty.gm, await begun(empty)
    for name in ("Hestra Voll, Warrior", "Brannoch Hale, Guardian"):
        await gm.pick(card(start, "Who will"), name)
    wreck = await go(empty, await gm.pick(start.posts[-1], "Skip to: The fight"))
    shows(await gm.pick(wreck.posts[-1], "Hestra Voll"), "now playing Hestra Voll", "Step 5")
    shows(await gm.pick(card(wreck, "Octopus"), "Octopus"), "Hestra Voll ·")


async def test_a_ready_made_character_costs_nobody_their_own(table):
    gathering, ida = card(await begun(table), "Who will"), table.add_person("Ida")
    await asked(table, table.mira.pick(gathering, "Pim Quillon, Rogue"), "already play Mira")
    await ida.pick(await ida.tap(gathering, "Build my own"), "Bard")
    await asked(table, ida.pick(gathering, "Pim Quillon, Rogue"), "you were building")
    await table.gm("/campaign set setting: invite-only value: on")
    await refused(table, ida.pick(gathering, "Pim Quillon, Rogue"), "invitation")


async def test_a_late_joiner_counts_in_the_fight_and_one_who_is_away_does_not(table):
    trail = await go(table, await at(table, "A first roll"))
    for name, ready in (("Ida", "Pim Quillon, Rogue"), ("Jo", "Moss Tarrow, Druid")):
        late = table.add_person(name)
        await late.pick(await late.tap(card(trail, "mudflats"), "Join in"), ready, menu=1)
    await table.gm("/character away character: Tobin")
    fight = card(await go(table, trail.posts[-1]), "Octopus")
    assert [foe["label"] for foe in fight.menus[0]["options"]] == ["Ahuizotl", "Octopus 1", "Octopus 2"]
    shows(card(trail, "Difficulty 12"), "Mira: did not roll")


@pytest.mark.parametrize(("faces", "line", "fear"), [("11,10", "downwind", 2), ("2,1", "wet gulp", 3)])
async def test_the_roll_decides_how_the_fight_opens(table, dice, faces, line, fear):
    trail = await go(table, await at(table, "A first roll"))
    with dice.rolling(f"d12={faces} d12=2,1"):
        first = await table.mira.tap(card(trail, "Difficulty 12"), "Roll")
        last = await table.tobin.tap(card(trail, "Difficulty 12"), "Roll")
    assert "Next step (GM)" not in first.buttons
    wreck = await go(table, shows(await table.gm.tap(last, "Next step"), line))
    assert line in told(wreck) and f"Fear {fear}/12" in told(wreck)


async def test_the_foes_are_of_the_partys_tier(table):
    await table.gm("/character set character: Mira level: 5")
    await fighting(table)
    shows(await table.gm("/adversary show adversary: Ahuizotl"), "Tier 3")


async def test_ending_the_fight_early_asks_and_only_its_own_foes_flee(table):
    await table.gm("/adversary add name: Bear")
    guide = await at(table, "The fight")
    wreck = await agreed(table.gm, await asked(table, go(table, guide), "Bear"))
    await fell(table, "Octopus")
    haul = await agreed(table.gm, await asked(table, go(table, wreck.posts[-1]), "lets Ahuizotl get away"))
    for words in ("slides away", "Octopus: 1 ingredient", "Conger eel: 1 ingredient"):
        assert words in told(haul)
    assert await table.gm.suggestions("adversary show", "adversary") == ["Bear", "Octopus"]


async def test_a_fight_that_the_gm_ends_leads_back_and_a_later_one_is_left_alone(table):
    await fighting(table)
    await fell(table, "Octopus")
    haul = await go(table, await table.gm.tap(await table.gm("/fight end"), "Next step"))
    assert "slides away" in told(haul)
    await table.gm("/adversary add name: Bear")
    fight = await table.mira("/fight show")
    await go(table, haul.posts[-1])
    shows(fight, "Bear")


async def test_a_lost_fight_still_leads_to_supper(table):
    await fighting(table)
    assert "Attack…\n" in seen_by(table, table.mira)
    for player in (table.mira, table.tobin):
        fallen = await player.tap(await player("/hp mark amount: 12"), "Avoid Death")
    haul = await go(table, shows(await table.gm.tap(fallen, "Next step"), "torches and boathooks"))
    assert "Attack…\n" not in seen_by(table, table.mira)
    await table.mira.tap(card(haul, "Conger eel: 2 ingredients"), "Take")
    supper = await go(table, haul.posts[-1])
    shows(card(supper, "pickling jar"), "Mira: HP 5/6")
    pot = card(supper, "honey butter")
    await table.gm.tap(pot, "Cook it all")
    shows(await table.mira.tap(pot, "Eat"), "Mira eats", "HP")


async def test_foes_cleared_before_the_harvest_are_made_up_for(table):
    wreck = await fighting(table)
    await fell(table, "Octopus", "Ahuizotl")
    await agreed(table.gm, await table.gm.tap(await table.gm("/fight end"), "Clear the fallen"))
    assert "Conger eel: 2 ingredients" in told(await go(table, wreck.posts[-1]))


async def test_a_foe_that_a_player_harvested_is_shown_again_and_not_made_up_for(table):
    await fighting(table)
    last = await fell(table, "Octopus", "Ahuizotl")
    await table.mira.tap(last, "Harvest")
    haul = told(await go(table, await table.gm.tap(last, "Next step")))
    assert "Ahuizotl: 1 ingredient" in haul and "Octopus: 1 ingredient" in haul and "Conger" not in haul


async def test_an_open_rest_and_pot_are_used_and_finishing_asks_for_those_not_ready(table):
    await table.mira("/rest long")
    await table.tobin("/feast")
    supper = await go(table, shows(await at(table, "The feast"), "A rest is open"))
    assert "Long rest" in told(supper) and "Chef: Tobin" in told(supper)
    night = await agreed(table.gm, await asked(table, go(table, supper.posts[-1]), "will miss 2 moves"))
    assert "Long rest finished" in told(night)


async def test_a_rest_that_the_table_finished_itself_leaves_only_the_passage(table):
    supper = await go(table, await at(table, "The feast"))
    await agreed(table.gm, await table.gm("/rest finish"))
    assert told(await go(table, supper.posts[-1])).startswith("Counting masts")


async def test_an_old_card_does_nothing_and_becomes_the_current_one(table):

    stale = [await opened(table), await opened(table)]
    hook = (await begun(table)).posts[-1]
    copies = [await opened(table), await opened(table)]
    await go(table, hook)
    before = state(table)
    for pending in (
        table.gm.tap(stale[0], "Turn feasts on"),
        table.gm.pick(stale[1], "Tech"),
        go(table, copies[0]),
        table.gm.pick(copies[1], "Skip to: The ending"),
    ):
        assert len(shows(await pending, "out of date", "Step 3").posts) == 1
    assert state(table) == before


async def test_it_is_left_and_resumed_across_a_restart(table):
    guide = await at(table, "The harvest")
    shows(await table.gm.pick(guide, "Leave the guide"), "put away")
    await table.restart()
    shows(await opened(table), "Step 5 of 8")


async def test_each_step_is_undone_and_redone_whole(table):
    guide = (await begun(table)).posts[-1]
    while "The evening is yours" not in guide.text:
        before = state(table)
        guide = (await agreed(table.gm, await go(table, guide))).posts[-1]
        after = state(table)
        await agreed(table.gm, await table.gm("/undo"))
        assert state(table) == before != after
        await table.gm("/redo")
        assert state(table) == after
    assert not any("first evening" in label for label in (await table.gm("/campaign welcome")).buttons)


async def test_from_a_prep_channel_with_sheets_off_the_table_gets_every_passage(table):
    prep = table.guild.create_text_channel("prep")
    await table.gm("/campaign bind campaign: Test Table prep: True", prep)
    await table.gm("/campaign set setting: sheets value: off")
    guide = await opened(table, prep)
    while "The evening is yours" not in guide.text:
        reply = await agreed(table.gm, await table.gm.tap(guide, guide.buttons[0]))
        assert told(reply) == ""
        guide = reply.posts[-1]
    seen = seen_by(table, table.mira)
    for words in ("Who will you be?", "Seven boats", "Conger eel", "Supper", "Loot", "twelve bells"):
        assert words in seen
    assert "Ysolde" not in seen


async def test_the_evenings_fallen_are_no_part_of_the_next_fight(table):
    wreck = await fighting(table)
    await fell(table, "Ahuizotl", "Octopus")
    haul = await go(table, wreck.posts[-1])
    await go(table, await table.gm.pick(haul.posts[-1], "Skip to: The ending", menu=SKIP))
    await table.gm("/adversary add name: Bear")
    assert "Octopus" not in shows(await table.mira("/fight show"), "Bear").text


async def test_a_character_who_is_finished_during_the_first_roll_joins_it(table):
    trail, ida = await go(table, await at(table, "A first roll")), table.add_person("Ida")
    await ida.pick(await ida.tap(card(trail, "mudflats"), "Join in"), "Pim Quillon, Rogue", menu=1)
    call = shows(card(trail, "Difficulty 12"), "Pim Quillon: to roll")
    await agreed(ida, await ida("/undo"))
    assert "Pim" not in call.text
    await agreed(ida, await ida("/redo"))
    shows(await ida.tap(call, "Roll"), "Pim Quillon · Follow the trail")
