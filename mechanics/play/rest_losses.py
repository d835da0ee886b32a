"""What finishing a rest would cost those who are not ready."""

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, Rest
from mechanics.core.characters.party import party, present
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.feast.eating import served_by_the_rest
from mechanics.feast.harvest import expiring_spoils
from mechanics.feast.meal import Stage
from mechanics.feast.pot import hungry, open_meal, require_no_risk
from mechanics.tech.piles import Pile, waiting

_MOST_NAMED = 8


def _names(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed(names[:_MOST_NAMED] + [f"{more} more"] * (more > 0))


def _moves(world: World, rest: Rest) -> list[str]:
    here, missed = {character.key for character in party(world)}, []
    for character in party(world):
        picks = rest.picks.get(character.key, {}).values()
        if (left := rest.moves_of(character) - len(picks)) > 0:
            missed.append(f"{character.name} will miss {counted(left, 'move')}, not yet picked.")
        for key in dict.fromkeys(pick.ally for pick in picks if pick.ally and pick.ally not in here):
            ally = world.need(Character, key)
            missed.append(f"{character.name} will waste a move on {ally.name}, who is {ally.status}.")
    more = len(missed) - _MOST_NAMED
    return missed[:_MOST_NAMED] + [f"{counted(more, 'other')} will miss moves too."] * (more > 0)


def _feast(world: World, rest: Rest) -> list[str]:
    meal, fed = open_meal(world), served_by_the_rest(world, rest)
    cooked = meal is not None and meal.stage is Stage.SERVED
    expecting = [] if not meal else hungry(world, meal) if cooked else present(world, meal.diners)
    unfed = []
    for character in party(world):
        feasts = [pick for pick in rest.picks.get(character.key, {}).values() if pick.move is Move.FEAST]
        kept = feasts and not any(pick.spent for pick in feasts)
        if (kept or character in expecting) and character not in fed:
            unfed.append(character.name)
    missed = [f"{_names(unfed)} will miss the feast{': nothing is cooked' * (not cooked)}."] * bool(unfed)
    if meal and meal.stage is Stage.COOKING:
        missed.append("The half-cooked dish will be thrown away.")
    elif meal and not cooked and meal.contributions:
        missed.append("The pot will be put away, and its ingredients go back to their owners.")
    return missed


def _finds(world: World, rest: Rest) -> list[str]:
    unrolled = list(dict.fromkeys(c.name for pile in world.all(Pile) for c in waiting(world, pile)))
    untaken = [spoils.name for spoils in expiring_spoils(world, rest.began)]
    return [
        *[f"{_names(unrolled)} will miss Scrap, not yet rolled."] * bool(unrolled),
        *[f"What is left to harvest of {_names(untaken)} will spoil."] * bool(untaken),
    ]


def confirm_losses(world: World, rest: Rest, interrupted: bool) -> None:
    if interrupted and not rest.long:  # it gives nothing, and takes nothing
        return
    require_no_risk(world)
    if missed := [*_moves(world, rest), *_feast(world, rest), *_finds(world, rest)]:
        world.confirm("\n".join(missed), go="Finish anyway")
