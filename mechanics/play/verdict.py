"""The GM's call on a roll that had no Difficulty."""

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.rolls.countdowns import Unjudged, tick_for_verdict
from mechanics.core.rolls.duality import Outcome
from mechanics.core.state.world import World

_OUTCOMES = {
    (True, True): Outcome.SUCCESS_HOPE,
    (True, False): Outcome.SUCCESS_FEAR,
    (False, True): Outcome.FAILURE_HOPE,
    (False, False): Outcome.FAILURE_FEAR,
}


def judge(world: World, roll: Unjudged, success: bool) -> Outcome:
    outcome = _OUTCOMES[success, roll.with_hope]
    if success and (escaper := world.get(Character, roll.escaper)):
        end_conditions(world, escaper, lambda held: held == roll.condition)
    tick_for_verdict(world, roll, outcome)
    world.remove(roll)
    return outcome
