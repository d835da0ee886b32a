import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cogs.travel.cards.point_map import point_map_card
from bot.ui.card import Picture
from bot.ui.graph import layout
from mechanics.travel.pointcrawl import arrive, connect
from mechanics.travel.points import Point
from tests.helpers import agreed, asked, refused, seen_by, shows

# Dice, chance, name and d20 target, from the rule text.
TABLE = [
    (1, "16.67%", "Safe", 3),
    (2, "30.56%", "Low", 6),
    (3, "42.13%", "Moderate", 8),
    (4, "51.77%", "High", 10),
    (5, "59.81%", "Dangerous", 12),
    (6, "66.51%", "Very Dangerous", 13),
    (7, "72.09%", "Severe", 14),
    (8, "76.74%", "Extreme", 15),
    (9, "80.62%", "Lethal", 16),
    (10, "83.85%", "Catastrophic", 17),
]


@pytest.fixture
async def crawl(table):
    """Mill - Ford - Inn - Tower, and a secret path from Mill to Vault. The party is at Mill."""
    for line in (
        "/campaign set setting: travel value: pointcrawl",
        "/point add name: Mill",
        "/point add name: Ford danger: 2 from: Mill note: Eels listen here",
        "/point add name: Inn haven: True from: Ford",
        "/point add name: Tower danger: 3 from: Inn",
        "/point add name: Vault danger: 4",
        "/point connect point: Mill other: Vault secret: True",
        "/travel start at: Mill",
    ):
        await table.gm(line)
    return table


async def standing(table, *words):
    return shows(await table.mira("/travel show"), *words)


async def search(table, dice, script):
    card = await table.mira("/supplies search")
    with dice.rolling(script):
        return await table.mira.tap(card, "Roll")


async def rest(table, line):
    await table.gm(line)
    return await agreed(table.gm, await table.gm("/rest finish"))


async def test_a_journey_of_three_points_a_day(crawl, dice):
    card = await standing(crawl, "Day 1", "Points today 0/3")
    for to, script, words in (
        ("Ford", "d6=2,6", ("Day 1", "1/3", "all quiet")),
        ("Inn", "d6=4", ("Day 1", "2/3", "a haven")),
        ("Tower", "d6=1,1,5 d8=4 d6=4", ("Day 1", "3/3", "an encounter")),
        ("Inn", "d6=2", ("Day 2", "1/3")),
    ):
        with dice.rolling(script):
            card = shows(await crawl.mira.tap(card, to), *words)
    await rest(crawl, "/rest long")
    await standing(crawl, "Day 5", "Points today 0/3")
    for secret in ("Vault", "Eels", "Encounter at"):
        assert secret not in seen_by(crawl, crawl.mira)


async def test_the_gm_is_told_the_note_on_arrival(crawl, dice):
    with dice.rolling("d6=2,2"):
        await crawl.gm("/travel go to: ford")
    assert "Ford: Eels listen here" in seen_by(crawl, crawl.gm)
    assert "Eels" not in seen_by(crawl, crawl.mira)


async def test_a_double_tap_moves_once(crawl, dice):
    card = await standing(crawl)
    with dice.rolling("d6=2,2"):
        await crawl.mira.tap(card, "Ford")
        await refused(crawl, crawl.tobin.tap(card, "Ford"))
    await standing(crawl, "Points today 1/3")


async def test_a_refusal_names_the_open_moves_and_treats_hidden_points_as_unknown(crawl):
    told = set()
    for name in ("Vault", "Tower", "Nowhere"):
        reply = await refused(crawl, crawl.mira(f"/travel go to: {name}"), "it can go to Ford.")
        told.add(reply.text.replace(name, ""))
    assert len(told) == 1
    await refused(crawl, crawl.mira("/travel go to: Mill"), "already there", "Ford")
    assert await crawl.mira.suggestions("travel go", "to") == ["Ford"]
    assert await crawl.mira.suggestions("travel start", "at") == []


