"""The real process under load, against the stand-in on loopback. The memory figure needs Linux."""

import asyncio
import gc
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from tests.process.standin import StandIn

GUILDS = [number << 22 for number in range(1, 51)]
LIBRARIES = "discord, sqlalchemy.ext.asyncio, aiosqlite, alembic.command, pydantic_settings, PIL.ImageDraw"


@asynccontextmanager
async def fifty_tables():
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=".") as folder:
        async with StandIn(remember=False) as discord, discord.bot(Path(folder)) as process:
            for guild in GUILDS:
                for command in ("campaign create", "character create"):
                    await (await discord.ask(command, guild=guild, name="Mira")).text()
            await (await discord.ask("map generate", width=30, height=20)).text()
            gc.freeze()  # or this process's own collections, of 140 ms, would count against the bot
            try:
                yield discord, process
            finally:
                gc.unfreeze()


async def bursts():
    for count in (200, 1000, 3000):
        async with fifty_tables() as (discord, _):
            asked = [
                await discord.ask("map show", key=True, size=15),
                await discord.ask("odds dish", flavors="weird 100"),
            ]
            asked += [await discord.ask("gold gain", guild=GUILDS[n % 50]) for n in range(count)]
            await asyncio.gather(*(one.text() for one in asked))
            slowest = max(one.acknowledged_at - one.sent_at for one in asked)

            purses = [await (await discord.ask("character show", guild=guild)).text() for guild in GUILDS]
            expected = {
                200: "Gold 5 handfuls",
                1000: "Gold 2 bags, 1 handful",
                3000: "Gold 6 bags, 1 handful",
            }[count]
            whole = sum(expected in purse for purse in purses)
            print(
                f"{count} commands at once: slowest acknowledged in {slowest:.2f} s; {whole}/50 purses exact"
            )


def _megabytes(status):
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


async def memory():
    probe = f"import {LIBRARIES}; print(open('/proc/self/status').read())"
    baseline = _megabytes(
        await asyncio.to_thread(subprocess.check_output, [sys.executable, "-c", probe], text=True)
    )
    async with fifty_tables() as (discord, process):
        readings, status = [], Path(f"/proc/{process.pid}/status")
        mix = [
            ("roll", {}),
            ("dice", {"expression": "4d6kh3"}),
            ("gold gain", {}),
            ("party", {}),
            ("journal", {}),
        ]
        for batch in range(1000):
            command, options = mix[batch % len(mix)]
            asked = [await discord.ask(command, guild=guild, **options) for guild in GUILDS]
            await asyncio.gather(*(one.text() for one in asked))
            if batch % 200 == 199:
                readings.append(_megabytes(await asyncio.to_thread(status.read_text)))
    shown = ", ".join(f"{reading:.0f}" for reading in readings)
    print(f"Memory at each 10,000 commands: {shown} MB")
    print(f"The libraries alone {baseline:.0f} MB: {readings[-1] / baseline:.2f}×")
