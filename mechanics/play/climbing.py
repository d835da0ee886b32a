"""Moving about on a colossus."""

from dataclasses import replace

from mechanics.colossus.fight import needs_a_leap, put_on, require_landing, require_segment
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play
from mechanics.core.fights.adversary import Adversary
from mechanics.core.rolls.duality import Duality, roll_duality
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.play.action import plan_roll, settle_roll
from mechanics.play.attempt import Attempt


def climb(world: World, character: Character, part: Adversary, attempt: Attempt) -> Duality | None:
    """Climb on from the ground, or leap to an adjacent segment with a roll against its Difficulty."""
    roll = None
    if needs_a_leap(world, character, part):
        trait = attempt.trait or max((Trait.AGILITY, Trait.STRENGTH), key=character.stat)
        plan = plan_roll(world, character, replace(attempt, trait=trait))
        if plan.difficulty is None:
            plan.difficulty, plan.concealed = part.difficulty, not part.shown
        roll = roll_duality(world.dice, plan)
        settle_roll(world, [character], roll)
    if roll is None or (roll.succeeded and in_play(character)):  # a Blaze of Glory ends with the roll
        put_on(world, character, require_segment(world, part)[1])
    return roll


def pull(world: World, character: Character, part: Adversary) -> None:
    """Land on any segment, with no roll."""
    put_on(world, character, require_landing(world, character, part)[1])
