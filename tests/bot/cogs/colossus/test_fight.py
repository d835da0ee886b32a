import pytest

from tests.helpers import agreed, refused, seen_by, shows


@pytest.fixture
async def giant(table):
    for line in (
        "create name: Giant major: 6 severe: 12 stress: 2",
        "segment add colossus: Giant name: Leg difficulty: 10 hp: 2 climbable: True",
        "segment add colossus: Giant name: Back difficulty: 13 hp: 3 adjacent: Leg climbable: False",
        "segment add colossus: Giant name: Head difficulty: 17 hp: 1 adjacent: Back "
        "climbable: False weak_point: True",
        "reveal colossus: Giant",
    ):
        await table.gm(f"/colossus {line}")
    await table.gm(
        "/adversary feature add adversary: Giant name: Shudder - Reaction text: It shakes riders loose."
    )
    return table


async def test_a_whole_fight(giant, dice):
    gm, mira = giant.gm, giant.mira
    await gm("/campaign set setting: colossus value: on")
    await refused(giant, mira("/colossus climb segment: Giant Head"), "from the ground", "Try the Leg")
    card = await mira("/colossus show colossus: Giant")
    leg = next(option["label"] for option in card.menus[0]["options"] if "Leg" in option["label"])
    with dice.rolling():
        shows(await mira.pick(card, leg), "climbs onto Giant Leg")
    await refused(giant, mira("/colossus climb segment: Giant Head"), "Try the Back")
    with dice.rolling("d12=6,4 d12=6,5"):
        shows(await mira("/colossus climb segment: Giant Back"), "does not get across")
        assert (
            "Difficulty"
            not in shows(await mira("/colossus climb segment: Giant Back"), "is on Giant Back").text
        )
    await refused(giant, gm("/adversary attack adversary: Giant Back target: Mira"), "stands on it")
    with dice.rolling("d20=1 d12=6,4 d6=2 d4=4"):
        await gm("/adversary attack adversary: Giant Back target: Mira damage: 2d6")
        hit = shows(await mira("/attack target: Giant Back extra: 2"), "standing on the Back", "Major")
    assert "shakes" not in seen_by(giant, mira)
    assert "GM's inbox" not in hit.buttons
    pointer = (await gm.tap(hit, "GM's move")).posts[-1]
    shows(await gm.tap(pointer, "GM's inbox"), "marked 2 HP", "Shudder")
    with dice.rolling("d12=12,11 d4=1 d12=7"):
        end = await mira("/attack target: Giant Head")
    shows(end, "Giant falls", "Mira: Level 2", "Tobin: Level 2", "Power 7/100")
    await refused(giant, mira("/colossus dismount"), "not on a colossus")


async def test_the_whole_has_the_highest_difficulty_and_takes_no_damage(giant, dice):
    with dice.rolling("d12=10,6 d12=10,7"):
        shows(await giant.mira("/roll target: Giant"), "Failure")
        shows(await giant.mira("/roll target: Giant"), "Success")
    await refused(giant, giant.mira("/attack target: Giant"), "segments")
    await refused(giant, giant.mira("/damage take amount: 3 adversary: Giant"), "segments")


async def test_it_falls_when_every_segment_is_destroyed(table, dice):
    await table.gm("/colossus create name: Ox major: 6 severe: 12")
    for name in ("Left", "Right"):
        await table.gm(f"/colossus segment add colossus: Ox name: {name} hp: 1 difficulty: 5")
    await table.gm("/colossus reveal colossus: Ox")
    with dice.rolling("d12=5,4 d4=1"):  # and no Siphoning roll, with the setting off
        assert (
            "Level"
            not in shows(await table.mira("/attack target: Ox Left, Ox Right sweep: True"), "Ox falls").text
        )


