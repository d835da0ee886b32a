import pytest

from mechanics.core.lore.lore import Sort
from mechanics.core.stats import Stat
from tests.bot.cogs.characters.choosing import choose, offered, stored, take_level
from tests.helpers import agreed, refused, shows

TRAITS, HP, STRESS, EVASION = "+1 to two traits", "+1 HP slot", "+1 Stress slot", "+1 Evasion"
SUBCLASS, MULTICLASS = "The next subclass card", "A second class"


@pytest.fixture
async def ida(table):
    """A level 1 Stalwart Guardian, with two cards and two Experiences."""
    person = table.add_person("Ida's player")
    card = await choose(
        person, await person("/character build"), "Guardian", "Stalwart", "Elf", "Suggest the rest"
    )
    await person.fill(await person.tap(card, "Name them"), name="Ida", first="Sailor", second="Liar")
    return person


async def reach(person, level):
    """Owing only that level, with every trait unmarked and every slot open."""
    await person(f"/character set level: {level}")
    for _ in range(2, level):
        await person.tap(await person("/character advance"), "Already on my sheet")


async def test_the_gm_levels_the_party_and_a_player_takes_it_and_takes_it_back(table, ida):
    shows(await ida("/character advance"), "No level-up is owed")
    risen = shows(await table.gm("/character level"), "Mira: Level 2", "Ida: Level 2")
    before = stored(table, "Ida")
    steps = (EVASION, "+1 to two Experiences", ("Sailor", "Your new Experience"), "Reckless", "Keep my cards")
    card = await choose(ida, await ida.tap(risen, "Level up"), *steps)
    await refused(table, ida.fill(await ida.tap(card, "Take level 2"), experience="liar"), "already has")
    taken = (await ida.fill(await ida.tap(card, "Take level 2"), experience="Cook")).posts[1]
    shows(taken, "Ida takes level 2", "Sailor +3, Liar +2, Cook +3", "Gains Reckless")
    assert stored(table, "Ida").stat(Stat.EVASION) == before.stat(Stat.EVASION) + 1
    shows(await ida.tap(risen, "Level up"), "Level 2: +1 to Sailor and Cook")

    await refused(table, table.mira.tap(taken, "Take back"), "Only Ida's player")
    record = await ida("/character advance")
    back = await ida.tap(taken, "Take back")
    assert stored(table, "Ida") == before
    await refused(table, ida.tap(record, "Take back"), "has changed")
    await refused(table, table.mira.tap(back, "Level up"), "Only Ida's player")
    await agreed(ida, await ida("/undo"))
    shows(await ida("/character show"), "Cook +3")


async def test_slots_run_out_and_marked_traits_wait_for_the_next_tier(table, ida):
    await ida("/character set level: 5")
    await take_level(ida, TRAITS, ("Strength", "Agility"), EVASION)
    card = await ida("/character advance")
    assert not {EVASION, SUBCLASS, MULTICLASS} & set(offered(card))
    assert offered(await choose(ida, card, TRAITS)) == ["Finesse", "Instinct", "Presence", "Knowledge"]
    await take_level(ida, ("Finesse", "Instinct"), HP)
    assert HP not in offered(await choose(ida, await ida("/character advance"), HP))
    await take_level(ida, STRESS)
    card = await ida("/character advance")
    assert {EVASION, SUBCLASS, MULTICLASS, "+1 Proficiency"} <= set(offered(card))
    assert len(offered(await choose(ida, card, TRAITS))) == 6


async def test_a_subclass_card_crosses_out_multiclassing_for_the_tier(table, ida):
    await reach(ida, 5)
    card = await choose(ida, await ida("/character advance"), SUBCLASS)
    card = await choose(ida, shows(card, "Unrelenting"), "Stalwart")
    assert not {SUBCLASS, MULTICLASS, "+1 Proficiency"} & set(offered(card))
    await take_level(ida)
    assert stored(table, "Ida").perks_of(Sort.SUBCLASS)[0].stage == 2
    await table.gm("/character level")
    assert not {SUBCLASS, MULTICLASS} & set(offered(await ida("/character advance")))


async def test_multiclassing_brings_half_a_domain_and_no_hope_feature(table, ida):
    await reach(ida, 5)
    before = stored(table, "Ida")
    card = await choose(ida, await ida("/character advance"), MULTICLASS, "Seraph")
    assert offered(card) == ["Splendor"]
    card = await choose(ida, card, "Splendor", "Divine Wielder")
    assert "Second Wind" in offered(card) and "Life Ward" not in offered(card)
    taken = await take_level(ida, "Second Wind")
    sheet = stored(table, "Ida")
    names = {held.name for held in sheet.abilities()}
    assert "Prayer Dice" in names and "Life Support" not in names
    assert (sheet.class_name, sheet.spellcast) == ("Guardian", "strength")
    await ida.tap(taken, "Take back level 5")
    assert stored(table, "Ida") == before


async def test_a_trade_and_a_full_loadout_are_taken_back_too(table, ida):
    await reach(ida, 3)
    for name in ("Reckless", "Body Basher", "Scramble"):
        await ida(f"/card add card: {name}")
    before = {(card.name, card.vaulted) for card in stored(table, "Ida").perks}
    card = await choose(ida, await ida("/character advance"), HP, HP, "Lean on Me", "Reckless")
    assert "Bold Presence" in offered(card) and "Versatile Fighter" not in offered(card)
    taken = await take_level(ida, "Bold Presence", "Scramble")
    shows(taken.posts[1], "Gives up Reckless", "Vaults Scramble")
    await ida.tap(taken.posts[1], "Take back")
    assert {(card.name, card.vaulted) for card in stored(table, "Ida").perks} == before


async def test_a_typed_sheet_owes_only_what_it_has_risen_by(table):
    await table.mira("/character create name: Vet class: Ranger level: 3")
    shows(await table.mira("/character advance"), "No level-up is owed")
    await table.mira("/character set level: 4")
    shows((await take_level(table.mira, HP, STRESS)).posts[1], "Vet takes level 4", "HP 0/6 → 0/7")


async def test_a_level_that_falls_again_is_not_owed(table, ida):
    await ida("/character set level: 2")
    card = await ida.tap(await ida("/character advance"), "Suggest the rest")
    await ida("/character set level: 1")
    await refused(table, ida.fill(await ida.tap(card, "Take level"), experience="Cook"), "does not owe")


async def test_nobody_passes_level_10_and_a_newcomer_needs_a_character(table):
    await table.mira("/character set level: 10")
    await table.tobin("/character set level: 9")
    risen = await table.gm("/character level")
    assert "Mira" not in risen.text
    await refused(table, table.gm("/character level"), "below level 10")
    await refused(table, table.add_person("Stranger").tap(risen, "Level up"), "need a character")


async def test_the_gm_levels_up_for_an_absent_player_from_the_partys_card(table, ida):
    risen = await table.gm("/character level")
    whom = shows(await table.gm.tap(risen, "Level up"), "for whom")
    assert whom.private
    for name in whom.buttons:
        card = shows(await table.gm.tap(whom, name), f"{name}: Level 2")
        await table.gm.tap(card, "Already on my sheet")
    assert "Ida" in whom.buttons
    shows(await table.gm.tap(risen, "Level up"), "Nobody has a level-up")
