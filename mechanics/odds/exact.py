"""A dish's Meal Rating under best play, worked out exactly.

One roll splits a pool into dice that matched and dice that stood alone. `_ways` counts the rolls that give
each split, by score. A recursion over the smaller pools that remain then finds the best discards, and the
distribution that follows from them.

Counts by score are polynomials, held as one integer with a fixed run of bits per score. Multiplying two
such integers convolves them, at the speed of Python's big numbers.
"""

from functools import lru_cache
from itertools import combinations, product
from math import comb, perm, prod

from mechanics.feast.flavors import SIDES

Counts = tuple[int, ...]  # how many dice of each size, from the d4 up

MOST_EXACT_DICE = 9
SIZES = tuple(SIDES.values())

_BITS = 80  # per score: room for 20**9 rolls times _CERTAIN
_CERTAIN = 1 << 40  # a probability of 1, in fixed point
BANDS = [range(low + 1, high + 1) for low, high in zip((0, *SIZES), SIZES, strict=False)]


def counts_of(pool: tuple[int, ...]) -> Counts:
    return tuple(pool.count(sides) for sides in SIZES)


def without(pool: Counts, sides: int) -> Counts:
    return tuple(count - (size == sides) for size, count in zip(SIZES, pool, strict=True))


def _unpack(packed: int) -> list[int]:
    return [(packed >> shift) & ((1 << _BITS) - 1) for shift in range(0, packed.bit_length(), _BITS)]


def _pack(coefficients: list[int]) -> int:
    return sum(coefficient << (_BITS * score) for score, coefficient in enumerate(coefficients))


@lru_cache(maxsize=256)
def _groupings(dice: int, sets: int) -> int:
    """Ways to deal dice onto this many faces, with at least two on each."""
    if not sets:
        return int(not dice)
    return sum(comb(dice, first) * _groupings(dice - first, sets - 1) for first in range(2, dice + 1))


@lru_cache(maxsize=64)
def _face_choices(band: int, sets: int) -> int:
    """Ways to pick this many faces of a band, by their sum."""
    return sum(1 << (_BITS * sum(faces)) for faces in combinations(BANDS[band], sets))


@lru_cache(maxsize=20_000)
def _ways(matched: Counts, alone: Counts) -> int:
    """Rolls, by score, in which just these dice match and just those stand alone.

    It fills the band of faces that only the largest size can show. Dice that land lower are then no
    different from dice of the next size down, and join them.
    """
    band, total = len(matched) - 1, 0
    width, pairable, single = len(BANDS[band]), matched[-1], alone[-1]
    for sets in range(min(width, pairable // 2) + 1):
        below = 0
        for here in range(2 * sets, pairable + 1) if sets else (0,):
            for lone in range(min(single, width - sets) + 1):
                if band:
                    lower = _ways(
                        (*matched[:-2], matched[-2] + pairable - here),
                        (*alone[:-2], alone[-2] + single - lone),
                    )
                else:
                    lower = here == pairable and lone == single
                placings = comb(pairable, here) * _groupings(here, sets) * comb(single, lone)
                below += placings * perm(width - sets, lone) * lower
        total += below * _face_choices(band, sets)
    return total


@lru_cache(maxsize=600)
def _splits(pool: Counts) -> list[tuple[Counts, int, float, float]]:
    """For each pool that a roll can leave: its rolls by score, its chance, and its share of the mean."""
    rolls, found = prod(size**count for size, count in zip(SIZES, pool, strict=True)), []
    for left in product(*(range(count + 1) for count in pool)):
        matched = tuple(count - alone for count, alone in zip(pool, left, strict=True))
        if sum(matched) != 1 and (ways := _ways(matched, left) * prod(map(comb, pool, left))):
            by_score = _unpack(ways)
            points = sum(score * count for score, count in enumerate(by_score))
            found.append((left, ways, sum(by_score) / rolls, points / rolls))
    return found


def _last_die(pool: Counts, last_drop: bool) -> int:
    """The sides of the lone die that Last Drop rolls, or 0."""
    return SIZES[pool.index(1)] if last_drop and any(pool) else 0


@lru_cache(maxsize=20_000)
def expected(pool: Counts, tokens: int, last_drop: bool) -> float:
    """The rating still to come, with a roll about to be made."""
    if sum(pool) < 2:
        return (sides + 1) / 2 if (sides := _last_die(pool, last_drop)) else 0
    return sum(
        points + chance * expected(*_after(pool, left, tokens, last_drop), last_drop)
        for left, _, chance, points in _splits(pool)
    )


def best_discard(pool: Counts, tokens: int, last_drop: bool) -> int | None:
    """The size of die to give up after a roll with no match, or None to spend a token."""
    values: dict[int | None, float] = {None: expected(pool, tokens - 1, last_drop)} if tokens else {}
    for sides, count in zip(SIZES, pool, strict=True):
        if count:
            values[sides] = expected(without(pool, sides), tokens, last_drop)
    return max(values, key=values.__getitem__)


def _after(pool: Counts, left: Counts, tokens: int, last_drop: bool) -> tuple[Counts, int]:
    if left != pool:
        return left, tokens
    sides = best_discard(pool, tokens, last_drop)
    return (without(pool, sides), tokens) if sides else (pool, tokens - 1)


@lru_cache(maxsize=3000)
def _distribution(pool: Counts, tokens: int, last_drop: bool) -> int:
    if sum(pool) < 2:
        sides = _last_die(pool, last_drop)
        return _pack([0] + [_CERTAIN // sides] * sides) if sides else _CERTAIN
    total = sum(
        ways * _distribution(*_after(pool, left, tokens, last_drop), last_drop)
        for left, ways, _, _ in _splits(pool)
    )
    rolls = prod(size**count for size, count in zip(SIZES, pool, strict=True))
    return _pack([weight // rolls for weight in _unpack(total)])


def distribution(pool: Counts, tokens: int, last_drop: bool) -> list[float]:
    """The chance of each rating from 0 up."""
    return [weight / _CERTAIN for weight in _unpack(_distribution(pool, tokens, last_drop))]
