import os
from pathlib import Path

import pytest

from bot.config import Config, ConfigError, load_config

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"


@pytest.fixture(autouse=True)
def settings_file(tmp_path, monkeypatch):
    """An empty folder to run from, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("HEARTHWARD_", "DISCORD_TOKEN")):
            monkeypatch.delenv(name)
    return tmp_path / "config.toml"


def refusal(path=None):
    with pytest.raises(ConfigError) as caught:
        load_config(path)
    sentence = str(caught.value)
    assert sentence.endswith(".") and "\n" not in sentence and ". " not in sentence
    return sentence


def test_no_file_and_the_example_file_both_give_the_defaults():
    assert load_config().model_dump() == load_config(EXAMPLE).model_dump() == Config().model_dump()


def test_a_file_saved_by_notepad_is_read(settings_file):
    settings_file.write_bytes(b'\xef\xbb\xbflog_level = "DEBUG"\r\ncommands_per_minute = 5\r\n')
    config = load_config()
    assert (config.log_level, config.commands_per_minute) == ("debug", 5)


def test_the_environment_wins_setting_by_setting(settings_file, monkeypatch):
    settings_file.write_text('log_level = "debug"\ncommands_per_minute = 5')
    monkeypatch.setenv("HEARTHWARD_COMMANDS_PER_MINUTE", "0")
    monkeypatch.setenv("HEARTHWARD_LOG_LEVEL", "")
    config = load_config()
    assert (config.log_level, config.commands_per_minute) == ("debug", 0)


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, "from-file"),
        ({"DISCORD_TOKEN": " "}, "from-file"),
        ({"DISCORD_TOKEN": "plain\r"}, "plain"),
        ({"DISCORD_TOKEN": "plain", "HEARTHWARD_DISCORD_TOKEN": "prefixed"}, "prefixed"),
    ],
)
def test_where_the_token_comes_from(settings_file, monkeypatch, environment, expected):
    settings_file.write_text('discord_token = "from-file"')
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    config = load_config()
    assert config.discord_token.get_secret_value() == expected
    assert expected not in repr(config)


def test_a_config_built_in_code_ignores_the_environment(monkeypatch):
    monkeypatch.setenv("HEARTHWARD_LOG_LEVEL", "error")
    assert Config().log_level == "info"


def test_a_plain_sqlite_url_gets_the_async_driver(settings_file):
    settings_file.write_text('database_url = "sqlite:///games.db"')
    assert load_config().database_url == "sqlite+aiosqlite:///games.db"


@pytest.mark.parametrize(
    ("content", "fix"),
    [
        (b'log_level = "loud"', "'debug', 'info', 'warning' or 'error'"),
        (b"commands_per_minute = -1", "Correct commands_per_minute"),
        (b'database_url = "games.db"', "sqlite+aiosqlite:///hearthward.db"),
        (b'database_url = "sqlite:///:memory:"', "sqlite+aiosqlite:///hearthward.db"),
        (b"shard_count = 2\nshard_ids = [2]", "less than shard_count"),
        (b'api_url = "127.0.0.1"', "Correct api_url"),
        (b'gateway_url = "http://127.0.0.1"', "Correct gateway_url"),
        (b'token = "hunter2"', "no setting called token; use discord_token"),
        (b"discord_token = hunter2", "straight quotes"),
        (b'discord_token = ["hunter2"]', "Correct discord_token"),
        (rb'database_url = "sqlite:///C:\Users\games.db"', "'single'"),
        ('log_level = "info"'.encode("utf-16"), "UTF-8"),
    ],
)
def test_a_wrong_file_gets_one_sentence_that_never_quotes_the_token(settings_file, content, fix):
    settings_file.write_bytes(content)
    sentence = refusal()
    assert fix in sentence and "config.toml" in sentence
    assert "hunter2" not in sentence


def test_a_wrong_variable_is_named(monkeypatch):
    monkeypatch.setenv("HEARTHWARD_COMMANDS_PER_MINUTE", "many")
    assert "HEARTHWARD_COMMANDS_PER_MINUTE" in refusal()


def test_a_file_asked_for_by_name_must_exist():
    assert "Can't read absent.toml" in refusal(Path("absent.toml"))


def test_shards_come_from_the_environment_as_a_list(monkeypatch):
    monkeypatch.setenv("HEARTHWARD_SHARD_COUNT", "4")
    monkeypatch.setenv("HEARTHWARD_SHARD_IDS", "[3, 2]")
    assert load_config().shard_ids == [2, 3]
    for wrong in ("2,3", "2", "[]"):
        monkeypatch.setenv("HEARTHWARD_SHARD_IDS", wrong)
        assert "HEARTHWARD_SHARD_IDS" in refusal()
