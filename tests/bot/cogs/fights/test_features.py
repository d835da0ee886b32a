"""Using features by command and by button, offers, and what the bot makes of a table's own."""

import pytest

from tests.helpers import refused, seen_by, shows

BITE = "/adversary use adversary: Bear feature: Bite"


async def card_of(table, name, count=1):
    return (await table.gm(f"/adversary add name: {name} count: {count}")).posts[0]


@pytest.fixture
async def bear(table):
    return await card_of(table, "Bear")


async def test_a_standard_adversary_needs_only_its_name(table, bear):
    shows(bear, "Tier 1 Bruiser", "HP 0/7", "Difficulty 14 · Thresholds 9/17", "Claws +1", "3d4+10")
    assert "Cave Ogre" in await table.gm.suggestions("adversary add", "name", "ogre")
    shows(await table.gm("/adversary add name: cave ogre hp: 3"), "Cave Ogre", "HP 0/3", "Difficulty 13")


async def test_a_tables_own_stat_block_wins(table):
    await table.gm("/adversary add name: Grizzly hp: 2")
    await table.gm("/adversary keep adversary: Grizzly name: Bear")
    own = shows(await table.gm("/adversary add name: Bear"), "HP 0/2")
    assert (
        own.buttons == [] and (await table.gm.suggestions("adversary add", "name", "bear")).count("Bear") == 1
    )


async def test_a_slip_is_offered_the_standard_name(table):
    slip = await table.gm("/adversary add name: Cave Ogr")
    shows(await table.gm.tap(slip, "Make it Cave Ogre"), "Hail of Boulders", "HP 0/8")


@pytest.mark.parametrize("route", ["button", "command"])
async def test_a_feature_pays_rolls_and_applies_and_undoes(table, dice, bear, route):
    before = (await table.gm("/party")).text
    if route == "button":
        await table.gm.tap(bear, "Bite")
    with dice.rolling("d20=12 d4=1,1,1"):
        used = await (
            table.gm.pick(bear, "Tobin") if route == "button" else table.gm(f"{BITE} target: Tobin")
        )
    own, news = used.posts
    shows(own, "Stress 1/2")
    shows(news, "Bear uses Bite", "Hits Tobin", "Damage 13", "Tobin: Restrained", "Momentum", "Fear 3/12")
    assert own.private and not news.private and "Difficulty" not in seen_by(table, table.tobin)
    menu = await table.tobin.tap(news, "Roll to end it")
    with dice.rolling("d12=9,3"):
        free = shows(await table.tobin.pick(menu, "Strength"), "Restrained has ended")
    assert "14" not in free.text.replace("Total 14", "")
    await table.gm("/undo")
    await table.gm("/undo")
    assert (await table.gm("/party")).text == before


async def test_what_cant_be_used_says_why(table, bear):
    await refused(table, table.gm("/adversary use adversary: Bear feature: Momentum"), "applies by itself")
    await refused(table, table.gm("/adversary use adversary: Bear feature: Bight"), "Did you mean Bite")
    await refused(table, table.gm(f"{BITE} target: Mira, Tobin"), "1 target at most")
    await refused(table, table.mira(f"{BITE} target: Tobin"), "Only the GM")
    await table.gm("/adversary stress adversary: Bear amount: 2")
    await refused(table, table.gm.tap(bear, "Bite"), "no room")
    assert (await table.gm("/adversary show adversary: Bear")).buttons == []
    await table.gm("/adversary feature remove adversary: Bear name: Bite")
    await refused(table, table.gm.tap(bear, "Bite"), "no longer there")


async def test_a_group_attack_asks_how_many_and_at_whom(table, dice):
    rat = await card_of(table, "Giant Rat", 4)
    await table.gm.tap(rat, "Group Attack")
    await table.gm.pick(rat, "3")
    with dice.rolling("d20=16"):
        shows((await table.gm.pick(rat, "Mira")).posts[1], "Damage 3", "Fear 1/12")


async def test_a_reaction_waits_behind_the_gms_button(table, dice):
    await card_of(table, "Cave Ogre")
    hit = await table.mira("/damage roll dice: 8 target: Cave Ogre")
    assert "Rampaging" not in seen_by(table, table.mira)
    await refused(table, table.mira.tap(hit, "GM's move"), "Only the GM")
    assert "GM's move" in (await table.gm("/gm inbox")).buttons
    screen, stale = [await table.gm.tap(hit, "GM's move") for _ in range(2)]
    await table.gm.tap(screen, "Rampaging Fury")
    with dice.rolling("d6=1,1"):
        charge = (await table.gm.tap(screen, "The whole party")).posts[1]
    shows(charge, "Mira takes 5 direct", "Tobin takes 5 direct")
    await refused(table, table.gm.tap(stale, "Rampaging Fury"), "settled already")


