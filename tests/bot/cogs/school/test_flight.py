import pytest

from tests.helpers import asked, refused, seen_by, shows


@pytest.fixture
async def aloft(table):
    await table.mira("/flight artifact name: Kite description: Red silk")
    await table.mira("/flight takeoff")
    return table


async def test_a_flight_roll_adds_any_trait_and_takes_off(table, dice):
    await refused(table, table.mira("/flight roll"), "/flight artifact")
    await table.mira("/flight artifact name: Kite")
    with dice.rolling("d12=9,4"):
        reply = await table.mira("/flight roll trait: knowledge difficulty: 13")
    shows(reply, "Failure with Hope", "Hope 3/6", "best course")
    shows(await table.tobin("/flight show"), "Kite · flying")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/condition add condition: Restrained", "is Restrained"),
        ("/condition add condition: Vulnerable", "is Vulnerable"),
        ("/stress mark amount: 6", "is Vulnerable"),
        ("/damage take amount: 2", "took Severe damage"),
        ("/flight lose", "has lost Kite"),
    ],
)
async def test_the_gm_is_told_what_may_ground_a_flier(aloft, line, cause):
    reply = shows(await aloft.mira(line), "falters")
    assert "/flight ground" not in seen_by(aloft, aloft.mira)
    shows(await aloft.gm.tap(reply, "GM's inbox"), f"Mira {cause}", "/flight ground")
    shows(await aloft.mira("/flight show"), "flying")
    await aloft.gm("/flight ground character: Mira")
    shows(await aloft.mira("/flight show"), "on the ground")


async def test_major_damage_or_trouble_on_the_ground_is_no_threat(aloft):
    assert "falters" not in shows(await aloft.mira("/damage take amount: 1"), "Major").text
    await aloft.mira("/flight land")
    assert "falters" not in shows(await aloft.mira("/stress mark amount: 6"), "Vulnerable").text


async def test_nobody_takes_off_without_their_artifact(aloft):
    await aloft.mira("/flight land")
    await aloft.mira("/flight lose")
    await refused(aloft, aloft.mira("/flight takeoff"), "has lost Kite")
    await aloft.mira("/flight recover")
    shows(await aloft.mira("/flight takeoff"), "is flying")


async def test_many_fliers_are_paged(table):
    for number in range(4):
        await table.gm(f"/character create name: Pupil {number}")
        await table.gm(f"/flight artifact name: Broom {number} character: Pupil {number}")
    shows(await table.gm.tap(await table.gm("/flight show"), "Next"), "Broom 3")


async def test_replacing_a_described_artifact_asks(table):
    await table.mira("/flight artifact name: Kite description: Red silk")
    shows(await table.mira("/flight artifact name: KITE"), "Red silk")
    await asked(table, table.mira("/flight artifact name: Broom"), "replaces KITE")
