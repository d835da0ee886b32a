from storage import journal
from tests.helpers import query, refused, seen_by, shows, state


async def test_undo_restores_and_never_computes_an_inverse(table):
    await table.mira("/hp mark amount: 4")
    await table.mira("/hp clear amount: 9")
    assert not shows(await table.mira("/undo"), "Undone", "HP 0/6").private
    shows(await table.mira("/character show"), "HP 4/6")
    await table.mira("/undo")
    shows(await table.mira("/character show"), "HP 0/6")


async def test_undo_passes_over_other_peoples_unrelated_actions(table):
    await table.mira("/stress mark")
    await table.tobin("/stress mark amount: 2")
    await table.mira("/undo")
    shows(await table.mira("/party"), "Mira\nHope 2/6 · Stress 0/6", "Tobin\nHope 2/6 · Stress 2/6")


async def test_undo_names_what_is_in_the_way(table):
    await table.mira("/stress mark")
    await table.gm("/hp mark character: Mira amount: 2")
    await refused(table, table.mira("/undo"), "HP 2/6")
    await refused(table, table.gm("/undo", user=table.mira), "HP 2/6")
    await refused(table, table.tobin("/undo", user=table.mira), "Only the GM")


async def test_a_secret_in_the_way_is_not_named(table, dice):
    await table.mira("/stress mark")
    with dice.rolling("d12=9,2"):
        await table.gm("/roll character: Mira secret: True label: poison")
    assert "poison" not in (await refused(table, table.mira("/undo"), "in private")).text


async def test_only_the_gm_undoes_dice(table):
    before = state(table)
    await table.mira("/roll")
    await refused(table, table.mira("/undo"), "drew dice")
    await table.gm("/undo")
    assert state(table) == before


async def test_undo_leaves_no_reference_dangling_and_no_name_twice(table):
    await table.mira("/character create name: Wren")
    await table.gm("/pantry add name: Rileroot character: Wren")
    await refused(table, table.mira("/undo"), "Rileroot")

    await table.mira("/pantry drop name: Rileroot")
    before = state(table)
    await table.mira.tap(await table.mira("/character delete character: Wren"), "Delete")
    assert not any(key.startswith("pantry") for _, key in state(table))
    await table.tobin("/character create name: wren")
    await refused(table, table.mira("/undo"), "wren")
    await table.tobin("/undo")
    await table.mira("/undo")
    assert state(table) == before


async def test_undo_redraws_a_shared_card_and_closes_an_undone_one(table):
    rest = await table.gm("/rest short")
    await table.mira.pick(rest, "Prepare")
    await table.mira("/undo")
    shows(rest, "Mira: 2 to pick")
    await table.gm("/undo")
    shows(rest, "undone")


async def test_undoing_a_secret_says_nothing_to_the_table(table):
    await table.gm("/faction create name: Moth Cult secret: True")
    assert [post.private for post in shows(await table.gm("/undo"), "Moth Cult").posts] == [True]
    assert "Moth" not in seen_by(table, table.mira) + (await table.mira("/journal")).text


async def test_rewind_previews_then_goes_back_once(table):
    before = state(table)
    await table.mira("/stress mark")
    await table.tobin("/roll")
    await table.gm("/fear set amount: 9")
    after = state(table)
    preview = shows(await table.gm("/rewind steps: 3"), "Stress 1/6", "Fear 9/12")
    twin = await table.gm("/rewind steps: 3")
    assert preview.private and state(table) == after
    await table.gm.tap(preview, "Rewind")
    assert state(table) == before
    await refused(table, table.gm.tap(twin, "Rewind"), "moved on")


async def test_the_journal_pages_through_everything(table):
    for n in range(12):
        await table.mira(f"/dice expression: d6 throw-{n}.")
    page = await table.mira("/journal")
    text = page.text
    while "Older" in page.buttons:
        await table.mira.tap(page, "Older")
        text += page.text
    assert all(text.count(f"throw-{n}.") == 1 for n in range(12)) and "Test Table" in text


async def test_undo_history_is_bounded(table, monkeypatch):
    monkeypatch.setattr(journal, "UNDO_DEPTH", 4)
    monkeypatch.setattr(journal, "_TRIM_EVERY", 2)
    for _ in range(13):
        await table.mira("/gold gain")
    assert query(table, "SELECT count(earlier), count(*) FROM journal") == [(4, 16)]