async def test_an_old_button_does_not_name_a_point_hidden_since(crawl):
    card = await standing(crawl)
    await crawl.gm("/point connect point: Mill other: Ford secret: True")
    await crawl.gm("/point edit point: Ford rename: Lair secret: True")
    assert "Lair" not in (await refused(crawl, crawl.mira.tap(card, "Ford"))).text


async def test_the_table_of_dangers(crawl):
    rows = (f"{n}d6 {name} · {chance} · d20 ≤ {target}\n" for n, chance, name, target in TABLE)
    shows(await crawl.mira("/point dangers"), *rows)


async def test_the_d20_meets_each_target_exactly(crawl, dice):
    shows(await crawl.gm("/point dice roll: d20"), "one d20")
    for danger, _, _, target in TABLE:
        for point in ("Ford", "Mill"):
            await crawl.gm(f"/point edit point: {point} danger: {danger}")
        with dice.rolling(f"d20={target} d8=3 d6=3 d20={target + 1}"):
            shows(await crawl.mira("/travel go to: Ford"), "an encounter")
            shows(await crawl.mira("/travel go to: Mill"), "all quiet")
    shows(await crawl.gm("/point dice roll: d6s"), "Any 1")


@pytest.mark.parametrize(
    ("script", "words", "sets", "fear"),
    [
        ("d12=2,2", "comfortable spot", 1, 0),
        ("d12=8,3", "finds Camping Supplies", 1, 0),  # 12 with Mira's Instinct
        ("d12=3,8 d6=5", "all quiet", 1, 1),
        ("d12=3,8 d6=1 d8=2 d6=2", "an encounter", 1, 1),
        ("d12=7,3", "finds nothing", 0, 0),
        ("d12=3,7 d8=2 d6=2", "runs into an encounter", 0, 1),
    ],
)
async def test_search_outcomes(crawl, dice, script, words, sets, fear):
    await crawl.gm("/fear set amount: 0")
    await crawl.gm("/countdown create name: Winter start: 9 kind: long-term")
    reply = shows(await search(crawl, dice, script), words)
    assert re.findall(r"Fear (\d+)/12", reply.text) == ["1"] * fear
    assert ("long-term" in reply.text.lower()) == bool(sets)
    shows(await crawl.mira.tap(reply, "Travel on"), "Day 2", f"Camping Supplies {sets}/1")


async def test_the_search_button(crawl):
    shows(await crawl.mira.tap(await standing(crawl), "Search"), "Instinct", "Difficulty 12")
    await refused(crawl, crawl.mira("/supplies search difficulty: 5"), "Only the GM")
    shows(await crawl.gm("/supplies search character: Mira difficulty: 15"), "Difficulty 15")


async def test_a_search_after_three_moves_takes_the_next_day(crawl, dice):
    for to in ("Ford", "Mill", "Ford"):
        await crawl.mira(f"/travel go to: {to}")
    await search(crawl, dice, "d12=7,3")
    await standing(crawl, "Day 3", "Points today 0/3")


async def test_the_party_carries_one_set(crawl, dice):
    await crawl.gm("/countdown create name: Winter start: 9 kind: long-term")
    shows(await crawl.gm("/supplies find"), "1/1", "long-term")
    await refused(crawl, crawl.gm("/supplies find"), "only one")
    shows(await search(crawl, dice, "d12=9,3"), "only one set")
    shows(await crawl.mira("/supplies show"), "Camping Supplies 1/1")
    await crawl.mira("/supplies drop")
    shows(await crawl.mira("/supplies show"), "Camping Supplies 0/1")


async def test_a_long_rest_spends_supplies_except_in_a_haven(crawl):
    await refused(crawl, crawl.mira("/rest long"), "needs Camping Supplies")
    await crawl.gm("/supplies find")
    await crawl.gm("/travel start at: Inn")
    await rest(crawl, "/rest long days: 2")
    await standing(crawl, "Day 3", "Camping Supplies 1/1")
    await crawl.gm("/travel start at: Mill")
    await rest(crawl, "/rest long")
    await standing(crawl, "Day 6", "Camping Supplies 0/1")


