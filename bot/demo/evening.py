"""`hearthward demo --print`: a short evening, played through the bot and printed."""

import io
import re
import sys
import tempfile
from pathlib import Path

from bot.demo.sample import set_up
from bot.demo.table import Person, Post, Reply, open_table
from bot.sampling import SeededDice


def _show(person: Person, did: str, reply: Reply) -> Reply:
    names = {str(someone.member.id): name for name, someone in person.table.people.items()}
    print(f"{person.member.name} {did}")
    for post in reply.posts:
        rows = re.sub(r"<@([0-9]+)>", lambda found: names[found[1]], post.text).splitlines()
        rows += [" ".join(f"[{label}]" for label in post.buttons)] * bool(post.buttons)
        for row in ["(private)"] * post.private + rows:
            print(f"  | {row}")
        print()
    return reply


async def _say(person: Person, line: str) -> Reply:
    return _show(person, f"types {line}", await person(line))


async def _tap(person: Person, post: Post, label: str) -> Reply:
    return _show(person, f"taps {label}", await person.tap(post, label))


async def play() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # for consoles that lack the cards' symbols
    with tempfile.TemporaryDirectory() as folder:
        async with open_table(Path(folder), SeededDice(3)) as table:
            await set_up(table)
            gm, mira, tobin = table.gm, table.mira, table.tobin
            await _tap(gm, await _say(gm, "/faction tick"), "Advance week")
            await _say(mira, "/roll trait: agility difficulty: 13 label: tracking a boar")
            await _say(mira, "/attack target: Marsh wolf")
            await _say(gm, "/adversary attack adversary: Marsh wolf target: Tobin")
            await _tap(mira, await _say(mira, "/harvest creature: Cave boar hp: 6"), "Take")
            await _say(tobin, "/harvest")
            await _say(tobin, "/feast ingredients: Mushroom caps, Ooze marrow name: Steak dinner")
            pot = await _say(mira, "/feast ingredients: Direbear meat")
            await _tap(tobin, pot, "Cook it all")
            await _tap(mira, pot, "Eat")
            await _tap(tobin, pot, "Eat")
            await _say(gm, "/party")
