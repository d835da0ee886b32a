"""A point crawl's map: named points and the paths between them."""

from typing import ClassVar

from pydantic import Field

from mechanics.core.state.entities import Concealable, Key
from mechanics.core.state.world import World
from mechanics.core.text import Text
from mechanics.travel.atlas import Habitat

DANGERS = (
    "Safe",
    "Low",
    "Moderate",
    "High",
    "Dangerous",
    "Very Dangerous",
    "Severe",
    "Extreme",
    "Lethal",
    "Catastrophic",
)


class Point(Concealable, kind="point"):
    """Secret until the party reaches it, or a point from which an open path leads to it."""

    most: ClassVar[int] = 200
    referable: ClassVar[bool] = True
    gone: ClassVar[str] = "That point is no longer on the map."

    secret: bool = True
    danger: int = Field(1, ge=1, le=len(DANGERS))  # d6s rolled on the way here
    haven: bool = False  # a long rest can be taken here
    habitat: Habitat | None = None
    blighted: bool = False
    visited: bool = False
    note: Text = ""
    firelit: bool = False  # a haven only while its bonfire burns

    def shelter(self, lit: bool) -> None:
        lasting = self.haven and not self.firelit
        self.haven, self.firelit = lasting or lit, lit and not lasting


class Path(Concealable, kind="path"):
    """A secret one stays unknown and unusable until the GM reveals it."""

    most: ClassVar[int] = 1000

    one: Key
    other: Key


def known_paths(world: World, to_gm: bool = False) -> list[tuple[Point, Point, Path]]:
    points = {point.key: point for point in world.known(Point, to_gm)}
    paths = [path for path in world.known(Path, to_gm) if path.one in points and path.other in points]
    return [(points[path.one], points[path.other], path) for path in paths]
