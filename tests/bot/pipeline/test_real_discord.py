"""Where Discord is stricter than a quiet test server: permissions, threads, limits and clocks."""

import io
import zipfile

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.demo.table import Reply
from bot.pipeline import clock, shared_cards
from tests.bot.pipeline.test_pipeline import Overlap
from tests.helpers import refused, seen_by, shows
from tests.strict import thread_in


def deny(table, channel, **permissions):
    """A channel overwrite on the bot alone."""
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(target_id=table.env.backend.bot_user.id, type=1, allow=0, deny=denied)
    table.env.backend.get_channel(channel.id).overwrites[:] = [overwrite]


def edits(table):
    return sum(r.method == "PATCH" and r.path.startswith("/channels/") for r in table.env.http_requests)


@pytest.mark.parametrize("line", ["/campaign create name: Other", "/campaign bind campaign: Test Table"])
@pytest.mark.parametrize(
    ("lacks", "words"), [("send_messages", "Send Messages"), ("attach_files", "Attach Files")]
)
async def test_create_and_bind_name_a_missing_permission(table, line, lacks, words):
    closed = table.guild.create_text_channel("closed")
    deny(table, closed, **{lacks: True})
    _, warning = (await table.gm(line, closed)).posts
    assert shows(warning, f"give me {words}").private


async def test_a_private_thread_says_how_to_let_the_bot_in(table):
    _, warning = (await table.gm("/campaign bind campaign: Test Table", thread_in(table, private=True))).posts
    shows(warning, "mention me")


async def test_the_gms_channel_is_refused_where_the_bot_cannot_post(table):
    prep = table.guild.create_text_channel("prep")
    deny(table, prep, view_channel=True)
    await table.gm("/campaign bind campaign: Test Table prep: True", prep)
    await refused(table, table.gm("/gm channel", prep), "give me View Channel")


async def test_a_later_failure_to_copy_reaches_the_gm_once_and_no_player(table):
    prep = table.guild.create_text_channel("prep")
    await table.gm("/campaign bind campaign: Test Table prep: True", prep)
    await table.gm("/gm channel", prep)
    await table.gm("/countdown create name: Ambush start: 1 secret: True")
    deny(table, prep, send_messages=True)
    assert [len((await table.mira("/roll")).posts) for _ in range(2)] == [1, 1]
    _, notice = (await table.gm("/party")).posts
    assert shows(notice, "could not copy your inbox", "Send Messages").private
    assert len((await table.gm("/party")).posts) == 1


async def test_a_card_that_cannot_be_edited_reaches_the_gm(table):
    await table.gm("/rest short")
    table.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    await table.mira("/rest move move: prepare")
    shows((await table.gm("/party")).posts[1], "keep a card current", "View Channel")


async def test_a_former_gm_is_not_told_a_secret_that_waited_for_them(table):
    table.may_go_unanswered = True
    await table.gm("/campaign gm", user=table.tobin)
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await table.tobin("/faction create name: Moth Cult secret: True")
    await table.gm("/campaign gm action: remove", user=table.tobin)
    await table.tobin("/party")
    assert "Moth" not in seen_by(table, table.tobin)
    shows(await table.gm("/faction show"), "Moth Cult")


async def test_a_board_in_an_archived_thread_is_posted_again(table):
    table.channel, outside = thread_in(table), table.channel
    await table.gm("/board show")
    table.env.backend.get_channel(table.channel.id).thread_metadata.archived = True
    for amount in (7, 9):
        await table.gm(f"/fear set amount: {amount}", outside)
    board = seen_by(table, table.mira)
    assert "Fear 9/12" in board and board.count("The board") == 1


async def test_a_run_of_changes_makes_few_edits_and_the_last_shows_them_all(table, monkeypatch):
    monkeypatch.setattr(shared_cards, "PACE_SECONDS", 0.3)
    board = await table.gm("/board show")
    async with Overlap(table):
        for _ in range(10):
            await table.gm("/fear gain")
    assert edits(table) <= 4
    shows(board, "Fear 12/12")


