from tests.helpers import agreed, shows


async def test_a_long_rest_with_every_system_on_has_each_effect_in_order(table, dice):
    gm, mira, tobin = table.gm, table.mira, table.tobin
    for setting in ("feasts", "tech", "colossus", "endurance", "less-lethal", "massive-damage"):
        await gm(f"/campaign set setting: {setting} value: on")
    await gm("/character create name: Pell")
    await gm("/death infirmary character: Pell weeks: 1")
    await gm("/character create name: Wren")
    await gm("/transformation gain kind: reanimated")
    await gm("/map set hex: 0101 sanctuary: True")
    await gm("/travel start at: 0101")
    await gm("/travel day day: 5")
    await gm("/faction create name: Guild")
    await gm("/countdown create name: Winter start: 3 kind: long-term")
    await gm("/transformation set character: Tobin lycanthropy: 3")
    await mira("/transformation gain kind: vampire")
    await mira("/transformation feed hp: 2")
    await mira("/gear give item: Leather Apron")
    await mira("/armor mark amount: 2")
    await mira("/condition add condition: Blessed until: rest")
    await mira("/harvest")
    await gm("/fear set amount: 0")

    rest = await gm("/rest long")
    await mira.pick(rest, "Repair armor")
    await gm.pick(rest, "Raise loadout")
    with dice.rolling("d4=2"):
        done = await agreed(gm, await gm.tap(rest, "Finish rest"))

    effects = [
        "Blessed has ended",
        "Armor 0/3",
        "Tokens 1/6",
        "Lycanthropy 2/6",
        "Loadout 2/5",
        "Day 8",
        "faction tick is due",
        "Fear 5/12",
        "Power 2/100",
        "Pell is back",
    ]
    text = shows(done, *effects).text
    assert sorted(effects, key=text.index) == effects
    ticked = await gm.pick(await gm.tap(done, "Tick a countdown"), "Winter")
    assert ticked.posts[1].text.count("Winter 2/3") == 1
    shows(await tobin("/character show"), "Endurance 6/6")
    shows(await mira("/harvest"), "Mira forages")
