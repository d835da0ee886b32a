import pytest

from tests.helpers import agreed, refused, seen_by, shows, state

GUILD = "faction: Guild"


@pytest.fixture
async def guild(table):
    await table.gm("/faction create name: Guild description: Merchants.")
    return table


async def aim(table, goal, length, more=""):
    return await table.gm(f"/faction objective add {GUILD} goal: {goal} length: {length}{more}")


async def test_a_card_is_made_edited_and_removed(guild):
    await refused(guild, guild.gm("/faction create name: guild"), "already a faction")
    await refused(guild, guild.mira("/faction create name: Mine"), "Only the GM")
    assert (await guild.gm(f"/faction edit {GUILD} rename: Hanse")).private
    assert not shows(await guild.mira("/faction show faction: hanse"), "Hanse", "Merchants.").private
    await refused(guild, guild.mira("/faction show faction: Hans"), "Did you mean Hanse")
    await guild.gm("/faction remove faction: Hanse")
    shows(await guild.mira("/faction show"), "No factions")


@pytest.mark.parametrize("kind", ["asset", "problem"])
async def test_a_fourth_asset_or_problem_needs_overruling(guild, kind):
    add = f"/faction {kind} add {GUILD} text: "
    for text in ("Ships", "Salt", "Spies"):
        await guild.gm(add + text)
    await refused(guild, guild.gm(add + "ships"), "already has")
    await refused(guild, guild.gm(add + "Debts"), "at most 3", "overrule")
    shows(await guild.gm(add + "Debts overrule: True"), "Ships; Salt; Spies; Debts")
    assert await guild.gm.suggestions(f"faction {kind} remove", "text", "sa", faction="Guild") == ["Salt"]
    shows(await guild.gm(f"/faction {kind} remove {GUILD} text: salt"), "Ships; Spies; Debts")


async def test_a_relationship_is_mutual_and_named(guild):
    await guild.gm("/faction create name: Crown")
    names = ["Nemeses", "Opposed", "Unfriendly", "Neutral", "Friendly", "Allied", "Close Allies"]
    for rank, name in enumerate(names, -3):
        one, other = ("Guild", "Crown") if rank % 2 else ("Crown", "Guild")
        await guild.gm("/faction relate", faction=one, other=other, rank=rank)
        card = shows(await guild.mira("/faction show", faction=other), name)
        assert card.text.count(one) == 1
    await refused(guild, guild.gm(f"/faction relate {GUILD} other: Guild rank: 1"), "two different")


async def test_removing_a_faction_takes_all_that_is_its_own_and_undo_returns_it(sample):
    before = state(sample)
    await agreed(sample.gm, await sample.gm("/faction remove faction: Salt Guild"))
    assert "toll bridge" not in str(state(sample))
    assert "Nemeses" not in (await sample.gm("/faction show faction: Reed Folk")).text
    await sample.gm("/undo")
    assert state(sample) == before


async def test_lengths_are_ten_or_four_to_six(guild):
    for length in (3, 7, 9, 11):
        await refused(guild, aim(guild, "Odd", length), "4, 5 or 6")
    shows(await aim(guild, "Odd", 8, " overrule: True"), "Odd 8/8")


@pytest.mark.parametrize(("length", "at_once"), [(10, 1), (5, 2)])
async def test_one_major_and_two_minors_run_and_the_rest_wait(guild, length, at_once):
    for goal in "ABC":
        card = await aim(guild, goal, length)
    assert card.text.count("waiting") == 3 - at_once
    await refused(guild, aim(guild, "D", length), "at most 3")
    await refused(guild, guild.gm(f"/faction objective tick {GUILD} goal: C"), "still waiting")
    card = await guild.gm(f"/faction objective remove {GUILD} goal: A")
    assert card.text.count("waiting") == 2 - at_once


async def test_a_paused_objective_keeps_its_progress(guild):
    await aim(guild, "Bridge", 10)
    await aim(guild, "Canal", 10)
    await guild.gm(f"/faction objective tick {GUILD} goal: Bridge amount: 3")
    start = f"/faction objective start {GUILD} goal: Canal"
    await refused(guild, guild.gm(start), "one major")
    card = shows(await guild.gm(start + " instead: Bridge"), "Bridge 7/10 · waiting")
    assert card.text.count("waiting") == 1


async def test_the_fiction_ticks_both_ways_within_the_length(guild):
    await aim(guild, "Fair", 6)
    tick = f"/faction objective tick {GUILD} goal: Fair amount: "
    for amount, left in ((2, 4), (-1, 5), (-9, 6), (9, 0)):
        reply = shows(await guild.gm(f"{tick}{amount}"), f"Fair {left}/6")
        assert not reply.private
    assert shows(reply.posts[1], "What comes of it?").private
    await refused(guild, guild.gm(tick + "1"), "already triggered")
    await refused(guild, guild.gm(tick + "0"), "positive")


async def test_editing_an_objective_keeps_its_progress(guild):
    await aim(guild, "Fair", 6)
    await aim(guild, "Moot", 4)
    await guild.gm(f"/faction objective tick {GUILD} goal: Fair amount: 2")
    edit = f"/faction objective edit {GUILD} goal: Fair rename: "
    await refused(guild, guild.gm(edit + "moot"), "already has")
    shows(await guild.gm(edit + "Great fair length: 10"), "Major: Great fair 8/10")


async def test_players_see_no_secret_until_it_is_revealed(sample):
    bribe = "faction: Salt Guild goal: Bribe the harbor master"
    await sample.gm(f"/faction objective tick {bribe}")
    await sample.gm("/faction show faction: The Drowned Court share: True")
    await sample.gm.tap(await sample.gm("/faction tick"), "Advance week")
    for line in ("/faction show", "/faction show faction: Salt Guild", "/faction web"):
        assert (await sample.gm(line)).private
        assert not (await sample.gm(line + " share: True")).private
        await sample.mira(line)
    await sample.mira("/journal")
    await refused(sample, sample.mira("/faction show faction: The Drown"), "There is no faction")
    assert await sample.mira.suggestions("faction show", "faction", "drown") == []
    assert await sample.mira.suggestions("faction objective tick", "goal", faction="Salt Guild") == []
    seen = seen_by(sample, sample.mira)
    assert "Salt Guild and Reed Folk: Nemeses" in seen
    assert [word for word in ("Drowned", "Bribe", "Flood", "secret") if word in seen] == []

    flood = "/faction objective reveal faction: The Drowned Court goal: Flood the low road"
    await refused(sample, sample.gm(flood), "/faction reveal first")
    await sample.gm(f"/faction objective reveal {bribe}")
    await sample.gm("/faction reveal faction: The Drowned Court")
    seen = seen_by(sample, sample.mira)
    assert "Bribe the harbor master" in seen
    assert "Flood the low road 9/10" in seen
    await refused(sample, sample.gm("/faction reveal faction: The Drowned Court"), "already known")
    await refused(sample, sample.gm(f"/faction objective reveal {bribe}"), "already known")


async def test_the_web_of_one_faction_has_only_its_ties(sample):
    await sample.mira("/faction web faction: Reed Folk")
    seen = seen_by(sample, sample.mira)
    assert "Lantern Wardens and Reed Folk: Allied" in seen
    assert "Unfriendly" not in seen


async def test_the_overview_pages_and_counts_only_known_factions(table):
    for n in range(9):
        await table.gm("/faction create", name=f"House {n}", secret=n < 4)
    card = await table.mira("/faction show")
    assert card.buttons == ["Next (2/2)"]
    await table.gm.tap(card, "Next")
    assert "House 3" not in shows(card, "House 8").text
