"""A find of Scrap: a pool of dice that each character rolls once."""

from typing import Annotated, ClassVar

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party, require_present
from mechanics.core.dice.source import roll_several
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.world import World
from mechanics.tech.remedies import Remedy
from mechanics.tech.scrap import REWARDS, TABLE, Category, Fight, Mix, add_parts, rolled_parts

MOST_DICE = 20  # of each category
_KEPT = 20  # finished piles whose cards still read as they did


class Pile(Entity, kind="pile"):
    personal: ClassVar[tuple[str, ...]] = ("rolled",)
    gone: ClassVar[str] = "That Scrap has been left behind."

    dice: dict[Category, Annotated[int, Field(ge=1, le=MOST_DICE)]]
    rolled: list[Key] = []
    closed: bool = False


def pool(counts: dict[Category, int | None], mix: Mix | None, fight: Fight | None) -> dict[Category, int]:
    """The Parts Reward Table's dice, if it is asked for. A count that is given replaces the table's."""
    if (mix is None) != (fight is None):
        raise RuleError("The Parts Reward Table needs both “adversaries” and “fight”.")
    dice = dict(zip(Category, REWARDS[mix][fight], strict=True)) if mix and fight else {}
    dice |= {category: count for category, count in counts.items() if count is not None}
    if not any(dice.values()):
        raise RuleError("A pile needs at least one Shard, Metal or Component.")
    return {category: count for category, count in dice.items() if count}


def waiting(world: World, pile: Pile) -> list[Character]:
    return (
        [] if pile.closed else [character for character in party(world) if character.key not in pile.rolled]
    )


def gather(world: World, dice: dict[Category, int]) -> Pile:
    for old in [pile for pile in world.all(Pile) if not waiting(world, pile)][:-_KEPT]:
        world.remove(old)
    return world.add(Pile(dice=dice))


def newest_open(world: World) -> Pile | None:
    return next((pile for pile in reversed(world.all(Pile)) if not pile.closed), None)


def open_pile(world: World, character: Character | None = None) -> Pile:
    """The newest pile that someone has yet to roll, preferring one that waits for this character."""
    piles = [pile for pile in reversed(world.all(Pile)) if not pile.closed]
    if not piles:
        raise RuleError("No Scrap is waiting.", Remedy.AWAIT_PILE)
    wanted = (p for p in piles if (character.key not in p.rolled if character else waiting(world, p)))
    return next(wanted, piles[0])


def roll_pile(world: World, pile: Pile, character: Character) -> dict[Category, tuple[int, ...]]:
    if pile.closed:
        raise Pile.missing()
    require_present(character)
    if character.key in pile.rolled:
        raise RuleError(f"{character.name} has already rolled for this Scrap.")
    pile.rolled.append(character.key)
    faces = {
        kind: roll_several(world.dice, count, len(TABLE[kind].faces)) for kind, count in pile.dice.items()
    }
    add_parts(world, character, rolled_parts(faces))
    return faces


def clear_piles(world: World) -> None:
    for pile in world.all(Pile):
        pile.closed = True
