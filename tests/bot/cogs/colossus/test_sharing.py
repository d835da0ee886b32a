"""What a segment takes from its framework, and what is said of it."""

from tests.helpers import refused, shows


async def test_the_wholes_immunity_beats_a_segments_resistance(field):
    await field.gm("/adversary edit adversary: Ashwalker immunity: physical")
    await field.gm("/adversary edit adversary: Left Leg resistance: physical")
    shows(await field.gm("/damage roll dice: 30 target: Left Leg"), "immune: 0 → no harm")


async def test_a_segment_casts_with_the_wholes_stress_and_feels_its_stoneskin(field):
    await field.gm("/colossus edit colossus: Ashwalker major: 10 severe: 20")
    await field.gm("/adversary feature add adversary: Ashwalker name: Enviromancer")
    await field.gm("/adversary spell adversary: Torso spell: stone")
    shows(await field.gm("/colossus show"), "Stress 1/6")
    shows(await field.gm("/damage roll dice: 10 target: Torso"), "Minor")
    await field.gm("/adversary spell adversary: Ashwalker spell: stone")
    shows(await field.gm("/colossus show"), "Thresholds 11/21")
    shows(await field.gm("/damage roll dice: 21 target: Left Arm"), "Severe", "Stoneskin has ended")
    await field.gm("/colossus break segment: Torso")
    await refused(field, field.gm("/adversary spell adversary: Torso spell: stone"), "Broken")


async def test_no_spell_pushes_a_segment(field, dice):
    await field.gm("/adversary add name: Sylph")
    await field.gm("/adversary feature add adversary: Sylph name: Enviromancer")
    with dice.rolling("d20=1 d8=1"):
        gust = await field.gm("/adversary spell adversary: Sylph spell: wind target: Head")
    assert "pushed" not in shows(gust, "nothing moves a colossus").text


async def test_only_a_broken_segment_is_mended(field):
    await refused(field, field.gm("/colossus mend segment: Left Leg"), "not Broken")
    await field.gm("/colossus break segment: Left Leg")
    await field.gm("/adversary hp adversary: Left Leg amount: 3")
    await refused(field, field.gm("/colossus mend segment: Left Leg"), "Destroyed")


async def test_a_segment_goes_by_its_own_name_while_only_one_does(field):
    await field.gm("/colossus sample name: Twin")
    shows(await field.mira("/colossus climb segment: left leg"), "Ashwalker Left Leg")
    await refused(field, field.gm("/damage roll dice: 1 target: Left Leg"), "Twin Left Leg")
    shows(
        await field.gm("/colossus segment edit colossus: Twin segment: Head adjacent: Twin Left Leg"),
        "edited",
    )


async def test_a_defeated_colossus_invites_no_climb(field, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "bot.cogs.colossus.cards.colossus.diagram", lambda _, limbs: drawn.extend(limbs) or []
    )
    await field.gm("/colossus defeat colossus: Ashwalker")
    await refused(field, field.gm("/adversary attack adversary: Head target: Mira"), "has been defeated")
    drawn.clear()
    await field.mira("/colossus show")
    assert {limb.climbable for limb in drawn} == {False}


async def test_the_power_card_does_not_tell_that_the_final_colossus_is_chosen(field):
    await field.gm("/colossus power power: 100")
    before = (await field.mira("/colossus power")).text
    await field.gm("/colossus sample name: Last")
    for name in ("Last", "Ashwalker"):
        await field.gm(f"/colossus final colossus: {name}")
        assert (await field.mira("/colossus power")).text == before
