import pytest

from mechanics.core.state.calendar import Calendar
from mechanics.faction import objectives, week
from mechanics.faction.factions import Faction, Holding, add_holding, relate, relationships, remove_holding
from mechanics.faction.objectives import add_objective, tick_objective
from mechanics.faction.outcomes import Achieved, settle_objective
from tests.mechanics.helpers import refusal


@pytest.fixture
def guild(world):
    return world.add(Faction(name="Guild"))


@pytest.fixture
def crown(world):
    return world.add(Faction(name="Crown"))


def goals(world, faction, *lengths):
    return [add_objective(world, faction, f"Goal {n}", length, False) for n, length in enumerate(lengths)]


def running(held):
    return [int(objective.running) for objective in held]


@pytest.mark.parametrize("holding", Holding)
def test_a_card_holds_three_of_a_kind_each_once(world, guild, holding):
    for text in ("Ships", "Spies", "Gold"):
        add_holding(world, guild, holding, text)
    with refusal("at most"):
        add_holding(world, guild, holding, "Land")
    assert remove_holding(guild, holding, "spies") == "Spies"
    with refusal("already"):
        add_holding(world, guild, holding, "ships")
    assert getattr(guild, f"{holding}s") == guild.assets + guild.problems == ["Ships", "Gold"]


def test_a_relationship_is_mutual_and_as_secret_as_either_faction(world, guild, crown):
    cult = world.add(Faction(name="Cult", secret=True))
    relate(world, cult, guild, 1)
    relate(world, guild, crown, 3)
    relate(world, crown, guild, -2)
    assert relationships(world, to_gm=True) == [(guild, crown, -2), (guild, cult, 1)]
    assert relationships(world, to_gm=False) == [(guild, crown, -2)]
    with refusal():
        relate(world, guild, guild, 1)


@pytest.mark.parametrize("length", [3, 7, 9, 11])
def test_a_countdown_is_ten_or_four_to_six(world, guild, length):
    with refusal("length"):
        goals(world, guild, length)


def test_one_major_and_two_minor_countdowns_run_and_the_oldest_waiting_is_next(world, guild, crown):
    goals(world, crown, 10, 4, 4)
    held = goals(world, guild, 10, 10, 10, 4, 5, 6)
    assert running(held) == [1, 0, 0, 1, 1, 0]
    assert [objective.left for objective in held] == [10, 10, 10, 4, 5, 6]
    objectives.remove_objective(world, held.pop(0))
    assert running(held) == [1, 0, 1, 1, 0]


@pytest.mark.parametrize("length", [10, 4])
def test_a_fourth_objective_of_a_kind_is_refused(world, guild, length):
    goals(world, guild, length, length, length)
    with refusal("at most"):
        add_objective(world, guild, "More", length, False)


def test_a_faction_has_each_goal_once(world, guild):
    _, second = goals(world, guild, 4, 4)
    assert objectives.find_objective(world, guild, "goal 1") is second
    with refusal("already"):
        objectives.reword(world, second, "goal 0")


def test_a_waiting_countdown_starts_only_in_anothers_place(world, guild):
    first, second = held = goals(world, guild, 10, 10)
    tick_objective(first, 3)
    with refusal("waiting"):
        tick_objective(second, 1)
    for started, paused in ((second, None), (first, None), (second, second)):
        with refusal():
            objectives.start_instead(world, started, paused)
    objectives.start_instead(world, second, first)
    assert (running(held), first.left) == ([0, 1], 7)


@pytest.mark.parametrize(
    ("left", "by", "after"), [(5, 1, 4), (3, 2, 1), (2, 9, 0), (3, -1, 4), (3, -9, 5), (0, -1, 1)]
)
def test_the_fiction_ticks_either_way_within_the_length(world, guild, left, by, after):
    (goal,) = goals(world, guild, 5)
    goal.left = left
    tick_objective(goal, by)
    assert (goal.left, week.triggered(world)) == (after, [] if after else [goal])


