"""Adversaries' names that are mistyped, or that a character bears."""

import pytest

from tests.helpers import agreed, asked, refused, seen_by, shows


@pytest.fixture
async def kept(table):
    await table.gm("/adversary add name: Acid Burrower hp: 8 difficulty: 14 damage: 1d12+2 mag secret: True")
    await table.gm("/adversary keep adversary: Acid Burrower")
    await table.gm("/adversary remove adversary: Acid Burrower")
    return table


async def test_a_near_miss_is_corrected_by_a_tap_that_keeps_what_was_typed(kept):
    added = await kept.gm("/adversary add name: Acid Burower count: 2 difficulty: 17")
    assert shows(added, "Did you mean Acid Burrower").private
    assert "Burrower" not in seen_by(kept, kept.mira)
    fixed = await kept.gm.tap(added, "Make it Acid Burrower")
    assert "Make it Acid Burrower" not in added.buttons
    assert shows(fixed, "HP 0/8").private
    shows(await kept.gm("/adversary show adversary: Acid Burrower 2"), "Difficulty 17", "1d12+2 magic")
    assert "Burower" not in (await kept.gm("/adversary show")).text


async def test_correcting_asks_once_it_has_changed_and_keeps_its_wounds_and_secrecy(kept):
    added = await kept.gm("/adversary add name: Acid Burower secret: True")
    await kept.gm("/adversary hp adversary: Acid Burower amount: 2")
    await agreed(kept.gm, await asked(kept, kept.gm.tap(added, "Make it"), "has changed"))
    shows(await kept.gm("/adversary show adversary: Acid Burrower"), "HP 2/8", "Secret")
    assert "Acid" not in seen_by(kept, kept.mira)


async def test_keeping_over_a_different_stat_block_asks(kept):
    assert "Did you mean" not in (await kept.gm("/adversary add name: Wolf")).text
    await asked(kept, kept.gm("/adversary keep adversary: Wolf name: Acid Burrower"), "replaces")


async def test_a_new_adversary_does_not_take_a_characters_name(table):
    shows(await table.gm("/adversary add name: Mira"), "Mira 2", "Mira is a character")
    shows(await table.gm("/damage roll dice: 1 target: Mira"), "HP 2/6")
    await refused(table, table.gm("/adversary edit adversary: Mira 2 rename: tobin"), "is a character")


async def test_a_pair_with_one_name_is_told_apart(table):
    arrival = (await table.gm("/adversary add name: Pell hp: 9")).posts[1]
    await table.gm("/character create name: Pell")
    hurt = "/damage roll dice: 1 target: "
    await refused(table, table.gm(f"{hurt}Pell"), "Pell (character) or Pell (adversary)")
    assert await table.gm.suggestions("damage roll", "target", "Pe") == [
        "Pell (adversary)",
        "Pell (character)",
    ]
    shows(await table.gm(f"{hurt}Pell (character)"), "HP 2/6")
    await table.gm(f"{hurt}Pell (adversary)")
    shows(await table.gm("/adversary show adversary: Pell"), "HP 1/9")
    shows(await table.mira.fill(await table.mira.tap(arrival, "Attack with")), "at Pell")


async def test_a_secret_namesake_changes_nothing_for_players(table):
    await table.gm("/adversary add name: Pell secret: True")
    await table.tobin("/character create name: Pell")
    shows(await table.mira("/damage roll dice: 1 target: Pell"), "HP 2/6")
    assert await table.mira.suggestions("attack", "target", "Pe") == ["Pell"]
