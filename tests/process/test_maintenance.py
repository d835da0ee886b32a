import asyncio
import re
import socket
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.cli import main
from bot.cogs.campaign.campaign import MOST_CAMPAIGNS
from bot.config import Config
from bot.demo.sample import set_up
from bot.demo.table import open_table
from mechanics.core.state.entities import Entity
from mechanics.core.state.history import UNDO_DEPTH
from mechanics.core.state.notes import NOTE_LENGTH
from mechanics.core.text import NAME_LENGTH, TEXT_LENGTH
from mechanics.kinds import KINDS
from storage.errors import StorageError
from storage.sqlite import claimed
from tests.process.standin import StandIn
from tests.storage.helpers import bodies, dump, host, sql


@pytest.fixture
def path(tmp_path):
    return tmp_path / "table.db"


@pytest.fixture
def url(path):
    return f"sqlite+aiosqlite:///{path}"


@pytest.fixture
def run(tmp_path, url, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.chdir(tmp_path)
    return partial(host, tmp_path, url)


@pytest.fixture
async def stopped(tmp_path, dice, faults):
    """The sample campaign, with no bot running."""
    async with open_table(tmp_path, dice) as table:
        await set_up(table)


async def test_a_backup_under_load_is_one_moment_and_restores_after_a_crash(run, url, tmp_path, capsys):
    async with StandIn() as standin, standin.bot(tmp_path, database_url=url):
        await (await standin.ask("campaign create", name="Busy")).text()
        await (await standin.ask("countdown create", name="Tide", start=90)).text()
        ticks = []
        for batch in range(4):
            ticks += [await standin.ask("countdown tick", countdown="Tide") for _ in range(20)]
            await ticks[-20].text()
            assert await run("backup", f"{batch}.db") == 0
        await asyncio.gather(*(tick.text() for tick in ticks))
        assert await run("restore", "0.db") == 2
        assert "stop it first" in capsys.readouterr().err

    for batch in range(4):
        copy = f"sqlite+aiosqlite:///{tmp_path / f'{batch}.db'}"
        [(ticked,)] = await sql(copy, "SELECT count(*) FROM journal WHERE action = 'countdown tick'")
        assert ticked > batch * 20 and (await bodies(copy, "countdown"))[0]["left"] == 90 - ticked

    assert (tmp_path / "table.db-wal").stat().st_size  # the bot was killed
    assert await run("restore", "0.db") == 0
    assert await dump(url) == await dump(f"sqlite+aiosqlite:///{tmp_path / '0.db'}")
    [aside] = tmp_path.glob("table-replaced-*.db")
    assert (await bodies(f"sqlite+aiosqlite:///{aside}", "countdown"))[0]["left"] == 10


async def test_restore_replaces_a_damaged_or_lost_database(stopped, run, url, path):
    before = await dump(url)
    assert [await run("backup"), await run("backup")] == [0, 0]
    backup, _ = path.parent.glob("table-backup-*.db")
    path.write_text("ruined " * 99)
    assert await run("backup") == 2
    assert await run("restore", backup) == 0 and await dump(url) == before
    assert [old.read_text() for old in path.parent.glob("table-replaced-*.db")] == ["ruined " * 99]
    path.unlink()
    assert await run("restore", backup) == 0 and await dump(url) == before


async def test_bad_requests_get_one_sentence_and_change_nothing(stopped, run, path, tmp_path, capsys):
    before = path.read_bytes()
    for name, data in {"cut.db": before[:9000], "empty.db": b"", "newer.db": before}.items():
        (tmp_path / name).write_bytes(data)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '999'")
    for arguments, words in {
        "restore cut.db": "damaged",
        "restore empty.db": "not a Hearthward backup",
        "restore newer.db": "newer",
        "restore absent.db": "no file",
        "restore table.db": "itself",
        "backup table.db": "already exists",
        "backup absent/copy.db": "check the folder",
        "copy sqlite:///other.db": "PostgreSQL URL",
        "copy nonsense": "PostgreSQL URL",
    }.items():
        assert await run(*arguments.split()) == 2
        [line] = capsys.readouterr().err.splitlines()
        assert words in line and path.read_bytes() == before, arguments


@pytest.mark.parametrize("arguments", ["backup", "doctor", f"forget --user {10**17}"])
async def test_no_database_is_made_where_there_is_none(run, path, capsys, arguments):
    assert await run(*arguments.split()) == 2
    assert "There is no database" in "".join(capsys.readouterr()) and not path.exists()


@pytest.mark.parametrize(("arguments", "tool"), [("backup", "pg_dump"), ("restore a.db", "pg_restore")])
async def test_postgres_has_its_own_tools(tmp_path, capsys, arguments, tool):
    assert await host(tmp_path, "postgresql://me:hunter2@127.0.0.1/hearthward", *arguments.split()) == 2
    assert tool in (said := capsys.readouterr().err) and "hunter2" not in said


async def test_the_bot_will_not_start_during_a_restore(path):
    with claimed(path, alone=True), pytest.raises(StorageError, match="being restored"):
        async with open_table(path.parent):
            pass


async def test_doctor_passes_a_sound_database_and_changes_nothing(stopped, run, path, capsys):
    assert await run("backup", "a.db") == await run("restore", "a.db") == 0
    before = path.read_bytes()
    assert await run("doctor") == 0
    assert "No problems" in (said := capsys.readouterr().out) and "secret.token" not in said
    assert path.read_bytes() == before


async def test_doctor_names_each_problem_by_key_alone(stopped, run, url, capsys):
    [(gone,), (broken,)] = await sql(url, "SELECT key FROM entities WHERE key LIKE 'char%' LIMIT 2 OFFSET 1")
    await sql(url, f"DELETE FROM entities WHERE key = '{gone}'")
    await sql(url, f"UPDATE entities SET body = json_object('hope', 'the traitor') WHERE key = '{broken}'")
    await sql(url, "UPDATE campaigns SET roster = 'the traitor'")
    assert await run("doctor", token="") == 2
    said = "".join(capsys.readouterr())
    for words in ("no bot token", f"{gone}, which is missing", f"{broken} can't be read", "roster can't"):
        assert words in said
    assert "traitor" not in said and f"{broken}, which is missing" not in said


async def test_what_is_forgotten_leaves_the_files_too(table, run, path):
    id = str(table.mira.member.id)

    def on_disk():
        return any(
            id.encode() in file.read_bytes()
            for file in (path, path.with_name("table.db-wal"))
            if file.exists()
        )

    await table.env.bot.database.backend.engine.dispose()
    assert on_disk()
    assert await run("forget", "--user", id) == 0
    assert not on_disk()


@pytest.mark.parametrize("arguments", ["", "--user 12", "--server Mira", f"--user {2**63}"])
def test_forget_takes_only_a_discord_id(arguments, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        main(["forget", *arguments.split()])
    assert ("Copy ID" if arguments else "--user --server") in capsys.readouterr().err


async def test_doctor_reports_an_unreachable_server_without_its_password(tmp_path, capsys):
    with socket.socket() as closed:  # bound, so that the port is ours, but not listening
        closed.bind(("127.0.0.1", 0))
        url = f"postgresql://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/hearthward"
        assert await host(tmp_path, url, "doctor") == 2
    assert "can't be reached" in (said := "".join(capsys.readouterr())) and "hunter2" not in said


def test_the_stated_limits_are_the_real_ones():
    page = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")
    for words in (
        f"per server | {MOST_CAMPAIGNS} |",
        f"name | {NAME_LENGTH} |",
        f"description | {TEXT_LENGTH:,} |",
        f"notes.md) | {NOTE_LENGTH:,} |",
        f"user | {Config().commands_per_minute} a minute",
        f"reaches | {UNDO_DEPTH} |",
        f"up to {Entity.most} things",
    ):
        assert words in page
    rows = re.findall(r"^\| ([\d,]+) \| (.+) \|$", page, re.MULTILINE)
    stated = {noun: int(most.replace(",", "")) for most, nouns in rows for noun in nouns.split(", ")}
    assert stated == {kind.noun: kind.most for kind in KINDS.values() if kind.most != Entity.most}
