"""What one server's heaviest commands cost another, and how they grow. It runs the real process."""

import asyncio
import itertools
import statistics
import time

from benchmarks.content import MOST, file_of
from benchmarks.load import GUILDS, fifty_tables
from bot.demo.table import walk

BYSTANDER, BUSY = GUILDS[1:3]


async def timed(discord, command, **options):
    """Seconds until the answer."""
    asked = await discord.ask(command, **options)
    text = await asked.text()
    seconds, asked.said = time.perf_counter() - asked.sent_at, text
    return seconds, asked


async def _roll(discord):
    return (await timed(discord, "roll", guild=BYSTANDER, trait="agility", difficulty=12))[0]


async def _slowest_roll_during(discord, work):
    task, rolls = asyncio.ensure_future(work), []
    while not task.done():
        rolls.append(await _roll(discord))
    await task
    return max(rolls)


def _heavy(discord):
    """Each runs in one campaign, which the imports fill to its limits."""

    async def say(command, expect, **options):
        _, asked = await timed(discord, command, guild=BUSY, **options)
        assert expect in asked.said, asked.said
        return asked

    async def tap(asked, label, channel=None):
        message = asked.answer.result()
        button = next(part for part in walk(message["components"]) if part.get("label") == label)
        data = {"custom_id": button["custom_id"], "component_type": 2}
        tapped = await discord.interact(3, data, BUSY, channel, message=message)
        await tapped.text()

    async def undo_an_import():
        await tap(await say("undo", "It deletes", channel=5), "Undo that", channel=5)

    async def odds_of_a_fight():
        await say("encounter create", "Battle Points", name="Den")
        await say("encounter add", "Battle Points", encounter="Den", adversary="Dire Wolf")
        await say("odds fight", "The odds of Den", encounter="Den")

    async def both_import():
        """One commits while the other still works."""
        answers = await asyncio.gather(
            *(
                timed(discord, "library import", guild=guild, file=file_of(kind, MOST[kind]), kind=kind)
                for guild, kind in zip(GUILDS[3:], ("adversaries", "ingredients"), strict=False)
            )
        )
        assert all("Imported" in asked.said for _, asked in answers)

    async def hang():
        discord.hanging.add(BUSY)
        for _ in range(20):
            await discord.ask("gold gain", guild=BUSY)
            await asyncio.sleep(0.2)

    for kind, most in MOST.items():
        yield f"import {most} {kind}", say("library import", "Imported", file=file_of(kind, most), kind=kind)
    yield "map generate 99×99", say("map generate", "A new map", width=99, height=99)
    yield "map show", say("map show", "key", key=True, size=15)
    yield "odds route", say("odds route", "", to="9898", key=True, **{"from": "0202"})
    yield "odds dish", say("odds dish", "Expected", flavors="weird 100")
    yield "adversary browse", say("adversary browse", "stat block", habitat="wetland", word="bog")
    yield "odds fight", odds_of_a_fight()
    yield "lookup", say("lookup", "Fireball", name="Fireball")
    yield "help", say("help", "")
    yield "play", say("play", "GM")
    yield "character build", say("character build", "")
    yield "encounter suggest", say("encounter suggest", "Battle Points")
    yield "session chronicle", say("session chronicle", "")
    yield "faction tick", say("faction tick", "Faction tick")
    yield "faction forecast", say("faction forecast", "Forecast", weeks=26)
    yield "library list", say("library list", "2000")
    yield "library export", say("library export", "2000", kind="adversaries")
    yield "campaign export", say("campaign export", "secrets")
    yield "campaign import", say("campaign import", "", file=discord.last_file, channel=5)
    yield "undo of that import", undo_an_import()
    yield "redo of it", say("redo", "Redone", channel=5)
    yield "two servers' imports at once", both_import()
    yield "Discord hanging", hang()


async def bystander():
    async with fifty_tables() as (discord, _):
        await timed(discord, "countdown create", guild=BYSTANDER, name="Clock", start=999, loop="same")
        quiet = statistics.median([await _roll(discord) for _ in range(300)])
        print(f"A bystander's /roll: {quiet * 1000:.1f} ms when all is quiet")
        for name, work in _heavy(discord):
            started = time.perf_counter()
            slowest = await _slowest_roll_during(discord, work)
            taken = time.perf_counter() - started
            print(f"  {name} ({taken:.1f} s): at worst {slowest * 1000:.0f} ms, {slowest / quiet:.1f}×")


async def imports():
    async with fifty_tables() as (discord, _):
        channels = itertools.count(10)

        async def seconds(kind, count):
            where = {"guild": GUILDS[(channel := next(channels)) % 50], "channel": channel}
            await timed(discord, "campaign create", name=str(channel), **where)
            taken, asked = await timed(
                discord, "library import", file=file_of(kind, count), kind=kind, **where
            )
            assert "Imported" in asked.said, asked.said
            return taken

        for kind, most in MOST.items():
            few = min(100, most // 10)
            rounds = [(await seconds(kind, few), await seconds(kind, 10 * few)) for _ in range(5)]
            small, large = map(statistics.median, zip(*rounds, strict=True))
            print(f"Importing {10 * few} {kind}: {large * 1000:.0f} ms, {large / small:.1f}× {few}")


async def autocomplete():
    async with fifty_tables() as (discord, _):
        sizes = dict(zip(GUILDS, (200, 2000), strict=False))
        for guild, count in sizes.items():
            await timed(discord, "library import", guild=guild, file=file_of("adversaries", count))
        for typed in ("", "bog h", "n 1", "zzz"):
            times = {guild: [] for guild in sizes}
            for guild in [*sizes] * 100:
                taken, _ = await timed(discord, "adversary add", guild=guild, focused="name", name=typed)
                times[guild].append(taken)
            small, large = map(statistics.median, times.values())
            print(
                f"Completing “{typed}” at 2,000 stat blocks: {large * 1000:.1f} ms, {large / small:.2f}× 200"
            )