@pytest.mark.parametrize(("answer", "damage"), [("Pack Tactics", "Damage 6"), ("Let the damage", "Damage 3")])
async def test_damage_waits_for_what_only_the_table_knows(table, dice, answer, damage):
    wolf = await card_of(table, "Dire Wolf", 2)
    with dice.rolling("d20=15"):
        swing = await table.gm.pick(wolf, "Mira")
    shows(swing, "waits")
    with dice.rolling("d6=1"):
        landed = await table.gm.tap(shows(swing.posts[1], "second Dire Wolf"), answer)
    shows(landed.posts[1], damage)


async def test_a_choice_is_its_players_to_make(table, dice):
    fowl = await card_of(table, "Fowlbear")
    await table.gm.tap(fowl, "Dread Honk")
    call = (await table.gm.pick(fowl, "Mira")).posts[2]
    with dice.rolling("d12=12,11"):
        made = shows(await table.mira.tap(call, "Roll"), "Mira chooses")
    await refused(table, table.tobin.tap(made, "Stay"), "Only Mira's player")
    shows(await table.mira.tap(made, "Stay"), "Stress 1/6")
    await refused(table, table.mira.tap(made, "Back off"), "settled already")


async def test_a_switch_holds_until_it_is_flipped_back(table):
    card = await card_of(table, "Atototl")
    [switch] = [label for label in card.buttons if label.startswith("☐")]
    before = card.text
    assert len((await table.gm.tap(card, switch)).posts) == 1
    assert switch.replace("☐", "☑") in card.buttons
    await table.gm.tap(card, "☑")
    assert switch in card.buttons and card.text in before.replace("Added Atototl from the bestiary.\n", "")


async def test_using_a_feature_reveals_a_secret_adversary(table, dice):
    await table.gm("/adversary add name: Bear secret: True")
    with dice.rolling("d20=1"):
        await table.gm(f"{BITE} target: Mira")
    shows(await table.mira("/adversary show"), "Bear")


async def test_a_long_stat_block_can_be_read_in_full(table):
    card = await card_of(table, "Gobstalker")
    assert "…" in card.text
    await table.gm.tap(card, "Read in full")
    assert "…" not in shows(card, "Tentacle Rays").text
    shows(await table.gm.tap(card, "Back"), "Tier 2 Solo")


SHOVE = "Spend a Fear to make an attack against a target in Melee. On a hit, deal 2d6 magic damage."


async def test_a_tables_own_feature_is_read_shown_and_corrected(table, dice):
    await table.gm("/adversary add name: Troll hag")
    card = await table.gm(f"/adversary feature add adversary: Troll hag name: Shove text: {SHOVE}")
    shows(card, "I run it as: For 1 Fear", "2d6 magic")
    with dice.rolling("d20=19 d6=2,3"):
        used = await table.gm("/adversary use adversary: Troll hag feature: Shove target: Mira")
    shows(used.posts[1], "Damage 5 magic")
    shows(await table.gm.tap(card, "Keep it as text"), "only text")
    await refused(table, table.gm("/adversary use adversary: Troll hag feature: Shove"), "only text")
    shows(await table.gm.tap(card, "Automate it"), "2d6 magic")
    await table.gm.fill(
        await table.gm.tap(card, "Reword"), text="Mark a Stress to recite a long poem backwards."
    )
    used = await table.gm("/adversary use adversary: Troll hag feature: Shove")
    shows(used.posts[1], "marks 1 Stress")
    shows(used.posts[2], "long poem")
    shows(await table.gm.pick(used.posts[0], "Shove", menu=1), "the rest is yours")


async def test_an_import_says_what_it_understood(table):
    rows = "Name,Type,Difficulty,Thresholds,HP,Stress,Damage,Features\n"
    rows += f'Midges,Horde (/HP),10,4/8,6,None,1d8+2 phy,"Horde (1d4+1)|Shove: {SHOVE}|Itch: It itches."\n'
    done = shows(await table.gm("/library import", file=("foes.csv", rows.encode())), "2 of 3")
    shows(await table.gm.tap(done, "Check the features"), "Midges · Shove", "2d6 magic")
    await table.gm.pick(done, "Midges · Shove")
    await table.gm.tap(done, "Keep it as text")
    added = shows(await table.gm("/adversary add name: Midges"), "Tier 1 Horde\nHP 0/6\n")
    assert added.buttons == []
