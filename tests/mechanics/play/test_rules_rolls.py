import pytest

from mechanics.core.characters.character import Status
from mechanics.core.characters.conditions import HIDDEN, VULNERABLE, add_condition
from mechanics.core.characters.resources import fear
from mechanics.core.gear.catalogue import look_up
from mechanics.core.rolls.countdowns import Countdown, CountdownKind, Unjudged
from mechanics.core.rolls.duality import Outcome
from mechanics.core.stats import Trait
from mechanics.play.action import is_attack, roll_action
from mechanics.play.attempt import Attempt
from mechanics.play.flight import roll_flight
from mechanics.play.verdict import judge
from mechanics.school.flight import make_artifact
from mechanics.transformation.state import Transformation, nature_of, transform
from tests.mechanics.helpers import held, hurt, meters, refusal, switch


def countdowns(world):
    return [world.add(Countdown(name=kind, type=kind, start=5, left=5)) for kind in CountdownKind]


@pytest.mark.parametrize(
    ("faces", "outcome", "hope", "stress", "gained", "left"),
    [
        ("1,1", Outcome.CRITICAL, 3, 1, 0, [4, 2, 5, 5, 5]),
        ("7,3", Outcome.SUCCESS_HOPE, 3, 2, 0, [4, 3, 5, 5, 5]),
        ("3,7", Outcome.SUCCESS_FEAR, 2, 2, 1, [4, 4, 4, 5, 5]),
        ("6,3", Outcome.FAILURE_HOPE, 3, 2, 0, [4, 5, 3, 5, 5]),
        ("3,6", Outcome.FAILURE_FEAR, 2, 2, 1, [4, 5, 2, 5, 5]),
    ],
)
def test_the_five_outcomes(world, dice, mira, faces, outcome, hope, stress, gained, left):
    clocks = countdowns(world)
    hurt(mira, stress=2)
    with dice.rolling(f"d12={faces}"):
        roll = roll_action(world, mira, Attempt(trait=Trait.AGILITY, difficulty=12))
    assert (roll.outcome, meters(mira), fear(world) - 1) == (outcome, (0, stress, hope), gained)
    assert [clock.left for clock in clocks] == left


@pytest.mark.parametrize("faces", ["4,4", "9,3", "3,9"])
@pytest.mark.parametrize("kind", ["reaction", "practice"])
def test_reaction_and_practice_rolls_set_off_nothing(world, dice, mira, kind, faces):
    clocks = countdowns(world)
    hurt(mira, stress=2)
    with dice.rolling(f"d12={faces}"):
        roll_action(world, mira, Attempt(difficulty=10, **{kind: True}))
    assert (meters(mira), fear(world), {clock.left for clock in clocks}) == ((0, 2, 2), 1, {5})


@pytest.mark.parametrize(
    ("declared", "extra", "total", "hope"),
    [
        ({"trait": Trait.KNOWLEDGE}, "", 11, 2),
        ({"trait": Trait.PRESENCE}, "", 12, 2),
        ({"trait": Trait.AGILITY, "modifier": -5}, "", 9, 2),
        ({"advantage": True}, "d6=4", 16, 2),
        ({"disadvantage": True}, "d6=4", 8, 2),
        ({"advantage": True, "disadvantage": True}, "", 12, 2),
        ({"experiences": "Tracker"}, "", 14, 1),
        ({"experiences": "Tracker, Sailor", "trait": Trait.AGILITY}, "", 19, 0),
        ({"experiences": "Tracker", "practice": True}, "", 14, 2),
    ],
)
def test_what_is_declared_is_added_and_paid_for(world, dice, mira, declared, extra, total, hope):
    with dice.rolling(f"d12=3,9 {extra}"):
        assert (roll_action(world, mira, Attempt(**declared)).total, mira.hope) == (total, hope)


@pytest.mark.parametrize(("hope", "named"), [(1, "Tracker, Sailor"), (2, "Tracker, Tracker"), (2, "Cook")])
def test_an_experience_must_be_known_affordable_and_used_once(world, dice, mira, hope, named):
    mira.hope = hope
    with dice.rolling(), refusal():
        roll_action(world, mira, Attempt(experiences=named))


@pytest.mark.parametrize("faces", ["9,3", "3,9"])
def test_a_table_may_move_its_own_resources(world, dice, mira, faces):
    switch(world, auto_resources=False)
    with dice.rolling(f"d12={faces}"):
        roll_action(world, mira, Attempt(experiences="Tracker, Sailor"))
    assert (mira.hope, fear(world)) == (2, 1)


