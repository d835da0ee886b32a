"""A less lethal campaign: weeks in the infirmary in place of death."""

from dataclasses import dataclass

from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.resources import ALL, clear_hp, clear_stress
from mechanics.core.state.calendar import DAYS_IN_A_WEEK, Calendar
from mechanics.core.state.entities import Belonging
from mechanics.core.state.world import Fact, World

USUAL_WEEKS = 3


class Stay(Belonging, kind="stay"):
    """It ends on this day or in this week, whichever the table reaches first."""

    day: int = 0
    week: int = 0


@dataclass(frozen=True)
class Admitted(Fact):
    who: str
    stay: Stay


@dataclass(frozen=True)
class Discharged(Fact):
    who: str


def admit(world: World, character: Character, weeks: int = USUAL_WEEKS) -> None:
    calendar, stay = world.one(Calendar), world.of(Stay, character)
    stay.day, stay.week = calendar.day + weeks * DAYS_IN_A_WEEK, calendar.week + weeks
    character.status = Status.RECOVERING
    world.report(Admitted(character.name, stay))


def discharge_the_well(world: World) -> None:
    for character in world.all(Character):
        if character.status is Status.RECOVERING:
            calendar, stay = world.one(Calendar), world.of(Stay, character)
            if calendar.day >= stay.day or calendar.week >= stay.week:
                character.status = Status.PRESENT
                world.report(Discharged(character.name))
                clear_hp(world, character, ALL)
                clear_stress(world, character, ALL)
