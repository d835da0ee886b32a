import pytest

from tests.helpers import agreed, refused, shows


async def test_only_the_highest_advantage_die_counts(table, dice):
    await table.gm("/character create name: Wren")
    card = await table.mira("/group help")
    shows(await table.tobin.tap(card, "Help"), "Hope 1/6")
    await table.gm("/group assist character: Wren")
    with dice.rolling("d12=8,5 d6=2,3,4"):
        shows(await table.mira("/roll trait: finesse advantage: True"), "Total 18")
    with dice.rolling("d12=8,5"):
        shows(await table.mira("/roll trait: finesse"), "Total 14")


async def test_help_waits_through_reaction_and_practice_rolls(table, dice):
    card = await table.mira("/group help trait: agility difficulty: 15")
    await table.tobin.tap(card, "Help")
    await refused(table, table.tobin.tap(card, "Help"), "already helping")
    await refused(table, table.mira.tap(card, "Help"), "their own roll")
    await refused(table, table.tobin.tap(card, "Roll"), "Only Mira's player")
    with dice.rolling("d12=8,5,8,5,6,4 d6=3"):
        await table.mira("/roll reaction: True")
        await table.mira("/roll practice: True")
        shows(await table.mira.tap(card, "Roll"), "Total 15", "Success with Hope")
    assert not shows(card, "has been rolled").buttons


async def test_an_attack_takes_the_help(table, dice):
    await table.tobin.tap(await table.mira("/group help"), "Help")
    with dice.rolling("d12=2,1 d6=5"):
        shows(await table.mira("/attack weapon: Unarmed difficulty: 20"), "Total 9", "Help from Tobin")


async def test_unused_help_is_refunded(table):
    card = await table.mira("/group help")
    await table.tobin.tap(card, "Help")
    await refused(table, table.tobin.tap(card, "Close"), "whoever opened")
    shows(await table.mira.tap(card, "Close"), "Tobin: Hope 2/6")


async def test_a_rest_expires_every_card(table):
    await table.mira("/hope gain amount: 1")
    cards = [
        await table.mira(line) for line in ("/group help", "/group action difficulty: 9", "/tagteam start")
    ]
    await table.tobin.tap(cards[0], "Help")
    shows(await table.gm("/rest short"), "Tobin: Hope 2/6", "Mira: Hope 3/6")
    assert [card.deleted for card in cards[1:]] == [True, True] and not cards[0].buttons


@pytest.mark.parametrize(("faces", "total"), [("6,4", 13), ("5,4", 11), ("1,1", 13)])
async def test_a_reaction_moves_the_leaders_roll_by_one(table, dice, faces, total):
    card = await table.mira("/group action difficulty: 12 trait: agility")
    with dice.rolling(f"d12={faces},7,3"):
        await table.tobin.pick(card, "Strength")
        await refused(table, table.tobin.pick(card, "Agility"), "already rolled")
        await refused(table, table.mira.pick(card, "Agility"), "leads")
        shows(await table.mira.tap(card, "Roll"), f"Total {total}", "Hope 3/6")


async def test_a_group_action_by_command(table, dice):
    await refused(table, table.tobin("/group join trait: agility"), "no group action open")
    await table.mira("/group action difficulty: 12 label: Ford")
    await refused(table, table.mira("/group action difficulty: 5"), "already has")
    await table.mira("/group trait trait: knowledge")
    with dice.rolling("d12=9,8,7,3"):
        await table.gm("/group join trait: agility character: Tobin")
        shows(await table.tobin("/group show"), "Ford", "Tobin: 18, success")
        shows(await table.mira("/group roll modifier: 3"), "Total 13")


async def test_the_gm_closes_a_group_action(table):
    card = await table.mira("/group action difficulty: 12")
    shows(await table.gm.tap(card, "Close"), "was closed")
    await refused(table, table.mira("/group roll"), "no group action open")


@pytest.mark.parametrize(
    ("pick", "changes"),
    [("Use Mira", ["Mira: Hope 1/6", "Tobin: Hope 3/6"]), ("Use Tobin", ["Fear 4/12 (+2)"])],
)
async def test_the_chosen_roll_stands_for_both(table, dice, pick, changes):
    await refused(table, table.mira("/tagteam start"), "costs 3 Hope")
    await table.mira("/hope gain amount: 1")
    card = await table.mira("/tagteam start trait: agility difficulty: 14")
    await refused(table, table.mira.pick(card, "Agility"), "takes two")
    with dice.rolling("d12=5,2,6,9"):
        await table.tobin.pick(card, "Strength")
        shows(card, "9, Failure with Hope", "17, Success with Fear")
        shows(await table.tobin.tap(card, pick), *changes)


@pytest.mark.parametrize(("faces", "summed"), [("9,4", "3 + 4 = 7"), ("2,2", "7 + 8 = 15")])
async def test_damage_is_one_hit(table, dice, faces, summed):
    await table.gm("/adversary add name: Boar hp: 3 difficulty: 10 major: 5 severe: 7")
    await table.mira("/hope gain amount: 1")
    card = await table.mira("/tagteam start partner: Tobin target: Boar")
    with dice.rolling(f"d12={faces},1,2 d4=3,4"):
        await table.tobin.tap(card, "Join")
        reply = shows(await table.mira.tap(card, "Use Mira"), summed, "defeated")
    assert "Difficulty 10" not in reply.text + card.text


async def test_only_a_new_game_session_refreshes_tag_team(table, dice):
    await table.mira("/hope gain amount: 4")
    shows(await table.mira.tap(await table.mira("/tagteam start"), "Close"), "Hope 6/6")
    await table.mira("/tagteam start")
    await table.tobin("/tagteam join trait: strength")
    await agreed(table.gm, await table.gm("/rest long"))
    await agreed(table.gm, await table.gm("/rest finish"))
    await refused(table, table.mira("/tagteam start"), "this game session")
    await refused(table, table.mira("/session end"), "Only the GM")
    shows(await table.gm("/session end"), "Game session 1 ends")
    shows(await table.mira("/tagteam start"), "Hope 0/6")
    shows(await table.gm("/session end"), "Game session 2 ends")


async def test_each_of_a_tag_team_pays_for_their_own_experience(table, dice):
    await table.mira("/character experience name: Scout")
    await table.tobin("/character experience name: Smith")
    start = "/tagteam start trait: agility difficulty: 12 experience: Scout"
    await table.mira("/hope gain amount: 1")
    await refused(table, table.mira(start), "takes 4 Hope")
    await table.mira("/hope gain amount: 1")
    await table.mira(start)
    with dice.rolling("d12=5 d12=3 d12=2 d12=4"):
        joined = await table.tobin("/tagteam join trait: strength experience: Smith")
    shows(joined, "Mira: 12", "Scout +2", "Tobin: 10", "Smith +2", "Hope 0/6", "Hope 1/6")
    assert "Close" not in joined.buttons


async def test_no_copy_of_a_tag_team_card_offers_close_after_the_rolls(table):
    await table.mira("/hope gain amount: 1")
    team = await table.mira("/tagteam start trait: agility")
    again = await table.mira("/tagteam start")
    await table.tobin("/tagteam join trait: strength")
    assert "Close" not in team.buttons + again.buttons
