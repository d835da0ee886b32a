from tests.helpers import refused, seen_by, shows

HAG = "adversary: Hag"


async def hag(table):
    await table.gm("/adversary add name: Hag hp: 6 difficulty: 11 major: 5 severe: 10 damage: 1d6")
    await table.gm(f"/adversary form add {HAG} name: Bear difficulty: 15 major: 20 severe: 30 damage: 2d10")
    await table.gm(f"/adversary form add {HAG} name: Bear feature: Maul text: Rends.")
    await table.gm(f"/adversary form add {HAG} name: Xyzzy hp: 2")


async def test_a_form_overrides_stats_shares_hp_and_keeps_edits(table):
    await hag(table)
    await table.gm(f"/adversary hp {HAG} amount: 2")
    bear = await table.gm(f"/adversary transform {HAG} form: Bear")
    shows(bear, "HP 2/6", "Difficulty 15", "20/30", "2d10", "Maul: Rends.")
    shows(await table.mira(f"/adversary show {HAG}"), "Form: Bear")
    await table.gm(f"/adversary edit {HAG} difficulty: 16 hp: 7")
    await table.gm(f"/adversary feature add {HAG} name: Cackle")
    back = await table.gm(f"/adversary transform {HAG} form: Primary")
    assert "Maul" not in shows(back, "HP 2/7", "Difficulty 11", "5/10", "1d6", "Cackle").text
    shows(await table.gm(f"/adversary transform {HAG} form: Bear"), "Difficulty 16", "Maul", "Cackle")
    assert "Xyzzy" not in seen_by(table, table.mira)
    assert "Xyzzy" not in await table.mira.suggestions("adversary transform", "form", adversary="Hag")


async def test_an_attack_rolls_the_active_forms_dice(table):
    await hag(table)
    await table.gm(f"/adversary transform {HAG} form: Bear")
    with table.dice.rolling("d20=18 d10=7,6"):
        shows(await table.gm(f"/adversary attack {HAG} target: Mira"), "13")


async def test_a_forms_own_hp_is_remembered(table):
    await hag(table)
    shows(await table.gm(f"/adversary transform {HAG} form: Xyzzy"), "HP 0/2")
    await table.gm(f"/adversary hp {HAG} amount: 2")
    await refused(table, table.gm(f"/adversary form remove {HAG} form: Xyzzy"), "in that form now")
    shows(await table.gm(f"/adversary transform {HAG} form: Bear"), "HP 0/6")
    await refused(table, table.gm(f"/adversary transform {HAG} form: Xyzzy"), "no HP left")
    await table.gm(f"/adversary form remove {HAG} form: Xyzzy")
    await refused(table, table.gm(f"/adversary transform {HAG} form: Xyzzy"), "no form called")


async def test_the_bestiary_keeps_the_primary_block_and_its_forms(table):
    await hag(table)
    await table.gm(f"/adversary transform {HAG} form: Bear")
    await table.gm(f"/adversary keep {HAG}")
    await table.gm(f"/adversary remove {HAG}")
    shows(await table.gm("/adversary add name: Hag"), "Difficulty 11", "Other forms: Bear, Xyzzy")
    shows(await table.gm(f"/adversary transform {HAG} form: Bear"), "Difficulty 15", "Maul")
