import pytest

from tests.helpers import agreed, asked, refused, seen_by, shows


async def test_the_five_beats(table):
    await refused(table, table.mira("/hunt show"), "no hunt")
    first = card = (await table.gm("/hunt start name: The Weir")).posts[1]
    shows(first, "Arrival")
    stale = await table.gm("/hunt show")
    await refused(table, table.mira.tap(card, "Next beat"), "Only the GM")
    for beat in ("Investigation", "Escalation", "Confrontation", "Epilogue"):
        card = shows(await table.gm.tap(card, "Next beat"), beat)
    assert first.buttons == ["Clues"]
    await refused(table, table.gm("/hunt beat"), "last beat")
    shows(await table.gm("/hunt beat beat: escalation"), "Escalation")
    await refused(table, table.gm.tap(stale, "Next beat"), "has moved")
    shows(await table.gm("/hunt end"), "over")
    await refused(table, table.gm("/hunt clue text: Late"), "over")


@pytest.mark.parametrize("ended", [False, True])
async def test_a_new_hunt_asks_before_it_replaces_the_last(table, ended):
    await table.gm("/hunt start name: The Weir what: A ferryman")
    await table.gm("/hunt clue text: Wet coins")
    if ended:
        await table.gm("/hunt end")
    question = await asked(table, table.gm("/hunt start name: The Mill"), "The Weir", "1 clue")
    await table.gm.tap(question, "Never mind")
    shows(await table.gm("/hunt show"), "A ferryman", "Wet coins")
    await agreed(table.gm, await table.gm("/hunt start name: The Mill what: A miller"))
    shows(await table.gm("/hunt show"), "The Mill", "A miller", "Arrival")


async def test_every_hidden_clue_is_in_some_pages_menu(table):
    await table.gm("/hunt start name: The Weir")
    for number in range(1, 28):
        await table.gm(f"/hunt clue text: Track {number}")
    notes = await table.gm("/hunt show")
    await table.gm.tap(notes, "Next (")
    assert notes.menus[0]["options"][-1]["label"] == "Track 27"
    await table.gm("/hunt reveal clue: 27.")
    await refused(table, table.gm.pick(notes, "Track 27"), "already on the board")


async def test_the_monster_is_the_gms_alone(table):
    await table.gm("/hunt start name: The Weir what: Xyzzy one")
    notes = shows(await table.gm("/hunt monster worry: Xyzzy five"), "Xyzzy one", "Other dangers: Xyzzy five")
    form = await table.gm.tap(notes, "Edit the monster")
    saved = await table.gm.fill(form, what="Xyzzy new", wants="Xyzzy two", where="", defeat="", worry="")
    assert "five" not in shows(saved, "What it is: Xyzzy new", "What it wants: Xyzzy two").text
    await table.mira("/hunt show")
    await table.gm("/hunt end")
    assert "Xyzzy" not in seen_by(table, table.mira)


async def test_clues_leave_no_trace_until_revealed(table):
    await table.gm("/hunt start name: The Weir")
    empty = (await table.mira("/hunt show")).text
    for text in ("Xyzzy", "Wet coins", "A cold oar"):
        await table.gm(f"/hunt clue text: {text} question: what it wants")
    assert (await table.mira("/hunt show")).text == empty
    assert await table.mira.suggestions("hunt reveal", "clue") == []
    await table.gm("/hunt edit clue: 2 text: Damp coins")
    await table.gm("/hunt reveal clue: oar how: In the loft")
    await table.gm("/hunt reveal", clue=(await table.gm.suggestions("hunt reveal", "clue"))[1])
    shows(await table.mira("/hunt show"), "• A cold oar\nIn the loft\n• Damp coins")
    await refused(table, table.gm("/hunt remove clue: 3"), "established fact")
    await refused(table, table.gm("/hunt reveal clue: 3"), "already")
    await refused(table, table.gm("/hunt reveal clue: 9"), "No clue")
    await table.gm("/hunt remove clue: 1")
    assert "Xyzzy" not in (await table.gm("/hunt show")).text + seen_by(table, table.mira)


async def test_the_gm_turning_the_public_board_shows_no_secret(table):
    await table.gm("/hunt start name: The Weir what: Xyzzy")
    for number in range(1, 8):
        await table.gm(f"/hunt clue text: Track {number}")
        await table.gm(f"/hunt reveal clue: {number}")
    board = await table.mira("/hunt show")
    await table.gm.tap(board, "Next")
    assert "Xyzzy" not in shows(board, "Track 7").text


async def test_the_hunts_forms_and_buttons(table):
    welcome = await table.gm("/campaign welcome")
    await table.gm.pick(welcome, "Monster hunting")
    await refused(table, table.gm.fill(await table.gm.tap(welcome, "Start a hunt"), name="\u200b"), "name")
    notes = await table.gm.fill(await table.gm.tap(welcome, "Start a hunt"), name="The Weir")
    second = await table.gm.tap(welcome, "Start a hunt")
    await asked(table, table.gm.fill(second, name="Another"), "under way")
    await refused(table, table.gm.fill(await table.gm.tap(notes, "Write clues")), "at least one")
    await table.gm.fill(await table.gm.tap(notes, "Write clues"), what="Xyzzy", where="Wet coins")
    await table.gm.fill(await table.gm.pick(notes, "Wet coins"), how="In the till")
    looked = shows(await table.mira.tap(notes.posts[1], "Clues"), "Wet coins\nIn the till")
    assert looked.private and "Xyzzy" not in seen_by(table, table.mira)
    assert shows(await table.gm.fill(await table.gm("/hunt monster"), what="A ferryman"), "ferryman").private
    last = await table.gm("/hunt beat beat: epilogue")
    shows(await table.gm.tap(last, "End the hunt"), "over")
    assert last.buttons == ["Clues"]
