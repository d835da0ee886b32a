from tests.helpers import refused, shows


async def foe(table, typed="name: Wolf hp: 9 difficulty: 12"):
    return (await table.gm(f"/adversary add {typed}")).posts[1]


async def test_a_tapped_attack_takes_a_weapon_an_experience_an_edge_and_more_damage(table, dice):
    await table.gm("/gear give item: Cleaver character: Mira")
    await table.mira("/character experience name: Fleet, and sure bonus: 2")
    form = await table.mira.tap(await foe(table), "Attack with")
    with dice.rolling("d12=3,6 d6=1 d4=2"):
        hit = await table.mira.fill(
            form, weapon=["Unarmed"], experience=["Fleet, and sure"], edge=["advantage"], extra="5"
        )
    # Duality 9, Finesse 1, the Experience 2 and the advantage die 1.
    shows(hit, "Unarmed at Wolf", "Total 13", "Hope 1/6", "Damage 7")


async def test_the_attack_form_left_blank_is_a_plain_attack(table, dice):
    wolf = await foe(table)
    form = await table.tobin.tap(wolf, "Attack with")
    await refused(table, table.tobin.fill(form, extra="lots"))
    with dice.rolling("d12=3,6"):
        shows(await table.tobin.fill(await table.tobin.tap(wolf, "Attack with")), "Total 11")


async def test_scrap_is_offered_once_the_last_foe_in_sight_is_down(table):
    await table.gm("/campaign set setting: tech value: on")
    await foe(table, "name: Drone hp: 1 count: 2")
    await table.gm("/adversary add name: Lurker secret: True")
    assert (await table.gm("/adversary hp adversary: Drone 1 amount: 1")).buttons == []
    won = await table.gm("/adversary hp adversary: Drone 2 amount: 1")
    await refused(table, table.mira.tap(won, "Gather Scrap"), "Only the GM")
    form = await table.gm.tap(won, "Gather Scrap")
    shows(await table.gm.fill(form, adversaries=["mostly tech"], fight=["easy"]), "2 Shards", "1 Metal")


async def test_mixed_damage_is_resisted_only_by_resisting_both_types(table, dice):
    await foe(table, "name: Spellblade damage: 9")
    await table.gm("/adversary feature add adversary: Spellblade name: Mixed Damage")
    for resisted, told in (("physical", "takes 9 magic →"), ("magic", "takes 9 physical, resisted: 5")):
        await table.tobin(f"/damage defenses type: {resisted} defense: resistant")
        with dice.rolling("d20=19"):
            shows(await table.gm("/adversary attack adversary: Spellblade target: Tobin"), told)
