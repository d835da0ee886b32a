import pytest

from mechanics.core.characters.downtime import Move, Pick
from mechanics.core.characters.resources import fear
from mechanics.core.state.calendar import Calendar, pass_days
from mechanics.core.state.settings import TravelRules
from mechanics.core.stats import Trait
from mechanics.grimdark.bonfires import give_torch
from mechanics.play import bonfires, travel
from mechanics.play.group import call_travel_roll, lead_group
from mechanics.play.rest import begin_rest, choose_move, finish_rest, rests_allowed
from mechanics.play.travel import Purpose
from mechanics.travel.atlas import Habitat, Hex, Region, put_hex
from mechanics.travel.calling import EncounterSource as Source
from mechanics.travel.calling import call_encounter
from mechanics.travel.editing import add_place
from mechanics.travel.encounters import EncounterFound
from mechanics.travel.expedition import Expedition
from mechanics.travel.grid import Coord
from mechanics.travel.hexcrawl import Current
from mechanics.travel.journey import Journey, Vessel, party_hex
from mechanics.travel.pointcrawl import Trek, connect
from mechanics.travel.points import Point
from tests.mechanics.helpers import refusal, reported, switch

HEXCRAWL, POINTCRAWL, HEXPLORATION = TravelRules
SHORT, LONG = False, True


def journey(world, rules, safe=False, **land):
    """Start in 0101 or at the Mill. The next stop is 0102 or the Ford."""
    switch(world, travel=rules)
    if rules is POINTCRAWL:
        connect(
            world,
            world.add(Point(name="Mill", haven=safe)),
            world.add(Point(name="Ford", secret=False)),
            False,
        )
    else:
        put_hex(world, Coord(1, 1), Hex(sanctuary=safe, **land))
        put_hex(world, Coord(1, 2), Hex(**land))
    travel.set_out(world, "Mill" if rules is POINTCRAWL else "0101")


def group_roll(world, leader, purpose, script):
    with world.dice.rolling(script):
        return lead_group(world, call_travel_roll(world, leader, 1, purpose, None, None))


def days(world):
    return world.one(Calendar).day - 1


@pytest.mark.parametrize(
    ("rules", "safe", "allowed"),
    [(HEXCRAWL, False, [SHORT]), (POINTCRAWL, False, [SHORT]), (HEXPLORATION, False, [])]
    + [(rules, True, [SHORT, LONG]) for rules in TravelRules],
)
@pytest.mark.parametrize("long", [SHORT, LONG])
def test_where_the_party_may_rest_and_for_how_many_days(world, mira, rules, safe, allowed, long):
    journey(world, rules, safe)
    assert rests_allowed(world) == allowed
    if long in allowed:
        finish_rest(world, begin_rest(world, long, 1, 2))
        assert days(world) == (3 if long else 1)
    else:
        with refusal():
            begin_rest(world, long, 1, 2)


@pytest.mark.parametrize(("river", "rating"), [(None, 3), (Current.DOWN, 2), (Current.UP, 4)])
def test_terrain_sets_the_days_and_encounter_dice_and_endurance_follows(world, dice, mira, river, rating):
    switch(world, endurance=True)
    journey(world, HEXCRAWL, terrain=3, river=True)
    world.one(Journey).vessel = Vessel.BOAT
    with dice.rolling("d6=2 " * rating + "d12=6"):
        travel.go(world, "0102", river)
    assert (days(world), mira.stress.marked) == (rating, 1)


@pytest.mark.parametrize(
    ("faces", "actions", "exhaustion"),
    [("1,1", 5, 0), ("12,3", 4, 0), ("3,12", 3, 0), ("11,3", 2, 1), ("3,11", 0, 1)],
)
def test_a_travel_roll_in_a_forest(world, mira, faces, actions, exhaustion):
    journey(world, HEXPLORATION, habitat=Habitat.FOREST)
    group_roll(world, mira, Purpose.TRAVEL, f"d12={faces}")
    assert (world.one(Expedition).actions, world.one(Expedition).exhaustion) == (actions, exhaustion)
    if actions:
        travel.go(world, "0102", None)
        assert world.one(Expedition).actions == actions - 2


@pytest.mark.parametrize(
    ("purpose", "extra", "trait", "total"),
    [(Purpose.TRAVEL, "d8=5 d4=2", Trait.INSTINCT, 18), (Purpose.CAMP, "", Trait.KNOWLEDGE, 14)],
)
def test_supplies_and_exhaustion_count_only_on_travel_rolls(world, mira, purpose, extra, trait, total):
    journey(world, HEXPLORATION)
    world.one(Expedition).supplies, world.one(Expedition).exhaustion = [8], 1
    roll = group_roll(world, mira, purpose, f"d12=12,3 {extra}")
    assert (roll.total, roll.difficulty, roll.bonuses[0].source) == (total, 11, trait.title())


