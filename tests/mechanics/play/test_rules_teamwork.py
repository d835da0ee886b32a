import pytest

from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import fear
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.stats import DamageType, Trait
from mechanics.play import group
from mechanics.play.action import roll_action
from mechanics.play.attempt import Attempt
from mechanics.play.session import end_session
from mechanics.play.tag_team import DamageSummed, choose_roll, close_tag_team, join_tag_team, start_tag_team
from tests.mechanics.helpers import arm, refusal, reported


@pytest.fixture
def wren(world):
    return world.add(Character(name="Wren"))


def tag_team(world, initiator, attempt=None, **details):
    initiator.hope = 5
    return start_tag_team(world, initiator, 1, attempt or Attempt(), **details)


def test_helpers_pay_a_hope_and_only_the_highest_advantage_die_counts(world, dice, mira, tobin, wren):
    call = group.ask_for_help(world, mira, 1, None, None)
    for helper in (tobin, wren):
        group.give_help(world, call, helper)
    with dice.rolling("d12=6,7 d6=2,3,4"):
        assert roll_action(world, mira, Attempt(trait=Trait.FINESSE, advantage=True)).total == 18
    assert (tobin.hope, wren.hope, call.open) == (1, 1, False)


def test_help_waits_for_an_action_roll(world, dice, mira, tobin):
    call = group.ask_for_help(world, mira, 1, Trait.AGILITY, 15)
    group.give_help(world, group.ask_for_help(world, mira, 1, None, None), tobin)
    with dice.rolling("d12=3,4 d12=3,4 d6=6"):
        assert roll_action(world, mira, Attempt(reaction=True)).total == 7
        roll = group.roll_with_help(world, call)
    assert (roll.total, roll.difficulty) == (15, 15)


def test_each_ally_helps_once_and_is_repaid_if_nobody_rolls(world, mira, tobin, wren):
    call = group.ask_for_help(world, mira, 1, None, None)
    group.give_help(world, call, tobin)
    wren.unconscious = True
    for helper in (mira, tobin, wren):
        with refusal():
            group.give_help(world, call, helper)
    group.close_help(world, call)
    assert (mira.hope, tobin.hope, wren.hope, call.open) == (2, 2, 2, False)


@pytest.mark.parametrize(
    ("faces", "total"), [(["9,3", "3,9"], 14), (["9,3", "3,8"], 12), (["8,3", "3,8"], 10), ([], 12)]
)
def test_each_reaction_moves_the_leaders_roll_by_one(world, dice, mira, tobin, wren, faces, total):
    action = group.open_group(world, mira, 1, Trait.AGILITY, 12, "Sneak")
    for member, pair in zip((tobin, wren), faces, strict=False):
        with dice.rolling(f"d12={pair}"):
            group.join_group(world, action, member, Attempt())
    with dice.rolling("d12=7,3"):
        roll = group.lead_group(world, action)
    assert (roll.total, roll.difficulty, action.open) == (total, 12, False)
    assert (mira.hope, tobin.hope, wren.hope, fear(world)) == (3, 2, 2, 3)


def test_everyone_but_the_leader_reacts_once(world, mira, tobin, wren):
    action = group.open_group(world, mira, 1, None, 12, "")
    group.join_group(world, action, tobin, Attempt())
    wren.unconscious = True
    for member in (mira, tobin, wren):
        with refusal():
            group.join_group(world, action, member, Attempt())


@pytest.mark.parametrize(("chosen", "total", "hope", "gained"), [(0, 16, (2, 2), 0), (1, 12, (1, 1), 2)])
def test_one_tag_team_roll_stands_for_both(world, dice, mira, tobin, chosen, total, hope, gained):
    clock = world.add(Countdown(name="Tide", start=5, left=5))
    team = tag_team(world, mira, Attempt(trait=Trait.AGILITY, difficulty=13, experiences="Tracker"))
    with dice.rolling("d12=9,3 d12=2,5"):
        join_tag_team(world, team, tobin, Trait.STRENGTH, experiences="Sailor")
    with refusal():
        close_tag_team(world, team)
    roll = choose_roll(world, team, (mira, tobin)[chosen])
    assert (roll.total, roll.difficulty, team.open) == (total, 13, False)
    assert ((mira.hope, tobin.hope), fear(world) - 2, clock.left) == (hope, gained, 4)


