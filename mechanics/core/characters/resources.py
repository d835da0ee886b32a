"""The one route to each of Hope, Fear, Stress, HP and Armor Slots.

With `sheets` off a character's tracks stay as they are, and the change is reported for the player to make.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from pydantic import Field

from mechanics.core.abilities.changes import Barred
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.characters.party import in_play
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import bars, happen, require_unbarred
from mechanics.core.errors import RuleError
from mechanics.core.remedies import Remedy
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Stat, Until

MOST_FEAR = 12
ALL = 999  # an amount that empties any track


class Meter(StrEnum):
    HOPE = "Hope"
    FEAR = "Fear"
    STRESS = "Stress"
    HP = "HP"
    ARMOR = "Armor"


_RECOVERY: dict[Meter, Barred] = {Meter.HOPE: "gain hope", Meter.HP: "clear hp", Meter.STRESS: "clear stress"}


@dataclass(frozen=True)
class Change(Fact):
    who: str
    meter: Meter
    by: int
    now: tuple[int, int] | None  # value and maximum; None when the sheet is kept elsewhere


@dataclass(frozen=True)
class StressOverflowed(Fact):
    who: str


@dataclass(frozen=True)
class StressFull(Fact):
    character: Character


@dataclass(frozen=True)
class Blocked(Fact):
    who: str
    cause: str
    meter: Meter


@dataclass(frozen=True)
class Wounded(Fact):
    character: Character
    marked: int


@dataclass(frozen=True)
class Dying(Fact):
    character: Character


@dataclass(frozen=True)
class ChoiceStands(Fact):
    character: Character


class Fear(Entity, kind="fear"):
    value: int | None = Field(None, ge=0, le=MOST_FEAR)  # None until it first moves


def keeps_sheets(world: World) -> bool:
    return world.one(Settings).sheets


def starting_fear(world: World) -> int:
    return min(sum(map(in_play, world.all(Character))), MOST_FEAR)


def fear(world: World) -> int:
    value = world.one(Fear).value
    return starting_fear(world) if value is None else value


def gain_fear(world: World, amount: int) -> None:
    before = fear(world)
    world.one(Fear).value = after = max(0, min(before + amount, MOST_FEAR))
    world.report(Change("", Meter.FEAR, after - before, (after, MOST_FEAR)))


def require_fear(world: World, amount: int) -> None:
    world.limit(
        fear(world) >= amount,
        f"That costs {amount} Fear, and the GM has {fear(world)}.",
        Remedy.CORRECT_FEAR,
    )


def spend_fear(world: World, amount: int) -> None:
    require_fear(world, amount)
    gain_fear(world, -amount)


def reading(character: Character, meter: Meter) -> tuple[int, int]:
    """A meter's value and maximum."""
    if meter is Meter.HOPE:
        return character.hope, character.most_hope
    if meter is Meter.ARMOR:
        return character.armor_marked, character.stat(Stat.ARMOR_SCORE)
    track = character.hp if meter is Meter.HP else character.stress
    return track.marked, track.slots


def _move(world: World, character: Character, meter: Meter, by: int) -> int:
    """Move a meter as far as it goes, and return how far that was."""
    if not keeps_sheets(world):
        world.report(Change(character.name, meter, by, None))
        return by
    before, most = reading(character, meter)
    after = max(0, min(before + by, most))
    if meter is Meter.HOPE:
        character.hope = after
    elif meter is Meter.ARMOR:
        character.armor_marked = after
    else:
        (character.hp if meter is Meter.HP else character.stress).marked = after
    world.report(Change(character.name, meter, after - before, (after, most)))
    return after - before


def is_blocked(world: World, creature: Creature, meter: Meter) -> bool:
    """Whether something keeps it from gaining Hope, or from clearing a track. If so, that is reported."""
    if causes := bars(world, creature, _RECOVERY[meter]):
        world.report(Blocked(creature.name, causes[0], meter))
    return bool(causes)


def gain_hope(world: World, character: Character, amount: int) -> None:
    if not is_blocked(world, character, Meter.HOPE) and _move(world, character, Meter.HOPE, amount):
        happen(world, When.GAINS_HOPE, character)


def lose_hope(world: World, character: Character, amount: int) -> None:
    _move(world, character, Meter.HOPE, -amount)


def require_hope(world: World, character: Character, amount: int) -> None:
    if amount:
        require_unbarred(world, character, "spend hope")
    world.limit(
        character.hope >= amount or not keeps_sheets(world),
        f"That costs {amount} Hope, and {character.name} has {character.hope}.",
        Remedy.CORRECT_HOPE,
    )


def spend_hope(world: World, character: Character, amount: int) -> None:
    require_hope(world, character, amount)
    if _move(world, character, Meter.HOPE, -amount):
        happen(world, When.SPENDS_HOPE, character, moment=Moment(last=amount))