async def test_a_campsite_saves_the_supplies_once(crawl, dice):
    await search(crawl, dice, "d12=5,5")
    for left in (1, 0):
        await rest(crawl, "/rest long")
        await standing(crawl, f"Camping Supplies {left}/1")


async def test_a_campsite_is_lost_by_leaving(crawl, dice):
    await search(crawl, dice, "d12=5,5")
    for line in ("/supplies drop", "/travel go to: Ford", "/travel go to: Mill"):
        await crawl.mira(line)
    await refused(crawl, crawl.mira("/rest long"), "needs Camping Supplies")


async def test_three_short_rests_of_a_day_each(crawl):
    await crawl.gm("/rest short")
    await refused(crawl, crawl.mira("/travel go to: Ford"), "resting")
    for _ in range(3):
        await rest(crawl, "/rest short")
    await standing(crawl, "Day 4")
    await refused(crawl, crawl.mira("/rest short"), "must be a long rest")


async def test_adding_and_editing(crawl):
    added = await crawl.gm("/point add name: Fen secret: False habitat: wetland note: Lights")
    assert shows(added, "Safe", "wetland", "Lights").private
    edited = await crawl.gm("/point edit point: Fen rename: Bog danger: 5 blighted: True note: None")
    assert "Lights" not in shows(edited, "Bog", "59.81%", "blighted wetland").text
    await refused(crawl, crawl.gm("/point add name: mill"), "already a point")
    await refused(crawl, crawl.gm("/point edit point: Mill secret: True"), "The party is at Mill")
    await refused(crawl, crawl.gm("/point edit point: Ford secret: True"), "Make that path secret")
    await refused(crawl, crawl.mira("/point add name: Shortcut"), "Only the GM")


async def test_removing_points_and_paths(crawl):
    await refused(crawl, crawl.gm("/point remove point: Mill"), "The party is at Mill")
    await refused(crawl, crawl.gm("/point connect point: Mill other: Mill"), "two different")
    await refused(crawl, crawl.gm("/point connect point: Vault other: Mill"), "already joins")
    await crawl.gm("/point remove point: Vault")
    await crawl.gm("/point disconnect point: Ford other: Mill")
    await refused(crawl, crawl.gm("/point disconnect point: Ford other: Mill"), "No path joins")
    await refused(crawl, crawl.mira("/travel go to: Ford"), "No way on")
    assert "Vault" not in shows(await crawl.gm("/point list"), "4 points").text


async def test_revealing_a_point_and_then_its_path(crawl):
    assert (await crawl.gm("/point reveal point: Vault")).private
    assert "Vault · High" in seen_by(crawl, crawl.mira)
    await refused(crawl, crawl.mira("/travel go to: Vault"), "No known path")
    await refused(crawl, crawl.gm("/point reveal point: Vault"), "already known")
    await crawl.gm("/point reveal point: Vault other: Mill")
    assert "a path between Vault and Mill" in seen_by(crawl, crawl.mira)
    shows(await crawl.mira("/travel go to: Vault"), "4d6")


async def test_the_list_pages_and_keeps_secrets(crawl):
    for name in ("Barrow", "Cairn"):
        await crawl.gm(f"/point add name: {name}")
    assert not re.search("Vault|Inn|Eels", shows(await crawl.mira("/point list"), "2 points", "Ford").text)
    card = shows(await crawl.gm("/point list"), "7 points", "Vault (secret path)", "Eels")
    await crawl.gm.tap(card, "Next")
    shows(card, "Cairn")


async def test_the_map_is_public_and_the_key_private(crawl):
    assert not (await crawl.mira("/map show")).private
    assert (await crawl.gm("/map show key: True")).private
    assert "A map of Mill and Ford." in seen_by(crawl, crawl.mira)
    assert "Vault" not in seen_by(crawl, crawl.mira)


def picture(card):
    return next(block for block in card.blocks if isinstance(block, Picture))


