import pytest

from tests.helpers import refused, shows


async def fall(table, stress=0):
    if stress:
        await table.mira(f"/stress mark amount: {stress}")
    return await table.mira("/hp mark amount: 6")


async def test_one_move_by_button_for_the_player_or_gm(table):
    card = await fall(table)
    assert card.buttons == ["Blaze of Glory", "Avoid Death", "Risk It All"]
    await refused(table, table.tobin.tap(card, "Blaze"), "Mira's player or the GM")
    await table.mira("/hope gain")
    shows(await table.gm.tap(card, "Blaze"), "critical success")
    for label in card.buttons:
        await refused(table, table.mira.tap(card, label), "no longer owes")
    await refused(table, table.mira("/death risk"), "already made")


async def test_a_blaze_of_glory_is_one_critical_and_then_death(table):
    await refused(table, table.mira("/death blaze"), "owes no death move")
    await fall(table)
    await table.mira("/death blaze")
    shows(await table.mira("/roll difficulty: 40"), "Critical success", "Mira has died")


@pytest.mark.parametrize(("face", "words"), [(3, ["a scar", "Hope 5/5"]), (4, ["no scar"])])
async def test_a_hope_die_at_or_under_the_level_scars(table, dice, face, words):
    await table.mira("/character set level: 3")
    await table.mira("/hope set amount: 6")
    card = await fall(table)
    with dice.rolling(f"d12={face}"):
        shows(await table.mira.tap(card, "Avoid"), "unconscious", *words)
    shows(await table.mira("/party"), "unconscious")
    await table.mira("/hp clear")
    assert "unconscious" not in (await table.mira("/party")).text


async def test_scarring_the_last_hope_slot_retires(table, dice):
    await table.mira("/character set scars: 5")
    await fall(table)
    with dice.rolling("d12=1"):
        shows(await table.mira("/death avoid"), "Scars 6", "retired")
    await refused(table, table.mira("/character back"), "Scars fill")


async def test_fear_kills_and_only_the_gm_undoes_it(table, dice):
    card = await fall(table)
    with dice.rolling("d12=6,7"):
        shows(await table.mira.tap(card, "Risk"), "Mira has died")
    await refused(table, table.mira("/character back"), "Only the GM")
    for way_round in ("/character away", "/character retire", "/death avoid"):
        await refused(table, table.mira(way_round), "is dead")
    shows(await table.gm("/character back character: Mira"), "HP 5/6")


@pytest.mark.parametrize(
    ("stress", "faces", "words"),
    [
        (4, "2,2", ["HP 0/6", "Stress 0/6"]),
        (0, "4,1", ["HP 2/6"]),
        (2, "8,1", ["HP 0/6", "Stress 0/6"]),
        (2, "12,1", ["HP 0/6", "Stress 0/6"]),
    ],
)
async def test_no_menu_without_a_real_choice(table, dice, stress, faces, words):
    await fall(table, stress)
    with dice.rolling(f"d12={faces}"):
        reply = shows(await table.mira("/death risk"), *words)
    assert not reply.menus


async def test_the_split_is_chosen_once_and_survives_a_restart(table, dice):
    await fall(table, 2)
    with dice.rolling("d12=5,1"):
        card = shows(await table.mira("/death risk"), "HP 5/6")
        again = await table.mira("/death risk")
    labels = ["4 HP and 0 Stress", "3 HP and 1 Stress", "2 HP and 2 Stress"]
    assert [option["label"] for option in card.menus[0]["options"]] == labels
    await table.restart()
    await refused(table, table.tobin.pick(card, labels[1]), "Mira's player")
    shows(await table.mira.pick(card, labels[1]), "HP 2/6", "Stress 1/6")
    await refused(table, table.mira.pick(again, labels[0]), "already been used")


async def test_the_moves_work_with_sheets_off(table, dice):
    await table.gm("/campaign set setting: sheets value: off")
    with dice.rolling("d12=7,2 d12=3,3 d12=1"):
        assert not shows(await table.mira("/death risk"), "up to 7", "your own sheet").menus
        shows(await table.mira("/death risk"), "clear all HP", "clear all Stress")
        shows(await table.mira("/death avoid"), "cross out a Hope slot")
    shows(await table.tobin("/death blaze"), "critical success")


async def test_the_infirmary_calls_off_a_blaze_of_glory(table, dice):
    await table.mira.tap(await table.mira("/hp mark amount: 6"), "Blaze of Glory")
    await table.gm("/death infirmary character: Mira")
    await table.gm("/character back character: Mira")
    with dice.rolling("d12=2,5"):
        roll = shows(await table.mira("/roll difficulty: 12"), "Failure with Fear")
    assert "died" not in roll.text
