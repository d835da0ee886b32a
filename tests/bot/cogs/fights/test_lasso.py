import pytest

from tests.helpers import agreed, asked, refused, shows


@pytest.fixture
async def hit(table, dice):
    await table.gm("/adversary add name: Ogre hp: 9 difficulty: 10")
    await table.mira("/gear give item: Lasso")
    with dice.rolling("d12=9,3"):
        return await table.mira("/attack target: Ogre")


async def test_a_hit_may_rope_in_place_of_damage(table, dice, hit):
    await refused(table, table.tobin.tap(hit, "Rope"), "Only Mira's player")
    with dice.rolling():
        shows(await table.mira.tap(hit, "Rope"), "Ogre: Roped")
    assert hit.buttons == ["GM's move"]
    shows(await table.gm("/adversary show adversary: Ogre"), "HP 0/9")


async def test_or_deal_its_damage(table, dice, hit):
    with dice.rolling("d4=3"):
        shows(await table.mira.tap(hit, "Roll damage"), "Ogre takes 3")


async def test_a_new_attack_asks_before_giving_the_hit_up(table, dice, hit):
    question = await asked(table, table.mira("/attack target: Ogre rope: False"), "yet to rope or wound")
    with dice.rolling("d12=5,5 d4=1"):
        shows(await agreed(table.mira, question), "Ogre takes 5")
    await refused(table, table.mira.tap(hit, "Rope"), "is over")


@pytest.mark.parametrize(
    "line",
    [
        "/gear drop item: Lasso",
        "/gear stow item: Lasso",
        "/gear hand item: Lasso to: Tobin",
        "/attack thrown: True difficulty: 99",
        "/character away",
    ],
)
async def test_the_rope_ends_when_the_lasso_is_let_go(table, hit, line):
    await table.mira.tap(hit, "Rope")
    assert "has ended" not in (await table.mira("/gear give item: Cleaver")).text
    line = line.replace("thrown", "weapon: Lasso thrown")
    shows(await agreed(table.mira, await table.mira(line)), "Roped has ended")


async def test_roping_needs_the_lasso_in_hand(table, hit):
    await table.mira("/gear stow item: Lasso")
    await refused(table, table.mira.tap(hit, "Rope"), "not in Mira's hands")
