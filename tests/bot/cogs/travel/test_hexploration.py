"""Mira leads with Instinct +1 on the plains (Difficulty 11), and camps with Knowledge −1."""

import pytest

from tests.bot.cogs.travel.wilds import CRITICAL, FAILED_FEAR, FAILED_HOPE, FEAR, HOPE, lead
from tests.helpers import agreed, refused, seen_by, shows


@pytest.mark.parametrize(
    ("faces", "actions", "tired", "misfortune"),
    [
        (CRITICAL, 5, False, False),
        (HOPE, 4, False, False),
        (FEAR, 3, False, True),
        (FAILED_HOPE, 2, True, True),
        (FAILED_FEAR, 0, True, True),
    ],
)
async def test_the_five_travel_outcomes(wild, faces, actions, tired, misfortune):
    reply = shows(
        await lead(wild, "/travel roll", faces), f"Travel Actions {actions}", "Difficulty 11", "Day 2"
    )
    assert ("Exhaustion d4" in reply.text, "Encounter (GM)" in reply.buttons) == (tired, misfortune)
    assert "Hungry (GM)" not in reply.buttons  # there are no supplies to lose


async def test_actions_buy_hexes_carry_over_and_are_discarded(wild, dice):
    await refused(wild, wild.mira("/travel go to: s"), "costs 1 Travel Action")
    group = await wild.mira.tap(wild.card, "Travel roll")
    with dice.rolling(f"{HOPE} d12=5,4"):
        await wild.tobin.pick(group, "Strength")
        rolled = shows(await wild.mira.tap(group, "Roll"), "Total 11", "Travel Actions 4")
    await refused(wild, wild.mira("/travel go to: ne"), "deep water")
    shows(await wild.mira.tap(rolled, "Northwest"), "Travel Actions 1", "Difficulty 20")
    shows(await wild.mira.tap(rolled, "Look around"), "0103 Wetland · 1 action")
    shows(await lead(wild, "/travel roll", FAILED_FEAR), "lost", "Travel Actions 1")
    shows(await wild.mira("/travel halt"), "Travel Actions 0")


async def test_supplies_cost_gold_step_down_and_give_way_to_a_spare(wild):
    await refused(wild, wild.mira("/supplies buy die: d4"), "costs 2 handfuls")
    await wild.mira("/gold set amount: 12")
    shows(await wild.mira("/supplies buy die: d6"), "Gold 2 handfuls")
    await wild.gm("/supplies find die: d8")
    await wild.gm("/travel set exhaustion: 6")
    shows(await lead(wild, "/travel roll", f"{HOPE} d6=1 d12=3 d4=2"), "Total 18", "Supplies d4 (spare: d8)")
    shows(await lead(wild, "/travel roll", f"{HOPE} d4=1 d12=1 d4=1"), "Supplies d8")
    shows(await wild.mira("/supplies drop die: d8"), "No supplies")


async def test_the_gm_changes_the_table(wild):
    shows(await wild.mira("/supplies show"), "d12 of supplies: 25 chests", "Swamp: 3 actions, Difficulty 18")
    await wild.gm("/supplies terms die: d12 price: 1 carry: 1")
    await wild.mira("/supplies buy die: d12")
    await refused(wild, wild.gm("/supplies find die: d4"), "can carry 1")
    await wild.gm("/travel ground ground: plains cost: 2 difficulty: 9")
    shows(await wild.mira("/travel show"), "Difficulty 9", "2 actions")


async def test_a_route_counts_down_and_getting_lost_steps_back(wild):
    shows(await wild.mira("/travel route through: 0207"), "Route 5/5")
    shows(await lead(wild, "/travel roll", FEAR), "Route 2/5", "0205")
    shows(await lead(wild, "/travel roll", FAILED_FEAR), "Route 3/5", "0204", "lost")
    shows(await lead(wild, "/travel roll", f"{CRITICAL} d4=1"), "Route 0/5", "arrives at 0207")
    await wild.mira("/travel route through: 0209")
    shows(await lead(wild, "/travel roll", f"{CRITICAL} d4=1"), "0208 is off the map")


