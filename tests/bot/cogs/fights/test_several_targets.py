"""One roll, judged for each target alone. Mira's Evasion is 12 and Tobin's 9; unarmed, Mira adds 1."""

import pytest

from tests.helpers import shows


@pytest.fixture
async def fight(table):
    await table.gm("/adversary add name: Rat count: 3 hp: 9 difficulty: 12 modifier: 0 damage: 1d4")
    return table


async def test_a_second_d20_counts_only_against_the_hidden(fight, dice):
    await fight.mira("/condition add condition: Hidden")
    with dice.rolling("d20=15,2 d4=1"):
        swing = await fight.gm("/adversary attack adversary: Rat 1 target: Mira, Tobin")
    shows(swing, "Misses Mira (Evasion 12) with Total 2", "Hits Tobin (Evasion 9) with Total 15")
    assert "Mira takes" not in swing.text


async def test_a_critical_on_the_vulnerable_spares_the_others(fight, dice):
    await fight.mira("/condition add condition: Vulnerable")
    with dice.rolling("d20=10,20 d4=1"):
        swing = await fight.gm("/adversary attack adversary: Rat 1 target: Mira, Tobin")
    shows(swing, "Mira takes 5", "Tobin takes 1")


async def test_one_d6_helps_against_one_and_hinders_against_another(fight, dice):
    await fight.gm("/condition add condition: Hidden target: Rat 1")
    await fight.gm("/condition add condition: Vulnerable target: Rat 2")
    with dice.rolling("d12=6,4 d6=3 d4=2"):
        blow = await fight.mira("/attack target: Rat 1, Rat 2, Rat 3 sweep: True")
    shows(blow, "Success with Hope", "misses Rat 1 with Total 8", "hits Rat 2 with Total 14", "Rat 2 takes 2")
    shows(blow, "misses Rat 3 with Total 11")


async def test_only_the_best_of_help_and_advantage_counts(fight, dice):
    await fight.gm("/condition add condition: Vulnerable target: Rat 2")
    call = await fight.mira("/group help")
    await fight.tobin.tap(call, call.buttons[0])
    with dice.rolling("d12=4,2 d6=2 d6=5"):
        spell = await fight.mira("/roll trait: spellcast target: Rat 1, Rat 2")
    shows(spell, "misses Rat 1 with Total 10", "hits Rat 2 with Total 13")


async def test_a_spell_names_whom_it_hit_and_missed(fight, dice):
    await fight.gm("/adversary edit adversary: Rat 2 difficulty: 19")
    with dice.rolling("d12=9,3"):
        spell = await fight.mira("/roll trait: spellcast target: Rat 1, Rat 2")
    assert "19" not in shows(spell, "It hits Rat 1.", "It misses Rat 2.").text
