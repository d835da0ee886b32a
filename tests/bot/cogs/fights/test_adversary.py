import json

import pytest

from tests.helpers import refused, seen_by, shows, state

BOAR = (
    "/adversary add name: Boar hp: 6 difficulty: 13 major: 8 severe: 15 "
    "attack: Tusks modifier: +2 damage: 1d8+3"
)


def stored(table, kind="adversary"):
    bodies = [json.loads(body) for (_, key), body in state(table).items() if key.startswith(f"{kind}:")]
    return {body["name"]: body for body in bodies}


async def test_adding_tells_the_gm_the_numbers_and_the_table_only_the_names(table):
    reply = await table.gm(BOAR, count=2)
    assert reply.private
    shows(reply, "HP 0/6", "Difficulty 13", "Thresholds 8/15", "Tusks +2 · Melee · 1d8+3 physical")
    shows(reply, "Typical for tier 1: Stress.")
    assert (
        seen_by(table, table.mira).strip().endswith("Boar 1 and Boar 2 appear.\n\nAttack…\nBoar 1 \nBoar 2")
    )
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


async def test_a_secret_adversary_leaves_no_trace_until_revealed(table):
    await table.gm("/campaign set setting: feasts value: on")
    before = (await table.mira("/adversary show")).text
    unknown = (await table.mira("/harvest creature: Boar 1")).text
    await table.gm(BOAR, count=2, secret=True)
    await table.gm("/adversary hp adversary: Boar 1 amount: 6")
    await refused(table, table.gm("/harvest creature: Boar 1"), "reveal it first")
    assert "Boar" not in seen_by(table, table.mira) + (await table.mira("/journal")).text
    assert (await table.mira("/adversary show")).text == before
    assert (await table.mira("/harvest creature: Boar 1")).text == unknown
    assert await table.mira.suggestions("harvest", "creature") == []
    assert await table.mira.suggestions("adversary show", "adversary") == []
    shows(await table.gm(BOAR, count=2), "Added Boar 1 and Boar 2", "The secret Boar 1 is now Boar 3")
    assert stored(table)["Boar 3"]["hp"]["marked"] == 6
    await table.gm("/adversary reveal adversary: Boar 4")
    assert seen_by(table, table.mira).strip().endswith("Boar 4 appears.\n\nAttack Boar 4\nAttack with…")


async def test_the_gm_turning_a_public_list_shows_no_more_than_a_player_would(table):
    await table.gm(BOAR, count=11)
    await table.gm("/adversary add name: Lurker secret: True")
    public, own = await table.mira("/adversary show"), await table.gm("/adversary show")
    for card in (public, own):
        await table.gm.tap(card, "Next")
    assert public.text.split() == ["Adversaries", "Boar", "11"]
    assert shows(own, "Boar 11 · HP 0/6", "Lurker", "Secret").private


async def test_editing_features_and_experiences(table):
    await table.gm(BOAR)
    await table.gm("/adversary hp adversary: Boar amount: 4")
    card = await table.gm(
        "/adversary edit adversary: Boar rename: Sow hp: 9 resistance: both immunity: magic"
    )
    assert shows(card, "Sow", "HP 4/9", "8/15", "Resists physical and magic", "Immune to magic").private
    shows(await table.gm("/adversary edit adversary: Sow type: minion"), "No thresholds")
    shows(await table.gm("/adversary edit adversary: Sow type: solo"), "Thresholds 7/12")
    await table.gm("/adversary feature add adversary: Sow name: Charge text: Runs.")
    shows(await table.gm("/adversary feature add adversary: Sow name: Charge text: Gores."), "Charge: Gores.")
    shows(await table.gm("/adversary experience adversary: Sow name: Rooting bonus: 3"), "Rooting +3")
    await table.gm("/adversary reveal adversary: Sow")
    assert not any(word in seen_by(table, table.mira) for word in ("Charge", "Rooting"))
    assert await table.gm.suggestions("adversary feature remove", "name", adversary="Sow") == ["Charge"]
    await table.gm("/adversary feature remove adversary: Sow name: charge")
    await table.gm("/adversary experience adversary: Sow name: Rooting bonus: 0")
    assert stored(table)["Sow"]["features"] == stored(table)["Sow"]["experiences"] == []


async def test_the_fullest_stat_block_keeps_its_last_line(table):
    await table.gm(BOAR)
    await table.gm("/adversary edit adversary: Boar", description="d" * 400, motives="m" * 200)
    for number in range(20):
        card = await table.gm("/adversary feature add adversary: Boar", name=f"F{number}", text="x" * 1000)
    shows(card, "F19: x", "Numbers hidden")
    await refused(table, table.gm("/adversary feature add adversary: Boar name: More"), "20")


async def test_the_bestiary_keeps_an_unharmed_copy(table):
    await table.gm(BOAR, count=2)
    await table.gm("/adversary hp adversary: Boar 2 amount: 6")
    shows(await table.gm("/adversary keep adversary: Boar 2"), "Boar is kept")
    shows(await table.gm("/adversary keep adversary: Boar 2"), "Boar is updated")
    await table.gm("/adversary clear")
    assert set(stored(table)) == {"Boar 1"}
    await table.gm("/adversary remove adversary: Boar 1")
    card = await table.gm("/adversary add name: boar difficulty: 16")
    shows(card, "Added Boar from the bestiary", "HP 0/6", "Difficulty 16", "8/15", "Tusks")
    assert stored(table, "bestiary")["Boar"]["difficulty"] == 13
    await table.gm("/adversary forget name: Boar")
    await table.gm("/adversary clear all: True")
    assert stored(table) == stored(table, "bestiary") == {}


async def test_a_defeated_adversary_is_harvested_once(table):
    await table.gm("/campaign set setting: feasts value: on")
    await table.gm(BOAR)
    await table.gm("/adversary add name: Golem edible: False")
    await refused(table, table.mira("/harvest creature: Boar"), "must be defeated")
    assert not (await table.gm("/adversary hp adversary: Golem amount: 4")).buttons
    await refused(table, table.mira("/harvest creature: Golem hp: 4"), "not edible")
    fallen = shows(await table.gm("/adversary hp adversary: Boar amount: 6"), "Boar is defeated.")
    assert await table.mira.suggestions("harvest", "creature") == ["Boar"]
    await refused(table, table.gm("/harvest creature: Boar special: Deathflower"), "Leader or a Solo")
    spoils = shows(await table.mira.tap(fallen, "Harvest"), "Boar: 2 ingredients").text
    await refused(table, table.tobin.tap(fallen, "Harvest"), "already been harvested")
    await refused(table, table.tobin("/harvest creature: Boar hp: 12"), "tracked adversary")
    assert (await table.tobin("/harvest creature: Boar")).text == spoils


async def test_a_leader_yields_its_prize(table):
    await table.gm(BOAR)
    await refused(table, table.gm("/adversary edit adversary: Boar prize: Deathflower"), "Leader or a Solo")
    await table.gm("/adversary edit adversary: Boar type: leader prize: deathflower")
    await refused(table, table.gm("/adversary edit adversary: Boar type: skulk"), "prize: none")
    assert not (await table.gm("/adversary hp adversary: Boar amount: 6")).buttons  # feasts is off
    shows(await table.mira("/harvest creature: Boar"), "2 ingredients", "Deathflower", "Risky")