async def test_a_camp_earns_its_rest(wild):
    await refused(wild, wild.mira("/rest short"), "/camp make")
    await wild.gm("/supplies find die: d8")  # which a camp roll leaves out
    await wild.gm("/travel set actions: 3")
    shows(await wild.mira.tap(await lead(wild, "/camp make", CRITICAL), "Long rest"), "2 moves each")
    await agreed(wild.mira, await wild.mira("/rest finish"))
    shows(await wild.mira("/travel show"), "Travel Actions 0")
    await wild.gm("/travel wait")
    await refused(wild, wild.mira("/rest short"), "/camp make")
    await lead(wild, "/camp make", HOPE)
    await refused(wild, wild.mira("/rest long"), "allows a short rest")
    await wild.gm("/travel wait")
    shows(await wild.mira.tap(await lead(wild, "/camp make", FEAR), "Short rest"), "1 move each")
    await wild.mira("/rest move move: prepare")
    await refused(wild, wild.mira("/rest move move: prepare"), "no downtime move left")


async def test_a_failed_camp(wild, dice):
    await wild.tobin("/stress mark amount: 2")
    group = await wild.mira.tap(wild.card, "Make camp")
    with dice.rolling(f"{FAILED_HOPE} d4=2"):
        night = shows(await wild.mira.tap(group, "Roll"), "Fear 4/12")
    shows(await wild.tobin.tap(night, "Clear 1 Stress"), "Stress 1/6")
    await refused(wild, wild.tobin.tap(night, "Gain 1 Hope"), "already")
    shows(await wild.mira("/camp recover track: hope"), "Hope 4/6")
    await refused(wild, wild.mira("/rest short"), "This camp allows")
    await wild.gm("/travel wait")
    shows(await lead(wild, "/camp make", f"{FAILED_FEAR} d4=3"), "Exhaustion d4", "Fear 8/12")


async def test_two_moves_by_anyone_ease_exhaustion(wild):
    await wild.gm("/travel set exhaustion: 2")
    rest = await wild.mira.tap(await lead(wild, "/camp make", HOPE), "Short rest")
    for person, menu in ((wild.mira, 0), (wild.mira, 1), (wild.tobin, 0)):
        await person.pick(rest, "Ease Exhaustion", menu=menu)
    shows(await agreed(wild.mira, await wild.mira.tap(rest, "Finish rest")), "Exhaustion d4")


async def test_fear_actions_are_open_only_when_the_roll_allows(wild, dice):
    await wild.gm("/fear set amount: 6")
    await wild.gm("/supplies find die: d8")
    await refused(wild, wild.gm("/travel fear action: hungry"), "fails or is with Fear")
    rolled = await lead(wild, "/travel roll", f"{FEAR} d8=4")
    await refused(wild, wild.mira.tap(rolled, "Hungry"), "Only the GM")
    shows(await wild.gm.tap(rolled, "Hungry"), "Supplies d6", "Fear 5/12")
    await refused(wild, wild.gm.tap(rolled, "Hungry"), "once")
    shows(await wild.gm("/travel fear action: exhausted"), "Exhaustion d4", "Fear 3/12")
    with dice.rolling("d8=3 d6=3"):
        shows((await wild.gm.tap(rolled, "Encounter")).posts[1], "Violent weather")


async def test_obvious_encounters_are_met_and_hidden_ones_explored_for(wild):
    await wild.gm("/map encounter add hex: 0203 text: A burning cart")
    await wild.gm("/map encounter add hex: 0203 text: A buried door secret: True")
    await wild.gm("/map place add hex: 0203 name: Barrow secret: True")
    await wild.gm("/travel set actions: 3")
    card = shows(await wild.mira("/travel go to: s"), "A burning cart")
    assert "buried" not in seen_by(wild, wild.mira)
    shows(await wild.mira.tap(card, "Explore"), "A buried door", "Barrow", "Travel Actions 1")
    await refused(wild, wild.tobin.tap(card, "Explore"), "changed")
    shows(await wild.mira("/travel explore"), "Travel Actions 0")


async def test_an_obvious_encounter_ends_a_rolls_progress(wild):
    await wild.gm("/map encounter add hex: 0204 text: Bandits")
    await wild.mira("/travel route through: 0206")
    assert (
        "Travel roll"
        in shows(await lead(wild, "/travel roll", HOPE), "Bandits", "Route 2/4", "is at 0204").buttons
    )


