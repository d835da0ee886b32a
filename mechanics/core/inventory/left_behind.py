"""Armor and shields that were given up with slots marked, so that getting them again repairs nothing."""

from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import MOST_UNREPAIRED, RestCount
from mechanics.core.gear.catalogue import Gear, catalogue
from mechanics.core.gear.items import Armor
from mechanics.core.gear.standard import is_standard
from mechanics.core.state.world import Fact, World
from mechanics.core.text import namesake, spelling, take_out


@dataclass(frozen=True)
class StillMarked(Fact):
    name: str
    marked: int


def marks_on(item: Gear) -> int:
    return item.marked if isinstance(item, Armor) else item.armor_marked


def left_by(world: World, character: Character) -> list[Gear]:
    return world.one(RestCount).unrepaired.get(character.key, [])


def replaceable(world: World, item: Gear) -> bool:
    """Whether the catalogue has it. Other armor that was given a standard name is not that armor."""
    entry = namesake(item.name, catalogue(world))
    if entry and is_standard(entry) and isinstance(item, Armor):
        return entry == item.model_copy(update={"name": entry.name, "marked": 0})
    return entry is not None


def leave_behind(world: World, character: Character, item: Gear) -> None:
    """Armor that the catalogue could not replace is remembered too, since any other displaces it unasked."""
    if marks_on(item) or (isinstance(item, Armor) and not replaceable(world, item)):
        left = [*left_by(world, character), item]
        world.one(RestCount).unrepaired[character.key] = left[-MOST_UNREPAIRED:]


def recall_marks(world: World, character: Character, item: Gear) -> None:
    """A piece of the same name and tier is the same piece, unless the GM overrules."""
    left = left_by(world, character)
    same = (type(item), spelling(item.name), item.tier)
    old = next((one for one in reversed(left) if (type(one), spelling(one.name), one.tier) == same), None)
    take_out(left, lambda one: one is old)
    if old is None or world.overruled or not marks_on(old):
        return
    if isinstance(item, Armor):
        item.marked = marks_on(old)
    else:
        item.armor_marked = marks_on(old)
    world.report(StillMarked(item.name, marks_on(old)))
