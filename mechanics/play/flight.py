"""Taking to the air, and rolling to move there."""

from mechanics.core.characters.character import Character
from mechanics.core.fights.able import require_mobile
from mechanics.core.rolls.duality import Duality
from mechanics.core.state.world import World
from mechanics.play.action import roll_action
from mechanics.play.attempt import Attempt
from mechanics.school.flight import Artifact, take_off


def launch(world: World, character: Character) -> Artifact:
    require_mobile(world, character)
    return take_off(world, character)


def roll_flight(world: World, character: Character, attempt: Attempt) -> Duality:
    """A character on the ground takes off as part of the roll."""
    launch(world, character)
    return roll_action(world, character, attempt)
