"""The GM's changes to single hexes."""

from mechanics.core.world import World
from mechanics.travel.atlas import Hex, hex_at, put_hex
from mechanics.travel.grid import Coord


def set_hex(world: World, coord: Coord, **changes: object) -> Hex:
    """Change the fields that are not None, making the hex if there is none."""
    old = hex_at(world, coord) or Hex()
    given = {field: value for field, value in changes.items() if value is not None}
    return put_hex(world, coord, old.model_copy(update=given))
