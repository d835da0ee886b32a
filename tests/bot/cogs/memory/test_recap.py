"""Deeds, as the recap tells them."""

import json

import pytest

from mechanics.library import archive
from mechanics.play.deeds import Deed, Feat
from storage.entities import EntityStore
from tests.bot.cogs.memory.helpers import cook, deeds, fell, store
from tests.helpers import agreed, query, refused, shows, state
from tests.walks.scenes import PLANTED, SECRET, play

HAPPENINGS = [
    ("/adversary hp adversary: Marsh wolf amount: 9", "Defeated: Marsh wolf"),
    (
        "/adversary hp adversary: Marsh wolf amount: 2\n/adversary edit adversary: Marsh wolf hp: 2",
        "Defeated: Marsh wolf",
    ),
    ("/colossus defeat colossus: Ashwalker", "Defeated: Ashwalker\n"),
    ("/map place add hex: 0203 name: Eel Ford\n/travel go to: 0203", "Places found: Eel Ford"),
    ("/travel start at: 0404\n/map reveal hex: 0404 place: Sunken Vault", "Places found: Sunken Vault"),
    ("/campaign set setting: travel value: pointcrawl\n/travel start at: Old Mill", "Places found: Old Mill"),
    ("/character level", "Levels: Pell reached level 2; Mira and Tobin reached level 3"),
    ("/character set level: 9\n/character set level: 4", "Levels: Mira reached level 4\n"),
    ("/hp mark amount: 6\ndice d12=2,9\ntap Risk It All", "Fates: Mira died"),
    ("/character retire\n/character back character: Mira", "Fates: Mira retired; Mira came back"),
    ("/faction tick\ntap Advance week", "Reed Folk worked on “Call a moot”"),
    ("/doom create name: Blight sample: True secret: False\n/doom mark track: Blight box: 1", "(Blight)"),
    ("/countdown tick countdown: The tide turns amount: 6", "Countdowns triggered: The tide turns"),
    ("/hunt start name: The Weir\n/hunt end", "Hunts ended: The Weir"),
]


async def recap(table, number=""):
    return await table.mira(f"/session recap {number and f'number: {number}'}".strip())


@pytest.mark.parametrize(("script", "told"), HAPPENINGS, ids=[told for _, told in HAPPENINGS])
async def test_what_mattered_is_told_by_whichever_route_it_came(sample, script, told):
    await play(sample, "/session end\n/character switch character: Mira")
    await play(sample, script)
    shows(await recap(sample), "Game session 2", told)
    assert told not in (await recap(sample, 1)).text


async def test_the_card_and_the_file_lead_with_the_account(sample):
    await sample.gm("/adversary add name: Rat hp: 1 count: 2")
    for rat in ("Rat 1", "Rat 2"):
        await sample.gm(f"/adversary hp adversary: {rat} amount: 1")
    await sample.gm("/adversary clear")
    await cook(sample, "*Marsh* pie")
    card = shows(await recap(sample), "Defeated: Rat ×2", "Cooked: *Marsh* pie (Meal Rating 9)\n")
    account, transcript = next(iter(card.files.values())).decode().split("## Transcript")
    assert "- **Defeated**: Rat ×2" in account and r"\*Marsh\* pie" in account and "Rat 2" in transcript


async def test_a_game_session_with_no_deeds_has_only_its_transcript(table):
    await table.mira("/dice expression: d6 for luck")
    (file,) = (await recap(table)).files.values()
    assert b"for luck" in file and b"## " not in file
    await refused(table, table.mira("/session recap number: 2"), "This is game session 1")


async def test_a_correction_stands_in_its_own_game_session_only(table):
    for name in ("Ogre", "Troll"):
        await fell(table, name)
    await table.gm("/adversary hp adversary: Troll amount: -1")
    await table.gm("/adversary edit adversary: Ogre rename: Old Grum")
    await table.gm("/session end")
    await table.gm("/adversary edit adversary: Old Grum rename: Carcass")
    shows(await recap(table, 1), "Defeated: Old Grum\n")
    assert "Defeated" not in (await recap(table, 2)).text


async def test_secrets_leave_no_deed_until_they_are_revealed(sample):
    before = deeds(sample)
    await play(sample, PLANTED)
    await play(
        sample,
        f"""
        /adversary hp adversary: {SECRET} amount: 9
        /countdown tick countdown: {SECRET}
        /doom mark track: The Sunken Bell box: 2
        /faction objective tick faction: {SECRET} goal: {SECRET}
        /travel start at: 0404
        /faction objective tick faction: Salt Guild goal: Bribe the harbor master amount: 5
        """,
    )
    form = await sample.gm.tap(await sample.gm.tap(await sample.gm("/session resume"), "Outcomes"), "Gain")
    await sample.gm.fill(form, gained="A tame harbor master")
    assert deeds(sample) == before
    await sample.gm("/faction objective reveal faction: Salt Guild goal: Bribe the harbor master")
    shows(await recap(sample), "Salt Guild achieved “Bribe the harbor master”")


