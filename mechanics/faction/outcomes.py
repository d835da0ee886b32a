"""What comes of a triggered objective. A secret one changes nothing that players see until it is revealed."""

from dataclasses import dataclass

from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import fold, spelling
from mechanics.faction.factions import Deed, Faction, Holding, cancel_secret_loss, find_holding, require_room
from mechanics.faction.objectives import Objective, remove_objective

MOST_DEEDS = 100  # remembered for each faction, besides the secret ones


@dataclass(frozen=True)
class Achieved:
    """What the GM says came of it."""

    gained: str | None = None
    lost_asset: str | None = None  # to make room
    solved: str | None = None
    other: str | None = None


def settle_objective(world: World, objective: Objective, achieved: Achieved) -> Deed:
    """Apply the outcome and free the countdown. The deed holds only what players may be told of it."""
    if objective.left:
        raise RuleError("That countdown has not triggered.")
    if achieved.gained is not None and not fold(achieved.gained):
        raise RuleError("Name the asset that it gains, or choose Other.")
    faction = world.need(Faction, objective.faction)
    deed = Deed(goal=objective.name, secret=True)
    old = [other for other in faction.deeds[:-MOST_DEEDS] if other in faction.secret_deeds]
    faction.deeds = [*old, *faction.deeds[-MOST_DEEDS:], deed]
    if achieved.lost_asset:
        _give_up(faction, deed, achieved.lost_asset)
    if achieved.gained:
        require_room(world, faction, Holding.ASSET, achieved.gained, swap=bool(achieved.lost_asset))
        if not cancel_secret_loss(faction, Holding.ASSET, achieved.gained):
            deed.gained = achieved.gained
    if achieved.solved:
        deed.solved = find_holding(faction, Holding.PROBLEM, achieved.solved, faction.held(Holding.PROBLEM))
    if not objective.secret:
        reveal_deed(faction, deed)
    remove_objective(world, objective)
    return deed


def _give_up(faction: Faction, deed: Deed, typed: str) -> None:
    asset = find_holding(faction, Holding.ASSET, typed, faction.held(Holding.ASSET))
    if earlier := next((other for other in faction.secret_deeds if other.gained == asset), None):
        # Players never saw that one, so to them this replaces whatever that one replaced.
        asset, earlier.gained, earlier.given_up = earlier.given_up, "", ""
    deed.given_up = asset


def deeds_to_reveal(faction: Faction, goal: str) -> list[Deed]:
    return [deed for deed in faction.secret_deeds if fold(deed.goal) == fold(goal)]


def reveal_deed(faction: Faction, deed: Deed) -> None:
    for holding in Holding:
        shown, gain = faction.shown(holding), deed.gain(holding)
        shown[:] = [text for text in shown if text != deed.loss(holding)]
        if gain and spelling(gain) not in map(spelling, shown):
            shown.append(gain)
    deed.secret = False