@pytest.mark.parametrize(
    ("script", "resists", "marked"),
    [
        ("d12=2,3 d12=9,8", [], 0),
        ("d12=9,3 d12=1,2 d8=3 d10=3", [], 2),
        ("d12=9,3 d12=1,2 d8=3 d10=3", [DamageType.PHYSICAL], 2),
        ("d12=9,3 d12=1,2 d8=3 d10=3", list(DamageType), 1),
        ("d12=2,2 d12=1,2 d8=1 d10=1", [], 3),
    ],
)
def test_tag_team_damage_is_one_hit(world, dice, mira, tobin, wolf, script, resists, marked):
    arm(world, mira, "Cleaver")
    arm(world, tobin, "Enchanted Hammer")
    wolf.resists = resists
    team = tag_team(world, mira, target=wolf)
    with dice.rolling(script):
        join_tag_team(world, team, tobin)
        choose_roll(world, team, mira)
    assert wolf.hp.marked == marked


def test_a_character_starts_one_tag_team_per_game_session(world, mira, tobin):
    team = tag_team(world, mira)
    close_tag_team(world, team)
    assert mira.hope == 5
    team = tag_team(world, mira)
    join_tag_team(world, team, tobin)
    choose_roll(world, team, tobin)
    with refusal("session"):
        tag_team(world, mira)
    assert tag_team(world, tobin).open
    assert end_session(world) == 1
    assert tag_team(world, mira).open


@pytest.mark.parametrize(("hope", "experiences"), [(2, None), (3, "Tracker")])
def test_a_tag_team_must_be_affordable(world, mira, hope, experiences):
    mira.hope = hope
    with refusal("Hope"):
        start_tag_team(world, mira, 1, Attempt(experiences=experiences))


def test_who_cannot_be_in_a_tag_team_or_its_target(world, mira, tobin, wren, wolf, bear):
    wolf.secret, bear.hp.marked = True, 6
    for target in (mira, tobin, wolf, bear):
        with refusal():
            tag_team(world, mira, partner=tobin, target=target)
    team = tag_team(world, mira, partner=tobin)
    for partner in (mira, wren):
        with refusal():
            join_tag_team(world, team, partner)
    join_tag_team(world, team, tobin)
    with refusal():
        join_tag_team(world, team, tobin)
    with refusal():
        choose_roll(world, team, wren)


def test_each_character_has_their_own_call_for_help(world, mira, tobin):
    calls = [group.ask_for_help(world, asker, 1, None, None) for asker in (mira, tobin)]
    assert [call.owner for call in calls] == [mira.key, tobin.key]


def test_a_tag_team_critical_is_resonant_and_may_take_the_last_hope(world, dice, mira, tobin, wolf):
    arm(world, tobin, "Cleaver", "Hallowed Shield")
    mira.hope = 4
    team = start_tag_team(world, mira, 1, Attempt(experiences="Tracker"), target=wolf)
    with dice.rolling("d12=2,2 d12=1,2 d4=1 d8=1"):
        join_tag_team(world, team, tobin)
        choose_roll(world, team, mira)
    assert (mira.hope, tobin.hope) == (1, 4)


def test_each_picks_their_weapon_and_an_untracked_target_is_the_gms_call(world, dice, mira, tobin):
    for character in (mira, tobin):
        arm(world, character, "Cleaver", "Table Shield")
    team = tag_team(world, mira, weapon="Table Shield")
    with dice.rolling("d12=9,3 d12=1,2 d6=5 d4=3"):
        join_tag_team(world, team, tobin, weapon="Unarmed")
        choose_roll(world, team, mira)
    assert reported(world, DamageSummed) == [DamageSummed([5, 3], undecided=True)]


def test_nobody_is_their_own_partner(world, mira):
    with refusal("two"):
        tag_team(world, mira, partner=mira)
    with refusal("two"):
        join_tag_team(world, tag_team(world, mira), mira)


def test_help_goes_only_to_whoever_asked(world, dice, mira, tobin, wren):
    call = group.ask_for_help(world, mira, 1, None, None)
    group.give_help(world, call, tobin)
    with dice.rolling("d12=3,4"):
        assert roll_action(world, wren, Attempt()).total == 7
    assert call.open