async def test_a_deed_goes_with_an_undo_and_returns_with_a_redo_whatever_came_between(table):
    await fell(table, "Ogre")
    before = deeds(table)
    await table.mira("/character set level: 2")
    levelled = deeds(table)
    shows(await table.mira("/undo"), "Undone")
    assert deeds(table) == before != levelled
    await table.tobin("/character set level: 3")
    shows(await table.mira("/redo"), "Redone")
    shows(await table.tobin("/undo"), "Undone")
    assert deeds(table) == levelled


async def test_many_deeds_make_undo_ask_nothing(table):
    for n in range(4):
        await table.gm(f"/character create name: Extra {n}")
    await table.gm("/character level")
    before = state(table)
    await table.gm("/character level")
    assert len(deeds(table)) == 12
    shows(await table.gm("/undo"), "Undone")
    assert state(table) == before


async def test_undoing_a_return_is_no_second_death(table):
    await table.mira("/character retire")
    before = deeds(table)
    await table.mira("/character back")
    await table.mira("/undo")
    assert deeds(table) == before


async def test_the_story_travels_with_an_export(sample):
    await cook(sample)
    await sample.gm("/session end")
    await fell(sample, "Ogre")
    await sample.gm("/session end")
    file = next(iter((await sample.gm("/campaign export")).files.items()))
    count, sample.channel = len(deeds(sample)), sample.guild.create_text_channel("anew")
    await sample.gm("/campaign import", file=file)
    assert len(deeds(sample)) == 2 * count
    await sample.mira("/board show")
    shows(await recap(sample), "Game session 2", "Defeated: Ogre")
    (page,) = (await sample.mira("/session chronicle")).files.values()
    assert page.index(b"Marsh pie (Meal Rating 9)") < page.index(b"Game session 2") < page.index(b"Ogre")


async def test_the_oldest_deeds_give_way_at_the_limits(table, monkeypatch):
    async def exported():
        data = next(iter((await table.gm("/campaign export")).files.values()))
        archive.read_archive(data)
        return [body["name"] for key, body in json.loads(data)["entities"].items() if "deed:" in key]

    store(table, [Deed(name=str(n), feat=Feat.FOE) for n in range(Deed.most + 2)])
    assert await exported() == [str(n) for n in range(2, Deed.most + 2)]
    monkeypatch.setattr(archive, "MOST_ENTITIES", len(state(table)) - Deed.most)
    assert await exported() == [str(Deed.most), str(Deed.most + 1)]
    await table.gm("/session end")
    assert len(deeds(table)) == Deed.most and not query(
        table, "SELECT 1 FROM entities WHERE key = 'deed:0.2'"
    )
    shows(await table.gm("/undo"), "Undone")
    assert len(deeds(table)) == Deed.most + 2


async def test_play_never_reads_the_deeds_or_what_only_a_board_shows(table, monkeypatch):
    await table.gm("/adversary add name: Ogre hp: 3")
    read, by_kind = [], EntityStore.by_kind
    monkeypatch.setattr(
        EntityStore, "by_kind", lambda store, kinds: read.extend(kinds) or by_kind(store, kinds)
    )
    await table.mira("/roll difficulty: 10")
    assert read == []
    await agreed(table.gm, await table.gm("/adversary hp adversary: Ogre amount: 3"))
    assert deeds(table) and Deed.kind not in read


async def test_a_quest_is_open_until_it_is_told_as_completed(table):
    quest = await table.mira("/note add text: Find the bell kind: quest")
    shows(await table.tobin("/session resume"), "OPEN QUESTS\n• Find the bell")
    await table.mira.tap(quest, "Done")
    card = shows(await table.tobin("/session resume"), "Quests completed: Find the bell")
    assert "OPEN QUESTS" not in card.text


@pytest.mark.parametrize("change", ["Make secret", "Remove"])
async def test_a_finished_quest_that_is_hidden_or_removed_later_is_no_longer_told(table, change):
    quest = await table.gm("/note add text: Unmask the Xyzzy. kind: quest")
    await table.gm.tap(quest, "Done")
    await table.gm("/session end")
    shows(await table.mira("/session resume"), "Unmask the Xyzzy")
    await table.gm.tap(quest, change)
    [chronicle] = (await table.mira("/session chronicle")).files.values()
    assert "Xyzzy" not in (await table.mira("/session resume")).text + chronicle.decode()
