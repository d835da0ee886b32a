import pytest

from tests.helpers import agreed, refused, shows


def takes(card):
    return [label for label in card.buttons if label.startswith("Take")]


@pytest.mark.parametrize(("hp", "count"), [(4, 1), (5, 2), (11, 3), (12, 4)])
async def test_a_creature_yields_by_its_hit_points(table, hp, count):
    card = await table.mira(f"/harvest creature: Boar hp: {hp}")
    assert len(set(takes(card))) == count


async def test_spoils_are_taken_once_each_up_to_the_carrying_limit(table):
    await table.gm("/harvest creature: Boar hp: 12")
    card = await table.mira("/harvest creature: boar")
    await table.mira.tap(card, "Take")
    await table.mira.tap(card, "Take")
    shows(card, "taken by Mira")
    await refused(table, table.mira.tap(card, "Take"), "can carry 2 ingredients")
    await table.tobin.tap(card, "Take")
    assert len(takes(card)) == 1
    shows(await table.gm("/pantry show"), "Mira · Pantry 2/2", "Tobin · Pantry 1/2")


async def test_the_gm_renames_and_reflavors_even_across_a_restart(table):
    card = await table.mira("/harvest creature: Boar hp: 5")
    await refused(table, table.mira.tap(card, "Edit"), "Only the GM")
    form = await table.gm.tap(card, "Edit")
    await table.restart()
    await table.gm.fill(form, **{"0": "Crackling: salty 3", "1": "Holy Cow’s Milk"})
    shows(card, "Crackling: Salty (3)", "Weird (1)", "Last Drop")
    form = await table.gm.tap(card, "Edit")
    await refused(table, table.gm.fill(form, **{"0": "Ham: sweet", "1": "Lard: greasy"}), "not a flavor")


async def test_only_the_opener_or_the_gm_leaves_the_rest(table):
    card = await table.mira("/harvest creature: Boar hp: 5")
    await refused(table, table.tobin.tap(card, "Leave the rest"), "Only the GM")
    await table.mira.tap(card, "Leave the rest")
    assert shows(card, "left behind").buttons == ["Make a feast"]


async def test_only_the_gm_chooses_what_is_found(table):
    line = "/harvest creature: Scorpion hp: 6 special: ghost scorpion venom"
    await refused(table, table.mira(line), "Only the GM")
    await refused(table, table.mira("/harvest flavors: weird 3"), "Only the GM")
    assert len(takes(shows(await table.gm(line), "Sour (1), Savory (1)", "Spicy"))) == 2
    shows(await table.gm("/harvest character: Mira name: Moss flavors: weird 3"), "Moss: Weird (3)")


async def test_a_creature_needs_its_hit_points(table):
    await refused(table, table.mira("/harvest creature: Boar"), "Hit Points")


@pytest.mark.parametrize(
    ("face", "flavor"),
    [(2, "Sweet"), (3, "Salty"), (6, "Bitter"), (7, "Sour"), (10, "Savory"), (11, "Weird")],
)
async def test_foraging_spends_a_hope_and_reads_the_hope_die(table, dice, face, flavor):
    with dice.rolling(f"d12={face} d20=9,19"):
        shows(await table.mira("/harvest"), f"berries: {flavor} (1)", "Hope 1/6")


async def test_foraging_is_once_per_rest_and_needs_a_hope(table):
    await table.mira("/harvest")
    await refused(table, table.mira("/harvest"), "already foraged")
    await table.mira("/rest short")
    await agreed(table.mira, await table.mira("/rest finish"))
    shows(await table.mira("/harvest"), "Hope 0/6")
    await table.tobin("/hope set amount: 0")
    await refused(table, table.tobin("/harvest"), "costs 1 Hope")
    await table.gm("/campaign set setting: sheets value: off")
    shows(await table.tobin("/harvest"), "Tobin forages", "1 Hope")


async def test_a_full_pantry_swaps_an_ingredient_for_a_cut(table):
    for name in ("Rileroot", "Ooze marrow"):
        await table.mira("/pantry add", name=name)
    card = await table.gm("/harvest creature: Boar hp: 5")
    menu, twin = [await refused(table, table.mira.tap(card, "Take"), "no room") for _ in range(2)]
    shows(await table.mira.pick(menu, "Rileroot"), "drops Rileroot and takes Boar")
    shows(card, "taken by Mira")
    await refused(table, table.mira.pick(twin, "Rileroot"), "no longer carries")
    await refused(table, table.mira.pick(twin, "Ooze marrow"), "taken")
    await table.mira("/undo")
    shows(await table.mira("/pantry show"), "Rileroot", "Ooze marrow", "Pantry 2/2")
