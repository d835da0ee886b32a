"""A rest from start to finish, with every system's part in it."""

from contextlib import suppress
from dataclasses import dataclass

from mechanics.colossus.power import count_rest
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import Per, When
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.characters.downtime import (
    MOVES_PER_REST,
    Move,
    MoveMade,
    Pick,
    Rest,
    RestCount,
    RestStage,
    open_rest,
    pick_move,
    recover,
    require_open,
)
from mechanics.core.characters.party import party, require_present
from mechanics.core.characters.resources import close_hits, gain_fear, require_death_move_made
from mechanics.core.creatures.sources import happen
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.countdowns import offer_long_term_tick
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Until
from mechanics.core.text import listed
from mechanics.feast.eating import finish_meal
from mechanics.feast.harvest import clear_spoils
from mechanics.feast.pantry import renew_pantries
from mechanics.feast.pot import carry_meal
from mechanics.feast.restaurant import refund_orders, shorten_orders
from mechanics.play.abilities.resolving import settle_waiting
from mechanics.play.fight import end_scene, renew
from mechanics.play.session import expire_teamwork
from mechanics.play.travel import after_rest, allow_rest, camp_is_short
from mechanics.tech.piles import clear_piles
from mechanics.transformation.powers import at_rest, moves_for
from mechanics.travel.expedition import Expedition
from mechanics.travel.journey import travel_rules

MOST_SHORT_RESTS = 3
RECOVERY = (Move.TEND, Move.CLEAR_STRESS, Move.REPAIR, Move.PREPARE)
PICKABLE = (
    *RECOVERY,
    Move.PROJECT,
    Move.FEAST,
    Move.EASE,
    Move.LOADOUT,
    Move.HALT,
)  # the others are spent by their own commands
FOR_ALLIES = (Move.TEND, Move.REPAIR)


@dataclass(frozen=True)
class RestFear(Fact):
    die: int
    party_size: int  # 0 after a short rest


def offered_moves(world: World, rest: Rest) -> list[Move]:
    moves = [Move.FEAST, Move.REPAIR] if world.one(Settings).feasts else list(RECOVERY)
    if rest.long:
        moves.append(Move.PROJECT)
    if travel_rules(world) is TravelRules.HEXPLORATION and world.one(Expedition).exhaustion:
        moves.append(Move.EASE)
    return moves + sorted({move for character in party(world) for move in moves_for(world, character)})


def _allow(world: World, long: bool, moves: int) -> int:
    world.limit(
        long or world.one(RestCount).short_in_a_row < MOST_SHORT_RESTS or camp_is_short(world),
        f"After {MOST_SHORT_RESTS} short rests in a row, the next must be a long rest.",
    )
    return allow_rest(world, long, moves)


def rests_allowed(world: World) -> list[bool]:
    """The rests that could begin now, by whether each is long."""
    allowed = []
    for long in () if open_rest(world) else (False, True):
        with suppress(RuleError):
            _allow(world, long, MOVES_PER_REST)
            allowed.append(long)
    return allowed


def begin_rest(world: World, long: bool, opener: int, moves: int) -> Rest:
    """Open a rest, or return the one of that length that is already open."""
    if rest := open_rest(world):
        if rest.long != long:
            raise RuleError("Another kind of rest is under way.", Remedy.END_REST)
        return rest
    moves = _allow(world, long, moves)
    expire_teamwork(world)
    settle_waiting(world)
    for old in world.all(Rest):
        world.remove(old)
    rest = world.add(Rest(long=long, opener=opener, began=world.step, moves=moves))
    carry_meal(world, rest)
    return rest


def set_moves(world: World, rest: Rest, moves: int) -> None:
    for key, picks in rest.picks.items():
        if len(picks) > moves:
            raise RuleError(f"{world.need(Character, key).name} has picked {len(picks)} moves already.")
        if max(picks, default=0) > moves:
            rest.picks[key] = {slot: picks[old] for slot, old in enumerate(sorted(picks), 1)}
    rest.moves = moves


def choose_move(world: World, rest: Rest, character: Character, pick: Pick, slot: int | None) -> None:
    offered = offered_moves(world, require_open(rest))
    world.limit(pick.move in offered, f"The moves in this rest are: {listed(offered)}.")
    if pick.move in (Move.LOADOUT, Move.HALT) and pick.move not in moves_for(world, character):
        raise RuleError(f"{character.name} has no need to {pick.move}.")
    if pick.ally == character.key:
        pick.ally = None
    if pick.ally:
        if pick.move not in FOR_ALLIES:
            raise RuleError("Only tending wounds and repairing armor can be done for an ally.")
        require_present(ally := world.need(Character, pick.ally))
        require_death_move_made(world, ally)
    pick_move(world, rest, character, pick, slot)


def cancel_rest(world: World, rest: Rest) -> None:
    """Meals and crafts stand, since they work the same outside a rest."""
    require_open(rest).stage = RestStage.CANCELLED
    refund_orders(world, rest)


def finish_rest(world: World, rest: Rest, interrupted: bool = False) -> None:
    """Apply a rest. Interrupted, a long one counts as short and a short one gives nothing."""
    require_open(rest)
    if interrupted and not rest.long:
        rest.stage = RestStage.INTERRUPTED
        return
    if interrupted:
        shorten_orders(world, rest)
    finish_meal(world, rest)
    rest.stage = RestStage.INTERRUPTED if interrupted else RestStage.FINISHED
    long = rest.long and not interrupted
    settle_waiting(world)
    resting = party(world)

    for creature in (*resting, *world.all(Adversary)):
        end_conditions(world, creature, lambda held: held.until is Until.REST and held.since < rest.began)
    for character in resting:
        close_hits(character)
        character.unconscious = character.unconscious and not long
    end_scene(world)
    renew(world, [Per.REST, *[Per.LONG_REST] * long])
    made = _make_moves(world, rest, resting, long)
    for character in resting:
        at_rest(world, character, [move for who, move in made if who is character], long)
        happen(world, When.RESTS, character, moment=Moment(rest="long" if long else "short"))
    after_rest(world, rest, long, easing=sum(move is Move.EASE for _, move in made))
    clear_piles(world)
    renew_pantries(world)
    clear_spoils(world, before=rest.began)

    count = world.one(RestCount)
    count.short_in_a_row = 0 if long else count.short_in_a_row + 1
    fear = RestFear(world.dice.roll(4), len(resting) if long else 0)
    world.report(fear)
    gain_fear(world, fear.die + fear.party_size)
    count_rest(world, long)
    if long:
        offer_long_term_tick(world)


def _make_moves(
    world: World, rest: Rest, resting: list[Character], long: bool
) -> list[tuple[Character, Move]]:
    picked = [
        (character, pick)
        for character in resting
        for _, pick in sorted(rest.picks.get(character.key, {}).items())
        if not pick.spent and pick.ally in (None, *(ally.key for ally in resting))
    ]
    together = len({character.key for character, pick in picked if pick.move is Move.PREPARE}) > 1
    for character, pick in picked:
        if pick.move in RECOVERY:
            recover(world, character, pick, long, together)
        elif pick.move in (Move.EASE, Move.LOADOUT, Move.HALT) or (pick.move is Move.PROJECT and long):
            world.report(MoveMade(character.name, pick.move, pick.note))
    return [(character, pick.move) for character, pick in picked]
