from tests.helpers import refused, shows, state


async def test_give_fills_the_hands_then_the_inventory(table):
    shows(await table.mira("/gear give item: Cleaver"), "takes Cleaver in hand", "Reliable: +1 to attack rolls")
    shows(await table.mira("/gear give item: butcher’s axe"), "Butcher's Axe goes into Mira's inventory")
    await table.mira("/gear give item: Sickle")
    await refused(table, table.mira("/gear give item: Pitchfork"), "holds 2 weapons")
    await table.gm("/gear give item: Pitchfork character: Mira overrule: True")
    shows(await table.mira("/gear show"), "Inventory weapons 3/2")


async def test_equipping_twice_changes_nothing(table):
    shows(await table.mira("/gear equip item: Tree Bark Armor"), "Evasion 11", "Thresholds 8/16", "Armor 0/4")
    before = state(table)
    shows(await table.mira("/gear equip item: Tree Bark Armor danger: True"), "already has")
    assert state(table) == before
