import random
import secrets
from array import array
from collections import Counter

import d20
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from mechanics.core.dice.expression import DiceText, parse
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
        ("3d6 [fire] + 1d4", "d6=1,2,3 d4=4", 10, "[fire]"),
        ("3d6[fire]+1d4[cold]", "d6=1,2,3 d4=4", 10, "[fire] [cold]"),
        ("2d6 fire + 3", "d6=1,2", 6, "fire"),
        ("2d6 fire+3 sharp - 1 worn", "d6=1,2", 5, "fire sharp worn"),
        ("2d6 (fire) + d4", "d6=1,2 d4=1", 4, "(fire)"),
        ("(2d6 fire + 3 cold) / 2", "d6=1,2", 3, "fire cold"),
        ("2d6 fire-d4", "d6=1,2 d4=1", 2, "fire"),
        *(
            (f"d20 {label}", "d20=9", 9, label)
            for label in (
                *("goblin-2", "room B2", "day 1/2", "vs 15", "DC15", "sword - 2nd try", "str/dex", "e-mail"),
                *("[t7 + 1d4]", "# 2d6 + 3", "! for 1d4 rounds", "disarm", "drop the rope", "run!", "rope"),
            )
        ),
        # Dice Maiden
        ("6d10 t7", "d10=7,6,10,1,2,8", 3, ""),
        ("5d10 t8 f1 + 1", "d10=8,1,1,1,5", -1, ""),
        ("4d6 d1", "d6=2,1,3,4", 9, ""),
        ("3d6 e6", "d6=6,1,2,6", 15, ""),
        ("3d6 e", "d6=6,1,2,6", 15, ""),
        ("2d6 ie5", "d6=5,1,6,2", 14, ""),
        ("3d6 r2", "d6=1,2,3,1,6", 10, ""),
        ("2d6 ir2", "d6=1,3,2,4", 7, ""),
        ("3d6 k2 e6 +4", "d6=6,1,2,5", 15, ""),
        ("4d6 k2 d1", "d6=1,2,3,4", 7, ""),
        ("4df+1", "d3=1,2,3,3", 2, ""),
        # Avrae
        ("2d6ro<3", "d6=2,3,1", 4, ""),
        ("8d6mi2", "d6=1,1,2,3,4,5,6,1", 26, ""),
        ("3d6kh2dl1", "d6=3,5,1", 5, ""),
        ("4d6dh1dl1", "d6=3,3,3,3", 6, ""),
        ("2d6e6", "d6=6,1,6,2", 15, ""),
        ("d20+2 adv stealth", "d20=3,17", 19, "stealth"),
        ("d20 dis", "d20=3,17", 3, ""),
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
        ("d6rr<7", "for ever"),
        ("d2e1e2", "for ever"),
        ("4d6rrl1", "for ever"),
        ("4d6 ie1", "for ever"),
        ("2d6 t7", "can't show 7"),
        ("5d10 f1", "give a target"),
        ("4d6 d4", "drop every die"),
        ("4df kh1", "only added up"),
        ("2d6 adv", "one d20"),
        ("21 4d6", "20 times"),
        ("20 51d6", "1000 dice"),
        ("d6" + "mi2" * 9, "8 times"),
        *(
            (f"6d10 {words}", "looks like dice notation")
            for words in (
                *(">7", ">= 7", "cs>7", "b1", "x3", "X 3", "!", "!!", "!>8", "t 7", "r<2", "min2", "+ 1 t7"),
                *("fire t7", "[fire] kh1", "fire and 1d4 cold", "drop lowest", "stealth adv"),
            )
        ),
        ("d6)", "did not expect"),
        *((typed, "can't read") for typed in ("2d", "d6+", "(d6", "fire", "1.5", "2d6+fire")),
    ],
)
def test_refusals_come_before_any_die(typed, words):
    with pytest.raises(RuleError, match=words):
        parse(typed)


@given(
    st.text()
    | st.lists(st.sampled_from([*"0123456d%!+-*/() ", "kh", "dl", "d6", *"etrf[]<#", "mi", "rr"])).map(
        "".join
    )
)
def test_any_input_gives_a_result_or_a_refusal(typed):
    try:
        assert all(isinstance(roll.total, int) for roll in parse(typed).roll(ScriptedDice()).rolls)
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


