"""Nauseated and Frostbitten, and conditions on several at once."""

from tests.helpers import refused, shows


async def test_only_healing_or_the_gm_ends_the_poison_spells_nausea(table, dice):
    await table.gm("/adversary add name: Hag")
    await table.gm("/adversary feature add adversary: Hag name: Enviromancer")
    with dice.rolling("d12=1,2,1,2 d6=1"):
        await table.gm("/adversary spell adversary: Hag spell: poison target: Mira, Tobin")
    await refused(table, table.mira("/condition clear condition: Nauseated"), "Only the GM")
    for more in ("", " until: temporary", " cure: A nap"):
        await refused(table, table.mira(f"/condition add condition: Nauseated{more}"), "don't stack")
    shows(await table.mira("/hp clear"), "Nauseated has ended")
    shows(await table.gm("/condition clear condition: Nauseated target: Tobin"), "has ended")


async def test_both_work_when_added_by_name(table):
    sick = await table.mira("/condition add condition: nauseated")
    shows(await table.mira("/hope gain"), "gains no Hope")
    await refused(table, table.mira.tap(sick, "End it (GM)"), "Only the GM")
    cold = await table.tobin("/condition add condition: frostbitten")
    shows(await table.tobin("/character show"), "Proficiency 0")
    shows(await table.tobin.tap(cold, "End it for 1 Hope"), "Hope 1/6", "has ended")


async def test_several_targets_each_get_it_and_a_way_out(table):
    await table.gm("/adversary add name: Hag")
    await refused(
        table, table.mira("/condition add condition: Restrained target: Hag, Tobin"), "Tobin's player"
    )
    net = await table.gm("/condition add condition: Restrained target: Mira, Tobin, Hag")
    shows(net, "Mira: Restrained", "Tobin: Restrained", "Hag: Restrained")
    assert net.buttons == ["Roll to end it: Mira", "Roll to end it: Tobin", "End it: Hag (GM)"]
