import pytest

from mechanics.core.state import world
from tests.bot.cogs.notes.helpers import opened, stored
from tests.helpers import asked, refused, shows


async def test_a_quest_is_written_edited_finished_and_reopened_across_a_restart(table):
    card = await table.mira("/note add text: Find the ferryman. name: The ferry")
    assert not card.private and "Done" not in card.buttons
    await table.restart()
    await table.mira.pick(card, "Quest")
    await table.mira.fill(await table.mira.tap(card, "Edit"), name="The lost ferry", text="Look\nupriver.")
    await table.mira.tap(card, "Done")
    shows(card, "The lost ferry", "Look\nupriver.", "Quest (done)")
    await table.mira.tap(card, "Reopen")
    assert [(note["sort"], note["done"]) for note in stored(table)] == [("quest", False)]


async def test_a_change_on_a_private_card_redraws_the_posted_one(table):
    posted = await table.mira("/note add text: Find it. kind: quest name: Ferry")
    stale, own = await opened(table.mira, "Ferry"), await opened(table.mira, "Ferry")
    assert (await table.mira.pick(own, "NPC")).private
    shows(posted, "NPC")
    await refused(table, table.mira.tap(stale, "Done"), "no longer a quest")


async def test_players_change_only_their_own_notes_and_the_gm_any(table):
    card = await table.mira("/note add text: Mine. kind: quest")
    for label in card.buttons:
        await refused(table, table.tobin.tap(card, label), "whoever wrote")
    await refused(table, table.tobin.pick(card, "NPC"), "whoever wrote")
    assert (await opened(table.tobin, "Mine.")).buttons == []
    await table.gm.tap(card, "Done")
    await table.gm.tap(await asked(table, table.gm.tap(card, "Remove"), "A player wrote"), "Remove it")
    assert stored(table) == []
    await refused(table, table.mira.tap(card, "Edit"), "no longer in the campaign")


async def test_removing_is_undone_and_redo_survives_a_later_note(table):
    await table.mira.tap(await table.mira("/note add text: First."), "Remove")
    await table.mira("/undo")
    shows(await table.tobin("/note list"), "1 note", "First.")
    await table.mira("/note add text: Second.")
    await table.mira("/undo")
    await table.gm("/note add text: Third. secret: True")
    await table.mira("/redo")
    shows(await table.tobin("/note list"), "2 notes", "Second.")


async def test_two_people_editing_at_once_lose_nothing_unasked(table):
    card = await table.mira("/note add text: Old.")
    hers, his, late = [await person.tap(card, "Edit") for person in (table.mira, table.gm, table.gm)]
    await table.gm.fill(his, text="His.")
    await table.mira.tap(await asked(table, table.mira.fill(hers, text="Hers."), "His."), "Replace")
    shows(card, "Hers.")
    await table.mira.tap(card, "Remove")
    await refused(table, table.gm.fill(late, text="Too late."), "no longer", "Too late.")


async def test_a_repeat_asks_a_blank_is_refused_and_a_typo_hands_the_text_back(table):
    card = await table.mira("/note add text: Snores. about: tobin")
    question = await asked(table, table.mira("/note add text: Snores. about: Tobin"), "already a note")
    assert not (await table.mira.tap(question, "Add it again")).posts[-1].private
    assert len(stored(table)) == 2
    text = "Hums whenever he tells a lie, and hums a good deal on market days."
    await refused(table, table.mira("/note add about: Tobn", text=text), "Did you mean Tobin", text)
    await refused(table, table.mira.fill(await table.mira.tap(card, "Edit"), text=" \u200b"), "some text")


async def test_the_list_filters_and_pages_with_open_quests_first(table):
    await table.gm("/note add text: The quest kind: quest about: Mira")
    for n in range(10):
        await table.gm(f"/note add text: Person {n} kind: npc about: Mira")
    await table.gm("/note add text: Stranger kind: npc")
    assert (await table.tobin("/note list")).text.splitlines()[:2] == ["12 notes", "The quest"]
    first = shows(await table.tobin("/note list kind: npc about: Mira"), "10 NPCs about Mira", "Person 9")
    await table.tobin.tap(first, "Next")
    assert "Person 0" in first.text and "Person 9" not in first.text and "Stranger" not in first.text


