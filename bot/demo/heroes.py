"""A Wizard and a Guardian, from nothing through a fight, a rest and loot to level 2, by buttons alone."""

from bot.demo.printing import pick, say, show, tap
from bot.demo.table import Person, Post, Table


async def _level_up(player: Person, call: Post, experience: str) -> None:
    choices = await player.tap(call, "Level up")
    await tap(player, choices, "Suggest the rest")
    form = await player.tap(choices, "Take level 2")
    show(player, "names an Experience", await player.fill(form, experience=experience), brief=True)


async def first_adventure(table: Table) -> None:
    gm, wizard, guardian = table.gm, table.mira, table.tobin
    table.channel = table.guild.create_text_channel("second-table")
    welcome = await say(gm, "/campaign create name: The Old Road")
    builder = await tap(wizard, welcome, "Build a character")
    aldous = (await pick(wizard, builder, "Aldous Penwick, Wizard", brief=True, menu=1)).posts[-1]
    builder = await guardian.tap(welcome, "Build a character")
    await pick(guardian, builder, "Guardian")
    await tap(guardian, builder, "Suggest the rest")
    form = await guardian.tap(builder, "Name them")
    words = {"name": "Bram", "first": "Gate Warden", "second": "Hard to Move"}
    made = await guardian.fill(form, potion=["Minor Health Potion"], **words)
    bram = show(guardian, "fills in the form", made, brief=True).posts[-1]

    await say(gm, "/adversary add name: Dire Wolf")
    screen, fight = (await gm("/fight show")).posts
    await pick(guardian, await guardian.tap(bram, "Use"), "Unstoppable")
    await gm.pick(screen, "Dire Wolf")
    bite = (await pick(gm, screen, "Aldous Penwick", brief=True)).posts[-1]
    if "Let it stand" in bite.buttons:
        await tap(guardian, bite, "I Am Your Shield")
    spells = await wizard.tap(aldous, "Use")
    await wizard.pick(spells, "Power Push")
    await pick(wizard, spells, "Dire Wolf")
    while fight.menus:
        blow = await pick(guardian, fight, "Dire Wolf")
        if "Do it again" in blow.buttons:
            await tap(guardian, blow, "Do it again")

    end = await tap(gm, fight, "End the fight")
    rest = await tap(wizard, end, "Short rest")
    for player in (wizard, guardian):
        await player.pick(rest, "Clear Stress")
        await player.pick(rest, "Prepare", menu=1)
    await tap(gm, rest, "Finish rest")
    kinds = await gm.tap(end, "Roll loot")
    hoard = (await pick(gm, kinds, "Common consumables")).posts[-1]
    for player in (wizard, guardian):
        await tap(player, hoard, "Take")
    call = await tap(gm, end, "Level up the party")
    await _level_up(wizard, call, "Wolf Lore")
    await _level_up(guardian, call, "First Into the Breach")
