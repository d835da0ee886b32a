from fractions import Fraction
from itertools import combinations, product
from math import prod
from random import Random

import pytest

from mechanics.core.errors import RuleError
from mechanics.core.rolls.duality import Outcome, RollPlan, roll_duality
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.odds.hex_routes import endurance_stress, hex_routes, hex_trip, read_chart
from mechanics.odds.routes import PointTrip, point_routes
from mechanics.travel.atlas import Ground, Hex, known_hex, put_hex
from mechanics.travel.grid import Coord
from mechanics.travel.journey import Journey, Vessel

SQUARE = [Coord(*at) for at in product((1, 2, 3), repeat=2)]


def every_way(way, end, beside):
    if way[-1] == end:
        yield way[1:]
        return
    for there in beside(way[-1]):
        if there not in way:
            yield from every_way([*way, there], end, beside)


def stored(memory, hexes, rules=TravelRules.HEXCRAWL, vessel=Vessel.NONE):
    with memory.action() as world:
        world.one(Settings).travel, world.one(Journey).vessel = rules, vessel
        for coord, hex in hexes.items():
            put_hex(world, coord, hex)
    return memory.by_kind(["map_sheet"])


@pytest.mark.parametrize("seed", range(30))
def test_a_hex_crawl_finds_the_best_of_every_way(memory, seed):
    pick, ship, key = Random(seed).choice, seed % 2, seed % 3 > 0
    hexes = {c: Hex(terrain=pick((1, 2, 3, 4)), encounter_die=pick((4, 6, 8)), revealed=True) for c in SQUARE}
    hexes[pick(SQUARE[1:-1])].ocean, hexes[pick(SQUARE[1:-1])].blight = True, 2
    rows = stored(memory, hexes, vessel=Vessel.SHIP if ship else Vessel.NONE)
    trip = hex_trip(memory.world(), rows, "0101", "0303", key)
    usable = [c for c, hex in hexes.items() if not hex.blight and (ship or not hex.ocean)]

    def cost(hex):
        ratings, die = (1, 2, 3, 4) if hex.ocean else (hex.terrain,), hex.encounter_die if key else 6
        return sum(ratings) / len(ratings), sum(Fraction(die - 1, die) ** n for n in ratings) / len(ratings)

    ways = every_way([SQUARE[0]], SQUARE[-1], lambda here: [c for c in usable if here.distance(c) == 1])
    scores = [(sum(cost(hexes[c])[0] for c in w), 1 - prod(cost(hexes[c])[1] for c in w)) for w in ways]
    if not scores:
        with pytest.raises(RuleError, match="No known way"):
            hex_routes(trip)
        return
    fastest, safest = hex_routes(trip)
    assert (fastest.days, fastest.encounter) == pytest.approx(min(scores))
    assert (safest.days, safest.encounter) == pytest.approx(min(scores, key=lambda s: s[::-1]))


@pytest.mark.parametrize("seed", range(15))
def test_a_point_crawl_finds_the_best_of_every_way(seed):
    random = Random(seed)
    danger = {name: random.choice((1, 1, 2, 9)) for name in "abcdefg"}
    paths = [*zip("abcdef", "bcdefg", strict=True), *random.sample(list(combinations("abcdefg", 2)), 3)]
    ways = every_way(["a"], "g", lambda here: [p for p in danger if {(here, p), (p, here)} & set(paths)])
    scores = [(len(way), 1 - Fraction(5, 6) ** sum(danger[p] for p in way)) for way in ways]
    fastest, safest = point_routes(PointTrip("a", "g", danger, paths))
    assert (len(fastest.stops) - 1, fastest.encounter) == pytest.approx(min(scores))
    assert (len(safest.stops) - 1, safest.encounter) == pytest.approx(min(scores, key=lambda s: s[::-1]))


def test_hexploration_agrees_with_rolled_journeys(memory, dice):
    grounds = (Ground.ROAD, Ground.FOREST, Ground.SWAMP, Ground.PLAINS)
    rows = stored(
        memory, {Coord(1, n): Hex(ground=g) for n, g in enumerate(grounds, 1)}, TravelRules.HEXPLORATION
    )
    route = hex_routes(hex_trip(memory.world(), rows, "0101", "0104", True)).fastest
    gains, journeys, rolls, troubled = dict(zip(Outcome, (5, 4, 3, 2, 0), strict=True)), 6000, 0, 0
    for _ in range(journeys):
        held, gained = 0, []
        for difficulty, cost in ((10, 2), (15, 3), (18, 1)):
            while held < cost:
                gained.append(gains[roll_duality(dice, RollPlan(difficulty)).outcome])
                held += gained[-1]
            held -= cost
        rolls, troubled = rolls + len(gained), troubled + (min(gained) < 4)
    assert route.actions == 6
    assert route.days == pytest.approx(rolls / journeys, abs=0.07)
    assert route.encounter == pytest.approx(troubled / journeys, abs=0.02)


@pytest.mark.parametrize("left", range(7))
def test_endurance_stress_is_the_mean_over_every_roll(left):
    stress = 0
    for faces in product(range(1, 13), repeat=3):
        now = left
        for face in faces:
            stress, now = (stress + 1, now) if face <= now else (stress, max(0, now - 1))
    assert endurance_stress(left, 3) == pytest.approx(stress / 12**3)


def test_the_players_chart_is_exactly_the_known_hexes(memory):
    random, coords = Random(1), [Coord(*at) for at in product(range(1, 11), repeat=2)]
    rows = stored(
        memory, {c: Hex(entered=random.random() < 0.1, revealed=random.random() < 0.1) for c in coords}
    )
    world = memory.world()
    assert read_chart(rows, False) == {c: hex for c in coords if (hex := known_hex(world, c))}
