"""The cards of a fight: what they offer next, and the colossus's, which keeps itself current."""

from tests.helpers import refused, shows


def edits(table):
    return sum(request.method == "PATCH" for request in table.env.http_requests)


async def foe(table, typed="name: Wolf hp: 9 difficulty: 12"):
    return (await table.gm(f"/adversary add {typed}")).posts[1]


async def take_the_field(table):
    await table.gm("/colossus sample")
    return (await table.gm("/colossus reveal colossus: Ashwalker")).posts[1]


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


async def test_the_colossus_card_follows_climbers_and_destruction(table):
    field = await take_the_field(table)
    drawn = field.files
    await table.mira.pick(field, "Left Leg")
    assert shows(field, "Left Leg · carrying Mira").files["colossus.png"] != drawn["colossus.png"]
    await table.gm("/adversary hp adversary: Ashwalker Right Leg amount: 99")
    shows(field, "Right Leg · Destroyed")
    await table.gm("/undo")
    assert "Destroyed" not in field.text


async def test_the_colossus_card_is_not_touched_for_hidden_numbers(table):
    field = await take_the_field(table)
    await table.gm("/adversary feature add adversary: Ashwalker Head name: Glare")
    await table.gm("/colossus segment edit colossus: Ashwalker segment: Head hp: 9")
    assert edits(table) == 0
    await table.gm("/adversary reveal adversary: Ashwalker Head numbers: True")
    await table.gm("/adversary hp adversary: Ashwalker Head amount: 1")
    shows(field, "HP 1/9")


async def test_a_colossus_hidden_again_leaves_its_card(table):
    field = await take_the_field(table)
    await table.gm("/colossus edit colossus: Ashwalker secret: True rename: The Sleeper")
    assert (field.text, field.files) == ("It is out of sight.", {})
    before = edits(table)
    await table.gm("/colossus segment add colossus: The Sleeper name: Tail")
    assert edits(table) == before
