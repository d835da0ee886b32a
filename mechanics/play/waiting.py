"""Whom a slow game is waiting on."""

from typing import NamedTuple

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Rest, RestStage
from mechanics.core.characters.party import party, present
from mechanics.core.rolls.teamwork import GroupRoll
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.fairy_tale.villain import Villain, waiting_on
from mechanics.feast.meal import Meal, Stage
from mechanics.feast.pot import hungry
from mechanics.play.tag_team import TagTeam
from mechanics.tech.piles import Pile


class Wait(NamedTuple):
    user: int
    to: str


def _only(characters: list[Character], to: str) -> Wait | None:
    players = {character.player for character in characters}
    return Wait(user, to) if len(players) == 1 and (user := players.pop()) else None


def awaited(world: World, entity: Entity | None) -> Wait | None:
    """The one person that this entity needs next, if it is down to one."""
    match entity:
        case Character(dying=True):
            return _only([entity], "make a death move")
        case Rest(stage=RestStage.OPEN):
            slow = [c for c in party(world) if len(entity.picks.get(c.key, {})) < entity.moves_of(c)]
            return _only(slow, "pick downtime moves") if slow else Wait(entity.opener, "finish the rest")
        case Meal(stage=Stage.FILLING) if entity.cookable and all(
            c.key in entity.diners for c in party(world)
        ):
            return _only(present(world, [entity.chef]), "cook")
        case Meal(stage=Stage.COOKING):
            return _only(present(world, [entity.chef]), "cook")
        case Meal(stage=Stage.SERVED):
            return _only(hungry(world, entity), "eat")
        case GroupRoll(open=True):
            slow = [c for c in party(world) if c.key not in (entity.owner, *entity.reactions)]
            return (
                _only(slow, "join the group action")
                if slow
                else _only(present(world, [entity.owner]), "roll")
            )
        case TagTeam(open=True) if not entity.shares:
            return _only(present(world, [entity.partner]), "join the Tag Team")
        case Pile(closed=False):
            return _only([c for c in party(world) if c.key not in entity.rolled], "roll for Scrap")
        case Villain() if user := waiting_on(entity):
            return Wait(user, "answer for the villain")
    return None
