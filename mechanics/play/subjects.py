"""What a note can be about: a faction, a point, a character, a hex or a place on one."""

import re
from dataclasses import dataclass

from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.notes import Note
from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, find, fold, listed, namesake, spelling
from mechanics.faction.factions import Faction
from mechanics.travel.atlas import MapSheet, hex_at, known_hex
from mechanics.travel.grid import Coord, as_coord, read_coord
from mechanics.travel.journey import party_coord
from mechanics.travel.points import Point

KINDS_NOTED: tuple[type[Entity], ...] = (Character, Faction, Point)


@dataclass(frozen=True)
class Subject:
    name: str
    hidden: bool
    key: Key | None = None
    hex: str = ""
    place: str = ""

    @property
    def label(self) -> str:
        """It always says which sort, or a label that did would show that a namesake exists."""
        if not (self.key or self.place):
            return self.name
        sort = f" ({self.key.kind})" if self.key else f" (hex {self.hex})"
        room = NAME_LENGTH - len(sort)
        return (self.name if len(self.name) <= room else self.name[: room - 1] + "…") + sort


def _of_entity(entity: Entity) -> Subject:
    return Subject(entity.name, entity.hidden, entity.key)


def of_key(world: World, key: str) -> Subject | None:
    entity = world.get(Entity, key)
    return _of_entity(entity) if entity and isinstance(entity, KINDS_NOTED) else None


def of_hex(world: World, coord: Coord) -> Subject | None:
    if hex_at(world, coord) is None:
        return None
    return Subject(f"Hex {coord}", known_hex(world, coord) is None, hex=str(coord))


def places_on(world: World, coord: Coord) -> list[Subject]:
    if (hex := hex_at(world, coord)) is None or not hex.places:
        return []
    unknown = known_hex(world, coord) is None
    return [Subject(p.name, unknown or p.hidden, hex=str(coord), place=p.name) for p in hex.places]


def subject_of(world: World, note: Note) -> Subject | None:
    world.pause()
    if note.about:
        return of_key(world, note.about)
    if note.place and note.hex:
        return namesake(note.place, places_on(world, read_coord(note.hex)))
    return of_hex(world, read_coord(note.hex)) if note.hex else None


def if_known(subject: Subject | None, to_gm: bool) -> Subject | None:
    return subject if subject and (to_gm or not subject.hidden) else None


def known_subjects(world: World, to_gm: bool, typed: str = "") -> list[Subject]:
    """Of the bare hexes, only the party's and the one that was typed, since a map has thousands."""
    coords = dict.fromkeys(filter(None, [_typed_coord(typed), party_coord(world)]))
    found = [of_hex(world, coord) for coord in coords]
    found += [_of_entity(entity) for cls in KINDS_NOTED for entity in world.all(cls)]
    for sheet in world.sifted(MapSheet, lambda body: '"places":[{' in body):
        for name in [name for name, hex in sheet.hexes.items() if hex.places]:
            world.pause()
            found += places_on(world, read_coord(name))
    return [subject for subject in found if subject and if_known(subject, to_gm)]


def _typed_coord(typed: str) -> Coord | None:
    return as_coord(re.sub(r"(?i)^\s*hex", "", typed))


def find_subject(world: World, typed: str, to_gm: bool) -> Subject:
    """What a player may not know of is refused in the same words as what does not exist."""
    known, coord, wanted = known_subjects(world, to_gm, typed), _typed_coord(typed), fold(typed)
    meant = [s for s in known if wanted in (fold(s.name), fold(s.label))]
    meant = [s for s in meant if spelling(typed) in (spelling(s.name), spelling(s.label))] or meant
    meant += [s for s in known if s.hex == str(coord) and not s.place and s not in meant]
    if len(meant) > 1:
        raise RuleError(f"“{typed}” could be {listed([s.label for s in meant[:5]], 'or')}. Say which.")
    if not meant and coord:
        raise RuleError(f"Hex {coord} is not on the {'map' if to_gm else 'party’s map'}.")
    return meant[0] if meant else find(typed, known, "faction, character, point or place")