@pytest.mark.parametrize(
    ("armor", "declared", "total"),
    [
        ("Leather Longcoat", {"quiet": True}, 14),
        ("Leather Longcoat", {}, 12),
        ("Leather Apron", {"quiet": True}, 12),
        ("Baking Tray Breastplate", {"trait": Trait.AGILITY}, 13),
    ],
)
def test_armor_changes_a_roll(world, dice, mira, armor, declared, total):
    mira.kit.armor = look_up(world, armor)
    with dice.rolling("d12=3,9"):
        assert roll_action(world, mira, Attempt(**declared)).total == total


@pytest.mark.parametrize("state", ["dying", "unconscious"])
def test_the_fallen_react_but_do_not_act(world, dice, mira, state):
    setattr(mira, state, True)
    with refusal():
        roll_action(world, mira, Attempt())
    with dice.rolling("d12=3,9"):
        assert roll_action(world, mira, Attempt(reaction=True)).total == 12


@pytest.mark.parametrize("reaction", [False, True])
def test_the_dead_do_not_roll(world, mira, reaction):
    mira.status = Status.DEAD
    with refusal("dead"):
        roll_action(world, mira, Attempt(reaction=reaction))


@pytest.mark.parametrize(
    ("condition", "attack", "extra", "total"),
    [
        (VULNERABLE, False, "d6=2", 14),
        (VULNERABLE, True, "d6=2", 14),
        (HIDDEN, False, "", 12),
        (HIDDEN, True, "d6=2", 10),
    ],
)
def test_a_target_gives_its_difficulty_and_conditions(
    world, dice, mira, wolf, condition, attack, extra, total
):
    add_condition(world, wolf, condition)
    add_condition(world, mira, HIDDEN)
    with dice.rolling(f"d12=3,9 {extra}"):
        roll = roll_action(world, mira, Attempt(), [wolf], attack)
    assert (roll.total, roll.difficulty, held(mira)) == (total, 12, [] if attack else ["Hidden"])


def test_only_a_spellcast_action_at_an_adversary_is_taken_for_an_attack(mira, wolf):
    assert is_attack(Attempt(), True, [mira, wolf])
    assert not is_attack(Attempt(), True, [mira])
    assert not is_attack(Attempt(), False, [wolf])
    assert not is_attack(Attempt(reaction=True), True, [wolf])


@pytest.mark.parametrize(
    ("tokens", "declared", "script", "total", "left"),
    [
        (0, {}, "d12=9,3 d6=2", 10, 0),
        (2, {}, "d12=9,3", 12, 2),
        (2, {"token": True}, "d12=9 d20=17", 26, 1),
        (2, {"token": True, "practice": True}, "d12=9 d20=17", 26, 2),
    ],
)
def test_a_vampires_tokens(world, dice, mira, tokens, declared, script, total, left):
    transform(world, mira, Transformation.VAMPIRE)
    nature_of(world, mira).tokens = tokens
    with dice.rolling(script):
        assert roll_action(world, mira, Attempt(**declared)).total == total
    assert nature_of(world, mira).tokens == left


@pytest.mark.parametrize(("faces", "stress"), [("9,3", 1), ("3,9", 0)])
def test_wolf_form_marks_a_stress_on_a_roll_with_hope(world, dice, mira, faces, stress):
    transform(world, mira, Transformation.WEREWOLF)
    nature_of(world, mira).shifted = True
    with dice.rolling(f"d12={faces}"):
        roll_action(world, mira, Attempt())
    assert mira.stress.marked == stress


@pytest.mark.parametrize(
    ("faces", "success", "outcome", "left"),
    [
        ("9,3", True, Outcome.SUCCESS_HOPE, [4, 3, 5, 5, 5]),
        ("3,9", True, Outcome.SUCCESS_FEAR, [4, 4, 4, 5, 5]),
        ("9,3", False, Outcome.FAILURE_HOPE, [4, 5, 3, 5, 5]),
        ("3,9", False, Outcome.FAILURE_FEAR, [4, 5, 2, 5, 5]),
    ],
)
def test_the_gms_verdict_ticks_as_a_difficulty_would(world, dice, mira, faces, success, outcome, left):
    clocks = countdowns(world)
    with dice.rolling(f"d12={faces}"):
        roll_action(world, mira, Attempt())
    assert judge(world, world.latest(Unjudged), success) is outcome
    assert ([clock.left for clock in clocks], world.all(Unjudged)) == (left, [])


def test_a_flight_roll_needs_an_artifact_and_takes_off(world, dice, mira):
    with refusal("fly"):
        roll_flight(world, mira, Attempt())
    kite = make_artifact(world, mira, "Kite", None)
    with dice.rolling("d12=9,3"):
        assert roll_flight(world, mira, Attempt(trait=Trait.KNOWLEDGE)).total == 11
    assert (kite.flying, mira.hope) == (True, 3)
