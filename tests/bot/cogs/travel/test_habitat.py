import pytest

from mechanics.core.state.settings import Settings, TravelRules
from mechanics.play.adversary_attack import in_blight
from mechanics.play.habitat import local_spell
from mechanics.travel.journey import Journey
from mechanics.travel.points import Point
from tests.bot.cogs.feast.test_feast import served
from tests.helpers import agreed, refused, shows

CAST = "/adversary spell adversary: Hag"


@pytest.fixture(autouse=True)
async def hag(table):
    await table.gm(
        "/adversary add name: Hag tier: 2 hp: 12 stress: 3 difficulty: 14 major: 8 severe: 15 "
        "modifier: 1 damage: 1d6"
    )
    await table.gm("/adversary feature add adversary: Hag name: Enviromancer - Passive")


async def stand_in(table, land):
    await table.gm(f"/map set hex: 0202 {land}")
    await table.gm("/travel start at: 0202")


@pytest.mark.parametrize(
    ("feature", "blight", "face", "critical"),
    [
        ("Blighted", 1, 18, True),
        ("Blighted", 1, 17, False),
        ("Blighted", 0, 19, False),
        ("Old", 1, 19, False),
    ],
)
async def test_blighted_criticals(table, dice, feature, blight, face, critical):
    await table.gm(f"/adversary feature add adversary: Hag name: {feature}")
    await stand_in(table, f"habitat: forest blight: {blight}")
    with dice.rolling(f"d20={face} d6=2"):
        reply = await table.gm("/adversary attack adversary: Hag target: Mira")
    shows(reply, "Damage 8" if critical else "Damage 2")
    assert ("Blighted: here, 18–20" in reply.text) == critical


async def test_the_habitat_picks_the_spell(table):
    await refused(table, table.gm(f"{CAST} target: Mira"), "no known habitat")
    await stand_in(table, "habitat: forest")
    for spell, habitats in {
        "Heat": "drylands",
        "Overgrowth": "forest tropical",
        "Wind": "grassland rolling",
        "Ice": "frozen",
        "Poison": "wetland",
        "Water": "aquatic",
    }.items():
        for habitat in habitats.split():
            await table.gm(f"/map set hex: 0202 habitat: {habitat}")
            await refused(table, table.gm(CAST), f"The {spell} Spell needs")
    for habitat in ("mountain", "badlands", "underground"):
        await table.gm(f"/map set hex: 0202 habitat: {habitat}")
        shows(await table.gm(CAST), "Stone Spell")
    await refused(table, table.gm(CAST), "no room")
    await table.gm("/adversary stress adversary: Hag amount: -1")
    await table.gm("/map set hex: 0202 ocean: True")
    await refused(table, table.gm(CAST), "The Water Spell needs")


async def test_a_point_counts_only_in_a_point_crawl(world):
    world.one(Journey).point = world.add(Point(name="Fen", habitat="wetland", blighted=True)).key
    assert not in_blight(world)
    world.one(Settings).travel = TravelRules.POINTCRAWL
    assert in_blight(world) and local_spell(world) == "poison"


async def test_who_may_cast_and_at_whom(table):
    await table.gm("/adversary add name: Wolf")
    await refused(table, table.gm("/adversary spell adversary: Wolf spell: stone"), "no Enviromancer")
    shows(await table.gm("/adversary spell adversary: Wolf spell: stone overrule: True"), "Stoneskin")
    await refused(table, table.gm(f"{CAST} spell: ice target: Wolf"), "only characters")
    await refused(table, table.gm(f"{CAST} spell: heat target: Hag"), "its own")
    await refused(table, table.mira(f"{CAST} spell: stone"), "Only the GM")


async def test_heat(table, dice):
    with dice.rolling("d12=8,5,8,5 d6=1,2"):  # Mira's Instinct of 1 reaches 14, and Tobin's 0 does not
        reply = await table.gm(f"{CAST} spell: heat target: Mira, Tobin")
    shows(reply, "Mira reacts: success", "Tobin takes 3 direct magic", "Stress 1/6")
    assert "Mira takes" not in reply.text and "Difficulty" not in reply.text and not reply.private
    await table.gm("/adversary reveal adversary: Hag numbers: True")
    with dice.rolling("d12=8,5"):
        reply = await table.gm(f"{CAST} spell: heat target: Tobin difficulty: 13")
    shows(reply, "Difficulty 13", "Tobin reacts: success", "Stress 2/3")


