"""What other maps call their land, and the habitat that each word is taken for."""

import re
from typing import NamedTuple

from mechanics.core.text import fold
from mechanics.travel.atlas import Habitat

OCEAN = "ocean"

# Where a hex has several words, the earliest row wins: wooded hills are hills, and a colour is a last resort.
_LANDS = (
    ("underground", "underground underdark"),
    ("mountain", "mountain mountainous peak volcano volcanic alpine"),
    ("aquatic", "lake pond loch"),
    ("wetland", "wetland swamp marsh marshes marshland bog fen mire mangrove bayou"),
    ("tropical", "tropical jungle rainforest"),
    ("badlands", "badland canyon mesa fin waste wasteland barren broken crag lava"),
    ("rolling", "rolling hill hilly foothill highland upland moor moorland"),
    ("frozen", "frozen tundra snow snowy snowfield ice icy glacier arctic"),
    ("forest", "forest forested wood wooded woodland tree fir pine taiga grove evergreen deciduous"),
    ("drylands", "dryland desert dune arid cactus oasis"),
    ("grassland", "grassland grass plain field farm farmland meadow prairie steppe savanna savannah pasture"),
    ("grassland", "bush bushes brush brushland scrub scrubland shrubland heath clear island beach"),
    (OCEAN, "ocean sea"),
    ("aquatic", "aquatic water coast coastal shallow reef bay"),
)
# The backgrounds of Text Mapper's tile sets, by the land that its generators put on each.
_COLOURS = (
    ("drylands", "sand dust"),
    ("wetland", "dark-grey dark-gray blue-green"),
    ("forest", "green dark-green"),
    ("grassland", "light-green soil light-soil dark-soil empty default"),
    ("rolling", "light-grey light-gray"),
    ("mountain", "grey gray rock"),
    ("frozen", "white"),
    ("badlands", "red"),
)
_UNDERGROUND = ("underground", "cave cavern")  # beside any other land, a cave is a place in it
_BUILT = """thorp hamlet village town large-town city keep tower castle fort fortress shrine temple law chaos
    house pyramid ruin ruins cave mine port camp dungeon inn"""

SITES = frozenset(_BUILT.split())
ROADS = frozenset(("road", "trail", "path", "track", "highway"))
RIVERS = frozenset(("river", "stream", "creek"))
BLIGHTS = frozenset(("blight", "blighted", "poisoned"))


class Terrain(NamedTuple):
    rank: int
    land: str  # a habitat, or OCEAN

    @property
    def habitat(self) -> Habitat:
        return Habitat.AQUATIC if self.land == OCEAN else Habitat(self.land)


_TERRAINS = {
    word: Terrain(rank, land)
    for rank, (land, words) in enumerate((*_LANDS, *_COLOURS, _UNDERGROUND))
    for word in words.split()
}


def terrain_of(word: str) -> Terrain | None:
    """Plurals, numbered variants such as `swamp2`, and compounds such as `fir-hill` count too."""
    plain = fold(word).rstrip("0123456789")
    for parts in [plain], re.split("[-_]", plain):
        found = [t for part in parts if (t := _TERRAINS.get(part) or _TERRAINS.get(part.removesuffix("s")))]
        if found:
            return min(found)
    return None
