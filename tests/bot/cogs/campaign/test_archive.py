import json
import random
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.table import open_table
from mechanics.core.errors import RuleError
from mechanics.core.state.world import Row, read_row
from mechanics.kinds import KINDS
from mechanics.library.archive import MOST_BYTES, problems, read_archive
from tests.declared import COMMANDS
from tests.helpers import agreed, query, refused, shows, state
from tests.walks.scenes import PLANTED, SCENES, SECRET, play

SAVED = Path(__file__).parents[3] / "saved"


def bodies(table, campaign):
    return {key: body for (of, key), body in state(table).items() if of == campaign}


async def export_of(table, channel=None):
    return next(iter((await table.gm("/campaign export", channel)).files.items()))


async def play_everything(table, seed):
    """Every scene and every example, in a seeded order, leaving out only what would end the campaign."""
    await table.gm("/character switch character: Mira")
    await play(table, PLANTED)
    skipped = ("campaign", "undo", "character retire", "character away", "library import")
    steps = [c.usage for c in COMMANDS.values() if not c.reads and not c.name.startswith(skipped)]
    steps = [step for step in steps if not {"remove", "forget", "clear"} & set(step.split()) or seed]
    steps += [script for scripts in SCENES.values() for script in scripts if "tap " not in script]
    random.Random(seed).shuffle(steps)
    for script in steps:
        await play(table, script, strictly=False)


@pytest.mark.walk
@pytest.mark.parametrize("seed", range(3))
async def test_export_then_import_reproduces_a_campaign_that_uses_every_system(sample, seed):
    await play_everything(sample, seed)
    elsewhere = sample.guild.create_text_channel("elsewhere")
    await sample.gm("/campaign import", elsewhere, file=await export_of(sample))
    assert bodies(sample, 2) == bodies(sample, 1)
    assert len({key.partition(":")[0] for key in bodies(sample, 2)}) > len(KINDS) * 0.7


async def test_an_import_is_a_new_campaign_of_the_importers_on_any_server(table):
    await table.gm("/campaign gm", user=table.tobin)
    await table.gm("/faction create name: Moths secret: True")
    reply = await table.gm("/campaign export")
    (name, data), (_, journal) = reply.files.items()
    assert reply.private and name == "test-table.json" and b"Moths" in journal
    await refused(table, table.gm("/campaign import", file=(name, data)), "is played here")

    table.guild = table.env.create_guild("Another server")
    table.channel, importer = table.guild.create_text_channel("table"), table.add_person("Importer")
    imported = await importer("/campaign import", file=(name, b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")))
    assert imported.private and not imported.posts[1].private
    assert json.loads(query(table, "SELECT roster FROM campaigns WHERE id = 2")[0][0])["gms"] == [
        importer.member.id
    ]
    await importer("/character create name: Wren")
    shows(await importer("/party"), "Mira", "Tobin", "Wren")
    shows(await importer("/faction show"), "Moths")
    for _ in range(2):
        await agreed(importer, await importer("/undo"))
    assert bodies(table, 2) == {}


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda data: data[:200], "not a whole JSON file"),
        (lambda data: data.decode().encode("utf-16"), "not UTF-8"),
        (lambda data: b"[]", "/library import"),
        (lambda data: b"[" * 100_000, "JSON"),
        (lambda data: data.replace(b'"format": ', b'"format": 9'), "newer"),
        (lambda data: data.replace(b'"level":1', b'"level":11', 1), "level"),
        (
            lambda data: data.replace(b'"character:2.1": ', b'"character:9.9": '),
            "character:2.1, which is missing",
        ),
        (lambda data: data.replace(b'"Tobin"', b'"mira"'), "same name"),
        (lambda data: data.replace(b'"open_hits":[]', b'"open_hits":["\\u0005"]'), "control characters"),
        (lambda data: data + b" " * MOST_BYTES, "10 MB"),
    ],
)
async def test_a_bad_export_is_refused_with_its_cause(table, damage, words):
    name, data = await export_of(table)
    free = table.guild.create_text_channel("free")
    await refused(table, table.gm("/campaign import", free, file=(name, damage(data))), words)
    assert query(table, "SELECT count(*) FROM campaigns") == [(1,)]


