"""A character's spells, features and items, by command and from their sheet."""

import pytest

from tests.helpers import refused, shows


@pytest.fixture
async def wizard(table):
    """Ilse, whom Mira's player now plays, with Knowledge +2 and the Book of Ava. A Wolf has Difficulty 12."""
    await table.mira("/character create name: Ilse class: Wizard subclass: School of Knowledge knowledge: 2")
    await table.mira("/card add card: Book of Ava")
    await table.gm("/adversary add name: Wolf hp: 9 difficulty: 12 major: 7 severe: 14")
    return await table.mira("/character show")


async def test_a_spell_rolls_hits_and_keeps_its_type_and_critical(table, dice, wizard):
    with dice.rolling("d12=4,4 d10=3"):
        cast = await table.mira("/use ability: power push target: Wolf")
    shows(cast, "Ilse uses Power Push", "Critical success", "It hits Wolf", "Damage 15 magic", "Hope 3/6")
    with dice.rolling("d12=4,5"):
        miss = shows(await table.mira("/attack weapon: Power Push target: Wolf"), "It misses Wolf", "Fear")
    assert "Damage" not in miss.text and "Difficulty" not in miss.text
    await table.gm("/undo")
    await table.gm("/undo")
    shows(await table.gm("/adversary show adversary: Wolf"), "HP 0/9")


async def test_the_sheet_uses_rolls_attacks_and_explains(table, dice, wizard):
    await refused(table, table.tobin.tap(wizard, "Use"), "Only Ilse's player")
    menu = await table.mira.tap(wizard, "Use")
    await table.mira.pick(menu, "Power Push")
    with dice.rolling("d12=9,3 d10=1"):
        shows(await table.mira.pick(menu, "Wolf"), "Damage 3 magic")
    await table.mira.tap(menu, "Back")
    shows(await table.mira.tap(menu, "Read them all"), "Not This Time", "Ice Spike")
    with dice.rolling("d12=9,3"):
        shows(await table.mira.pick(await table.mira.tap(wizard, "Roll"), "Spellcast +2"), "Total 14")
    with dice.rolling("d12=9,3 d4=2"):
        shows(
            await table.mira.pick(await table.mira.tap(wizard, "Attack"), "Wolf"),
            "Unarmed at Wolf",
            "Damage 2",
        )
    await table.mira("/use ability: Tava's Armor target: Ilse")
    shows(await table.tobin.tap(wizard, "Totals"), "Armor Score 1\nTava's Armor +1", "Evasion 11\nWizard +11")


async def test_a_spell_at_something_untracked_waits_for_the_tables_word(table, dice, wizard):
    menu = await table.mira("/use ability: Power Push")
    with dice.rolling("d12=9,3"):
        cast = await table.mira.tap(menu, "Something else")
    with dice.rolling("d10=5"):
        shows(await table.mira.tap(cast, "It succeeds"), "Damage 7 magic", "The target is hurled")
    with dice.rolling("d12=2,3"):
        assert "Damage" not in (await table.mira("/use ability: Power Push difficulty: 15")).text


async def test_what_cant_be_used_says_why(table, wizard):
    await refused(table, table.mira("/use ability: Power Posh"), "Did you mean Power Push")
    await refused(table, table.mira("/use ability: Book of Ava"), "Power Push, Tava's Armor")
    await refused(table, table.mira("/use ability: Prestidigitation"), "/lookup")
    await refused(
        table, table.mira("/use ability: Tava's Armor target: Ilse advantage: True"), "makes no roll"
    )
    await refused(table, table.mira("/use ability: Ice Spike target: Wolf"), "takes no target")
    await refused(table, table.tobin("/use ability: Power Push character: Ilse"), "Only Ilse's player")
    await table.mira("/card vault card: Book of Ava")
    await refused(table, table.mira("/use ability: Power Push"), "vault")


