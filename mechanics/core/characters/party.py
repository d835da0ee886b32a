"""Who is at the table, and which character each person is playing."""

from collections.abc import Collection

from mechanics.core.characters.character import Character, Status
from mechanics.core.errors import RuleError
from mechanics.core.remedies import Remedy
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.world import World


class Seat(Entity, kind="seat"):
    """The character that a person's commands and taps act for. Its id is their Discord user id."""

    character: Key


def party(world: World) -> list[Character]:
    return [character for character in world.all(Character) if character.status is Status.PRESENT]


def present(world: World, keys: Collection[Key | None]) -> list[Character]:
    return [character for character in party(world) if character.key in keys]


def party_tier(world: World) -> int:
    return max((character.tier for character in party(world)), default=1)


def characters_of(world: World, player: int) -> list[Character]:
    return [character for character in world.all(Character) if character.player == player]


def active_character(world: World, player: int, is_gm: bool = False) -> Character | None:
    """The character last switched to, or failing that the player's newest one still in play."""
    seat = world.get(Seat, f"{Seat.kind}:{player}")
    chosen = seat and world.get(Character, seat.character)
    if chosen and (is_gm or chosen.player == player) and in_play(chosen):
        return chosen
    own = characters_of(world, player)
    return next(reversed([character for character in own if in_play(character)] or own), None)


def in_play(character: Character) -> bool:
    return character.status in (Status.PRESENT, Status.AWAY)


def take_seat(world: World, player: int, character: Character) -> None:
    world.put(Seat(character=character.key), str(player))


def hand_over(world: World, character: Character, player: int) -> None:
    character.player = player
    for seat in world.all(Seat):
        if seat.character == character.key:
            world.remove(seat)
    take_seat(world, player, character)


def release_player(world: World, player: int) -> list[Character]:
    """Take a person off the table. Their characters stay, away, for the GM to hand on."""
    released = characters_of(world, player)
    for character in released:
        character.player = None
        if character.status is Status.PRESENT:
            character.status = Status.AWAY
    if seat := world.get(Seat, f"{Seat.kind}:{player}"):
        world.remove(seat)
    return released


def require_present(character: Character) -> None:
    if character.status is not Status.PRESENT:
        raise RuleError(f"{character.name} is {character.status}.", Remedy.REJOIN)


def set_status(character: Character, status: Status) -> None:
    if character.status is status:
        raise RuleError(f"{character.name} is already {status}.")
    character.status = status
