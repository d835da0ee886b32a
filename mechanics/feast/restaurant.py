"""Downtime moves bought with gold. They work at once, so a rest that falls through has to take them back."""

from dataclasses import dataclass

from mechanics.core.characters.character import COINS_IN_A_HANDFUL, Character
from mechanics.core.characters.downtime import Move, Order, Pick, Rest, open_rest, recover, spend_move
from mechanics.core.characters.money import earn, pay
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import Change, Meter, keeps_sheets, reading
from mechanics.core.state.world import Fact, World
from mechanics.core.text import listed, named
from mechanics.feast.pantry import Pantry

MOST_ORDERS = 2


@dataclass(frozen=True)
class OrdersTakenBack(Fact):
    who: str


def order(world: World, character: Character, moves: list[Move]) -> None:
    """Buy downtime moves at a restaurant, for a handful of gold each."""
    require_present(character)
    pantry = world.of(Pantry, character)
    pantry.orders += len(moves)
    world.limit(pantry.orders <= MOST_ORDERS, f"{character.name} can order {MOST_ORDERS} dishes per rest.")
    purse, rest = character.coins, open_rest(world)
    pay(world, character, COINS_IN_A_HANDFUL * len(moves))
    picks = [spend_move(world, character, Move.RESTAURANT) for _ in moves]
    if lacks := [lack for move in dict.fromkeys(moves) if (lack := _no_use(world, character, move))]:
        world.confirm(f"{character.name} has {listed(lacks)}, and would still pay.", go="Order anyway")
    for move, pick in zip(moves, picks, strict=True):
        coins = min(purse, COINS_IN_A_HANDFUL)  # less if the GM overruled the price
        purse -= coins
        pick.order = _serve(world, character, move, coins, long=bool(rest and rest.long))


def _no_use(world: World, character: Character, move: Move) -> str:
    if not keeps_sheets(world):
        return ""
    return {
        Move.TEND: "no HP to clear" * (not character.hp.marked),
        Move.CLEAR_STRESS: "no Stress to clear" * (not character.stress.marked),
        Move.PREPARE: "no room for Hope" * (character.hope >= character.most_hope),
    }.get(move, "")


def _serve(world: World, character: Character, move: Move, coins: int, long: bool) -> Order:
    before = character.model_copy(deep=True)
    recover(world, character, Pick(move=move), long)
    return Order(
        move=move,
        coins=coins,
        hp=before.hp.marked - character.hp.marked,
        stress=before.stress.marked - character.stress.marked,
        hope=character.hope - before.hope,
        woke=before.unconscious and not character.unconscious,
        cured=[held for held in before.conditions if held not in character.conditions],
    )


def _take_back(world: World, character: Character, orders: list[Order]) -> None:
    """The marks return as they were, which is no new wound: nothing reacts, and no death move follows."""
    world.report(OrdersTakenBack(character.name))
    before = {meter: reading(character, meter)[0] for meter in (Meter.HP, Meter.STRESS, Meter.HOPE)}
    hp, stress = character.hp, character.stress
    for served in orders:
        character.unconscious |= served.woke
        hp.marked = max(hp.marked, min(hp.marked + served.hp, hp.slots - (not character.unconscious)))
        stress.marked = min(stress.marked + served.stress, stress.slots)
        character.hope = max(0, character.hope - served.hope)
        character.conditions += [held for held in served.cured if not named(held.name, character.conditions)]
    for meter, was in before.items():
        if (now := reading(character, meter))[0] != was:
            world.report(Change(character.name, meter, now[0] - was, now))


def _ordered(world: World, rest: Rest) -> list[tuple[Character, list[Order]]]:
    own = {key: [pick.order for pick in picks.values() if pick.order] for key, picks in rest.picks.items()}
    return [(world.need(Character, key), orders) for key, orders in own.items() if orders]


def refund_orders(world: World, rest: Rest) -> None:
    for character, orders in _ordered(world, rest):
        _take_back(world, character, orders)
        earn(world, character, sum(served.coins for served in orders))
        pantry = world.of(Pantry, character)
        pantry.orders = max(0, pantry.orders - len(orders))


def shorten_orders(world: World, rest: Rest) -> None:
    """A long rest was interrupted, so its dishes work as a short rest's moves."""
    for character, orders in _ordered(world, rest):
        if too_good := [served for served in orders if served.move is not Move.PREPARE]:
            _take_back(world, character, too_good)
            for served in too_good:
                recover(world, character, Pick(move=served.move), long=False)