@given(st.data())
def test_any_change_to_an_export_gives_a_campaign_or_a_refusal(data):
    text = (SAVED / "format-1.json").read_bytes()
    at = data.draw(st.integers(0, len(text)))
    junk = data.draw(st.binary(max_size=4) | st.sampled_from([b"null", b"-1", b'""', b"[]", b"1e999", b":"]))
    try:
        assert read_archive(text[:at] + junk + text[at + data.draw(st.integers(0, 6)) :]).rows
    except RuleError as refusal:
        assert str(refusal).endswith(".")


async def test_the_largest_map_fits_a_discord_file(table):
    await table.gm("/map generate width: 99 height: 99")
    assert len((await export_of(table))[1]) < MOST_BYTES / 2


async def test_deleting_asks_and_waits_for_the_export(table, faults):
    table.env.inject_error("PATCH", "/webhooks/*", status=400)
    assert not (await table.gm("/campaign delete")).buttons
    faults.pop()
    stale = await table.gm("/campaign delete")
    await table.mira("/hope gain")
    await refused(table, table.gm.tap(stale, "Delete"), "changed since")
    asked = await table.gm("/campaign delete")
    assert len(asked.files) == 2
    shows(await table.gm.tap(asked, "Delete"), "deleted")
    assert not any(
        query(table, f"SELECT * FROM {name}") for name in ("campaigns", "entities", "journal", "bindings")
    )


async def test_players_files_hold_no_secret_and_keep_text_as_text(sample):
    await play(sample, PLANTED)
    await sample.mira("/dice expression: d6 for the bridge")
    await sample.mira("/cookbook edit recipe: Ferry chowder description: # <img src=x> [a](b)")
    await sample.gm("/session end")
    [recap], [cookbook] = [
        (await sample.mira(c)).files.values() for c in ("/session recap", "/cookbook export")
    ]
    assert b"game session 1" in recap and b"for the bridge" in recap and SECRET.encode() not in recap
    assert rb"\# \<img src=x> \[a](b)" in cookbook and b"- **Direbear meat**: Savory (3)" in cookbook
    await sample.mira("/dice expression: d6 afterwards")
    [second] = (await sample.mira("/session recap")).files.values()
    assert b"afterwards" in second and b"bridge" not in second


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.json")), ids=lambda path: path.name)
async def test_every_saved_export_still_opens_whole(server, saved):
    await server.gm("/campaign import", file=(saved.name, saved.read_bytes()))
    assert bodies(server, 1).keys() == json.loads(saved.read_bytes())["entities"].keys()
    shows(await server.gm("/character list"), "Mira")


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.db")), ids=lambda path: path.name)
async def test_every_saved_database_still_opens_whole(tmp_path, faults, saved):
    shutil.copy(saved, tmp_path / "table.db")
    async with open_table(tmp_path) as table:
        rows = query(table, "SELECT key, revision, format, body FROM entities")
        assert len(rows) > 100 and problems(read_row(KINDS, Row(*row)) for row in rows) == []
        # Give it to this simulated server, whose ids and clock differ from those it was saved under.
        query(
            table,
            "UPDATE campaigns SET guild = ?, roster = ?",
            table.guild.id,
            json.dumps({"gms": [table.gm.member.id]}),
        )
        query(
            table, "INSERT INTO bindings (guild, place, campaign, prep) VALUES (?, 0, 1, 0)", table.guild.id
        )
        query(table, "UPDATE journal SET interaction = step")
        shows(await table.gm("/character list"), "Mira")
        shows(await table.gm("/undo"), "Undone")


async def test_two_characters_belongings_may_share_a_name(table):
    for person in (table.mira, table.tobin):
        await person("/flight artifact name: Broom")
    elsewhere = table.guild.create_text_channel("elsewhere")
    shows(await table.gm("/campaign import", elsewhere, file=await export_of(table)), "Imported")


async def test_a_recap_just_after_the_end_is_of_the_game_session_that_ended(table):
    await table.gm("/doom create name: The Bell sample: True")
    await table.mira("/dice expression: d6 for the ferry")
    offer = (await table.gm("/session end")).posts[1]
    await table.gm.pick(offer, offer.menus[0]["options"][0]["label"])
    (recap,) = shows(await table.mira("/session recap"), "Game session 1").files.values()
    assert b"for the ferry" in recap
