"""Alex Schroeder's Text Mapper format. Its even columns sit lower, as ours do."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from mechanics.core.errors import RuleError
from mechanics.core.text import fold
from mechanics.library.maps.draft import Draft, Layout, require_room
from mechanics.library.maps.terrain import OCEAN, RIVERS, ROADS
from mechanics.library.maps.words import label, land_name, land_words, read_hex
from mechanics.travel.atlas import Habitat, Hex
from mechanics.travel.grid import Coord

MOST_LINES = 50_000
MOST_STEPS = 100_000  # the stops of all its lines, and the hexes that they pass through

# A third number is a level below the surface.
_POINT = r"(-?[0-9]{2,4})\.(-?[0-9]{2,4})(?:\.([0-9]{2,4}))?|(-?[0-9]{2})(-?[0-9]{2})([0-9]{2})?"
_HEX = re.compile(rf"(?:{_POINT})(?:\s+|$)")
_STOP = re.compile(rf"(?:{_POINT})(?:-|$)")
_WAY = re.compile(r"([-0-9.]{9,})\s+([^\s\"“]+)(.*)")
_DRAWING = re.compile(r"<|(text|glow|label|license|other|url)\s|\S+\s+(attributes|lib|xml|path)\s")
_A_HEX_LINE = re.compile(rf"^[ \t]*(?:{_POINT})[ \t]+[^\s,;][^\n,;\"“]*([\"“]|$)", re.MULTILINE)
_FENCE = "```text-mapper"
_TURNED, _SWAPPED = "option horizontal", "option swap-even-odd"  # from the Obsidian plugin

# Gnomeyland's colour and icon for each land. Ours is added where those would read back as another.
_TILES = {
    "underground": "dark-soil underground",
    "aquatic": "water",
    OCEAN: "ocean",
    "wetland": "dark-grey swamp",
    "grassland": "light-green grass",
    "tropical": "dark-green trees tropical",
    "forest": "green forest",
    "drylands": "sand desert",
    "rolling": "light-grey hill",
    "mountain": "grey mountain",
    "frozen": "white frozen",
    "badlands": "dust hill badlands",
}


def is_text_mapper(text: str) -> bool:
    return bool(_A_HEX_LINE.search(text))


def _point(found: re.Match[str]) -> tuple[Coord, int]:
    column, row, level = (int(n or 0) for n in (found.groups()[:3] if found[1] else found.groups()[3:]))
    return Coord(column, row), level


class _Reader:
    def __init__(self, options: set[str]) -> None:
        self.draft = Draft(Layout.TEXT_MAPPER, turned=_TURNED in options)
        self.swapped = _SWAPPED in options
        self.layers: dict[Coord, list[tuple[int, str]]] = {}  # a later line draws over an earlier one
        self.ways: dict[str, set[Coord]] = {"road": set(), "river": set()}
        self.steps = 0

    def _ours(self, coord: Coord) -> Coord:
        """Pointy-topped hexes are flat-topped ones with rows for columns."""
        return Coord(coord.row, coord.column) if self.draft.turned else coord

    def line(self, number: int, line: str) -> None:
        if found := _HEX.match(line):
            coord, level = _point(found)
            if level:
                self.draft.pass_over("Lower levels", str(level))
            else:
                self.layers.setdefault(self._ours(coord), []).append((number, line[found.end() :]))
        elif found := _WAY.match(line):
            self._way(*found.groups())
        elif line.startswith("include "):
            self.draft.pass_over("Includes, which are never fetched", line.split()[1].rpartition("/")[2])
        elif line.startswith("option "):
            self.draft.pass_over("Options", *line.split()[1:2] * (line not in (_TURNED, _SWAPPED)))
        elif _DRAWING.match(line):
            self.draft.pass_over("Drawing", "styles and SVG")
        else:
            raise RuleError(f"“{line[:30]}” is not a hex like 0304 forest, or a line like 0304-0508 road.")

    def _way(self, points: str, kind: str, rest: str) -> None:
        self.steps += points.count("-")
        if self.steps > MOST_STEPS:
            return
        stops, at = [], 0
        while found := _STOP.match(points, at):
            stops.append(_point(found))
            at = found.end()
        if at < len(points) or len(stops) < 2:
            raise RuleError(f"“{points[:30]}” is not a run of hexes like 0304-0508.")
        word = fold(kind)
        parts = set(re.split("[-_]", word))
        field = "road" if parts & ROADS else "river" if parts & RIVERS else None
        if below := max(level for _, level in stops):
            self.draft.pass_over("Lower levels", str(below))
        elif not field:
            self.draft.pass_over("Lines", kind)
        else:
            self.draft.pass_over("Names of lines", *re.findall('["“]([^"“”]+)["”]', rest))
            if word != field:
                self.draft.taken[word[:40], field] += 1
            for start, end in pairwise(self._ours(coord) for coord, _ in stops):
                self.ways[field].update(self._course(start, end))

    def _course(self, at: Coord, end: Coord) -> Iterator[Coord]:
        """Text Mapper steps to the neighbour with the nearest numbers, trying the northwest first."""
        yield at
        while at != end and self.steps <= MOST_STEPS:
            self.steps += 1
            *others, northwest = (
                Coord(near.column - self.swapped, near.row)
                for near in Coord(at.column + self.swapped, at.row).neighbours
            )
            at = min(northwest, *others, key=lambda c: (c.column - end.column) ** 2 + (c.row - end.row) ** 2)
            yield at

    def finish(self) -> Draft:
        draft = self.draft
        require_room(len(self.layers))
        for coord, layers in self.layers.items():
            with draft.blaming(f"Line {' and '.join(str(number) for number, _ in layers[:3])}"):
                # The bar keeps a number that starts one line from sizing the last label of another.
                hex = draft.hexes[coord] = read_hex(draft, " | ".join(text for _, text in layers), True)
                hex.road |= coord in self.ways["road"]
                hex.river |= coord in self.ways["river"] and hex.habitat is not Habitat.AQUATIC
        draft.fit(self.swapped)
        return draft


def read_text_mapper(text: str) -> Draft:
    if text.count("\n") > MOST_LINES:
        raise RuleError(f"That file has more than {MOST_LINES} lines.")
    lines = [" ".join(line.split()) for line in text.split("\n")]
    if _FENCE in lines:  # a note, whose prose is no part of the map
        start = lines.index(_FENCE) + 1
        end = [*lines, "```"].index("```", start)
        outside, lines = lines[: start - 1] + lines[end + 1 :], [""] * start + lines[start:end]
    else:
        outside = []
    reader = _Reader({_TURNED, _SWAPPED}.intersection(lines))
    reader.draft.pass_over("The note", *["all but its first map"] * any(outside))
    for number, line in enumerate(lines, 1):
        if line and not line.startswith(("#", "```")):
            with reader.draft.blaming(f"Line {number}"):
                reader.line(number, line)
        if reader.steps > MOST_STEPS:
            raise RuleError(f"By line {number}, its roads and rivers cross more than {MOST_STEPS} hexes.")
    return reader.finish()


def _runs(coords: set[Coord]) -> Iterator[list[Coord]]:
    """Lines that join up neighbouring hexes, with no loops. A hex with no neighbour is in none."""
    left = set(coords)
    for start in sorted(coords):
        forks = [start] if start in left else []
        left.discard(start)
        while forks:
            run = [forks.pop()]
            while onward := next((near for near in run[-1].neighbours if near in left), None):
                left.remove(onward)
                run.append(onward)
            if len(run) > 1:
                forks += run[:-1]
                yield run


def write_text_mapper(hexes: Mapping[Coord, Hex]) -> bytes:
    ways = {
        "river": [*_runs({c for c, hex in hexes.items() if hex.river and hex.habitat != "aquatic"})],
        "trail": [*_runs({c for c, hex in hexes.items() if hex.road})],
    }
    drawn = {kind: {coord for run in runs for coord in run} for kind, runs in ways.items()}
    lines = ["# The GM's key. It shows what the players have not seen."]
    for coord, hex in hexes.items():
        alone = [k for k, has in (("river", hex.river), ("trail", hex.road)) if has and coord not in drawn[k]]
        words = [_TILES[land_name(hex)], *land_words(hex), *alone, *map(label, hex.places)]
        lines.append(f"{coord} {' '.join(words)}")
    lines += [f"{'-'.join(map(str, run))} {kind}" for kind, runs in ways.items() for run in runs]
    return "\n".join([*lines, "include gnomeyland.txt", ""]).encode()
