"""An evening from an empty server: a tech party scavenges, crafts and brings down a colossus."""

from tests.helpers import refused, seen_by, shows


def offered(post, menu=0):
    return [option["label"] for option in post.menus[menu]["options"]]


async def make(person, welcome, name, class_, traits, weapon, trait):
    form = await person.tap(welcome, "Make a character")
    await person.fill(form, name=name, traits=traits, **{"class": [class_]})
    form = await person.tap(await person("/iconic upgrades"), "Design an Iconic Weapon")
    made = await person.fill(form, name=weapon, trait=[trait], range=["close"], damage="d8+1 tech")
    shows(made, "d8+1 tech", "Upgrade slots 0/2")
    shows(await person.pick(await person.tap(made, "Choose armor"), "Leather Apron"), "Thresholds 7/14")


async def test_a_tech_party_scavenges_crafts_and_climbs_a_colossus(server, dice):
    gm, mira, tobin = server.gm, server.mira, server.tobin
    welcome = await gm("/campaign create name: Rust Flats")
    await gm.pick(welcome, "Tech", "Colossi")
    await make(mira, welcome, "Mira", "Ranger", "2 1 1 0 0 -1", "Stormrod", "agility")
    await make(tobin, welcome, "Tobin", "Guardian", "1 2 0 0 1 -1", "Piledriver", "strength")

    # A skirmish. A tier 1 adversary has Difficulty 11, Thresholds 7/12, and attacks at +1 for 1d8+2.
    drone = await gm("/adversary add name: Drone hp: 3")
    with dice.rolling("d12=8 d12=3 d8=5"):
        hit = await mira.tap(drone.posts[1], "Attack Drone")
    assert [line for line in hit.text.splitlines() if "Drone" in line] == [
        "Mira · Stormrod at Drone",
        "Drone takes 7 tech → Major, and marks 2 HP",
    ]
    with dice.rolling("d20=12 d8=5"):
        struck = shows(await gm.pick(drone, "Tobin"), "Tobin takes 7 physical → Major")
    assert not struck.private
    shows(await tobin.tap(struck, "Mark an Armor Slot"), "HP 1/7")
    with dice.rolling("d12=9 d12=2 d8=1"):
        won = shows(await tobin.tap(hit, "Attack Drone"), "Drone is defeated")
    assert won.buttons == ["Gather Scrap (GM)"]
    await refused(server, mira.tap(hit, "Attack Drone"), "already defeated")

    # Mostly tech and easy is 2 Shards and a Metal. A Honed Emitter takes a Wire, a Copper and a Fuse.
    pile = await gm.fill(await gm.tap(won, "Gather Scrap"), adversaries=["mostly tech"], fight=["easy"])
    with dice.rolling("d6=3,6 d8=4"):
        haul = shows(await mira.tap(pile, "Roll"), "Wire ×1", "Crystal ×1", "Copper ×1")
    shows(await mira.tap(haul, "What can I craft?"), "0 of 14 ready", "Lacks Fuse ×1", "Lacks every Part")
    stash = await mira("/scrap show")
    await refused(server, tobin.pick(stash, "Crystal"), "Only Mira's player")
    shows(await mira.pick(stash, "Crystal"), "Credits 11")
    await refused(server, mira.pick(stash, "Crystal"), "none of that left")
    shows(await mira.pick(await gm("/merchant create name: Tin Stall"), "Fuse"), "Credits 10")
    crafted = await mira.pick(await mira.tap(haul, "What can I craft?"), "Honed Emitter")
    shows(await mira.tap(crafted, "Install"), "Upgrade slots 1/2")

    # The Ashwalker has Thresholds 8/15. Its legs have Difficulty 11, its Torso 13 and its Head 15.
    notes = await gm("/colossus sample")
    assert "Ashwalker" not in seen_by(server, mira)
    arrival = await gm.tap(notes, "Bring it onto the field")
    field = next(post for post in arrival.posts if not post.private)
    with dice.rolling("d12=7 d12=2 d8=1"):
        shows(await tobin.pick(field, "Ashwalker Right Leg", menu=1), "Total 11", "Minor, and marks 1 HP")
    leg = await mira.pick(field, "Left Leg")
    with dice.rolling("d12=5 d12=2 d6=2 d8=4"):
        blow = shows(await mira.tap(leg, "Attack Left Leg"), "standing on the Left Leg", "Damage 8", "Major")

    moves = (await gm.pick(notes, "Left Leg")).posts[1]
    assert moves.private and offered(moves) == ["Tobin"]
    with dice.rolling("d20=3"):
        shows(await gm.pick(moves, "Tobin"), "Misses Tobin")

    assert offered(blow) == ["Torso"]
    with dice.rolling("d12=9 d12=2"):
        torso = shows(await mira.pick(blow, "Torso"), "Mira is on Ashwalker Torso")
    with dice.rolling("d12=10 d12=3"):
        head = shows(await mira.pick(torso, "Head"), "Mira is on Ashwalker Head")
    await refused(server, tobin.tap(head, "Get down"), "Only Mira's player")
    shows(await tobin.tap(await tobin.pick(field, "Right Leg"), "Get down"), "back on the ground")

    team = await mira.tap(head, "Tag Team")
    with dice.rolling("d12=10 d12=4 d6=3 d12=2 d12=5"):
        await tobin.tap(team, "Join")
    assert team.buttons == ["Use Mira's roll", "Use Tobin's roll"]
    with dice.rolling("d8=5 d8=4"):
        both = shows(await tobin.tap(team, "Use Mira's roll"), "9 + 6 = 15 damage", "Severe, and marks 3 HP")
    shows(field, "Head · carrying Mira")
    with dice.rolling("d12=11 d12=4 d6=1 d8=1 d12=7"):
        fall = await mira.tap(both, "Attack Head")
    shows(fall, "Ashwalker falls", "Mira: Level 2", "Tobin: Level 2", "Power 7/100")
    assert (fall.buttons, fall.menus) == (["Gather Scrap (GM)", "Level up"], [])
    assert shows(field, "Defeated").menus == []
    assert "Tier 1 primary" not in shows(await mira("/gear show"), "Stormrod · Iconic Weapon").text
    shows(await mira("/iconic show"), "Upgrade slots 1/3", "Bonded: +2")
    assert "magic" not in seen_by(server, gm)
