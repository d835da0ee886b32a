"""Ranges of hexes, and rumors for hexes that were never rolled."""

import pytest

from tests.bot.cogs.travel.test_map_key import hexes, stored
from tests.helpers import asked, refused, seen_by, shows

SQUARE = {"0102", "0103", "0202", "0203"}


@pytest.mark.parametrize(
    "typed", ["0102-0203", "0203 – 0102", "0103..0202", "1,2 to 2,3", "1-2-2-3", "0102-0103, 0202 0203"]
)
async def test_a_range_is_the_rectangle_between_two_corners(table, typed):
    await table.gm("/map set hex: 0102 terrain: 3")
    shows(await table.gm("/map set", hex=typed, habitat="forest"), "3 new, 1 already", "habitat forest")
    assert {name for name, hex in hexes(table).items() if hex["habitat"] == "forest"} == SQUARE
    assert hexes(table)["0102"]["terrain"] == 3


async def test_what_named_one_hex_still_does(table):
    shows(await table.gm("/map set hex: 3-4"), "Hex 0304")
    await table.gm("/map place add hex: 0304 name: 1914-1918")
    shows(await table.gm("/map set hex: 1914-1918 terrain: 2"), "Hex 0304")
    await refused(table, table.gm("/map set hex: 0101-0400"), "not a range")


async def test_a_range_asks_before_writing_over_notes(table):
    await table.gm("/map set hex: 0102 note: A buried bell")
    question = await asked(table, table.gm("/map set hex: 0102-0203 note: Fog"), "note on 1 hex")
    await table.gm.tap(question, "Go ahead")
    assert {hex["note"] for hex in hexes(table).values()} == {"Fog"}


async def test_a_handmade_hex_takes_a_rumor_of_its_own(table):
    await table.gm("/map set hex: 0102-0203")
    await table.gm("/map region edit hex: 0102 rumor: The well sings")
    await table.gm("/map rumor truth hex: 0102 truth: A trapped choir")
    await table.gm("/map rumor tell hex: 0102")
    seen = seen_by(table, table.mira)
    assert "The well sings" in seen and "choir" not in seen
    with table.dice.rolling("d100=1"):
        reply = await table.gm.tap(await table.gm("/map region show hex: 0103"), "Draw one here")
    shows(reply, "1 hex: 0103", "A bell rings")
    shows(await table.gm("/map rumor tell hex: 0202"), "Rumor (told)")


async def test_one_tap_draws_rumors_for_the_whole_map(table):
    await table.gm("/map set hex: 0101-0505 habitat: forest")
    reply = await table.gm.tap(await table.gm("/map set hex: 0601-0602 habitat: frozen"), "Draw rumors")
    assert reply.private and all(region["rumor"] for region in stored(table, "region"))
    numbers = [hex["region"] for hex in hexes(table).values()]
    assert None not in numbers and max(map(numbers.count, numbers)) == 12
    shows(await table.gm("/map region show hex: 0601"), "2 hexes")


async def test_a_region_with_only_a_rumor_has_no_encounter_to_lend(table):
    await table.gm("/map set hex: 0101-0102")
    await table.gm("/map region edit hex: 0102 rumor: The well sings")
    await table.gm("/travel start at: 0101")
    await refused(table, table.gm("/travel encounter source: another region"), "to spare")
