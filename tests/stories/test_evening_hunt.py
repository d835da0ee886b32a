"""A slow play-by-post monster hunt in threads, from an empty server, with a restart in the middle."""

from tests.helpers import agreed, notified, seen_by, shows
from tests.strict import thread_in


async def test_a_monster_hunt_by_post(server, dice):
    gm, mira, tobin = server.gm, server.mira, server.tobin
    welcome = await gm("/campaign create name: The Long Night")
    await gm.pick(welcome, "Monster hunting")
    await gm.tap(welcome, "Turn reminders on")
    board = await gm.tap(welcome, "Post the board")
    for player, name, calling in ((mira, "Mira", "Ranger"), (tobin, "Tobin", "Guardian")):
        form = await player.tap(welcome, "Make a character")
        await player.fill(form, name=name, traits="2 1 1 0 0 -1", **{"class": [calling]})
    shows(board, "HP 0/6", "HP 0/7", "Fear 2/12")

    notes = await gm.fill(await gm.tap(welcome, "Start a hunt"), name="The Weir", what="The miller, a wolf")
    arrival = shows(notes.posts[1], "Arrival")
    await gm.fill(await gm.tap(notes, "Write clues"), what="Flour in the tracks", defeat="A silver spoon")
    shows(await gm.tap(arrival, "Next beat"), "Investigation")

    mill = thread_in(server)
    await gm("/countdown create name: The trail start: 3 kind: progress", mill)
    with dice.rolling("d12=9,4"):
        search = await mira("/roll trait: instinct", mill)
    notes = await gm("/hunt show", mill)
    asked = await gm.pick(notes, "Flour in the tracks")

    await server.restart()

    await gm.tap(search, "Success")
    shows(board, "The trail 1/3", "Hope 3/6")
    found = (await gm.fill(asked, how="By the sluice")).posts[1]
    assert found.message.channel_id == mill.id
    assert "spoon" not in shows(await tobin.tap(found, "Clues"), "Flour in the tracks", "By the sluice").text

    weir = thread_in(server)
    await gm("/hunt beat beat: confrontation", weir)
    await gm("/adversary add name: Grey wolf hp: 1 difficulty: 10", weir)
    await gm("/adversary feature add adversary: Grey wolf name: Wolf's Curse", weir)
    with dice.rolling("d20=15,9"):
        await gm("/adversary bite adversary: Grey wolf character: Tobin curse: wolf", weir)
    shows(board, "HP 3/7", "Tobin: Lycanthropy 6/6", "Fear 1/12")

    pinned = await gm("/condition add condition: Restrained character: Mira", weir)
    with dice.rolling("d12=5,10"):
        struggle = await mira.pick(await mira.tap(pinned, "Roll to end it"), "Strength")
    shows(await gm.tap(struggle, "Success"), "Restrained has ended", "The trail 0/3 has triggered")
    assert "Restrained" not in board.text and "The trail" not in board.text

    assert notified(server) == []
    fallen = await gm("/hp mark character: Mira amount: 6", weir)
    assert notified(server) == [mira.member.id] and fallen.posts[1].message.channel_id == weir.id
    with dice.rolling("d12=7,7"):
        await mira.tap(fallen, "Risk It All")
    shows(board, "HP 0/6")
    with dice.rolling("d12=11,6 d4=4"):
        shows(await tobin("/attack target: Grey wolf", weir), "defeated")

    epilogue = await gm("/hunt beat")
    rest = await gm("/rest short")
    for menu in (0, 1):
        await mira.pick(rest, "Prepare", menu=menu)
    assert notified(server)[1:] == [tobin.member.id]
    await tobin.pick(rest, "Prepare")
    await tobin.pick(rest, "Prepare", menu=1)
    assert notified(server)[2:] == [gm.member.id]
    await agreed(gm, await gm.tap(rest, "Finish rest"))
    shows(board, "Lycanthropy 5/6")

    shows(await gm.tap(epilogue, "End the hunt"), "This hunt is over", "Flour in the tracks")
    shows(await tobin("/odds faces"), "8 rolls")
    assert not any(secret in seen_by(server, mira) for secret in ("miller", "spoon"))
