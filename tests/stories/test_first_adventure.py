"""A Wizard and a Guardian, from nothing through a fight, a rest and loot to level 2, by buttons alone."""

from tests.helpers import shows


async def test_two_players_type_no_command(server, dice):
    gm, wizard, guardian = server.gm, server.mira, server.tobin
    welcome = await gm("/campaign create name: The Old Road")
    builder = await wizard.tap(welcome, "Build a character")
    aldous = (await wizard.pick(builder, "Aldous Penwick, Wizard", menu=1)).posts[-1]
    shows(aldous, "HP 0/5", "Evasion 11", "Thresholds 7/14", "Book of Ava, Bolt Beacon, Book of Illiat")
    builder = await guardian.tap(welcome, "Build a character")
    await guardian.pick(builder, "Guardian")
    await guardian.tap(builder, "Suggest the rest")
    form = await guardian.tap(builder, "Name them")
    words = {"name": "Bram", "first": "Gate Warden", "second": "Hard to Move"}
    bram = (await guardian.fill(form, potion=["Minor Health Potion"], **words)).posts[-1]
    # A Giant's 7 + 1 HP. Chainmail is 7/15 and Heavy, and both his level and Stalwart add 1.
    shows(bram, "HP 0/8", "Evasion 8", "Thresholds 9/17")

    await gm("/adversary add name: Dire Wolf")  # 4 HP, Difficulty 12, thresholds 5/9
    screen, fight = (await gm("/fight show")).posts
    await guardian.pick(await guardian.tap(bram, "Use"), "Unstoppable")
    await gm.pick(screen, "Dire Wolf")
    await gm.tap(screen, "Hobbling Strike")
    with dice.rolling("d20=15 d4=1,1,1"):
        bite = (await gm.pick(screen, "Aldous Penwick")).posts[-1]
    shows(await guardian.tap(bite, "I Am Your Shield"), "Stress 1/6", "Bram takes the hit")
    spells = await wizard.tap(aldous, "Use")
    await wizard.pick(spells, "Power Push")
    with dice.rolling("d12=9,3 d10=4"):
        shows(await wizard.pick(spells, "Dire Wolf"), "Damage 6 magic", "marks 2 HP")
    with dice.rolling("d12=9,3 d10=1"):
        shows(await guardian.pick(fight, "Dire Wolf"), "Damage 5", "Unstoppable +1", "Dire Wolf is defeated")
    with dice.rolling("d4=1"):
        shows(await guardian.pick(await guardian.tap(bram, "Use"), "Minor Health Potion"), "HP 0/8")

    end = shows(await gm.tap(fight, "End the fight"), "Unstoppable has ended")
    rest = await wizard.tap(end, "Long rest")
    for player in (wizard, guardian):
        await player.pick(rest, "Clear Stress")
        await player.pick(rest, "Prepare", menu=1)
    shows(await gm.tap(rest, "Finish rest"), "Stress 0/6")
    assert "Unstoppable" in [o["label"] for o in (await guardian.tap(bram, "Use")).menus[0]["options"]]

    hoard = (await gm.pick(await gm.tap(end, "Roll loot"), "Common consumables")).posts[-1]
    await wizard.tap(hoard, "Take")
    await guardian.tap(hoard, "Take")
    shows(hoard, "taken by Aldous Penwick", "taken by Bram")

    call = await gm.tap(end, "Level up the party")
    assert "Level up the party (GM)" not in end.buttons
    for player in (wizard, guardian):
        choices = await player.tap(call, "Level up")
        await player.tap(choices, "Suggest the rest")
        taken = await player.fill(await player.tap(choices, "Take level 2"), experience="Wolf Lore")
        shows(taken.posts[-1], "takes level 2", "+1 HP slot", "Wolf Lore")
    shows(await wizard.tap(aldous, "Totals"), "Knowledge +3", "Proficiency 2", "HP slots 6")
    shows(await guardian.tap(bram, "Totals"), "Strength +3", "Proficiency 2", "HP slots 9")
