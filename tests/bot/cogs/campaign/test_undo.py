import json

import pytest

from bot.demo.table import walk
from storage import journal
from tests.helpers import agreed, asked, query, refused, seen_by, shows, state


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
    await agreed(table.tobin, await table.tobin("/undo"))
    await table.mira("/undo")
    assert state(table) == before


async def test_undo_redraws_a_shared_card_and_closes_an_undone_one(table):
    rest = await table.gm("/rest short")
    await table.mira.pick(rest, "Prepare")
    await table.mira("/undo")
    shows(rest, "Mira: 2 to pick")
    await table.gm("/undo")
    assert rest.deleted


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


async def test_undo_history_is_bounded(table, monkeypatch):
    monkeypatch.setattr(journal, "UNDO_DEPTH", 4)
    monkeypatch.setattr(journal, "_TRIM_EVERY", 2)
    for _ in range(13):
        await table.mira("/gold gain")
    assert query(table, "SELECT count(earlier), count(*) FROM journal") == [(4, 16)]


@pytest.mark.parametrize(
    "then", ["/dice expression: 2d6", "/roll reaction: True", "/hp clear", "/hope set amount: 2"]
)
async def test_undo_asks_before_it_passes_the_callers_newest_action(table, then):
    await table.mira("/stress mark")
    await table.mira(then)
    question = await asked(
        table, table.mira("/undo"), "nothing that can be undone", "earlier one", "Stress 1/6"
    )
    shows(await agreed(table.mira, question), "Undone", "Stress 1/6 → 0/6")


async def test_undo_after_a_plain_roll_names_the_character_it_would_delete(table):
    await table.mira("/character create name: Wren")
    await table.mira("/dice expression: 2d6")
    question = await asked(table, table.mira("/undo"), "2d6", "It deletes Wren.")
    await table.mira.tap(question, "Never mind")
    shows(await table.mira("/character show"), "Wren")


async def test_undo_asks_when_the_gm_got_there_first(table):
    for line in ("/stress mark", "/hp mark"):
        await table.mira(line)
    await table.gm("/undo")
    await asked(table, table.mira("/undo"), "HP 1/6", "already undone", "Stress 1/6")


async def test_a_yes_does_not_undo_what_has_happened_since_the_question(table):
    await table.gm("/character create name: Wren")
    question = await table.gm("/undo", user=table.gm)
    await table.gm("/character create name: Lark")
    await asked(table, table.gm.tap(question, "Undo that"), "It deletes Lark.")


async def test_reading_does_not_stand_in_the_way_of_an_undo(table):
    await table.gm("/fear set amount: 9")
    for line in ("/party", "/gm inbox", "/journal"):
        await table.gm(line)
    await table.mira("/hp clear")
    shows(await table.gm("/undo"), "Fear 9/12 → 2/12")


async def test_a_rename_undoes_and_redoes_unless_the_name_is_taken(table):
    await table.gm("/campaign rename name: Long Road")
    shows(await table.gm("/undo"), "Long Road → Test Table")
    shows(await table.gm("/campaign show"), "Test Table")
    await table.gm("/redo")
    await table.tobin("/campaign create name: test table", table.guild.create_text_channel("other"))
    await refused(table, table.gm("/undo"), "already has a campaign")
    shows(await table.gm("/campaign show"), "Long Road")


async def test_undoing_an_import_asks_and_can_be_redone(sample):
    (data,) = (
        file for name, file in (await sample.gm("/campaign export")).files.items() if name.endswith(".json")
    )
    there = sample.guild.create_text_channel("there")
    await sample.gm("/campaign import", there, file=("road.json", data))
    whole = state(sample)
    question = await asked(
        sample, sample.gm("/undo", there), "It deletes Pell, Mira, Tobin and", "other things"
    )
    await agreed(sample.gm, question)
    assert {campaign for campaign, _ in state(sample)} == {1}
    await sample.gm("/redo", there)
    assert state(sample) == whole


async def test_undoing_a_sheet_change_gives_the_values_before_and_after(table):
    await table.mira("/character set level: 2 agility: 3")
    undone = shows(await table.mira("/undo"), "Level 2 → 1", "Agility +3 → +2", "Thresholds 2/4 → 1/2")
    assert "…" not in undone.text and undone.markdown.count("<@") == 1 and "\\<@" not in undone.markdown


async def test_the_values_shown_to_the_table_hold_no_secret(table, dice):
    await table.gm("/countdown create name: Ambush start: 4 secret: True")
    await table.gm("/adversary add name: Wolf hp: 7 difficulty: 5 major: 9")
    with dice.rolling("d12=9,2 d4=3"):
        await table.mira("/attack target: Wolf")
    undone = shows(await table.gm("/undo"), "Hope 3/6 → 2/6")
    assert not undone.private and "Ambush" not in undone.text and "/7" not in undone.text


async def test_redo_puts_back_one_undo_after_another_and_can_be_undone(table):
    for line in ("/stress mark", "/hp mark amount: 2"):
        await table.mira(line)
    after = state(table)
    newer, older = [await table.mira("/undo") for _ in range(2)]
    await refused(table, table.mira.tap(newer, "Redo"), "moved on")
    await refused(table, table.tobin.tap(older, "Redo"), "whoever undid")
    await refused(table, table.tobin("/redo"), "nothing to redo")
    shows(await table.mira.tap(older, "Redo"), "Redone", "Stress 0/6 → 1/6")
    assert older.buttons == []
    await table.mira("/redo")
    assert state(table) == after
    await refused(table, table.mira.tap(newer, "Redo"), "redone already")
    shows(await table.mira("/undo"), "HP 2/6 → 0/6")


