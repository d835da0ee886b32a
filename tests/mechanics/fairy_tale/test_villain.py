import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.errors import RuleError
from mechanics.fairy_tale import villain as rules
from mechanics.fairy_tale.prompts import built_in, set_prompts
from mechanics.fairy_tale.villain import Stage, waiting_on
from tests.helpers import Memory, ScriptedDice


def begun(world, pile=15):
    villain = rules.start(world, 9, pile=pile)
    for user in (1, 2, 3):
        rules.join(world, villain, user)
    assert waiting_on(villain) is None
    rules.begin(world, villain)
    return villain


@given(st.integers(0, 45), st.integers(1, 40), st.integers(0, 999))
def test_the_pile_is_the_gms_list_topped_up_without_repeats(own, pile, seed):
    world = Memory(ScriptedDice(seed)).world()
    texts = [f"Question {n}?" for n in range(own)]
    set_prompts(world, texts)
    villain = begun(world, pile)
    for turn in range(pile):
        assert waiting_on(villain) == turn % 3 + 1
        rules.answer(world, villain, "Yes")
    asked = {answer.prompt for answer in villain.answers}
    assert (len(asked), len(asked & set(texts))) == (pile, min(own, pile))
    assert villain.stage is Stage.FINISHED and waiting_on(villain) is None


def test_lists_are_tidied_and_bounded(world):
    assert len(set(built_in())) == 40
    assert set_prompts(world, [" Why? ", "", "WHY?", "How?"]).texts == ["Why?", "How?"]
    for texts in (["x" * 201], map(str, range(201))):
        with pytest.raises(RuleError, match="200"):
            set_prompts(world, texts)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("pass3 answer", 2),
        ("pass3 remove", 3),
        ("pass3 pass2 answer", 2),
        ("pass3 skip", 1),
        ("pass3 leave3", 1),
        ("pass3 leave1 answer", 2),
        ("pass2 leave1 skip", 3),
        ("skip answer", 3),
        ("answer leave1 answer", 3),
        ("answer answer join4 answer", 4),
        ("leave1 leave2 leave3", None),
        ("leave1 leave2 leave3 join4", 4),
    ],
)
def test_whose_turn_follows(world, moves, expected):
    villain = begun(world)
    acts = {"pass": rules.pass_to, "leave": rules.leave, "join": rules.join}
    acts |= {"skip": rules.skip, "remove": rules.remove_prompt}
    for move in moves.split():
        if move == "answer":
            rules.answer(world, villain, "Yes")
        elif move[-1].isdigit():
            acts[move[:-1]](world, villain, int(move[-1]))
        else:
            acts[move](world, villain)
    assert waiting_on(villain) == expected
