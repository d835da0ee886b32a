from mechanics.core.lore.lore import Sort
from tests.bot.cogs.characters.choosing import choose, stored
from tests.helpers import agreed, refused, shows

STALWART = ("Guardian", "Stalwart", "Giant", "Seaborne", "Suggested")


async def begin(person):
    return await person.tap(await person("/card list"), "Take up")


async def test_totals_that_were_typed_in_can_be_kept(table):
    await table.tobin("/character set hp_slots: 8 major: 8 severe: 15")
    await table.tobin("/hp mark amount: 3")
    before = stored(table, "Tobin")
    card = await choose(table.tobin, await begin(table.tobin), *STALWART)
    shows(card, "HP 3/8 → 3/9", "Thresholds 8/15 → 9/16")
    assert stored(table, "Tobin") == before

    kept = shows(await table.tobin.tap(card, "Keep my totals"), "Every total is as it was")
    shows(kept.posts[1], "Stalwart", "HP 3/8", "Thresholds 8/15")
    await table.tobin("/card add card: Whirlwind")
    shows(await table.tobin("/character show"), "HP 3/8", "Thresholds 8/15")


async def test_the_bonuses_can_be_added_and_that_undoes(table):
    before = stored(table, "Tobin")
    card = await choose(table.tobin, await begin(table.tobin), *STALWART, "Add the bonuses")
    shows(card.posts[1], "HP 0/8", "Thresholds 2/3")
    await agreed(table.tobin, await table.tobin("/undo"))
    assert stored(table, "Tobin") == before


async def test_a_veteran_takes_up_a_stage_a_second_class_and_a_vault_and_owes_nothing(table):
    await table.tobin("/character create name: Vet class: Guardian level: 8")
    steps = ("Guardian", "Stalwart", "Specialization", "Wizard", "Codex", "School of War", "Suggest the rest")
    await choose(table.tobin, await begin(table.tobin), *steps, "Keep my totals")
    sheet = stored(table, "Vet")
    assert [(p.name, p.stage) for p in sheet.perks_of(Sort.SUBCLASS)] == [
        ("Stalwart", 2),
        ("School of War", 1),
    ]
    assert (len(sheet.perks_of(Sort.CARD)), len(sheet.loadout), sheet.hp.slots) == (9, 5, 7)
    shows(await table.tobin("/character advance"), "No level-up is owed")
    await refused(table, table.tobin("/card add card: Teleport"), "up to level 4")


async def test_a_level_that_has_just_risen_is_asked_about(table):
    await table.gm("/character level")
    for person, answer, words in (
        (table.mira, "Already on the sheet", "No level-up is owed"),
        (table.tobin, "Still to take", "First advancement"),
    ):
        card = await choose(person, await begin(person), answer, "Suggest the rest")
        await person.tap(card, card.buttons[0])
        shows(await person("/character advance"), words)


async def test_only_their_player_or_the_gm_may_begin(table):
    made = await table.tobin("/character create name: Kit ancestry: Elf")
    await refused(table, table.mira.tap(made, "Take up abilities"), "Only Kit's player")
    shows(await table.gm.tap(made, "Take up abilities"), "Kit's abilities")
