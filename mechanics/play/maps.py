"""Taking a whole hex map away, with what stood on it."""

from mechanics.core.state.world import World
from mechanics.play.bonfires import take_off_the_map
from mechanics.play.travel import end_journey
from mechanics.travel.journey import party_coord


def leave_the_map(world: World) -> None:
    """For when another map takes its place."""
    take_off_the_map(world)
    if party_coord(world):  # a party at a point is not on this map
        end_journey(world)
