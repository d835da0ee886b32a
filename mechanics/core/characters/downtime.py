"""An open rest and the moves picked in it. `play.rest` begins and finishes it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import (
    ALL,
    clear_armor,
    clear_hp,
    clear_stress,
    gain_hope,
    keeps_sheets,
    require_death_move_made,
)
from mechanics.core.creatures.creature import Condition
from mechanics.core.errors import RuleError
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.remedies import Remedy
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.text import Name

MOVES_PER_REST = 2
MOST_MOVES = 4
MOST_UNREPAIRED = 20


class Move(StrEnum):
    TEND = "tend to wounds"
    CLEAR_STRESS = "clear stress"
    REPAIR = "repair armor"
    PREPARE = "prepare"
    PROJECT = "work on a project"
    FEAST = "make a feast"
    RESTAURANT = "eat at a restaurant"
    EASE = "ease exhaustion"
    CRAFT = "craft"
    LOADOUT = "raise loadout"
    HALT = "halt lycanthropy"


class Order(Model):
    """A move that was bought and made at once: its price, and all that it changed."""

    move: Move
    coins: int = Field(0, ge=0, le=999)
    hp: int = Field(0, ge=0, le=99)
    stress: int = Field(0, ge=0, le=99)
    hope: int = Field(0, ge=0, le=99)
    woke: bool = False
    cured: list[Condition] = []


class Pick(Model):
    move: Move
    ally: Key | None = None
    note: Name = ""
    spent: bool = False  # already had its effect, so it can't be changed
    order: Order | None = None


class RestStage(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    INTERRUPTED = "interrupted"
    CANCELLED = "cancelled"


class Rest(Entity, kind="rest"):
    personal: ClassVar[tuple[str, ...]] = ("picks",)
    gone: ClassVar[str] = "That rest is over."
    gone_remedy: ClassVar[Remedy] = Remedy.BEGIN_ANOTHER_REST

    long: bool
    opener: int
    began: int  # a step
    days: int | None = Field(None, ge=0, le=365)  # a long rest's length, if the GM gave one
    stage: RestStage = RestStage.OPEN
    moves: int = Field(MOVES_PER_REST, ge=0, le=MOST_MOVES)
    picks: dict[Key, dict[int, Pick]] = {}  # by character, then by slot from 1

    @property
    def in_view(self) -> object:
        """Other cards show only whether a rest is under way, and who has yet to pick."""
        return self.stage, self.long, self.moves, {key: len(picks) for key, picks in self.picks.items()}

    def moves_of(self, character: Character) -> int:
        return max(0, min(MOST_MOVES, self.moves + sum(bonus.amount for bonus in character.added("moves"))))

    def has_picked(self, character: Character, move: Move, spent: bool) -> bool:
        return any(p.move is move and p.spent == spent for p in self.picks.get(character.key, {}).values())


class RestCount(Entity, kind="rest_count"):
    personal: ClassVar[tuple[str, ...]] = ("unrepaired",)

    short_in_a_row: int = Field(0, ge=0)
    # By character: gear that they gave up before a rest could repair it.
    unrepaired: dict[Key, Annotated[list[Armor | Weapon], Field(max_length=MOST_UNREPAIRED)]] = {}


@dataclass(frozen=True)
class MoveMade(Fact):
    who: str
    move: Move
    note: str = ""
    die: int | None = None
    tier: int = 0


@dataclass(frozen=True)
class Unmended(Fact):
    who: str


def open_rest(world: World) -> Rest | None:
    rest = world.latest(Rest)
    return rest if rest and rest.stage is RestStage.OPEN else None


def require_open(rest: Rest | None) -> Rest:
    if rest is None or rest.stage is not RestStage.OPEN:
        raise RuleError("No rest is under way.", Remedy.BEGIN_REST)
    return rest


def is_cut_off(world: World, character: Character) -> bool:
    return world.one(Settings).tech and not character.linked


def require_link(world: World, character: Character) -> None:
    world.limit(
        not is_cut_off(world, character),
        f"{character.name}'s Tech Link is disconnected, and downtime moves need it.",
        Remedy.CONNECT_LINK,
    )


def _require_awake(world: World, rest: Rest, character: Character, move: Move) -> None:
    """A long rest wakes everyone, and a short one those whom an ally tends or feeds."""
    picks = (pick for own in rest.picks.values() for pick in own.values())
    woken = rest.long or any(pick.move is Move.TEND and pick.ally == character.key for pick in picks)
    woken |= move is Move.FEAST and world.one(Settings).feasts  # which leaves no other way to tend them
    world.limit(
        woken or not (character.unconscious and keeps_sheets(world)),
        f"{character.name} is unconscious, and makes no move until an ally tends their wounds.",
    )


def pick_move(world: World, rest: Rest, character: Character, pick: Pick, slot: int | None = None) -> None:
    """Put a move in a slot, or in the first free one."""
    require_open(rest)
    require_present(character)
    require_death_move_made(world, character)
    _require_awake(world, rest, character, pick.move)
    require_link(world, character)
    picks = rest.picks.setdefault(character.key, {})
    if slot is None:
        slot = next(number for number in range(1, len(picks) + 2) if number not in picks)
    world.limit(
        slot <= rest.moves_of(character),
        f"{character.name} has no downtime move left in this rest. Change or free one on the rest's card.",
    )
    if slot > MOST_MOVES:
        raise RuleError(f"Nobody can make more than {MOST_MOVES} moves in one rest.")
    free_move(rest, character, slot)
    picks[slot] = pick


def free_move(rest: Rest, character: Character, slot: int) -> None:
    """Empty a slot, which makes room for a move that only its own command can spend."""
    picks = require_open(rest).picks.get(character.key, {})
    if slot in picks and picks[slot].spent:
        raise RuleError(f"{character.name} has already used that move to {picks[slot].move}.")
    picks.pop(slot, None)


def require_move_free(world: World, character: Character) -> None:
    """Refuse as making one more move would, without making it."""
    if rest := open_rest(world):
        pick_move(world, rest.model_copy(deep=True), character, Pick(move=Move.CRAFT))
    else:
        require_death_move_made(world, character)
        require_link(world, character)


def spend_move(world: World, character: Character, move: Move, note: str = "") -> Pick:
    """Use a downtime move on something that takes effect at once. Outside a rest it is free."""
    made = Pick(move=move, note=note, spent=True)
    if rest := open_rest(world):
        picks = rest.picks.get(character.key, {})
        reserved = next((slot for slot, pick in picks.items() if pick.move is move and not pick.spent), None)
        pick_move(world, rest, character, made, reserved)
    else:
        require_move_free(world, character)
    return made


def refund_move(world: World, character: Character, move: Move) -> None:
    """Give back one spent move. Another of the same kind paid for something else, and stays spent."""
    if rest := open_rest(world):
        picks = rest.picks.get(character.key, {})
        if spent := [slot for slot, pick in picks.items() if pick.move is move and pick.spent]:
            del picks[max(spent)]


def mend(world: World, character: Character, amount: int) -> None:
    """Clear HP by resting or by a meal."""
    if character.mends_by_resting:
        clear_hp(world, character, amount)
    else:
        world.report(Unmended(character.name))


def recover(world: World, character: Character, pick: Pick, long: bool, together: bool = False) -> None:
    """Make one of the four recovery moves."""
    if pick.move is Move.PREPARE:
        world.report(MoveMade(character.name, pick.move, "together" if together else ""))
        gain_hope(world, character, 2 if together else 1)
        return
    ally = world.get(Character, pick.ally)
    die = None if long else world.dice.roll(4)
    world.report(MoveMade(character.name, pick.move, ally.name if ally else "", die, character.tier))
    clear = {Move.TEND: mend, Move.CLEAR_STRESS: clear_stress, Move.REPAIR: clear_armor}[pick.move]
    clear(world, ally or character, ALL if die is None else die + character.tier)
