"""What is saved is shown, once, over real HTTP with discord.py's own retries."""

import asyncio
import json

import pytest

from bot.pipeline import respond
from tests.process.standin import StandIn

GUILD, OTHER = 1 << 22, 2 << 22


@pytest.fixture
async def discord(tmp_path, monkeypatch, faults):
    async with StandIn() as standin, standin.bot_here(tmp_path) as bot:
        standin.pipeline = bot.pipeline
        for guild in (GUILD, OTHER):
            await say(standin, "campaign create", guild=guild, name="Road")
        yield standin


@pytest.fixture
def impatient(monkeypatch, discord):
    monkeypatch.setattr(respond, "FIRST_SECONDS", 0.5)


async def say(discord, command, **options):
    """Returns once the bot has done all that it will."""
    seen = len(discord.requests)
    await discord.ask(command, **options)
    async with asyncio.timeout(60):
        while len(discord.requests) == seen:  # noqa: ASYNC110 (the stand-in sets no event)
            await asyncio.sleep(0.01)
        await discord.pipeline.drain()


def sent(discord, where, words):
    return [
        body for _, path, body in discord.requests if path.startswith(where) and words in json.dumps(body)
    ]


async def test_a_reply_that_meets_two_500s_is_posted_to_the_channel(discord):
    discord.faults, discord.deadline = [500, 500], 3
    await say(discord, "fear set", amount=7)
    discord.deadline = 60
    await say(discord, "party")
    assert len(sent(discord, f"channels/{GUILD + 1}/messages", "Fear 7/12")) == 1
    assert sent(discord, "webhooks", "Fear 7/12") == []


async def test_a_reply_that_hangs_is_posted_to_the_channel(discord, impatient):
    discord.faults = ["hang"]
    await say(discord, "fear set", amount=7)
    assert len(sent(discord, "channels", "Fear 7/12")) == 1


async def test_a_reply_that_was_shown_but_never_confirmed_is_not_posted_again(discord, impatient):
    discord.faults = ["lose"]
    await say(discord, "fear set", amount=7)
    await say(discord, "dice", expression="1")
    assert sent(discord, "channels", "Fear") == sent(discord, "webhooks", "Fear") == []


async def test_a_private_reply_waits_for_its_owners_next_command(discord, impatient):
    discord.faults = ["hang"]
    await say(discord, "faction create", name="Moth Cult", secret=True)
    await say(discord, "party", user=8)
    assert sent(discord, "channels", "Moth") == sent(discord, "webhooks", "Moth") == []
    for _ in range(2):
        await say(discord, "party")
    (told,) = sent(discord, "webhooks", "Moth Cult")
    assert told["flags"] & 64  # private


async def test_when_discord_cannot_say_what_was_shown_only_the_owner_is_told(discord, impatient):
    discord.hanging.add(GUILD)
    await say(discord, "fear set", amount=7)
    discord.hanging.clear()
    await say(discord, "dice", expression="1")
    assert sent(discord, "channels", "Fear") == []
    assert len(sent(discord, "webhooks", "may not have shown")) == 1


async def test_a_hanging_deferral_holds_up_neither_its_own_server_nor_another(discord, monkeypatch):
    monkeypatch.setattr(respond, "PATIENCE", 0)
    monkeypatch.setattr(respond, "FIRST_SECONDS", 1000)
    discord.faults = ["hang"]
    await discord.ask("fear set", amount=7)
    while discord.faults:  # noqa: ASYNC110 (the stand-in sets no event)
        await asyncio.sleep(0.01)
    for guild in (GUILD, OTHER):
        assert "Fear 1/12" in await (await discord.ask("fear gain", guild=guild)).text()


@pytest.mark.parametrize(("status", "tries", "notices"), [(500, 2, 0), (502, 1, 1), (504, 1, 1)])
async def test_a_follow_up_is_sent_again_only_if_discord_says_that_it_failed(
    discord, monkeypatch, status, tries, notices
):
    monkeypatch.setattr("bot.pipeline.run.CROWD", -1)  # so that the result follows a deferral
    discord.later_faults["POST"] = [status]
    await say(discord, "fear set", amount=7)
    assert len(sent(discord, "webhooks", "Fear 7/12")) == tries
    await say(discord, "dice", expression="1")
    assert sent(discord, "channels", "Fear") == []
    assert len(sent(discord, "webhooks", "may not have shown")) == notices
