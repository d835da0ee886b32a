"""Minions, a Horde, a Leader and a Solo in an environment, from first tap to harvest, typing no number."""

from tests.helpers import agreed, seen_by, shows


async def test_a_whole_fight_by_tapping(table, dice):
    gm, mira, tobin = table.gm, table.mira, table.tobin
    await gm("/campaign set setting: feasts value: on")
    for player in (mira, tobin):
        await player("/gear give item: Leather Apron")  # thresholds 7 and 14
        await player("/gear give item: Cleaver")  # d8, and +1 to hit
    grove = await gm("/environment start name: Abandoned Grove")
    shows((await gm.tap(grove, "You Are Not")).posts[1], "Young Dryad", "Minor Treant 1 and Minor Treant 2")
    shows((await gm.tap(grove, "Defiler")).posts[1], "Minor Chaos Elemental takes the spotlight", "Fear 1/12")
    await gm("/adversary add name: Swarm of Rats")
    screen, card = (await gm("/fight show")).posts

    async def strike(player, foe, script="d12=6,6 d8=8"):
        """A critical, for 16 damage, unless the script says otherwise."""
        with dice.rolling(script):
            return await player.pick(card, foe)

    async def spotlight(foe):
        if "GM's move" in screen.buttons:
            await gm.tap(screen, "GM's move")
        await gm.pick(screen, foe)

    await spotlight("Minor Treant 1")
    await gm.tap(screen, "Group Attack")
    await gm.pick(screen, "2")
    with dice.rolling("d20=18"):
        rush = shows((await gm.pick(screen, "Tobin")).posts[1], "Damage 8", "Major", "Fear 0/12")
    shows(await tobin.tap(rush, "Mark an Armor Slot"), "HP 1/7")
    shows(
        await strike(tobin, "Minor Treant 1", "d12=4,11 d8=5"), "carries on into Minor Treant 2", "Fear 1/12"
    )

    shows(await strike(mira, "Swarm of Rats"), "marks 3 HP")
    await spotlight("Swarm of Rats")
    with dice.rolling("d20=19 d4=2"):
        shows(await gm.pick(screen, "Mira"), "Damage 3", "with Horde")

    await spotlight("Young Dryad")
    await gm.tap(screen, "Voice of the Forest")
    with dice.rolling("d4=1"):
        voice = shows((await gm.pick(screen, "Sylvan Soldier 1")).posts[1], "takes the spotlight")
    soldier = await gm.tap(voice, "Play Sylvan Soldier 1")
    with dice.rolling("d20=19"):
        swing = await gm.pick(soldier, "Mira")
    with dice.rolling("d8=7"):
        shows((await gm.tap(swing.posts[1], "Let the damage land")).posts[1], "Damage 4", "halved")

    shows(await strike(tobin, "Swarm of Rats"), "Swarm of Rats is defeated")
    await spotlight("Minor Chaos Elemental")
    await gm.tap(screen, "Sickening Flux")
    shows((await gm.tap(screen, "The whole party")).posts[1], "Mira: Vulnerable", "Tobin: Vulnerable")
    foes = ["Minor Chaos Elemental", "Young Dryad"] * 2 + ["Sylvan Soldier 1", "Sylvan Soldier 2"] * 2
    for number, foe in enumerate(foes):
        await strike((mira, tobin)[number // 2 % 2], foe)
    assert not card.menus and "Difficulty" not in seen_by(table, mira)

    end = await agreed(gm, await gm.tap(card, "End the fight"))
    assert [label for label in end.buttons if "Harvest" in label] == ["Harvest Swarm of Rats"]
    shows(await mira.tap(end, "Harvest"), "Swarm of Rats: 2 ingredients")
