"""The hex map: what each hex holds, and the part of that which players know."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal

from pydantic import Field

from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.world import Fact, World
from mechanics.core.text import Name, Text
from mechanics.travel.grid import Coord, HexName, read_coord

SHEET_SIZE = 8
IMPASSABLE_BLIGHT = 2


@dataclass(frozen=True)
class MapReplaced(Fact):
    """Its hexes' numbers now mean other land."""


class Habitat(StrEnum):
    UNDERGROUND = "underground"
    AQUATIC = "aquatic"
    WETLAND = "wetland"
    GRASSLAND = "grassland"
    TROPICAL = "tropical"
    FOREST = "forest"
    DRYLANDS = "drylands"
    ROLLING = "rolling"
    MOUNTAIN = "mountain"
    FROZEN = "frozen"
    BADLANDS = "badlands"


class Ground(StrEnum):
    """What hexploration prices a hex by."""

    ROAD = "road"
    PLAINS = "plains"
    DESERT = "desert"
    HILLS = "hills"
    FOREST = "forest"
    SWAMP = "swamp"
    MOUNTAIN = "mountain"
    WATER = "water"


_USUAL_GROUND = {
    Habitat.GRASSLAND: Ground.PLAINS,
    Habitat.DRYLANDS: Ground.DESERT,
    Habitat.FOREST: Ground.FOREST,
    Habitat.TROPICAL: Ground.FOREST,
    Habitat.WETLAND: Ground.SWAMP,
    Habitat.MOUNTAIN: Ground.MOUNTAIN,
    Habitat.AQUATIC: Ground.WATER,
}


class Land(Model):
    """What anyone can see of a hex from the next one."""

    habitat: Habitat = Habitat.GRASSLAND
    blight: int = Field(0, ge=0, le=IMPASSABLE_BLIGHT)
    terrain: int = Field(1, ge=1, le=4)
    ground: Ground | None = None  # None follows the habitat
    road: bool = False
    river: bool = False
    ocean: bool = False
    sanctuary: bool = False

    @property
    def underfoot(self) -> Ground:
        if self.road:
            return Ground.ROAD
        return self.ground or (Ground.WATER if self.ocean else _USUAL_GROUND.get(self.habitat, Ground.HILLS))


class Place(Model):
    name: Name
    hidden: bool = False


class Encounter(Model):
    text: Text
    hidden: bool = False  # must be noticed or searched for


class Hex(Land):
    """A hex of the GM's key."""

    region: int | None = None
    encounter_die: Literal[4, 6, 8] = 6
    places: list[Place] = Field([], max_length=5)
    encounters: list[Encounter] = Field([], max_length=5)  # each is removed as it is met
    note: Text = ""
    entered: bool = False
    revealed: bool = False
    firelit: bool = False  # a sanctuary only while its bonfire burns

    @property
    def hides_something(self) -> bool:
        return any(place.hidden for place in self.places) or any(found.hidden for found in self.encounters)

    def shelter(self, lit: bool) -> None:
        lasting = self.sanctuary and not self.firelit
        self.sanctuary, self.firelit = lasting or lit, lit and not lasting


class KnownHex(Land):
    """A hex of the players' map. It has no field that could hold a secret."""

    places: list[str]
    entered: bool


class MapSheet(Entity, kind="map_sheet"):
    """A square of hexes. A step reads a few rows, and a whole map is under two hundred."""

    most: ClassVar[int] = 200

    hexes: dict[HexName, Hex] = {}

    @property
    def hidden(self) -> bool:
        return True


class Region(Entity, kind="region"):
    """Its id is the number that its hexes carry."""

    most: ClassVar[int] = 9801
    unique_names: ClassVar[bool] = False

    encounter: Text = ""
    encounter_used: bool = False
    rumor: Text = ""
    rumor_truth: Name = ""
    rumor_told: bool = False
    wide: bool = False  # from a file, and reaching further than a rolled one can

    @property
    def has_encounter(self) -> bool:
        return bool(self.encounter) and not self.encounter_used

    @property
    def hidden(self) -> bool:
        return True


def sheet_id(coord: Coord) -> str:
    return f"{(coord.column - 1) // SHEET_SIZE}.{(coord.row - 1) // SHEET_SIZE}"


def load_hexes(world: World, coords: Iterable[Coord]) -> None:
    """Fetch an area in one go, ahead of need."""
    world.load_keys({f"{MapSheet.kind}:{sheet_id(coord)}" for coord in coords if coord.on_the_grid})


def hex_at(world: World, coord: Coord) -> Hex | None:
    sheet = world.get(MapSheet, f"{MapSheet.kind}:{sheet_id(coord)}") if coord.on_the_grid else None
    return sheet.hexes.get(str(coord)) if sheet else None


def put_hex(world: World, coord: Coord, hex: Hex) -> Hex:
    world.at(MapSheet, sheet_id(coord)).hexes[str(coord)] = hex
    return hex


def all_hexes(world: World) -> dict[Coord, Hex]:
    return {read_coord(name): hex for sheet in world.all(MapSheet) for name, hex in sheet.hexes.items()}


def region_of(world: World, hex: Hex) -> Region | None:
    return None if hex.region is None else world.get(Region, f"{Region.kind}:{hex.region}")


def as_known(hex: Hex) -> KnownHex:
    seen = {field: getattr(hex, field) for field in Land.model_fields}
    return KnownHex(
        **seen, places=[place.name for place in hex.places if not place.hidden], entered=hex.entered
    )


def known_hex(world: World, coord: Coord) -> KnownHex | None:
    """What players know: hexes entered, their neighbours, and what the GM revealed."""
    hex = hex_at(world, coord)
    if hex is None:
        return None
    beside = (hex_at(world, near) for near in coord.neighbours)
    return as_known(hex) if hex.entered or hex.revealed or any(h and h.entered for h in beside) else None
