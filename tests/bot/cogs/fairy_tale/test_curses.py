from tests.helpers import agreed, refused, seen_by, shows

CURSE = "/curse add name: Lead Feet cure: Xyzzy character: Mira effect: Slow stat: agility amount: -3"


async def test_a_curse_changes_rolls_and_outlasts_everything_but_lifting(table):
    await table.gm(CURSE)
    with table.dice.rolling("d12=9,4"):
        shows(await table.mira("/roll trait: agility"), "12")  # 13 + 2 - 3
    await refused(table, table.mira("/condition clear condition: Cursed"), "ends only")
    await refused(table, table.mira("/condition escape condition: Cursed trait: agility"), "no roll")
    await refused(table, table.mira("/condition add condition: cursed source: lead feet"), "already")
    await refused(table, table.mira("/curse lift curse: Lead Feet"), "Only the GM")
    shows(await table.mira("/curse show"), "Lead Feet on Mira", "Slow", "unknown")
    shows(await table.gm("/curse show"), "Secret cure: Xyzzy")
    shows(await table.gm("/curse lift curse: Lead Feet"), "Mira is free")
    with table.dice.rolling("d12=9,4"):
        shows(await table.mira("/roll trait: agility"), "15")
    assert "Xyzzy" not in seen_by(table, table.mira)


async def test_editing_and_revealing(table):
    await table.gm(CURSE)
    await table.gm("/curse reveal curse: Lead Feet")
    shows(await table.tobin("/curse show"), "Cure: Xyzzy")
    await refused(table, table.gm("/curse reveal curse: Lead Feet"), "already")
    await table.gm("/curse edit curse: Lead Feet rename: Tin Feet cure: Plugh stat: agility amount: -1")
    assert "Plugh" not in shows(await table.tobin("/curse show"), "Tin Feet", "−1 Agility").text
    await table.gm("/curse lift curse: Tin Feet")
    shows(await table.mira("/condition show"), "None just now")


async def test_several_victims_and_a_secret_one(table):
    await table.gm("/adversary add name: Xyzzy secret: True")
    for name in "ABCDE":
        await table.gm(f"/curse add name: Hex {name} cure: Plugh character: Mira")
    await table.gm("/curse add name: Hex A cure: Plugh target: Xyzzy")
    await refused(table, table.gm("/curse add name: hex a cure: x character: Mira"), "already bears")
    await refused(table, table.gm("/curse add name: Hex cure: x"), "one victim")
    await refused(table, table.gm("/curse lift curse: Hex A"), "Several")
    await refused(table, table.gm("/curse reveal curse: Hex A target: Xyzzy"), "secret")
    listing = await table.mira("/curse show")
    await table.gm.tap(listing, "Next")
    shows(listing, "Hex E")
    await table.gm("/curse lift curse: Hex A target: Xyzzy")
    assert not any(word in seen_by(table, table.mira) for word in ("Xyzzy", "Plugh"))


async def test_neither_a_namesake_nor_a_rest_eases_a_curse(table):
    await table.gm("/curse add name: Lead cure: Dance character: Mira stat: agility amount: -3")
    await table.mira("/condition add condition: Cursed stat: agility amount: 1")
    await agreed(table.gm, await table.gm.tap(await table.gm("/rest long"), "Finish rest"))
    shows(await table.mira("/character show"), "Agility −1")
