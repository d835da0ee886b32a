import io
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot.ui import fonts
from bot.ui.canvas import Canvas
from bot.ui.key import Key
from bot.ui.lettering import can_draw, runs, text_width
from bot.ui.markup import to_plain
from bot.ui.wrapping import all_lines, listed_lines, wrapped
from mechanics.core.text import tidy_name
from tests.bot.ui.names import LONG, NAMES, SHAPED, UNSHAPED


def drawn(text):
    canvas = Canvas(400, 60)
    canvas.text((200, 30), text, 30)
    return canvas.png()


def seen(text):
    """The words of a line's runs, from left to right."""
    return [run.text.strip() for run in runs(text) if run.text.strip()]


@pytest.mark.parametrize(
    ("pair", "family"),
    [
        ("のギ", "CJK"),
        ("검달", "CJK"),
        ("龙骨", "CJK"),
        ("نق", "Arabic"),
        ("מס", "Hebrew"),
        ("कम", "Devanagari"),
        ("สม", "Thai"),
        ("கம", "Tamil"),
        ("🐉🏰", "Emoji"),
    ],
)
def test_each_script_has_its_font_and_its_letters_are_not_boxes(noto, pair, family):
    (run,) = runs(pair)
    assert family in Path(run.font).name
    assert len({drawn(pair[0]), drawn(pair[1]), drawn("\U0010fffd"), drawn("")}) == 4


@pytest.mark.parametrize("joined", ["ببب", "क्ष", "👩🏽‍🚀", "🇯🇵"])
def test_letters_join(noto, joined):
    assert text_width(joined, 30) < 0.8 * sum(text_width(letter, 30) for letter in joined)


def test_emoji_are_in_color(noto):
    colors = Image.open(io.BytesIO(drawn("🐉"))).getcolors(10_000)
    assert any(green > red + 60 for _, (red, green, _) in colors)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("מסדר הירח", ["הירח", "מסדר"]),
        ("Fort قلعة 12", ["Fort", "12", "قلعة"]),
        ("שער Iron 7 東", ["Iron 7", "東", "שער"]),
        ("שער (ישן) 🐉", ["🐉", ")", "ישן", "(", "שער"]),
    ],
)
def test_mixed_scripts_are_in_reading_order(noto, text, order):
    assert seen(text) == order


def test_every_line_of_a_name_runs_the_same_way(noto):
    _, second = all_lines("המבצרהגדול Iron ישן", 30, 170)
    assert seen(second) == ["ישן", "Iron"]


def test_a_list_runs_left_to_right_whatever_is_in_it(noto):
    (row,) = listed_lines(["מסדר", "قلعة", "Mill"], 30, 900)
    assert seen(row) == ["מסדר", ";", "قلعة", "; Mill"]


def test_shared_characters_take_their_languages_form(noto):
    assert [runs(name)[0].language for name in ("骨の塔", "龙骨", "龍骨", "骨 탑")] == [
        "ja",
        "zh-Hans",
        "zh-Hant",
        "ko",
    ]


def test_latin_greek_and_cyrillic_open_no_other_font(host):
    for name in "Société", "Cafe\u0301", "Bảo", "Орден Луны", "Ωμέγα’s −3":
        assert can_draw(name) and drawn(name)
    assert fonts._installed.cache_info().misses == 0


def test_without_fonts_only_robotos_letters_are_drawn(bare):
    assert not any(map(can_draw, NAMES))
    assert can_draw("Орден Cafe\u0301")


def test_without_a_shaper_the_scripts_that_need_one_are_not_drawn(noto, host):
    host(shaper=False)
    assert [name for name in NAMES if can_draw(name)] == UNSHAPED
    assert len({drawn(name) for name in [*UNSHAPED, "⚔️"]}) == 5
    assert not any(map(can_draw, SHAPED))


def test_a_damaged_font_is_passed_over(host, tmp_path):
    (tmp_path / "NotoSansCJK-Regular.ttc").write_bytes(b"half a download")
    host(fonts_in=[tmp_path])
    assert not can_draw("龙骨")


def test_threads_draw_what_one_would(noto, host):
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(drawn, NAMES * 4))
    assert together == [drawn(name) for name in NAMES] * 4


@pytest.mark.parametrize("name", [*NAMES, LONG, "W" * 100, "古い「月の塔」と、その地下" * 3])
def test_lines_fit_and_lose_nothing(noto, name):
    rows = all_lines(name, 25, 130)
    assert all(text_width(row, 25) <= 130 for row in rows)
    assert "".join(row.strip("\u200e\u200f") for row in rows).replace(" ", "") == name.replace(" ", "")
    assert not any(row[0] in "、」้ำ" or row[-1] == "「" for row in rows)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("".join(NAMES) + "\u200c\u200f\ufe0f"), max_size=30))
def test_any_name_can_be_labelled_and_drawn(text):
    name = tidy_name(text)
    label = Key([name]).label(name)
    assert can_draw(label)
    for row in wrapped(label, 30, 150, 2):
        drawn(row)


def test_a_key_numbers_each_name_once_and_keeps_the_words_beside_an_emoji(bare):
    names = ["龙骨", "Mill", "#2", "🐉 Dragons", "龙骨"]
    key = Key(names)
    assert [key.label(name) for name in names] == ["#1", "Mill", "#2", "#3 Dragons", "#1"]
    assert to_plain(key.text) == "#1 龙骨\n#3 🐉 Dragons"
