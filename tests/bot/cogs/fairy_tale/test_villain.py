import pytest

from mechanics.fairy_tale.prompts import built_in
from tests.helpers import agreed, asked, refused, seen_by, shows


def turn_of(person):
    return f"Your turn, <@{person.member.id}>"


async def answer(person, card, text):
    return await person.fill(await person.tap(card, "Answer"), text=text)


@pytest.fixture
async def card(table):
    card = await table.gm("/villain start name: Regent")
    await table.gm.tap(card, "Begin")
    return card


async def test_people_without_characters_build_a_whole_dossier_across_a_restart(server):
    await server.gm("/campaign create name: Tales")
    card = await server.mira("/villain start")
    assert card.buttons == ["Join"]
    people = [server.mira, server.tobin]
    for person in people:
        await person.tap(card, "Join")
    await refused(server, server.tobin.tap(card, "Join"), "already")
    await refused(server, server.tobin.tap(card, "Begin"), "Only the GM")
    await server.mira.tap(card, "Begin")
    assert sum(prompt in seen_by(server, server.gm) for prompt in built_in()) == 1
    texts = [f"Secret {n}. " + "o" * 600 for n in range(15)]
    for n, text in enumerate(texts):
        if n == 7:
            await server.restart()
            card = await server.tobin("/villain show")
        shows(card, f"Prompt {n + 1}/15", turn_of(people[n % 2]))
        await answer(people[n % 2], card, text)
    read = shows(card, "Dossier: The villain", "15 answers").text
    while any(label.startswith("Next") for label in card.buttons):
        await server.tobin.tap(card, "Next")
        read += card.text
    assert all(text in read for text in texts)


async def test_remove_pass_and_stale_choices(table, card):
    await refused(table, table.tobin.tap(card, "Remove"), "turn")
    await refused(table, answer(table.mira, card, "\u200b"), "blank")
    form = await table.mira.tap(card, "Answer")
    await table.mira.tap(card, "Remove")
    shows(card, "Prompt 2/15", turn_of(table.mira))
    shows(await table.mira.fill(form, text="Late"), "moved on", "Late")
    await table.mira.pick(await table.mira.tap(card, "Pass"), "Tobin")
    shows(card, "Prompt 2/15", turn_of(table.tobin), "drawn by")
    form = await table.tobin.tap(card, "Answer")
    await table.gm.tap(card, "Join")
    await table.tobin.fill(form, text="Briars")
    shows(card, "Prompt 3/15", turn_of(table.tobin), "Briars")


@pytest.mark.parametrize("meanwhile", ["/villain skip", "/villain finish", "Remove"])
async def test_an_answer_being_typed_as_play_moves_on_is_kept(table, card, meanwhile):
    prompt = next(prompt for prompt in built_in() if prompt in card.text)
    form, twin = await table.mira.tap(card, "Answer"), await table.mira.tap(card, "Answer")
    await (table.gm(meanwhile) if meanwhile[0] == "/" else table.gm.tap(card, meanwhile))
    turn = [line for line in card.text.splitlines() if line.startswith(("Your turn", "Prompt "))]
    shows(await table.mira.fill(form, prompt=prompt, text="A crown of briars."), "moved on")
    shows(
        await table.tobin("/villain dossier"), f"1 · {prompt}\nA crown of briars.\n<@{table.mira.member.id}>"
    )
    shows(card, *turn)
    await refused(table, table.mira.fill(twin, prompt=prompt, text="A crown of briars."), "already")


async def test_the_dossier_spaces_its_answers_and_asks_before_losing_any(table, card):
    await answer(table.mira, card, "Briars")
    await answer(table.tobin, card, "Thorns")
    await table.mira("/villain follow-up answer: 1 question: Why? text: Spite")
    shows(await table.mira("/villain dossier"), "\n\n1, follow-up 1", "Spite\n\n2 · ")
    await asked(table, table.mira("/villain erase answer: 1"), "1 follow-up")
    await agreed(table.gm, await asked(table, table.gm("/villain remove villain: Regent"), "2 answers"))
    await refused(table, table.mira("/villain dossier"), "no villain")


