"""Secrets that meet a later tap or a second command."""

from tests.helpers import refused, seen_by, shows


async def test_the_verdict_on_a_secret_roll_stays_private(table, dice):
    await table.gm("/countdown create name: Chase start: 6 kind: progress")
    with dice.rolling("d12=3,9"):
        roll = await table.gm("/roll character: Mira secret: True")
    assert shows((await table.gm.tap(roll, "Success")).posts[-1], "Success with Fear").private
    assert "calls it" not in seen_by(table, table.mira) + (await table.mira("/journal")).text


async def test_nobody_stands_on_a_secret_colossus(table):
    await table.gm("/colossus sample")
    await refused(table, table.gm("/colossus pull segment: Ashwalker Head character: Mira"), "reveal")
    await table.gm("/colossus reveal colossus: Ashwalker")
    await table.mira("/colossus climb segment: Ashwalker Left Leg")
    await table.gm("/colossus edit colossus: Ashwalker secret: True")
    await refused(table, table.mira("/colossus dismount"), "not on a colossus")


async def test_a_typed_difficulty_is_answered_in_private(table):
    await table.gm("/adversary add name: Witch")
    reply = await table.gm(
        "/adversary spell adversary: Witch target: Mira spell: heat difficulty: 37 overrule: True"
    )
    assert [post.private for post in reply.posts] == [True, False]
    assert "37" not in shows(reply.posts[1], "Mira reacts").text


async def test_secret_and_visible_targets_are_not_mixed(table):
    await table.gm("/adversary add name: Spy count: 2 secret: True")
    await refused(
        table, table.gm("/adversary attack adversary: Spy 1 target: Mira, Spy 2"), "/adversary reveal"
    )


async def test_a_tag_team_loses_a_target_that_is_hidden_again(table, dice):
    await table.gm("/adversary add name: Wisp hp: 5 difficulty: 5")
    await table.mira("/hope set amount: 6")
    await table.mira("/tagteam start target: Wisp")
    await table.gm("/adversary edit adversary: Wisp secret: True")
    with dice.rolling("d12=9,3 d12=9,3"):
        card = await table.tobin("/tagteam join")
    await table.mira.tap(card, next(label for label in card.buttons if "Mira" in label))
    shows(await table.gm("/adversary show adversary: Wisp"), "HP 0/5")


async def test_refusals_say_what_to_do(table):
    for line, fix in (
        ("/roll experience: Sailor", "/character experience"),
        ("/attack weapon: Longsword", "/gear equip"),
        ("/attack target: Goblin", "/adversary add"),
        ("/armor mark", "armor_score"),
        ("/camp make", "value: hexploration"),
    ):
        await refused(table, table.mira(line), fix)
    shows(await table.gm("/campaign set setting: sheets value: off"), "When on:")


async def test_an_old_menu_cannot_reach_an_adversary_that_has_gone_into_hiding(table):
    arrival = (await table.gm("/adversary add name: Rat count: 2")).posts[1]
    await table.gm("/adversary edit adversary: Rat 2 secret: True")
    await refused(table, table.mira.pick(arrival, "Rat 2"), "left the campaign")
