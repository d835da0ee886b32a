import pytest

from tests.helpers import refused, shows, state
from tests.strict import unchecked


@pytest.mark.parametrize(
    ("faces", "verdict", "changed"),
    [
        ("9,4", "Success with Hope", "Hope 3/6"),
        ("4,9", "Success with Fear", "Fear 3/12"),
        ("8,4", "Failure with Hope", "Hope 3/6"),
        ("4,8", "Failure with Fear", "Fear 3/12"),
    ],
)
async def test_meeting_the_difficulty_succeeds(table, dice, faces, verdict, changed):
    with dice.rolling(f"d12={faces}"):
        reply = await table.mira("/roll trait: agility difficulty: 15")
    shows(reply, verdict, changed, "Agility +2")
    assert not reply.private


async def test_low_doubles_are_a_critical_that_relieves_stress(table, dice):
    await table.mira("/stress mark amount: 3")
    with dice.rolling("d12=2,2"):
        shows(
            await table.mira("/roll modifier: 1 difficulty: 15"), "Critical success", "Stress 2/6", "Hope 3/6"
        )


async def test_a_reaction_roll_changes_nothing(table, dice):
    before = state(table)
    with dice.rolling("d12=4,11"):
        shows(await table.mira("/roll reaction: True difficulty: 12"), "Success", "Total 15")
    assert state(table) == before


@pytest.mark.parametrize(
    ("options", "script", "total"),
    [
        ("advantage: True", "d6=4", 17),
        ("disadvantage: True", "d6=4", 9),
        ("advantage: True disadvantage: True", "", 13),
    ],
)
async def test_advantage_and_disadvantage(table, dice, options, script, total):
    with dice.rolling(f"d12=8,5 {script}"):
        shows(await table.mira(f"/roll {options}"), f"Total {total}", "Rolled with Hope")


async def test_each_experience_costs_a_hope_before_the_roll(table, dice):
    await table.mira("/character experience name: Poacher")
    await table.mira("/character experience name: Slow, steady bonus: 3")
    assert await table.mira.suggestions("roll", "experience", "Poacher, sl") == ["Poacher, Slow, steady"]
    with dice.rolling("d12=3,7"):
        shows(
            await table.mira("/roll experience: poacher, slow, steady"), "Total 15", "Poacher +2", "Hope 0/6"
        )
    await refused(table, table.mira("/roll experience: Poacher"), "costs 1 Hope")
    await refused(table, table.mira("/roll experience: Poacher, Poacher"), "once")
    await refused(table, table.mira("/roll experience: Pocher"), "Did you mean Poacher?")


async def test_spellcast_uses_the_class_trait(table, dice):
    with dice.rolling("d12=3,7"):
        shows(await table.mira("/roll trait: spellcast"), "Agility +2", "Total 12")
    await refused(table, table.tobin("/roll trait: spellcast"), "no Spellcast trait")


async def test_practice_and_manual_resources_change_nothing(table, dice):
    before = state(table)
    with dice.rolling("d12=3,7"):
        shows(await table.mira("/roll practice: True"), "Total 10")
    assert state(table) == before
    await table.gm("/campaign set setting: auto-resources value: off")
    before = state(table)
    with dice.rolling("d12=7,7"):
        await table.mira("/roll")
    assert state(table) == before


async def test_without_sheets_it_says_what_to_mark_and_keeps_fear(table, dice):
    await table.gm("/campaign set setting: sheets value: off")
    with dice.rolling("d12=7,7 d12=1,2"):
        shows(await table.mira("/roll"), "gain 1 Hope", "clear 1 Stress")
        shows(await table.mira("/roll"), "Fear 3/12")


async def test_rolls_need_no_campaign(server, dice):
    with dice.rolling("d12=9,3 d8=4,5"):
        shows(await server.mira("/roll modifier: 2 difficulty: 14"), "Success with Hope", "Total 14")
        shows(await server.mira("/dice expression: 2d8+3 rocks"), "Total 12", "2d8 (4, 5) + 3", "rocks")


async def test_a_secret_roll_is_for_the_roller_and_the_gm(table):
    assert (await table.mira("/roll secret: True label: picking a pocket")).private
    shows(await table.mira("/journal"), "picking a pocket")
    shows(await table.gm("/journal"), "picking a pocket")
    assert "pocket" not in (await table.tobin("/journal")).text


async def test_only_the_gm_rolls_for_others(table):
    await refused(table, table.tobin("/roll character: Mira"), "Only Mira's player")
    shows(await table.gm("/roll character: mira trait: agility"), "Mira", "Agility +2")


async def test_the_largest_roll_from_a_long_name_arrives(table, dice):
    await table.mira("/character set", rename="*" * 100)
    with dice.rolling("d1000=" + ",".join(["999"] * 1000)):
        reply = await table.mira("/dice", expression="1000d1000 " + "_" * 280)
    shows(reply, "Total 999000", "800 more")


@pytest.mark.parametrize("typed", ["1d1!", "8000000d500000", "(" * 600 + "1" + ")" * 600, "9" * 5000])
async def test_an_unbounded_roll_is_refused_before_rolling(table, dice, typed):
    with dice.rolling():
        await refused(
            table, unchecked(table, "/dice", "expression", typed), "at least 2" if "!" in typed else "00"
        )


async def test_dice_offers_only_your_own_recent_expressions(table):
    for typed in ("2d8+3 axe", "d20", "2d8+3 axe"):
        await table.mira("/dice", expression=typed)
    await table.gm("/dice expression: 9d9 plot secret: True")
    assert await table.mira.suggestions("dice", "expression") == ["2d8+3 axe", "d20"]
    assert await table.mira.suggestions("dice", "expression", "2d8") == ["2d8", "2d8+3 axe"]
