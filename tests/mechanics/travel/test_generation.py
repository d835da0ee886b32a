from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.evening import SeededDice
from mechanics.core.errors import RuleError
from mechanics.travel.generation import roll_habitat, roll_map, roll_region
from mechanics.travel.grid import Coord
from mechanics.travel.rumors import RumorList, built_in_rumors, rumor_table, set_rumors

FACES = {
    "underground": [2],
    "aquatic": [3, 4],
    "wetland": [5, 6],
    "grassland": [7, 8],
    "tropical": [9, 10],
    "forest": [11, 12],
    "drylands": [13, 14],
    "rolling": [15, 16],
    "mountain": [17, 18],
    "frozen": [19],
    "badlands": [20],
}


def box(low, width, height):
    return {Coord(column, row) for column in range(low, width + 1) for row in range(low, height + 1)}


def connected(coords):
    left = set(coords)
    queue = [left.pop()]
    while queue:
        found = left.intersection(queue.pop().neighbours)
        left -= found
        queue += found
    return not left


@given(st.integers(), st.integers(1, 11), st.integers(1, 11))
def test_regions_are_contiguous_leave_no_holes_and_fill_the_map(seed, width, height):
    unfilled, empty = box(1, width, height), box(0, width + 1, height + 1)
    for region in roll_map(SeededDice(seed), width, height, ["a"]):
        coords = set(region.coords)
        assert len(coords) == len(region.coords) <= region.size <= 12
        assert coords <= unfilled and connected(coords)
        unfilled -= coords
        empty -= coords
        assert connected(empty)
        if len(coords) < region.size:
            beside = unfilled & {near for coord in coords for near in coord.neighbours}
            assert not any(connected(empty - {coord}) for coord in beside)
    assert not unfilled


@given(st.integers(), st.lists(st.builds(Coord, st.integers(1, 9), st.integers(1, 9)), max_size=10))
def test_regions_added_anywhere_are_refused_only_for_overlap_or_a_hole(seed, starts):
    dice, filled, whole = SeededDice(seed), set(), box(0, 21, 21)
    for start in starts:
        if start in filled or not connected(whole - filled - {start}):
            with pytest.raises(RuleError):
                roll_region(dice, filled, start, ["a"])
            continue
        coords = roll_region(dice, filled, start, ["a"]).coords
        assert filled.isdisjoint(coords) and connected(coords) and all(c.on_the_grid for c in coords)
        filled.update(coords)
        assert connected(whole - filled)


@pytest.mark.parametrize(("ones", "blight"), [("", 0), ("1,", 1), ("1,1,", 2), ("1,1,1,", 2)])
def test_the_habitat_table(dice, ones, blight):
    for habitat, faces in FACES.items():
        for face in faces:
            with dice.rolling(f"d20={ones}{face}"):
                assert roll_habitat(dice) == (habitat, blight)


def test_the_largest_map_follows_the_tables():
    regions = roll_map(SeededDice(4), 99, 99, built_in_rumors())
    assert sum(len(region.coords) for region in regions) == 99 * 99

    def check(values, chances):
        counts = Counter(values)
        for value, chance in chances.items():
            expected = len(regions) * chance
            assert abs(counts[value] - expected) < 4 * (expected * (1 - chance)) ** 0.5, value

    check((r.land.habitat for r in regions), {name: len(faces) / 19 for name, faces in FACES.items()})
    check((r.land.blight for r in regions), {0: 19 / 20, 1: 19 / 400, 2: 1 / 400})
    check((r.land.terrain for r in regions), dict.fromkeys(range(1, 5), 1 / 4))
    check((r.size for r in regions), dict.fromkeys(range(1, 13), 1 / 12))
    check((r.encounter for r in regions), {"Possible foes": 6 / 48, "Treasure or loot": 1 / 48})
    assert {r.rumor for r in regions} == set(built_in_rumors())


def test_there_are_a_hundred_short_rumors_which_the_gms_own_join(world):
    assert len({text for text in rumor_table(world) if len(text) < 100}) == 100
    set_rumors(world, ["  One ", "", "Two"])
    for bad in (["x"] * 101, ["x" * 301]):
        with pytest.raises(RuleError):
            set_rumors(world, bad)
    assert rumor_table(world) == ("One", "Two", *built_in_rumors())
    world.one(RumorList).alone = True
    assert rumor_table(world) == ("One", "Two")


@given(st.integers(), st.integers(1, 14), st.integers(1, 14))
def test_seas_reach_the_edge_and_every_river_has_a_mouth(seed, width, height):
    regions = roll_map(SeededDice(seed), width, height, ["a"])
    lands = {coord: region.land for region in regions for coord in region.coords}
    edge = {c for c in lands if c.column in (1, width) or c.row in (1, height)}
    water = {c for c, land in lands.items() if land.habitat == "aquatic"}
    sea = {c for c, land in lands.items() if land.ocean}
    river = {c for region in regions for c in region.river}

    def reach(starts, over):
        found = set(starts)
        while more := {near for c in found for near in c.neighbours} & over - found:
            found |= more
        return found

    assert sea == reach(water & edge, water)
    assert river.isdisjoint(water) and river <= reach(water or edge & river, river)