@pytest.mark.parametrize(
    ("script", "long", "moves"),
    [
        ("d12=1,1", LONG, 2),
        ("d12=1,1", SHORT, 2),
        ("d12=9,3", LONG, 0),
        ("d12=9,3", SHORT, 2),
        ("d12=3,9", SHORT, 1),
        ("d12=2,1 d4=1", SHORT, 0),
        ("d12=1,2 d4=1", SHORT, 0),
    ],
)
def test_a_camp_roll_earns_one_rest(world, mira, script, long, moves):
    journey(world, HEXPLORATION)
    group_roll(world, mira, Purpose.CAMP, script)
    if moves:
        rest = begin_rest(world, long, 1, 2)
        finish_rest(world, rest)
        assert (rest.moves, days(world)) == (moves, 0)
    with refusal("camp"):
        begin_rest(world, long, 1, 2)


@pytest.mark.parametrize(("moves", "left"), [(1, 3), (2, 2), (3, 2), (4, 1)])
def test_two_moves_ease_one_exhaustion(world, mira, tobin, moves, left):
    journey(world, HEXPLORATION, safe=True)
    world.one(Expedition).exhaustion = 3
    rest = begin_rest(world, SHORT, 1, 2)
    for character in [mira, tobin, mira, tobin][:moves]:
        choose_move(world, rest, character, Pick(move=Move.EASE), None)
    finish_rest(world, rest)
    assert world.one(Expedition).exhaustion == left


@pytest.mark.parametrize(
    ("faces", "long", "kept"),
    [("1,1", LONG, True), ("9,3", LONG, False), ("9,3", SHORT, True), ("8,3", SHORT, False)],
)
def test_camping_supplies_buy_a_long_rest_and_a_critical_saves_them(world, mira, faces, long, kept):
    journey(world, POINTCRAWL)
    assert group_roll(world, mira, Purpose.SEARCH, f"d12={faces}").difficulty == 12
    finish_rest(world, begin_rest(world, long, 1, 2))
    assert (world.one(Trek).supplies, world.one(Trek).campsite) == (kept, None)


@pytest.mark.parametrize("rules", TravelRules)
def test_a_bonfire_needs_a_torch_gives_three_hope_and_shelters_while_it_burns(world, mira, tobin, rules):
    journey(world, rules)
    with refusal("Torch"):
        bonfires.light(world, None, [mira, tobin], 4, by_gm=False)
    give_torch(world, tobin)
    fire = bonfires.light(world, None, [mira, tobin], 4, by_gm=False)
    assert (mira.hope, tobin.hope, bonfires.at_hand(world)) == (5, 5, fire)
    finish_rest(world, begin_rest(world, LONG, 1, 2))
    assert (fire.kindling, LONG in rests_allowed(world)) == (1, True)
    finish_rest(world, begin_rest(world, SHORT, 1, 2))
    assert (fire.kindling, LONG in rests_allowed(world)) == (0, False)


@pytest.mark.parametrize(("rules", "site"), [(HEXCRAWL, "0102"), (POINTCRAWL, "Ford")])
def test_a_placed_bonfire_is_secret_until_reached(world, dice, mira, rules, site):
    journey(world, rules)
    fire = bonfires.add(world, "Pyre", site)
    assert (fire.secret, bonfires.whereabouts(world, fire, to_gm=True)) == (True, site)
    with refusal("already"):
        bonfires.add(world, "Beacon", site)
    with dice.rolling("d6=2"):
        travel.go(world, site, None)
    assert not fire.secret
    assert bonfires.light(world, None, [mira], 7, by_gm=True) is fire


@pytest.mark.parametrize("safe", [False, True])
@pytest.mark.parametrize("end", [bonfires.extinguish, bonfires.remove])
def test_a_dead_bonfire_leaves_the_place_as_it_was(world, safe, end):
    journey(world, HEXCRAWL, safe)
    end(world, bonfires.light(world, "Pyre", [], 7, by_gm=True))
    assert party_hex(world).sanctuary == safe


def test_calling_a_travel_roll_again_joins_the_open_one(world, dice, mira, tobin):
    journey(world, POINTCRAWL)
    search = call_travel_roll(world, mira, 1, Purpose.SEARCH, None, None)
    for difficulty in (15, None):
        assert call_travel_roll(world, tobin, 2, Purpose.SEARCH, None, difficulty) is search
    with dice.rolling("d12=9,3"):
        assert lead_group(world, search).difficulty == 15
    assert call_travel_roll(world, tobin, 2, Purpose.SEARCH, None, None) is not search


