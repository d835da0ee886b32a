import asyncio

import pytest

from storage import session
from tests.helpers import add_history, query, refused, shows


@pytest.mark.parametrize("typed", ["PENA'S strasse", "peña’s", "“old Straße”", "boat, old", "100%"])
async def test_every_word_matches_whatever_its_case_accents_or_quotes(table, typed):
    await table.mira("/note add text: Peña’s old boat, 100% rotten, on the Straße.")
    add_history(
        table, ["\x01Pen\u0303a\x01's OLD boat · 100% sunk in the STRASSE", "An old cart, 1000 coins"]
    )
    found = await table.tobin("/journal", search=typed)
    assert (
        found.private and found.text.index("rotten") < found.text.index("sunk") and "cart" not in found.text
    )
    shows(await table.tobin.pick(found, found.menus[0]["options"][0]["label"]), "rotten")


@pytest.mark.parametrize("typed", ["%", "_", "M.ra", "' OR 1=1 --", "Mira zebra", "<@", "\\"])
async def test_a_query_is_only_text(table, typed):
    shows(await table.mira("/journal", search=typed), f"Search: {typed}", "Nothing that you can read")


async def test_a_query_of_nothing_is_refused(table):
    await refused(table, table.mira("/journal", search="\u200d"), "blank")


async def test_a_note_is_found_by_what_it_is_about(table):
    await table.mira("/note add text: Snores. about: Tobin")
    shows(await table.mira("/journal search: tobin snores"), "Snores.")


async def test_words_that_the_asker_may_not_read_match_nothing(table):
    add_history(table, ["A quiet road"])
    query(table, "UPDATE journal SET private = 'ambush', gm_note = 'ghoul' WHERE public = 'A quiet road'")
    for word in ("ambush", "ghoul"):
        shows(await table.mira(f"/journal search: road {word}"), "Nothing that you can read")
        shows(await table.gm(f"/journal search: road {word}"), "A quiet road")
    query(table, "UPDATE journal SET actor = ?, by_gm = 1 WHERE private = 'ambush'", table.mira.member.id)
    shows(await table.mira("/journal search: ambush"), "Nothing that you can read")


async def test_pages_run_through_notes_then_history_newest_first_across_a_restart(table):
    word = "a|" * 30
    for n in range(7):
        await table.mira(f"/note add text: {word} note{n}")
    add_history(table, [f"{word} deed{n // 300}" if n % 300 == 0 else "Rain" for n in range(2700)])
    card, seen = await table.mira("/journal", search=word), []
    await table.restart()
    while True:
        seen += [line.split()[1] for line in card.text.splitlines() if line.startswith(word)]
        if "Next" not in card.buttons:
            break
        await table.mira.tap(card, "Next")
    assert seen == [f"note{n}" for n in range(6, -1, -1)] + [f"deed{n}" for n in range(8, -1, -1)]
    shows(await table.mira.tap(card, "Previous"), "deed5", f"Search: {word}")
    shows(await table.mira("/journal page: 9", search=word), "no more")


async def test_a_long_search_gives_way(table, monkeypatch):
    add_history(table, ["Rain · again"] * 500)
    turns = []

    async def give_way(_):
        turns.append(await asyncio.sleep(0))

    monkeypatch.setattr(session, "SLICE_SECONDS", 0)
    monkeypatch.setattr(session.Session, "_give_way", give_way)
    shows(await table.mira("/journal search: snow"), "Nothing")
    assert len(turns) >= 500