@pytest.mark.parametrize(
    ("about", "card"),
    [
        ("Salt Guild", "/faction show faction: Salt Guild"),
        ("Tobin", "/character show character: Tobin"),
        ("2,2", "/travel show"),
        ("hex 0202", "/travel show"),
        ("saltgate", "/travel show"),
    ],
)
async def test_a_public_note_is_on_its_subjects_card(sample, about, card):
    await sample.mira(f"/note add text: Smells of eels. about: {about}")
    shown = shows(await sample.tobin(card), "Smells of eels.")
    assert shows(await sample.tobin.tap(shown, "Notes"), "1 note about", "eels").private


async def test_a_points_notes_are_on_the_travel_card_and_the_gms_key(sample):
    await sample.gm("/campaign set setting: travel value: pointcrawl")
    await sample.gm("/note add text: The wheel creaks. about: Old Mill")
    await sample.gm("/note add text: A body in the loft. about: Old Mill secret: True")
    card = shows(await sample.gm("/travel start at: Old Mill"), "creaks")
    assert "loft" not in card.text
    shows(await sample.gm.tap(card, "Key"), "creaks", "loft. (secret)")
    shows(await sample.mira("/point list"), "1 note\n")


async def test_two_things_of_one_name_are_told_apart(sample):
    labels = await sample.gm.suggestions("note add", "about", "sunken")
    assert labels == ["Sunken Vault (point)", "Sunken Vault (hex 0404)"]
    await refused(sample, sample.gm("/note add text: Wet. about: Sunken Vault"), *labels)
    for label in labels:
        shows(await sample.gm("/note add text: Wet.", about=label), f"About {label}")
    shows(await sample.gm("/map hex hex: 0404"), "Sunken Vault · Wet.")
    await sample.gm("/faction create name: 0202")
    await refused(sample, sample.gm("/note list about: 0202"), "0202 (faction)", "Hex 0202")
    assert await sample.mira.suggestions("note list", "about", "0203") == ["Hex 0203"]


async def test_the_longest_name_is_offered_and_accepted(table):
    await table.gm("/faction create", name="Long" * 25)
    (label,) = await table.mira.suggestions("note add", "about", "long")
    shows(await table.mira("/note add text: Wordy.", about=label), "(faction)")


async def test_a_note_is_tied_afresh_and_outlives_its_subject(sample):
    card = await sample.mira("/note add text: Owes us. about: Tobin")
    await refused(
        sample, sample.mira.fill(await sample.mira.tap(card, "About"), about="Red Folk"), "Reed Folk"
    )
    await sample.mira.fill(await sample.mira.tap(card, "About"), about="Reed Folk")
    shown = shows(await sample.mira("/faction show faction: Reed Folk"), "Owes us.")
    await sample.gm.tap(await sample.gm("/faction remove faction: Reed Folk"), "Remove it")
    assert "Owes us." in card.text and "Reed" not in card.text
    await refused(sample, sample.mira.tap(shown, "Notes"), "no longer in the campaign")
    await sample.gm("/undo")
    shows(card, "About Reed Folk")
    await sample.mira.fill(await sample.mira.tap(card, "About"), about="")
    assert stored(sample)[0]["about"] is None


async def test_long_notes_fit_every_card_and_a_card_parses_only_its_own(table, monkeypatch):
    for n in range(9):
        await table.gm("/note add about: Mira", text=f"{n}" + "*" * 1999, name="_" * 100)
    await table.gm("/note add text: Elsewhere. about: Tobin")
    sheet = shows(await table.mira("/character show"), "And 5 more notes")
    assert not sheet.files and not (await table.mira("/note list")).files
    parsed, read_row = [], world.read_row
    monkeypatch.setattr(world, "read_row", lambda kinds, row: parsed.append(row.key) or read_row(kinds, row))
    shows(await table.tobin("/character show"), "Elsewhere.")
    assert sum(key.startswith("note:") for key in parsed) == 1


async def test_a_note_leaves_an_open_rest_as_it_was(table):
    rest = await table.gm("/rest short")
    before = rest.text
    await table.mira("/note add text: We camp by the ford.")
    assert rest.text == before and len(stored(table)) == 1


async def test_a_note_written_in_a_prep_channel_is_secret_unless_told_otherwise(table):
    prep = table.guild.create_text_channel("prep")
    await table.gm("/campaign bind campaign: Test Table prep: True", prep)
    await table.gm("/note add text: The mayor is the ghoul.", prep)
    await table.gm("/note add text: The mayor limps. secret: False", prep)
    assert "ghoul" not in shows(await table.mira("/note list"), "limps").text