async def test_skipping_and_leaving(table, card):
    await refused(table, table.tobin("/villain skip"), "Only the GM")
    await refused(table, table.mira("/villain leave user: @Player"), "Only the GM")
    await table.gm("/villain skip")
    shows(card, "Prompt 1/15", turn_of(table.tobin))
    await table.gm.tap(card, "Skip")
    shows(card, turn_of(table.mira))
    await table.mira.tap(card, "Leave")
    shows(card, turn_of(table.tobin))
    assert not {"Pass", "Skip player"} & set(card.buttons)
    await refused(table, table.gm("/villain skip"), "Nobody else")
    await table.gm("/villain leave user: @Player")
    shows(card, "Waiting for someone")


async def test_the_uninvited_are_kept_out(table, card):
    await table.gm("/campaign set setting: invite-only value: on")
    stranger = table.add_person("Stranger")
    await refused(table, stranger.tap(card, "Join"), "invitation")
    await refused(table, stranger("/villain start"), "invitation")


async def test_follow_ups_and_keeping_the_dossier(table, card):
    await answer(table.mira, card, "Briars")
    await refused(table, table.tobin.tap(card, "Follow up"), "Ask them")
    await table.mira.fill(await table.mira.tap(card, "Follow up"), question="Why?", text="Grief")
    assert shows(await table.tobin.tap(card, "Dossier"), "Briars", "Grief").private
    await refused(table, table.gm("/villain start"), "still being built")
    await refused(table, table.mira("/villain finish"), "Only the GM")
    shows(await table.gm("/villain finish"), "Dossier: Regent", "Briars")
    await table.mira("/villain follow-up answer: 1 question: When? text: Winter")
    await refused(table, table.tobin("/villain edit answer: 1 text: Mine"), "Ask them")
    await refused(table, table.mira("/villain erase answer: 1 followup: 3"), "2 follow-ups")
    await table.mira("/villain edit answer: 1 text: Nettles")
    await table.gm("/villain edit answer: 1 followup: 2 text: Spring")
    await table.mira("/villain erase answer: 1 followup: 1")
    await table.gm("/villain rename name: Queen")
    read = shows(await table.tobin("/villain dossier"), "Queen", "Nettles", "Spring")
    assert not any(old in read.text for old in ("Briars", "Grief", "Winter"))
    await agreed(table.gm, await table.gm("/villain erase answer: 1"))
    shows(await table.tobin("/villain dossier villain: queen"), "0 answers")
    await table.gm("/villain remove villain: Queen")
    await refused(table, table.mira("/villain dossier"), "no villain yet")


async def test_the_gms_prompts_stay_private_until_drawn(table, dice):
    for n in range(1, 18):
        await table.gm(f"/villain prompt add text: Riddle {n}?")
    await refused(table, table.gm("/villain prompt add text: riddle 1?"), "already")
    await refused(table, table.gm("/villain prompt remove number: 18"), "17 prompts")
    await table.gm("/villain prompt remove number: 1")
    shows(await table.gm.tap(await table.gm("/villain prompt list"), "Next"), "16. Riddle 17?")
    card = await table.gm("/villain start prompts: 1")
    assert "Riddle" not in seen_by(table, table.mira) + (await table.mira("/journal")).text
    with dice.rolling("d16=3"):
        await table.gm.tap(card, "Begin")
    shows(card, "Riddle 4?")
    await table.mira.tap(card, "Remove")
    shows(card, "Dossier", "0 answers")


async def test_the_pass_menu_names_someone_with_no_character(table, card):
    await table.gm.tap(card, "Join")
    offer = await table.mira.tap(card, "Pass")
    assert [option["label"] for option in offer.menus[0]["options"]] == ["Tobin", "GM"]
    await table.mira.pick(offer, "GM")
    shows(card, turn_of(table.gm))
