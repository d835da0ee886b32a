"""Who can act, and who can be aimed at. Rules require these, and menus offer only what passes them."""

from collections.abc import Callable, Iterable
from typing import Concatenate, ParamSpec

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play, require_present
from mechanics.core.characters.resources import keeps_sheets, require_death_move_made
from mechanics.core.creatures.sources import require_unbarred
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Combatant, require_woundable
from mechanics.core.state.world import World

P = ParamSpec("P")


def passes(
    check: Callable[Concatenate[World, P], object], world: World, *args: P.args, **kw: P.kwargs
) -> bool:
    """Whether a check would let a later action by. That one is not overruled, even if this one is."""
    overruled, world.overruled = world.overruled, False
    try:
        check(world, *args, **kw)
    except RuleError:
        return False
    finally:
        world.overruled = overruled
    return True


def require_able(world: World, character: Character, reaction: bool = False) -> None:
    """To roll at all, which a character who is away may do for a scene of their own."""
    if not in_play(character):
        require_present(character)
    if keeps_sheets(world) and not reaction:
        require_death_move_made(world, character)
        world.limit(not character.unconscious, f"{character.name} is unconscious until an HP is cleared.")


def require_active(world: World, character: Character) -> None:
    """To take a hand in the party's scene."""
    require_present(character)
    require_able(world, character)
    require_unbarred(world, character, "act")


def require_mobile(world: World, character: Character) -> None:
    require_active(world, character)
    require_unbarred(world, character, "move")


def require_targets(
    world: World, targets: Iterable[Combatant], attacker: Combatant | None = None, wounding: bool = True
) -> None:
    """Only what does no damage can be aimed at a colossus as a whole."""
    for target in targets:
        if isinstance(target, Character):
            require_present(target)
        elif target.defeated:
            raise RuleError(f"{target.name} is already {'Destroyed' if target.framework else 'defeated'}.")
        if target is attacker:
            whose = "their" if isinstance(target, Character) else "its"
            raise RuleError(f"{target.name} can't be the target of {whose} own attack.")
        if wounding:
            require_woundable(world, target)


def targetable(
    world: World, creatures: Iterable[Combatant], attacker: Combatant | None = None, wounding: bool = True
) -> list[Combatant]:
    return [c for c in creatures if passes(require_targets, world, [c], attacker, wounding)]
