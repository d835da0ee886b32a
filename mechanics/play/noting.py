"""Writing an action's deeds, by comparing what the table could know before it and after."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mechanics.colossus.colossus import Colossus, framed_by
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play
from mechanics.core.fights.adversary import Adversary
from mechanics.core.rolls.countdowns import Ticked
from mechanics.core.state.entities import Entity
from mechanics.core.state.history import is_restoring
from mechanics.core.state.notes import Note, NoteKind
from mechanics.core.state.world import World
from mechanics.faction.factions import Faction
from mechanics.faction.objectives import Objective, is_public
from mechanics.feast.meal import Meal
from mechanics.hunt.hunt import Hunt
from mechanics.play.deeds import Deed, Feat, Revision
from mechanics.travel.atlas import MapSheet
from mechanics.travel.doom import DoomTrack
from mechanics.travel.points import Point

_WATCHED = (Adversary, Colossus, Character, Meal, Note, Hunt, Point, MapSheet, Faction, Objective, DoomTrack)


class _Claim(NamedTuple):
    """Something worth telling that is true of an entity."""

    feat: Feat
    name: str
    detail: object = ""
    part: object = ""  # tells it from the entity's other claims


def note_deeds(world: World) -> None:
    if is_restoring(world):  # the deeds come and go with the other rows
        return
    deeds = [
        Deed(feat=Feat.COUNTDOWN, name=fact.countdown.name)
        for fact in world.facts
        if isinstance(fact, Ticked) and fact.triggered and not (fact.for_gm or fact.countdown.called)
    ]
    # By age, since a secret may sway the order of reading.
    for edit in sorted(world.edits(*_WATCHED), key=lambda edit: edit.key.age):
        # What is created or imported ready-made has not happened in play, and removal takes nothing back.
        if edit.before or edit.key.kind == Meal.kind:
            deeds += _between(world, world.before(edit), world.need(Entity, edit.key))
    for deed in deeds:
        world.put(deed, world.new_id())


def _between(world: World, before: Entity | None, after: Entity) -> Iterator[Deed]:
    if isinstance(before, Character) and isinstance(after, Character):
        yield from _fate(before, after)
    old, new = ({(c.feat, c.part): c for c in _claims(world, entity)} for entity in (before, after))
    for about, claim in (old | new).items():
        if old.get(about) != new.get(about):
            yield Deed(
                feat=claim.feat,
                name=claim.name,
                detail=str(claim.detail),
                subject=f"{after.key.id} {claim.part}".strip(),
                revision=Revision.WITHDRAWS
                if about not in new
                else Revision.AMENDS
                if about in old
                else None,
            )


def _fate(before: Character, after: Character) -> Iterator[Deed]:
    """A return is told as well as the death, since both may be the story."""
    if before.status is not after.status and not (in_play(before) and in_play(after)):
        yield Deed(feat=Feat.FATE, name=after.name, detail=after.status)


def _claims(world: World, entity: Entity | None) -> Iterator[_Claim]:
    match entity:
        case MapSheet():  # the sheet is the GM's, but not the open places of a hex that was entered
            for at, hex in entity.hexes.items():
                for place in hex.places if hex.entered else ():
                    if not place.hidden:
                        yield _Claim(Feat.PLACE, place.name, part=f"{at} {place.name}")
        case Entity(hidden=True):
            return
        case Character():
            yield from (_Claim(Feat.LEVEL, entity.name, n, n) for n in range(2, entity.level + 1))
        case Adversary(defeated=True, framework=None) if not framed_by(world, entity):
            yield _Claim(Feat.FOE, entity.name)
        case Colossus(defeated=True):
            yield _Claim(Feat.FOE, entity.name)
        case Meal(rating=int()):
            yield _Claim(Feat.DISH, entity.name, entity.rating)
        case Note(sort=NoteKind.QUEST, done=True):
            yield _Claim(Feat.QUEST, "")
        case Hunt(ended=True):
            yield _Claim(Feat.HUNT, entity.name)
        case Point(visited=True):
            yield _Claim(Feat.PLACE, entity.name)
        case Faction():
            goals = Counter(deed.goal for deed in entity.deeds if not deed.secret)
            for goal, times in goals.items():
                yield from (_Claim(Feat.ACHIEVEMENT, entity.name, goal, f"{n} {goal}") for n in range(times))
        case Objective() if is_public(world, entity):
            faction = world.need(Faction, entity.faction).name
            yield from (
                _Claim(Feat.PROGRESS, faction, entity.name, n) for n in range(entity.length - entity.left)
            )
        case DoomTrack():
            yield from (_Claim(Feat.DOOM, entity.name, b.text, b.number) for b in entity.boxes if b.marked)