def test_a_travel_roll_is_against_the_hex_that_the_party_is_now_in(world, dice, mira):
    journey(world, HEXPLORATION)
    called = call_travel_roll(world, mira, 1, Purpose.TRAVEL, None, None)
    party_hex(world).habitat = Habitat.MOUNTAIN
    with dice.rolling("d12=9,3"):
        assert lead_group(world, called).difficulty == 20


def test_carried_supplies_put_a_long_rest_in_reach(world):
    journey(world, POINTCRAWL)
    world.one(Trek).supplies = True
    assert rests_allowed(world) == [SHORT, LONG]


def test_a_fear_or_another_region_brings_on_an_encounter(world, mira):
    journey(world, HEXCRAWL, region=1)
    for number, text in enumerate(("Wolves", "Bandits", "Fog"), 1):
        world.put(Region(encounter=text), str(number))
    put_hex(world, Coord(1, 3), Hex(region=2))
    put_hex(world, Coord(1, 8), Hex(region=3))
    for source, number in ((Source.ELSEWHERE, None), (Source.ELSEWHERE, 2)):
        call_encounter(world, source, number)
    with refusal("spare"):
        call_encounter(world, Source.ELSEWHERE, None)
    call_encounter(world, Source.FEAR, None)
    assert ([found.text for found in reported(world, EncounterFound)], fear(world)) == (
        ["Fog", "Bandits", "Wolves"],
        0,
    )


def test_a_named_sanctuary_is_a_public_place_to_start_from(world):
    for row in range(1, 6):
        put_hex(world, Coord(1, row), Hex())
    assert travel.likely_start(world) == Coord(1, 3)
    travel.set_out(world, "0105")
    add_place(party_hex(world), "Haven", hidden=False)
    party_hex(world).sanctuary = True
    assert (travel.likely_start(world), travel.is_hidden_place(world, "Haven")) == (Coord(1, 5), False)
    travel.set_out(world, "0101")
    travel.set_out(world, "haven")
    assert party_hex(world).sanctuary


def test_players_are_not_told_where_an_unmapped_bonfire_is(world):
    journey(world, HEXCRAWL)
    put_hex(world, Coord(5, 5), Hex())
    world.add(Point(name="Vault"))
    world.add(Point(name="Mill", secret=False))
    fires = [bonfires.add(world, f"Fire at {site}", site) for site in ("0102", "0505", "Vault", "Mill")]
    assert [bonfires.whereabouts(world, fire) for fire in fires] == ["0102", "", "", "Mill"]
    assert [bonfires.whereabouts(world, fire, True) for fire in fires] == ["0102", "0505", "Vault", "Mill"]


def test_only_the_gm_lights_a_distant_bonfire(world, mira):
    journey(world, HEXCRAWL)
    give_torch(world, mira)
    far = bonfires.add(world, "Pyre", "0102")
    assert bonfires.light(world, "Pyre", [], 7, by_gm=True) is far is bonfires.at_hand(world)
    bonfires.extinguish(world, far)
    with refusal("not at"):
        bonfires.light(world, "Pyre", [mira], 7, by_gm=False)
    near = bonfires.light(world, "Beacon", [mira], 7, by_gm=False)
    bonfires.extinguish(world, near)
    assert bonfires.light(world, "Beacon", [mira], 7, by_gm=False) is near is bonfires.at_hand(world)
    with refusal("already"):
        bonfires.light(world, "Lamp", [mira], 7, by_gm=False)


def test_a_players_bonfire_may_share_a_secret_ones_name(world, mira):
    journey(world, HEXCRAWL)
    give_torch(world, mira)
    secret = bonfires.add(world, "Pyre", "0102")
    lit = bonfires.light(world, "Pyre", [mira], 7, by_gm=False)
    assert (lit.name, lit.hex, secret.secret, secret.lit) == ("Pyre", "0101", True, False)


def test_off_the_road_a_rest_burns_a_day_of_kindling(world):
    fire = bonfires.light(world, "Pyre", [], 7, by_gm=True)
    finish_rest(world, begin_rest(world, SHORT, 1, 2))
    assert (fire.kindling, days(world)) == (6, 0)


@pytest.mark.parametrize("start", ["0909", "Atlantis"])
def test_a_journey_starts_on_the_map(world, start):
    journey(world, HEXCRAWL)
    with refusal():
        travel.set_out(world, start)


def test_each_day_burns_once_however_often_an_action_checks(world):
    fire = bonfires.light(world, "Pyre", [], 7, by_gm=True)
    pass_days(world, 2)
    for _ in range(2):
        bonfires.burn_down(world)
    assert fire.kindling == 5
