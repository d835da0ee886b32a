"""Routes between hexes, under the hex crawl and hexploration."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import prod
from statistics import fmean

from mechanics.core.characters.party import party
from mechanics.core.errors import RuleError
from mechanics.core.rolls.duality import Outcome, RollPlan
from mechanics.core.state.settings import Settings, TravelRules
from mechanics.core.state.world import Row, World, read_row
from mechanics.kinds import KINDS
from mechanics.odds.roll import outcome_chances
from mechanics.odds.routes import NO_START, Route, Routes, Toll, best_routes, risk
from mechanics.travel.atlas import Ground, Hex, MapSheet
from mechanics.travel.encounters import encounter_chance
from mechanics.travel.expedition import Expedition, Going, TravelTable
from mechanics.travel.grid import Coord, read_coord
from mechanics.travel.hexcrawl import ENDURANCE, Endurance, at_sea, terrain_rating
from mechanics.travel.hexploration import TRAVEL_ACTIONS, travel_dice
from mechanics.travel.journey import Journey, Vessel, party_coord, travel_rules
from mechanics.travel.moving import obstacle
from mechanics.travel.places import Chart, chart_of, coord_among, sites_on
from mechanics.travel.remedies import Remedy

_USUAL_DIE = 6
_WEATHER = (1, 2, 3, 4)
_CALM = (Outcome.CRITICAL, Outcome.SUCCESS_HOPE)  # the rolls that open no Fear action
_CERTAIN = 10**24  # a risk above that of any way without a placed encounter


@dataclass(frozen=True)
class HexTrip:
    sheets: list[Row]  # unread, since reading a large map is itself heavy work
    start: str
    end: str
    to_gm: bool
    rules: TravelRules
    vessel: Vessel
    endurance: dict[str, int]
    going: dict[Ground, Going]
    dice: list[tuple[str, int, int]]
    party_at: Coord | None
    actions: int


def hex_trip(world: World, sheets: list[Row], start: str | None, end: str, to_gm: bool) -> HexTrip:
    here, tiring = party_coord(world), party(world) if world.one(Settings).endurance else []
    if not (start or here):
        raise RuleError(NO_START)
    return HexTrip(
        sheets=sheets,
        start=start or str(here),
        end=end,
        to_gm=to_gm,
        rules=travel_rules(world),
        vessel=world.one(Journey).vessel,
        endurance={character.name: world.of(Endurance, character).left for character in tiring},
        going={ground: world.one(TravelTable).on(ground) for ground in Ground},
        dice=travel_dice(world),
        party_at=here,
        actions=world.one(Expedition).actions,
    )


def read_chart(rows: Iterable[Row], to_gm: bool) -> Chart:
    sheets = (sheet for sheet in (read_row(KINDS, row) for row in rows) if isinstance(sheet, MapSheet))
    hexes = {read_coord(name): hex for sheet in sheets for name, hex in sheet.hexes.items()}
    return chart_of(hexes, to_gm)


def _locate(chart: Chart, typed: str, trip: HexTrip) -> Coord:
    coord = coord_among(sites_on(chart, trip.party_at), typed)
    if coord not in chart:
        whose = "The map" if trip.to_gm else "The party's map"
        raise RuleError(f"{whose} has no hex or place “{typed}”.", Remedy.SEE_MAP)
    return coord


def endurance_stress(left: int, rolls: int) -> float:
    """The Stress to expect from so many Endurance rolls without a rest."""
    ahead = [0.0] * (ENDURANCE + 1)  # by Endurance left
    for _ in range(rolls):
        ahead = [0.0] + [n / 12 * (1 + ahead[n]) + (1 - n / 12) * ahead[n - 1] for n in range(1, len(ahead))]
    return ahead[left]


@cache
def _quiet(ratings: tuple[int, ...], sides: int) -> float:
    return fmean(1 - encounter_chance(rating, sides) for rating in ratings)


class _Crawl:
    def __init__(self, trip: HexTrip, chart: Chart) -> None:
        self.trip, self.chart = trip, chart

    def _dice(self, coord: Coord) -> tuple[tuple[int, ...], int]:
        """The hex's equally likely ratings, and its encounter die."""
        hex = self.chart[coord]
        ratings = _WEATHER if at_sea(hex) else (terrain_rating(hex, None),)
        return ratings, hex.encounter_die if isinstance(hex, Hex) else _USUAL_DIE

    def toll(self, here: Coord, there: Coord) -> Toll:
        ratings, sides = self._dice(there)
        peril = risk(_quiet(ratings, sides)) if ratings[1:] else ratings[0] * risk(1 - 1 / sides)
        return Toll(2 * sum(ratings) // len(ratings), peril)  # in half days

    def measure(self, way: list[Coord]) -> Route:
        dice = [self._dice(coord) for coord in way[1:]]
        rolls = sum(not self.chart[coord].sanctuary for coord in way[1:])
        return Route(
            stops=list(map(str, way)),
            days=sum(fmean(ratings) for ratings, _ in dice),
            encounter=1 - prod(_quiet(*rolled) for rolled in dice),
            estimated=any(ratings[1:] for ratings, _ in dice),
            stress=tuple((name, endurance_stress(n, rolls)) for name, n in self.trip.endurance.items()),
        )


class _March:
    """The party rolls, at +0 with today's Supplies and Exhaustion, whenever it can't pay for a step."""

    def __init__(self, trip: HexTrip, chart: Chart) -> None:
        self.trip, self.chart, plan = trip, chart, RollPlan(dice=trip.dice)
        self.chances = {
            ground: {outcome: float(p) for outcome, p in outcome_chances(plan, going.difficulty).items()}
            for ground, going in trip.going.items()
        }
        self.risk_per_action = {
            ground: round(risk(sum(odds[o] for o in _CALM)) / sum(TRAVEL_ACTIONS[o] * odds[o] for o in odds))
            for ground, odds in self.chances.items()
        }

    def _cost(self, coord: Coord) -> int:
        return self.trip.going[self.chart[coord].underfoot].cost

    def _waylaid(self, coord: Coord) -> bool:
        hex = self.chart[coord]
        return isinstance(hex, Hex) and any(not encounter.hidden for encounter in hex.encounters)

    def toll(self, here: Coord, there: Coord) -> Toll:
        cost, rate = self._cost(there), self.risk_per_action[self.chart[here].underfoot]
        return Toll(cost, cost * rate + _CERTAIN * self._waylaid(there))

    def measure(self, way: list[Coord]) -> Route:
        in_hand, rolls = self.trip.actions if way[0] == self.trip.party_at else 0, 0.0
        # By Travel Actions held: the chance of holding so many, and of doing so with every roll calm.
        held, calm = defaultdict(float, {in_hand: 1.0}), defaultdict(float, {in_hand: 1.0})
        for here, there in pairwise(way):
            cost, odds = self._cost(there), self.chances[self.chart[here].underfoot]
            moving = sum(chance for outcome, chance in odds.items() if TRAVEL_ACTIONS[outcome])
            for short in range(cost):
                tries, untroubled = held.pop(short, 0) / moving, calm.pop(short, 0)
                rolls += tries
                for outcome, gained in TRAVEL_ACTIONS.items():
                    if gained:
                        held[short + gained] += tries * odds[outcome]
                        calm[short + gained] += untroubled * odds[outcome] * (outcome in _CALM)
            held, calm = (defaultdict(float, {n - cost: p for n, p in d.items()}) for d in (held, calm))
        encounter = 1 if any(map(self._waylaid, way[1:])) else 1 - sum(calm.values())
        return Route(list(map(str, way)), rolls, encounter, True, sum(map(self._cost, way[1:])))


def hex_routes(trip: HexTrip) -> Routes:
    chart = read_chart(trip.sheets, trip.to_gm)
    start, end = (_locate(chart, typed, trip) for typed in (trip.start, trip.end))
    if start != end and (reason := obstacle(chart[end], trip.vessel)):
        raise RuleError(f"{end} {reason}.", *reason.remedies)
    passable = {coord for coord, hex in chart.items() if not obstacle(hex, trip.vessel)}
    rules = (_March if trip.rules is TravelRules.HEXPLORATION else _Crawl)(trip, chart)

    def steps(here: Coord) -> Iterator[tuple[Coord, Toll]]:
        return ((there, rules.toll(here, there)) for there in here.neighbours if there in passable)

    routes = best_routes(start, end, steps, rules.measure)
    if routes is None:
        raise RuleError(f"No known way leads from {start} to {end}.", Remedy.GO_NEARER)
    # Hexploration's tolls are long-run rates, which a short trip can belie.
    return routes if routes.safest.encounter < routes.fastest.encounter else Routes(routes[0], routes[0])
