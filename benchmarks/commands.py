"""One command at a time through the real bot, on the simulated Discord."""

import asyncio
import itertools
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite
import discord
import simcord

from bot.demo.table import open_table
from bot.pipeline.render import render
from bot.sampling import SeededDice
from bot.ui.card import Card
from tests.helpers import query

ROUNDS = 5  # the two sides take turns, so that a busy moment can't favor either
ROLL_ROUNDS = 15  # an idle round is so short that one busy moment can triple it


async def median_ms(env, send, count=300):
    """From sending an interaction to the end of the bot's last task, without SimCord's 50 ms polling."""

    async def at_once(**_):
        pass

    times = []
    for _ in range(count + 30):
        env._settle_internal = at_once
        started = time.perf_counter()
        await send()
        while busy := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(busy)
        times.append((time.perf_counter() - started) * 1000)
        del env._settle_internal
        await env.settle()
    return statistics.median(times[30:])


def on_disk():
    """A folder on a real disk, where a sync costs what it does."""
    return tempfile.TemporaryDirectory(prefix=".bench-", dir=".")


@asynccontextmanager
async def party_of_four(dice=None, whole=False):
    """`whole` characters are ready-made, with gear, features and cards."""
    with on_disk() as folder:
        async with open_table(Path(folder), dice) as table:
            await table.gm("/campaign create name: Bench")
            people = {"Mira": table.mira, "Tobin": table.tobin, "Pell": table.gm, "Wren": table.gm}
            for number, (name, person) in enumerate(people.items()):
                if whole:
                    offered = await person("/character build")
                    await person.pick(offered, offered.menus[-1]["options"][number]["label"], menu=-1)
                else:
                    await person(f"/character create name: {name} class: Ranger agility: 2")
            await table.gm("/countdown create name: Clock start: 999")
            yield table


def rolling(table):
    """The campaign's countdown makes every roll change a row, even once Hope and Fear are full."""
    return lambda: table.mira.member.slash(table.channel, "roll", trait="agility", difficulty=12)


async def _bare(callback):
    """A plain discord.py bot of one command."""
    client = discord.Client(intents=discord.Intents(guilds=True))
    client.tree = discord.app_commands.CommandTree(client)
    client.setup_hook = client.tree.sync
    client.tree.command(name="idle")(callback)
    async with simcord.run(client) as env:
        guild = env.create_guild()
        channel, member = guild.create_text_channel("table"), guild.add_member(env.create_user("player"))
        return await median_ms(env, lambda: member.slash(channel, "idle"))


async def _idle():
    async def idle(interaction: discord.Interaction):
        await interaction.response.send_message("ok")

    return await _bare(idle)


async def _least():
    """What any stored command costs: a read, a synced write and a card."""

    async def store(interaction: discord.Interaction):
        await database.execute_fetchall("SELECT max(id) FROM rolls")
        await database.execute_fetchall("INSERT INTO rolls VALUES (?)", [interaction.id])
        await interaction.response.send_message(view=render(Card("Title", "The dice", "What changed")).view)

    with on_disk() as folder:
        async with aiosqlite.connect(Path(folder) / "least.db", isolation_level=None) as database:
            await database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rolls (id PRIMARY KEY)"
            )
            return await _bare(store)


async def _roll(whole=False):
    async with party_of_four(whole=whole) as table:
        return await median_ms(table.env, rolling(table))


async def stored_roll():
    sides = {
        "An idle command": _idle,
        "A stored /roll": _roll,
        "The same, by ready-made characters": lambda: _roll(whole=True),
        "A read, a synced write and a card, with no rules": _least,
    }
    rounds = [[await side() for side in sides.values()] for _ in range(ROLL_ROUNDS)]
    idle, *_ = times = list(zip(*rounds, strict=True))
    for name, own in zip(sides, times, strict=True):
        usual, ratio = statistics.median(own), statistics.median(own) / statistics.median(idle)
        print(
            f"{name}: {usual:.2f} ms, {ratio:.1f}×; rounds {min(own):.2f} to {max(own):.2f} ms, "
            f"{min(own) / min(idle):.1f}× between the quickest"
        )


async def _at_size(campaigns, entries, side):
    async with party_of_four(SeededDice()) as table:
        await table.gm(f"/map generate width: {side} height: {side}")
        for hex in ("1212", "1213"):
            await table.gm(f"/map set hex: {hex} blight: 0 terrain: 2")
        await table.gm("/travel start at: 1212")
        numbers = "WITH RECURSIVE n(i) AS (SELECT ? UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
        for last, sql in (
            (campaigns, "INSERT INTO campaigns SELECT i, i, name, roster FROM n, campaigns WHERE id = 1"),
            (campaigns, "INSERT INTO bindings SELECT i, i, i, 0 FROM n"),
            (
                campaigns,
                "INSERT INTO entities SELECT i, kind, key, revision, format, body, folded FROM n, entities "
                "WHERE campaign = 1 AND kind NOT IN ('region', 'map_sheet')",
            ),
            (
                entries,
                "INSERT INTO journal (campaign, step, interaction, actor, at, by_gm, undone, action, public, "
                "private, gm_note, dice) SELECT 1, i + 100, i, 1, 0, 0, 0, 'roll', "
                "hex(randomblob(80)), '', '', '[]' FROM n",
            ),
        ):
            query(table, numbers + sql, 2, last)
        member, ways = table.mira.member, itertools.cycle(("south", "north"))
        sends = (
            rolling(table),
            lambda: member.autocomplete(table.channel, "roll", "character", "mi"),
            lambda: member.slash(table.channel, "travel go", to=next(ways)),
        )
        return [await median_ms(table.env, send, 100) for send in sends]


async def at_scale():
    rounds = [(await _at_size(100, 10_000, 31), await _at_size(1000, 100_000, 99)) for _ in range(ROUNDS)]
    small, large = (map(statistics.median, zip(*size, strict=True)) for size in zip(*rounds, strict=True))
    for name, before, after in zip(("/roll", "Autocomplete", "A travel step"), small, large, strict=True):
        print(f"{name} at ten times the data: {after:.2f} ms, from {before:.2f} ms: {after / before:.2f}×")
