import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import add_condition
from mechanics.core.creatures.creature import Condition, Track
from mechanics.core.errors import RuleError
from mechanics.core.stats import Until
from mechanics.play import conditions, death
from tests.helpers import Memory, ScriptedDice


def test_only_its_own_rule_lifts_a_lifted_condition(world):
    mira = world.add(Character(name="Mira"))
    add_condition(world, mira, Condition(name="Cursed", until=Until.LIFTED))
    with pytest.raises(RuleError, match="only by the rule"):
        conditions.clear(world, mira, conditions.find_held(mira, "cursed")[0])


@given(st.integers(1, 12), st.integers(0, 6), st.integers(2, 12), st.integers(0, 12))
def test_risk_it_all_clears_the_hope_die_however_it_is_split(hp, stress, hope, pick):
    dice = ScriptedDice()
    world = Memory(dice).world()
    tracks = {"hp": Track(marked=hp, slots=hp), "stress": Track(marked=stress, slots=6)}
    mira = world.add(Character(name="Mira", dying=True, open_hits=["1.1"], **tracks))
    with dice.rolling(f"d12={hope},1"):
        death.risk_it_all(world, mira)
    assert mira.hp.free
    assert not mira.open_hits
    if reprieve := death.reprieve_of(world, mira):
        ways = death.splits(mira, reprieve.points)
        assert len(ways) > 1
        death.take_reprieve(world, reprieve, ways[pick % len(ways)][0])
    assert mira.hp.marked + mira.stress.marked == max(0, hp + stress - hope)
