import pytest

from tests.helpers import agreed, refused, seen_by, shows


@pytest.fixture
async def road(table):
    """The party at the sanctuary 0202, with rough forest south and the sea north."""
    for line in (
        "0202 habitat: grassland sanctuary: True",
        "0203 habitat: forest terrain: 3 river: True note: A witch watches",
        "0204 habitat: mountain terrain: 4 river: True danger: d4",
        "0201 ocean: True",
        "0302 blight: 2",
        "0303 terrain: 1 river: True danger: d8",
    ):
        await table.gm(f"/map set hex: {line}")
    table.card = shows(await table.gm("/travel start at: 2,2"), "Day 1", "0203 Forest · 3 days")
    return table


async def test_terrain_gives_both_days_and_encounter_dice(road, dice):
    await road.gm("/faction create name: Guild")
    assert road.card.buttons[:2] == ["South", "Southeast"]
    with dice.rolling("d6=2,3,4"):
        card = shows(await road.mira.tap(road.card, "South"), "Day 4", "3d6 (2, 3, 4): all quiet")
    await refused(road, road.tobin.tap(road.card, "South"), "changed")
    with dice.rolling("d4=2,2,2,2"):
        shows(await road.tobin.tap(card, "South"), "Day 8", "faction tick is due")
    assert "A witch" not in seen_by(road, road.mira)
    shows(await road.gm("/gm inbox"), "A witch watches")


async def test_an_impossible_move_names_the_open_ones(road):
    ways = "southeast (0303) or south (0203)"
    for to, reason in (
        ("nw", "off the map"),
        ("0204", "not next to"),
        ("n", "ship"),
        ("NE", "blighted"),
        ("Oz", "not a"),
    ):
        await refused(road, road.mira(f"/travel go to: {to}"), reason, ways)
    await refused(road, road.mira("/travel go to: ne overrule: True"), "Only the GM")
    shows(await road.gm("/travel go to: ne overrule: True"), "0302")


async def test_a_place_is_reached_by_name_unless_it_is_hidden(road):
    await road.gm("/map place add hex: 0203 name: Fey Ring secret: True")
    await road.gm("/map place add hex: 0303 name: Зелёный Брод")
    assert "Fey Ring" not in await road.mira.suggestions("travel go", "to")
    await refused(road, road.mira("/travel go to: Fey Ring"), "not a direction")
    shows(await road.mira("/travel go to: зеленый брод"), "0303")


async def test_rivers_change_the_rating_within_one_to_five(road, dice):
    await refused(road, road.gm("/travel go to: ne river: up overrule: True"), "no river")
    card = await road.mira("/travel vessel vessel: boat")
    with dice.rolling("d8=5  d6=5,5  d4=2,2,2,2,2"):
        shows(await road.mira.tap(card, "SE downriver"), "Day 2")
        shows(await road.mira("/travel go to: 0203 river: down"), "Day 4")
        shows(await road.mira("/travel go to: 0204 river: up"), "Day 9")


async def test_at_sea_the_weather_is_the_rating(road, dice):
    await road.mira("/travel vessel vessel: ship")
    with dice.rolling("d4=3 d6=2,2,2"):
        shows(await road.mira("/travel go to: north"), "rough water", "Day 4")


async def test_an_encounter_is_rolled_in_the_open_and_told_to_the_gm(road, dice):
    await road.gm("/map encounter add hex: 0203 text: Owlbears nesting")
    with dice.rolling("d6=1,1,4"):
        card = shows(await road.mira("/travel go to: s"), "an encounter")
    assert "Owlbears" not in seen_by(road, road.mira)
    shows(await road.gm.tap(card, "GM's inbox"), "Encounter at 0203: Owlbears nesting")
    menu, twin = await road.gm.tap(card, "Encounter (GM)"), await road.gm.tap(card, "Encounter (GM)")
    assert "Another region" not in menu.buttons
    with dice.rolling("d8=1 d6=2"):  # nothing prepared is left, and the Fear still buys an encounter
        spent = shows(await road.gm.tap(menu, "Spend a Fear"), "Fear 1/12")
    shows(spent.posts[1], "Encounter at 0203: Other travelers")
    await refused(road, road.gm.tap(twin, "Spend a Fear"), "changed")
    with dice.rolling("d8=6 d6=6"):
        assert shows(await road.gm("/travel encounter source: fresh roll"), "A stroke of luck").private


