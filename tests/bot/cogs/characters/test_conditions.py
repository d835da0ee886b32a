import pytest

from tests.helpers import refused, seen_by, shows


@pytest.fixture
async def fight(table):
    await table.gm("/adversary add name: Boar hp: 5 difficulty: 17")
    return table


async def test_two_sources_must_both_end(table):
    for source in ("mud", "MUD", "net"):
        shows(await table.mira(f"/condition add condition: vULNERABLE source: {source}"), "have advantage")
    shows(await table.mira("/condition clear condition: Vulnerable source: net"), "still Vulnerable")
    shows(await table.mira("/condition clear condition: Vulnerable"), "Vulnerable has ended")
    await refused(table, table.mira("/condition clear condition: Vulnerable"), "no condition on Mira")


async def test_full_stress_explains_itself(table):
    await table.mira("/stress mark amount: 6")
    await refused(table, table.mira("/condition clear condition: vulnerable"), "Stress is marked")
    shows(await table.tobin("/condition show"), "Mira: Vulnerable", "until a Stress is cleared")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("target: Tobin", "Tobin's player"),
        ("stat: evasion", "both"),
        ("amount: 2", "both"),
        ("until: cure", "special condition"),
        ("until: rest cure: salt", "special condition"),
    ],
)
async def test_bad_additions(table, options, words):
    await refused(table, table.mira(f"/condition add condition: Cursed {options}"), words)


async def test_temporary_armor_clears_its_slots_as_it_ends(table):
    await table.mira("/character set armor_score: 3")
    shows(await table.mira("/condition add condition: Bark stat: armor score amount: 2"), "Armor 0/5")
    await table.mira("/armor mark amount: 4")
    shows(await table.mira("/condition clear condition: bark"), "Armor 2/3")
    shows(await table.mira("/condition add condition: Rust stat: armor score amount: -2"), "Armor 1/1")


async def test_one_that_ends_for_a_hope_costs_it(table):
    await table.mira("/condition add condition: Shaken until: hope spent")
    await refused(table, table.mira("/condition add condition: Shaken"), "don't stack")
    await refused(table, table.mira("/condition escape condition: Shaken"), "not temporary")
    shows(await table.mira("/condition clear condition: Shaken"), "Hope 1/6", "has ended")


@pytest.mark.parametrize(
    ("faces", "difficulty", "words"),
    [("6,4", " difficulty: 12", "has ended"), ("5,4", " difficulty: 12", "remains"), ("6,4", "", "the GM")],
)
async def test_escaping_is_an_action_roll(table, dice, faces, difficulty, words):
    await table.mira("/condition add condition: Restrained")
    with dice.rolling(f"d12={faces}"):
        reply = await table.mira(f"/condition escape condition: restrained trait: agility{difficulty}")
    shows(reply, words, "Hope 3/6")
    assert ("Restrained" in (await table.mira("/condition show")).text) == (words != "has ended")


async def test_many_conditions_turn_pages(table):
    for number in range(1, 8):
        await table.mira(f"/condition add condition: Hex {number}")
    for line in ("/condition show", "/condition show target: Mira"):
        shows(await table.tobin.tap(await table.tobin(line), "Next"), "Hex 7")


async def test_an_adversarys_condition_is_the_gms_to_end(fight):
    await fight.mira("/condition add condition: Vulnerable target: Boar")
    await refused(fight, fight.mira("/condition clear condition: Vulnerable target: Boar"), "Only the GM")
    shows(await fight.gm("/condition clear condition: Vulnerable target: Boar"), "has ended")


async def test_the_holder_rolls_strength_to_keep_the_rope(fight, dice):
    await fight.tobin("/condition add condition: roped target: Boar")
    line = "/condition clear condition: Roped target: Boar"
    await refused(fight, fight.gm("/condition clear condition: Restrained target: Boar"), "because of Roped")
    with dice.rolling("d12=9,6 d12=9,5"):
        kept = shows(await fight.gm(line), "Strength +2", "still Roped")
        lost = shows(await fight.gm(line), "Total 16", "Roped has ended")
    assert "17" not in lost.text
    assert "Hope 3/6" not in kept.text


async def test_the_holder_may_let_go(fight, dice):
    await fight.tobin("/condition add condition: Roped target: Boar")
    line = "/condition clear condition: Roped target: Boar"
    await refused(fight, fight.mira(line), "Only the GM")
    with dice.rolling():
        shows(await fight.tobin(line), "Tobin lets go", "Roped has ended")


async def test_a_secret_adversary_stays_secret(table):
    await table.gm("/adversary add name: Lurker hp: 5 difficulty: 12 secret: True")
    await table.gm("/condition add condition: Hidden target: Lurker")
    shows(await table.gm("/condition show target: Lurker"), "Lurker: Hidden")
    await table.gm("/condition show")
    await table.gm("/condition clear condition: Hidden target: Lurker")
    await refused(table, table.mira("/condition add condition: Hidden target: Lurk"), "There is no")
    assert await table.mira.suggestions("condition add", "target") == ["Mira"]
    assert "Lurker" not in seen_by(table, table.mira)


async def test_a_temporary_condition_does_not_replace_a_special_one(table):
    await table.gm("/condition add condition: Restrained target: Tobin cure: Cut the chain")
    await refused(table, table.tobin("/condition add condition: Restrained"), "don't stack")
    shows(await table.tobin("/condition add condition: Cursed"), "/curse add")
