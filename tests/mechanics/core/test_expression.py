import secrets
from array import array
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.dice.expression import parse
from mechanics.core.dice.source import SystemDice
from mechanics.core.errors import RuleError
from tests.helpers import ScriptedDice


@pytest.mark.parametrize(
    ("typed", "script", "total", "label"),
    [
        ("1d12 -2", "d12=9", 7, ""),
        ("1D12 − 2", "d12=9", 7, ""),
        ("2 d8+3 fire damage", "d8=1,2", 6, "fire damage"),
        ("4d6kh3", "d6=1,4,5,6", 15, ""),
        ("2d20kl keen", "d20=17,3", 3, "keen"),
        ("3d6dh1", "d6=1,6,6", 7, ""),
        ("4d6 dl1", "d6=2,2,3,4", 9, ""),
        ("1d2!", "d2=2,2,1", 5, ""),
        ("d%", "d100=42", 42, ""),
        ("(d4+1)*2-7/2", "d4=3", 5, ""),
        ("-d4 × 2", "d4=3", -6, ""),
        ("d6 (fire)", "d6=3", 3, "(fire)"),
        ("d6 knife", "d6=3", 3, "knife"),
    ],
)
def test_totals(dice, typed, script, total, label):
    with dice.rolling(script):
        rolled = parse(typed).roll(dice)
    assert (rolled.total, rolled.label) == (total, label)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1d1!", "at least 2 sides"),
        ("8000000d500000", "1000 dice"),
        ("d500000", "1000 sides"),
        ("600d6+600d6", "1000 dice"),
        ("(" * 30 + "1" + ")" * 30, "20 deep"),
        ("9" * 30, "7 digits"),
        ("9" * 5000, "300 characters"),
        ("2d6kh3", "3 of 2"),
        ("1d12 2", "did not expect"),
        ("d6)", "did not expect"),
        *((typed, "can't read") for typed in ("2d", "d6+", "(d6", "fire", "1.5", "2d6+fire")),
    ],
)
def test_refusals_come_before_any_die(typed, words):
    with pytest.raises(RuleError, match=words):
        parse(typed)


@given(st.text() | st.lists(st.sampled_from([*"0123456d%!+-*/() ", "kh", "dl", "d6"])).map("".join))
def test_any_input_gives_a_result_or_a_refusal(typed):
    try:
        assert isinstance(parse(typed).roll(ScriptedDice()).total, int)
    except RuleError as refusal:
        assert str(refusal).endswith(".")


@given(
    st.recursive(
        st.integers(1, 99).map(str),
        lambda inner: st.tuples(
            st.sampled_from(["({}+{})", "{}-{}", "{}*{}", "-{}+{}", "{}/7+{}"]), inner, inner
        ).map(lambda parts: parts[0].format(*parts[1:])),
        max_leaves=8,
    )
)
def test_arithmetic_agrees_with_python(typed):
    assert parse(typed).roll(ScriptedDice()).total == eval(typed.replace("/", "//"))


def test_the_systems_dice_are_fair_and_drop_the_words_that_would_bias_them(monkeypatch):
    highest_first = array("I", [*range(60), 2**32 - 1]).tobytes()
    monkeypatch.setattr(secrets, "token_bytes", lambda _: highest_first)
    dice = SystemDice()
    assert Counter(dice.roll(6) for _ in range(120)) == dict.fromkeys(range(1, 7), 20)
