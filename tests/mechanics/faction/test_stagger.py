from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from mechanics.faction import week
from mechanics.faction.factions import Faction
from mechanics.faction.objectives import add_objective
from tests.helpers import Memory, ScriptedDice

LEFT = st.sampled_from([1, 1, 1, 2, 2, 3, 4])


def campaign(lefts):
    """A faction per list, with a running countdown at each of its numbers."""
    world, held = Memory(ScriptedDice()).world(), {}
    for n, numbers in enumerate(lefts):
        faction = world.add(Faction(name=f"Faction {n}"))
        held[faction.key] = []
        for length, left in zip((10, 4, 6), numbers, strict=False):
            objective = add_objective(world, faction, f"Goal {length}", length, False)
            objective.left = min(left, length)
            held[faction.key].append(objective)
    return world, held


@settings(max_examples=200)
@given(st.lists(st.lists(LEFT, max_size=3), min_size=1, max_size=7), st.data())
def test_at_most_two_trigger_wherever_any_choice_allows_it(lefts, data):
    world, held = campaign(lefts)
    options = {key: objectives or [None] for key, objectives in held.items()}
    proposal = week.propose(world)
    for key in data.draw(st.lists(st.sampled_from(list(held)), max_size=2, unique=True)):
        own = data.draw(st.sampled_from([*held[key], None]))
        week.change_pick(proposal, world.need(Faction, key), own)
        options[key] = [own]
    fewest = min(sum(bool(o) and o.left == 1 for o in picks) for picks in product(*options.values()))

    proposal = week.propose(world)
    for key, allowed in options.items():
        assert proposal.picks[key] in [o and o.key for o in allowed]
    week.advance_week(world, proposal)
    assert len(week.triggered(world)) <= max(2, fewest)


@given(st.lists(st.lists(LEFT, min_size=1, max_size=3), min_size=1, max_size=7))
def test_each_week_takes_one_step_per_faction_until_every_countdown_triggers(lefts):
    world, held = campaign(lefts)
    for weeks in range(1, max(map(sum, lefts)) + 1):
        week.advance_week(world, week.propose(world))
        remaining = [sum(o.left for o in objectives) for objectives in held.values()]
        assert remaining == [max(0, sum(numbers) - weeks) for numbers in lefts]
