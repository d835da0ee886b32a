import pytest

from mechanics.colossus.power import FinalPower
from mechanics.core.characters.character import Status
from mechanics.core.characters.conditions import add_condition
from mechanics.core.characters.downtime import Move, MoveMade, Pick, RestCount, RestStage, open_rest
from mechanics.core.characters.resources import fear
from mechanics.core.creatures.creature import Condition
from mechanics.core.rolls.countdowns import Countdown, CountdownKind, LongTermTick
from mechanics.core.state.calendar import Calendar
from mechanics.core.stats import Until
from mechanics.play.rest import begin_rest, cancel_rest, choose_move, finish_rest, offered_moves
from mechanics.transformation.state import Transformation, is_a, nature_of, transform
from tests.mechanics.helpers import held, hurt, meters, refusal, reported, switch

SHORT, LONG = False, True


def take_rest(world, long, *picks, interrupted=False):
    """Each pick is a character, a move and perhaps an ally."""
    rest = begin_rest(world, long, 1, 2)
    for character, move, *ally in picks:
        choose_move(world, rest, character, Pick(move=move, ally=ally[0].key if ally else None), None)
    finish_rest(world, rest, interrupted)


@pytest.mark.parametrize(
    ("long", "level", "move", "script", "after"),
    [
        (SHORT, 1, Move.TEND, "d4=2", (2, 5, 2, 3)),
        (SHORT, 5, Move.TEND, "d4=1", (1, 5, 2, 3)),
        (SHORT, 1, Move.CLEAR_STRESS, "d4=3", (5, 1, 2, 3)),
        (SHORT, 1, Move.REPAIR, "d4=1", (5, 5, 2, 1)),
        (SHORT, 1, Move.PREPARE, "", (5, 5, 3, 3)),
        (LONG, 1, Move.TEND, "", (0, 5, 2, 3)),
        (LONG, 1, Move.CLEAR_STRESS, "", (5, 0, 2, 3)),
        (LONG, 1, Move.REPAIR, "", (5, 5, 2, 0)),
        (LONG, 1, Move.PREPARE, "", (5, 5, 3, 3)),
        (LONG, 1, Move.PROJECT, "", (5, 5, 2, 3)),
    ],
)
def test_each_downtime_move(world, dice, mira, long, level, move, script, after):
    mira.level = level
    hurt(mira, 5, 5, 3)
    with dice.rolling(f"{script} d4=1"):
        take_rest(world, long, (mira, move))
    assert (*meters(mira), mira.armor_marked) == after


def test_preparing_gives_two_hope_only_in_company(world, mira, tobin):
    mira.hope = tobin.hope = 0
    take_rest(world, SHORT, (mira, Move.PREPARE), (mira, Move.PREPARE), (tobin, Move.REPAIR))
    assert (mira.hope, tobin.hope) == (2, 0)
    take_rest(world, SHORT, (mira, Move.PREPARE), (tobin, Move.PREPARE))
    assert (mira.hope, tobin.hope) == (4, 2)


def test_wounds_and_armor_may_be_an_allys(world, mira, tobin):
    hurt(mira, 3, 3, 3)
    hurt(tobin, 3, 3, 3)
    take_rest(
        world, LONG, (mira, Move.TEND, tobin), (mira, Move.REPAIR, tobin), (tobin, Move.CLEAR_STRESS, tobin)
    )
    assert [(*meters(c), c.armor_marked) for c in (mira, tobin)] == [(3, 3, 2, 3), (0, 0, 2, 0)]


@pytest.mark.parametrize(
    ("move", "state"),
    [
        (Move.CLEAR_STRESS, {}),
        (Move.PREPARE, {}),
        (Move.TEND, {"status": Status.AWAY}),
        (Move.TEND, {"dying": True}),
    ],
)
def test_what_cannot_be_done_for_an_ally(world, mira, tobin, move, state):
    for field, value in state.items():
        setattr(tobin, field, value)
    with refusal():
        choose_move(world, begin_rest(world, SHORT, 1, 2), mira, Pick(move=move, ally=tobin.key), None)


def test_a_third_move_is_refused_but_may_replace_one(world, mira):
    rest = begin_rest(world, SHORT, 1, 2)
    for slot in (None, None):
        choose_move(world, rest, mira, Pick(move=Move.PREPARE), slot)
    with refusal():
        choose_move(world, rest, mira, Pick(move=Move.REPAIR), None)
    choose_move(world, rest, mira, Pick(move=Move.REPAIR), 1)
    finish_rest(world, rest)
    assert mira.hope == 3


@pytest.mark.parametrize(
    ("feasts", "long", "moves"),
    [
        (False, SHORT, {Move.TEND, Move.CLEAR_STRESS, Move.REPAIR, Move.PREPARE}),
        (False, LONG, {Move.TEND, Move.CLEAR_STRESS, Move.REPAIR, Move.PREPARE, Move.PROJECT}),
        (True, SHORT, {Move.FEAST, Move.REPAIR}),
        (True, LONG, {Move.FEAST, Move.REPAIR, Move.PROJECT}),
    ],
)
def test_the_moves_on_offer(world, mira, feasts, long, moves):
    switch(world, feasts=feasts)
    rest = begin_rest(world, long, 1, 2)
    assert set(offered_moves(world, rest)) == moves
    for move in set(Move) - moves:
        with refusal():
            choose_move(world, rest, mira, Pick(move=move), None)


