"""Every route makes the same checks on who acts and who is aimed at."""

import pytest

from tests.helpers import refused, shows

AIMED = [
    "/attack character: Mira target: {}",
    "/roll character: Mira trait: spellcast target: {}",
    "/damage roll dice: 9 target: {}",
    "/damage dynamite target: {}",
    "/tagteam start character: Mira target: {}",
    "/condition add condition: Hidden target: {}",
    "/transformation bite character: Mira target: {}",
    "/adversary attack adversary: Ogre target: {}",
    "/adversary spell adversary: Ogre spell: heat target: {}",
]
ACTS = [
    "/attack target: Ogre",
    "/roll trait: spellcast target: Ogre",
    "/damage roll dice: 9 target: Ogre",
    "/damage dynamite target: Ogre",
    "/tagteam start target: Ogre",
    "/condition add condition: Roped target: Ogre",
    "/transformation bite target: Ogre",
]
MOVES = [
    "/colossus climb segment: Left Leg",
    "/colossus pull segment: Head",
    "/flight roll",
    "/flight takeoff",
]


@pytest.fixture
async def fight(field):
    await field.gm("/adversary add name: Ogre hp: 9")
    await field.gm("/adversary feature add adversary: Ogre name: Enviromancer")
    for line in (
        "/hope gain amount: 4",
        "/transformation gain kind: vampire",
        "/gear give item: Dynamite",
        "/flight artifact name: Kite",
    ):
        await field.mira(line)
    return field


async def fell(person, dice, move, script=""):
    await person("/hp mark amount: 7")
    with dice.rolling(script):
        await person(f"/death {move}")


@pytest.mark.parametrize("state", ["dead", "away", "defeated"])
async def test_nobody_out_of_the_fight_is_a_target_or_on_offer(fight, dice, state):
    name = "Rat" if state == "defeated" else "Tobin"
    if state == "defeated":
        await fight.gm("/adversary add name: Rat hp: 1")
        await fight.gm("/adversary hp adversary: Rat amount: 1")
        await refused(fight, fight.gm("/damage take amount: 3 adversary: Rat"), state)
    else:
        await (
            fell(fight.tobin, dice, "risk", "d12=2,9") if state == "dead" else fight.tobin("/character away")
        )
        await refused(fight, fight.gm("/damage take amount: 3 character: Tobin"), state)
        bite = "/adversary bite adversary: Ogre character: Tobin curse: wolf willing: True overrule: True"
        await refused(fight, fight.gm(bite), state)
    for line in AIMED:
        await refused(fight, fight.gm(line.format(name)), name, state)
        offered = await fight.gm.suggestions(fight.parse(line)[0], "target")
        assert name not in offered
        assert "Ogre" in offered


@pytest.mark.parametrize("state", ["unconscious", "away", "dead"])
async def test_nobody_out_of_the_fight_acts_or_moves(fight, dice, state):
    if state == "away":
        await fight.mira("/character away")
    else:
        await fell(fight.mira, dice, *(("risk", "d12=2,9") if state == "dead" else ("avoid", "d12=9")))
    for line in ACTS + MOVES:
        await refused(fight, fight.mira(line), state)


async def test_the_restrained_go_nowhere_unless_the_gm_says(fight):
    await fight.mira("/colossus climb segment: Right Leg")
    assert await fight.mira.suggestions("colossus climb", "segment") == ["Ashwalker Torso"]
    await fight.mira("/condition add condition: Restrained")
    for line in MOVES:
        await refused(fight, fight.mira(line), "Restrained, and can't move")
    blow = await fight.mira("/attack target: Right Leg difficulty: 99")
    assert "Get down" not in blow.buttons
    assert not blow.menus
    shows(await fight.gm("/colossus pull segment: Head character: Mira overrule: True"), "lands on")
    shows(await fight.gm("/colossus dismount character: Mira"), "back on the ground")


async def test_whoever_leaves_the_party_is_neither_carried_nor_aloft(fight):
    await fight.mira("/colossus climb segment: Left Leg")
    await fight.mira("/flight takeoff")
    card = shows(await fight.tobin("/colossus show"), "carrying Mira")
    await fight.mira("/character away")
    await fight.mira("/character back")
    assert "carrying" not in card.text
    shows(await fight.mira("/flight show"), "on the ground")


async def test_a_last_leap_leaves_no_rider(fight, dice):
    await fight.tobin("/colossus climb segment: Left Leg")
    await fell(fight.tobin, dice, "blaze")
    last = shows(await fight.tobin("/colossus climb segment: Torso"), "has died", "reaches Ashwalker Torso")
    assert not last.buttons
    assert "carrying" not in (await fight.mira("/colossus show")).text


async def test_a_tag_team_whose_target_has_fallen_still_ends(fight, dice):
    team = await fight.mira("/tagteam start target: Ogre difficulty: 1")
    await fight.tobin.tap(team, "Join")
    await fight.gm("/adversary hp adversary: Ogre amount: 9")
    assert "Ogre takes" not in shows(await fight.mira.tap(team, "Use Tobin"), "As one hit").text


@pytest.mark.parametrize(("move", "script"), [("blaze", ""), ("avoid", "d12=9")])
async def test_a_death_move_stands_through_further_hits(table, dice, move, script):
    await table.mira("/character set armor_score: 3")
    await fell(table.mira, dice, move, script)
    hit = shows(await table.gm("/damage roll dice: 30 target: Mira"), "has already chosen")
    assert hit.buttons == []
    await refused(table, table.mira("/death risk"), "already made")


async def test_a_failed_risk_is_not_rolled_again_after_a_hit(table, dice):
    await table.mira("/transformation gain kind: reanimated")
    await fell(table.mira, dice, "risk", "d12=2,9")
    assert (await table.mira("/damage take amount: 3")).buttons == ["Give up an HP slot", "Let go"]


async def test_a_spell_in_a_blaze_of_glory_still_deals_its_damage(fight, dice):
    await fell(fight.mira, dice, "blaze")
    shows(await fight.mira("/roll trait: spellcast target: Ogre"), "has died")
    shows(await fight.mira("/damage roll dice: 1d4 critical: True target: Ogre"), "Ogre takes")


async def test_a_hazard_belongs_to_nobody(table, dice):
    await table.gm("/character create name: Pell")
    await table.gm("/condition add condition: Might stat: damage rolls amount: 5")
    await table.gm("/gear give item: Dynamite")
    assert "Pell" not in shows(await table.gm("/damage roll dice: 4 target: Mira"), "Damage 4").text
    assert "×" not in (await table.gm("/damage dynamite objects: True")).text
    shows(await table.gm("/damage roll dice: 4 character: Pell"), "Damage 9")
    shows(await table.gm("/damage dynamite objects: True character: Pell"), "Dynamite ×0")
    for line in ("roll dice: 4", "take amount: 4", "dynamite objects: True"):
        await refused(table, table.mira(f"/damage {line} character: Pell"), "Only Pell's player")
