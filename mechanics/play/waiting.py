"""Everything that is open at the table, and whom it waits on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from mechanics.colossus.colossus import Colossus, is_beaten
from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.downtime import Rest, RestStage, open_rest
from mechanics.core.characters.growth import Growth, owed
from mechanics.core.characters.party import characters_of, party, present
from mechanics.core.fights.able import passes, require_able
from mechanics.core.fights.adversary import Adversary, kind_name
from mechanics.core.fights.pending import Call, Offer, awaited_in
from mechanics.core.rolls.teamwork import GroupRoll, HelpCall
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.core.state.world import World
from mechanics.fairy_tale import villain
from mechanics.fairy_tale.villain import Villain
from mechanics.feast.harvest import Spoils
from mechanics.feast.meal import Meal, Stage
from mechanics.feast.pot import hungry
from mechanics.play.death import Reprieve
from mechanics.play.fight import Fight, current_fight, overlooked
from mechanics.play.loot import Hoard
from mechanics.play.tag_team import TagTeam
from mechanics.tech import piles
from mechanics.tech.piles import Pile
from mechanics.travel.expedition import Camp, Expedition
from mechanics.travel.journey import travel_rules

_ONE_BY_ONE = (
    *(Character, Reprieve, Call, Offer, GroupRoll, TagTeam, HelpCall),
    *(Rest, Meal, Spoils, Pile, Hoard, Villain),
)
# A change to anything else leaves `open_matters` as it was.
KINDS_READ: tuple[type[Entity], ...] = (
    *_ONE_BY_ONE,
    Adversary,
    Colossus,
    Fight,
    Growth,
    Expedition,
    Settings,
)
CLOSE = "close it"  # all that is left to do with what cannot go on


class Sort(StrEnum):
    """The most pressing first."""

    DEATH = "death"
    FIGHT = "fight"
    CALL = "call"
    CHOICE = "choice"
    GROUP = "group"
    TAG_TEAM = "tag team"
    HELP = "help"
    CAMP = "camp"
    REST = "rest"
    MEAL = "meal"
    HARVEST = "harvest"
    SCRAP = "scrap"
    LOOT = "loot"
    LEVEL = "level"
    VILLAIN = "villain"


@dataclass(frozen=True)
class Matter:
    """With nobody named, anyone may take it up."""

    sort: Sort
    entity: Entity | None
    to: str
    on: Sequence[Character] = ()
    user: int | None = None  # a person, where it waits on no character
    on_gm: bool = False
    names: Sequence[str] = ()  # what it is about
    pressing: bool = True  # worth a reminder, once it is down to one person


class Wait(NamedTuple):
    user: int
    to: str


def open_matters(world: World) -> list[Matter]:
    """Only what the whole table may know."""
    world.load_kinds(cls.kind for cls in KINDS_READ)
    found = [matter for cls in _ONE_BY_ONE for e in world.known(cls) if (matter := _matter(world, e))]
    found += [*_fight(world), *_camp(world)]
    if rising := [character for character in party(world) if owed(world, character)]:
        found.append(Matter(Sort.LEVEL, None, "level up", rising))
    return sorted(found, key=lambda matter: list(Sort).index(matter.sort))


def awaited(world: World, entity: Entity | None) -> Wait | None:
    """The one person that this entity needs next, if it is down to one."""
    if isinstance(entity, Character) and entity.status is Status.AWAY:
        # Their leaving changes nothing that was waiting on them, yet may leave it to one person.
        left = (matter for matter in open_matters(world) if _owes(entity, matter.entity))
        return next(filter(None, map(_down_to_one, left)), None)
    return _down_to_one(matter) if entity and (matter := _matter(world, entity)) else None


def _owes(character: Character, entity: Entity | None) -> bool:
    """Whether it would wait on them, were they with the party."""
    key = character.key
    match entity:
        case Call():
            return key in entity.called and key not in entity.results
        case GroupRoll():
            return key not in (entity.owner, *entity.reactions)
        case Rest():
            return len(entity.picks.get(key, {})) < entity.moves_of(character)
        case Meal(stage=Stage.SERVED):
            return key in entity.diners and key not in entity.eaten
        case Meal(stage=Stage.FILLING):
            return key not in entity.diners
        case Pile():
            return key not in entity.rolled
    return False


def _down_to_one(matter: Matter) -> Wait | None:
    if not matter.pressing:
        return None
    people = {character.player for character in matter.on} or {matter.user}
    return Wait(user, matter.to) if len(people) == 1 and (user := people.pop()) else None


def _matter(world: World, entity: Entity) -> Matter | None:
    names = [entity.name] if entity.name else []
    match entity:
        case Character(dying=True):
            return Matter(Sort.DEATH, entity, "make a death move", [entity])
        case Reprieve() if owner := present(world, [entity.owner]):
            return Matter(Sort.DEATH, entity, "split the Hope Die", owner, pressing=False)
        case Call() if slow := awaited_in(world, entity):
            return Matter(Sort.CALL, entity, "roll", slow, names=names)
        case Offer() if chooser := present(world, [entity.chooser]):
            # It has a default, so nobody need be called back for it.
            return Matter(Sort.CHOICE, entity, "choose", chooser, names=[entity.kept.name], pressing=False)
        case GroupRoll(open=True):
            return replace(_group(world, entity), names=[entity.label] if entity.label else [])
        case TagTeam(open=True) if entity.shares:
            pair = present(world, entity.shares)
            return Matter(
                Sort.TAG_TEAM, entity, "pick the roll that stands", pair, on_gm=not pair, pressing=False
            )
        case TagTeam(open=True):
            return _unjoined(world, entity)
        case HelpCall(open=True) if owner := present(world, [entity.owner]):
            return Matter(Sort.HELP, entity, "roll", owner, pressing=False)
        case Rest(stage=RestStage.OPEN):
            slow = [c for c in party(world) if len(entity.picks.get(c.key, {})) < entity.moves_of(c)]
            if slow:
                return Matter(Sort.REST, entity, "pick downtime moves", slow)
            return _on_opener(world, Matter(Sort.REST, entity, "finish the rest"), entity.opener)
        case Meal() if matter := _meal(world, entity):
            return replace(matter, names=names)
        case Spoils(open=True):
            return Matter(Sort.HARVEST, entity, "take it", names=names)
        case Pile() if slow := piles.waiting(world, entity):
            return Matter(Sort.SCRAP, entity, "roll for Scrap", slow)
        case Hoard(open=True):
            left = [find.name for place, find in enumerate(entity.finds) if place not in entity.takers]
            return Matter(Sort.LOOT, entity, "take it", names=left)
        case Villain(stage=villain.Stage.GATHERING):
            return Matter(Sort.VILLAIN, entity, "begin", user=entity.opener, names=names, pressing=False)
        case Villain(stage=villain.Stage.PLAYING):
            turn = villain.waiting_on(entity)
            return Matter(Sort.VILLAIN, entity, "answer for the villain", user=turn, names=names)
    return None


def _able(world: World, characters: Sequence[Character]) -> list[Character]:
    """Nobody should wait for someone whom the rules would refuse, such as the unconscious."""
    return [character for character in characters if passes(require_able, world, character)]


def _on_opener(world: World, matter: Matter, opener: int) -> Matter:
    """The GM stands in for a player who has stepped away."""
    statuses = {character.status for character in characters_of(world, opener)}
    gone = Status.AWAY in statuses and Status.PRESENT not in statuses
    return replace(matter, on_gm=True) if gone else replace(matter, user=opener)


def _group(world: World, group: GroupRoll) -> Matter:
    others = [c for c in party(world) if c.key not in (group.owner, *group.reactions)]
    if slow := _able(world, others):
        return Matter(Sort.GROUP, group, "join the group action", slow)
    if leader := _able(world, present(world, [group.owner])):
        return Matter(Sort.GROUP, group, "roll", leader)
    return _on_opener(world, Matter(Sort.GROUP, group, CLOSE, pressing=False), group.opener)


def _unjoined(world: World, team: TagTeam) -> Matter:
    pair = {team.owner, team.partner or team.owner}
    if len(_able(world, present(world, pair))) < len(pair):
        return _on_opener(world, Matter(Sort.TAG_TEAM, team, CLOSE, pressing=False), team.opener)
    return Matter(Sort.TAG_TEAM, team, "join the Tag Team", present(world, [team.partner]))


def _meal(world: World, meal: Meal) -> Matter | None:
    if meal.stage is Stage.CLEARED:
        return None
    if meal.stage is Stage.SERVED:
        unfed, untouched = hungry(world, meal), meal.rating and not meal.eaten
        return Matter(Sort.MEAL, meal, "eat", unfed) if unfed or untouched else None
    if meal.stage is Stage.FILLING:
        if not meal.cookable:
            return Matter(Sort.MEAL, meal, "add ingredients")
        if slow := [character for character in party(world) if character.key not in meal.diners]:
            return Matter(Sort.MEAL, meal, "join the meal", slow, pressing=False)
    chef = present(world, [meal.chef])
    return Matter(Sort.MEAL, meal, "cook", chef, on_gm=not chef)


def standing_foes(world: World, foes: Sequence[Adversary]) -> list[str]:
    """Those of a kind are counted, and a colossus is named once."""
    up = [foe for foe in foes if not (foe.framework or is_beaten(world, foe))]
    kinds = Counter(kind_name(foe.name) for foe in up)
    names = (foe.name if (n := kinds[kind := kind_name(foe.name)]) == 1 else f"{kind} ×{n}" for foe in up)
    return list(dict.fromkeys(names))


def _fight(world: World) -> Iterator[Matter]:
    fight, foes = current_fight(world), standing_foes(world, world.known(Adversary))
    if foes:
        slow = _able(world, overlooked(world, fight)) if fight else []
        yield Matter(Sort.FIGHT, fight, "act", slow, names=foes)
    elif fight:
        yield Matter(Sort.FIGHT, fight, "end it", on_gm=True)


def _camp(world: World) -> Iterator[Matter]:
    if travel_rules(world) is not TravelRules.HEXPLORATION or open_rest(world):
        return
    expedition = world.one(Expedition)
    if expedition.camp is Camp.ON_ALERT:
        if slow := [character for character in party(world) if character.key not in expedition.recovered]:
            yield Matter(Sort.CAMP, expedition, "recover a point", slow)
    elif expedition.camp not in (None, Camp.SLEEPLESS):
        yield Matter(Sort.CAMP, expedition, f"begin {expedition.camp}")
