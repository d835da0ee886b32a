import logging
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot import cli, health, serve
from bot.client import Hearthward
from storage import database
from storage.errors import NEWER, StorageError
from tests.bot.test_config import settings_file  # noqa: F401


@pytest.fixture(autouse=True)
def never_connects(monkeypatch):
    async def start(self, token):
        pytest.fail("The bot tried to connect")

    monkeypatch.setattr(Hearthward, "start", start)


def complaint(capsys, *arguments, status=2):
    assert cli.main(arguments) == status
    printed = capsys.readouterr()
    assert printed.out == ""
    [sentence] = printed.err.splitlines()
    return sentence


@pytest.mark.parametrize("content", ["", 'discord_token = " "'])
def test_a_missing_token_gets_one_sentence_and_creates_no_database(capsys, content):
    Path("config.toml").write_text(content)
    assert "set DISCORD_TOKEN" in complaint(capsys, "run")
    assert [file.name for file in Path().iterdir()] == ["config.toml"]


def test_a_wrong_setting_in_the_named_file_gets_one_sentence(capsys):
    Path("other.toml").write_text('log_level = "loud"')
    assert "Correct log_level in other.toml" in complaint(capsys, "run", "--config", "other.toml")


def database_fault(code):
    """What the bot makes of a driver's error with this SQLite code or PostgreSQL SQLSTATE."""
    error = Exception()
    setattr(error, "sqlite_errorcode" if isinstance(code, int) else "sqlstate", code)
    with pytest.raises(StorageError) as caught, database._explained():
        raise error
    return caught.value


def answered(status):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), "")


@pytest.mark.parametrize(
    ("failure", "fix", "status"),
    [
        (discord.LoginFailure, "reset it", 2),
        (discord.ConnectionClosed(None, shard_id=0, code=4011), "raise shard_count", 2),
        (answered(404), "check api_url", 2),
        (answered(429), "later", 1),
        (answered(503), "later", 1),
        (aiohttp.ClientConnectionError, "internet connection", 1),
        (TimeoutError, "internet connection", 1),
        (StorageError(NEWER), "upgrade", 2),
        *((database_fault(code), "database", 2) for code in (11, "28")),
        *((database_fault(code), "database", 1) for code in (5, 10, 13, "08", "53")),
    ],
)
def test_a_failed_start_names_the_fix_and_whether_to_restart(capsys, monkeypatch, failure, fix, status):
    async def start(self, token):
        raise failure

    monkeypatch.setattr(Hearthward, "start", start)
    monkeypatch.setenv("DISCORD_TOKEN", "made.up")
    assert fix in complaint(capsys, "run", status=status)
    assert len(health.recent_starts(time.time())) == 1


def test_a_token_pasted_with_a_line_break_is_refused_unquoted(capsys, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "hunter\n2")
    sentence = complaint(capsys, "run")
    assert "copy it again" in sentence and "hunter" not in sentence


def test_a_logged_exception_shows_where_but_not_its_message():
    secret = "The ferryman is the heir"
    with pytest.raises(KeyError) as caught:
        {}[secret]
    record = logging.makeLogRecord({"exc_info": (caught.type, caught.value, caught.tb)})
    line = serve._Discreet().format(record)
    assert "KeyError" in line and "test_cli.py" in line and secret not in line


@pytest.mark.parametrize("shards", [1, 4, 16])
def test_a_bot_that_crashes_every_second_stays_under_1000_logins_a_day(shards):
    now, starts = 0, []
    while now < 3 * 86_400:
        now += health.pause_before(now, starts, shards)
        starts = [*(at for at in starts if now - at < 86_400), now]
        assert len(starts) * shards < 1000
        now += 1


def test_a_few_or_long_past_failures_delay_nothing():
    assert health.pause_before(10, [6, 7, 8, 9], 1) == 0
    assert health.pause_before(3600, list(range(50)), 1) == 0
    health.record_start(0)
    health.record_start(100)
    assert health.recent_starts(86_450) == [100]


def test_health_needs_a_fresh_heartbeat():
    assert cli.main(["health"]) == 1
    health.record_start(0)
    health.beat()
    assert cli.main(["health"]) == 0
    os.utime(health.HEARTBEAT, (0, time.time() - 61))
    assert cli.main(["health"]) == 1


def test_the_demo_without_its_extra_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert "[demo]" in complaint(capsys, "demo", "--print")


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_an_impossible_port_is_refused(capsys, port):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["demo", "--port", port])
    assert "up to 65535" in capsys.readouterr().err


def test_the_printed_demo_plays_through_a_legacy_encoding_and_leaves_no_files():
    environment = os.environ | {
        "PYTHONIOENCODING": "cp1252",
        "PYTHONPATH": str(Path(cli.__file__).parents[1]),
    }
    played = subprocess.run(
        [sys.executable, "-m", "bot", "demo", "--print"],
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert played.returncode == 0, played.stderr
    for command in ("/faction tick", "/harvest", "/feast"):
        assert command in played.stdout
    assert re.search(r"Meal Rating\W+\d+", played.stdout)
    assert not list(Path().iterdir())
