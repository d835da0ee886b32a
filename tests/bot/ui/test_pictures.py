import io
import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.cogs.faction.pictures import BADGE, draw_web, plan_ring
from bot.ui.lettering import text_width
from bot.ui.wrapping import wrapped

LONG = "The Most Honourable Company of Drowned Bellringers"
NAMES = ["Salt Guild", "Société des Éclaireurs", "Орден Серебряной Луны", LONG, "W" * 60]


def picture(names, ties):
    return Image.open(io.BytesIO(draw_web(names, ties)))


def corners(label):
    (x, y), (width, height) = label.at, label.size
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


@st.composite
def webs(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=8))
    pairs = draw(st.lists(st.sampled_from(list(combinations(range(len(names)), 2))), unique=True))
    return names, [(*pair, 1) for pair in pairs]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(webs())
def test_nothing_in_a_ring_covers_anything_else(web):
    ring = plan_ring(*web)
    if ring is None:
        assert len(web[0]) > 4, "four factions always fit a ring"
        return
    boxes = [corners(label) for label in ring.labels]
    for left, top, right, bottom in boxes:
        assert 0 < left < right < 900 and 0 < top < bottom < ring.height
        for x, y in ring.badges:
            assert math.dist((x, y), (min(max(x, left), right), min(max(y, top), bottom))) > BADGE
    for one, other in combinations(boxes, 2):
        assert one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]
    assert all(math.dist(*pair) > 2 * BADGE for pair in combinations(ring.badges, 2))


def test_eight_neighbours_still_make_a_ring():
    assert plan_ring(["Salt Guild"] * 8, [(n, (n + 1) % 8, 1) for n in range(8)])


@pytest.mark.parametrize("count", [2, 9])
def test_every_rank_looks_different_without_color(count):
    greys = {picture(["Guild"] * count, [(0, 1, rank)]).convert("L").tobytes() for rank in range(-3, 4)}
    assert len(greys) == 7


@pytest.mark.parametrize("letter", "éŁộЖїΩ")
def test_accented_cyrillic_and_greek_letters_have_glyphs(letter):
    assert draw_web([letter], []) != draw_web(["\U0010fffd"], [])


@pytest.mark.parametrize("most_lines", [1, 3])
def test_a_shortened_name_still_says_that_it_is_secret(most_lines):
    rows = wrapped(f"{LONG} (secret)", 30, 210, most_lines)
    assert rows[-1].endswith("… (secret)")
    assert len(rows) == most_lines and all(text_width(row, 30) <= 210 for row in rows)