@pytest.mark.parametrize(
    ("typed", "highest"),
    [
        ("2d8+3", 16),
        ("4d6kh3-d4", 18),
        ("2d6!", 12),
        ("3d6kh2dl1", 6),
        ("2d6ma4", 8),
        ("2d6p6", 10),
        ("4df", 4),
    ],
)
def test_the_highest_faces_are_of_the_dice_that_count(typed, highest):
    assert parse(typed).highest_faces == highest


def test_a_repeated_roll_is_refused_wherever_one_total_is_needed(dice):
    expression = parse("2 2d6+1")
    with dice.rolling("d6=1,2,3,4"):
        rolled = expression.roll(dice)
    assert [roll.total for roll in rolled.rolls] == [4, 8]
    for one_total in (lambda: rolled.total, lambda: expression.tokens, lambda: expression.highest_faces):
        with pytest.raises(RuleError, match="2 separate rolls"):
            one_total()
    with pytest.raises(ValueError, match="2 separate rolls"):
        TypeAdapter(DiceText).validate_python("2 2d6+1")


def test_a_roll_that_hardly_ever_stops_is_given_up(dice):
    with pytest.raises(RuleError, match="too long"):
        parse("1000d1000e>1").roll(dice)


def test_avraes_notation_totals_as_avraes_own_roller_does(monkeypatch):
    chance = random.Random(1)
    steps = [
        "kh2",
        "kl2",
        "k>2",
        "k<5",
        "ph1",
        "pl1",
        "p1",
        "p>4",
        "rr1",
        "rr<3",
        "ro<3",
        "ro6",
        "rol1",
        "ra6",
        "ra>3",
        "e6",
        "e>4",
        "mi2",
        "ma5",
    ]
    for seed in range(2000):
        picked = chance.sample(steps, chance.randint(1, 3))
        if {"ph1", "pl1"} <= set(picked) or {"kh2", "kl2"} <= set(picked):
            continue  # on a tie Avrae takes one die as both the highest and the lowest
        if sum(step[0] == "p" for step in picked) > 1:
            continue  # we drop in turn
        typed = f"{chance.randint(2, 6)}d6{''.join(picked)} [fire] + 2 * 1d4"
        theirs = ScriptedDice(seed)
        monkeypatch.setattr(random, "randrange", lambda sides, theirs=theirs: theirs.roll(sides) - 1)
        assert parse(typed).roll(ScriptedDice(seed)).total == d20.roll(typed).total, (typed, seed)


def test_no_word_is_dropped():
    """Each is refused, shown in the label, or applied: without it, the roll is another or none."""
    terms = ["2d6", "5d10", "3d8!", "4df", "7", "+ 3", "- 2", "+ 1d4", "* 2", "+5", "+ 6d12"]
    notation = [
        "t5",
        "f1",
        "d1",
        "k2",
        "kl1",
        "e5",
        "ie6",
        "r2",
        "ir1",
        "ro<3",
        "mi2",
        "ma5",
        "rr1",
        "p2",
        "x3",
        "b1",
        ">4",
        "cs>3",
        "adv",
    ]
    plain = ["fire", "[cold]", "(holy)", "goblin-2", "für", "DC15", "&"]

    def meaning(words):
        try:
            expression = parse(" ".join(words))
        except RuleError:
            return None
        return expression.times, expression.roll(ScriptedDice()).rolls[0], expression

    def as_rolled(words):
        found = meaning(words)
        return found and (found[0], [getattr(part, "pool", part) for part in found[1].parts])

    chance, read = random.Random(1), 0
    for _ in range(4000):
        words = [chance.choice(terms[:5]), *chance.sample(terms[1:] + notation + plain, chance.randint(1, 4))]
        if not (found := meaning(words)):
            continue
        read += 1
        label = found[2].label.split()
        for position, word in enumerate(words):
            if word in plain or (word == "7" and word in label):
                assert word in label, words
            else:
                assert word not in label, words
                assert as_rolled(words[:position] + words[position + 1 :]) != as_rolled(words), (word, words)
        if found[0] == 1:
            assert parse("".join(map(str, found[2].tokens))).tokens == found[2].tokens, words
    assert read > 1000


def test_the_systems_dice_are_fair_and_drop_the_words_that_would_bias_them(monkeypatch):
    highest_first = array("I", [*range(60), 2**32 - 1]).tobytes()
    monkeypatch.setattr(secrets, "token_bytes", lambda _: highest_first)
    dice = SystemDice()
    assert Counter(dice.roll(6) for _ in range(120)) == dict.fromkeys(range(1, 7), 20)