def mark_stress(world: World, character: Character, amount: int) -> None:
    """Stress that must be marked. Any that does not fit costs 1 HP."""
    if marked := _move(world, character, Meter.STRESS, amount):
        happen(world, When.MARKS_STRESS, character, moment=Moment(last=marked))
    if marked < amount:
        world.report(StressOverflowed(character.name))
        mark_hp(world, character, 1)
    if amount and keeps_sheets(world) and not character.stress.free:
        world.report(StressFull(character))


def require_stress_free(world: World, character: Character, amount: int = 1) -> None:
    world.limit(
        character.stress.free >= amount or not keeps_sheets(world),
        f"That costs {amount} Stress, and {character.name} has no room to mark it.",
    )


def spend_stress(world: World, character: Character, amount: int = 1) -> None:
    """Stress as the price of a move, which can't be chosen without room for it."""
    require_stress_free(world, character, amount)
    mark_stress(world, character, amount)


def clear_stress(world: World, character: Character, amount: int) -> None:
    if not is_blocked(world, character, Meter.STRESS) and _move(world, character, Meter.STRESS, -amount):
        happen(world, When.CLEARS_STRESS, character)


def mark_hp(
    world: World, character: Character, amount: int, by: Sequence[Creature] = (), hit: Moment | None = None
) -> None:
    marked = _move(world, character, Meter.HP, amount)
    character.overkill += amount - marked
    if marked:
        world.report(Wounded(character, marked))
        happen(world, When.MARKS_HP, character, by, hit or Moment(marked=marked))
    if amount and keeps_sheets(world) and not character.hp.free and in_play(character):
        face_death(world, character, by, hit if not character.overkill else None)


def face_death(
    world: World, character: Character, by: Sequence[Creature] = (), hit: Moment | None = None
) -> None:
    if character.made_death_move:
        world.report(ChoiceStands(character))
        return
    if not character.dying:
        happen(world, When.DEFEATED, character, by, hit)
    character.dying = True
    character.stricken |= bool(character.hp.free)
    world.report(Dying(character))


def require_death_move_made(world: World, character: Character) -> None:
    world.limit(
        not (character.dying and keeps_sheets(world)),
        f"{character.name} must make a death move first.",
        Remedy.MAKE_DEATH_MOVE,
    )


def clear_hp(world: World, character: Character, amount: int) -> None:
    if is_blocked(world, character, Meter.HP):
        return
    character.unconscious &= not amount  # even with no HP marked, as after a Risky dish
    if _move(world, character, Meter.HP, -amount):
        character.dying &= character.stricken
        close_hits(character)
        happen(world, When.CLEARS_HP, character)
        end_conditions(world, character, lambda held: held.until is Until.HEALED)


def soften_hit(world: World, character: Character) -> None:
    """Take back one HP of a recent hit. It was never lost, so this is not healing."""
    if character.overkill:
        character.overkill -= 1
        _move(world, character, Meter.HP, 0)
    else:
        _move(world, character, Meter.HP, -1)
        character.dying &= character.stricken


def close_hits(character: Character) -> None:
    """From here on it is too late to mark an Armor Slot against earlier hits."""
    character.open_hits, character.overkill = [], 0


def mark_armor(world: World, character: Character, amount: int, left_of_hit: int = 0) -> None:
    """`left_of_hit` is the HP that the hit which it softens still marks."""
    marked, score = reading(character, Meter.ARMOR)
    if keeps_sheets(world) and marked + amount > score:
        fix = Remedy.REPAIR_ARMOR if score else Remedy.GET_ARMOR
        raise RuleError(f"{character.name} has too few Armor Slots free: Armor {marked}/{score}.", fix)
    if _move(world, character, Meter.ARMOR, amount):
        happen(world, When.MARKS_ARMOR, character, moment=Moment(marked=left_of_hit))


def clear_armor(world: World, character: Character, amount: int) -> None:
    amount += _move(world, character, Meter.ARMOR, -amount)
    for shield in (*character.kit.stowed, *character.kit.thrown):
        mended = min(amount, shield.armor_marked)
        shield.armor_marked, amount = shield.armor_marked - mended, amount - mended


RAISE: dict[Meter, Callable[[World, Character, int], None]] = {
    Meter.HOPE: gain_hope,
    Meter.STRESS: mark_stress,
    Meter.HP: mark_hp,
    Meter.ARMOR: mark_armor,
}
LOWER = {Meter.HOPE: spend_hope, Meter.STRESS: clear_stress, Meter.HP: clear_hp, Meter.ARMOR: clear_armor}


def set_meter(world: World, character: Character, meter: Meter, value: int) -> None:
    if not keeps_sheets(world):
        return
    before, most = reading(character, meter)
    if value > most:
        raise RuleError(f"{character.name}'s {meter} goes up to {most}.", Remedy.RESIZE_TRACK)
    if meter is Meter.HOPE:  # a correction, which nothing that blocks gaining Hope should stop
        _move(world, character, meter, value - before)
    else:
        (RAISE if value > before else LOWER)[meter](world, character, abs(value - before))