@pytest.mark.parametrize(("left", "length", "after"), [(4, 5, 3), (4, 10, 8), (1, 4, 1), (0, 10, 0)])
def test_resizing_keeps_the_progress_and_triggers_nothing(world, guild, left, length, after):
    (goal,) = goals(world, guild, 6)
    goal.left = left
    objectives.resize(world, goal, length)
    assert (goal.length, goal.left, goal.started) == (length, after, True)


def test_a_minor_made_major_waits_and_frees_its_place(world, guild):
    held = goals(world, guild, 10, 4, 4, 4)
    objectives.resize(world, held[1], 10)
    assert running(held) == [1, 0, 1, 1]


@pytest.mark.parametrize(("faction", "goal"), [(False, False), (True, False), (False, True)])
def test_an_objective_is_public_only_if_its_faction_is_too(world, guild, faction, goal):
    guild.secret = faction
    objective = add_objective(world, guild, "Rule", 10, goal)
    assert objectives.is_public(world, objective) == (not faction and not goal)
    assert objectives.objectives_of(world, guild) == [objective]
    assert objectives.objectives_of(world, guild, to_gm=False) == ([] if goal else [objective])


def test_a_week_ticks_one_countdown_per_faction_in_turn(world, guild, crown):
    held = goals(world, guild, 10, 4, 6) + goals(world, crown, 5)
    for _ in range(3):
        assert len(week.advance_week(world, week.propose(world))) == 2
    assert ([goal.left for goal in held], world.one(Calendar).week) == ([9, 3, 5, 2], 4)
    assert not world.all(week.Proposal)


def test_the_gm_may_pick_otherwise_or_skip_a_faction(world, guild, crown):
    major, minor, other = *goals(world, guild, 10, 4), *goals(world, crown, 4)
    proposal = week.propose(world)
    week.change_pick(proposal, guild, major)
    week.change_pick(proposal, crown, None)
    assert not week.misses_a_faction(world, proposal)
    assert week.advance_week(world, week.propose(world)) == [major]
    assert (major.left, minor.left, other.left) == (9, 4, 4)


def test_a_pick_that_has_since_triggered_is_noticed_and_replaced(world, guild):
    major, minor = goals(world, guild, 10, 4)
    proposal = week.propose(world)
    week.change_pick(proposal, guild, minor)
    tick_objective(minor, 4)
    assert week.misses_a_faction(world, proposal)
    with refusal():
        week.change_pick(proposal, guild, minor)
    with refusal("triggered"):
        tick_objective(minor, 1)
    assert week.advance_week(world, week.propose(world)) == [major]


@pytest.mark.parametrize(
    ("achieved", "assets", "problems"),
    [
        (Achieved(gained="Fort"), ["Ships", "Fort"], ["Debt"]),
        (Achieved(gained="Fort", lost_asset="Ships"), ["Fort"], ["Debt"]),
        (Achieved(solved="Debt"), ["Ships"], []),
        (Achieved(other="A festival"), ["Ships"], ["Debt"]),
    ],
)
def test_a_triggered_countdown_has_its_outcome_and_a_new_goal(world, guild, achieved, assets, problems):
    guild.assets, guild.problems = ["Ships"], ["Debt"]
    (goal,) = goals(world, guild, 4)
    with refusal("triggered"):
        settle_objective(world, goal, achieved)
    tick_objective(goal, 4)
    settle_objective(world, goal, achieved)
    add_objective(world, guild, "Expand", 6, False)
    assert (guild.assets, guild.problems) == (assets, problems)
    assert [(o.name, o.left, o.running) for o in objectives.objectives_of(world, guild)] == [
        ("Expand", 6, True)
    ]


def test_an_overfilled_card_may_still_swap_an_asset(world, guild):
    guild.assets = ["Ships", "Spies", "Gold", "Land"]
    (goal,) = goals(world, guild, 4)
    tick_objective(goal, 4)
    settle_objective(world, goal, Achieved(gained="Fort", lost_asset="Land"))
    assert (guild.assets, objectives.objectives_of(world, guild)) == (["Ships", "Spies", "Gold", "Fort"], [])
