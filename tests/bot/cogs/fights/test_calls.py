"""Called rolls. Unarmored at level 1, a character's thresholds are 1 and 2."""

import pytest

from tests.helpers import asked, refused, shows

CALL = "/call trait: agility difficulty: 14"


async def test_each_rolls_with_one_tap_and_shares_one_damage_roll(table, dice):
    call = await table.gm(
        f"{CALL} damage: 2d6 mag half: True condition: Restrained stress: 1 label: Rockfall"
    )
    shows(call, "Rockfall", "Difficulty 14", "Mira: to roll")
    with dice.rolling("d12=8,3 d6=1,1"):
        shows(await table.mira.tap(call, "Roll"), "Failure", "Mira takes 2 magic", "Stress 1/6", "Restrained")
    await refused(table, table.mira.tap(call, "Roll"), "already")
    with dice.rolling("d12=10,3"):
        made = shows(await table.tobin.tap(call, "Roll"), "Success", "Tobin takes 1 magic")
    assert "Hope 3" not in made.text and "Restrained" not in made.text
    assert shows(call, "Mira: Failure (13)", "Tobin: Success (14)").buttons == []


async def test_the_gm_rolls_for_whoever_is_missing(table, dice):
    await table.gm("/character create name: Pell")
    call = await table.gm(f"{CALL} reaction: False")
    await refused(table, table.mira.tap(call, "Roll for the rest"), "Only the GM")
    with dice.rolling("d12=9,3"):
        shows(await table.gm.pick(call, "Tobin"), "Failure with Hope", "Tobin: Hope 3/6")
    with dice.rolling("d12=9,3 d12=1,2"):
        shows(await table.gm.tap(call, "Roll for the rest"), "Mira rolls: success", "Pell rolls: failure")
    await table.gm("/undo")
    shows(call, "Mira: to roll", "Tobin: Failure with Hope")


async def test_only_those_called_roll_and_may_add_to_it(table, dice):
    await table.mira("/character experience name: Dancer")
    call = await table.gm(f"{CALL} who: Mira")
    await refused(table, table.tobin.tap(call, "Roll"), "for Mira")
    form = await table.mira.tap(call, "Roll with more")
    with dice.rolling("d12=4,3 d6=2"):
        made = await table.mira.fill(form, experience=["Dancer"], edge=["advantage"], modifier="+1")
    shows(made, "Success", "Total 14", "Hope 1/6")


async def test_bad_stakes_are_refused_and_a_call_can_be_closed(table):
    await refused(table, table.gm(f"{CALL} damage: lots"), "lots")
    await refused(table, table.gm(f"{CALL} half: True"), "damage")
    await refused(table, table.gm(f"{CALL} who: Myra"), "Did you mean Mira")
    call = await table.gm(CALL)
    await asked(table, table.gm("/fight end"), "Mira and Tobin still to roll")
    assert shows(await table.gm.tap(call, "Close"), "did not roll").buttons == []


async def test_the_gms_card_calls_for_one_by_a_form(table):
    form = await table.gm.tap(await table.gm("/fight show"), "Call for a roll")
    shows(await table.gm.fill(form, trait=["instinct"], difficulty=["15"]), "Instinct reaction roll", "15")


async def test_a_features_call_hides_its_difficulty_and_stakes(table, dice):
    place = await table.gm("/environment start name: Raging River")
    await table.gm.tap(place, "Undertow")
    call = (await table.gm.pick(place, "Mira")).posts[2]
    assert call.text == "Undertow\nRaging River · Agility reaction roll\nMira: to roll"
    with dice.rolling("d12=5,3"):
        made = shows(await table.mira.tap(call, "Roll"), "Success", "Stress 1/6")
    assert "Difficulty" not in made.text


async def test_a_call_that_names_no_trait_is_a_menu(table, dice):
    place = await table.gm("/environment start name: Witch's Hut")
    await table.gm.tap(place, "Witches' Brew")
    call = (await table.gm.pick(place, "Mira")).posts[2]
    with dice.rolling("d12=12,11"):
        shows(await table.mira.pick(call, "Knowledge"), "Success with Hope", "Knowledge −1")


@pytest.mark.parametrize("line", ["/call trait: agility difficulty: 12", "/condition add target: Mira"])
@pytest.mark.parametrize(("typed", "warned"), [("Restraind", True), ("restrained", False), ("Soaked", False)])
async def test_a_slip_in_a_conditions_name_is_pointed_out_in_private(table, line, typed, warned):
    card, *asides = (await table.gm(line, condition=typed)).posts
    assert not card.private
    assert [(post.private, "meant Restrained" in post.text) for post in asides] == [(True, True)] * warned