async def test_a_throttled_edit_is_tried_again(table, monkeypatch):
    monkeypatch.setattr(shared_cards, "RETRY_SECONDS", (0.01, 0.01))
    board = await table.gm("/board show")
    table.env.inject_error("PATCH", "/channels/*", status=429, code=30046, times=2)
    await table.gm("/fear set amount: 9")
    shows(board, "Fear 9/12")


async def test_an_export_over_the_upload_limit_is_zipped_and_imports(sample):
    plain = (await sample.gm("/campaign export")).files["the-salt-road.json"]
    sample.upload_limit = len(plain) - 1
    name, data = next(iter((await sample.gm("/campaign export")).files.items()))
    assert name == "the-salt-road.json.zip"
    assert zipfile.ZipFile(io.BytesIO(data)).read("the-salt-road.json") == plain
    there = sample.guild.create_text_channel("there")
    await refused(sample, sample.gm("/campaign import", there, file=(name, data[:-30])), "zip")
    await sample.gm("/campaign import", there, file=(name, data))
    shows(await sample.gm("/party", there), "Mira")


async def test_a_file_too_large_even_zipped_is_refused_and_offers_no_delete(table):
    table.upload_limit = 100
    assert (await refused(table, table.gm("/campaign delete"), "Even zipped")).buttons == []


async def test_only_what_needs_no_server_is_offered_in_dms(table):
    tree = table.env.bot.tree
    sent = [command.to_dict(tree) for command in tree.get_commands()]
    assert {c["name"] for c in sent if c["contexts"] != [0]} == {
        "roll",
        "dice",
        "help",
        "odds",
        "pantry",
        "lookup",
    }
    assert all(command["integration_types"] == [0] for command in sent)
    shows(Reply(await table.mira.member.user.slash("dice", expression="3+4")), "Total 7")


async def test_a_role_gm_is_known_though_the_role_is_not_cached(table):
    role = table.guild.create_role("Keepers")
    keeper = table.add_person("Keeper", [role])
    await table.gm("/campaign gm", role=role)
    table.env.bot.get_guild(table.guild.id)._remove_role(role.id)
    shows(await keeper("/fear set amount: 9"), "Fear 9/12")


@pytest.mark.parametrize("skew", [-3600, 0, 2])
def test_an_interactions_age_does_not_depend_on_the_hosts_clock(monkeypatch, skew):
    ages = clock.Ages()

    def age(sent, arrived):
        monkeypatch.setattr(clock.time, "monotonic", lambda: arrived + skew)
        return ages.of(discord.Object(sent * 1000 << 22))

    assert [age(100, 100.1), age(110, 110.1), age(111, 116.1)] == pytest.approx([0, 0, 5], abs=0.01)


async def test_help_leads_to_the_privacy_notice_and_a_way_to_ask_for_deletion(server, caplog):
    notice = shows(await server.mira.tap(await server.mira("/help"), "Privacy"), "Discord id", "display name")
    command = f"hearthward forget --user {server.mira.member.id}"
    assert (
        shows(await server.mira.tap(notice, "Ask for deletion"), command).private and command in caplog.text
    )


async def test_a_notice_never_takes_the_place_of_a_public_upload_that_failed(table):
    table.may_go_unanswered = True
    table.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await table.gm("/faction create name: Moth Cult secret: True")
    for method in ("PATCH", "POST"):
        table.env.inject_error(method, "/webhooks/*", status=403, code=50013)
    await table.gm("/session recap")
    assert "Moth" not in seen_by(table, table.mira) and "Moth" in seen_by(table, table.gm)


async def test_an_export_too_large_to_import_is_zipped_though_the_server_would_take_it(sample, monkeypatch):
    plain = (await sample.gm("/campaign export")).files["the-salt-road.json"]
    monkeypatch.setattr("bot.pipeline.render._MOST_UPLOADED", len(plain) - 1)
    assert "the-salt-road.json.zip" in (await sample.gm("/campaign export")).files