async def test_a_player_cannot_redo_what_the_gm_undid_and_a_redo_rolls_no_dice(table, dice):
    await table.mira("/roll")
    after = state(table)
    await table.gm("/undo")
    await refused(table, table.mira("/redo"), "nothing to redo")
    with dice.rolling():
        await table.gm("/redo")
    assert state(table) == after
    (recap,) = (await table.gm("/session recap")).files.values()
    assert recap.count(b"Hope Die") == 1 and b"Undone" not in recap


@pytest.mark.parametrize(
    ("first", "meanwhile"),
    [
        ("/hp mark character: Mira", "/stress mark character: Mira"),
        ("/faction create name: Guild", "/faction create name: guild"),
        ("/rest short", "/rest long"),
        ("/curse add name: Itch cure: Salt target: Wolf", "/adversary remove adversary: Wolf"),
        ("/adversary remove adversary: Wolf", "/adversary form add adversary: Wolf name: Mist"),
    ],
)
async def test_redo_is_refused_once_play_has_moved_on(table, first, meanwhile):
    for line in ("/adversary add name: Wolf", first, "/undo", meanwhile):
        await table.gm(line)
    await refused(table, table.gm("/redo"), "moved on")


async def test_a_rewind_is_redone_whole(table):
    for line in ("/stress mark", "/hp mark", "/gold gain"):
        await table.mira(line)
    after = state(table)
    preview = await table.gm("/rewind steps: 3")
    await table.gm.tap(preview, "Rewind")
    await table.gm.tap(preview, "Redo")
    assert state(table) == after


@pytest.fixture
async def served(table):
    for person in (table.mira, table.tobin):
        await person("/hp mark amount: 3")
        await person("/pantry add name: Rileroot")
        pot = await person("/feast ingredients: Rileroot")
    await table.mira.tap(pot, "Cook it all")
    return await table.gm("/pot rating rating: 2")


async def test_one_diner_undoes_alone_and_redoes_alone(table, served):
    before = state(table)
    for person in (table.mira, table.tobin):
        await person.tap(served, "Eat")
    shows(await table.mira("/undo"), "HP 1/6 → 3/6")
    shows(served, "Eaten by Tobin")
    await table.mira("/redo")
    shows(served, "Eaten by Mira, Tobin")
    await table.gm("/undo", user=table.tobin)
    shows(served, "Eaten by Mira")
    await table.mira("/undo")
    assert state(table) == before


async def test_one_rest_pick_undoes_alone_until_the_rest_is_finished(table):
    rest = await table.gm("/rest short")
    for person in (table.mira, table.tobin):
        await person.pick(rest, "Prepare")
    await table.mira("/undo")
    shows(rest, "Mira: 2 to pick", "Tobin: Prepare")
    await agreed(table.gm, await table.gm.tap(rest, "Finish rest"))
    await refused(table, table.tobin("/undo"), "later action")
    await refused(table, table.mira("/redo"), "moved on")


async def test_an_ingredient_comes_back_alone_until_the_pot_is_rolled(table):
    pot = await table.gm("/feast")
    for person, name in ((table.mira, "Rileroot"), (table.tobin, "Direbear meat")):
        await person(f"/pantry add name: {name}")
        pot = await person(f"/feast ingredients: {name}")
    await table.mira("/undo")
    assert "Rileroot" not in shows(pot, "Direbear meat", "Joined: Tobin").text
    shows(await table.mira("/pantry show"), "Rileroot")
    await table.gm.tap(pot, "Roll")
    await refused(table, table.tobin("/undo"), "later action")


async def test_undoing_a_wrong_tap_offers_the_choice_again(table, dice):
    await table.gm("/countdown create name: Bridge start: 6 kind: progress")
    with dice.rolling("d12=9,4"):
        roll = await table.mira("/roll")
    await table.gm.tap(roll, "Failure")
    undone = await table.gm("/undo")
    assert undone.buttons == ["Success (GM)", "Failure (GM)", "Redo"]
    shows(await table.gm.tap(undone, "Success"), "Bridge 4/6")


def stored(table, kind):
    return [json.loads(body) for (_, key), body in state(table).items() if key.startswith(f"{kind}:")]


async def test_undoing_a_later_step_does_not_bring_back_a_part_that_was_undone(table):
    await table.tobin("/feast")
    await table.mira("/pantry add name: Rileroot")
    await table.mira("/feast ingredients: Rileroot")
    for chef in ("Mira", "Tobin"):
        await table.gm(f"/pot chef character: {chef}")
    shows(await table.mira("/undo"), "Undone")
    shows(await table.gm("/undo"), "Undone")
    assert "Rileroot" not in str(stored(table, "meal")) and "Rileroot" in str(stored(table, "pantry"))


@pytest.mark.parametrize("command", ["/pot join", "/group action difficulty: 12 trait: agility"])
async def test_redo_does_not_repeat_what_was_done_afresh(table, command):
    await table.tobin("/feast")
    for line in (command, "/undo", command):
        await table.mira(line)
    before = state(table)
    shows(await table.mira("/redo"), "Play has moved on")
    assert state(table) == before


async def test_redo_draws_an_undone_card_again(table):
    rest = await table.gm("/rest short")
    buttons = rest.buttons
    await table.gm("/undo")
    assert rest.deleted
    await table.gm("/redo")
    again = walk([part.to_dict() for part in table.channel.history()[-1].components])
    assert [part["label"] for part in again if part["type"] == 2] == buttons != []


async def test_undoing_the_end_of_a_rest_posts_its_card_again_and_keeps_it_current(table):
    rest = await table.gm("/rest short")
    await table.gm("/rest cancel")
    assert rest.deleted and "to pick" not in seen_by(table, table.mira)
    await table.gm("/undo")
    await table.mira("/rest move move: prepare")
    assert "Mira: Prepare, 1 to pick" in seen_by(table, table.tobin)
