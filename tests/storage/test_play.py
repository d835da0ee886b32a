"""The real bot on either database."""

import json

from bot.demo.sample import set_up
from bot.demo.table import open_table
from storage.schema import metadata
from tests.helpers import shows
from tests.storage.helpers import bodies, dump, host, sql


async def hope(url):
    return {character["name"]: character["hope"] for character in await bodies(url, "character")}


async def test_undo_puts_back_what_was_there(table, url):
    await table.mira("/hope gain amount: 3")
    assert await hope(url) == {"Mira": 5, "Tobin": 2}
    shows(await table.mira("/journal"), "Hope")
    await table.mira("/undo")
    assert await hope(url) == {"Mira": 2, "Tobin": 2}


async def test_a_search_reads_only_the_askers_part(table, url):
    await table.mira("/dice expression: d6 Peña secret: True")
    for person, found in ((table.mira, True), (table.gm, True), (table.tobin, False)):
        assert ("Peña" in (await person("/journal search: PENA")).text) is found


async def test_export_import_and_delete(server, url):
    await set_up(server)
    rows = "SELECT key, body FROM entities WHERE campaign = {}"
    before = {key: json.loads(body) for key, body in await sql(url, rows.format(1))}
    file = next(iter((await server.gm("/campaign export")).files.items()))
    shows(await server.gm.tap(await server.gm("/campaign delete"), "Delete"), "deleted")
    assert await dump(url) == {name: [] for name in metadata.tables}
    await server.gm("/campaign import", file=file)
    assert before and {key: json.loads(body) for key, body in await sql(url, rows.format(2))} == before


async def test_forgetting_a_person_leaves_no_trace_and_a_campaign_that_plays(server, url, tmp_path, capsys):
    await set_up(server)
    await server.gm("/campaign invite", user=server.mira)
    await server.mira("/villain start")
    await server.mira("/hope gain")
    await server.mira("/note add text: I took the key. secret: True")
    await server.tobin.apps(await server.mira("/character show"), "Save as note")
    gone, stays = str(server.mira.member.id), str(server.tobin.member.id)
    before = str(await dump(url))
    assert gone in before
    assert await host(tmp_path, url, "forget", "--user", gone) == 0
    assert "from 1 campaign." in capsys.readouterr().out
    assert gone not in str(await dump(url)) and stays in str(await dump(url))
    mira = next(c for c in await bodies(url, "character") if c["name"] == "Mira")
    assert (mira["player"], mira["status"].lower()) == (None, "away")
    assert {note["author"] for note in await bodies(url, "note")} == {None, server.tobin.member.id}
    assert "key" not in (await server.tobin("/note list")).text
    shows(await server.gm("/undo"), "nothing to undo")
    await server.tobin("/hope set amount: 6")
    assert (await hope(url))["Tobin"] == 6
    assert await host(tmp_path, url, "doctor") == 0


async def test_forgetting_a_server_spares_the_others(table, url, tmp_path):
    kept = await dump(url)
    table.guild = table.env.create_guild("Another server")
    table.channel = table.guild.create_text_channel("table")
    person = table.add_person("Another GM")
    await person("/campaign create name: Another")
    await person("/character create name: Wren class: Bard")
    assert await dump(url) != kept
    assert await host(tmp_path, url, "forget", "--server", table.guild.id) == 0
    assert await dump(url) == kept


async def test_copy_moves_everything_to_postgres(postgres_url, tmp_path, dice, faults, capsys, monkeypatch):
    monkeypatch.setattr("storage.transfer.BATCH", 7)
    async with open_table(tmp_path, dice) as table:
        await set_up(table)
        spare, source = table.guild.create_text_channel("spare"), table.config.database_url
        await table.gm("/campaign create name: Short-lived", spare)
        await table.gm.tap(await table.gm("/campaign delete", spare), "Delete")
        assert await host(tmp_path, source, "copy", postgres_url) == 2
        assert "stop it first" in capsys.readouterr().err
    assert await host(tmp_path, source, "copy", postgres_url) == 0
    copied = await dump(postgres_url)
    assert copied == await dump(source) and len(copied["entities"]) > 7
    assert await host(tmp_path, source, "copy", postgres_url) == 2
    assert "already holds campaigns" in capsys.readouterr().err and await dump(postgres_url) == copied
    new = "INSERT INTO campaigns (guild, name, roster) VALUES (1, 'New', '{\"gms\": []}') RETURNING id"
    assert await sql(postgres_url, new) == [(3,)]
    assert await host(tmp_path, postgres_url, "doctor") == 0
    assert "@" not in capsys.readouterr().out
