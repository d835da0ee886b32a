from tests.helpers import refused, shows, state

# HP and Evasion, from the SRD.
CLASSES = {
    "Assassin": (5, 12), "Bard": (5, 10), "Brawler": (6, 10), "Druid": (6, 10), "Guardian": (7, 9),
    "Ranger": (6, 12), "Rogue": (6, 12), "Seraph": (7, 9), "Sorcerer": (6, 10), "Warlock": (5, 11),
    "Warrior": (6, 11), "Witch": (6, 10), "Wizard": (5, 11),
}  # fmt: skip


async def test_a_name_is_enough(table):
    card = await table.mira("/character create name: Wren")
    shows(card, "Level 1", "Hope 2/6", "Stress 0/6", "Gold 1 handful", "Proficiency 1")
    await refused(table, table.tobin("/character create name: wren"), "already a character")


async def test_each_class_has_its_numbers_and_long_lists_page(table):
    for name, (hp, evasion) in CLASSES.items():
        card = await table.mira("/character create", name=f"A {name}", class_=name.lower())
        shows(card, f"HP 0/{hp}", f"Evasion {evasion}")
    for line in ("/party", "/character list"):
        card = shows(await table.tobin(line), "Mira")
        shows(await table.tobin.tap(card, "Next"), "A Wizard")


async def test_tier_and_proficiency_follow_level(table):
    for level, tier in enumerate([2, 2, 2, 3, 3, 3, 4, 4, 4], 2):
        shows(await table.mira("/character set", level=level), f"Tier {tier}", f"Proficiency {tier}")


async def test_every_number_can_be_set(table):
    card = await table.mira(
        "/character set rename: Myra presence: 3 spellcast: instinct proficiency: 2 "
        "evasion: 14 armor_score: 3"
        " major: 7 severe: 14 hp_slots: 8 stress_slots: 7 hope_slots: 5 scars: 4"
    )
    shows(card, "Myra", "Agility +2", "Presence +3", "trait: Instinct", "Evasion 14", "Thresholds 7/14")
    shows(card, "Hope 1/1", "Stress 0/7", "HP 0/8", "Armor 0/3")
    shows(await table.mira("/character set level: 2"), "Proficiency 3")
    await refused(table, table.mira("/character set scars: 6"), "more scars")
    await refused(table, table.mira("/character set"), "changes nothing")
    await refused(table, table.tobin("/character set character: Myra level: 9"), "player or the GM")


async def test_a_change_of_class_keeps_only_slots_that_were_gained(table):
    shows(await table.tobin("/character set class: Tinker"), "Tinker", "HP 0/7")
    shows(await table.tobin("/character set class: Guardian"), "HP 0/7")
    await table.tobin("/character set hp_slots: 8")
    shows(await table.tobin("/character set class: Wizard"), "HP 0/6", "Evasion 11")


async def test_experiences(table):
    shows(await table.mira("/character experience name: Scout"), "Scout +2")
    shows(await table.mira("/character experience name: scout bonus: 3"), "Scout +3")
    shows(await table.mira("/character experience name: Scout bonus: 0"), "none")
    await refused(table, table.mira("/character experience name: Scout bonus: 0"), "no Experience")


async def test_one_character_is_active(table):
    await table.mira("/character create name: Wren")
    shows(await table.mira("/hope gain"), "Wren: Hope 3/6")
    await table.mira("/character switch character: Mira")
    shows(await table.mira("/hope spend"), "Mira: Hope 1/6")
    await refused(table, table.mira("/character switch character: Tobin"), "player or the GM")
    await table.mira("/character retire")
    shows(await table.mira("/character show"), "Wren")
    await refused(table, table.mira("/character switch character: Mira"), "retired")


async def test_away_and_back(table):
    await table.mira("/character away")
    assert shows(await table.gm("/party"), "Away: Mira").text.count("Hope") == 1
    await refused(table, table.mira("/character away"), "already away")
    await table.mira("/character back")
    assert (await table.gm("/party")).text.count("Hope") == 2


async def test_the_gm_hands_a_character_over(table):
    await refused(table, table.tobin("/character assign character: Mira", user=table.tobin), "Only the GM")
    await table.gm("/character assign character: Mira", user=table.tobin)
    shows(await table.tobin("/hope gain"), "Mira: Hope 3/6")
    await refused(table, table.mira("/hope gain"), "need a character")


async def test_deleting_asks_first_and_can_be_undone(table):
    before = state(table)
    await refused(table, table.tobin("/character delete character: Mira"), "player or the GM")
    question = await table.mira("/character delete character: Mira")
    assert state(table) == before
    await table.mira.tap(question, "Delete")
    assert "Mira" not in (await table.gm("/character list")).text
    await table.mira("/undo")
    assert state(table) == before


async def test_the_gm_stops_playing_a_character_on_handing_them_over(table):
    await table.gm("/character create name: Pell")
    await table.gm("/character assign character: Pell", user=table.tobin)
    await refused(table, table.gm("/hope gain"), "Name a character")
