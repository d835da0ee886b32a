import os
import re
import subprocess
import sys
from pathlib import Path

import aiohttp
import discord
import pytest

from bot import cli
from bot.client import Hearthward
from bot.config import Config, ConfigError
from tests.bot.test_config import settings_file  # noqa: F401


@pytest.fixture(autouse=True)
def never_connects(monkeypatch):
    async def start(self, token):
        pytest.fail("The bot tried to connect")

    monkeypatch.setattr(Hearthward, "start", start)


def complaint(capsys, *arguments):
    assert cli.main(arguments) == 2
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


@pytest.mark.parametrize(
    ("failure", "fix"),
    [(discord.LoginFailure, "reset it"), (aiohttp.ClientConnectionError, "internet connection")],
)
async def test_a_failed_login_names_the_fix(monkeypatch, failure, fix):
    async def start(self, token):
        raise failure

    monkeypatch.setattr(Hearthward, "start", start)
    with pytest.raises(ConfigError, match=fix):
        await cli._serve(Config(), "")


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
