"""`hearthward run` as a process of its own, against the stand-in on loopback."""

import asyncio
import json
import os
import random
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from bot import cli, health
from tests.process.standin import TOKEN, StandIn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

KILLS = int(os.environ.get("KILL_ROUNDS", "3"))
SECRET = "The ferryman is the heir"
PURSE, COINS = 40, 10  # handfuls to start with, and coins in a handful


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110 (another process sets no event)
            await asyncio.sleep(0.02)


async def ended(process):
    return await asyncio.wait_for(process.wait(), 120)


async def say(discord, command, **options):
    return await (await discord.ask(command, **options)).text()


def give(discord, amount):
    """From Mira to Tobin, or back if it is negative."""
    giver, taker = ("Mira", "Tobin") if amount > 0 else ("Tobin", "Mira")
    return discord.ask("gold give", character=giver, to=taker, amount=abs(amount))


async def set_up(discord):
    await say(discord, "campaign create", name="The Salt Road")
    for name in ("Mira", "Tobin"):
        await say(discord, "character create", name=name)
        await say(discord, "gold set", character=name, amount=PURSE)


def stored(folder):
    """The purses and the journalled interactions, from a copy, which leaves recovery to the bot."""
    copy = folder / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    for file in filter(os.path.exists, (folder / "hearthward.db", folder / "hearthward.db-wal")):
        shutil.copy(file, copy)
    with closing(sqlite3.connect(copy / "hearthward.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        bodies = [
            json.loads(b) for (b,) in database.execute("SELECT body FROM entities WHERE kind = 'character'")
        ]
        journal = {str(id) for (id,) in database.execute("SELECT interaction FROM journal")}
    return {body["name"]: body.get("coins", 0) for body in bodies}, journal


def after_giving(handfuls):
    return {"Mira": (PURSE - handfuls) * COINS, "Tobin": (PURSE + handfuls) * COINS}


async def test_from_login_through_faults_to_a_clean_stop_and_a_restart(discord, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def registrations():
        return sum(method == "PUT" for method, _, _ in discord.requests)

    def callbacks(asked):
        return sum(asked.payload["token"] in path and "callback" in path for _, path, _ in discord.requests)

    async with discord.bot(tmp_path, log_level="debug") as bot:
        assert (discord.logins, registrations()) == (1, 1)
        assert "roll" in {command["name"] for command in discord.commands}
        await until(health.is_healthy)
        assert cli.main(["health"]) == 0
        await set_up(discord)
        assert SECRET in await say(discord, "faction create", name=SECRET, secret=True)

        for status in (429, 502):
            discord.faults = [status]
            asked = await give(discord, 1)
            assert "Tobin" in await asked.text()
            assert callbacks(asked) >= 2 and not discord.faults
        assert stored(tmp_path)[0] == after_giving(2)

        # The refused gift would succeed if it ran again after the one that follows it.
        refused = await give(discord, PURSE - 1)
        await refused.text()
        applied = await give(discord, -5)
        await applied.text()
        [session] = discord.sessions.values()
        discord.replay_from = 2
        await session.socket.close(code=4000)
        missed = await give(discord, 1)
        await missed.text()
        assert (discord.logins, discord.resumes) == (1, 1)
        assert [callbacks(asked) for asked in (refused, applied, missed)] == [1, 1, 1]
        assert stored(tmp_path)[0] == after_giving(-2)

        # The 502 keeps an answer waiting for its retry while the signal arrives.
        discord.faults = [502]
        slow = await give(discord, 3)
        await until(lambda: not discord.faults)
        bot.terminate()
        assert await ended(bot) == 0
        assert slow.answer.done() and stored(tmp_path)[0] == after_giving(1)

    log = bot.log.read_text()
    assert "Invite the bot" in log and "ERROR" not in log
    assert TOKEN not in log and SECRET not in log
    assert cli.main(["health"]) == 1 and not health.STARTS.exists()

    discord.refusal = 4004
    async with discord.bot(tmp_path, wait=False, log_level="warning") as bot:
        assert await ended(bot) == 2
    [line] = bot.log.read_text().splitlines()
    assert "refused the token" in line
    assert (discord.logins, registrations()) == (2, 1)


@pytest.mark.parametrize("arguments", [(), ("--hold",)])
async def test_a_bad_token_gets_one_line_and_one_attempt(discord, tmp_path, arguments):
    async with discord.bot(tmp_path, wait=False, arguments=arguments, discord_token="wrong.token") as bot:
        if arguments:
            await until(bot.log.read_text)
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(bot.wait(), 1)
            bot.terminate()
        assert await ended(bot) == 2
    [line] = bot.log.read_text().splitlines()
    assert "refused the token" in line and "wrong.token" not in line
    assert (len(discord.requests), discord.logins) == (1, 0)


async def test_a_crash_loop_waits_before_logging_in_and_can_be_stopped(discord, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(20):
        health.record_start(time.time())
    async with discord.bot(tmp_path, wait=False, back_off=True) as bot:
        await until(lambda: "before logging in" in bot.log.read_text())
        bot.terminate()
        assert await ended(bot) == 0
    assert discord.requests == []


async def test_sigkill_under_load_loses_no_answered_command_and_splits_none(discord, tmp_path):
    chance, gifts = random.Random(9), []

    async def keep_giving(amount):
        while True:
            asked = await give(discord, amount)
            gifts.append((asked, amount))
            await asyncio.shield(asked.answer)
            amount = -amount

    answered = unanswered = 0
    for round in range(KILLS):
        gifts.clear()
        async with discord.bot(tmp_path) as bot:
            if round == 0:
                await set_up(discord)
            else:
                for name in ("Mira", "Tobin"):
                    await say(discord, "gold set", character=name, amount=PURSE)
            load = [asyncio.create_task(keep_giving(amount)) for amount in (1, 2, 3, 4, 5, -6, -7, -8)]
            await until(lambda: any(asked.answer.done() for asked, _ in gifts))
            await asyncio.sleep(chance.uniform(0, 0.4))
            bot.kill()
            await bot.wait()
            for task in load:
                task.cancel()
        purses, journal = stored(tmp_path)
        saved = {asked.payload["id"]: amount for asked, amount in gifts if asked.payload["id"] in journal}
        told = {asked.payload["id"] for asked, _ in gifts if asked.answer.done()}
        assert told <= saved.keys(), round
        assert purses == after_giving(sum(saved.values())), round
        answered, unanswered = answered + len(told), unanswered + len(saved) - len(told)
        assert len(journal) >= answered + unanswered, round  # earlier rounds are still there
        print(f"{round + 1} kills: {answered} answered and kept, {unanswered} saved but not yet answered")