async def test_a_reaction_is_its_owners_button_and_holds_nobody_up(table, dice, wizard):
    await table.mira("/hope gain")
    with dice.rolling("d20=19"):
        swing = await table.gm("/adversary attack adversary: Wolf target: Tobin")
    await refused(table, table.tobin.tap(swing, "Not This Time"), "Only Ilse's player")
    with dice.rolling("d8=1"):
        shows(await table.tobin.tap(swing, "Let it stand"), "Tobin takes 3")
    await refused(table, table.mira.tap(swing, "Not This Time"), "settled already")
    with dice.rolling("d20=19 d20=1"):
        swing = await table.gm("/adversary attack adversary: Wolf target: Tobin")
        shows(await table.mira.tap(swing, "Not This Time"), "misses Tobin", "Hope 0/6")


async def test_a_spell_takes_part_in_a_tag_team(table, dice, wizard):
    await table.mira("/hope gain")
    team = await table.mira("/tagteam start target: Wolf weapon: Power Push")
    with dice.rolling("d12=9,3 d12=1,2"):
        await table.tobin.tap(team, team.buttons[0])
    with dice.rolling("d10=5 d4=2"):
        both = await table.mira.tap(team, next(label for label in team.buttons if "Ilse" in label))
    shows(both, "Damage 7 magic", "Wolf takes 9", "hurled")


async def test_a_potion_heals_and_is_used_up(table, dice):
    await table.mira("/hp mark amount: 4")
    await table.mira("/gear give item: minor health potion")
    with dice.rolling("d4=3"):
        shows(await table.mira("/use ability: Minor Health Potion"), "HP 1/6", "0 left")
    await refused(table, table.mira("/use ability: Minor Health Potion"), "no ability")


async def test_with_sheets_off_an_ability_says_what_to_mark(table, dice, wizard):
    await table.gm("/campaign set setting: sheets value: off")
    shows(await table.mira("/use ability: Tava's Armor target: Tobin"), "spend 1 Hope")


async def test_a_druid_picks_a_form_and_attacks_with_it(table, dice):
    await table.gm("/adversary add name: Wolf")
    await table.mira("/character create name: Fern class: Druid subclass: Warden of Renewal")
    shows(
        await table.mira.pick(await table.mira("/use ability: Beastform"), "Agile Scout"),
        "form of the Agile Scout",
    )
    with dice.rolling("d12=9,3 d4=2"):
        shows(await table.mira("/attack target: Wolf"), "Fern uses Nip", "Beast Body +1", "Damage 2")


async def test_a_player_keeps_a_counter(table):
    await table.mira("/character counter name: Arrows amount: 12")
    await table.mira("/character counter name: arrows amount: 11")
    shows(await table.mira("/character show"), "Arrows 11")
    await table.mira("/character counter name: Arrows")
    await refused(table, table.mira("/character counter name: Arrows"), "no counter")


async def test_a_ghost_resists_steel_and_suffers_magic(table):
    await table.mira("/transformation gain kind: ghost")
    shows(await table.mira("/damage take amount: 2"), "resisted: 1")
    shows(await table.mira("/damage take amount: 2 type: magic"), "Ephemeral: 4")


async def test_a_spell_asks_how_much_to_spend(table, dice, wizard):
    await table.mira("/card add card: Book of Illiat")
    await refused(table, table.mira("/use ability: Arcane Barrage target: Wolf"), "“count”")
    await table.mira.pick(menu := await table.mira("/use ability: Arcane Barrage"), "2")
    with dice.rolling("d6=3,4"):
        shows(await table.mira.pick(menu, "Wolf"), "Damage 7 magic", "Hope 0/6")


async def test_adept_doubles_the_experience_that_is_picked(table, dice, wizard):
    await table.mira("/character experience name: Scribe bonus: 3")
    await table.mira.pick(await table.mira("/use ability: Adept"), "Scribe")
    with dice.rolling("d12=2,1"):
        shows(await table.mira("/roll"), "Total 9")


async def test_a_potion_from_before_it_had_abilities_heals(table, dice):
    await table.mira("/gear give item: Bog Tonic count: 2")
    await table.mira("/hp mark amount: 4")
    await table.gm("/card define name: Bog Tonic sort: consumable text: Clear 1d4 HP.")
    with dice.rolling("d4=3"):
        shows(await table.mira("/use ability: bog tonic"), "HP 1/6", "1 left")


async def test_a_reanimated_loadout_shrinks_at_once(table, wizard):
    await table.mira("/card add card: Bolt Beacon")
    shows(await table.mira("/transformation gain kind: reanimated"), "no room for Bolt Beacon")
