"""The Tech Link. `core.downtime` refuses moves to a character who is not connected."""

from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import free_move, is_cut_off, open_rest
from mechanics.core.state.world import Fact, World


@dataclass(frozen=True)
class LinkChanged(Fact):
    who: str
    connected: bool
    picks_lost: int


def set_link(world: World, character: Character, connected: bool) -> None:
    """Disconnecting in a rest loses the moves that have not yet had their effect."""
    character.linked = connected
    lost = []
    if (rest := open_rest(world)) and is_cut_off(world, character):
        lost = [slot for slot, pick in rest.picks.get(character.key, {}).items() if not pick.spent]
        for slot in lost:
            free_move(rest, character, slot)
    world.report(LinkChanged(character.name, connected, len(lost)))