async def test_overgrowth(table, dice):
    with dice.rolling("d12=2,1 d8=3,4"):
        reply = await table.gm(f"{CAST} spell: overgrowth target: Mira")
    shows(reply, "Agility +2", "Mira takes 7 physical", "Restrained", "Strength Roll")


async def test_wind(table, dice):
    with dice.rolling("d12=2,1 d8=3,4"):
        reply = await table.gm(f"{CAST} spell: wind target: Tobin")
    shows(reply, "Strength +2", "Tobin takes 7 magic", "Far range")
    with dice.rolling("d12=2,1 d6=1"):
        shows(await table.mira("/attack target: Hag weapon: Unarmed"), "Hag is Windcloaked")
    shows(await table.gm("/damage take adversary: Hag amount: 1"), "Windcloaked has ended")


async def test_ice(table, dice):
    await table.mira("/character set level: 2")
    with dice.rolling("d20=20 d10=1,2"):
        shows(await table.gm(f"{CAST} spell: ice target: Mira"), "takes 23 magic", "Frostbitten")
    with dice.rolling("d8=5"):
        shows(await table.mira("/damage roll dice: d8 proficiency: True"), "Damage 5")
    shows(await table.mira("/condition clear condition: Frostbitten"), "Hope 1/6")
    with dice.rolling("d8=5,5"):
        shows(await table.mira("/damage roll dice: d8 proficiency: True"), "Damage 10")
    with dice.rolling("d20=1"):
        assert "Frostbitten" not in shows(await table.gm(f"{CAST} spell: ice target: Mira"), "Misses").text


async def test_poison_blocks_hope_from_rolls_rests_and_meals_until_healed(table, dice):
    blocked = "Tobin is Nauseated and gains no Hope"
    with dice.rolling("d12=2,1 d6=1,2"):
        shows(await table.gm(f"{CAST} spell: poison target: Tobin"), "Strength +2", "takes 3 direct")
    await table.gm("/adversary clear all: True")
    with dice.rolling("d12=9,4"):
        shows(await table.tobin("/roll"), blocked)
    await table.tobin("/rest short")
    await table.tobin("/rest move move: prepare")
    shows(await agreed(table.gm, await table.gm("/rest finish")), blocked)
    await table.gm("/campaign set setting: feasts value: on")
    await served(table, dice, 6)
    shows(await table.tobin("/pot eat hope: 2"), blocked)
    shows(await table.tobin("/hp clear amount: 1"), "Nauseated has ended")
    with dice.rolling("d12=9,4"):
        shows(await table.tobin("/roll"), "Hope 3/6")


async def test_stone_ends_at_severe_damage_or_the_next_spell(table, dice):
    await table.gm(f"{CAST} spell: stone")
    for amount, severity in ((9, "Minor"), (16, "Major")):  # thresholds 8/15, each raised by 2
        shows(await table.gm(f"/damage take adversary: Hag amount: {amount}"), severity)
    shows(await table.gm("/damage take adversary: Hag amount: 17"), "Severe", "Stoneskin has ended")
    await table.gm(f"{CAST} spell: stone")
    with dice.rolling("d20=1"):
        shows(await table.gm(f"{CAST} spell: water target: Mira"), "Stoneskin has ended")


async def test_water(table, dice):
    with dice.rolling("d20=15"):
        reply = await table.gm(f"{CAST} spell: water target: Mira")
    shows(reply, "Hits Mira", "Stress 2/6", "Mira is pushed a Close distance")


async def test_only_strength_breaks_overgrowth(table, dice):
    await table.gm("/adversary add name: Dryad tier: 1")
    await table.gm("/adversary feature add adversary: Dryad name: Enviromancer")
    with dice.rolling("d12=2,1 d8=1"):
        cast = await table.gm("/adversary spell adversary: Dryad target: Tobin spell: overgrowth")
    menu = await table.tobin.tap(cast, "Roll to end it: Tobin")
    shows(menu, "Tobin")
    assert [option["label"] for option in menu.menus[0]["options"]] == ["Strength"]
    escape = "/condition escape condition: Restrained difficulty: 10"
    await refused(table, table.tobin(f"{escape} trait: agility"), "Strength")
    with dice.rolling("d12=5,3"):
        shows(await table.tobin(escape), "Total 10", "Restrained has ended")
