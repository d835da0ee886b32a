"""Defeats that an edit causes, stale attack menus, and what a Tag Team may not take back."""

import pytest

from tests.helpers import refused, seen_by, shows


@pytest.mark.parametrize("secret", [False, True])
async def test_lowering_hp_to_what_is_marked_is_a_defeat(table, secret):
    await table.gm(f"/adversary add name: Boar hp: 5 secret: {secret}")
    await table.gm("/adversary hp adversary: Boar amount: 2")
    await table.gm("/adversary edit adversary: Boar hp: 2")
    assert "Boar is defeated" in seen_by(table, table.gm)
    assert ("Boar is defeated" in seen_by(table, table.mira)) is not secret


@pytest.mark.parametrize(
    "edit",
    [
        "/colossus segment remove colossus: Cairn segment: Head",
        "/adversary remove adversary: Cairn Head",
        "/colossus segment edit colossus: Cairn segment: Head hp: 1",
        "/adversary edit adversary: Cairn Head hp: 1",
        "/colossus segment edit colossus: Cairn segment: Leg weak_point: True",
    ],
)
async def test_an_edit_that_leaves_a_colossus_spent_fells_it_in_public(table, edit):
    await table.gm("/colossus create name: Cairn")
    for name in ("Head", "Leg"):
        await table.gm(f"/colossus segment add colossus: Cairn name: {name} hp: 2")
    await table.gm("/colossus reveal colossus: Cairn")
    await table.gm("/adversary hp adversary: Cairn Leg amount: 2")
    await table.gm("/adversary hp adversary: Cairn Head amount: 1")
    await table.gm(edit)
    assert seen_by(table, table.mira).count("Cairn falls") == 1


async def test_an_old_menu_cannot_reach_an_adversary_that_has_gone_into_hiding(table):
    arrival = (await table.gm("/adversary add name: Rat count: 2")).posts[1]
    await table.gm("/adversary edit adversary: Rat 2 secret: True")
    await refused(table, table.mira.pick(arrival, "Rat 2"), "left the campaign")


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


async def test_a_tech_campaign_has_no_magic_weapons(table):
    await table.tobin("/gear give item: Iron Skillet")
    await table.tobin("/gear give item: Whisk Wand")
    await table.gm("/campaign set setting: tech value: on")
    await refused(table, table.tobin("/gear equip item: Whisk Wand"), "is a tech weapon")


async def test_no_copy_of_a_tag_team_card_offers_close_after_the_rolls(table):
    await table.mira("/hope gain amount: 1")
    team = await table.mira("/tagteam start trait: agility")
    again = await table.mira("/tagteam start")
    await table.tobin("/tagteam join trait: strength")
    assert "Close" not in team.buttons + again.buttons