async def test_a_regions_encounter_is_used_once_and_anothers_can_be_borrowed(table):
    await table.gm("/map generate width: 8 height: 8")
    await table.gm("/travel start at: 0101")
    with table.dice.rolling():
        shows((await table.gm("/travel encounter")).posts[1], "Encounter at 0101")
    with table.dice.rolling("d8=8 d6=6"):
        shows((await table.gm("/travel encounter")).posts[1], "Treasure or loot")
    assert "Spend a Fear" not in (await table.gm.tap(await table.gm("/travel show"), "Encounter")).buttons
    shows(await table.gm("/travel encounter source: another region"), "from region")


async def test_rests_in_the_wild_are_short_and_take_days(road, dice):
    with dice.rolling("d8=5"):
        card = await road.mira("/travel go to: se")
    await refused(road, road.mira("/rest long"), "sanctuary")
    for day in (3, 4, 5):
        rest = await road.mira.tap(card, "Short rest")
        await refused(road, road.mira("/travel go to: nw"), "resting")
        shows(await agreed(road.mira, await road.mira.tap(rest, "Finish rest")), f"Day {day}")
    await refused(road, road.mira("/rest short"), "must be a long rest")
    await road.mira("/travel go to: nw")
    shows(await agreed(road.mira, await road.mira.tap(await road.mira("/rest long"), "Finish rest")), "Day 9")
    shows(
        await agreed(road.gm, await road.gm.tap(await road.gm("/rest long days: 10"), "Finish rest")),
        "Day 19",
    )


async def test_endurance_runs_down_to_vulnerable_and_ends_at_a_rest(road, dice):
    await road.gm("/campaign set setting: endurance value: on")
    await road.tobin("/character away")
    with dice.rolling("d8=5 d12=6"):
        shows(await road.mira("/travel go to: se"), "Endurance 6/6", "Stress 1/6")
    for left in range(5, -1, -1):
        with dice.rolling("d6=2 d8=5 d12=7"):  # the sanctuary asks for no roll
            await road.mira("/travel go to: nw")
            card = shows(await road.mira("/travel go to: se"), f"Endurance {left}/6")
    shows(card, "Vulnerable")
    shows(await road.mira("/character show"), "Endurance 0/6", "Vulnerable")
    with dice.rolling("d6=2,2,2"):
        await road.mira("/travel go to: 0203")
    await agreed(road.mira, await road.mira.tap(await road.mira("/rest short"), "Finish rest"))
    assert "Vulnerable" not in shows(await road.mira("/character show"), "Endurance 6/6").text


async def test_the_gm_keeps_the_calendar_and_ends_the_journey(road):
    await road.gm("/travel day day: 6")
    await road.gm("/faction create name: Guild")
    shows(await road.gm("/travel wait days: 8"), "Day 14", "2 faction ticks are due")
    shows(await road.mira("/travel show"), "Day 14")
    await road.gm("/travel stop")
    await refused(road, road.mira("/travel go to: s"), "/travel start")
    await refused(road, road.gm("/travel start at: 5050"), "no hex")


async def test_an_aquatic_hex_needs_a_boat(road):
    await road.gm("/map set hex: 0103 habitat: aquatic")
    assert "Southwest" not in shows(await road.mira("/travel show"), "needs a boat").buttons
    await refused(road, road.mira("/travel go to: sw"), "needs a boat", "/travel vessel")
    await refused(road, road.mira("/odds route to: 0103"), "needs a boat")
    shows(await road.mira.tap(await road.mira("/travel vessel vessel: boat"), "Southwest"), "0103 Aquatic")


async def test_after_three_short_rests_the_card_offers_only_what_can_be_taken(road):
    await road.mira("/travel go to: se")
    for _ in range(3):
        await road.gm("/rest short")
        assert (await road.mira("/travel show")).buttons == [
            "Back to the rest",
            "Map",
            "Key (GM)",
            "What now?",
        ]
        await agreed(road.gm, await road.gm("/rest finish"))
    card = shows(await road.mira("/travel show"), "must be a long one, which needs a sanctuary")
    assert not {"Short rest", "Long rest"} & set(card.buttons)
    assert "short" not in (await refused(road, road.mira("/rest long"), "needs a sanctuary")).text
    card = await road.mira.tap(card, "Northwest")
    assert "Short rest" not in card.buttons
    shows(await road.mira.tap(card, "Long rest"), "2 moves each")


async def test_another_rules_command_points_to_the_one_that_does_the_job(road):
    for line, instead in (
        ("/camp make", "/rest short"),
        ("/travel roll", "/travel go"),
        ("/travel route through: 0204", "/odds route"),
    ):
        await refused(road, road.mira(line), instead)
