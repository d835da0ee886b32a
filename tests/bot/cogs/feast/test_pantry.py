from tests.helpers import refused, shows


async def test_the_limit_is_the_highest_trait_until_the_gm_overrules(table):
    await table.mira("/character set knowledge: 3")
    for held in (1, 2, 3):
        shows(await table.mira("/pantry add name: rileroot"), "Rileroot: Bitter (1)", f"Pantry {held}/3")
    await refused(table, table.mira("/pantry add name: Rileroot"), "can carry 3")


async def test_a_character_with_no_traits_carries_two(table):
    await table.mira("/character create name: Wren")
    shows(await table.mira("/pantry add name: Rileroot"), "Wren", "Pantry 1/2")


async def test_a_new_ingredient_needs_legal_flavors(table):
    await refused(table, table.mira("/pantry add name: Nettles"), "give its flavors")
    await refused(table, table.mira("/pantry add name: Nettles flavors: sour 4"), "strength 1 to 3")


async def test_giving_editing_and_dropping_ignore_curly_apostrophes(table):
    shows(await table.mira("/pantry add name: Holy Cow’s Milk"), "Weird (1)", "Last Drop")
    await refused(table, table.mira("/pantry give name: Holy Cow’s Milk to: Mira"), "someone else")
    shows(await table.mira("/pantry give name: holy cow’s milk to: Tobin"), "Tobin gets from Mira")
    assert await table.mira.suggestions("pantry drop", "name") == []
    edited = await table.tobin("/pantry edit name: Holy Cow’s Milk rename: Cow’s cheese flavors: salty 2")
    shows(edited, "cheese: Salty (2)", "Last Drop")
    await refused(table, table.mira("/pantry drop name: Cow's cheese character: Tobin"), "Tobin's player")
    shows(await table.tobin("/pantry drop name: cow's cheese"), "Pantry 0/2")


async def test_a_gift_to_a_full_pantry_stays_with_the_giver(table):
    for person in (table.mira, table.tobin, table.tobin):
        await person("/pantry add name: Rileroot")
    await refused(table, table.mira("/pantry give name: Rileroot to: Tobin"), "Tobin can carry 2")


async def test_the_gm_defines_and_forgets_an_ingredient(table):
    line = "/pantry define name: Ember pepper flavors: sour 2 feature: spicy text: You glow until dawn."
    await refused(table, table.mira(line), "Only the GM")
    await table.gm(line)
    await table.mira("/pantry add name: ember pepper")
    await table.gm("/pantry forget name: Ember pepper")
    await refused(table, table.tobin("/pantry add name: Ember pepper"), "give its flavors")
    shows(await table.tobin("/pantry show character: Mira"), "Sour (2)", "Spicy", "You glow until dawn.")


async def test_a_large_party_is_paged(table):
    for number in range(5):
        await table.gm(f"/character create name: Porter {number}")
    card = await table.mira("/pantry show")
    assert "Porter 4" not in card.text
    await table.mira.tap(card, "Next")
    shows(card, "Porter 4")


async def test_the_generator_reads_two_d20s(server, dice):
    with dice.rolling("d20=8,19"):
        shows(await server.mira("/pantry inspire kind: animal"), "Tongue", "8 and 19")
    with dice.rolling("d20=20,1"):
        shows(await server.mira("/pantry inspire kind: plant"), "Rind")
