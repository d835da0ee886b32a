import pytest

from mechanics.core.characters.character import Status
from mechanics.core.characters.resources import face_death, mark_hp
from mechanics.core.state.calendar import pass_days
from mechanics.play import death
from mechanics.play.action import roll_action
from mechanics.play.aftermath import follow_up
from mechanics.play.attempt import Attempt
from mechanics.transformation.state import Transformation, transform
from tests.mechanics.helpers import hurt, meters, refusal, switch

MOVES = [death.blaze_of_glory, death.avoid_death, death.risk_it_all]


@pytest.fixture
def fallen(world, mira):
    mark_hp(world, mira, 6)
    return mira


def test_a_blaze_of_glory_is_one_critical_and_then_death(world, dice, fallen):
    death.blaze_of_glory(world, fallen)
    assert fallen.status is Status.PRESENT
    with dice.rolling():
        assert roll_action(world, fallen, Attempt(difficulty=40)).critical
    assert (fallen.status, fallen.blazing) == (Status.DEAD, False)


@pytest.mark.parametrize("kind", ["reaction", "practice"])
def test_a_blaze_of_glory_waits_for_an_action_roll(world, dice, fallen, kind):
    death.blaze_of_glory(world, fallen)
    with dice.rolling("d12=2,3"):
        assert not roll_action(world, fallen, Attempt(difficulty=10, **{kind: True})).succeeded
    assert (fallen.status, fallen.blazing) == (Status.PRESENT, True)


@pytest.mark.parametrize(("level", "face", "scars"), [(1, 1, 1), (1, 2, 0), (5, 4, 1), (5, 5, 1), (5, 6, 0)])
def test_avoiding_death_scars_at_or_under_the_level(world, dice, fallen, level, face, scars):
    fallen.level, fallen.hope = level, 6
    with dice.rolling(f"d12={face}"):
        assert death.avoid_death(world, fallen) == death.Avoided(face, bool(scars))
    assert (fallen.scars, meters(fallen)) == (scars, (6, 0, 6 - scars))
    assert (fallen.unconscious, fallen.dying, fallen.status) == (True, False, Status.PRESENT)


def test_scarring_the_last_hope_slot_retires_for_good(world, dice, fallen):
    fallen.scars, fallen.hope = 5, 1
    with dice.rolling("d12=1"):
        death.avoid_death(world, fallen)
    assert (fallen.status, fallen.hope) == (Status.RETIRED, 0)
    with refusal("Scars"):
        death.bring_back(world, fallen)


@pytest.mark.parametrize(
    ("faces", "stress", "status", "after"),
    [
        ("4,5", 3, Status.DEAD, (6, 3)),
        ("1,1", 3, Status.PRESENT, (0, 0)),
        ("4,3", 0, Status.PRESENT, (2, 0)),
        ("12,3", 3, Status.PRESENT, (0, 0)),
    ],
)
def test_risk_it_all_with_nothing_to_choose(world, dice, fallen, faces, stress, status, after):
    hurt(fallen, hp=6, stress=stress)
    with dice.rolling(f"d12={faces}"):
        death.risk_it_all(world, fallen)
    assert (fallen.status, meters(fallen)) == (status, (*after, 2))
    assert not fallen.dying and not death.reprieve_of(world, fallen)


@pytest.mark.parametrize(("hp", "after"), [(0, (5, 1)), (1, (4, 2)), (4, (1, 5))])
def test_the_hope_die_is_split_between_hp_and_stress(world, dice, fallen, hp, after):
    hurt(fallen, hp=6, stress=5)
    with dice.rolling("d12=5,2"):
        death.risk_it_all(world, fallen)
    reprieve = death.reprieve_of(world, fallen)
    for impossible in (-1, 5):
        with refusal():
            death.take_reprieve(world, reprieve, impossible)
    death.take_reprieve(world, reprieve, hp)
    assert (meters(fallen)[:2], death.reprieve_of(world, fallen)) == (after, None)


def test_falling_again_forfeits_an_unsplit_hope_die(world, dice, fallen):
    hurt(fallen, hp=6, stress=5)
    with dice.rolling("d12=5,2"):
        death.risk_it_all(world, fallen)
    mark_hp(world, fallen, 1)
    with refusal():
        death.take_reprieve(world, death.reprieve_of(world, fallen), 1)
    death.blaze_of_glory(world, fallen)
    assert not death.reprieve_of(world, fallen)


