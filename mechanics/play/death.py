"""The three death moves, and death itself."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.party import in_play, set_status
from mechanics.core.characters.resources import ALL, clear_hp, clear_stress, close_hits, keeps_sheets
from mechanics.core.errors import RuleError
from mechanics.core.remedies import Remedy
from mechanics.core.state.entities import Belonging
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.school.infirmary import USUAL_WEEKS, admit
from mechanics.transformation.state import Transformation, is_a, nature_of


@dataclass(frozen=True)
class Died(Fact):
    character: Character


class Reprieve(Belonging, kind="reprieve"):
    """What is left of a Risk It All's Hope Die, until its player splits it between HP and Stress."""

    gone: ClassVar[str] = "That Hope Die has already been used."

    points: int = Field(ge=1, le=12)


@dataclass(frozen=True)
class Avoided:
    face: int
    scarred: bool


@dataclass(frozen=True)
class Risked:
    hope: int
    fear: int


def die(world: World, character: Character) -> None:
    """The one route to death."""
    _settle(world, character)
    if world.one(Settings).less_lethal:
        admit(world, character)
    else:
        character.status = Status.DEAD
        world.report(Died(character))


def send_to_infirmary(world: World, character: Character, weeks: int = USUAL_WEEKS) -> None:
    _settle(world, character)
    admit(world, character, weeks)


def bring_back(world: World, character: Character) -> None:
    """Return a character to the party, from wherever they went."""
    if not character.most_hope:
        raise RuleError(f"Scars fill all of {character.name}'s Hope slots.", Remedy.REMOVE_SCAR)
    was_dead = character.status.beyond_recall
    set_status(character, Status.PRESENT)
    if was_dead and not character.hp.free:
        clear_hp(world, character, 1)


def reprieve_of(world: World, character: Character) -> Reprieve | None:
    return next((held for held in world.all(Reprieve) if held.owner == character.key), None)


def _settle(world: World, character: Character) -> None:
    character.dying = character.stricken = character.unconscious = character.blazing = False
    nature_of(world, character).failed_risk = 0
    close_hits(character)
    if unused := reprieve_of(world, character):
        world.remove(unused)


def _begin_move(world: World, character: Character) -> None:
    if not in_play(character):
        raise RuleError(f"{character.name} is {character.status}, and makes no death move.")
    if character.dying and nature_of(world, character).failed_risk:
        raise RuleError(f"{character.name} has risked it all.", Remedy.PERSIST)
    if not character.dying:
        if character.made_death_move:
            raise RuleError(f"{character.name} has already made their death move.")
        world.limit(
            not keeps_sheets(world),
            f"{character.name} owes no death move. One comes with marking the last HP.",
        )
    _settle(world, character)


def blaze_of_glory(world: World, character: Character) -> None:
    _begin_move(world, character)
    character.blazing = True


def avoid_death(world: World, character: Character) -> Avoided:
    _begin_move(world, character)
    character.unconscious = True
    face = world.dice.roll(12)
    scarred = face <= character.level
    if scarred:
        character.scars = min(character.scars + 1, character.hope_slots)
        character.hope = min(character.hope, character.most_hope)
        if not character.most_hope:
            corrupted = nature_of(world, character).shadow_touched
            character.status, character.unconscious = Status.LOST if corrupted else Status.RETIRED, False
    return Avoided(face, scarred)


def risk_it_all(world: World, character: Character) -> Risked:
    _begin_move(world, character)
    roll = Risked(world.dice.roll(12), world.dice.roll(12))
    if roll.fear > roll.hope and is_a(world, character, Transformation.REANIMATED):
        character.dying, nature_of(world, character).failed_risk = True, roll.hope
    elif roll.fear > roll.hope:
        die(world, character)
    elif roll.fear == roll.hope:
        _clear(world, character, ALL, ALL)
    elif keeps_sheets(world):
        _rally(world, character, roll.hope)
    return roll


def persist(world: World, character: Character, pay: bool) -> int:
    """A Reanimated's failed Risk It All: pay an HP slot or die. Returns the Hope Die bought, or 0."""
    hope = nature_of(world, character).failed_risk
    if not hope or not character.dying:
        raise RuleError("That choice follows a Reanimated character's failed Risk It All.")
    _settle(world, character)
    if not pay or (keeps_sheets(world) and character.hp.slots == 1):
        die(world, character)
        return 0
    if keeps_sheets(world):
        character.hp.resize(character.hp.slots - 1)
        _rally(world, character, hope)
    return hope


def splits(character: Character, points: int) -> list[tuple[int, int]]:
    """The ways to share points between HP and Stress that waste none, with the most HP first."""
    hp, stress = character.hp.marked, character.stress.marked
    points = min(points, hp + stress)
    return [(share, points - share) for share in range(min(points, hp), max(0, points - stress) - 1, -1)]


def _rally(world: World, character: Character, points: int) -> None:
    # The first HP is cleared at once, so that nobody stands with none free while their player decides.
    first = int(not character.hp.free)
    ways = [(hp, stress) for hp, stress in splits(character, points) if hp >= first]
    if len(ways) == 1:
        _clear(world, character, *ways[0])
    else:
        _clear(world, character, first, 0)
        world.put(Reprieve(owner=character.key, points=points - first), world.new_id())


def take_reprieve(world: World, reprieve: Reprieve, hp: int) -> None:
    """Clear `hp` Hit Points, and Stress with the rest."""
    character = world.need(Character, reprieve.owner)
    if character.dying:
        raise RuleError(f"{character.name} has fallen again, and must make a new death move.")
    if not 0 <= hp <= reprieve.points:
        raise RuleError(f"The Hope Die has {reprieve.points} left to split.")
    world.remove(reprieve)
    _clear(world, character, hp, reprieve.points - hp)


def _clear(world: World, character: Character, hp: int, stress: int) -> None:
    if hp:
        clear_hp(world, character, hp)
    if stress:
        clear_stress(world, character, stress)
