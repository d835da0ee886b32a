"""The encounter roll and the encounter table, which the travel rules share."""

from dataclasses import dataclass
from fractions import Fraction

from mechanics.core.dice.source import Dice, roll_several
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import Fact, World

# By the total of a d8 and a d6, from 3. A 2 combines two entries.
_TABLE = (
    "Other travelers",
    "A passing setback",
    "Mighty adversaries",
    "Violent weather",
    "Possible foes",
    "A beast or pack guarding its territory",
    "A hazard or obstacle in the land",
    "Hostile people",
    "A place of wonder or peril",
    "A stroke of luck",
    "A settlement or outpost",
    "Treasure or loot",
)


class EncountersCalled(Entity, kind="encounters_called"):
    """Counts the GM's own encounters, so that a double tap brings on only one."""

    count: int = 0


@dataclass(frozen=True)
class EncounterRoll(Fact):
    sides: int
    faces: tuple[int, ...]
    at_most: int = 1

    @property
    def triggered(self) -> bool:
        return any(face <= self.at_most for face in self.faces)


@dataclass(frozen=True)
class EncounterFound(Fact):
    """What the encounter is. Without text, nothing prepared is left here and the GM must pick."""

    where: str
    text: str

    @property
    def for_gm(self) -> bool:
        return True


def encounter_chance(count: int, sides: int = 6) -> Fraction:
    return 1 - Fraction(sides - 1, sides) ** count


def roll_for_encounter(world: World, count: int, sides: int = 6, at_most: int = 1) -> bool:
    roll = EncounterRoll(sides, roll_several(world.dice, count, sides), at_most)
    world.report(roll)
    return roll.triggered


def encounter_type(dice: Dice) -> str:
    entries: list[str] = []
    wanted = 1
    while len(entries) < wanted:
        total = dice.roll(8) + dice.roll(6)
        if total == 2:
            wanted = 2
        else:
            entries.append(_TABLE[total - 3])
    return " + ".join(entries)