def test_nothing_hidden_alters_the_players_map(world):
    points = [world.add(Point(name=name, secret=False)) for name in ("Mill", "Ford", "Брод")]
    connect(world, points[0], points[1], secret=False)
    arrive(world, points[0])
    before = [picture(point_map_card(world, to_gm)).draw() for to_gm in (False, True)]
    connect(world, points[0], points[2], secret=True)
    for n in range(20):
        connect(world, points[1], world.add(Point(name=f"Den {n}")), secret=False)
    assert picture(point_map_card(world, False)).draw() == before[0]
    assert picture(point_map_card(world, True)).draw() != before[1]


def test_a_large_map_shows_the_points_nearest_the_party(world):
    points = [world.add(Point(name=f"P{n}", secret=False)) for n in range(40)]
    for n in range(39):
        connect(world, points[n], points[n + 1], secret=False)
    arrive(world, points[39])
    for around, expected in ((None, range(24, 40)), (points[0], range(16))):
        described = picture(point_map_card(world, False, around)).description
        assert list(map(int, re.findall(r"P(\d+)", described))) == list(expected)


def meet(a, b, c, d):
    """Whether two segments share a point inside both, by solving for it."""
    r, s, gap = complex(*b) - complex(*a), complex(*d) - complex(*c), complex(*c) - complex(*a)
    turn = (r.conjugate() * s).imag
    return bool(turn) and all(0 < (gap.conjugate() * v).imag / turn < 1 for v in (r, s))


@settings(max_examples=20)
@given(st.lists(st.integers(1, 3), max_size=11))
def test_a_branching_map_has_no_overlap_or_crossing(steps_back):
    edges = [(max(0, n - back), n) for n, back in enumerate(steps_back, 1)]
    cells = layout(len(edges) + 1, edges)
    assert len(set(cells)) == len(edges) + 1
    assert cells == layout(len(cells), [(b, a) for a, b in reversed(edges)])
    assert not any(meet(*(cells[n] for n in (*one, *other))) for one, other in combinations(edges, 2))


async def test_a_path_that_would_show_a_hidden_point_is_asked_about(crawl):
    question = await asked(crawl, crawl.gm("/point connect point: Tower other: Mill"), "shows them Tower")
    shows(await crawl.gm("/point connect point: Ford other: Vault"), "will see Vault on reaching Ford")
    await agreed(crawl.gm, question)
    await standing(crawl, "Tower")


async def test_a_point_added_beside_a_visited_one_can_be_kept_secret(crawl):
    added = shows(await crawl.gm("/point add name: Den from: Mill"), "Players can see")
    await crawl.gm.tap(added, "Keep it secret")
    shows(added, "hidden", "Mill (secret path)")
    assert "Den" not in (await standing(crawl)).text


async def test_fear_buys_an_encounter_and_supply_dice_are_turned_away(crawl, dice):
    with dice.rolling("d8=3 d6=3"):
        shows(shows(await crawl.gm("/travel encounter"), "Fear 1/12").posts[1], "Mill: Violent weather")
    await refused(crawl, crawl.gm("/travel encounter source: another region"), "fresh roll")
    await refused(crawl, crawl.gm("/supplies find die: d6"), "Leave out “die”")
    await refused(crawl, crawl.mira("/supplies buy die: d4"), "/supplies search")


async def test_a_route_takes_the_days_that_walking_it_does(crawl):
    await crawl.gm("/point add name: Peak from: Tower")
    for to, told in (
        ("Tower", "1 day · 3 moves · arrives the same day"),
        ("Peak", "2 days · 4 moves · arrives tomorrow"),
    ):
        shows(await crawl.gm(f"/odds route to: {to} key: True"), told)
    for to in ("Ford", "Inn"):
        await crawl.mira(f"/travel go to: {to}")
    shows(await crawl.gm("/odds route to: Peak key: True"), "2 days · 2 moves")
    await crawl.mira("/travel go to: Tower")
    shows(await crawl.mira("/odds route to: Peak"), "1 day · 1 move · arrives tomorrow")