@pytest.mark.parametrize(
    ("hp", "stress", "points", "ways"),
    [(6, 2, 3, [(3, 0), (2, 1), (1, 2)]), (1, 6, 3, [(1, 2), (0, 3)]), (2, 1, 9, [(2, 1)])],
)
def test_no_split_wastes_a_point(mira, hp, stress, points, ways):
    hurt(mira, hp, stress)
    assert death.splits(mira, points) == ways


def test_a_death_move_without_wounds_spends_the_hope_die_on_stress(world, dice, mira):
    hurt(mira, stress=5)
    face_death(world, mira)
    with dice.rolling("d12=3,2"):
        death.risk_it_all(world, mira)
    assert (meters(mira), mira.dying) == ((0, 2, 2), False)


@pytest.mark.parametrize(
    ("slots", "pay", "status", "hp"),
    [
        (6, True, Status.PRESENT, (3, 5)),
        (2, True, Status.PRESENT, (0, 1)),
        (6, False, Status.DEAD, (6, 6)),
        (1, True, Status.DEAD, (1, 1)),
    ],
)
def test_the_reanimated_may_buy_a_failed_risk_with_an_hp_slot(world, dice, fallen, slots, pay, status, hp):
    transform(world, fallen, Transformation.REANIMATED)
    fallen.hp.resize(slots)
    with refusal():
        death.persist(world, fallen, pay)
    with dice.rolling("d12=2,9"):
        death.risk_it_all(world, fallen)
    with refusal():
        death.avoid_death(world, fallen)
    assert death.persist(world, fallen, pay) == (2 if status is Status.PRESENT else 0)
    assert (fallen.status, (fallen.hp.marked, fallen.hp.slots), fallen.dying) == (status, hp, False)


@pytest.mark.parametrize("move", MOVES)
def test_a_death_move_must_be_owed(world, mira, move):
    with refusal():
        move(world, mira)


@pytest.mark.parametrize("first", MOVES[:2])
@pytest.mark.parametrize("sheets", [True, False])
def test_only_one_death_move_is_made(world, fallen, first, sheets):
    switch(world, sheets=sheets)
    first(world, fallen)
    with refusal("already"):
        death.risk_it_all(world, fallen)


@pytest.mark.parametrize(("less_lethal", "status"), [(False, Status.DEAD), (True, Status.RECOVERING)])
def test_whoever_is_brought_back_has_an_hp_to_stand_on(world, fallen, less_lethal, status):
    switch(world, less_lethal=less_lethal)
    death.die(world, fallen)
    assert fallen.status is status
    death.bring_back(world, fallen)
    assert (fallen.status, fallen.hp.marked, fallen.dying) == (Status.PRESENT, 5, False)


def test_the_shadow_touched_are_lost_to_their_last_scar(world, dice, fallen):
    transform(world, fallen, Transformation.SHADOW_TOUCHED)
    fallen.scars, fallen.hope = 5, 1
    with dice.rolling("d12=1"):
        death.avoid_death(world, fallen)
    assert (fallen.status, fallen.unconscious) == (Status.LOST, False)


def test_equal_dice_cost_the_reanimated_nothing(world, dice, fallen):
    transform(world, fallen, Transformation.REANIMATED)
    with dice.rolling("d12=3,3"):
        death.risk_it_all(world, fallen)
    assert (fallen.hp.free, fallen.dying) == (6, False)


def test_with_sheets_kept_elsewhere_the_player_says_when_they_fall(world, mira):
    switch(world, sheets=False)
    death.blaze_of_glory(world, mira)
    assert mira.blazing


@pytest.mark.parametrize(("status", "marked"), [(Status.DEAD, 3), (Status.AWAY, 6)])
def test_coming_back_heals_nobody_else(world, mira, status, marked):
    mira.status, mira.hp.marked = status, marked
    death.bring_back(world, mira)
    assert mira.hp.marked == marked


@pytest.mark.parametrize(("days", "status", "marked"), [(6, Status.RECOVERING, 6), (7, Status.PRESENT, 0)])
def test_a_stay_in_the_infirmary_ends_with_the_calendar(world, fallen, days, status, marked):
    death.send_to_infirmary(world, fallen, 1)
    pass_days(world, days)
    follow_up(world)
    assert (fallen.status, fallen.hp.marked, fallen.dying) == (status, marked, False)
