"""Real processes of the bot, sharing one PostgreSQL database."""

import asyncio
import os
import shlex
from contextlib import AsyncExitStack

import pytest

from tests.process.standin import StandIn
from tests.storage.helpers import bodies, said, sql


async def control(*arguments):
    command = shlex.split(os.environ["TEST_POSTGRES_CONTROL"])
    assert await (await asyncio.create_subprocess_exec(*command, *arguments)).wait() == 0


async def test_two_shards_on_postgres_start_together_and_lose_nothing(postgres_url, tmp_path):
    async with StandIn() as standin, AsyncExitStack() as stack:
        shards = [
            standin.bot(tmp_path, database_url=postgres_url, shard_count=2, shard_ids=[id]) for id in (0, 1)
        ]
        processes = await asyncio.gather(*map(stack.enter_async_context, shards))
        sessions = list(standin.sessions.values())
        assert sorted(session.shard for session in sessions) == [[0, 2], [1, 2]]
        for guild in (2 << 22, 1 << 22):
            assert "Shared" in await said(standin, "campaign create", guild=guild, name="Shared")

        await said(standin, "countdown create", name="Tide", start=90)
        ticks = [await standin.ask("countdown tick", session=s, countdown="Tide") for s in sessions * 40]
        answers = [await tick.text() for tick in ticks]
        assert len(set(answers)) == 80  # each saw a value of its own
        assert [countdown["left"] for countdown in await bodies(postgres_url, "countdown")] == [10]
        recorded = await sql(postgres_url, "SELECT interaction FROM journal WHERE action = 'countdown tick'")
        assert sorted(id for (id,) in recorded) == sorted(int(tick.payload["id"]) for tick in ticks)
        assert not any("Traceback" in (log := p.log.read_text()) or "Fault" in log for p in processes)


@pytest.mark.skipif("TEST_POSTGRES_CONTROL" not in os.environ, reason="no pg_ctl command for a spare server")
async def test_the_bot_carries_on_when_postgres_comes_back(postgres_url, tmp_path):
    async with StandIn() as standin, standin.bot(tmp_path, database_url=postgres_url) as process:
        await said(standin, "campaign create", name="Shared")
        await said(standin, "countdown create", name="Tide", start=9)
        await control("stop", "--mode", "immediate")
        try:
            asked = await standin.ask("countdown tick", countdown="Tide")
            assert "can't be reached. Nothing was changed." in await asked.text()
            assert asked.answer.result()["flags"] & 64  # private
            assert "can't be reached" in await said(standin, "countdown show")
        finally:
            await control("start")
        await said(standin, "countdown tick", countdown="Tide")
        assert [countdown["left"] for countdown in await bodies(postgres_url, "countdown")] == [8]
        assert "@" not in process.log.read_text()
