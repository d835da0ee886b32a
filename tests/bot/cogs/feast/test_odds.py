from tests.helpers import refused, shows, state


async def test_odds_need_no_campaign_and_draw_none_of_the_tables_dice(server, dice):
    with dice.rolling():
        reply = shows(
            await server.mira("/odds dish flavors: savory 5, bitter 3, sweet 1"),
            "Expected rating 14.48",
            "Exact",
        )
        shows(await server.mira("/odds dish flavors: salty 2"), "rating of 0: 83.33%")
        shows(await server.mira("/odds dish flavors: weird 12 tokens: 1"), "±", "sampled")
        shows(await server.mira("/odds dish flavors: bitter 2 risky: True"), "goes well 87.50%")
    assert len(reply.message.attachments) == 1
    await refused(server, server.mira("/odds dish flavors: weird 101"), "100 dice")


async def pot_of(table, flavors):
    await table.mira("/pantry add name: Stock", flavors=flavors)
    return await table.mira("/feast ingredients: Stock")


async def test_the_pot_marks_the_best_discard(table, dice):
    pot = shows(await pot_of(table, "sweet 1, savory 2"), "Expected rating 1.34")
    with dice.rolling("d4=1 d12=2,3"):
        await table.mira.tap(pot, "Roll")
    # Keeping 2d12 is worth 6.5/12, and d4 + d12 only 2.5/12.
    shows(pot, "Best: Discard d4", "Expected rating 0.54")
    assert [part["label"] for part in pot.components if part.get("style") == 3] == ["Discard d4"]
    await table.gm("/campaign set setting: advice value: off")
    assert "Expected" not in (await table.mira("/feast")).text


async def test_cook_it_all_plays_the_best_way(table, dice):
    pot = await pot_of(table, "sweet 1, savory 2")
    with dice.rolling("d4=1 d12=2,3 d12=9,9"):
        shows(await table.mira.tap(pot, "Cook it all"), "d4 discarded", "Meal Rating 9")


async def test_the_pot_gives_a_risky_dishs_chance(table):
    await table.mira("/pantry add name: Deathflower")
    shows(await table.mira("/feast ingredients: Deathflower"), "goes well 87.50%")


async def test_what_to_cook_counts_need_tokens_and_leaves_out_the_risky(table, dice):
    for person, name in (
        (table.mira, "Direbear meat"),
        (table.mira, "Deathflower"),
        (table.tobin, "Mushroom caps"),
        (table.tobin, "Ooze marrow"),
    ):
        await person(f"/pantry add name: {name}")
    await table.gm("/character set character: Mira level: 2")
    await table.gm("/cookbook add name: Steak ingredients: Direbear meat; Mushroom caps; Ooze marrow")
    await table.tobin("/hp mark amount: 2")
    before = state(table)
    with dice.rolling():
        reply = await table.mira("/odds cook")
        shows(
            await table.mira("/odds cook risky: True need: 60"), "Deathflower", "87.50%", "No dish is likely"
        )
    shows(reply, "Tobin: Mushroom caps, Ooze marrow", "2 tokens", "Expected rating 15.98", "likely to rate 2")
    assert "Deathflower" not in reply.text and state(table) == before
