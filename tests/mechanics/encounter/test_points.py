"""Battle Points, suggestions and habitats. The expected numbers are the SRD's (p. 94)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.sampling import SeededDice
from mechanics.core.characters.character import Character
from mechanics.core.fights.adversary import BestiaryEntry
from mechanics.core.fights.standard import AdversaryType as Type
from mechanics.encounter.browsing import HABITATS, Sieve, listings
from mechanics.encounter.encounter import Encounter, Pitch
from mechanics.encounter.points import Rank, Tally, tally
from mechanics.encounter.suggesting import fill_budget
from mechanics.travel.atlas import Habitat
from tests.helpers import Memory


def plan(*ranks, party=4, tier=2, pitch=Pitch.STANDARD, fierce=False):
    return Tally(party, tier, pitch, fierce, [Rank(Type(type), *numbers) for type, *numbers in ranks])


@pytest.mark.parametrize(
    ("types", "cost"),
    [("social support", 1), ("horde ranged skulk standard", 2), ("leader", 3), ("bruiser", 4), ("solo", 5)],
)
def test_each_type_has_its_cost(types, cost):
    assert {plan((type, 2, 3)).spent for type in types.split()} == {3 * cost}


@pytest.mark.parametrize(("minions", "cost"), [(1, 1), (4, 1), (5, 2), (12, 3)])
def test_minions_cost_a_point_for_each_group_the_size_of_the_party(minions, cost):
    assert plan(("minion", 2, minions)).spent == cost


@pytest.mark.parametrize(
    ("fight", "budget"),
    [
        (plan(), 14),
        (plan(("solo", 2, 1), party=2), 8),
        (plan(("solo", 2, 1), pitch=Pitch.EASIER), 13),
        (plan(("solo", 2, 1), pitch=Pitch.HARDER), 16),
        (plan(("solo", 2, 2)), 12),
        (plan(("solo", 2, 1), ("solo", 3, 1)), 12),
        (plan(("horde", 2, 1), fierce=True), 12),
        (plan(("leader", 1, 1), ("bruiser", 1, 2)), 15),
        (plan(("skulk", 2, 3), ("minion", 2, 4)), 15),
        (plan(("ranged", 1, 1), pitch=Pitch.HARDER, fierce=True), 16),
    ],
)
def test_the_budget_takes_every_adjustment(fight, budget):
    assert fight.budget == budget


@given(
    st.integers(1, 6),
    st.integers(1, 10),
    st.sampled_from(["", *HABITATS]),
    st.sampled_from(Pitch),
    st.integers(),
)
def test_a_suggestion_fills_the_budget_at_the_partys_tier(size, level, habitat, pitch, seed):
    world = Memory(SeededDice(seed)).world()
    heroes = [world.add(Character(name=str(n), level=level)) for n in range(size)]
    fill_budget(world, encounter := Encounter(pitch=pitch), Sieve(habitat=habitat))
    filled = tally(world, encounter)
    assert 0 <= filled.left <= 1
    assert {rank.tier for rank in filled.ranks} == {heroes[0].tier}
    assert {group.name for group in encounter.groups} <= {
        one.name for one in listings(world, Sieve(habitat=habitat))
    }


def test_every_standard_adversary_lives_somewhere_and_every_land_has_some(world):
    assert [one.name for one in listings(world, Sieve()) if not one.habitats] == []
    assert all(len(listings(world, Sieve(habitat=land))) > 10 for land in Habitat)


def test_a_tables_own_is_placed_by_its_description_and_hides_its_namesake(world):
    world.add(BestiaryEntry(name="Bear", tier=3, description="It haunts the marsh."))
    [bear] = [one for one in listings(world, Sieve(habitat="wetland")) if one.name == "Bear"]
    assert (bear.tier, bear.own) == (3, True)
    assert "Bear" not in [one.name for one in listings(world, Sieve(tier=1))]
