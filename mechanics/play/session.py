"""What ends with a game session, and which shared rolls end with a rest."""

from mechanics.core.abilities.terms import Per, When
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
from mechanics.core.creatures.sources import happen
from mechanics.core.rolls.teamwork import GameSession, GroupRoll, HelpCall, TeamStage, Teamwork
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.abilities.resolving import move_on, resolve
from mechanics.play.deeds import forget_oldest
from mechanics.play.fight import renew
from mechanics.play.group import close_group, close_help
from mechanics.play.tag_team import TagTeam, close_tag_team
from mechanics.travel.doom import fall_due


def end_session(world: World) -> int:
    """Close the game session, and return its number."""
    move_on(world, everything=True)
    session = world.one(GameSession)
    ended = session.number
    session.began.append(world.step)
    session.tag_teams = []
    renew(world, [Per.SESSION])
    for when in (When.SESSION_ENDS, When.SESSION_STARTS):
        for character in party(world):
            happen(world, when, character)
        resolve(world)
    fall_due(world, ended)
    forget_oldest(world)
    return ended


def _dice_thrown(world: World) -> list[str]:
    """The open rolls that someone has already thrown dice for."""
    thrown: list[Teamwork] = [group for group in world.all(GroupRoll) if group.reactions]
    thrown += [team for team in world.all(TagTeam) if team.shares]
    return [f"{world.need(Character, roll.owner).name}'s {roll.noun}" for roll in thrown if roll.open]


def expire_teamwork(world: World) -> None:
    world.load_kinds(cls.kind for cls in (HelpCall, GroupRoll, TagTeam))
    if thrown := _dice_thrown(world):
        world.confirm(
            f"Dice are already thrown for {listed(thrown)}. A rest discards them.", go="Rest anyway"
        )
    for call in world.all(HelpCall):
        if call.open:
            close_help(world, call, TeamStage.EXPIRED)
    for group in world.all(GroupRoll):
        if group.open:
            close_group(group, TeamStage.EXPIRED)
    for team in world.all(TagTeam):
        if team.open:
            close_tag_team(world, team, TeamStage.EXPIRED)
