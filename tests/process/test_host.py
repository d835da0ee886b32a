"""A host's first day: checking a channel, a bad certificate, Ctrl+C on Windows, and the health check."""

import asyncio
import json
import signal
import ssl
import subprocess
import sys

import pytest

from bot import cli, health
from bot.login import OutageError, explained
from storage.database import Database
from tests.process.standin import ROOT, TOKEN, StandIn

CHANNEL = "1456074443980800055"


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin


async def doctor(discord, folder, token=TOKEN, started=True):
    url = f"sqlite+aiosqlite:///{folder / 'table.db'}"
    if started:
        await (database := Database(url)).open()
        await database.close()
    settings = folder / "config.toml"
    settings.write_text(
        f"discord_token = '{token}'\ndatabase_url = '{url}'\napi_url = 'http://{discord.address}/api/v10'"
    )
    return await asyncio.to_thread(cli.main, ["doctor", "--config", str(settings), "--channel", CHANNEL])


async def test_doctor_posts_edits_and_removes_each_kind_of_message(discord, tmp_path, capsys):
    assert await doctor(discord, tmp_path) == 0
    made = [
        (method, body) for method, path, body in discord.requests if path.startswith(f"channels/{CHANNEL}/")
    ]
    assert [method for method, _ in made] == ["POST", "PATCH", "DELETE"] * 6
    for part in ('"custom_id"', '"min_values": 0', "attachment://test.png", "attachment://test.txt"):
        assert part in json.dumps(made)
    assert capsys.readouterr().out.count("posted, edited and removed") == 6 and discord.logins == 0


@pytest.mark.parametrize(
    ("method", "refusal", "words", "times"),
    [
        ("POST", (403, 50001), "refused to post it (HTTP 403, code 50001). Give me View Channel", 1),
        ("POST", (404, 10003), "does not exist", 1),
        ("POST", (403, 50013), "Attach Files", 6),
        ("PATCH", (400, 50035), "refused to edit it (HTTP 400, code 50035). Nothing on the server", 6),
        ("POST", (503, 0), "(HTTP 503, code 0). Discord is busy or down; try again later.", 1),
        ("PATCH", (429, 30046), "(HTTP 429, code 30046). Discord is busy or down", 1),
        ("DELETE", (403, 50013), "Delete the test message by hand.", 6),
    ],
)
async def test_doctor_names_what_is_refused_with_the_remedy(
    discord, tmp_path, capsys, method, refusal, words, times
):
    discord.refusals[method] = refusal
    assert await doctor(discord, tmp_path) == 2
    assert capsys.readouterr().out.count(words) == times
    removed = [path for verb, path, _ in discord.requests if verb == "DELETE"]
    assert len(removed) == (0 if method == "POST" else times)


async def test_a_channel_can_be_checked_before_the_first_start(discord, tmp_path, capsys):
    assert await doctor(discord, tmp_path, started=False) == 0
    assert "Database: none yet" in capsys.readouterr().out and not (tmp_path / "table.db").exists()


async def test_doctor_names_a_bad_token(discord, tmp_path, capsys):
    assert await doctor(discord, tmp_path, token="wrong.token") == 2
    assert "refused the token" in (said := capsys.readouterr().out) and "wrong.token" not in said


def test_a_certificate_error_is_named_as_one():
    with pytest.raises(OutageError, match="certificate"), explained():
        raise ssl.SSLCertVerificationError


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
async def test_ctrl_c_is_a_clean_stop_where_the_loop_takes_no_signal_handlers(discord, tmp_path):
    windows = "import asyncio; del asyncio.SelectorEventLoop.add_signal_handler"
    async with discord.bot(tmp_path, first=windows) as bot:
        assert (tmp_path / health.STARTS).exists()
        bot.send_signal(signal.SIGINT)
        assert await asyncio.wait_for(bot.wait(), 60) == 0
    assert not (tmp_path / health.STARTS).exists()  # which is what delays a login


def test_health_loads_none_of_the_bot():
    check = (
        "import sys, bot.cli; bot.cli.main(['health']); print(sorted(m for m in sys.modules if '.' not in m))"
    )
    loaded = subprocess.run([sys.executable, "-c", check], cwd=ROOT, capture_output=True, text=True).stdout
    assert "'bot'" in loaded
    assert not any(f"'{name}'" in loaded for name in ("discord", "pydantic", "sqlalchemy", "mechanics"))
