import pytest

from mechanics.colossus import building
from mechanics.colossus.fight import Toppled, perch_of
from mechanics.core.characters.resources import fear
from mechanics.core.creatures.creature import Condition
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.bestiary import Stats
from mechanics.core.fights.damage import take_damage
from mechanics.core.stats import DamageType, Trait
from mechanics.play import stat_blocks
from mechanics.play.abilities.using import adversary_attack
from mechanics.play.action import roll_action
from mechanics.play.aftermath import Unmoved, follow_up
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.climbing import climb
from mechanics.play.conditions import impose
from mechanics.play.tag_team import choose_roll, join_tag_team, start_tag_team
from mechanics.play.weapon_damage import Strike
from tests.mechanics.helpers import arm, refusal, reported


@pytest.fixture
def giant(world):
    giant = building.create_colossus(world, "Giant", Stats(tier=1, major=7, severe=14))
    leg = building.add_segment(world, giant, "Leg", Stats(hp=3, difficulty=11))
    head = building.add_segment(world, giant, "Head", Stats(hp=3, difficulty=15))
    head.climbable = False
    building.set_adjacent(giant, leg, [head])
    building.set_secret(world, giant, False)
    return giant


@pytest.fixture
def whole(world, giant):
    return world.need(Adversary, giant.framework)


@pytest.fixture
def leg(world, giant):
    return world.need(Adversary, giant.segments[0].adversary)


@pytest.fixture
def head(world, giant):
    return world.need(Adversary, giant.segments[1].adversary)


@pytest.mark.parametrize(
    ("declared", "faces", "perch"),
    [
        ({}, "10,3", "Head"),
        ({}, "9,3", "Leg"),
        ({"trait": Trait.FINESSE}, "10,3", "Leg"),
        ({"difficulty": 5}, "2,1", "Head"),
    ],
)
def test_climbing_on_is_free_and_a_leap_is_an_action_roll(
    world, dice, mira, tobin, leg, head, declared, faces, perch
):
    for climber in (mira, tobin):
        with dice.rolling(f"d12={faces}"):
            assert climb(world, climber, leg, Attempt()) is None
            roll = climb(world, climber, head, Attempt(**declared))
        assert (perch_of(world, climber).label, climber.hope) == (perch, 3)
        assert roll.concealed == ("difficulty" not in declared)


def test_a_rider_has_advantage_and_is_safe_from_the_standard_attack(world, dice, mira, leg):
    climb(world, mira, leg, Attempt())
    with dice.rolling("d12=1,2 d6=3"):
        assert attack(world, mira, Strike(), Attempt(), [leg])[0].total == 7
    with refusal("standard"):
        adversary_attack(world, leg, [mira], Attempt())
    with dice.rolling("d20=19 d4=1"):
        adversary_attack(world, leg, [mira], Attempt(), "1d4")
    assert mira.hp.marked == 1


def test_a_broken_or_secret_segment_and_the_framework_make_no_attack(world, mira, giant, whole, leg, head):
    giant.segments[0].broken, head.secret = True, True
    for part in (leg, head, whole):
        with refusal():
            adversary_attack(world, part, [mira], Attempt())


def test_the_whole_has_its_hardest_segments_difficulty_and_takes_no_attack(world, dice, mira, whole):
    assert roll_action(world, mira, Attempt(), [whole]).difficulty == 15
    mira.hope = 6
    with dice.rolling(), refusal("segments"):
        attack(world, mira, Strike(), Attempt(), [whole])
    with refusal("segments"):
        start_tag_team(world, mira, 1, Attempt(), target=whole)


def test_it_falls_with_its_last_segment(world, giant, leg, head):
    for part, defeated in ((leg, False), (head, True)):
        world.facts.clear()
        take_damage(world, part, 14, DamageType.PHYSICAL)
        follow_up(world)
        assert giant.defeated == defeated
        assert len(reported(world, Toppled)) == defeated


@pytest.mark.parametrize("colossal", [True, False])
def test_a_hook_pulls_the_attacker_to_a_colossus(world, dice, mira, leg, wolf, colossal):
    arm(world, mira, "Towline Hook")
    with dice.rolling("d12=9,8 d6=1"):
        attack(world, mira, Strike(), Attempt(), [leg if colossal else wolf])
    follow_up(world)
    assert reported(world, Unmoved) == [Unmoved(mira, leg)] * colossal


def test_tag_teams_against_a_colossus_are_unlimited_and_uncounted(world, dice, mira, tobin, giant):
    for defeated in (False, False, True):
        mira.hope, giant.defeated = 3, defeated
        team = start_tag_team(world, mira, 1, Attempt())
        with dice.rolling("d12=1,2,1,2"):
            join_tag_team(world, team, tobin)
        choose_roll(world, team, mira)
    assert fear(world) == 8


def test_broken_is_no_ordinary_condition_on_a_segment(world, leg, wolf):
    impose(world, wolf, Condition(name="Broken"))
    impose(world, leg, Condition(name="Dazed"))
    with refusal("Broken"):
        impose(world, leg, Condition(name="broken"))


def test_each_number_is_edited_on_the_part_that_holds_it(world, giant, whole, leg, wolf):
    for part, stats in (
        (leg, Stats(major=9)),
        (whole, Stats(hp=9)),
        (whole, Stats(major=0)),
        (leg, Stats(horde=2)),
    ):
        with refusal():
            stat_blocks.change(world, part, stats, None, None)
    stat_blocks.change(world, leg, Stats(hp=9), "Giant Foot", None)
    assert (leg.name, leg.hp.slots, leg.secret) == ("Giant Foot", 9, False)
    stat_blocks.change(world, whole, Stats(tier=2, major=9), "Titan", True)
    assert (leg.name, leg.tier, leg.secret, whole.major) == ("Titan Foot", 2, True, 9)
    stat_blocks.change(world, wolf, Stats(hp=9), "Warg", True)
    stat_blocks.change(world, wolf, Stats(major=9), None, None)
    assert (wolf.name, wolf.hp.slots, wolf.major, wolf.secret) == ("Warg", 9, 9, True)
