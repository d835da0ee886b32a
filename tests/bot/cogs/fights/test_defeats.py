import pytest

from tests.helpers import agreed, asked, refused, seen_by, shows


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


async def test_clearing_asks_before_food_is_lost(table):
    await table.gm("/campaign set setting: feasts value: on")
    await table.gm("/adversary add name: Boar hp: 1")
    await table.gm("/adversary hp adversary: Boar amount: 1")
    await refused(table, table.gm("/adversary stress adversary: Boar amount: 1"), "already defeated")
    question = await asked(table, table.gm("/adversary clear"), "Never harvested: Boar")
    shows(await agreed(table.gm, question), "Removed 1 adversary")
