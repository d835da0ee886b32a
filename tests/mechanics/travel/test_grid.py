from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.errors import RuleError
from mechanics.travel.encounters import encounter_type
from mechanics.travel.expedition import exhaustion_dice
from mechanics.travel.grid import Coord, line, read_coord, read_coords

coords = st.builds(Coord, st.integers(1, 99), st.integers(1, 99))


def test_even_columns_sit_lower():
    assert list(map(str, Coord(3, 4).neighbours)) == ["0303", "0403", "0404", "0305", "0204", "0203"]
    assert list(map(str, Coord(2, 2).neighbours)) == ["0201", "0302", "0303", "0203", "0103", "0102"]


@given(coords, coords)
def test_a_line_takes_neighbouring_steps_and_the_fewest(start, end):
    path = [start, *line(start, end)]
    assert all(after in before.neighbours for before, after in pairwise(path))
    assert path[-1] == end and len(path) - 1 == start.distance(end)


def test_hexes_as_people_type_them():
    assert {read_coord(typed) for typed in ("0304", "3,4", "3, 4", "(3,4)", "03.04")} == {Coord(3, 4)}
    assert read_coords("0304, 5,8; 1010") == [Coord(3, 4), Coord(5, 8), Coord(10, 10)]
    for typed in ("0004", "304", "100,1", "north"):
        with pytest.raises(RuleError):
            read_coord(typed)


def test_a_two_on_the_encounter_table_rolls_twice_and_rerolls_further_twos(dice):
    with dice.rolling("d8=1 d6=1  d8=1 d6=1  d8=2 d6=1  d8=8 d6=6"):
        assert encounter_type(dice) == "Other travelers + Treasure or loot"


def test_exhaustion_starts_a_second_die_after_the_d12():
    assert [exhaustion_dice(level) for level in (0, 1, 5, 6, 10)] == [[], [4], [12], [12, 4], [12, 12]]