async def test_a_noticed_encounter_is_met_for_free_and_a_hinted_one_on_arrival(wild):
    for hex, text in (("0202", "Ambush"), ("0202", "Xyzzy"), ("0203", "Hermit")):
        await wild.gm(f"/map encounter add hex: {hex} text: {text} secret: True")
    await refused(wild, wild.gm("/map encounter reveal hex: 0202 number: 3"), "2 encounters")
    await wild.gm("/map encounter reveal hex: 0202")
    await wild.gm("/map encounter reveal hex: 0203")
    seen = seen_by(wild, wild.mira) + (await wild.mira("/journal")).text
    assert [text in seen for text in ("Ambush", "Xyzzy", "Hermit")] == [True, False, False]
    await lead(wild, "/travel roll", HOPE)
    shows(await wild.mira("/travel go to: s"), "Hermit")


async def test_a_camp_gives_its_short_rest_however_many_came_before(wild):
    for _ in range(4):
        await wild.gm("/travel wait")
        await wild.mira.tap(await lead(wild, "/camp make", HOPE), "Short rest")
        shows(await agreed(wild.gm, await wild.gm("/rest finish")), "Fear")


async def test_a_pick_or_a_fear_is_not_spent_on_nothing(wild):
    await wild.gm("/travel set exhaustion: 10")
    night = await lead(wild, "/camp make", f"{FAILED_HOPE} d4=4")
    assert "Exhausted (GM)" not in night.buttons
    await refused(wild, wild.gm("/travel fear action: exhausted"), "no further")
    await refused(wild, wild.mira.tap(night, "Clear 1 HP"), "change nothing")
    shows(await wild.mira.tap(night, "Gain 1 Hope"), "Hope 4/6")


async def test_starting_at_a_hidden_place_does_not_show_its_name(wild):
    await wild.gm("/map place add hex: 0205 name: Xyzzy secret: True")
    reply = await wild.gm("/travel start at: xyzzy")
    assert [post.private for post in reply.posts[:2]] == [True, False]
    assert "Xyzzy" not in shows(reply.posts[1], "0205").text


@pytest.mark.parametrize("source", ["", " source: fresh roll"])
async def test_a_random_encounter_costs_two_fear_however_it_is_asked_for(wild, dice, source):
    await wild.gm("/fear set amount: 6")
    await refused(wild, wild.gm(f"/travel encounter{source}"), "fails or is with Fear", "overrule")
    rolled = await lead(wild, "/travel roll", FEAR)
    with dice.rolling("d8=3 d6=3"):
        shows(shows(await wild.gm(f"/travel encounter{source}"), "Fear 5/12").posts[1], "Violent weather")
    await refused(wild, wild.gm.tap(rolled, "Encounter"), "once")
    shows(await wild.gm(f"/travel encounter{source} overrule: True"), "Fear 3/12")


async def test_supplies_without_a_die_ask_only_what_is_unclear(wild):
    assert "switch" not in (await refused(wild, wild.gm("/supplies find"), "Give “die”")).text
    await refused(wild, wild.mira("/supplies drop"), "carries no supplies")
    for die in ("d6", "d8"):
        await wild.gm(f"/supplies find die: {die}")
    await refused(wild, wild.mira("/supplies drop"), "d6 or d8")
    await wild.mira("/supplies drop die: d8")
    shows(await wild.mira("/supplies drop"), "No supplies")


async def test_a_route_and_the_map_take_the_names_of_known_places(wild):
    for line in ("0203 name: Hill, the Old", "0206 name: Saltgate", "0207 name: Vault secret: True"):
        await wild.gm(f"/map place add hex: {line}")
    unknown = await refused(wild, wild.mira("/travel route through: Saltgate"), "no hex or place")
    assert "Saltgate" not in unknown.text.replace("“Saltgate”", "")
    await wild.gm("/map reveal hex: 0206 radius: 1")
    for typed in ("saltgate", "Hill, the Old, 2,5, Saltgate", "0203 0204; Saltgate", "0203 → 0206"):
        shows(await wild.mira("/travel route", through=typed), "Route 4/4 to 0206")
    await refused(wild, wild.mira("/travel route through: Saltgat"), "Did you mean Saltgate?")
    shows(await wild.mira("/map show around: Saltgate size: 3"), "0207")
    for line in ("/map show around: Vault", "/travel route through: Vault"):
        await refused(wild, wild.mira(line), "no hex or place called")
    await refused(wild, wild.gm("/map show around: Vault"), "no hex or place called")
    assert (await wild.gm("/map show around: Vault key: True")).files
    shows(await wild.gm("/map hex hex: Vault"), "Hex 0207")
    shows(await wild.gm("/bonfire add name: Pyre at: Saltgate"), "0206")
