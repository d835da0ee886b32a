"""Places a small graph's nodes on a grid narrow enough for a phone."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

Cell = tuple[int, int]  # column, row
Edge = tuple[int, int]

COLUMNS = 4
NODE_SIZE = (0.74, 0.48)  # the share of a cell's width and height that edges keep clear of

_COVERED, _CROSSED = 60, 25  # an edge behind a node reads as two edges, so it is worse than a crossing
_TRIES, _STEPS = 4, 2500
_WORK = 90_000  # steps times edges; a dense graph gets fewer steps


def layout(count: int, edges: Iterable[Edge]) -> list[Cell]:
    """A cell of its own for each of the nodes 0 to count − 1, from (0, 0), the same on every call.

    Meant for up to about 20 nodes. Straight edges seldom cross or pass behind a node.
    """
    return list(_layout(count, tuple(sorted({(min(e), max(e)) for e in edges if e[0] != e[1]}))))


@lru_cache(maxsize=128)
def _layout(count: int, edges: tuple[Edge, ...]) -> tuple[Cell, ...]:
    if not count:
        return ()
    columns = min(COLUMNS, math.ceil(math.sqrt(count)) + (count > 6))
    grid = [(x, y) for y in range(math.ceil(count / columns) + 2) for x in range(columns)]
    tries = []
    for seed in range(_TRIES):
        cells = _anneal(grid, count, edges, Random(seed))
        tries.append((_faults(cells, edges, range(count)), cells))
        if not tries[-1][0]:
            break
    cells = min(tries)[1]
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    return tuple((x - left, y - top) for x, y in cells)


def _anneal(grid: list[Cell], count: int, edges: Sequence[Edge], random: Random) -> list[Cell]:
    """Swap cells at random, accepting a worse picture less and less often."""
    cells = list(grid)  # those past `count` are empty
    steps = min(_STEPS, 200 * count, _WORK // max(1, len(edges), len(edges) ** 2 // 20))

    def cost(moved: list[int]) -> float:
        lengths = sum(math.dist(cells[a], cells[b]) ** 2 for a, b in edges if a in moved or b in moved)
        # A slight pull upwards keeps the picture short, with the first node at its top.
        height = sum(cells[node][1] * (0.15 if node else 1) for node in moved)
        return _faults(cells[:count], edges, moved) + lengths + height

    for step in range(steps):
        one, other = random.randrange(count), random.randrange(len(cells))
        moved = [node for node in (one, other) if node < count]
        before = cost(moved)
        cells[one], cells[other] = cells[other], cells[one]
        heat = 15 * 0.01 ** (step / steps)
        if cost(moved) - before > heat * random.expovariate(1):
            cells[one], cells[other] = cells[other], cells[one]
    return cells[:count]


def _faults(cells: Sequence[Cell], edges: Sequence[Edge], nodes: Sequence[int]) -> int:
    """The penalty for the crossings and covered edges that involve these nodes."""
    near = [(cells[a], cells[b]) for a, b in edges if a in nodes or b in nodes]
    far = [(cells[a], cells[b]) for a, b in edges if a not in nodes and b not in nodes]
    taken, own = set(cells), {cells[node] for node in nodes}
    covered = sum(len(_passed(*e) & taken) for e in near) + sum(len(_passed(*e) & own) for e in far)
    crossed = sum(_cross(*edge, *other) for n, edge in enumerate(near) for other in (*near[:n], *far))
    return _COVERED * covered + _CROSSED * crossed


def _side(a: Cell, b: Cell, c: Cell) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _cross(a: Cell, b: Cell, c: Cell, d: Cell) -> bool:
    return _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0


@lru_cache(maxsize=4096)
def _passed(a: Cell, b: Cell) -> frozenset[Cell]:
    """The other cells whose node would touch a straight edge."""
    reach = (NODE_SIZE[0] * abs(b[1] - a[1]) + NODE_SIZE[1] * abs(b[0] - a[0])) / 2
    xs, ys = (range(min(a[n], b[n]), max(a[n], b[n]) + 1) for n in (0, 1))
    return frozenset((x, y) for x in xs for y in ys if abs(_side(a, b, (x, y))) < reach) - {a, b}
