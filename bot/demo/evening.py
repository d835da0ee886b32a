"""`hearthward demo --print`: a short evening, played through the bot and printed."""

import io
import sys
import tempfile
from pathlib import Path

from bot.demo.heroes import first_adventure
from bot.demo.printing import pick, say, tap
from bot.demo.sample import set_up
from bot.demo.table import Table, open_table
from bot.sampling import SeededDice


async def _fight(table: Table) -> None:
    """Minions, a Horde, a Leader and a Solo, with no number typed."""
    gm, mira, tobin = table.gm, table.mira, table.tobin
    await gm("/adversary clear all: True")
    grove = await say(gm, "/environment start name: Abandoned Grove")
    for feature in ("You Are Not Welcome Here", "Defiler"):
        await tap(gm, grove, feature, brief=True)
    await say(gm, "/adversary add name: Swarm of Rats")
    screen, card = (await say(gm, "/fight show")).posts
    await pick(gm, screen, "Minor Chaos Elemental")
    await tap(gm, screen, "Sickening Flux", brief=True)
    await pick(gm, screen, "Tobin", brief=True)
    await tap(gm, grove, "Barbed Vines", brief=True)
    vines = (await tap(gm, grove, "The whole party", brief=True)).posts[-1]
    for player in (mira, tobin):
        await tap(player, vines, "Roll")
    await pick(tobin, card, "Minor Treant 1")
    while "Swarm of Rats" in (option["label"] for option in card.menus[0]["options"]):
        blow = await pick(mira, card, "Swarm of Rats")
        if "Do it again" in blow.buttons:
            await tap(mira, blow, "Do it again")
    end = await tap(gm, card, "End the fight")
    await tap(mira, end, "Harvest Swarm of Rats")


async def play() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # for consoles that lack the cards' symbols
    with tempfile.TemporaryDirectory() as folder:
        async with open_table(Path(folder), SeededDice(3)) as table:
            await set_up(table)
            gm, mira, tobin = table.gm, table.mira, table.tobin
            await tap(gm, await say(gm, "/faction tick"), "Advance week")
            await say(mira, "/roll trait: agility difficulty: 13 label: tracking a boar")
            await say(mira, "/attack target: Marsh wolf")
            await say(gm, "/adversary attack adversary: Marsh wolf target: Tobin")
            await tap(mira, await say(mira, "/harvest creature: Cave boar hp: 6"), "Take")
            await say(tobin, "/harvest")
            await say(tobin, "/feast ingredients: Mushroom caps, Ooze marrow name: Steak dinner")
            pot = await say(mira, "/feast ingredients: Direbear meat")
            await tap(tobin, pot, "Cook it all")
            await tap(mira, pot, "Eat")
            await tap(tobin, pot, "Eat")
            await say(gm, "/party")
            await _fight(table)
            await first_adventure(table)
