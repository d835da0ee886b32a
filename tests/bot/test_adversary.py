import json

import pytest

from tests.helpers import refused, seen_by, shows, state

BOAR = "/adversary add name: Boar hp: 6 difficulty: 13 major: 8 severe: 15 attack: Tusks modifier: +2 damage: 1d8+3"


def stored(table, kind="adversary"):
    bodies = [json.loads(body) for (_, key), body in state(table).items() if key.startswith(f"{kind}:")]
    return {body["name"]: body for body in bodies}


async def test_adding_tells_the_gm_the_numbers_and_the_table_only_the_names(table):
    reply = await table.gm(BOAR, count=2)
    assert reply.private
    shows(reply, "HP 0/6", "Difficulty 13", "Thresholds 8/15", "Tusks +2 · Melee · 1d8+3 physical")
    shows(reply, "Typical for tier 1: Stress.")
    assert seen_by(table, table.mira).strip().endswith("Boar 1 and Boar 2 appear.")
    await table.gm(BOAR)
    assert set(stored(table)) == {"Boar 1", "Boar 2", "Boar 3"}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("tier: 2", (10, 20)),
        ("type: minion", (None, None)),
        ("major: 0", (None, None)),
        ("major: 5 severe: 0", (5, None)),
        ("major: 15", (15, 30)),
        ("severe: 6", (3, 6)),
        ("type: minion major: 4", (4, 12)),
    ],
)
async def test_thresholds_that_are_left_out(table, typed, expected):
    await table.gm(f"/adversary add name: Rat {typed}")
    rat = stored(table)["Rat"]
    assert (rat["major"], rat["severe"]) == expected


async def test_bad_stat_blocks_are_refused(table):
    await refused(table, table.gm("/adversary add name: Rat major: 9 severe: 4"), "can't be below")
    await refused(table, table.gm("/adversary add name: Rat major: 0 severe: 4"), "no Major")
    await refused(table, table.gm("/adversary add name: Rat damage: lots"), "damage")
    shows(await table.gm("/adversary add name: Rat modifier: -1"), "Attack −1")


async def test_hp_and_stress_show_totals_only_once_revealed(table):
    await table.gm(BOAR, stress=1)
    reply = await table.gm("/adversary hp adversary: Boar amount: 2")
    assert (reply.text, reply.private) == ("Boar marks 2 HP.", False)
    assert shows(reply.posts[1], "HP 2/6").private
    assert "/6" not in (await table.mira("/adversary show adversary: Boar")).text
    assert "/6" not in (await table.mira("/adversary show")).text
    await table.gm("/adversary reveal adversary: Boar")
    shows(await table.gm("/adversary hp adversary: Boar amount: -1"), "clears 1 HP", "HP 1/6")
    shows(await table.gm("/adversary stress adversary: Boar amount: 2"), "Stress 1/1", "HP 2/6")
    shows(await table.mira("/adversary show adversary: Boar"), "Difficulty 13", "Vulnerable")
    await refused(table, table.gm("/adversary reveal adversary: Boar"), "already shown")
    await refused(table, table.gm("/adversary hp adversary: Boar amount: 0"), "positive")
    await table.gm("/adversary reveal adversary: Boar numbers: False")
    assert "Difficulty" not in (await table.mira("/adversary show adversary: Boar")).text