async def test_broken_and_destroyed_segments_do_not_act(giant):
    await giant.gm("/colossus break segment: Giant Leg")
    await refused(giant, giant.gm("/adversary attack adversary: Giant Leg target: Mira"), "Broken")
    await giant.gm("/colossus mend segment: Giant Leg")
    await giant.gm("/colossus spotlight part: Giant Leg")
    shows(await giant.gm("/damage take amount: 6 adversary: Giant Leg"), "Destroyed")
    await refused(giant, giant.gm("/colossus spotlight part: Giant Leg"), "Destroyed")


async def test_further_spotlights_cost_fear_until_someone_rolls(giant, dice):
    assert "Fear" not in (await giant.gm("/colossus spotlight part: Giant Leg")).text
    await refused(giant, giant.gm("/colossus spotlight part: Giant Leg"), "already")
    shows(await giant.gm("/colossus spotlight part: Giant"), "Fear 1/12")
    with dice.rolling("d12=9,2"):
        await giant.mira("/roll")
    assert "Fear" not in (await giant.gm("/colossus spotlight part: Giant Leg")).text


async def test_a_pull_moves_the_attacker(giant, dice):
    await giant.mira("/gear give item: Towline Hook")
    with dice.rolling("d12=10,9 d6=1"):
        hit = shows(await giant.mira("/attack target: Giant Back"), "moves Mira instead")
    shows(await giant.mira.tap(hit, "Pull me onto it"), "lands on Giant Back")
    await giant.mira("/colossus pull segment: Giant Leg")
    await giant.mira("/condition add condition: Restrained")
    await refused(giant, giant.mira("/colossus climb segment: Giant Back"), "Restrained")
    shows(await giant.mira("/colossus dismount"), "on the ground")


async def test_tag_teams_are_unlimited_during_the_fight(giant, dice):
    async def tag_team():
        await giant.mira("/hope set amount: 6")
        await giant.mira("/tagteam start target: Giant Leg")
        with dice.rolling("d12=1,2,1,2"):
            card = await giant.tobin("/tagteam join")
        await giant.mira.tap(card, "Use Mira's roll")
        return card

    assert not any([(await tag_team()).private for _ in range(3)])


@pytest.mark.parametrize(
    ("siphon", "after"),
    [("off", "Power 3/100 · Siphoning Die 1/10"), ("on", "Power 0/100 · Siphoning Die 4/10")],
)
async def test_rests_feed_the_final_colossus(table, siphon, after):
    await table.gm("/campaign set setting: colossus value: on")
    await table.gm(f"/campaign set setting: siphon-rests value: {siphon}")
    for length in ("short", "long"):
        await agreed(table.gm, await table.gm.tap(await table.gm(f"/rest {length}"), "Finish rest"))
    shows(await table.mira("/colossus power"), after, "siphon-rests")
    await refused(table, table.mira("/colossus power power: 0"), "Only the GM")


async def test_a_full_siphoning_die_rolls_into_power(table, dice):
    for setting in ("colossus", "siphon-rests"):
        await table.gm(f"/campaign set setting: {setting} value: on")
    await table.gm("/colossus power power: 95 siphon: 9")
    with dice.rolling("d4=1 d12=1,2,3,4,5,6,7,8,9,1"):
        shows(
            await agreed(table.gm, await table.gm.tap(await table.gm("/rest long"), "Finish rest")),
            "Power 100/100",
            "Thresholds 50/100",
        )


async def test_the_ninth_defeat_reveals_the_final_colossus(giant, dice):
    await giant.gm("/campaign set setting: colossus value: on")
    await giant.gm("/colossus power power: 40 defeats: 8")
    await giant.gm("/colossus create name: Last")
    await refused(giant, giant.gm("/colossus final colossus: Last"), "after 9 defeats")
    with dice.rolling("d12=5"):
        shows(await giant.gm("/colossus defeat colossus: Giant"), "Thresholds 23/45")
    await giant.gm("/colossus final colossus: Last")
    shows(await giant.gm("/colossus show colossus: Last"), "23/45")
