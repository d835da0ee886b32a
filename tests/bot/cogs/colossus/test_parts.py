"""What a segment shares with the whole colossus, and what the whole can't do by itself."""

from tests.helpers import refused, shows

LEG = "Ashwalker Left Leg"


async def test_full_stress_makes_every_segment_vulnerable_and_more_wounds_the_one_named(field, dice):
    await field.gm("/adversary stress adversary: Ashwalker amount: 6")
    with dice.rolling("d12=2,1 d6=3"):
        shows(await field.mira(f"/attack target: {LEG}"), "Vulnerable", "Total 7")
    shows((await field.gm(f"/adversary stress adversary: {LEG} amount: 1")).posts[1], "HP 1/3", "Stress 6/6")


async def test_a_segment_attacks_with_the_wholes_experiences_and_conditions(field, dice):
    assert await field.gm.suggestions("adversary attack", "experience", adversary=LEG)
    await field.gm("/condition add condition: Blinded target: Ashwalker stat: attack rolls amount: -9")
    with dice.rolling("d20=2"):
        swing = await field.gm(f"/adversary attack adversary: {LEG} target: Tobin experience: Towering")
    shows(swing, "Towering", "Blinded", "Fear 1/12")


async def test_blight_on_the_whole_widens_a_segments_criticals(field, dice):
    await field.gm("/map set hex: 0101 habitat: forest blight: 1")
    await field.gm("/travel start at: 0101")
    await field.gm("/adversary feature add adversary: Ashwalker name: Blighted")
    with dice.rolling("d20=18"):
        shows(await field.gm(f"/adversary attack adversary: {LEG} target: Tobin damage: 1"), "18–20")


async def test_what_needs_a_segment_or_its_own_command_says_so(field):
    await field.mira("/hope gain")
    await refused(field, field.mira("/tagteam start target: Ashwalker"), "segments")
    await refused(field, field.gm("/adversary attack adversary: Ashwalker target: Mira"), "with a segment")
    await refused(field, field.gm(f"/condition add condition: broken target: {LEG}"), "/colossus break")
    await field.gm("/colossus defeat colossus: Ashwalker")
    await refused(field, field.gm(f"/adversary hp adversary: {LEG} amount: -1"), "has been defeated")


async def test_a_destroyed_segment_is_no_target(field):
    await field.gm(f"/adversary hp adversary: {LEG} amount: 3")
    await refused(field, field.gm(f"/damage roll dice: 20 target: {LEG}"), "already Destroyed")


async def test_the_power_card_stops_asking_once_the_final_colossus_is_shown(field):
    await field.gm("/colossus power power: 100")
    shows(await field.gm("/colossus power"), "build it")
    await field.gm("/colossus final colossus: Ashwalker")
    await field.gm("/colossus reveal colossus: Ashwalker numbers: True")
    assert "build it" not in (await field.gm("/colossus power")).text
