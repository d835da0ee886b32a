from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, spend_move
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import Settings
from mechanics.tech import merchants, piles, scrap
from mechanics.tech.stash import Parts, Piece, Stash
from tests.helpers import Memory, ScriptedDice


def test_every_piece_is_worth_its_lowest_face():
    worth = [1, 2, 3, 4, 5, 6, 1, 3, 5, 6, 7, 8, 1, 3, 6, 8, 9, 10]
    assert [scrap.value_of(Parts(pieces={piece: 1})) for piece in Piece] == worth


def test_reading_parts(world):
    parts = scrap.read_parts(world, "2 gear, batteries, 1 Gear, relic: Warden Core, 2 relic: warden core")
    assert parts == Parts(pieces={"gear": 3, "battery": 1}, relics={"Warden Core": 3})


@pytest.mark.parametrize("typed", ["", "0 gear", "2 spoons", "relic:", "-1 gear"])
def test_unreadable_parts_are_refused(world, typed):
    with pytest.raises(RuleError):
        scrap.read_parts(world, typed)


def test_a_move_outside_a_rest_needs_the_link_only_with_tech_on(world):
    mira = world.add(Character(name="Mira", linked=False))
    spend_move(world, mira, Move.CRAFT)
    world.one(Settings).tech = True
    with pytest.raises(RuleError, match="Tech Link"):
        spend_move(world, mira, Move.CRAFT)


def test_cleared_piles_cannot_be_rolled(world):
    pile = piles.gather(world, {scrap.Category.SHARDS: 1})
    piles.clear_piles(world)
    with pytest.raises(RuleError, match="left behind"):
        piles.roll_pile(world, pile, world.add(Character(name="Mira")))


@given(
    st.lists(st.tuples(st.integers(0, 3), st.booleans(), st.sampled_from(list(Piece)[:4]), st.integers(1, 3)))
)
def test_trading_keeps_the_partys_wealth(trades):
    memory = Memory(ScriptedDice())
    with memory.action() as world:
        merchants.create_merchant(world, "Stall")
        for name in "AB":
            world.add(Character(name=name, coins=30))
    for kind, swap, piece, count in trades:
        with suppress(RuleError), memory.action() as world:
            one, other = world.all(Character)[:: -1 if swap else 1]
            stall, parts = world.latest(merchants.Merchant), Parts(pieces={piece: count})
            trade, *who = [
                (merchants.buy, stall, one),
                (merchants.sell, stall, one),
                (scrap.sell, one),
                (scrap.give, one, other),
            ][kind]
            trade(world, *who, parts)
    world = memory.world()
    assert sum(c.coins + scrap.value_of(world.of(Stash, c).parts) for c in world.all(Character)) == 60
