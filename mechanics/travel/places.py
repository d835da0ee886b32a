"""Finding a hex by its number, or by the name of a place in it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import find, named
from mechanics.travel.atlas import Hex, KnownHex, all_hexes, as_known
from mechanics.travel.grid import Coord, as_area, as_coord, read_coord, read_coords
from mechanics.travel.journey import party_coord

Chart = dict[Coord, Hex | KnownHex]

_NUMBERS = re.compile(r"[0-9\s,;]+")
_RANGE = re.compile(r"[0-9]{3,} ?([-–—−:…]|\.\.+|to) ?[0-9]*")


class Site(NamedTuple):
    name: str
    coord: Coord


def chart_of(hexes: Mapping[Coord, Hex], to_gm: bool) -> Chart:
    """The GM's key, or else every hex that `known_hex` would give."""
    if to_gm:
        return {**hexes}
    seen = {near for coord, hex in hexes.items() if hex.entered for near in coord.neighbours}
    return {c: as_known(hex) for c, hex in hexes.items() if hex.entered or hex.revealed or c in seen}


def sites_on(chart: Chart, near: Coord | None) -> list[Site]:
    """Nearest first, which settles a name that two places share."""
    sites = [Site(p if isinstance(p, str) else p.name, c) for c, hex in chart.items() for p in hex.places]
    return sorted(sites, key=lambda site: (near.distance(site.coord) if near else 0, site.coord))


def _sites(world: World, to_gm: bool) -> list[Site]:
    return sites_on(chart_of(all_hexes(world), to_gm), party_coord(world))


def coord_among(sites: list[Site], typed: str) -> Coord:
    if as_coord(typed) or not sites or (_NUMBERS.fullmatch(typed) and not named(typed, sites)):
        return read_coord(typed)
    return find(typed, sites, "hex or place").coord


def locate(world: World, typed: str, to_gm: bool) -> Coord:
    """Only a name makes it read the whole map."""
    return as_coord(typed) or coord_among(_sites(world, to_gm), typed)


def locate_area(world: World, typed: str) -> list[Coord]:
    """For the GM: one hex or place, or else a range of hexes."""
    if not as_coord(typed) and not named(typed, _sites(world, to_gm=True)):
        if area := as_area(typed):
            return area
        if _RANGE.match(typed):
            raise RuleError(f"“{typed[:30]}” is not a range. Write two opposite corners, like 0101-0405.")
    return [locate(world, typed, to_gm=True)]


def locate_several(world: World, typed: str) -> list[Coord]:
    """Hexes and known places in a list. A name may hold commas, so the longest match wins."""
    typed = typed.replace("→", ";")
    if _NUMBERS.fullmatch(typed):
        return read_coords(typed)
    sites, parts, found = _sites(world, False), [part for part in re.split("[,;]", typed) if part.strip()], []
    while parts:
        runs = (",".join(parts[:count]).strip() for count in range(min(len(parts), 4), 0, -1))
        run = next((run for run in runs if as_coord(run) or named(run, sites)), parts[0].strip())
        numbers = _NUMBERS.fullmatch(run) and not (as_coord(run) or named(run, sites))
        found += read_coords(run) if numbers else [coord_among(sites, run)]
        del parts[: run.count(",") + 1]
    return found