@pytest.mark.parametrize(
    ("long", "interrupted", "script", "gained", "in_a_row", "wakes"),
    [
        (SHORT, False, "d4=3", 3, 2, False),
        (SHORT, True, "", 0, 1, False),
        (LONG, False, "d4=3", 5, 0, True),
        (LONG, True, "d4=3", 3, 2, False),
    ],
)
def test_only_a_finished_long_rest_counts_as_long(
    world, dice, mira, tobin, long, interrupted, script, gained, in_a_row, wakes
):
    world.one(RestCount).short_in_a_row = 1
    hurt(mira, hp=6)
    mira.unconscious = True
    world.add(Countdown(name="War", type=CountdownKind.LONG_TERM, start=4, left=4))
    with dice.rolling(script):
        take_rest(world, long, interrupted=interrupted)
    assert (fear(world) - 2, world.one(RestCount).short_in_a_row) == (gained, in_a_row)
    assert (mira.unconscious, tobin.unconscious) == (not wakes, False)
    assert (world.one(LongTermTick).owed, open_rest(world)) == (wakes, None)


@pytest.mark.parametrize(("long", "script", "hp"), [(SHORT, "", 5), (LONG, "d4=1,1", 3)])
def test_an_interrupted_rest_heals_one_step_less(world, dice, mira, long, script, hp):
    hurt(mira, hp=5)
    with dice.rolling(script):
        take_rest(world, long, (mira, Move.TEND), interrupted=True)
    assert mira.hp.marked == hp


def test_an_allys_tending_wakes_the_unconscious(world, dice, mira, tobin):
    hurt(mira, hp=6)
    mira.unconscious = True
    with dice.rolling("d4=1,1"):
        take_rest(world, SHORT, (tobin, Move.TEND, mira))
    assert (mira.hp.marked, mira.unconscious) == (4, False)


def test_the_fourth_rest_in_a_row_must_be_long(world, mira):
    for _ in range(3):
        take_rest(world, SHORT)
    with refusal("long"):
        begin_rest(world, SHORT, 1, 2)
    take_rest(world, LONG)
    assert not begin_rest(world, SHORT, 1, 2).long


def test_one_rest_at_a_time_and_a_cancelled_one_gives_nothing(world, mira):
    rest = begin_rest(world, SHORT, 1, 2)
    choose_move(world, rest, mira, Pick(move=Move.PREPARE), None)
    assert begin_rest(world, SHORT, 2, 2) is rest
    with refusal():
        begin_rest(world, LONG, 1, 2)
    cancel_rest(world, rest)
    with refusal():
        finish_rest(world, rest)
    assert (mira.hope, fear(world), open_rest(world)) == (2, 1, None)


def test_a_rest_ends_what_lasts_until_one_unless_gained_during_it(world, mira, wolf):
    for creature in (mira, wolf):
        add_condition(world, creature, Condition(name="Blessed", until=Until.REST))
        add_condition(world, creature, Condition(name="Dazed"))
    world.step += 1
    rest = begin_rest(world, SHORT, 1, 2)
    add_condition(world, mira, Condition(name="Fed", until=Until.REST))
    wolf.engaged = True
    finish_rest(world, rest)
    assert (held(mira), held(wolf), wolf.engaged) == (["Dazed", "Fed"], ["Dazed"], False)


@pytest.mark.parametrize(("long", "tokens"), [(SHORT, 3), (LONG, 2)])
def test_a_long_rest_costs_a_vampire_a_token(world, mira, long, tokens):
    transform(world, mira, Transformation.VAMPIRE)
    nature_of(world, mira).tokens = 3
    take_rest(world, long)
    assert nature_of(world, mira).tokens == tokens


def test_lycanthropy_advances_for_whoever_does_not_halt_it(world, mira, tobin):
    nature_of(world, mira).lycanthropy = nature_of(world, tobin).lycanthropy = 1
    take_rest(world, SHORT, (mira, Move.HALT))
    assert [is_a(world, c, Transformation.WEREWOLF) for c in (mira, tobin)] == [False, True]
    with refusal():
        take_rest(world, SHORT, (tobin, Move.HALT))


def test_the_reanimated_regain_loadout_but_not_hp(world, mira):
    transform(world, mira, Transformation.REANIMATED)
    hurt(mira, hp=3)
    take_rest(world, LONG, (mira, Move.LOADOUT), (mira, Move.TEND))
    assert (nature_of(world, mira).loadout, mira.hp.marked) == (2, 3)


@pytest.mark.parametrize(
    ("long", "interrupted", "power"), [(SHORT, False, 1), (LONG, False, 2), (LONG, True, 1)]
)
def test_rests_feed_the_final_colossus(world, long, interrupted, power):
    switch(world, colossus=True)
    take_rest(world, long, interrupted=interrupted)
    assert world.one(FinalPower).power == power


@pytest.mark.parametrize("interrupted", [False, True])
def test_a_project_needs_the_whole_long_rest(world, mira, interrupted):
    rest = begin_rest(world, LONG, 1, 2)
    rest.days = 5
    choose_move(world, rest, mira, Pick(move=Move.PROJECT, note="A map"), None)
    finish_rest(world, rest, interrupted)
    assert reported(world, MoveMade) == ([] if interrupted else [MoveMade("Mira", Move.PROJECT, "A map")])
    assert rest.stage is (RestStage.INTERRUPTED if interrupted else RestStage.FINISHED)
    assert world.one(Calendar).day == (1 if interrupted else 6)
