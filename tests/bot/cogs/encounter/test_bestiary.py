from tests.helpers import refused, shows, state


def options(post, menu=0):
    return [option["label"] for option in post.menus[menu]["options"]]


async def test_the_bestiary_is_sifted_by_tier_type_habitat_and_word(table):
    shows(await table.gm("/adversary browse"), "264 stat blocks", "Acid Burrower · Tier 1 Solo")
    found = await table.gm("/adversary browse tier: 1 type: bruiser habitat: frozen")
    assert found.private and "Bear" in options(found) and "Dire Wolf" not in options(found)
    assert "Acid Burrower" in options(await table.gm("/adversary browse word: RELENTLESS"))
    shows(await table.gm("/adversary browse word: a|b `zz`"), "None is like that")


async def test_menus_and_a_form_change_the_search_in_place(table):
    found = await table.gm("/adversary browse")
    await table.gm.tap(found, "Next")
    assert "Acid Burrower" not in options(found)
    await table.gm.pick(found, "Tier 4", menu=1)
    await table.gm.pick(found, "Aquatic", menu=3)
    await table.gm.fill(await table.gm.tap(found, "Search"), word="kraken")
    assert options(found) == ["Kraken"]
    await table.gm.pick(found, "Any habitat", menu=3)
    shows(found, "with “kraken”")


async def test_a_block_is_read_and_scaled_without_entering_play(table):
    before = state(table)
    bear = await table.gm.pick(await table.gm("/adversary browse word: bear tier: 1"), "Bear")
    shows(bear, "Difficulty 14 · Thresholds 9/17", "Momentum")
    await table.gm.tap(bear, "At tier 2")
    shows(bear, "Scaled from tier 1", "Difficulty 17 · Thresholds 13/28", "Claws +2")
    assert state(table) == before
    shows(await table.gm.tap(bear, "Put one in play"), "Tier 2 Bruiser", "Difficulty 17")


async def test_a_block_joins_a_new_encounter_or_an_old_one(table):
    for into, told in (("A new encounter", "1 × Bear"), ("Bear", "2 × Bear")):
        bear = await table.gm.tap(await table.gm("/lookup name: Bear"), "Use it")
        shows(await table.gm.pick(bear, into), told)


async def test_a_forgotten_block_is_refused_and_players_see_none(table):
    await table.gm("/adversary add name: Bog Imp")
    await table.gm("/adversary keep adversary: Bog Imp")
    listed = await table.gm.tap(await table.gm("/library list kind: adversaries"), "Browse")
    await table.gm.fill(await table.gm.tap(listed, "Search"), word="bog imp")
    shows(listed, "yours")
    await table.gm("/adversary forget name: Bog Imp")
    await refused(table, table.gm.pick(listed, "Bog Imp"), "no longer")
    await refused(table, table.mira("/adversary browse"), "Only the GM")


async def test_the_bestiary_leads_back_to_the_encounters(table):
    browser = await table.gm.tap(await table.gm("/encounter create name: Den"), "Add from the bestiary")
    shows(await table.gm.pick(await table.gm.tap(browser, "Encounters"), "Den"), "No adversaries yet")
