"""What ends with a game session, and which shared rolls end with a rest."""

from mechanics.core.rolls.teamwork import GameSession, GroupRoll, HelpCall, TeamStage
from mechanics.core.state.world import World
from mechanics.play.group import close_group, close_help
from mechanics.play.tag_team import TagTeam, close_tag_team
from mechanics.travel.doom import fall_due


def end_session(world: World) -> int:
    """Close the game session, and return its number."""
    session = world.one(GameSession)
    ended = session.number
    session.began.append(world.step)
    session.tag_teams = []
    fall_due(world, ended)
    return ended


def expire_teamwork(world: World) -> None:
    world.load_kinds(cls.kind for cls in (HelpCall, GroupRoll, TagTeam))
    for call in world.all(HelpCall):
        if call.open:
            close_help(world, call, TeamStage.EXPIRED)
    for group in world.all(GroupRoll):
        if group.open:
            close_group(group, TeamStage.EXPIRED)
    for team in world.all(TagTeam):
        if team.open:
            close_tag_team(world, team, TeamStage.EXPIRED)
